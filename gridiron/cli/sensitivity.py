"""`gridiron sensitivity`: rank every setting by its effect on a metric."""

from functools import partial
from typing import Annotated

import typer

from gridiron.cli.groups import RunGroup, Setup, Sides, grouped
from gridiron.cli.options import PlayerOption
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import progress_bar
from gridiron.cli.reporting import claim_report, save_report
from gridiron.errors import prefixed

MetricOption = Annotated[
    str, typer.Option("--metric", metavar="NAME", help="The metric to rank the settings by.")
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(
        "--only",
        metavar="KEY",
        help="Rank only this setting or section, in which * matches any name. May repeat.",
    ),
]
StepOption = Annotated[
    int,
    typer.Option(
        "--step",
        metavar="PERCENT",
        parser=lambda text: int(str(text).removesuffix("%")),
        help="How far each number moves, as a percentage of itself.",
    ),
]
GamesOption = Annotated[
    int,
    typer.Option(
        "--games", metavar="N", help="Games for each setting, on average. Noisy ones get more."
    ),
]
AllOption = Annotated[
    bool, typer.Option("--all", help="Print every setting, and not only the real and the largest.")
]


@grouped
def sensitivity(
    *,
    setup: Setup,
    metric: MetricOption = "win_rate",
    only: OnlyOption = None,
    step: StepOption = 10,
    games: GamesOption = 2000,
    player: PlayerOption = "skilled",
    sides: Sides,
    every: AllOption = False,
    run: RunGroup,
) -> None:
    """Rank every setting by its effect on a metric.

    Each setting takes one step, and plays the same deals as the unchanged rules.
    """
    from gridiron.bots.bot import bot_named
    from gridiron.cli.grids import check_metrics
    from gridiron.cli.rankings import ranking_lines
    from gridiron.tools.compare import sensitivity as ranking
    from gridiron.tools.compare.steps import MOST_PERCENT, plan_steps
    from gridiron.tools.report.sensitivity import sensitivity_report
    from gridiron.tools.run import simulation

    run.check(games)
    simulation.check_range("--step", step, 1, MOST_PERCENT)
    staging = simulation.staging_for(sides.choice())
    check_metrics([metric])
    rules, bot = setup.load(), bot_named(player)
    bot.check(rules.engine)
    outputs = Outputs([*setup.files(), *sides.files(), *bot.files], run.as_json, run.force)
    claim_report(outputs, run.report)
    with prefixed("--only: "), progress_bar("Choosing the steps"):
        plan = plan_steps(rules, only or (), step)
    setup.warn()
    how = run.ready()
    with progress_bar("Playing", 100, percent=True) as show:
        result = ranking.sensitivity(
            rules,
            plan,
            metric,
            games,
            bot,
            run.seed,
            on_progress=lambda share: show(int(100 * share)),
            **staging,
            **how,
        )
    if run.as_json:
        print_json(result.to_json())
    else:
        print_lines(ranking_lines(result, every, setup.settings or ()))
    save_report(outputs, run.report, partial(sensitivity_report, result))
    outputs.finish()
