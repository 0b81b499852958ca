"""Options that several commands share."""

from typing import Annotated

import typer

RulesOption = Annotated[
    str,
    typer.Option("--rules", metavar="NAME_OR_FILE", help="A rule set's name, or a rule file."),
]
DifficultyOption = Annotated[
    str,
    typer.Option("--difficulty", metavar="NAME", help="One of the rule set's difficulties."),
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
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
