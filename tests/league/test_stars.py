"""A league with stars."""

import csv
from collections import Counter
from dataclasses import astuple, replace

import pytest

from gridiron.engine.events import PlayEnded
from gridiron.engine.matchup import Ratings
from gridiron.errors import InputError
from gridiron.league.export import export_csv
from gridiron.league.league import League
from gridiron.league.museum.stars import star_careers
from gridiron.league.offseason import cpu_star
from gridiron.league.stars.talents import fitting, gauntlet_talents, usual_with
from gridiron.rules import load_rules
from gridiron.teams.storage import builtin_teams
from tests.league.leagues import (
    by_seed,
    history,
    league_after,
    play,
    short,
    simulate_week,
    talents,
    tamper,
)
from tests.league.saga import CHAMPIONS, saga

SEASONS = range(1, len(CHAMPIONS) + 1)


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    with saga(tmp_path_factory.mktemp("stars") / "saga.league") as league:
        yield league


@pytest.fixture
def new(tmp_path):
    with league_after(0, tmp_path / "new.league", stars=True) as league:
        yield league


@pytest.fixture
def shopping(tmp_path):
    with league_after(18, tmp_path / "shop.league", stars=True) as league:
        yield league


def test_every_team_starts_with_one_star_who_raises_one_rating(new):
    for team, founder in zip(new.teams(), builtin_teams(), strict=True):
        [contract] = new.contracts(1, team.id)
        name = contract.star.rating
        raised = min(20, getattr(founder.ratings, name) + contract.points[0])
        assert team.ratings == replace(founder.ratings, **{name: raised}) != founder.ratings
        assert [star.name for star in team.stars] == [contract.star.name]


def test_a_league_without_stars_is_offered_none(tmp_path):
    with league_after(18, tmp_path / "plain.league") as league:
        assert (league.stars(), league.offseason().star_offers) == ([], ())
        with pytest.raises(InputError, match="no star 1 on offer"):
            league.sign(1)


def test_stars_raise_both_sides_of_a_simulated_game(new):
    seen = []

    def runner(rules, bot, games):
        seen.extend(matchup for matchup, _ in games)
        assert rules.perks.count == 0
        return by_seed(rules, bot, games)

    for game, matchup in zip(simulate_week(new, runner), seen, strict=True):
        assert [side.ratings for side in matchup.sides] == [new.ratings()[it] for it in game.teams]


def test_in_a_played_game_your_star_brings_his_perk_and_theirs_his_points(new):
    match = play(new)
    ours, theirs = match.fixture.teams
    founders = {team.id: team.ratings for team in builtin_teams()}
    assert ours.ratings == founders["herons"]
    assert theirs.ratings == new.ratings()[theirs.id] != founders[theirs.id]
    fired = {perk for it in match.events if isinstance(it, PlayEnded) for perk in it.all_perks}
    assert fired == set(ours.stars[0].perks)
    assert new.replay(new.games(team="herons")[0].id).fixture.stars == match.fixture.stars


def test_a_signing_is_paid_for_kept_and_played_with(shopping):
    before = shopping.offseason()
    offer = cpu_star(shopping.config, before)
    shopping.sign(offer.star.id)
    with League(shopping.path) as again:
        after = again.offseason()
    assert (after.left, after.star_offers) == (before.left - offer.cost, before.star_offers)
    assert sum(astuple(after.ratings)) == sum(astuple(before.ratings)) + offer.points[0]
    with pytest.raises(InputError, match="has signed already"):
        shopping.sign(offer.star.id)
    shopping.finish_offseason()
    assert offer in shopping.contracts(2, "herons")
    assert shopping.ratings()["herons"] == after.ratings


def test_a_star_who_costs_too_much_is_refused(shopping):
    offer = cpu_star(shopping.config, shopping.offseason())
    tamper(shopping.path, "UPDATE offseasons SET base_budget = 1, extra_budget = 0")
    with pytest.raises(InputError, match=f"costs {offer.cost}, and only 1 is left"):
        shopping.sign(offer.star.id)


def test_a_star_whose_contract_ends_is_offered_to_his_team_again(shopping):
    ending = [it for it in shopping.contracts(1) if it.last_season == 1 < it.star.last_season]
    assert ending
    for contract in ending:
        assert shopping.offseason(contract.team).star_offers[0].star == contract.star


def test_no_team_ever_has_too_many_stars_or_overspends(old):
    for season in SEASONS[1:]:
        contracts = old.contracts(season)
        assert len(contracts) > 24
        assert max(Counter(it.team for it in contracts).values()) == old.config.stars.places
        assert max(Counter((it.team, it.star.position) for it in contracts).values()) == 1
        for team, ratings in old.ratings(season).items():
            its = old.offseason(team, season - 1)
            assert its.left >= 0 and its.ratings == ratings


