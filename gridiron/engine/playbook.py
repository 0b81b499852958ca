"""The playbook as the engine reads it: the calls, the guesses, and the CPU's options.

The first two calls and guesses are always `run` and `pass`, even where nobody may use them. A set
of calls or of guesses is an integer with a bit for each.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from gridiron.engine.state import MAX_PLAYBOOK, Call

TABLE_LENGTH = 64
MAX_SHIFTS = 64


class Scenario(IntEnum):
    """The kinds of situation that the CPU tells apart."""

    FIRST_DOWN = 0
    SHORT = 1
    MEDIUM = 2
    LONG = 3
    BACKED_UP = 4
    CHASING = 5
    PROTECTING = 6


SCENARIOS = len(Scenario)


@dataclass(slots=True)
class GainTable:
    """The offense's yards by number of matches. Each snap adds one of the first `shifts`."""

    yards: Annotated[list[int], TABLE_LENGTH]
    shifts: Annotated[list[int], MAX_SHIFTS]
    shift_count: int
    # Whether a shift moves only the entries that gain yards, and leaves them gaining.
    only_gains: bool


@dataclass(slots=True)
class PlayCall:
    name: str
    description: str
    kind: Call
    open_slots: int
    covered_slots: int
    defense_slots: int
    chains: int
    turnover_odds: int
    # When the player calls it, and when the CPU does.
    offense: GainTable
    right_guess: GainTable
    wrong_guess: GainTable


@dataclass(slots=True)
class Guess:
    name: str
    description: str
    # The kind of the first call that it covers, and the set of them all.
    kind: Call
    covers: int


@dataclass(slots=True)
class Shares:
    """How the CPU shares out its odds of a run, and of a pass, among a set of `options`."""

    options: int
    of_runs: Annotated[list[int], MAX_PLAYBOOK]
    of_passes: Annotated[list[int], MAX_PLAYBOOK]


@dataclass(slots=True)
class Menu:
    """The playbook's `count` calls, or its guesses, as each side may choose from them."""

    count: int
    # The sets that the player and the CPU may use.
    player: int
    cpu: int
    # For each, the set of the other side's choices that it gets the better of.
    beats: Annotated[list[int], MAX_PLAYBOOK]
    scenarios: Annotated[list[Shares], SCENARIOS]


@dataclass(slots=True)
class Playbook:
    calls: Annotated[list[PlayCall], MAX_PLAYBOOK]
    guesses: Annotated[list[Guess], MAX_PLAYBOOK]
    call_menu: Menu
    guess_menu: Menu


def covers(playbook: Playbook, guess: int, call: int) -> bool:
    return playbook.guesses[guess].covers >> call & 1 == 1


def look_up(table: GainTable, matches: int) -> int:
    return table.yards[min(matches, TABLE_LENGTH - 1)]


def gain_table(call: PlayCall, own: bool, covered: bool) -> GainTable:
    """A call's table, for the player's `own` offense or for the CPU's."""
    return call.offense if own else call.right_guess if covered else call.wrong_guess
