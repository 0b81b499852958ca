"""Quick leagues for tests."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gridiron.engine.state import Call, Play
from gridiron.league.games import interpreted
from gridiron.league.league import League
from gridiron.league.rows import rules_text
from gridiron.rules import load_rules


@cache
def short(*changes):
    return load_rules(overrides=["clock.quarter_minutes=1", *changes])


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
def _after(weeks):
    with TemporaryDirectory() as folder:
        path = Path(folder, "test.league")
        with League.create(path, short(), player="herons", seed=7) as league:
            for _ in range(weeks):
                simulate_week(league, by_seed)
        return path.read_bytes()


def league_after(weeks, path):
    """The Herons' league, so many weeks into its first season."""
    path.write_bytes(_after(weeks))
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
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        return {**rows, "replays": db.execute("SELECT game FROM replays").fetchall()}


def tamper(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)
