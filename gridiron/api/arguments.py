"""What a caller may pass for rules, a number, a player or a file."""

import operator
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import yaml

from gridiron.bots.bot import Bot, bot_named
from gridiron.errors import InputError
from gridiron.match.fixture import FixtureOptions
from gridiron.rules import RuleSet, loading
from gridiron.rules.ruleset import VETERAN
from gridiron.rules.sources import SUFFIXES, split_difficulty
from gridiron.storage.outputs import check_output, streaming
from gridiron.storage.paths import explaining
from gridiron.storage.seals import sealed_yaml
from gridiron.storage.yaml.document import printable
from gridiron.tools.run.python_bots import CustomBot

PathLike = str | os.PathLike[str]
RulesLike = RuleSet | PathLike
Start = Mapping[str, object]
Player = PathLike | CustomBot


def wrong(name: str, wanted: str, given: object) -> InputError:
    return InputError(f"{name} must be {wanted}, not {printable(repr(given))}.")


def load_rules(source: PathLike = "classic", difficulty: str = VETERAN) -> RuleSet:
    """Load a rule set by name or path. A name may carry its difficulty: `classic@rookie`."""
    if not isinstance(difficulty, str):
        raise wrong("difficulty", "a name", difficulty)
    if isinstance(source, str):
        return loading.load_rules(*split_difficulty(source, difficulty))
    if isinstance(source, os.PathLike):
        return loading.load_rules(Path(source), difficulty)
    raise wrong("source", "a name or a path", source)


def rules_from(rules: RulesLike, start: Start | None = None) -> RuleSet:
    """The rules, with `start` laid over their own as a rule file's would be."""
    if not isinstance(rules, RuleSet | str | os.PathLike):
        raise wrong("rules", "a RuleSet, a name or a path", rules)
    if not isinstance(start, Mapping | None):
        raise wrong("start", "a mapping, such as {'qtr': 4, 'clock': 120}", start)
    rule_set = rules if isinstance(rules, RuleSet) else load_rules(rules)
    try:
        return rule_set.changed({"start": start}) if start else rule_set
    except InputError as error:
        raise InputError(str(error).removeprefix("override: ")) from None


def whole(name: str, number: int) -> int:
    """A plain integer, from NumPy's too."""
    try:
        return int(operator.index(number))
    except TypeError:
        raise wrong(name, "a whole number", number) from None


def player_from(player: Player) -> Bot | CustomBot:
    if isinstance(player, str | os.PathLike):
        return bot_named(player if isinstance(player, str) else Path(player))
    if callable(player):
        return player
    raise wrong(
        "player", "a bot's name or file, or a function of a view and the legal actions", player
    )


def choice_from(
    team: str | None, opponent: str | None, teams: PathLike | None, site: str, weather: str
) -> FixtureOptions:
    for name, given in (
        ("team", team),
        ("opponent", opponent),
        ("site", site),
        ("weather", weather),
    ):
        if not isinstance(given, str) and (given is not None or name in ("site", "weather")):
            raise wrong(name, "a name", given)
    if not isinstance(teams, str | os.PathLike | None):
        raise wrong("teams", "the name of a file", teams)
    return FixtureOptions(team, opponent, None if teams is None else Path(teams), site, weather)


def path_from(path: PathLike, suffix: str, force: bool) -> Path:
    """A file that is to be of the kind that `suffix` names, and so may not replace a rule file."""
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise wrong("path", "the name of a file", path)
    file = Path(path).expanduser()
    check_output(file, force=True)
    if suffix not in SUFFIXES and file.resolve().suffix.lower() in SUFFIXES:
        raise InputError(f"{file}: this is the name of a rule file. End it with {suffix}.")
    check_output(file, force=force)
    return file


@contextmanager
def writing(path: PathLike, suffix: str, force: bool) -> Iterator[TextIO]:
    file = path_from(path, suffix, force)
    with explaining(f"{file} cannot be written"), streaming(file, force) as stream:
        yield stream


def save_rules(rules: RulesLike, path: PathLike, *, force: bool = False) -> None:
    """Write every setting as a rule file, which plays at veteran just as these rules do."""
    values = rules_from(rules).values
    text = yaml.safe_dump(values, sort_keys=False, allow_unicode=True, default_flow_style=None)
    with writing(path, SUFFIXES[0], force) as stream:
        stream.write(sealed_yaml(text))
