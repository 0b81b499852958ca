"""What each format's samples hold, as today's code writes it."""

import json
import lzma
import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gridiron.backup import archive, transfer
from gridiron.drills import stars
from gridiron.engine.actions import Verb
from gridiron.engine.events import BallPlaced, Matched, PlayEnded
from gridiron.engine.game import Action
from gridiron.engine.matchup import Site, Weather
from gridiron.engine.state import KickHand, Phase
from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.keeping.formats import RECORD_FORMAT, RUN_FORMAT
from gridiron.gauntlet.keeping.highlights import Highlights
from gridiron.gauntlet.keeping.records import Records
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.run import Run
from gridiron.league.offseason import LeagueConfig
from gridiron.league.storage import current_format
from gridiron.match import codes, results, review_summaries, save_file
from gridiron.match.fixture import Fixture, levelled
from gridiron.match.match import Match
from gridiron.match.save_file import SaveWriter
from gridiron.rules.schema import RulesSchema
from gridiron.storage import settings_file
from gridiron.teams import limits
from gridiron.teams.schema import TeamSchema
from tests.engine.situations import frozen, sensible
from tests.gauntlet.keeping.runs import after_wins, ended, under_way
from tests.league.leagues import league_after, play, simulate_week
from tests.match.chained import chained, greedy
from tests.match.fixtures import AWAY_IN_SNOW, LONG_NAMES, team
from tests.match.opened import in_overtime, varied

ID = "0123456789abcdef"
BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "maxLength", "maxProperties")
STARS = {"first_chain": 3, "wild_bridge": 1, "mine/red_zone": 2}
SETTINGS = {
    "deck": "contrast",
    "stadium": "desert",
    "sky": "night",
    "animation": "fast",
    "volume": 35,
    "last_rules": "pro",
    "last_difficulty": "rookie",
    "last_team": "makos",
    "last_opponent": "wolves",
    "last_site": "away",
    "last_weather": "snow",
}


def begun(rules, name, seed, fixture=None):
    match = Match.new(replace(rules, name=name), seed, fixture)
    match.marks.id = ID
    return match


def classic_game():
    """Two matches into a play, between average teams."""
    match = begun(frozen(), "frozen", 3)
    view = match.view
    while not (len(match.events) > 25 and view.phase == Phase.CARDS and view.play.matches == 2):
        match.act(sensible(match._game))
    return match


def pro_game():
    """One chain into a kick's cards, with the longest names and the widest ratings."""
    match = begun(chained(), "chained", 1, LONG_NAMES)
    view = match.view
    while not (
        len(match.events) > 12
        and view.play.kick_hand != KickHand.NONE
        and view.play.matches
        and view.phase == Phase.CARDS
    ):
        match.act(greedy(match))
    return match


def opened_game():
    """From a start situation into a hand of alternating overtime, on which perks have fired."""
    match = begun(in_overtime(), "opened", 1)
    view = match.view
    while not (
        view.clockless
        and view.phase == Phase.CARDS
        and view.play.call_number == 2
        and view.boost.live
        and isinstance(match.events[-1], Matched)
    ):
        match.act(varied(match))
    return match


@cache
def finished_game():
    """The first short game with chains to have every kind of event but a placed ball."""
    rules = chained().changed({"clock.quarter_minutes": 3, "cards.longest_chain": 5})
    for seed in range(500):
        match = begun(rules, "chained", seed, AWAY_IN_SNOW)
        while not match.over:
            hurry = match.view.period == 4 and match.allows(Action(Verb.HURRY))
            match.act(Action(Verb.HURRY) if hurry else greedy(match))
        if set(map(type, match.events)) == set(save_file.EVENT_NAMES) - {BallPlaced}:
            return match
    raise AssertionError("No game had every kind of event.")


def _result(folder):
    results.Results().note(finished_game())
    return next(folder.glob("results/*.json")).read_bytes()


def _review(folder):
    review_summaries.ReviewSummaries().keep(
        ID, review_summaries.ReviewSummary(504, -231, 727, -18250, 612)
    )
    return next(folder.glob("reviews/*.json")).read_bytes()


def _stars(folder):
    kept = stars.Stars()
    for key, earned in STARS.items():
        kept.earn(key, earned)
    return kept.path.read_bytes()


def _run(folder):
    """Seven wins, a rest and a loss, and then a few actions into the rematch."""
    run = after_wins(Run.new(built_in_content(), 7), 7).rest().scored(10, 14)
    saved = under_way(run, 2)
    saved.notes.id = saved.match.marks.id = ID
    saved.notes.daily, saved.notes.offered = "2026-12-25", run.held
    saved.notes.highlights = Highlights(8, 31, 14, 5, ((run.held[0], 12),))
    return saved.text().encode()


def _record(folder):
    saved = ended(7)
    saved.notes.id = ID
    Records().note(saved)
    return next(folder.glob("gauntlet/finished/*.json")).read_bytes()


