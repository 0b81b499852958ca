"""`gridiron sweep`: play some settings over a grid of values."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, Any

import typer

from gridiron.cli.groups import RunGroup, Setup, Sides, grouped
from gridiron.cli.options import GAMES, GamesOption, PlayerOption
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_lines
from gridiron.cli.progress import progress_bar
from gridiron.cli.reporting import claim_report, write_report
from gridiron.errors import InputError, prefixed

VaryOption = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="KEY=V1,V2,...",
        help="A setting, in which * matches any name, and the values to try: 30,40,50, the range "
        "30..50by10, or true,false. Repeat it to make a grid.",
    ),
]
MetricOption = Annotated[
    list[str] | None,
    typer.Option(
        "--metric", metavar="NAME", help="A metric to print, in place of the usual. May repeat."
    ),
]


@grouped
def sweep(
    vary: VaryOption,
    *,
    setup: Setup,
    games: GamesOption = GAMES,
    player: PlayerOption = "skilled",
    sides: Sides,
    metrics: MetricOption = None,
    run: RunGroup,
) -> None:
    """Try settings over a grid of values.

    Every point plays --games games, on the same deals.
    """
    from gridiron.bots.bot import bot_named
    from gridiron.cli.grids import check_metrics, json_lines, sweep_lines
    from gridiron.tools.compare import sweep as sweeping
    from gridiron.tools.compare.defaults import spelled_out
    from gridiron.tools.run import simulation

    run.check(games)
    staging = simulation.staging_for(sides.choice())
    check_metrics(metrics or ())
    rules, bot = setup.load(), bot_named(player)
    rules = reduce(spelled_out, (text.partition("=")[0].strip() for text in vary), rules)
    values = _parsed(vary, rules.values)
    with prefixed("--vary: "):
        points = len(sweeping.grid(rules, values))
    bot.check(rules.engine)
    outputs = Outputs([*setup.files(), *sides.files(), *bot.files], run.as_json, run.force)
    claim_report(outputs, run.report)
    setup.warn()
    how = run.ready()
    with progress_bar("Playing", games * points) as show:
        result = sweeping.sweep(
            rules, values, games, bot, run.seed, on_progress=show, **staging, **how
        )
    if run.as_json:
        for text in json_lines(result):
            print(text)
    else:
        print_lines(sweep_lines(result, metrics or (), setup.settings or ()))
    write_report(outputs, run.report, result, how)
    outputs.finish()


def _parsed(texts: Sequence[str], settings: dict[str, Any]) -> dict[str, list[Any]]:
    from gridiron.storage.yaml.document import printable
    from gridiron.tools.compare.values import typed_values

    vary: dict[str, list[Any]] = {}
    for text in texts:
        source = f"--vary {printable(text)}"
        key, _, listed = (part.strip() for part in text.partition("="))
        if not key:
            raise InputError(f"{source}: write KEY=V1,V2,..., such as first_down=30,40,50.")
        if key in vary:
            raise InputError(f"{source}: this key is varied twice. Give its values in one list.")
        vary[key] = typed_values(settings, key, listed, source)
    return vary
