"""Every distribution, counted a second time from the events of whole games."""

from collections import Counter, defaultdict
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from gridiron.bots.bot import bot_named
from gridiron.engine.actions import Verb
from gridiron.engine.events import Dealt, PlayEnded
from gridiron.engine.game import Game
from gridiron.engine.state import Call, Result, Score, Turnover
from gridiron.rules import load_rules
from gridiron.tools.metrics.distributions import Table, distributions
from gridiron.tools.run.simulation import simulate
from tests.tools.simulated import CANADIAN, DRILL, PERKS, PLAYBOOK

FROZEN = Path(__file__).parents[2] / "engine" / "frozen.yaml"
TEAMS = ("player", "cpu")
LOST = (Turnover.INTERCEPTION, Turnover.FUMBLE)
RUNS = {
    "usual": ("skilled", 8, {"kicks.field_goal.odds.*.odds": 0.5}),
    "safeties": ("random", 3, {"offense.*": [-20], "kicks.punt.fumble_odds": 0.3}),
    "ties": ("skilled", 10, {"clock.quarter_minutes": 1, "overtime.periods": 0}),
    "overtime": ("skilled", 10, {"clock.quarter_minutes": 1}),
    "perks": ("random", 2, PLAYBOOK | PERKS),
    "canadian": ("random", 40, CANADIAN | {"first_down": 10, "kicks.field_goal.rouge_odds": 1}),
    "drill": ("random", 30, DRILL),
}


@cache
def counted_both_ways(run):
    player, games, changes = RUNS[run]
    rules, bot = load_rules(FROZEN, overrides=changes), bot_named(player)
    counts = defaultdict(Counter)
    for number in range(games):
        game = Game(rules.engine, 1, number)
        while not game.over:
            events = game.act(bot.choose(game))
            if events and isinstance(events[-1], Dealt):
                dead = all(action.verb != Verb.MATCH for action in game.legal_actions())
                counts["deals"][TEAMS[events[-1].play.offense], dead] += 1
        ended = [event for event in game.events if isinstance(event, PlayEnded)]
        snaps = [event for event in ended if event.play.down and not event.play.wiped_out]
        count_snaps(counts, snaps, rules.engine)
        count_drives(counts, [event.play for event in snaps], rules.engine.downs)
        count_scores(counts, [game.events[0], *ended])
    return counts, distributions(simulate(rules, games, player, jobs=1, compiled=False))


def count_snaps(counts, snaps, rules):
    for event in snaps:
        play, team = event.play, TEAMS[event.play.offense]
        counts["down_distance"][team, play.down, play.distance] += 1
        if play.call not in (Call.RUN, Call.PASS):
            continue
        guess = "right" if play.covered else "wrong"
        counts["matches"][team, play.call_name, guess, play.matches] += 1
        met = team, play.call_name, play.guess_name, play.covered
        counts["calls"][met] += 1
        if play.turnover not in LOST:
            counts["gains"][team, guess, max(-20, min(play.gain, rules.field_length))] += 1
        if (play.down, play.distance, event.after.down) == (1, rules.first_down, 2):
            counts["second_downs"][team, guess, event.after.distance] += 1


def count_drives(counts, plays, downs):
    for _, (*_, last) in groupby(plays, key=lambda play: play.drive):
        if last.score == Score.ROUGE:
            result = "rouge"
        elif last.call == Call.PUNT:
            result = "punt"
        elif last.call == Call.FIELD_GOAL:
            result = "field_goal" if last.result == Result.GOOD else "missed_field_goal"
        elif last.turnover in LOST:
            result = "turnover"
        elif last.score != Score.NONE:
            result = last.score.name.lower()
        else:
            result = "downs" if last.down == downs and last.yards < last.distance else "end_of_half"
        counts["drives"][TEAMS[last.offense], result] += 1


def count_scores(counts, ended):
    leads = [event.after.score[0] - event.after.score[1] for event in ended]
    for team, points in zip(TEAMS, ended[-1].after.score, strict=True):
        counts["points"][team, min(points, 120)] += 1
    counts["margins"][(max(-80, min(leads[-1], 80)),)] += 1
    leaders = [lead > 0 for lead in leads if lead]
    counts["lead_changes"][(sum(a != b for a, b in pairwise(leaders)),)] += 1
    if leads[-1] == 0:
        counts["decided_in"][("tie",)] += 1
        return
    winners = leads if leads[-1] > 0 else [-lead for lead in leads]
    counts["comebacks"][TEAMS[leads[-1] < 0], max(0, -min(winners))] += 1
    last_in_doubt = max((at for at, lead in enumerate(winners) if lead <= 0), default=-1)
    period = ended[last_in_doubt + 1].after.period
    counts["decided_in"][(f"Q{period}" if period <= 4 else "overtime",)] += 1


@pytest.mark.parametrize("run", RUNS)
def test_every_distribution_agrees_with_the_events(run):
    counts, tables = counted_both_ways(run)
    assert set(tables) == set(counts)
    for name, table in tables.items():
        named = 4 if name == "calls" else -1
        assert {row[:named]: row[-1] for row in table.rows} == counts[name], name


def test_those_games_have_every_ending():
    tables = [counted_both_ways(run)[1] for run in RUNS]
    assert len({result for found in tables for result in found["drives"].column("result")}) == 9
    periods = {period for found in tables for period in found["decided_in"].column("period")}
    assert periods > {"tie", "overtime"}


def test_a_table_is_a_sequence_of_rows_by_name():
    table = Table(("team", "wins"), [("cpu", 3), ("player", 12)])
    assert list(table) == [{"team": "cpu", "wins": 3}, {"team": "player", "wins": 12}]
    assert table.where(team="player") == table[1:]
    assert repr(table) == "  team  wins\n   cpu     3\nplayer    12"
    with pytest.raises(KeyError, match=r"no column win\. Columns: team, wins"):
        table.column("win")