def _settings(folder):
    """None has its default."""
    file = settings_file.SettingsFile()
    for name in file.settings.__slots__:
        setattr(file.settings, name, SETTINGS.get(name) or not getattr(file.settings, name))
    file.save()
    return file.path.read_bytes()


def _league(folder, stars=False):
    """A season and its offseason, and then a game played and another begun."""
    with league_after(18, folder / "sample.league", stars) as league:
        league.finish_offseason(spend=True)
        play(league)
        simulate_week(league)
        play(league, 10)
    return lzma.compress(league.path.read_bytes())


def _backup(folder):
    """Some of each kind of file, taken from the first samples."""
    samples = Path(__file__).with_name("samples")
    sources = {
        "settings.json": "settings-2.json",
        "stars.json": "stars-1.json",
        "saves/game-1.json": "save-2-classic.json",
        "results/0-fedcba9876543210.json": "result-2.json",
        "replays/2026-12-31-fedcba9876543210.json": "save-2-finished.json",
        "reviews/fedcba9876543210.json": "review-1.json",
        "rules/mine.yaml": "../../rules/samples/rules-format-1.yaml",
        "drills/mine.yaml": "../../drills/drills-format-1.yaml",
        "teams.yaml": "../../teams/teams-format-1.yaml",
        "leagues/mine.league": "league-2.xz",
    }
    for name, source in sources.items():
        content = (samples / source).read_bytes()
        content = lzma.decompress(content) if source.endswith(".xz") else content
        (folder / name).parent.mkdir(exist_ok=True)
        # The samples share one id, which would make the save a game that has ended.
        (folder / name).write_bytes(
            content.replace(ID.encode(), ID[::-1].encode()) if ID[::-1] in name else content
        )
    runs = RunStore()
    for saved in (ended(1), under_way(after_wins(Run.new(built_in_content(), 2), 2))):
        runs.begin(saved)
    runs.release()
    return transfer.export_all().content


def deals_of(match):
    """A game in short, played by a player who never changes."""
    while not match.over:
        match.act(match.legal_actions()[0])
    plays = [event.play for event in match.events if isinstance(event, PlayEnded)]
    return f"{match.fixture.title}: " + " ".join(f"{play.spot}/{play.clock}" for play in plays)


def _codes(folder):
    """Each code's rules are those of the sample save of that name."""
    level = Fixture((levelled(team("makos")), levelled(team("wolves"))), Site.AWAY, Weather.SNOW)
    games = [begun(frozen(), "frozen", 976111787), begun(chained(), "chained", 2**40, level)]
    return json.dumps({match.code: deals_of(match) for match in games}, indent=2).encode() + b"\n"


def ranges():
    """The bounds that each value of stored rules, teams and charters is held to, by its path."""

    def walk(node, path, shared):
        if isinstance(node, list):
            node = dict(enumerate(node))
        for key, item in node.items() if isinstance(node, dict) else ():
            if key == "$ref":
                yield from walk(shared[item.rpartition("/")[2]], path, shared)
            elif key in BOUNDS and isinstance(item, int | float):
                yield f"{path} {key}", item
            elif key != "$defs":
                yield from walk(item, path if key == "properties" else f"{path}.{key}", shared)

    found = {f"team {kind} maxLength": most for kind, most in limits.LONGEST.items()}
    found["team contrast minimum"] = limits.LEAST_CONTRAST
    for name, model in (("rules", RulesSchema), ("team", TeamSchema), ("charter", LeagueConfig)):
        described = model.model_json_schema()
        found |= dict(walk(described, name, described.get("$defs")))
    return found


def _save(game):
    return lambda folder: SaveWriter(game()).text().encode()


def makers():
    """By the name of the sample that today's version of each format must have."""
    save = save_file.FORMAT.number
    return {
        f"save-{save}-classic.json": _save(classic_game),
        f"save-{save}-pro.json": _save(pro_game),
        f"save-{save}-finished.json": _save(finished_game),
        f"save-{save}-opened.json": _save(opened_game),
        f"ranges-{save}.json": lambda folder: json.dumps(ranges(), indent=0).encode() + b"\n",
        f"result-{results.FORMAT.number}.json": _result,
        f"review-{review_summaries.FORMAT.number}.json": _review,
        f"settings-{settings_file.FORMAT.number}.json": _settings,
        f"stars-{stars.FORMAT.number}.json": _stars,
        f"run-{RUN_FORMAT.number}.json": _run,
        f"record-{RECORD_FORMAT.number}.json": _record,
        f"league-{current_format()}.xz": _league,
        f"backup-{archive.FORMAT.number}.zip": _backup,
        f"league-{current_format()}-stars.xz": lambda folder: _league(folder, stars=True),
        f"codes-{codes.ENGINE_VERSION}.json": _codes,
    }


def made(name):
    with TemporaryDirectory() as folder, patch.dict(os.environ, GRIDIRON_HOME=folder):
        return makers()[name](Path(folder))
