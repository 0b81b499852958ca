"""Quick leagues for tests."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from gridiron.engine.state import Call, Play
from gridiron.league.games import interpreted
from gridiron.league.league import League
from gridiron.league.rows import rules_text
from gridiron.league.stars.model import Talent
from gridiron.rules import load_rules
from gridiron.story.cast import PARTS


@cache
def short(*changes):
    return load_rules(overrides=["clock.quarter_minutes=1", *changes])


def talents(count=40):
    """Stars of the tests' own, so that no change to the Gauntlet's can move a league."""
    perk = {"when": {"at": "deal", "side": "offense"}, "then": {"yards": 1}}
    return [
        Talent(f"knack_{at}", f"Al Star{at}", position, at, "He tries.", {f"knack_{at}": perk})
        for at, position in zip(range(count), cycle(PARTS))
    ]


def by_seed(rules, bot, games):
    """A runner whose games are one play long, for tests of all that is around them."""
    play = Play(Call.KNEEL, period=1, down=1)
    return [[(play, seed % 31, seed // 31 % 29)] for _, seed in games]


def goalless(rules, bot, games):
    return [[(Play(Call.KNEEL, period=1, down=1), 0, 0)] for _ in games]


def simulate_week(league, runner=interpreted, but=None):
    """Simulate what is left of this week, `but` one team's game, and return the results."""
    games = [game for game in league.pending() if but not in game.teams]
    if games:
        league._simulate(games, runner)
    return [league.game(game.id) for game in games]


def change_rules(league, rules):
    with league.file.writing() as db:
        db.execute("UPDATE league SET rules = ?", (rules_text(rules),))
    league.refresh()


@cache
def _after(weeks, stars):
    with TemporaryDirectory() as folder:
        path, chosen = Path(folder, "test.league"), talents() if stars else ()
        with League.create(path, short(), player="herons", seed=7, talents=chosen) as league:
            for _ in range(weeks):
                simulate_week(league, by_seed)
        return path.read_bytes()


def league_after(weeks, path, stars=False):
    """The Herons' league, so many weeks into its first season."""
    path.write_bytes(_after(weeks, stars))
    return League(path)


def play(league, actions=10_000, **choice):
    match = league.start_game(**choice)
    for _ in range(actions):
        if match.over:
            break
        match.act(match.bot_action())
        league.keep(match)
    return match


def history(path):
    """All that a league file holds, but its saved games, each of which has an id of its own."""
    tables = ("seasons", "team_seasons", "games", "sides", "offseasons", "cards")
    tables += ("stars", "star_seasons")
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        return {**rows, "replays": db.execute("SELECT game FROM replays").fetchall()}


def tamper(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)
