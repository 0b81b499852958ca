from dataclasses import astuple, replace
from statistics import fmean

import pytest

from gridiron.engine.matchup import Ratings
from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.league.model import RATINGS, RatingCard, SeasonPhase
from gridiron.league.offseason import (
    builtin_config,
    buy,
    cpu_choice,
    cpu_spends,
    open_offseason,
    refusal,
)
from gridiron.teams.storage import builtin_teams
from tests.league.leagues import league_after

CONFIG = builtin_config()


@pytest.fixture
def league(tmp_path):
    with league_after(18, tmp_path / "test.league") as league:
        yield league


def shop(*cards, **ratings):
    opened = open_offseason(CONFIG, 1, 1, "a", 1, {"a": Ratings(**ratings)})
    return replace(opened, drift=dict.fromkeys(RATINGS, 0), cards=cards)


def card(number, rating="run_offense", cost=10, gain=2, bust_odds=0.0):
    return RatingCard(number, rating, "Coach", cost, gain, bust_odds)


def test_seven_cards_are_on_offer_for_each_rating(league):
    assert [len(league.offseason().offers(rating)) for rating in RATINGS] == [7] * 5


def test_even_the_best_team_can_afford_three_different_gains_for_every_rating():
    for seed in range(100):
        best = open_offseason(CONFIG, seed, 1, "a", 1, {"a": Ratings()})
        for rating in RATINGS:
            assert {it.gain for it in best.offers(rating) if not refusal(best, it)} >= {1, 2, 3}


def test_the_weaker_a_team_the_more_it_has_to_spend(league):
    budgets = [league.offseason(row.team).budget for row in league.standings()]
    assert budgets == sorted(set(budgets))


def test_a_card_is_paid_for_once_and_stays_bought(league):
    before = league.offseason()
    bought = league.buy(league.suggestion().id)
    with League(league.path) as again:
        after = again.offseason()
    assert (after.purchases, after.left) == ([bought], before.left - bought.cost)
    assert sum(astuple(after.ratings)) == sum(astuple(before.ratings)) + bought.gained
    with pytest.raises(InputError, match="bought already"):
        league.buy(bought.id)


def test_no_team_spends_more_than_it_has(league):
    while suggested := league.suggestion():
        league.buy(suggested.id)
    dear = next(each for each in league.offseason().cards if not each.bought)
    with pytest.raises(InputError, match=f"costs {dear.cost}, and only"):
        league.buy(dear.id)
    with pytest.raises(InputError, match="no card 99"):
        league.buy(99)


def test_the_next_season_has_the_new_ratings_and_the_last_keeps_its_own(league):
    before = league.ratings()
    league.finish_offseason()
    assert league.status() == (2, 1, SeasonPhase.SEASON)
    assert league.ratings(1) == before != league.ratings()
    for team in league.teams():
        past = league.offseason(team.id, 1)
        assert past.ratings == team.ratings and past.left >= 0
        assert list(past.cards) == past.purchases
        assert bool(past.purchases) == (team.id != league.player)
    for step in (league.finish_offseason, lambda: league.buy(0)):
        with pytest.raises(InputError, match="not the offseason: it is season 2, week 1"):
            step()


def test_a_card_goes_bust_as_often_as_it_says():
    risky = card(0, bust_odds=0.3)
    offseason = shop(risky)
    turned = [buy(seed, offseason, risky).cards[0] for seed in range(1000)]
    assert {each.gained for each in turned} == {0, 2}
    assert fmean(each.bust for each in turned) == pytest.approx(0.3, abs=0.04)


def test_no_card_lifts_a_rating_past_twenty():
    after = buy(1, shop(card(0), card(1), run_offense=19), card(0))
    assert after.ratings.run_offense == 20
    assert "no higher" in refusal(after, card(1))
    assert cpu_choice(CONFIG, after) is None


@pytest.mark.parametrize(
    "worse", [card(0, cost=11), card(0, gain=1), card(0, bust_odds=0.2), card(0, "run_defense")]
)
def test_the_cpu_takes_the_cheaper_bigger_safer_or_more_needed_card(worse):
    assert cpu_choice(CONFIG, shop(worse, card(1), run_defense=15)).id == 1


def test_ratings_neither_inflate_nor_bunch_nor_stay_with_one_team():
    ratings, years = {team.id: team.ratings for team in builtin_teams()}, []
    for season in range(40):
        order = sorted(ratings, key=lambda team: -sum(astuple(ratings[team])))
        opened = [open_offseason(CONFIG, 1, season, t, n, ratings) for n, t in enumerate(order, 1)]
        ratings = {each.team: cpu_spends(CONFIG, 1, each).ratings for each in opened}
        years.append({team: astuple(its) for team, its in ratings.items()})
    late = [its for year in years[20:] for its in year.values()]
    assert all(9 < fmean(column) < 11 for column in zip(*late, strict=True))
    assert all(1 <= rating <= 20 for its in late for rating in its)
    overall = [sorted((fmean(its), team) for team, its in year.items()) for year in years]
    assert 5.5 < fmean(year[-1][0] - year[0][0] for year in overall[20:]) < 7.5
    assert len({year[-1][1] for year in overall}) >= 10
