"""The bots, by name from data/bots.yaml, or from a user's own files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridiron.bots.analysis import build_strategy
from gridiron.bots.bot_schema import FORMAT, BotSchema
from gridiron.bots.building import build_style, build_tactics
from gridiron.bots.choose import choose, luck_for
from gridiron.bots.roster import roster
from gridiron.bots.strategy import Strategy
from gridiron.bots.tactic_rules import Tactic
from gridiron.engine.game import Action, Game
from gridiron.engine.rules import Rules
from gridiron.errors import InputError
from gridiron.rules.sources import SUFFIXES, folder_of, is_file, path_from
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import Document, Place, nearest, printable
from gridiron.storage.yaml.messages import describe
from gridiron.storage.yaml.reading import check_format, read_written, validated

# How many files may extend one another.
MOST_FILES = 8


class Bot:
    """A player that can take over any game at any point. `files` are those it was read from."""

    def __init__(self, name: str, document: Document, files: Sequence[Path] = ()) -> None:
        self.name, self.files, self._document = name, tuple(files), document
        self._written = validated(BotSchema, document)
        self.style = build_style(self._written)
        self.tactic_count = len(self._written.tactics)
        # The rules last played, and the strategy for them: without tactics, and with them.
        self._studied: tuple[Rules, Strategy] | None = None
        self._latest: tuple[Rules, Strategy] | None = None

    def changed(self, name: str, changes: Mapping[str, Any]) -> "Bot":
        """The bot of a file that extends this one."""
        return self._extended(name, Document(name, dict(changes)))

    def _extended(self, name: str, above: Document, files: Sequence[Path] = ()) -> "Bot":
        below = self._document
        # Inherited tactics come first, so the file's own move down the list.
        inherited, places = self.tactic_count, dict(below.places)
        for path, place in above.places.items():
            if path[:1] == ("tactics",) and path[1:] and isinstance(path[1], int):
                path = "tactics", path[1] + inherited, *path[2:]
            places[path] = place
        data = laid_over(below.data, above.data)
        bot = Bot(name, replace(above, data=data, places=places), [*self.files, *files])
        bot._studied = self._studied if bot.style == self.style else None
        return bot

    def check(self, rules: Rules) -> None:
        """Refuse rules that lack a call or a guess which a tactic names."""
        self.tactics_for(rules)

    def tactics_for(self, rules: Rules) -> list[Tactic]:
        return build_tactics(self._written.tactics, rules, self._document)

    def strategy_for(self, rules: Rules) -> Strategy:
        latest = self._latest
        if latest is None or latest[0] is not rules:
            studied = self._studied
            if studied is None or studied[0] is not rules:
                studied = self._studied = rules, build_strategy(rules, self.style)
            tactics = self.tactics_for(rules)
            strategy = replace(studied[1], tactics=tactics, tactic_count=len(tactics))
            latest = self._latest = rules, strategy
        return latest[1]

    def choose(self, game: Game) -> Action:
        strategy = self.strategy_for(game.rules)
        action = choose(game.view, game.rules, strategy, luck_for(game.state, strategy))
        return Action.unpack(action, game.view, game.rules)


def laid_over(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    """A bot's settings with some changes. Sections are merged, and tactics are added to."""
    merged = {**below, **above}
    for key in below.keys() & above.keys():
        if isinstance(below[key], dict) and isinstance(above[key], dict):
            merged[key] = below[key] | above[key]
        elif key == "tactics" and isinstance(above[key], list):
            merged[key] = below[key] + above[key]
    return merged


def bot_names() -> list[str]:
    return list(roster()["bots"])


def bot_named(source: str | Path, beside: Path | None = None) -> Bot:
    """A built-in bot, or the bot in a file, whose path starts from `beside`."""
    return _found(source, beside or Path(), None, 0)


def _found(source: str | Path, beside: Path, named_at: Place | None, depth: int) -> Bot:
    if isinstance(source, str) and (name := spelt(source, bot_names())) in bot_names():
        return Bot(name, Document(name, laid_over(roster()["base"], roster()["bots"][name])))
    path, where = path_from(beside, source), f"{named_at}: extends: " if named_at else ""
    if depth == MOST_FILES:
        raise InputError(f"{where}these files extend one another in a circle, or too far.")
    if is_file(path):
        return _read(path, depth)
    if path.suffix.lower() in SUFFIXES:
        raise InputError(f"{where}{printable(str(path), 1000)}: there is no such file.")
    close = nearest(str(source), bot_names())
    raise InputError(
        f"{where}There is no bot called {printable(str(source))}. "
        f"{f'Did you mean {close}? ' if close else ''}Bots: {', '.join(bot_names())}."
    )


def _read(path: Path, depth: int) -> Bot:
    document = read_written(path, BotSchema)
    check_format(document, FORMAT)
    parent = document.data.get("extends", "skilled")
    if not isinstance(parent, str):
        raise document.error(("extends",), f"must be a bot or a file, not {describe(parent)}.")
    below = _found(parent, folder_of(path), document.place("extends"), depth + 1)
    name = printable(path.stem)
    return below._extended(f"{name} (custom)" if name in bot_names() else name, document, [path])
