"""The bots that a goals file names."""

from pathlib import Path

from gridiron.bots.bot import Bot, bot_named, bot_names
from gridiron.bots.roster import roster
from gridiron.bots.strategy import Level
from gridiron.errors import InputError
from gridiron.rules.sources import SUFFIXES, is_file, path_from
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import Document, KeyPath, suggestion
from gridiron.storage.yaml.messages import describe

SKILLED = "skilled"


class Players(dict[str, Bot]):
    """Each bot by the name that results give it. A built-in one is there when it is asked for."""

    def __missing__(self, name: str) -> Bot:
        return self.setdefault(name, bot_named(name))

    def read(self, document: Document, path: KeyPath, written: str, folder: Path) -> str:
        """The name of the bot that a key names: a built-in one, or a file beside the goals."""
        if (name := spelt(written, bot_names())) in bot_names():
            return name
        file = path_from(folder, written)
        if not is_file(file) and file.suffix.lower() not in SUFFIXES:
            advice = suggestion(written, bot_names())
            raise document.error(path, f"must be a bot, not {describe(written)}. {advice}")
        try:
            bot = bot_named(file)
        except InputError as error:
            raise InputError(f"{document.place(*path)}: {path[-1]}: {error}") from None
        if self.setdefault(bot.name, bot).files != bot.files:
            raise document.error(path, f"is a second bot called {bot.name}. Rename one file.")
        return bot.name

    def like(self, player: str, built_in: str) -> str:
        """The name of a bot that differs from `player` as a built-in one differs from skilled."""
        if player == SKILLED:
            return built_in
        name = f"{player} as {built_in}"
        self[name] = self[player].changed(name, roster()["bots"][built_in])
        return name

    def searching(self, *names: str | None) -> frozenset[str]:
        """Those of these bots that search before each move, and so are slow."""
        return frozenset(name for name in names if name and self[name].style.level == Level.EXPERT)
