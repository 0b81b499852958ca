"""The built-in teams, their weather, and what their ratings are worth."""

import json
import math
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
import yaml

from gridiron.engine.matchup import Weather
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.teams.branding import LOGOS, STADIUMS
from gridiron.teams.limits import contrast
from gridiron.teams.storage import BUILTIN, builtin_teams, read_teams
from gridiron.teams.team import RATINGS, Team, draw_weather, find_team
from gridiron.teams.wording import rank_text, weather_text
from gridiron.teams.worth import worth_of
from tests.docs.pages import page_with
from tests.engine.situations import frozen
from tests.match.opened import PLAYBOOK, with_settings

TEAMS = builtin_teams()


def test_the_built_in_file_passes_the_checks_that_it_is_spared():
    assert read_teams(BUILTIN) == TEAMS


def test_the_manual_and_the_package_tell_the_truth():
    manual = page_with("teams:\n- id: herons").read_text("utf-8")
    example = yaml.safe_load(manual.split("```yaml")[1].split("```")[0])
    assert Team.from_values(example["teams"][0]) == TEAMS[0]
    assert all(team.full_name in manual for team in TEAMS)
    assert all(f"`{name}`" in manual for name in (*LOGOS, *STADIUMS))
    assert find_team(builtin_teams(), "herons").full_name == "Port Halyard Herons"


def test_each_rating_averages_ten_and_the_teams_are_well_spread():
    for key in RATINGS:
        assert sum(getattr(team.ratings, key) for team in TEAMS) == 10 * len(TEAMS)
    means = [team.overall for team in TEAMS]
    assert 6 <= max(means) - min(means) <= 7


def test_every_team_has_a_look_and_people_of_its_own():
    assert sorted(team.logo for team in TEAMS) == sorted(LOGOS)
    assert Counter(team.stadium for team in TEAMS) == dict.fromkeys(STADIUMS, 2)
    for team in TEAMS:
        assert contrast(team.colours.primary, (255, 255, 255)) >= 4.5, team.id
        assert contrast(*team.colours) >= 2.5, team.id
    for one, other in combinations(TEAMS, 2):
        assert math.dist(one.colours.primary, other.colours.primary) > 40, (one.id, other.id)
    surnames = [name.split()[-1] for team in TEAMS for _, name in team.roster.best_known()]
    assert len(set(surnames)) == len(surnames)


def test_a_team_survives_json_and_damage_is_named():
    values = json.loads(json.dumps(TEAMS[0].to_values()))
    assert {Team.from_values(values)} == {TEAMS[0]}
    values["ratings"]["run_offense"] = 99
    with pytest.raises(InputError, match=r"a save: ratings\.run_offense must be .* 20, not 99"):
        Team.from_values(values, "a save")
    with pytest.raises(InputError, match="a save must be a mapping"):
        Team.from_values([], "a save")


def test_the_engine_cannot_change_a_team_through_its_side():
    team = builtin_teams()[0]
    team.side().ratings.run_offense = 1
    assert team == TEAMS[0]


@pytest.mark.parametrize("text", ["herons", "PHH", "port  halyard", "Port Halyard HERONS"])
def test_a_team_is_found_by_any_of_its_names(text):
    assert find_team(TEAMS, text).id == "herons"


def test_a_name_on_screen_beats_an_id_and_a_doubt_is_explained():
    teams = replace(TEAMS[0], name="Egrets"), replace(TEAMS[1], name="Herons", city=TEAMS[0].city)
    assert find_team(teams, "herons") is teams[1]
    with pytest.raises(InputError, match="could be the Egrets or the Herons"):
        find_team(teams, "Port Halyard")
    with pytest.raises(InputError, match="Did you mean Wolves"):
        find_team(TEAMS, "wolfs")


def test_weather_follows_the_climate_through_the_season():
    wolves = find_team(TEAMS, "wolves")
    for lateness, snow in ((0, 0.1), (0.5, 0.35), (1, 0.6)):
        drawn = [draw_weather(wolves, lateness, key) for key in range(1500)]
        assert drawn.count(Weather.SNOW) / len(drawn) == pytest.approx(snow, abs=0.04)
        assert drawn[:20] == [draw_weather(wolves, lateness, key) for key in range(20)]


def test_it_is_always_clear_under_a_dome():
    team = replace(find_team(TEAMS, "wolves"), stadium="dome")
    assert {draw_weather(team, 1, key) for key in range(100)} == {Weather.CLEAR}


def test_a_point_is_worth_what_the_rules_make_it():
    def yards(*settings):
        return worth_of(load_rules(overrides=settings).engine, deals=100).yards

    usual = yards("ratings.slot_odds=0.04", "ratings.wild_odds=0.04")
    assert all(usual[key] > 0 for key in RATINGS)
    doubled = yards("ratings.slot_odds=0.08", "ratings.wild_odds=0.08", "ratings.kick_yards=0.5")
    assert doubled["pass_defense"] == pytest.approx(2 * usual["pass_defense"])
    assert doubled["special_teams"] == 0.5
    flat = yards("offense.run=[3]")
    assert flat["run_offense"] == 0 < flat["pass_offense"]


def test_a_ratings_worth_follows_each_calls_own_limit_on_chains():
    def yards(*settings):
        return worth_of(load_rules(overrides=settings).engine, deals=100).yards

    free, limited, runs = yards(), yards("cards.chains_per_play=2"), yards("calls.run.chains=2")
    assert runs["run_offense"] == limited["run_offense"] < free["run_offense"]
    assert runs["pass_offense"] == free["pass_offense"]


def test_ranks_and_weather_are_put_into_words():
    assert [rank_text(value, range(16)) for value in (15, 13, 4)] == ["1st", "3rd", "12th"]
    assert rank_text(5, [9, 5, 5]) == "tied 2nd"
    rules = load_rules(overrides=["weather.rain={run: 1, pass: 0, kick_yards: -9}"])
    assert weather_text(rules.engine).startswith("Rain: runs +1 pt, kicks -9 yd.")


def test_a_ratings_worth_is_over_the_calls_that_each_side_may_use():
    flat = with_settings(frozen(), PLAYBOOK | {"offense.deep_shot": [5]})
    for_cpu = with_settings(flat, {"calls.deep_shot.used_by": "cpu"})
    usual, halved, same = (worth_of(it.engine, 60).yards for it in (frozen(), flat, for_cpu))
    assert halved["pass_offense"] == pytest.approx(usual["pass_offense"] / 2)
    assert same["pass_offense"] == usual["pass_offense"] > 0
    assert halved["run_offense"] == usual["run_offense"]
