"""Printing a result, as lines of text or as JSON."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import typer
from rich.cells import cell_len

if TYPE_CHECKING:
    from gridiron.rules.cautions import Caution
    from gridiron.tools.metrics.warnings import Warning

GAP = "   "
WRAP = 96


def print_json(value: object, **options: Any) -> None:
    print(json.dumps(value, indent=2, **options))


def print_lines(lines: Iterable[str]) -> None:
    typer.echo("\n".join(lines))


def bold(text: str) -> str:
    return typer.style(text, bold=True)


def set_left(text: str, width: int) -> str:
    """Padded to a width in a terminal's cells, of which 東 takes two and an accent none."""
    return text + " " * (width - cell_len(text))


def set_right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def warning_lines(
    warnings: "Sequence[Warning | Caution]", heading: str = "Warning"
) -> Iterator[str]:
    for warning in warnings:
        yield ""
        yield typer.style(f"{heading}: {warning.headline}", fg="yellow", bold=True)
        for text in (warning.detail, warning.advice):
            yield from textwrap.wrap(text, WRAP, initial_indent="  ", subsequent_indent="  ")


def table(rows: Sequence[Sequence[str]], *, flush_left: bool = False) -> Iterator[str]:
    """The first row is the heading. The first column is set left, and as a rule the rest right."""
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    pad = set_left if flush_left else set_right
    for number, (label, *cells) in enumerate(rows):
        line = GAP.join([set_left(label, first), *map(pad, cells, widths)]).rstrip()
        yield line if number else bold(line)
