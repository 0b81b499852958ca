"""`gridiron teams`: list, show, check, export and import teams."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.cells import cell_len

from gridiron.cli.groups import Setup, grouped
from gridiron.cli.options import JsonOption, TeamsOption
from gridiron.cli.printing import bold, print_json, print_lines, set_left
from gridiron.storage.outputs import check_output

if TYPE_CHECKING:
    from gridiron.teams.team import Teams

app = typer.Typer(help="List, show, check, export and import teams.", no_args_is_help=True)

FileArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A teams file.")]
HEADINGS = ("Run O", "Pass O", "Run D", "Pass D", "Special", "Mean")


@app.command("list")
def list_(file: TeamsOption = None, as_json: JsonOption = False) -> None:
    """List the teams and their ratings."""
    from gridiron.teams.storage import teams_to_values
    from gridiron.teams.team import RATINGS, conferences

    teams = _read(file)
    if as_json:
        print_json(teams_to_values(teams))
        return
    short = max(3, *(cell_len(team.abbreviation) for team in teams)) + 2
    width = short + max(cell_len(team.full_name) for team in teams)
    blocks = []
    for conference, members in conferences(teams).items():
        lines = [bold(set_left(conference, width) + "".join(f"{each:>8}" for each in HEADINGS))]
        for team in members:
            name = set_left(team.abbreviation, short) + team.full_name
            ratings = "".join(f"{getattr(team.ratings, key):>8}" for key in RATINGS)
            lines.append(f"{set_left(name, width)}{ratings}{team.overall:>8.1f}")
        blocks.append("\n".join(lines))
    typer.echo("\n\n".join(blocks))


@app.command()
@grouped
def show(
    name: Annotated[str, typer.Argument(metavar="TEAM", help="A name, city or abbreviation.")],
    setup: Setup,
    file: TeamsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Describe a team, and say what a rating point is worth."""
    import textwrap
    from dataclasses import asdict

    from gridiron.teams import wording
    from gridiron.teams.branding import STADIUMS
    from gridiron.teams.team import RATINGS, find_team
    from gridiron.teams.worth import worth_of

    teams = _read(file)
    team, rule_set = find_team(teams, name), setup.load()
    worth = worth_of(rule_set.engine)
    if as_json:
        print_json({"team": team.to_values(), "point_worth": asdict(worth)})
        return
    lines = [
        f"{bold(team.full_name)} ({team.abbreviation}), {team.conference} Conference",
        f"{'Coach':<15}{team.coach.name}. {wording.coach_text(team.coach)}",
        *(f"{position:<15}{name}" for position, name in team.roster.best_known()),
        f"{'Stadium':<15}{STADIUMS[team.stadium].name}",
        *(f"{'':<15}{line}" for line in wording.climate_lines(team)),
        "",
        bold(f"{'Ratings':<30}A point in {rule_set.name} at {rule_set.difficulty} is worth"),
    ]
    for key, label in RATINGS.items():
        value = getattr(team.ratings, key)
        rank = wording.rank_text(value, (getattr(other.ratings, key) for other in teams))
        lines.append(f"{label:<15}{value:>2}  {rank:<11}{wording.yards_text(worth, key)}")
    for text in (wording.worth_text(rule_set.engine), wording.weather_text(rule_set.engine)):
        lines += ["", *textwrap.wrap(text, 80)]
    print_lines(lines)


@app.command()
def check(file: FileArgument) -> None:
    """Check a teams file."""
    from gridiron.teams.team import conferences

    teams = _read(file)
    typer.echo(f"{file} is valid: {len(teams)} teams, in {' and '.join(conferences(teams))}.")


@app.command()
def export(
    file: FileArgument,
    builtin: Annotated[bool, typer.Option("--builtin", help="The teams as shipped.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that holds anything else.")
    ] = False,
) -> None:
    """Write your teams to a file, to edit or share."""
    from gridiron.teams.storage import BUILTIN, builtin_teams, current_teams, own_file, write_teams

    check_output(file, [own_file(), BUILTIN], force=True)
    teams = builtin_teams() if builtin else current_teams()
    write_teams(file, teams, overwrite=force)
    typer.echo(f"Wrote {len(teams)} teams to {file}.")


@app.command("import")
def import_(file: FileArgument) -> None:
    """Use a file's teams in new games and leagues."""
    _keep(_read(file), f"the teams of {file}")


@app.command()
def reset() -> None:
    """Go back to the built-in teams."""
    from gridiron.teams.storage import builtin_teams

    _keep(builtin_teams(), "the built-in teams")


def _keep(teams: "Teams", which: str) -> None:
    from gridiron.teams.storage import keep_teams

    aside = keep_teams(teams, back_up=True)
    typer.echo(f"New games and leagues now use {which}.")
    if aside:
        typer.echo(f"Your earlier teams are kept in {aside}.")


def _read(file: Path | None) -> "Teams":
    from gridiron.teams.storage import current_teams, read_teams

    return current_teams() if file is None else read_teams(file)
