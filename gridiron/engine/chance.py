"""Every random number in a game.

A number depends on the seed, the game, the half, the team, that team's drive, the snap in the
drive, and its purpose. So two rule sets stay on the same deals for as long as they can, and
nothing that a player does or thinks changes the cards.
"""

from enum import IntEnum

from gridiron.cards.hashing import MASK, below, mix, stream
from gridiron.engine.rules import Span
from gridiron.engine.state import CERTAIN, Chance, Stage, View, half_of

MAX_SEED = 2**63 - 1
MAX_GAME = 2**32 - 1
# Room in the key for this many drives in a half, and snaps in a drive.
PLACES = 1024


class Purpose(IntEnum):
    DECK = 0
    BOT = 1
    TOSS = 2
    CPU_CHOICE = 3
    EARLY_FLAG = 4
    FLAG = 5
    FOUL = 6
    PRESS = 7
    EVENT = 8
    TURNOVER = 9
    FLIGHT = 10
    CATCH = 11
    RUNBACK = 12
    BREAKAWAY = 13
    BREAKAWAY_YARDS = 14
    SUCCESS = 15
    AIM = 16
    SLOT = 17
    WILD = 18
    HOLDER = 19
    SHIFT = 20


def seed_game(chance: Chance, seed: int, number: int) -> None:
    low, high = mix(seed), mix(seed >> 32)
    chance.game_low = stream(low ^ mix(high), number)
    # Built unlike the low half, or the two would cancel in game 0 and leave a key of zero.
    chance.game_high = mix(stream(high ^ MASK, number) + low)


def start_drive(chance: Chance, team: int) -> None:
    chance.drives[team] += 1
    chance.side = team
    chance.snap = 0
    chance.new_drive = True


def key_snap(chance: Chance, view: View) -> None:
    """Choose the random numbers of the coming snap."""
    drive = (half_of(view.period) * 2 + chance.side) * PLACES + chance.drives[chance.side]
    # A kickoff is keyed apart, so a drive has the same deals whether or not it begins with one.
    snap = 0 if view.stage == Stage.KICKOFF else chance.snap + 1
    chance.key = stream(chance.game_low, drive * PLACES + snap) ^ chance.game_high


def roll(chance: Chance, purpose: Purpose) -> int:
    """This snap's 32 random bits for a purpose."""
    return stream(chance.key, purpose)


def happens(chance: Chance, purpose: Purpose, odds: int) -> bool:
    return below(roll(chance, purpose), CERTAIN) < odds


def pick(chance: Chance, purpose: Purpose, span: Span) -> int:
    return span.least + below(roll(chance, purpose), span.most - span.least + 1)


def bot_luck(chance: Chance) -> int:
    """Random bits for a bot's next choice."""
    return stream(roll(chance, Purpose.BOT), chance.turn)
