"""The odds, the coach and the review. They share a file so as to share their fitted models."""

import json
import pickle
from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from gridiron.advice import coach, fitting, odds, review
from gridiron.advice.turns import replay_turns, turns_of
from gridiron.bots.bot import bot_named
from gridiron.engine.actions import Verb
from gridiron.engine.events import BallPlaced, CardAdded
from gridiron.engine.game import Action, Game
from gridiron.engine.huddle import choose_for
from gridiron.engine.matchup import Matchup, Ratings, Side, Weather
from gridiron.engine.state import AWAY, HOME, Phase, Stage
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.__main__ import main
from gridiron.tools.benchmarks.advice import coached_action, measure_calibration
from gridiron.ui.screens.review import wording
from tests.advice.other_rules import other_rules
from tests.engine.rule_files import in_short_games, random_rules

UNEVEN = Matchup([Side(Ratings(18, 4, 15, 6, 12)), Side()], weather=Weather.SNOW)


@pytest.fixture(scope="module", autouse=True)
def small_samples():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(odds, "_kept", type(odds._kept)())
        patch.setattr(fitting, "SPOTS", 20_000)
        patch.setattr(fitting, "MOST_PLAYS", 60_000)
        patch.setattr(coach, "MOST_TRIES", 512)
        for size in ("TRIES", "SCREENING_TRIES", "CONFIRMING_TRIES"):
            patch.setattr(review, size, 64)
        yield


@cache
def rules_of(name):
    minutes = {"classic": 15, "pro": 4}[name]
    return load_rules(name, overrides={"clock.quarter_minutes": minutes}).engine


def turns(rules, bot, seed, matchup=None):
    """The game at each of its turns, and last when it is over."""
    game, player = Game(rules, seed, matchup=matchup), bot_named(bot)
    while not game.over:
        yield game
        game.act(player.choose(game))
    yield game


def finished(rules, bot, seed, matchup=None):
    return list(turns(rules, bot, seed, matchup))[-1]


def situation(phase, lead=0, **fields):
    games = turns(rules_of("classic"), "skilled", 3)
    view = deepcopy(next(game.view for game in games if game.view.phase == phase))
    view.teams[HOME].score, view.teams[AWAY].score = 20 + lead, 20
    view.teams[HOME].timeouts = view.teams[AWAY].timeouts = 0
    return replace(view, **{"runoff": 0, "warned": True} | fields)


def chance(phase=Phase.CALL, **fields):
    return odds.win_chance(rules_of("classic"), situation(phase, **fields))


@pytest.mark.parametrize("name", ["classic", "pro"])
def test_no_advice_changes_with_the_unseen_cards_or_the_cpus_pending_choice(name):
    rules, phases, changed = rules_of(name), [], 0
    for game in turns(rules, "casual", 5):
        if game.over or phases.count(game.view.phase) == 3:
            continue
        phases.append(game.view.phase)
        other = Game.resume(rules, deepcopy(game.state), [])
        state, hidden = other.state, game.view.hand.left - game.view.hand.shown
        state.deck.cards[:hidden] = reversed(state.deck.cards[:hidden])
        state.chance.key ^= 0x5A5A
        if game.view.phase in (Phase.CALL, Phase.GUESS):
            choose_for(state, rules, AWAY, 1 - max(state.call_number, state.guess_number))
        advice = coach.advise(rules, game.view)
        assert coach.advise(rules, other.view) == advice
        same = Game.resume(rules, deepcopy(game.state), [])
        changed += same.act(advice.best.action) != other.act(advice.best.action)
    assert {Phase.CARDS, Phase.CALL, Phase.GUESS} <= set(phases)
    assert changed >= 8


