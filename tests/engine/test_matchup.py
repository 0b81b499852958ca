"""Ratings, home field, weather and a coach's leanings."""

import pytest

from gridiron.bots.autoplay import play_out
from gridiron.bots.bot import bot_named
from gridiron.cards.faces import is_wild
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds
from gridiron.engine.edges import advantage, edge_for, kick_yards
from gridiron.engine.events import Dealt, PlayEnded
from gridiron.engine.game import Action, Game
from gridiron.engine.matchup import Leanings, Matchup, Ratings, Side, Site, Weather
from gridiron.engine.state import Call, Edge, Phase
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import CPU, PLAYER, do, exactly, frozen, play_cards, situation, snap

SURE = {"ratings.slot_odds": 1, "ratings.wild_odds": 1}


def rated(**ratings):
    return Matchup([Side(Ratings(**ratings)), Side()])


def against(**leanings):
    return Matchup([Side(), Side(leanings=Leanings(**leanings))])


def test_average_teams_at_a_neutral_site_in_clear_weather_have_no_edge():
    assert situation(rules=SURE).view.edges == [Edge()] * 3


@pytest.mark.parametrize(
    ("ball", "matchup", "run", "pass_"),
    [
        (PLAYER, rated(run_offense=13, pass_offense=8), 3, -2),
        (CPU, rated(run_offense=13, run_defense=9, pass_defense=15), -1, 5),
        (PLAYER, Matchup(site=Site.HOME), 1, 1),
        (CPU, Matchup(site=Site.HOME), 1, 1),
        (CPU, Matchup(site=Site.AWAY), -1, -1),
        (PLAYER, Matchup(weather=Weather.SNOW), -1, -4),
        (CPU, Matchup(weather=Weather.RAIN), 0, 3),
    ],
)
def test_the_advantage_is_the_player_s_on_either_side_of_the_ball(ball, matchup, run, pass_):
    game = situation(ball, matchup=matchup)
    points = [advantage(game.view, game.rules, call) for call in (Call.RUN, Call.PASS)]
    assert points == [run, pass_]


@pytest.mark.parametrize(
    ("call", "slots", "wilds", "odds"), [(Call.RUN, 7, 2, 7700), (Call.PASS, 5, 0, 7400)]
)
def test_the_edge_shown_in_the_huddle_is_the_one_dealt(call, slots, wilds, odds):
    game = situation(rules=SURE, matchup=rated(run_offense=12, pass_offense=9))
    assert edge_for(game.view, call) == Edge(slots - 6, wilds - 1, odds - 7500)
    dealt = snap(game, call, call)[0].cards
    assert len(dealt) == slots
    assert sum(map(is_wild, [*dealt, *game.state.deck.cards[: game.view.hand.left]])) == wilds
    assert card_odds(game.view, game.rules) == odds


def test_an_edge_keeps_the_slots_within_their_limits():
    few = {"cards.covered_slots": 2, "cards.max_slots": 7}
    for rating, guess, slots in ((1, Call.RUN, 2), (20, Call.PASS, 7)):
        game = situation(rules=SURE | few, matchup=rated(run_offense=rating))
        assert len(snap(game, Call.RUN, guess)[0].cards) == slots


def test_a_slot_comes_as_often_as_the_points_say():
    games = (situation(seed=seed, matchup=rated(run_offense=20)) for seed in range(300))
    assert sum(edge_for(game.view, Call.RUN).slots for game in games) == pytest.approx(120, abs=25)


def test_nothing_touches_the_yardage_tables():
    matchup = Matchup(rated(pass_offense=20).sides, Site.HOME, Weather.RAIN)
    assert play_cards(situation(rules=SURE, matchup=matchup), 4, Call.PASS).yards == 16


def test_special_teams_lengthen_their_own_kicks_and_wind_shortens_all():
    def fourth_down(matchup):
        changes = {"kicks.punt.distance": exactly(30)}
        return situation(down=4, to_goal=50, rules=changes, matchup=matchup)

    game = fourth_down(rated(special_teams=16))
    assert [kick_yards(game.view, game.rules, team) for team in (PLAYER, CPU)] == [5, 0]
    assert game.allows(Action(Verb.FIELD_GOAL))
    assert not fourth_down(Matchup()).allows(Action(Verb.FIELD_GOAL))
    assert do(game, Verb.PUNT)[0].play.flight == 35
    assert do(fourth_down(Matchup(weather=Weather.WIND)), Verb.PUNT)[0].play.flight == 24


def test_a_coach_s_leanings_move_its_calls_and_its_fourth_downs():
    odds = [situation(CPU, matchup=against(passing=lean)).view.cpu_odds[1] for lean in (-3, 0, 2)]
    assert odds == [2500, 4000, 5000]
    phases = [
        situation(CPU, down=4, distance=12, to_goal=48, matchup=against(boldness=lean)).view.phase
        for lean in (0, 1)
    ]
    assert phases == [Phase.WATCH, Phase.GUESS]


def test_two_cpu_teams_hold_the_cards_a_quarter_each_and_either_may_start():
    bot, orders = bot_named("skilled"), set()
    for seed in range(6):
        game = Game(frozen().engine, seed, matchup=Matchup(take_turns=True))
        holders = set()
        while not game.over:
            holders.add((game.view.period, game.view.holder))
            game.act(bot.choose(game))
        orders.add(tuple(holder for period, holder in sorted(holders) if period <= 4))
    assert orders == {(0, 1, 0, 1), (1, 0, 1, 0)}


def test_a_game_played_out_is_the_game_that_is_stepped_through_and_the_one_compiled():
    matchup = Matchup(rated(run_offense=15).sides, Site.AWAY, Weather.WIND, take_turns=True)
    rules, bot = frozen(), bot_named("skilled")
    game = Game(rules.engine, 7, matchup=matchup)
    while not game.over:
        game.act(bot.choose(game))
    quick = play_out(rules.engine, bot, matchup, 7)
    assert not any(isinstance(event, Dealt) for event in quick)
    assert [e for e in quick if isinstance(e, PlayEnded)] == [
        e for e in game.events if isinstance(e, PlayEnded)
    ]
    metrics = simulate(rules, 1, bot, 7, matchup=matchup).metrics
    assert (metrics["player_points"].value, metrics["cpu_points"].value) == quick[-1].after.score
