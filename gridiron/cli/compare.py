"""`gridiron compare`: play two rule sets on the same deals, and say what differs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.groups import RunGroup, Sides, grouped
from gridiron.cli.options import GAMES, DifficultyOption, GamesOption, PlayerOption, SetOption
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import progress_bar
from gridiron.cli.reporting import claim_report, write_report

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

FirstArgument = Annotated[
    str,
    typer.Argument(
        metavar="A", help="A rule set's name or file, perhaps with a difficulty: classic@rookie."
    ),
]
SecondArgument = Annotated[
    str, typer.Argument(metavar="B", help="The other. Differences are B minus A.")
]
SetAOption = Annotated[
    list[str] | None,
    typer.Option("--set-a", metavar="KEY=VALUE", help="As --set, and after it, for A alone."),
]
SetBOption = Annotated[
    list[str] | None,
    typer.Option("--set-b", metavar="KEY=VALUE", help="As --set, and after it, for B alone."),
]
PlayerBOption = Annotated[
    str | None,
    typer.Option("--player-b", metavar="BOT", help="The bot that plays B, if it is not --player."),
]


@grouped
def compare(
    a: FirstArgument,
    b: SecondArgument,
    *,
    difficulty: DifficultyOption = "veteran",
    settings: SetOption = None,
    settings_a: SetAOption = None,
    settings_b: SetBOption = None,
    games: GamesOption = GAMES,
    player: PlayerOption = "skilled",
    player_b: PlayerBOption = None,
    sides: Sides,
    run: RunGroup,
) -> None:
    """Say what differs between two rule sets.

    Both play the same deals, so that a real difference stands out from luck.
    """
    from gridiron.bots.bot import bot_named
    from gridiron.cli.differences import comparison_lines
    from gridiron.rules import files_behind
    from gridiron.rules.sources import split_difficulty
    from gridiron.tools.compare import comparison
    from gridiron.tools.run import simulation

    run.check(games)
    staging, bot = simulation.staging_for(sides.choice()), bot_named(player)
    bot_b = bot if player_b is None else bot_named(player_b)
    sources = [split_difficulty(text, difficulty) for text in (a, b)]
    first = _side(*sources[0], settings or (), "--set-a", settings_a or ())
    second = _side(*sources[1], settings or (), "--set-b", settings_b or ())
    rule_files = [path for source, _ in sources for path in files_behind(source)]
    bot.check(first.engine)
    bot_b.check(second.engine)
    outputs = Outputs(
        [*rule_files, *sides.files(), *bot.files, *bot_b.files], run.as_json, run.force
    )
    claim_report(outputs, run.report)
    how = run.ready()
    with progress_bar("Playing", 2 * games) as show:
        result = comparison.compare(
            first, second, games, bot, run.seed, player_b=bot_b, on_progress=show, **staging, **how
        )
    if run.as_json:
        print_json(result.to_json())
    else:
        print_lines(comparison_lines(result, settings or ()))
    write_report(outputs, run.report, result, how)
    outputs.finish()


def _side(
    source: str, difficulty: str, shared: Sequence[str], option: str, own: Sequence[str]
) -> "RuleSet":
    from gridiron.rules import load_rules
    from gridiron.rules.keys import Assignment

    return load_rules(source, difficulty, [*shared, *(Assignment(text, option) for text in own)])