@pytest.mark.parametrize("name", ["classic", "pro"])
def test_advice_is_legal_and_is_what_the_coached_bot_does(name):
    rules = rules_of(name)
    for count, game in enumerate(turns(rules, "casual", 2)):
        if count % 23 or game.over:
            continue
        advice = pickle.loads(pickle.dumps(coach.advise(rules, game.view)))
        assert advice.best.action == coached_action(rules, game.view)
        assert advice.chance == odds.win_chance(rules, game.view)
        for option in advice.options:
            assert game.allows(option.action)
            assert 0 <= option.chance <= 1
            assert (option.matches is not None) == (game.view.phase == Phase.CARDS)
    lead = game.view.teams[HOME].score - game.view.teams[AWAY].score
    final = coach.advise(rules, game.view)
    assert (final.chance, final.best) == ((1 + np.sign(lead)) / 2, None)


def test_the_chance_follows_the_score_the_field_the_down_and_the_clock():
    first = {"period": 3, "clock": 800, "down": 1, "distance": 40, "yards_to_goal": 70}
    usual = chance(**first)
    assert chance(lead=-7, **first) + 0.1 < usual < chance(lead=7, **first) - 0.1
    assert chance(**first | {"down": 4}) < usual < chance(**first | {"yards_to_goal": 40})
    assert chance(Phase.GUESS, **first) < usual
    assert chance(lead=7, **first | {"period": 4, "clock": 20}) == 1


def test_at_a_newcomer_s_level_the_chance_is_a_newcomer_s():
    rookie = load_rules("arena", "rookie").engine
    assert 0.5 < odds.win_chance(rookie, Game(rookie, 1).view) < 0.75
    game = finished(rookie, "casual", 59)
    found = review.review(rookie, Matchup(), 59, game.events)
    assert found.mistakes
    assert "the casual bot" in wording.verdict_on(replace(found, skill=0))


def test_the_chance_follows_the_teams():
    strong = Matchup([Side(Ratings(20, 20, 20, 20, 20)), Side()])
    assert chance(matchup=strong) > chance() + 0.15


def test_a_last_kick_wins_as_often_as_it_is_good():
    last = {"period": 4, "clock": 2, "hurry": True, "down": 4, "distance": 22, "yards_to_goal": 22}
    advice = coach.advise(rules_of("classic"), situation(Phase.CALL, lead=-2, **last))
    assert advice.best.action == Action(Verb.FIELD_GOAL)
    assert advice.best.chance == pytest.approx(0.83, abs=2 * advice.best.margin)
    assert advice.is_clear()


def test_the_coach_overrules_skilled_for_a_clear_gain():
    # With a tie worth half a win, a kick that only ties is worse than a near-certain two points.
    rules = load_rules(overrides={"two_point.open_matches": 1, "two_point.covered_matches": 1})
    view = situation(Phase.TRY, lead=-1, period=4, clock=0, stage=Stage.TOUCHDOWN)
    assert coach.advise(rules.engine, view).best.action == Action(Verb.GO_FOR_TWO)


@pytest.mark.parametrize(("name", "bot"), [("classic", "random"), ("pro", "casual")])
def test_a_game_is_replayed_to_the_very_views_that_the_player_saw(name, bot):
    rules = rules_of(name)
    for seed in range(3):
        seen = [(len(g.events), repr(g.view)) for g in turns(rules, bot, seed, UNEVEN)]
        events = finished(rules, bot, seed, UNEVEN).events
        assert [
            (at, repr(view)) for at, view, _ in replay_turns(rules, UNEVEN, seed, events)
        ] == seen


def test_a_game_that_is_unfinished_or_was_dealt_otherwise_is_refused():
    rules = rules_of("classic")
    events = finished(rules, "skilled", 1).events
    with pytest.raises(InputError, match="until it is over"):
        review.review(rules, Matchup(), 1, events[:-1])
    for seed, log in (2, events), (1, events[:50] + events[-1:]), (1, events + events[-1:]):
        with pytest.raises(InputError, match="would have played it differently"):
            review.review(rules, Matchup(), seed, log)


