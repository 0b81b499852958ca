"""`gridiron audit`: what a game's choices are worth, and whether any trick beats good play."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gridiron.cli.groups import RunGroup, Setup, Sides, grouped
from gridiron.cli.options import GAMES, PlayerOption, named_file
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import stages_shown
from gridiron.cli.reporting import claim_report, save_report

GamesOption = Annotated[
    int,
    typer.Option(
        "--games", metavar="N", help="The games behind each figure. The search plays many more."
    ),
]
OutOption = Annotated[
    Path | None,
    typer.Option(
        "--out",
        metavar="BOT.yaml",
        callback=named_file,
        help="Write the strongest strategy as a bot's file.",
    ),
]


@grouped
def audit(
    *,
    setup: Setup,
    games: GamesOption = GAMES,
    player: PlayerOption = "skilled",
    sides: Sides,
    out: OutOption = None,
    run: RunGroup,
) -> None:
    """Say whether a rule set is a good game.

    It measures what each kind of choice is worth, and searches for a stronger strategy.
    """
    from gridiron.bots.bot import bot_named
    from gridiron.cli.audits import audit_lines
    from gridiron.tools.audit import audit as auditing
    from gridiron.tools.audit.output import write_bot
    from gridiron.tools.report.audit import audit_report
    from gridiron.tools.run.simulation import staging_for

    run.check(games)
    staging, rules, bot = staging_for(sides.choice()), setup.load(), bot_named(player)
    bot.check(rules.engine)
    outputs = Outputs([*setup.files(), *sides.files(), *bot.files], run.as_json, run.force)
    outputs.claim("--out", out, is_yaml=True)
    claim_report(outputs, run.report)
    setup.warn()
    how = run.ready()
    with stages_shown() as show:
        result = auditing.audit(rules, games, bot, run.seed, on_progress=show, **staging, **how)
    written = out and outputs.write(out, partial(write_bot, result, force=run.force))
    if run.as_json:
        print_json(result.to_json())
    else:
        print_lines(audit_lines(result, setup.settings or ()))
        if written:
            print(f"The strongest strategy is in {written}, which --player takes.")
    save_report(outputs, run.report, partial(audit_report, result))
    outputs.finish()
