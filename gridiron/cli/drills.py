"""`gridiron drills`: list the ladder, and check and solve a drill file."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.printing import WRAP, bold, print_lines, table
from gridiron.cli.status import GOAL_MISSED

if TYPE_CHECKING:
    from gridiron.drills.drill import Drill

app = typer.Typer(help="List the drills, and check and solve your own.", no_args_is_help=True)


@app.command("list")
def list_() -> None:
    """List the ladder, with your stars."""
    from gridiron.drills.files import ladder, user_folder
    from gridiron.drills.schema import STARS
    from gridiron.drills.stars import Stars

    stars = Stars()
    stars.load()
    for rung in ladder():
        rows = [(drill.title, f"{stars.of(drill.key)} of {STARS}") for drill in rung.drills]
        print_lines(table([(rung.title, "Stars"), *rows]) if rows else [bold(rung.title)])
        print_lines([rung.problem, ""] if rung.problem else [""])
    typer.echo(f"Your own drill files go in {user_folder()}")


@app.command()
def check(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A drill file. The default is the whole ladder."),
    ] = None,
) -> None:
    """Check drills, solve each, and say how often `casual` earns three stars."""
    from gridiron.drills.files import BUILT_IN, read_rung, user_folder
    from gridiron.rules.sources import rule_files

    paths = [file] if file else rule_files(BUILT_IN) + rule_files(user_folder())
    drills = [drill for path in paths for drill in read_rung(path).drills]
    solved = sum(map(_report, drills))
    typer.echo(f"Three stars are proved for {solved} of {len(drills)}.")
    if solved < len(drills):
        raise typer.Exit(GOAL_MISSED)


def _report(drill: "Drill") -> bool:
    """Print what is found of one drill, and say whether it is solved."""
    from gridiron.drills.goals import goal_text
    from gridiron.drills.schema import STARS
    from gridiron.drills.solver import solve
    from gridiron.drills.trial import TRIES, stars_by_bot
    from gridiron.story.terms import counted

    found, stored = solve(drill), drill.written.solution
    goals = enumerate(drill.written.goals, 1)
    lines = [f"{'*' * stars:<{STARS}} {goal_text(goal)}" for stars, goal in goals]
    if found:
        lines.append(f"Solved, with {counted(found.detours, 'detour')}.")
        lines.append(f"solution: [{', '.join(found.steps)}]")
    elif stored:
        lines.append("The file's own solution earns three stars. The solver found none.")
    else:
        lines.append("No way to three stars was found. Ease a goal, or try another seed.")
    lines.append(f"casual earns three stars in {stars_by_bot(drill)[STARS]} of {TRIES} tries.")
    indented = (
        textwrap.fill(line, WRAP, initial_indent="  ", subsequent_indent="    ") for line in lines
    )
    print_lines([bold(f"{drill.id}: {drill.title}"), *indented, ""])
    return bool(found or stored)