def test_a_review_adds_up_and_finds_the_blunder():
    rules = rules_of("classic")
    game, bot, blunder, progress = Game(rules, 4), bot_named("skilled"), None, []
    while not game.over:
        action = bot.choose(game)
        if blunder is None and game.view.phase == Phase.CALL:
            action, blunder = Action(Verb.PUNT), len(game.events)
        game.act(action)
    found = review.review(rules, Matchup(), 4, game.events, progress.append)
    assert found.kickoff + found.skill + found.luck == pytest.approx(found.result)
    assert (found.series[0].at, found.series[0].chance) == (1, found.kickoff)
    assert (found.series[-1].at, found.series[-1].chance) == (len(game.events), found.result)
    [punt] = [mistake for mistake in found.mistakes if mistake.at == blunder]
    assert punt.action == Action(Verb.PUNT) and punt.cost > 0.03
    assert punt.better.verb in (Verb.RUN, Verb.PASS)
    assert found.rating < 0
    assert progress == sorted(progress) and (progress[0], progress[-1]) == (0, 1)


def test_a_sound_hurry_or_timeout_is_not_blamed_for_the_call_after_it():
    maker = odds.odds_for(rules_of("classic"), Matchup())
    played, _ = turns_of(maker, 4, finished(maker.rules, "skilled", 4).events)
    managing = [turn for turn in played if turn.taken in (Verb.HURRY, Verb.TIMEOUT)]
    assert managing
    assert review._questions(maker, managing) == []


def test_luck_averages_zero_even_under_a_model_that_is_wrong():
    rules = rules_of("pro")
    wrong = deepcopy(odds.odds_for(rules, Matchup()))
    wrong.model = replace(wrong.model, weights=np.zeros_like(wrong.model.weights))
    splits = []
    for seed in range(10):
        events = finished(rules, "random", seed).events
        splits.append(review.split_result(wrong, *turns_of(wrong, seed, events), 16, game=seed))
    assert np.mean([split.luck for split in splits]) == pytest.approx(0, abs=0.05)
    assert np.mean([split.skill for split in splits]) == pytest.approx(-0.5, abs=0.05)


def test_the_chance_is_roughly_calibrated_even_from_a_small_sample():
    tenths = measure_calibration(rules_of("classic"), 800, lambda done: None)
    assert all(abs(tenth.said - tenth.won) < 0.08 for tenth in tenths)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.usefixtures("brief_practice")
def test_any_rules_get_advice_and_a_review(seed, monkeypatch):
    monkeypatch.setattr(fitting, "SPOTS", 5_000)
    monkeypatch.setattr(fitting, "MOST_PLAYS", 5_000)
    for tries in ("TRIES", "SCREENING_TRIES", "CONFIRMING_TRIES"):
        monkeypatch.setattr(review, tries, 4)
    monkeypatch.setattr(coach, "FIRST_TRIES", 16)
    monkeypatch.setattr(coach, "MOST_TRIES", 16)
    monkeypatch.setattr(odds, "TRIES", 16)
    rules = in_short_games(random_rules(Random(seed), 0.1 + 0.2 * seed)).engine
    for count, game in enumerate(turns(rules, "casual", seed)):
        if count < 200 and count % 40 == 0:
            advice = coach.advise(rules, game.view)
            assert 0 <= advice.chance <= 1
            assert game.over or game.allows(advice.best.action)
    found = review.review(rules, Matchup(), seed, game.events)
    assert found.kickoff + found.skill + found.luck == pytest.approx(found.result)


