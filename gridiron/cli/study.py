"""`gridiron study`: test what has been said of the 1.3 defense, and write it up."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.groups import RunGroup
from gridiron.cli.options import ForceOption, JobsOption, PlayerOption, SchedulerOption, SeedOption
from gridiron.cli.outputs import Outputs
from gridiron.cli.progress import progress_bar
from gridiron.errors import InputError

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

GAMES, PLAYER, SEED = 100_000, "skilled", 1
FEWEST_GAMES = 400

OutOption = Annotated[
    Path,
    typer.Option(
        "--out", metavar="FILE.md", help="The page to write. Its chart goes beside it, as FILE.svg."
    ),
]
GamesOption = Annotated[
    int, typer.Option("--games", metavar="N", help="How many games each rule set plays.")
]


def study(
    out: OutOption,
    games: GamesOption = GAMES,
    player: PlayerOption = PLAYER,
    seed: SeedOption = SEED,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    force: ForceOption = False,
) -> None:
    """Write the study of legacy against classic.

    It tests the claims that were made for version 1.3's defense. It is for maintainers, and may
    change in any release.
    """
    from gridiron.bots.bot import bot_named
    from gridiron.engine.chance import MAX_GAME, MAX_SEED
    from gridiron.storage.outputs import write_together
    from gridiron.storage.seals import sealed_markup
    from gridiron.tools.run import simulation
    from gridiron.tools.study.page import chart, page
    from gridiron.tools.study.samples import BLOCKS, run_study

    simulation.check_range("--games", games, FEWEST_GAMES, MAX_GAME)
    simulation.check_range("--seed", seed, 0, MAX_SEED - BLOCKS)
    run = RunGroup(seed, jobs, scheduler=scheduler)
    run.check(games)
    bot, outputs = bot_named(player), Outputs(force=force)
    outputs.claim("--out", out)
    if out.suffix.lower() != ".md":
        raise InputError(f"--out {out}: the study is Markdown. Name a file such as study.md.")
    picture = out.with_suffix(".svg")
    outputs.claim("The chart", picture)
    how = run.ready()
    played = 0

    def play(rules: "RuleSet", games: int, seed: int) -> simulation.Simulation:
        nonlocal played
        result = simulation.simulate(rules, games, bot, seed, **how)
        played += games
        show(played)
        return result

    with progress_bar("Playing") as show:
        found = run_study(play, games, seed)
    text = sealed_markup(page(found, player, _command(out, games, player, seed), picture.name))
    drawing = sealed_markup(chart(found))
    outputs.write(
        out, lambda at: write_together({at: text, at.with_suffix(".svg"): drawing}, force=force)
    )
    outputs.finish()
    print(f"Played {played:,} games. The study is in {out}, and its chart in {picture}.")


def _command(out: Path, games: int, player: str, seed: int) -> str:
    """The command that remakes the page. It leaves out the folders of one machine."""
    words = ["gridiron", "study", "--out", out.name if out.is_absolute() else out.as_posix()]
    options = (("--games", games, GAMES), ("--player", player, PLAYER), ("--seed", seed, SEED))
    for option, value, default in options:
        if value != default:
            words += [option, str(value)]
    return shlex.join(words)
