"""A league as text: its standings, playoffs and titles."""

from collections import Counter
from collections.abc import Iterator

from gridiron.cli.printing import table
from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, LeagueGame, Season, week_name


def league_lines(league: League, season: int | None) -> list[str]:
    rules, status = league.rules, league.status()
    when = str(status) if season in (None, status.season) else f"Season {season}"
    lines = [f"{league.name}: {rules.name} at {rules.difficulty}, seed {league.seed}. {when}."]
    teams = {team.id: team for team in league.teams(season)}
    names = {key: team.full_name + " (you)" * (key == league.player) for key, team in teams.items()}
    for conference in league.conferences:
        rows = [[conference, "Rating", "W", "L", "T", "For", "Against", "Tiebreaker"]]
        for row in league.standings(conference, season):
            counts = map(str, (*row.record, row.points_for, row.points_against))
            rating = f"{teams[row.team].overall:.1f}"
            rows.append([names[row.team], rating, *counts, row.tiebreaker or ""])
        lines += ["", *table(rows)]
    for games in filter(None, league.bracket(season)):
        lines += ["", week_name(games[0].week), *(f"  {_result(league, game)}" for game in games)]
    return [*lines, *_titles(league, names)]


def champion_line(league: League, season: Season) -> str:
    [final] = league.games(season.number, LAST_WEEK)
    return f"Season {season.number}: {_result(league, final)}"


def _result(league: League, game: LeagueGame) -> str:
    name = {team: league.team(team).full_name for team in game.teams}
    if game.winner is None:
        return f"{name[game.away]} {'against' if game.neutral else 'at'} {name[game.home]}"
    won, lost = game.score_for(game.winner)
    note = ", the higher seed going through" if won == lost else " in overtime" * game.overtime
    return f"{name[game.winner]} {won}, {name[game.opponent(game.winner)]} {lost}{note}"


def _titles(league: League, names: dict[str, str]) -> Iterator[str]:
    if seasons := league.seasons():
        latest = {season.champion: season.number for season in seasons}
        titles = Counter(season.champion for season in seasons).most_common()
        rows = [[names[team], str(count), str(latest[team])] for team, count in titles]
        yield ""
        yield from table([["Champions", "Titles", "Latest"], *rows])
