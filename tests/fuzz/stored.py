"""The readers of what Gridiron stores, and what is done with whatever they accept."""

import json
import lzma
import shutil
import sqlite3
import zlib
from contextlib import closing, contextmanager, suppress
from copy import copy
from functools import cache
from itertools import count
from random import Random
from unittest.mock import patch

import pygame

from gridiron.advice.turns import replay_turns
from gridiron.errors import InputError
from gridiron.league import export
from gridiron.league.folder import list_leagues
from gridiron.league.league import League
from gridiron.match import codes
from gridiron.match.box_score import box_score
from gridiron.match.drives import drives
from gridiron.match.game_store import SaveSlot
from gridiron.match.match import Match
from gridiron.match.replay import Playback, load_replay
from gridiron.match.results import Results
from gridiron.match.save_file import SaveWriter
from gridiron.match.summary import summary, top_plays
from gridiron.rules import load_rules
from gridiron.storage.paths import home
from gridiron.story.commentary import Commentary
from gridiron.story.report import headline, transcript
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.league.router import FranchiseRouter
from tests.formats.add_samples import SAMPLES
from tests.formats.making import ID, finished_game
from tests.fuzz.mutation import NUMBERS, TEXTS, mutate_json, mutate_text
from tests.fuzz.target import Target
from tests.league.leagues import by_seed
from tests.match.chained import moments
from tests.match.fixtures import AWAY_IN_SNOW
from tests.match.opened import in_overtime, played
from tests.worker.fake import FakeWorker

ACTIONS = 25
# Drawing takes far longer than reading, so only this share of what is accepted is drawn.
DRAWN = 0.25


def stored_as(name, content):
    """The only file in the home folder."""
    shutil.rmtree(home(), ignore_errors=True)
    path = home() / name
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    return path


def dice_for(content):
    return Random(zlib.crc32(content))


@contextmanager
def window():
    """The app, and a function that draws a few frames of it, each after any keys given."""
    ticks = count()
    opened = Window("fuzz", (960, 600), clock=lambda: next(ticks) * 0.4)

    def draw(*keys):
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))
            opened.handle(opened.display.poll())
            opened.draw()
        opened.draw()

    app = App(opened.stack, worker=FakeWorker())
    try:
        yield app, draw
    finally:
        app.games.store.slot.close()
        opened.close()


def tell(game):
    """Everything that is worked out from a log."""
    teams, events = game.fixture.teams, game.events
    names = teams[0].name, teams[1].name
    Commentary(game.seed, "day", (teams[0].cast(), teams[1].cast())).on(events)
    transcript(events, names), [headline(event) for event in events], summary(events, names)
    box_score(events).rows(), drives(events), top_plays(events, 3)


def use_save(content, drawn=DRAWN):
    dice, slot = dice_for(content), SaveSlot()
    stored_as("saves/game-1.json", content)
    with closing(slot):
        match = slot.load()
    for _ in range(ACTIONS):
        if not match.over:
            asked = match.bot_action(dice.choice(("casual", "random")))
            match.act(dice.choice([asked, dice.choice(match.legal_actions())]))
    tell(match)
    SaveWriter(match).text()
    if dice.random() < drawn:
        with window() as (app, draw):
            draw()
            if app.games.saved is not None:
                app.play(match := app.games.saved)
                session = app.stack.top.session
                for _ in range(3):
                    draw()
                    if not match.over:
                        session.act(match.bot_action())
                if dice.random() < drawn:
                    match.finish_by_bot("game")
                    app.show_final(match)
                    draw()


def use_replay(content, drawn=DRAWN):
    dice, replay = dice_for(content), load_replay(stored_as("replay.json", content))
    playback = Playback(replay)
    for stride in ("drive", "play", "action"):
        playback.go_to(playback.after(stride))
    playback.go_to(playback.end)
    tell(replay)
    with suppress(InputError):
        list(
            replay_turns(replay.rules.engine, replay.fixture.matchup(), replay.seed, replay.events)
        )
    if dice.random() < drawn:
        with window() as (app, draw):
            app.show_replay(replay)
            app.stack.top.go_to(dice.randint(playback.end - 8, playback.end) - 4)
            draw(*[pygame.K_RIGHT] * 8)


def excerpt(match, end, length=8):
    """A save with most of its log left out, so that a change often lands where it matters."""
    game = copy(match._game)
    game.events = [game.events[0], *game.events[max(1, end - length) : end]]
    return (
        SaveWriter(Match(match.rules, match.seed, game, match.marks, match.fixture)).text().encode()
    )


def samples_of(kind):
    return [path.read_bytes() for path in sorted(SAMPLES.glob(f"{kind}-*"))]


