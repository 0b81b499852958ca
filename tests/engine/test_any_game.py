"""What holds in every game, under any valid rules and any legal actions."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridiron.bots.bot import bot_named
from gridiron.engine import field, periods, settle
from gridiron.engine.events import CardAdded, GameEnded, Matched, PlayEnded
from gridiron.engine.game import Game
from gridiron.engine.rules import OvertimeFormat
from gridiron.engine.state import Call, Score, State, Turnover, View
from gridiron.match import consistency, log_checks
from gridiron.match.box_score import box_score
from gridiron.match.ranges import decode
from gridiron.storage.json_values import encode
from gridiron.story.report import describe, headline
from tests.engine.invariants import Watch, check_view, play_checked
from tests.engine.rule_files import random_matchup, random_rules
from tests.engine.situations import (
    NAMES,
    frozen,
    sensible,
)

MOST_ACTIONS = 100_000
SCRIMMAGE = (Call.RUN, Call.PASS, Call.KNEEL, Call.SPIKE, Call.HAIL_MARY)
BOTS = [bot_named(name) for name in ("random", "casual", "skilled")]


@settings(max_examples=120)
@given(st.integers(0, 2**32), st.sampled_from([0, 0.05, 0.3, 1]), st.sampled_from([0.1, 1]))
def test_every_game_ends_and_stays_legal(seed, wildness, whimsy):
    random = Random(seed)
    rules = random_rules(random, wildness).engine
    game = Game(rules, seed)
    for _ in range(MOST_ACTIONS):
        if game.over:
            break
        game.act(
            random.choice(game.legal_actions()) if random.random() < whimsy else sensible(game)
        )
        check_view(game.view, rules)
        if random.random() < 0.05:
            consistency.check_state(rules, game.state, game.events)
    assert isinstance(game.events[-1], GameEnded)
    consistency.check_state(rules, game.state, game.events)
    log_checks.check_log(game.events)
    for record in (game.state, *game.events):
        assert decode(type(record), encode(record), "record") == record
    check_log(game.events, rules)
    check_box_score(game.events, rules)


@pytest.mark.usefixtures("brief_practice")
@settings(max_examples=100)
@given(st.integers(0, 2**32), st.sampled_from([0, 0.05, 0.3, 1]), st.sampled_from(BOTS))
def test_every_step_keeps_the_invariants(seed, wildness, bot):
    random = Random(seed)
    state, watch = State(View(matchup=random_matchup(random))), Watch()
    rules = random_rules(random, wildness).engine
    play_checked(state, rules, bot.strategy_for(rules), seed, watch)
    assert watch.steps > watch.plays > 0


@pytest.mark.parametrize(
    ("module", "name", "fault", "complaint"),
    [
        (field, "start_series", lambda view, rules: setattr(view, "down", 5), "down"),
        (settle, "charge_play", lambda view, rules: None, "took no time"),
        (periods, "end_period", lambda state, rules: None, "hangs"),
    ],
)
def test_the_invariants_catch_a_broken_engine(monkeypatch, module, name, fault, complaint):
    monkeypatch.setattr(module, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        play_checked(State(), frozen().engine, BOTS[0].strategy_for(frozen().engine), 1, Watch())


def check_log(events, rules):
    for earlier, event in pairwise(events):
        before, after = earlier.after, event.after
        assert (after.period, -after.clock) >= (before.period, -before.clock)
        points = [0, 0]
        if isinstance(event, PlayEnded) and event.play.score != Score.NONE:
            points[event.play.scorer] = getattr(rules.points, event.play.score.name.lower())
        assert [new - old for old, new in zip(before.score, after.score, strict=True)] == points
        sudden = rules.overtime.format == OvertimeFormat.SUDDEN_DEATH
        if sudden and after.period > 4 and before.score[0] != before.score[1]:
            assert isinstance(event, GameEnded)
        assert (describe(event, NAMES) or ".").endswith(".")
        assert (headline(event) or "NONE").isupper()


def check_box_score(events, rules):
    box, last = box_score(events), events[-1].after
    ended = [event for event in events if isinstance(event, PlayEnded)]
    plays = [event.play for event in ended if not event.play.wiped_out]
    for side, team in enumerate(box.teams):
        snaps = [p for p in plays if p.offense == side and p.down > 0 and p.call in SCRIMMAGE]
        assert (team.points, len(team.line)) == (last.score[side], last.period)
        assert team.total_yards == sum(play.yards for play in snaps)
        assert team.rushing.count + team.passes.tried + team.sacks.count == len(snaps)
        assert min(*team.line, team.sacks.yards, team.penalties.yards, team.possession_seconds) >= 0
    lost = [play for play in plays if play.turnover in (Turnover.FUMBLE, Turnover.INTERCEPTION)]
    assert sum(team.turnovers for team in box.teams) == len(lost)
    assert sum(team.penalties.count for team in box.teams) == len(ended) - len(plays)
    first = events[0].after
    minutes = (4 - first.period) * rules.clock.quarter_minutes
    minutes += 0 if last.clockless else (last.period - 4) * rules.overtime.minutes
    played = first.clock + 60 * minutes - last.clock
    assert sum(team.possession_seconds for team in box.teams) == played
    links = sum(len(event.cards) - 1 for event in events if isinstance(event, Matched))
    assert box.matches == links
    if not any(perk.then.matches for perk in rules.perks.each[: rules.perks.count]):
        assert sum(event.play.matches for event in ended) == links
    assert box.big_plays >= sum(not it.free for it in events if isinstance(it, CardAdded))
