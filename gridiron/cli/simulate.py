"""`gridiron simulate`: play many games with a bot, and print what they measure."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.groups import RunGroup, Setup, Sides, grouped
from gridiron.cli.options import GAMES, GamesOption, PlayerOption, named_file
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import progress_bar
from gridiron.cli.reporting import claim_report, write_report

if TYPE_CHECKING:
    from gridiron.engine.rules import Rules
    from gridiron.tools.compile.records import Records

PlaysOption = Annotated[
    Path | None,
    typer.Option(
        "--plays",
        metavar="FILE",
        callback=named_file,
        help="Write every play, with nflfastR's column names: as CSV, or to FILE.parquet.",
    ),
]
TurnsOption = Annotated[
    bool,
    typer.Option(
        "--cpu-vs-cpu",
        help="Play as a league plays two CPU teams: each holds the cards for a quarter in turn.",
    ),
]


@grouped
def simulate(
    *,
    setup: Setup,
    games: GamesOption = GAMES,
    player: PlayerOption = "skilled",
    sides: Sides,
    cpu_vs_cpu: TurnsOption = False,
    plays: PlaysOption = None,
    run: RunGroup,
) -> None:
    """Play many games with a bot, and measure them."""
    from gridiron.bots.bot import bot_named
    from gridiron.cli.results import result_lines
    from gridiron.tools.run import simulation

    run.check(games)
    staging = simulation.staging_for(sides.choice(), cpu_vs_cpu)
    rules, bot = setup.load(), bot_named(player)
    bot.check(rules.engine)
    outputs = Outputs([*setup.files(), *sides.files(), *bot.files], run.as_json, run.force)
    outputs.claim("--plays", plays)
    claim_report(outputs, run.report)
    setup.warn()
    how = run.ready()
    with _play_log(outputs, plays, rules.engine) as log, progress_bar("Playing", games) as show:
        result = simulation.simulate(
            rules, games, bot, run.seed, on_progress=show, on_plays=log, **staging, **how
        )
    if run.as_json:
        print_json(result.to_json())
    else:
        print_lines(result_lines(result, setup.settings or ()))
        if plays is not None and not outputs.failed:
            print(f"Every play is in {plays}.")
    write_report(outputs, run.report, result, how)
    outputs.finish()


@contextmanager
def _play_log(
    outputs: Outputs, path: Path | None, rules: "Rules"
) -> Iterator[Callable[["Records"], None] | None]:
    if path is None:
        yield None
        return
    from gridiron.tools.run.play_by_play import play_log

    with outputs.streaming(path) as stream, play_log(stream, path, rules) as write:
        yield write