@cache
def saves():
    def kind_of(view):
        return view.phase, view.stage, view.play.kick_hand if view.hand.size else None

    stopped = [excerpt(match, len(match.events), 3) for match in moments(kind_of, range(1))]
    return [*stopped, *(sample for sample in samples_of("save") if len(sample) < 50_000)]


@cache
def replays():
    match = finished_game()
    matches = match, played(in_overtime(), 1)
    ends = ((each, end) for each in matches for end in range(len(each.events), 0, -20))
    return [excerpt(*place) for place in ends] + samples_of("save")


# The rule files stay as they are, and reading them for each code would take all the time.
KNOWN_RULES = {"list_rules": cache(codes.list_rules), "load_rules": cache(codes.load_rules)}


@patch.multiple(codes, **KNOWN_RULES)
def use_code(content):
    typed = content.decode(errors="replace")
    match = Match.from_code(codes.found_in(typed) or typed)
    match.act(match.legal_actions()[0])
    assert codes.parse_code(match.code).seed == match.seed


def game_codes():
    games = [
        Match.new(load_rules(), 1),
        Match.new(load_rules("pro", "rookie"), 2**62, AWAY_IN_SNOW),
    ]
    return [text.encode() for game in games for text in (game.code, f"Beat this: {game.code}!")]


def mutate_code(content, dice):
    """Half of the changes come with a check that fits."""
    if dice.random() < 0.5:
        return mutate_text(content, dice)
    typed = content.decode(errors="replace")
    body = list(codes.tidied(codes.found_in(typed) or typed)[: -codes.CHECK])
    at = dice.randrange(len(body) + 1)
    body[at : at + dice.randrange(2)] = dice.choices(codes.ALPHABET, k=dice.choice((0, 1, 1, 1, 4)))
    return ("".join(body) + codes.check_of("".join(body), dice.random() < 0.5)).encode()


def use_result(content):
    stored_as(f"results/1-{ID}.json", content)
    _, problems = Results().read()
    if problems:
        raise InputError(problems[0])
    with window() as (app, draw):
        for show in (app.show_statistics, app.show_replays, app.show_daily):
            show()
            draw()


def use_settings(content):
    stored_as("settings.json", content)
    with window() as (app, draw):
        if len(app.stack.screens) > 1:
            raise InputError("The settings were refused.")
        for show in (app.show_setup, app.show_settings):
            show()
            draw()
        app.preferences.toggle("hints")


def use_league(content):
    dice = dice_for(content)
    path = stored_as("leagues/my.league", content)
    list_leagues()
    with League(path) as league:
        with window() as (app, draw):
            app.stack.show(FranchiseRouter(app, app.preferences.speaker, league).hub)
            draw(dice.randrange(pygame.K_1, pygame.K_5), pygame.K_n, pygame.K_ESCAPE, pygame.K_m)
            draw(dice.randrange(pygame.K_1, pygame.K_7))
        json.dumps(export.summary(league))
        export.export_csv(league, home() / "tables")
        tell(league.replay(league.games(team=league.player)[0].id))
        league.simulate_season(by_seed)
        league.finish_offseason(spend=True)


def mutate_league(content, dice):
    """Spoil a byte of the file or, more often, a cell or a row of a table."""
    if dice.random() < 0.75:
        with suppress(sqlite3.Error, ValueError, LookupError, OverflowError, MemoryError):
            return _with_a_row_spoiled(content, dice)
    at = dice.randrange(len(content) + 1)
    return content[:at] + dice.randbytes(1) + content[at + 1 :]


def _with_a_row_spoiled(content, dice):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.deserialize(content)
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        (table,) = dice.choice(tables)
        found = db.execute(f"SELECT * FROM {table}")
        columns, rows = [column[0] for column in found.description], found.fetchall()
        row, at = dice.choice(rows), dice.randrange(len(columns))
        where = " AND ".join(f"{column} IS ?" for column in columns)
        value = dice.choice(
            (None, b"", 0.5, dice.choice(rows)[at], *dice.sample(NUMBERS + TEXTS, 4))
        )
        if str(row[at]).startswith("{"):
            value = mutate_json(row[at].encode(), dice).decode()
        if dice.random() < 0.1:
            db.execute(f"DELETE FROM {table} WHERE {where}", row)
        else:
            db.execute(f"UPDATE {table} SET {columns[at]} = ? WHERE {where}", (value, *row))
        return db.serialize()


TARGETS = {
    "saves": Target(use_save, saves, mutate_json),
    "replays": Target(use_replay, replays, mutate_json),
    "codes": Target(use_code, game_codes, mutate_code),
    "results": Target(use_result, lambda: samples_of("result"), mutate_json),
    "settings": Target(use_settings, lambda: samples_of("settings"), mutate_json),
    "leagues": Target(
        use_league, lambda: [*map(lzma.decompress, samples_of("league"))], mutate_league
    ),
}
