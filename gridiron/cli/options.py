"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from gridiron.errors import InputError

GAMES = 10_000


def named_file(option: typer.CallbackParam, path: Path | None) -> Path | None:
    """With its file left out, an option would take the next option as the file's name."""
    if path is not None and str(path).startswith("--"):
        raise InputError(f"{option.opts[0]} needs the name of a file, and {path} is an option.")
    return path


RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="NAME_OR_FILE",
        help="A name from `gridiron rules list`, or a rule file.",
    ),
]
DifficultyOption = Annotated[
    str,
    typer.Option("--difficulty", metavar="NAME", help="A level of the rule set, such as rookie."),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change a setting: a dotted key, in which * matches any name, and a YAML value. "
        "May repeat.",
    ),
]
TeamOption = Annotated[
    str | None,
    typer.Option("--team", metavar="NAME", help="The player's team. An average one by default."),
]
OpponentOption = Annotated[
    str | None,
    typer.Option("--opponent", metavar="NAME", help="The CPU's team. An average one by default."),
]
TeamsOption = Annotated[
    Path | None,
    typer.Option(
        "--teams",
        metavar="FILE",
        callback=named_file,
        help="A teams file to use in place of the teams that `gridiron teams list` shows.",
    ),
]
SiteOption = Annotated[
    str,
    typer.Option("--site", metavar="WHERE", help="Where --team plays: home, away or neutral."),
]
WeatherOption = Annotated[
    str, typer.Option("--weather", metavar="KIND", help="clear, rain, snow or wind.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
GamesOption = Annotated[int, typer.Option("--games", metavar="N", help="How many games to play.")]
PlayerOption = Annotated[
    str,
    typer.Option(
        "--player",
        metavar="BOT",
        help="The bot that plays the cards: a name, such as random, casual, skilled or expert, "
        "or a bot's YAML file.",
    ),
]
SeedOption = Annotated[
    int,
    typer.Option("--seed", metavar="N", help="The same seed gives the same games."),
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", help="How many cores to use. All of them by default."),
]
NoCompileOption = Annotated[
    bool,
    typer.Option("--no-compile", help="Interpret the engine: the same results, far more slowly."),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        help="Play on a Dask cluster, such as tcp://HOST:8786. The results are the same.",
    ),
]
ForceOption = Annotated[
    bool,
    typer.Option(
        "--force", help="Let an output replace a file that Gridiron did not write, or was edited."
    ),
]
ReportOption = Annotated[
    Path | None,
    typer.Option(
        "--report",
        metavar="FILE.html",
        callback=named_file,
        help="Write a page with charts, and its tables as CSV in a folder beside it.",
    ),
]
