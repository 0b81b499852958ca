"""The layout of an observation. docs/gymnasium.md describes each feature.

Compiled code has only 64-bit integers, so it packs four entries into each. Most of a step's time
would otherwise go in moving them.
"""

from gridiron.cards.faces import RANKS
from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS
from gridiron.engine.perk_rules import MAX_PERKS
from gridiron.engine.state import CERTAIN, MAX_PLAYBOOK, Call, KickHand, Phase

PHASES = Phase.OVER + 1
FORMATIONS = Call.EXTRA_POINT - Call.HAIL_MARY + 1
KICK_HANDS = len(KickHand) - 1
# The slots, and then the cards that are coming.
PLACES = MAX_SLOTS + MAX_PREVIEW
YARDS = 20
MINUTE = 60
ENTRY_BITS = 16
ENTRIES_A_WORD = 4
LARGEST = 2 ** (ENTRY_BITS - 1) - 1

# Where each feature is, and what each entry is divided by. A change needs a new version in the id.
FEATURES: dict[str, int | slice] = {}
UNITS: list[int] = []


def _next(name: str, size: int = 1, unit: int = 1) -> int:
    first = len(UNITS)
    FEATURES[name] = first if size == 1 else slice(first, first + size)
    UNITS.extend([unit] * size)
    return first


PHASE = _next("phase", PHASES)
ON_OFFENSE = _next("on_offense")
LEAD = _next("lead", unit=14)
PERIOD = _next("period", unit=4)
CLOCK = _next("clock", unit=15 * MINUTE)
HALF_CLOCK = _next("half_clock", unit=30 * MINUTE)
GAME_CLOCK = _next("game_clock", unit=60 * MINUTE)
RUNOFF = _next("runoff", unit=MINUTE)
HURRY = _next("hurry")
CLOCKLESS = _next("clockless")
HAD_TURN = _next("had_turn", 2)
RECEIVED_FIRST = _next("received_first")
TIMEOUTS = _next("timeouts", 2, unit=3)
BIG_PLAYS = _next("big_plays", unit=4)
DOWN = _next("down", unit=4)
LAST_DOWN = _next("last_down")
TWO_POINT = _next("two_point")
DISTANCE = _next("distance", unit=YARDS)
YARDS_TO_GOAL = _next("yards_to_goal", unit=100)

FORMATION = _next("formation", FORMATIONS)
FIELD_GOAL_ODDS = _next("field_goal_odds", unit=CERTAIN)
CPU_ODDS = _next("cpu_odds", MAX_PLAYBOOK, unit=CERTAIN)
HABIT = _next("habit", MAX_PLAYBOOK, unit=4)
EXTRA_SLOTS = _next("extra_slots", 2)
EXTRA_WILDS = _next("extra_wilds", 2)

CALL = _next("call", MAX_PLAYBOOK)
COVERED = _next("covered")
KICK_HAND = _next("kick_hand", KICK_HANDS)
MATCHES = _next("matches", unit=4)
TARGET = _next("target", unit=4)
GAIN = _next("gain", unit=YARDS)
CONVERTS = _next("converts")
NEXT_GAIN = _next("next_gain", unit=YARDS)
CHAIN_LENGTH = _next("chain_length", unit=4)
CHAINS_LEFT = _next("chains_left", unit=4)
CARD_ODDS = _next("card_odds", unit=CERTAIN)
DECK = _next("deck", unit=52)
OUTS = _next("outs", unit=RANKS)
FOUL_YARDS = _next("foul_yards", unit=YARDS)
FOUL_FIRST_DOWN = _next("foul_first_down")
TURNOVER = _next("turnover")

RANK = _next("rank", PLACES, unit=RANKS)
SUIT = _next("suit", PLACES, unit=4)
WILD = _next("wild", PLACES)
PENALTY = _next("penalty", PLACES)
PARTNERS = _next("partners", PLACES, unit=2)
IN_CHAIN = _next("in_chain", MAX_SLOTS)
SEEN = _next("seen", 2 * RANKS, unit=2)
# This is last, since an agent gets only as many as its rules have.
PERKS = _next("perks", MAX_PERKS)

WORDS = len(UNITS) // ENTRIES_A_WORD + 1


def show(words: list[int], entry: int, value: int) -> None:
    """Fill in an entry that is still 0, or count one more in it."""
    value, place = max(-LARGEST, min(0 + value, LARGEST)), entry % ENTRIES_A_WORD
    # Only the highest entry's sign may be the word's.
    bits = value if place == ENTRIES_A_WORD - 1 else value & (1 << ENTRY_BITS) - 1
    words[entry // ENTRIES_A_WORD] += bits << ENTRY_BITS * place
