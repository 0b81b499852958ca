"""The writes that move a league on. Each runs inside its caller's transaction."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from gridiron.engine.matchup import Weather
from gridiron.engine.state import QUARTERS
from gridiron.league import rows
from gridiron.league.games import GameStats
from gridiron.league.model import (
    LAST_WEEK,
    PLAYOFF_PLACES,
    WEEKS,
    LeagueGame,
    RatingCard,
    Round,
    round_of,
)
from gridiron.league.offseason import LeagueConfig, open_offseason
from gridiron.league.reader import LeagueReader
from gridiron.league.schedule import Pairing, playoff_pairings, round_robin
from gridiron.league.stars import careers, tables
from gridiron.league.stars.model import Talent
from gridiron.match.match import is_changed
from gridiron.rules import RuleSet
from gridiron.teams.team import Teams, draw_weather


def found_league(
    db: sqlite3.Connection,
    name: str,
    seed: int,
    player: str | None,
    rules: RuleSet,
    teams: Teams,
    config: LeagueConfig,
    talents: Sequence[Talent],
) -> None:
    for position, team in enumerate(teams):
        values = team.id, position, team.full_name, team.conference, json.dumps(team.to_values())
        db.execute("INSERT INTO teams VALUES (?, ?, ?, ?, ?)", values)
    settings = name, seed, player, rows.rules_text(rules), json.dumps(config.values)
    # A league chooses its own length of quarter.
    changed = is_changed(rules, but_for=["clock.quarter_minutes"])
    db.execute("INSERT INTO league VALUES (1, ?, ?, ?, ?, ?, ?)", (*settings, changed))
    if talents and config.stars:
        stars, ids = careers.first_stars(config.stars, seed, talents), [team.id for team in teams]
        tables.add_talents(db, talents)
        tables.add_stars(db, stars)
        tables.add_contracts(db, careers.first_contracts(config.stars, seed, stars, ids))
    start_season(db, seed, 1, teams)


def start_season(db: sqlite3.Connection, seed: int, season: int, teams: Teams) -> None:
    """The teams come with their own ratings, to which their stars' points are added."""
    db.execute("INSERT INTO seasons (season) VALUES (?)", (season,))
    raised = {team.id: tables.raise_ratings(db, season, team.id, team.ratings) for team in teams}
    ratings = ({"season": season, "team": team, **asdict(its)} for team, its in raised.items())
    rows.insert(db, "team_seasons", ratings)
    for week, pairings in enumerate(round_robin([team.id for team in teams], seed, season), 1):
        _schedule(db, seed, season, week, teams, pairings)


def record_game(
    db: sqlite3.Connection,
    league: LeagueReader,
    game: LeagueGame,
    sheet: GameStats,
    played_by: str | None = None,
) -> bool:
    """Count a game, with all that follows from it, unless it has been counted already."""
    points = home, away = [stats.points for stats in sheet.stats]
    tied = home == away and game.round == Round.REGULAR
    winner = None if tied else game.home if home >= away else game.away
    overtime = len(sheet.stats[0].line) > QUARTERS
    sql = """UPDATE games SET home_points = ?, away_points = ?, winner = ?, overtime = ?,
        played_by = ? WHERE id = ? AND home_points IS NULL"""
    if not db.execute(sql, (home, away, winner, overtime, played_by, game.id)).rowcount:
        return False
    sides = (
        {
            "game": game.id,
            "team": team,
            "opponent": game.opponent(team),
            "points": points[side],
            "allowed": points[1 - side],
            "deficit": sheet.deficits[side],
            **rows.stats_columns(sheet.stats[side]),
        }
        for side, team in enumerate(game.teams)
    )
    rows.insert(db, "sides", sides)
    waiting = "SELECT 1 FROM games WHERE season = ? AND week = ? AND home_points IS NULL"
    if game.week >= WEEKS and not db.execute(waiting, (game.season, game.week)).fetchone():
        _end_round(db, league, game.season, game.week)
    return True


