"""Playing a league's games in another Python, as a browser must if its page is not to freeze."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from gridiron.bots.bot import Bot, bot_named
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.league.games import Plays, interpreted

Games = Sequence[tuple[Matchup, int]]

# In the other Python: the last rules, and the bot that has studied them.
_studied: list[tuple[Rules, Bot]] = []


class NotYetError(Exception):
    """The games are being played. Ask for the same again once the runner is not `busy`."""


class RunnerElsewhere:
    """`submit` makes a call in the other Python."""

    def __init__(self, submit: Callable[..., Future[list[Plays]]]) -> None:
        self._submit = submit
        self._asked: tuple[Rules, str, Games] | None = None
        self._answer: Future[list[Plays]] | None = None

    @property
    def busy(self) -> bool:
        return self._answer is not None and not self._answer.done()

    def __call__(self, rules: Rules, bot: Bot, games: Games) -> list[Plays]:
        if self._answer is None or self._asked != (rules, bot.name, games):
            self._asked = rules, bot.name, games
            self._answer = self._submit(_play, *self._asked)
        if self.busy:
            raise NotYetError
        return self._answer.result()


def _play(rules: Rules, bot: str, games: Games) -> list[Plays]:
    if not _studied or (_studied[0][0], _studied[0][1].name) != (rules, bot):
        _studied[:] = [(rules, bot_named(bot))]
    return interpreted(*_studied[0], games)
