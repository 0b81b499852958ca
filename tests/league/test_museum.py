import re
from collections import Counter

import pytest

from gridiron.league.model import WEEKS, Round
from gridiron.league.museum import seasons, team_games
from gridiron.league.museum.records import CATEGORIES, RecordBook, RecordSpan
from tests.league.claims import Past, letters
from tests.league.leagues import league_after, play
from tests.league.saga import CHAMPIONS, saga

BY_TITLE = {category.title: category for category in CATEGORIES}


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    with saga(tmp_path_factory.mktemp("museum") / "saga.league") as league:
        yield Past(league)


def test_a_teams_seasons_agree_with_the_standings(past):
    years = seasons.team_seasons(past.league, "wolves")
    assert [it.season for it in years if it.won_title] == [2, 3, 4, 6]
    for it in years:
        [row] = [r for r in past.league.standings("Frontier", it.season) if r.team == "wolves"]
        assert (it.record, it.rank, it.points_for) == (row.record, row.rank, row.points_for)
        assert it.made_playoffs == (row.rank <= 4)
        assert it.ratings == past.teams[it.season]["wolves"].ratings


def test_the_all_time_table_adds_up(past):
    table = seasons.careers(past.league)
    assert {it.team: it.titles for it in table if it.titles} == Counter(CHAMPIONS)
    assert (table[0].team, table[0].last_title) == ("wolves", 6)
    assert {it.record.games for it in table} == {WEEKS * len(CHAMPIONS)}
    assert sum(it.points_for - it.points_against for it in table) == 0
    assert sum(it.playoffs for it in table) == 4 * sum(it.finals for it in table) == 96
    assert [final.champion for final in seasons.finals(past.league)] == CHAMPIONS


def test_head_to_head_records_are_the_games_between_the_teams(past):
    rivals = seasons.rivals(past.league, "wolves")
    assert len(rivals) == 15
    for rival in rivals:
        games = [game for game in past.of["wolves"] if rival.opponent in game.teams]
        met = team_games.meetings(past.league, "wolves", rival.opponent)
        assert [it.game for it in met] == [game.id for game in reversed(games)]
        assert rival.record == tuple(map(letters(games, "wolves").count, "WLT"))
        assert rival.playoff_record.games == sum(game.round != Round.REGULAR for game in games)
        assert rival.points_for == sum(game.score_for("wolves")[0] for game in games)


@pytest.mark.parametrize("team", [None, "herons"])
def test_records_are_the_best_ten(past, team):
    book, teams = RecordBook(past.league, team), [team] if team else past.of

    def figures(title):
        return [mark.figure for mark in book.marks(BY_TITLE[title])]

    def best(values):
        return sorted(values, reverse=True)[:10]

    games = [(game, each) for each in teams for game in past.of[each]]
    assert figures("Most points") == best(past.mark("points", *it) for it in games)
    assert figures("Biggest comeback") == best(past.mark("deficit", *it) for it in games)
    assert figures("Worst loss") == best(-past.mark("margin", *it) for it in games)
    years = [it for each in teams for it in seasons.team_seasons(past.league, each)]
    assert figures("Fewest points allowed") == sorted(it.points_against for it in years)[:10]
    for title, run in (("Wins in a row", "W+"), ("Losses in a row", "L+")):
        runs = [it for each in teams for it in re.findall(run, letters(past.of[each], each))]
        assert figures(title) == best(map(len, runs))


def test_a_drought_runs_from_title_to_title_or_is_still_going(past):
    marks = RecordBook(past.league, "wolves").marks(BY_TITLE["Seasons without a title"])
    spans = [(mark.figure, mark.since, mark.season, mark.alive) for mark in marks]
    assert spans == [(6, 7, 12, True), (1, 1, 1, False), (1, 5, 5, False)]


def test_an_unfinished_season_is_shown_so_far_and_sets_no_season_record(tmp_path):
    with league_after(3, tmp_path / "a.league") as league:
        [year] = seasons.team_seasons(league, "owls")
        assert (year.record.games, year.rank, year.reached) == (3, None, None)
        book = RecordBook(league)
        assert not any(book.marks(it) for it in CATEGORIES if it.span == RecordSpan.SEASON)


def test_a_playoff_team_is_alive_until_it_loses(tmp_path):
    with league_after(16, tmp_path / "a.league") as league:
        alive = {team for team, it in seasons.season_teams(league, 1).items() if it.alive}
        assert alive == {team for game in league.pending() for team in game.teams}


def test_only_a_played_game_has_a_replay(tmp_path):
    with league_after(3, tmp_path / "a.league") as league:
        game = league.player_game()
        play(league)
        for team in game.teams:
            assert [it.game for it in team_games.replays(league, team)] == [game.id]