def test_stars_age_and_retire_and_a_rookie_follows_each(old):
    stars = old.stars()
    assert len({star.name for star in stars}) == len(stars) > len(old.talents) + len(SEASONS)
    for season in SEASONS:
        active = [star for star in stars if star.first_season <= season <= star.last_season]
        assert sorted(star.talent.id for star in active) == sorted(old.talents)
        assert all(22 <= star.age(season) <= 35 for star in active)
        assert {it.star for it in old.contracts(season)} <= set(active)
    by_age = {it.star.age(5): it.points_in(5) for it in old.contracts(5)}
    assert by_age[min(by_age)] < max(by_age.values()) > by_age[max(by_age)]


def test_a_star_adds_nothing_past_the_highest_rating_and_takes_nothing_away(tmp_path):
    best = [replace(team, ratings=Ratings(*[19] * 5)) for team in builtin_teams()]
    with League.create(tmp_path / "a", short(), best, "herons", 1, talents=talents()) as league:
        assert {it.points[0] for it in league.contracts(1)} == {1}
        assert league.start_game().fixture.teams[0].ratings == Ratings(*[19] * 5)


def test_the_same_seed_gives_the_same_stars_however_often_the_league_is_opened(tmp_path):
    with league_after(18, tmp_path / "a", stars=True) as league:
        league.simulate_season(by_seed)
        league.simulate_season(by_seed)
    league_after(18, tmp_path / "b", stars=True).close()
    for _ in range(2):
        with League(tmp_path / "b") as league:
            league.simulate_season(by_seed)
    assert history(tmp_path / "a") == history(tmp_path / "b")


def test_the_museum_and_the_export_remember_every_season_of_a_star(old, tmp_path):
    careers = star_careers(old).values()
    played = {(year, it.star.name) for it in careers for year in it.teams}
    assert played == {(y, s.name) for y in SEASONS for team in old.teams(y) for s in team.stars}
    for it in careers:
        assert it.titles == tuple(y for y, team in it.teams.items() if CHAMPIONS[y - 1] == team)
        assert it.retired == (it.star.last_season in SEASONS)
    export_csv(old, tmp_path / "out")
    rows = list(csv.DictReader((tmp_path / "out/stars.csv").read_text("utf-8-sig").splitlines()))
    assert {(int(row["season"]), row["star"]) for row in rows} == played


def test_stars_are_usual_in_arena_and_a_star_who_could_not_play_is_left_out():
    assert usual_with(load_rules("arena")) and not usual_with(load_rules("classic"))
    deep, long = (
        replace(it, perks={it.id: {"when": when, "then": {"yards": 1}}})
        for it, when in zip(
            talents(18)[16:],
            ({"at": "deal", "call": "deep_shot"}, {"at": "chain", "length": {"least": 5}}),
            strict=True,
        )
    )
    assert fitting(short(), [*talents(16), deep, long], 2) == talents(16)
    assert fitting(load_rules("arena"), [*talents(16), deep, long], 2)[16:] == [deep, long]


def test_rules_that_do_not_allow_stars_say_why_and_make_no_file(tmp_path):
    flat = short("ratings={slot_odds: 0, wild_odds: 0, card_odds: 0}")
    with pytest.raises(InputError, match="cannot have stars, because its ratings do nothing"):
        League.create(tmp_path / "a", flat, talents=talents())
    with pytest.raises(InputError, match="only 5 fit its rules, and it needs 16"):
        League.create(tmp_path / "a", short(), talents=talents(5))
    assert not (tmp_path / "a").exists()


def test_a_users_star_joins_and_stays_when_his_file_is_gone(home, tmp_path):
    mine = home / "gauntlet" / "mine.yaml"
    mine.parent.mkdir(parents=True)
    mine.write_text(
        "rewards: {my_knack: {kind: star, name: Me Myself, position: QB, number: 2,\n"
        "  perks: {my_knack: {when: {at: deal}, then: {yards: 9}}}}}\n"
    )
    found, problems = gauntlet_talents()
    League.create(tmp_path / "a", short(), talents=found).close()
    mine.unlink()
    with League(tmp_path / "a") as league:
        assert not problems and league.talents["my_knack"] == found[-1]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE talents SET perks = '[1'",
        "UPDATE talents SET position = 'GK'",
        "UPDATE stars SET rating = 'luck'",
        "UPDATE stars SET talent = 'gone'",
        "UPDATE star_seasons SET points = 'many'",
        "UPDATE star_seasons SET points = 99",
        "UPDATE star_seasons SET team = 'nobody'",
    ],
)
def test_damage_to_the_stars_is_reported(new, damage):
    tamper(new.path, damage)
    with pytest.raises(InputError, match="is damaged"), League(new.path) as league:
        league.start_game()
