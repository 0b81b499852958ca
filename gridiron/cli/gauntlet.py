"""`gridiron gauntlet`: simulate whole runs, and list and check the content."""

import textwrap
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.groups import RunGroup, grouped
from gridiron.cli.options import GAMES, PlayerOption
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import WRAP, bold, print_json, print_lines
from gridiron.cli.progress import compile_engine, works_shown
from gridiron.cli.reporting import claim_report, save_report
from gridiron.errors import InputError, prefixed

if TYPE_CHECKING:
    from gridiron.gauntlet.content import Content
    from gridiron.gauntlet.parts import Part

app = typer.Typer(
    help="Simulate the Gauntlet, and list and check its content.", no_args_is_help=True
)

RunsOption = Annotated[int, typer.Option("--runs", metavar="N", help="How many runs to play.")]
DraftOption = Annotated[
    str,
    typer.Option(
        "--draft",
        metavar="HOW",
        help="How rewards are chosen: best, random, or a build to aim for.",
    ),
]
TeamOption = Annotated[
    str | None,
    typer.Option("--team", metavar="ID", help="The starting team. By default, they take turns."),
]
RankOption = Annotated[
    str | None, typer.Option("--rank", metavar="ID", help="The rank. The first by default.")
]
BuildsOption = Annotated[
    bool,
    typer.Option("--builds", help="Also play runs that aim for each build. --report does too."),
]


@app.command()
@grouped
def simulate(
    *,
    runs: RunsOption = GAMES,
    player: PlayerOption = "skilled",
    draft: DraftOption = "best",
    team: TeamOption = None,
    rank: RankOption = None,
    builds: BuildsOption = False,
    run: RunGroup,
) -> None:
    """Draft and play whole runs, and measure each stage, reward and boss."""
    from gridiron.bots.bot import bot_named
    from gridiron.cli.gauntlet_results import simulation_lines
    from gridiron.gauntlet.files import user_folder
    from gridiron.gauntlet.run import Run
    from gridiron.rules.sources import rule_files
    from gridiron.tools.gauntlet.simulation import check_runs, draft_named, simulate_runs
    from gridiron.tools.gauntlet.study import study_rules
    from gridiron.tools.report.gauntlet import gauntlet_report

    with prefixed("--"):
        check_runs(runs, run.seed, run.jobs)
    content, bot = _sound_content(), bot_named(player)
    # Mistakes are refused before the wait for a compile.
    draft_named(content, draft)
    Run.new(content, run.seed, team, rank)
    bot.check(content.base.engine)
    outputs = Outputs([*rule_files(user_folder()), *bot.files], run.as_json, run.force)
    claim_report(outputs, run.report)
    if not run.no_compile and run.scheduler is None:
        compile_engine(also=[study_rules])
    with works_shown() as show:
        result = simulate_runs(
            content,
            runs,
            bot,
            draft,
            run.seed,
            team=team,
            rank=rank,
            builds=builds or run.report is not None,
            jobs=run.jobs,
            compiled=not run.no_compile,
            scheduler=run.scheduler,
            on_progress=show,
        )
    if run.as_json:
        print_json(result.to_json())
    else:
        print_lines(simulation_lines(result))
    save_report(outputs, run.report, partial(gauntlet_report, result))
    outputs.finish()


@app.command("list")
def list_() -> None:
    """List the rewards, bosses, starting teams and ranks, with what each does."""
    from gridiron.gauntlet.files import load_content, user_folder

    content = load_content()
    _describe(content, content.parts)
    print_lines([*content.problems, f"Your own Gauntlet files go in {user_folder()}"])


@app.command()
def check(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A Gauntlet file. The default is all of your own."),
    ] = None,
) -> None:
    """Check Gauntlet files, and describe what they add."""
    from gridiron.gauntlet.files import built_in_content, load_content, with_users_file
    from gridiron.story.terms import counted

    # A file may name a build from another of the user's files.
    known = load_content(before=file) if file else built_in_content()
    content = with_users_file(known, file) if file else _sound_content()
    added = [part for part in content.parts if part not in known.parts]
    _describe(content, added)
    typer.echo(f"No fault was found in {counted(len(added), 'addition')}.")


def _sound_content() -> "Content":
    from gridiron.gauntlet.files import load_content

    content = load_content()
    if content.problems:
        raise InputError("\n".join(content.problems))
    return content


def _describe(content: "Content", parts: "list[Part]") -> None:
    from gridiron.gauntlet.words import describe, kind_words

    for part in parts:
        does = textwrap.wrap(" ".join(describe(content, part)), WRAP - 2)
        heading = f"{bold(part.id)}: {part.name}, {kind_words(content, part)}"
        print_lines([heading, *(f"  {line}" for line in does)])
