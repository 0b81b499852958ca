"""Printing what a benchmark measured."""

from collections.abc import Sequence
from dataclasses import asdict

from gridiron.cli.printing import print_json, print_lines, table


def print_figures(
    figures: object, rows: Sequence[Sequence[str]], method: str, as_json: bool
) -> None:
    if as_json:
        print_json(figures, default=asdict)
    else:
        print_lines([*table(rows), "", method])
