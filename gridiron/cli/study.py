"""`gridiron study`: test what has been said of the 1.3 defense, and write it up."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.options import JobsOption, PlayerOption, SchedulerOption, SeedOption
from gridiron.cli.outputs import check_destination
from gridiron.cli.progress import compile_engine, progress_bar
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
) -> None:
    """Test the claims made for version 1.3's defense, legacy against classic, and write a page."""
    from gridiron.bots.roster import bot_named
    from gridiron.engine.chance import MAX_GAME, MAX_SEED
    from gridiron.files import replacing
    from gridiron.tools import simulation
    from gridiron.tools.study.chart import chart
    from gridiron.tools.study.page import page
    from gridiron.tools.study.samples import BLOCKS, run_study

    simulation.check_range("games", games, FEWEST_GAMES, MAX_GAME)
    simulation.check_range("seed", seed, 0, MAX_SEED - BLOCKS)
    simulation.check_run(games, seed, jobs)
    bot, picture = bot_named(player), _picture_beside(out)
    if scheduler is None:
        compile_engine()
    played = 0

    def play(rules: "RuleSet", games: int, seed: int) -> simulation.Simulation:
        nonlocal played
        result = simulation.simulate(rules, games, bot, seed, jobs=jobs, scheduler=scheduler)
        played += games
        show(played)
        return result

    with progress_bar("Playing") as show:
        found = run_study(play, games, seed)
    text = page(found, player, _command(out, games, player, seed), picture.name)
    with replacing(out) as page_file, replacing(picture) as picture_file:
        page_file.write(text)
        picture_file.write(chart(found))
    typer.echo(f"Played {played:,} games. The study is in {out}, and its chart in {picture}.")


def _picture_beside(out: Path) -> Path:
    check_destination("--out", out)
    if out.suffix.lower() != ".md":
        raise InputError(f"--out {out}: the study is Markdown. Name a file such as study.md.")
    picture = out.with_suffix(".svg")
    check_destination("--out", picture)
    return picture


def _command(out: Path, games: int, player: str, seed: int) -> str:
    """The command that remakes the page. It leaves out the folders of one machine."""
    words = ["gridiron", "study", "--out", out.name if out.is_absolute() else out.as_posix()]
    options = (("--games", games, GAMES), ("--player", player, PLAYER), ("--seed", seed, SEED))
    for option, value, default in options:
        if value != default:
            words += [option, str(value)]
    return shlex.join(words)
