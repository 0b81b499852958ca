"""`gridiron rules`: list, show and check rule sets."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.cells import cell_len

from gridiron.cli.groups import Setup, grouped
from gridiron.cli.options import JsonOption
from gridiron.cli.printing import bold, print_json, print_lines, set_left, warning_lines
from gridiron.story.terms import counted

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

app = typer.Typer(help="List, show and check rule sets.", no_args_is_help=True)

# An offensive line never levels off, so it is shown for at least this many matches.
FEWEST_MATCHES_SHOWN = 10
VALUE_WIDTH = 18
YARDS_WIDTH = 7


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
    print_lines([heading, "", *_yardage_lines(rule_set), *_setting_lines(rule_set)])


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


def _yardage_lines(rule_set: "RuleSet") -> Iterator[str]:
    """The six tables side by side as the engine plays them, a row for each number of matches."""
    from gridiron.rules.ruleset import yards_in

    groups = {
        "offense": "Offense",
        "defense.right_guess": "Right guess",
        "defense.wrong_guess": "Wrong guess",
    }
    keys = [f"{key}.{call}" for key in groups for call in ("run", "pass")]
    columns = {key: yards_in(rule_set, key) for key in keys}
    last = FEWEST_MATCHES_SHOWN
    for key, yards in columns.items():
        # A table that never levels off would otherwise be shown to its end.
        if yards[-2] == yards[-1] or isinstance(rule_set.value(key), list):
            last = max(last, _last_change(yards))
    titles = "".join(f"{title:>{2 * YARDS_WIDTH}}" for title in groups.values())
    yield bold(f"{'Yards':<{YARDS_WIDTH}}{titles}")
    yield bold(_row(["matches", *(key.rpartition(".")[2] for key in columns)]))
    for matches in range(last + 1):
        yield _row([matches, *(yards[matches] for yards in columns.values())])


def _last_change(yards: list[int]) -> int:
    return max((at for at in range(1, len(yards)) if yards[at] != yards[at - 1]), default=0)


def _row(cells: list[Any]) -> str:
    return "".join(f"{cell:>{YARDS_WIDTH}}" for cell in cells)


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
    return [json.dumps(each).replace('"', "") for each in (value if entries else [value])]
