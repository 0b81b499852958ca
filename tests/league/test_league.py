from dataclasses import replace

import pytest

from gridiron.bots.autoplay import play_out
from gridiron.bots.bot import bot_named
from gridiron.engine.matchup import Matchup, Site, Weather
from gridiron.errors import InputError
from gridiron.league.games import GameStats, interpreted
from gridiron.league.league import League
from gridiron.league.model import Round, SeasonPhase
from gridiron.match.box_score import box_score
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.league import balance
from tests.league.leagues import (
    by_seed,
    change_rules,
    goalless,
    history,
    league_after,
    play,
    short,
    simulate_week,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "test.league"


def test_four_teams_of_each_conference_play_off_for_a_title_on_neutral_ground(path):
    league = league_after(18, path)
    semifinals, finals, [championship] = league.bracket()
    seeds = league.seeds().values()
    assert [game.teams for game in semifinals] == [
        pair for a, b, c, d in seeds for pair in ((a, d), (b, c))
    ]
    assert [game.teams for game in finals] == [
        tuple(team for team in each if team in {game.winner for game in semifinals})
        for each in seeds
    ]
    assert set(championship.teams) == {game.winner for game in finals}
    assert [game for game in league.games() if game.neutral] == [championship]
    assert league.fixture(championship, championship.home).site == Site.NEUTRAL
    assert league.seasons()[0].champion == championship.winner
    assert league.status().phase == SeasonPhase.OFFSEASON
    reached = [row[0] for row in league.query("SELECT reached FROM team_seasons")]
    assert [reached.count(each) for each in Round] == [8, 4, 2, 2]


def test_wins_losses_and_points_add_up_in_every_season(path):
    league = league_after(0, path)
    assert [league.simulate_season(by_seed).number for _ in range(3)] == [1, 2, 3]
    assert balance(league)["adds_up"]
    assert [len(league.games(season)) for season in (1, 2, 3)] == [127] * 3


def test_a_playoff_game_plays_on_and_the_higher_seed_wins_if_nobody_ever_scores(path):
    league, overtimes = league_after(14, path), []

    def runner(rules, bot, games):
        overtimes.append(rules.overtime.periods)
        return goalless(rules, bot, games)

    league.simulate_season(runner)
    assert overtimes == [short().engine.overtime.periods, 10, 10, 10]
    assert {game.winner for game in league.games(week=15)} == {None}
    assert all(game.winner == game.home for games in league.bracket() for game in games)


def test_the_players_playoff_game_has_overtime_even_if_the_rules_have_none(path):
    league = league_after(15, path)
    change_rules(league, short("overtime.periods=0"))
    assert league.start_game(league.pending()[0].id).rules.engine.overtime.periods == 10


def test_a_simulated_game_has_both_teams_ratings_the_host_and_the_weather(path):
    league, seen = league_after(14, path), []
    games = simulate_week(league, lambda *given: seen.extend(given[2]) or by_seed(*given))
    assert [matchup for matchup, _ in seen] == [
        Matchup([league.team(team).side() for team in game.teams], Site.HOME, game.weather, True)
        for game in games
    ]
    assert len({seed for _, seed in seen}) == 8


def test_the_weather_is_the_hosts(path):
    league = league_after(0, path)
    teams = {team.id: team for team in league.teams()}
    assert len({game.weather for game in league.games()}) == len(Weather)
    for game in league.games():
        assert teams[game.home].weather_odds((game.week - 1) / 14)[game.weather] > 0


def test_the_league_follows_from_its_seed_however_the_work_is_split(path, tmp_path):
    whole, piecemeal = league_after(14, path), tmp_path / "piecemeal.league"
    whole.simulate_season()
    whole.finish_offseason(spend=True)
    simulate_week(whole)
    league_after(14, piecemeal).close()
    for _ in range(5):
        with League(piecemeal) as league:
            if league.status().phase == SeasonPhase.OFFSEASON:
                league.buy(league.suggestion().id)
                league.finish_offseason(spend=True)
            for game in league.pending()[::-1]:
                league.simulate_game(game.id)
    assert history(piecemeal) == history(path)
    assert League.create(tmp_path / "other", short(), seed=8).games() != whole.games(1)


@pytest.mark.parametrize("name", ["classic", "pro"])
def test_a_simulated_games_box_score_is_the_one_that_its_events_give(name):
    rules, bot = (
        load_rules(name, overrides=["clock.quarter_minutes=4"]).engine,
        bot_named("skilled"),
    )
    matchup = Matchup(take_turns=True)
    for seed in range(8):
        [plays] = interpreted(rules, bot, [(matchup, seed)])
        assert GameStats.of_plays(plays, rules) == GameStats.of_events(
            play_out(rules, bot, matchup, seed)
        )


@pytest.mark.parametrize("side", [0, 1])
def test_a_played_game_counts_once_with_its_box_score_and_replay(path, side):
    league = league_after(0, path)
    game = league.pending()[0]
    team = game.teams[side]
    match = play(league, game=game.id, team=team)
    league.keep(match)
    assert (match.fixture.teams[0].id, match.fixture.site) == (team, (Site.HOME, Site.AWAY)[side])
    result = league.game(game.id)
    assert (result.score_for(team), result.played_by) == (match.events[-1].after.score, team)
    assert league.box_score(game.id).teams[side] == box_score(match.events).teams[0]
    assert list(league.replay(game.id).events) == list(match.events)
    assert (league.in_progress(), len(league.pending())) == (None, 7)


def test_simulating_a_begun_game_finishes_it_from_where_it_stands(path):
    league = league_after(0, path)
    game, begun = league.player_game(), list(play(league, 12).events)
    assert len(simulate_week(league, but=league.player)) == 7
    assert league.pending() == [game] == [league.in_progress()]
    simulate_week(league)
    assert list(league.replay(game.id).events)[: len(begun)] == begun
    assert league.status().week == 2


def test_games_are_played_in_their_week_and_one_at_a_time(path):
    league = league_after(1, path)
    past, later = league.games(week=1)[0], league.games(week=3)[0]
    assert league.simulate_game(past.id) == past
    league.take_over(None)
    for step, complaint in [
        (lambda: league.simulate_game(later.id), "later week"),
        (lambda: league.start_game(past.id), "is over"),
        (lambda: league.start_game(), "no game to play"),
        (lambda: league.start_game(9, "nobody"), "not playing"),
        (lambda: league.start_game(9) and league.start_game(10), "Finish the game in progress"),
        (lambda: league.box_score(later.id), "not been played"),
        (lambda: league.replay(past.id), "games that you play"),
        (lambda: league.standings(season=2), "no season 2"),
        (lambda: league.take_over("nobody"), "no team 'nobody'"),
    ]:
        with pytest.raises(InputError, match=complaint):
            step()


def test_a_league_needs_sixteen_sound_teams(path):
    teams = league_after(0, path).teams()
    for bad in (teams[:15], (replace(teams[0], name=""), *teams[1:])):
        with pytest.raises(InputError):
            League.create(path.with_name("bad"), short(), bad)
    assert list(path.parent.iterdir()) == [path]
