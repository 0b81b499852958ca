"""One game as a person plays it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Literal

from gridiron.engine.chance import MAX_SEED
from gridiron.engine.clock import game_seconds, period_seconds
from gridiron.engine.events import Event, Hurried, TimeoutCalled
from gridiron.engine.flags import MOST_CLOCKLESS_SNAPS
from gridiron.engine.game import Action, Game
from gridiron.engine.rules import OvertimeFormat, Rules
from gridiron.engine.state import AWAY, QUARTERS, Phase, Stage, View
from gridiron.errors import InputError
from gridiron.match.fixture import Fixture, usual_fixture

if TYPE_CHECKING:
    from gridiron.bots.bot import Bot
    from gridiron.rules import RuleSet

Span = Literal["drive", "quarter", "game"]

# A seed that we pick is short enough to read out to a friend.
NEW_SEEDS = 1_000_000_000
ID_BYTES = 8
STAND_IN = "skilled"
# The plays that a game may have room for. A save's limits follow from this.
MOST_PLAYS = 7_200
TIMED_PLAYS = ("live", "run", "complete", "incomplete", "kick", "flag")


@dataclass(slots=True)
class Marks:
    """What the statistics need to know of a game, beyond its events."""

    id: str = field(default_factory=lambda: secrets.token_hex(ID_BYTES))
    # Whether the rules differed, at kickoff, from the rule set whose name they bear.
    changed: bool = False
    # The date of a daily game, as 2026-12-25, or empty.
    daily: str = ""
    bot_actions: int = 0
    # Whether a hint or the coach's advice was shown. The chance of winning is not advice.
    advised: bool = False


class Match:
    """A game with its rule set and seed. It shows neither the deck nor the CPU's next choice."""

    def __init__(
        self,
        rules: "RuleSet",
        seed: int,
        game: Game,
        marks: Marks | None = None,
        fixture: Fixture | None = None,
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.marks = marks or Marks()
        self.fixture = fixture or usual_fixture()
        self._game = game
        self._bots: dict[str, Bot] = {}

    @classmethod
    def new(
        cls, rules: "RuleSet", seed: int | None = None, fixture: Fixture | None = None
    ) -> "Match":
        """Toss the coin. The same rules, seed, fixture and actions always give the same game."""
        seed = chosen_seed(seed)
        check_length(rules.name, rules.engine)
        fixture = fixture or usual_fixture()
        game = Game(rules.engine, seed, matchup=fixture.matchup())
        return cls(rules, seed, game, Marks(changed=is_changed(rules)), fixture)

    @classmethod
    def from_code(cls, typed: str) -> "Match":
        """The game that a friend's code stands for. Raises InputError if it does not fit."""
        from gridiron.match.codes import fixture_for, parse_code, rules_for

        code = parse_code(typed)
        return cls.new(rules_for(code), code.seed, fixture_for(code))

    def again(self) -> "Match":
        """A new game with the same rules, fixture and deals."""
        marks = Marks(changed=self.marks.changed, daily=self.marks.daily)
        game = Game(self.rules.engine, self.seed, matchup=self.fixture.matchup())
        return Match(self.rules, self.seed, game, marks, self.fixture)

    @cached_property
    def code(self) -> str:
        """The game code, which gives a friend the same game. With edited teams there is none."""
        from gridiron.match.codes import code_for

        return str(code_for(self.rules, self.seed, self.fixture) or "")

    @property
    def begun(self) -> bool:
        """Whether the player has done anything yet. From a `start`, the CPU may act first."""
        return not all(
            isinstance(event, Hurried | TimeoutCalled) and event.team == AWAY
            for event in islice(self.events, 1, None)
        )

    @property
    def view(self) -> View:
        """What the player can see. It is live: read it, and do not change it."""
        return self._game.view

    @property
    def events(self) -> Sequence[Event]:
        """Everything that has happened, oldest first."""
        return self._game.events

    @property
    def over(self) -> bool:
        return self._game.over

    def allows(self, action: Action) -> bool:
        return self._game.allows(action)

    def legal_actions(self) -> list[Action]:
        return self._game.legal_actions()

    def act(self, action: Action) -> list[Event]:
        """Take an action and return what happened. An illegal one raises and changes nothing."""
        return self._game.act(action)

    def bot_action(self, name: str = STAND_IN) -> Action:
        """What a bot would do now. Asking does not mark the game."""
        from gridiron.bots.bot import bot_named

        if name not in self._bots:
            self._bots[name] = bot_named(name)
        return self._bots[name].choose(self._game)

    def finish_by_bot(self, span: Span) -> list[Event]:
        """Let a bot play out the drive, quarter or game, and mark the game as helped."""
        view, known = self.view, len(self.events)
        period, driving = view.period, None
        while not self.over:
            # At a kickoff, the drive to finish is the one that follows it.
            if driving is None and view.stage != Stage.KICKOFF:
                driving = view.offense
            self.act(self.bot_action())
            self.marks.bot_actions += 1
            if span == "quarter" and view.period != period:
                break
            if span == "drive" and driving is not None and _drive_is_over(view, driving):
                break
        return list(self.events[known:])


def _drive_is_over(view: View, team: int) -> bool:
    in_a_play = view.phase in (Phase.CARDS, Phase.FLAG)
    return not in_a_play and (view.stage == Stage.KICKOFF or view.offense != team)


def is_changed(rules: "RuleSet", but_for: Sequence[str] = ()) -> bool:
    """Whether the rule set of this name, if there is one, differs `but_for` these settings."""
    from gridiron.match.codes import as_played
    from gridiron.rules import load_rules
    from gridiron.rules.sources import named_files

    name = next((name for name in named_files() if name.lower() == rules.name.lower()), None)
    try:
        named = load_rules(name, rules.difficulty) if name else rules
        named = named.changed({key: rules.value(key) for key in but_for})
        return named.engine != rules.engine and as_played(named) != as_played(rules)
    except InputError:
        return True


def chosen_seed(seed: int | None) -> int:
    """The seed given, if it is in range, or a new one for None."""
    seed = secrets.randbelow(NEW_SEEDS) if seed is None else seed
    if not 0 <= seed <= MAX_SEED:
        raise InputError(f"The seed must be from 0 to {MAX_SEED}, not {seed}.")
    return seed


def check_length(name: str, rules: Rules) -> None:
    """Refuse rules that have room for more plays than a save can hold."""
    start, in_turns = rules.start, rules.overtime.format == OvertimeFormat.ALTERNATING
    seconds = QUARTERS * period_seconds(rules, 1)
    if start.period:
        seconds = game_seconds(rules, start.period, start.clock)
    if not in_turns:
        seconds += rules.overtime.periods * period_seconds(rules, QUARTERS + 1)
    quickest, play = min((getattr(rules.clock, f"{it}_seconds"), it) for it in TIMED_PLAYS)
    if (plays := seconds // quickest + in_turns * _plays_in_turns(rules)) > MOST_PLAYS:
        raise InputError(
            f"A game of {name} could have {plays:,} plays, and a saved game holds {MOST_PLAYS:,}. "
            "Shorten clock.quarter_minutes or overtime, or lengthen the quickest plays, such as "
            f"clock.{play}_seconds. The lab can simulate these rules as they are."
        )


def _plays_in_turns(rules: Rules) -> int:
    """In alternating overtime, a turn has every down of each series, its flags and a try."""
    overtime = rules.overtime
    drives = min(overtime.periods, overtime.tries_from - 1 if overtime.tries_from else MOST_PLAYS)
    series = -(-overtime.spot // rules.first_down)
    return 2 * (overtime.periods + drives * (series * rules.downs + MOST_CLOCKLESS_SNAPS))
