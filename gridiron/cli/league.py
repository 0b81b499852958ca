"""`gridiron league`: run a league without the window."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.groups import Setup, grouped
from gridiron.cli.options import ForceOption, JsonOption, NoCompileOption, TeamsOption
from gridiron.cli.printing import print_json, print_lines, table
from gridiron.cli.progress import compile_engine, load_engine, progress_bar
from gridiron.errors import InputError
from gridiron.league.model import LAST_WEEK, LeagueGame, Season, SeasonPhase, week_name
from gridiron.story.terms import counted, name_words

if TYPE_CHECKING:
    from gridiron.league.games import Runner
    from gridiron.league.league import League

# The seasons from which it saves time to load the compiled engine, and to compile it first.
WORTH_LOADING = 2
WORTH_COMPILING = 20
MOST_SEASONS = 10_000

app = typer.Typer(help="Run a league without the window.", no_args_is_help=True)

FileArgument = Annotated[Path, typer.Argument(metavar="FILE", help="The league's file.")]


@app.command()
@grouped
def new(
    file: FileArgument,
    setup: Setup,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same league.")
    ] = 1,
    team: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your team, for when the window opens it.")
    ] = None,
    teams: TeamsOption = None,
    stars: Annotated[
        bool | None,
        typer.Option(
            "--stars/--no-stars",
            help="Whether teams sign stars. By default they do if the rules have perks.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Start a league in a new file."""
    from gridiron.league.league import League
    from gridiron.league.stars.talents import gauntlet_talents, usual_with
    from gridiron.teams.storage import current_teams, read_teams

    chosen = setup.load()
    members = current_teams() if teams is None else read_teams(teams)
    wanted = usual_with(chosen) if stars is None else stars
    talents, problems = gauntlet_talents() if wanted else ([], ())
    for problem in problems:
        print(f"This file's stars are left out. {problem}", file=sys.stderr)
    with League.create(file, chosen, members, team, seed, talents=talents) as league:
        yours = f" You run the {league.team(league.player).full_name}." if league.player else ""
    typer.echo(f"Started {file}: {chosen.name} at {chosen.difficulty}, seed {seed}.{yours}")
    if league.talents:
        typer.echo(f"It has {len(league.talents)} stars, and each team starts with one.")
    if chosen.engine.start.period:
        typer.echo("A league plays whole games, so these rules' start is left out.")


@app.command()
def sim(
    file: FileArgument,
    seasons: Annotated[
        int, typer.Option(metavar="N", help="How many more championships to play.")
    ] = 1,
    no_compile: NoCompileOption = False,
) -> None:
    """Simulate seasons, with the CPU running every team.

    Each week is saved as it ends, so Ctrl-C loses nothing.
    """
    from gridiron.league.league import League

    if not 0 <= seasons <= MOST_SEASONS:
        raise InputError(f"--seasons must be from 0 to {MOST_SEASONS:,}, not {seasons}.")
    with League(file) as league:
        start = league.status()
        first = start.season + (start.phase == SeasonPhase.OFFSEASON)
        finished, reached = [], start
        try:
            runner = runner_for(0 if no_compile else seasons)
            with progress_bar("Weeks", seasons * LAST_WEEK) as show:

                def on_week() -> None:
                    nonlocal reached
                    reached = league.status()
                    show((reached.season - first) * LAST_WEEK + reached.week - 1)

                for _ in range(seasons):
                    finished.append(league.simulate_season(runner, on_week))
        except KeyboardInterrupt:
            print(f"Stopped. {file} is at {str(league.status()).lower()}.", file=sys.stderr)
            raise
        except InputError as error:
            with suppress(InputError):
                reached = league.status()
            if reached == start:
                raise
            kept = f"This run finished {counted(len(finished), 'season')}"
            raise InputError(f"{error}\n{kept}, and {file} is at {str(reached).lower()}.") from None
        for season in finished:
            typer.echo(champion_line(league, season))


@app.command()
def show(
    file: FileArgument,
    season: Annotated[
        int | None, typer.Option(metavar="N", help="An earlier season's standings and playoffs.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the standings, the playoffs and the titles."""
    from gridiron.league.export import summary
    from gridiron.league.league import League

    if as_json and season is not None:
        raise InputError("--json gives every season. Leave out --season.")
    with League(file) as league:
        if as_json:
            print_json(summary(league))
        else:
            print_lines(league_lines(league, season))


@app.command()
def export(
    file: FileArgument,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the CSV files go.")],
    force: ForceOption = False,
) -> None:
    """Write a league's history as CSV files.

    They hold its champions, standings, games, box scores, cards bought and stars.
    """
    from gridiron.league.export import export_csv
    from gridiron.league.league import League

    with League(file) as league:
        for path, rows in export_csv(league, folder, force).items():
            typer.echo(f"{path}: {counted(rows, 'row')}")


@app.command(name="list")
def list_() -> None:
    """List the window's leagues."""
    from gridiron.league.folder import leagues_folder, list_leagues

    lines = [each.problem or f"{each.path}: {each.name}. {each.status}." for each in list_leagues()]
    typer.echo("\n".join(lines) or f"There are no leagues in {leagues_folder()}.")


def runner_for(seasons: int) -> "Runner":
    """The quickest way to play so many seasons. The games are the same either way."""
    from gridiron.league.games import interpreted

    if seasons >= WORTH_COMPILING:
        compile_engine()
    elif seasons < WORTH_LOADING or not load_engine():
        return interpreted
    from gridiron.tools.run.league_games import CompiledRunner

    return CompiledRunner()


def league_lines(league: "League", season: int | None) -> list[str]:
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
    return [*lines, *_stars(league, season or status.season, names), *_titles(league, names)]


def champion_line(league: "League", season: Season) -> str:
    [final] = league.games(season.number, LAST_WEEK)
    return f"Season {season.number}: {_result(league, final)}"


def _result(league: "League", game: LeagueGame) -> str:
    name = {team: league.team(team).full_name for team in game.teams}
    if game.winner is None:
        return f"{name[game.away]} {'against' if game.neutral else 'at'} {name[game.home]}"
    won, lost = game.score_for(game.winner)
    note = ", the higher seed going through" if won == lost else " in overtime" * game.overtime
    return f"{name[game.winner]} {won}, {name[game.opponent(game.winner)]} {lost}{note}"


def _stars(league: "League", season: int, names: dict[str, str]) -> Iterator[str]:
    rows = [
        [
            names[it.team],
            it.star.name,
            it.star.position,
            str(it.star.age(season)),
            f"+{it.points_in(season)} {name_words(it.star.rating)}",
            str(it.last_season),
        ]
        for it in sorted(league.contracts(season), key=lambda it: names[it.team])
    ]
    if rows:
        yield ""
        yield from table([["Stars", "", "Position", "Age", "Adds", "Until season"], *rows])


def _titles(league: "League", names: dict[str, str]) -> Iterator[str]:
    if seasons := league.seasons():
        latest = {season.champion: season.number for season in seasons}
        titles = Counter(season.champion for season in seasons).most_common()
        rows = [[names[team], str(count), str(latest[team])] for team, count in titles]
        yield ""
        yield from table([["Champions", "Titles", "Latest"], *rows])