@pytest.mark.parametrize("case", ["calibration", "coach", "reviews", "speed"])
def test_each_benchmark_runs(case, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(coach, "FIRST_TRIES", 16)
    monkeypatch.setattr(coach, "MOST_TRIES", 16)
    monkeypatch.setattr(odds, "TRIES", 16)
    short = tmp_path / "short.yaml"
    short.write_text("format: 1\nextends: classic\nclock: {quarter_minutes: 1}\n")
    with pytest.raises(SystemExit) as stopped:
        main(["advice", case, "--rules", str(short), "--games", "2", "--json"])
    assert not stopped.value.code
    assert json.loads(capsys.readouterr().out)[case]


# A minute in which nothing can be scored, and then overtime in turns.
LEVEL = "start={qtr: 4, clock: 1, yards_to_goal: 90}"


def test_every_call_and_guess_on_offer_is_weighed_by_name():
    rules, weighed = other_rules("ten-calls", "clock.quarter_minutes=8").engine, {}
    for game in turns(rules, "casual", 1):
        if (phase := game.view.phase) in {Phase.CALL, Phase.GUESS} - set(weighed):
            weighed[phase] = {o.action.name for o in coach.advise(rules, game.view).options} - {""}
    assert weighed[Phase.CALL] == {call.name for call in rules.playbook.calls[2:]}
    assert weighed[Phase.GUESS] == {guess.name for guess in rules.playbook.guesses[2:]}


def test_the_yards_to_expect_include_a_perk_that_is_still_to_fire():
    def expected(*overrides):
        rules = other_rules("classic", *overrides).engine
        game = next(game for game in turns(rules, "skilled", 3) if game.view.phase == Phase.CALL)
        game.act(Action(Verb.RUN))
        best = coach.advise(rules, game.view).best
        return best.yards - 4 * best.matches

    perk = "perks.power_back={when: {at: whistle, side: offense}, then: {yards: 3}}"
    assert expected(perk) - expected() == pytest.approx(3, abs=0.1)


def test_kicks_are_weighed_on_third_down_in_canada():
    rules = other_rules("canadian", "clock.quarter_minutes=4").engine
    view = situation(Phase.CALL, period=1, clock=200, down=3, distance=8, yards_to_goal=30)
    verbs = {option.action.verb for option in coach.advise(rules, view).options}
    assert {Verb.PUNT, Verb.FIELD_GOAL} <= verbs


@pytest.mark.parametrize("rules", [("drill",), ("college", LEVEL)])
def test_a_late_start_and_overtime_in_turns_have_true_chances(rules):
    tenths = measure_calibration(other_rules(*rules).engine, 300, lambda done: None)
    snaps = sum(tenth.snaps for tenth in tenths)
    assert sum(abs(tenth.said - tenth.won) * tenth.snaps for tenth in tenths) / snaps < 0.06


@pytest.mark.parametrize(
    ("rules", "holds"),
    [
        (("five-perks",), lambda event: isinstance(event, CardAdded) and event.free),
        (("ten-calls", "penalties.before_snap_odds=0.2"), lambda event: event.after.down > 4),
        (("drill",), lambda event: isinstance(event, BallPlaced)),
        (("college", LEVEL, "overtime.tries_from=1"), lambda event: event.after.clockless),
    ],
)
def test_any_game_is_replayed_to_the_very_views_that_the_player_saw(rules, holds):
    rules = other_rules(*rules).engine
    seen = [(len(game.events), repr(game.view)) for game in turns(rules, "casual", 1)]
    events = finished(rules, "casual", 1).events
    assert any(map(holds, events))
    assert [(at, repr(view)) for at, view, _ in replay_turns(rules, Matchup(), 1, events)] == seen


def test_a_review_names_the_guess_that_was_better():
    rules = other_rules("ten-calls", "clock.quarter_minutes=8").engine
    found = review.review(rules, Matchup(), 2, finished(rules, "random", 2).events)
    names = {Phase.CALL: rules.playbook.calls, Phase.GUESS: rules.playbook.guesses}
    named = [mistake for mistake in found.mistakes if mistake.better.name]
    assert Phase.GUESS in {mistake.view.phase for mistake in named}
    for mistake in named:
        assert mistake.better.name in [each.name for each in names[mistake.view.phase]]
        assert mistake.better.name.replace("_", " ") in wording.lesson(mistake, rules)
