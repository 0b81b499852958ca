"""`gridiron rules`: list, show and check rule sets, and describe their files to an editor."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.cells import cell_len

from gridiron.cli.groups import Setup, grouped
from gridiron.cli.options import ForceOption, JsonOption, named_file
from gridiron.cli.printing import bold, print_json, print_lines, set_left, warning_lines
from gridiron.story.terms import counted

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

app = typer.Typer(help="List, show and check rule sets.", no_args_is_help=True)

# An offensive line never levels off, so it is shown for at least this many matches.
FEWEST_MATCHES_SHOWN = 10
VALUE_WIDTH = 18
YARDS_WIDTH = 7
PAGE_WIDTH = 100
OutOption = Annotated[
    Path | None,
    typer.Option("--out", metavar="FILE.json", callback=named_file, help="Write it to a file."),
]


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List the built-in rule sets and your own."""
    from gridiron.rules import list_rules
    from gridiron.rules.difficulties import same_games
    from gridiron.rules.sources import user_folder

    listings = list_rules()
    if as_json:
        print_json({"rules": [vars(each) for each in listings]}, default=str)
        return
    width = max(cell_len(each.name) for each in listings)
    for each in listings:
        if each.problem:
            lines = ["Cannot be played:", *each.problem.splitlines()]
        else:
            lines = [each.description, f"Difficulties: {', '.join(each.difficulties)}"]
            if not each.built_in:
                lines += [f"{same.headline}." for same in same_games(each.path)]
        details = f"\n{'':{width}}  ".join(filter(None, lines))
        typer.echo(f"{bold(set_left(each.name, width))}  {details}")
    typer.echo(f"\nRule files in {user_folder()} appear here, and in the window.")


@app.command()
@grouped
def show(
    setup: Setup,
    as_json: JsonOption = False,
) -> None:
    """Print every setting, and where it came from."""
    rule_set = setup.load()
    setup.warn()
    if as_json:
        print_json(rule_set.values)
        return
    title = bold(f"{rule_set.name} at {rule_set.difficulty}")
    heading = f"{title}: {rule_set.description}" if rule_set.description else title
    tables = [*_yardage_lines(rule_set), *_perk_lines(rule_set)]
    print_lines([heading, "", *tables, *_setting_lines(rule_set)])


@app.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A rule file, or a rule set's name.")],
) -> None:
    """Check a rule file at every difficulty."""
    from gridiron.rules import check_rules
    from gridiron.rules.difficulties import cautions

    levels, found = ", ".join(check_rules(file).difficulties), cautions(file)
    but = f", but has {counted(len(found), 'warning')}" if found else ""
    print_lines([f"{file} is valid at {levels}{but}.", *warning_lines(found)])


@app.command()
def schema(out: OutOption = None, force: ForceOption = False) -> None:
    """Print the JSON Schema of rule files, for a text editor."""
    from gridiron.cli.outputs import Outputs
    from gridiron.rules.editor_schema import editor_schema

    text = json.dumps(editor_schema(), indent=2)
    if out is None:
        print(text)
        return
    outputs = Outputs(force=force)
    outputs.claim("--out", out)
    with outputs.streaming(out) as stream:
        print(text, file=stream)
    outputs.finish()
    print_lines([f"Wrote {out}."])


def _yardage_lines(rule_set: "RuleSet") -> Iterator[str]:
    """The tables as the engine plays them: side by side if they fit, or else a block for each."""
    playbook = rule_set.engine.playbook
    player, cpu = (
        [call.name for number, call in enumerate(playbook.calls) if users >> number & 1]
        for users in (playbook.call_menu.player, playbook.call_menu.cpu)
    )
    groups = {
        "Offense": [f"offense.{name}" for name in player],
        "Right guess": [f"defense.right_guess.{name}" for name in cpu],
        "Wrong guess": [f"defense.wrong_guess.{name}" for name in cpu],
    }
    if YARDS_WIDTH + sum(map(sum, map(_widths, groups.items()))) <= PAGE_WIDTH:
        yield from _block_lines(rule_set, groups)
        return
    for number, (title, keys) in enumerate(groups.items()):
        yield from [""] * (number > 0)
        yield from _block_lines(rule_set, {title: keys})


def _widths(group: tuple[str, list[str]]) -> list[int]:
    """Each column has room for its call's name, and together they have room for the title."""
    title, keys = group
    least = max(YARDS_WIDTH, (len(title) + 2) // len(keys))
    return [max(least, len(key.rpartition(".")[2]) + 2) for key in keys]


def _block_lines(rule_set: "RuleSet", groups: dict[str, list[str]]) -> Iterator[str]:
    """A row for each number of matches."""
    from gridiron.rules.ruleset import yards_in

    columns = {key: yards_in(rule_set, key) for keys in groups.values() for key in keys}
    last = FEWEST_MATCHES_SHOWN
    for key, yards in columns.items():
        # A table that never levels off would otherwise be shown to its end.
        if yards[-2] == yards[-1] or isinstance(rule_set.value(key), list):
            last = max(last, _last_change(yards))
    widths = [YARDS_WIDTH, *(width for group in groups.items() for width in _widths(group))]
    titles = "".join(f"{group[0]:>{sum(_widths(group))}}" for group in groups.items())
    yield bold(f"{'Yards':<{YARDS_WIDTH}}{titles}")
    yield bold(_row(["matches", *(key.rpartition(".")[2] for key in columns)], widths))
    for matches in range(last + 1):
        yield _row([matches, *(yards[matches] for yards in columns.values())], widths)


def _perk_lines(rule_set: "RuleSet") -> Iterator[str]:
    """What each perk does in words, for its author to check against what they meant."""
    from gridiron.story.perk_words import perk_words

    if perks := rule_set.engine.perks.each:
        width = max(len(perk.name) for perk in perks)
        yield from ("", bold("Perks"))
        yield from (f"{perk.name:<{width}}  {perk_words(perk, rule_set.engine)}" for perk in perks)


def _last_change(yards: list[int]) -> int:
    return max((at for at in range(1, len(yards)) if yards[at] != yards[at - 1]), default=0)


def _row(cells: list[Any], widths: list[int]) -> str:
    return "".join(f"{cell:>{width}}" for cell, width in zip(cells, widths, strict=True))


def _setting_lines(rule_set: "RuleSet") -> Iterator[str]:
    """Each key in full, so that it can be searched for and pasted into --set."""
    origins = rule_set.origins
    for _, section in groupby(origins, lambda key: key.rpartition(".")[0].partition(".")[0]):
        keys = list(section)
        width = max(map(len, keys))
        yield ""
        for key in keys:
            first, *rest = _value_lines(rule_set.value(key))
            yield f"{key:<{width}}  {first:<{VALUE_WIDTH}}  {typer.style(origins[key], dim=True)}"
            yield from (f"{'':<{width}}  {line}" for line in rest)


def _value_lines(value: Any) -> list[str]:
    entries = isinstance(value, list) and value and isinstance(value[0], dict)
    return [
        json.dumps(each, ensure_ascii=False).replace('"', "")
        for each in (value if entries else [value])
    ]