def record_purchases(
    db: sqlite3.Connection, season: int, team: str, cards: Iterable[RatingCard]
) -> None:
    sql = "UPDATE cards SET gained = ? WHERE season = ? AND team = ? AND id = ?"
    db.executemany(sql, [(card.gained, season, team, card.id) for card in cards])


def _end_round(db: sqlite3.Connection, league: LeagueReader, season: int, week: int) -> None:
    if week == WEEKS:
        _close_standings(db, league, season)
    sql = "SELECT team, rank, place FROM team_seasons WHERE season = ? ORDER BY place"
    table = db.execute(sql, (season,)).fetchall()
    if week == LAST_WEEK:
        _close_season(db, league, season, {row["team"]: row["place"] for row in table})
        return
    alive = [game.winner for game in league.games(season, week) if game.winner]
    if round_of(week + 1) == Round.CHAMPIONSHIP:
        pairings = playoff_pairings([row["team"] for row in table], alive)
    else:
        ranked = [row["team"] for row in sorted(table, key=lambda row: row["rank"])]
        pairings = []
        for conference in league.conferences:
            seeds = [team for team in ranked if league.conference_of[team] == conference]
            pairings += playoff_pairings(seeds, seeds[:PLAYOFF_PLACES] if week == WEEKS else alive)
    _schedule(db, league.seed, season, week + 1, league.teams(season), pairings)
    reached = [(round_of(week + 1).value, season, team) for pair in pairings for team in pair]
    db.executemany("UPDATE team_seasons SET reached = ? WHERE season = ? AND team = ?", reached)


def _close_standings(db: sqlite3.Connection, league: LeagueReader, season: int) -> None:
    places = {row.team: row.rank for row in league.standings(None, season)}
    sql = """UPDATE team_seasons SET wins = ?, losses = ?, ties = ?, points_for = ?,
        points_against = ?, rank = ?, tiebreaker = ?, place = ?, reached = 'regular'
        WHERE season = ? AND team = ?"""
    for conference in league.conferences:
        for row in league.standings(conference, season):
            standing = row.rank, row.tiebreaker and row.tiebreaker.value, places[row.team]
            points = row.points_for, row.points_against
            db.execute(sql, (*row.record, *points, *standing, season, row.team))


def _close_season(
    db: sqlite3.Connection, league: LeagueReader, season: int, places: Mapping[str, int]
) -> None:
    [final] = league.games(season, LAST_WEEK)
    sql = "UPDATE seasons SET champion = ?, runner_up = ? WHERE season = ?"
    db.execute(sql, (final.winner, final.loser, season))
    config, seed, ratings = league.config, league.seed, league.ratings(season)
    if config.stars:
        tables.add_stars(db, careers.rookies(config.stars, seed, season, league.stars()))
    for team in ratings:
        stars = tuple(league.contracts(season, team))
        opened = open_offseason(config, seed, season, team, places[team], ratings, stars)
        key = {"season": season, "team": team}
        budget = {"base_budget": opened.base_budget, "extra_budget": opened.extra_budget}
        rows.insert(db, "offseasons", [{**key, **budget, **opened.drift}])
        cards = [
            (season, team, card.id, card.rating, card.title, card.cost, card.gain, card.bust_odds)
            for card in opened.cards
        ]
        db.executemany("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)", cards)


def _schedule(
    db: sqlite3.Connection,
    seed: int,
    season: int,
    week: int,
    teams: Teams,
    pairings: Iterable[Pairing],
) -> None:
    hosts, kind = {team.id: team for team in teams}, round_of(week)
    lateness = min(1, (week - 1) / (WEEKS - 1))
    sql = "INSERT INTO games (season, week, round, home, away, weather) VALUES (?, ?, ?, ?, ?, ?)"
    for home, away in pairings:
        weather = draw_weather(hosts[home], lateness, f"{seed}/{season}/{week}/{home}")
        weather = Weather.CLEAR if kind == Round.CHAMPIONSHIP else weather
        db.execute(sql, (season, week, kind.value, home, away, weather.name.lower()))
