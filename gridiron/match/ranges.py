"""The limits on a stored game's numbers. They depend on no rules, and may only ever widen.

To limit a new field, add it to `LIMITS`. A number that is not there may be any of 64 bits.
"""

from gridiron.cards.faces import FACE_COUNT, MAX_EXTRAS, NO_CARD
from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS, Deck, Hand
from gridiron.cards.hashing import MASK
from gridiron.cards.pack import CARD_COUNT
from gridiron.engine import events, state
from gridiron.engine.perk_rules import MAX_MATCHINGS, MAX_PERKS, Previous
from gridiron.engine.perks import MOST_TIMES, MOST_YARDS
from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS, MAX_MEMORY
from gridiron.engine.state import AWAY, CERTAIN, HOME, MAX_PLAYBOOK, NONE
from gridiron.match.match import Marks
from gridiron.storage.json_values import Decoder, Range, require

# Far more than any game can reach, for the numbers that no rule limits.
HUGE = 100_000_000
SHORTEST_FIELD = 30
COUNT = Range(0, HUGE)
SIGNED = Range(-HUGE, HUGE)
BITS = Range(0, MASK)
PERIOD = Range(1, 50)
CLOCK = Range(0, 100 * 60)
PRESSES = Range(0, 10_000)
MATCHES = Range(0, 2 * CARD_COUNT)
TEAM = Range(HOME, AWAY)
ON_FIELD = Range(1, LONGEST_FIELD - 1)
YARDS = Range(0, LONGEST_FIELD)
CARD = Range(0, CARD_COUNT - 1)
CARD_OR_GAP = Range(NO_CARD, CARD_COUNT - 1)
FACE = Range(0, FACE_COUNT - 1)
OPTION = Range(NONE, MAX_PLAYBOOK - 1)
CHOICES = dict.fromkeys(("call_number", "guess_number"), OPTION)
SLOT = Range(0, MAX_SLOTS - 1)

SNAP = {"offense": TEAM, "clock": CLOCK, "down": Range(0, MAX_DOWNS), "distance": YARDS}
SCOREBOARD = {**SNAP, "period": PERIOD, "yards_to_goal": ON_FIELD}
TEAM_STATE = {"score": COUNT, "timeouts": Range(0, 20), "big_plays": PRESSES}

LIMITS: dict[type, dict[str, Range | str]] = {
    Marks: {"id": "[0-9a-f]{16}", "daily": "([0-9]{4}-[0-9]{2}-[0-9]{2})?", "bot_actions": COUNT},
    Deck: {"cards": CARD, "key": BITS},
    Hand: {
        **dict.fromkeys(("slots", "coming"), CARD_OR_GAP),
        **dict.fromkeys(("age", "left"), Range(0, CARD_COUNT)),
        "slot_of": SLOT,
        "wilds": Range(0, MAX_EXTRAS),
        "shown": Range(0, MAX_PREVIEW),
        "size": Range(0, MAX_SLOTS),
        "seen": Range(0, (1 << CARD_COUNT) - 1),
    },
    state.View: {
        **SCOREBOARD,
        "holder": Range(HOME, HOME),
        "first_receiver": TEAM,
        "runoff": CLOCK,
        "drive": COUNT,
        "chains_left": Range(NONE, CARD_COUNT),
        "cpu_odds": Range(0, CERTAIN),
    },
    # The period and the spot of a play are in `check_play`, since an empty play has neither.
    state.Play: {
        **SNAP,
        **CHOICES,
        **dict.fromkeys(("matches", "target"), MATCHES),
        **dict.fromkeys(("gain", "lead", "bonus", "shift"), SIGNED),
        **dict.fromkeys(("runback", "spot", "foul_yards"), YARDS),
        **dict.fromkeys(("event", "foul"), Range(NONE, HUGE)),
        "drive": COUNT,
        "big_plays": PRESSES,
        "flight": Range(0, 100 * LONGEST_FIELD),
    },
    state.Boost: {
        **dict.fromkeys(("live", "fired"), Range(0, (1 << MAX_PERKS) - 1)),
        **dict.fromkeys(("card_odds", "turnover_odds", "slots", "deck_wilds", "preview"), SIGNED),
        **dict.fromkeys(("free_cards", "free_wilds"), COUNT),
        "previous": Range(0, (1 << len(Previous)) - 1),
        "yards": Range(-MOST_YARDS, MOST_YARDS),
        "times": Range(0, MOST_TIMES),
        "matching": Range(0, MAX_MATCHINGS - 1),
        "longest": Range(0, MAX_SLOTS),
    },
    state.State: {**CHOICES, "signal_team": TEAM, "signal_slot": SLOT},
    state.TeamState: {**TEAM_STATE},
    state.Habit: {"beaten": Range(0, (1 << MAX_MEMORY) - 1)},
    state.Edge: {"slots": Range(-1, 1), "wilds": Range(-1, 1), "card_odds": SIGNED},
    state.Chance: {
        **dict.fromkeys(("game_low", "game_high", "key"), BITS),
        **dict.fromkeys(("drives", "snap", "turn"), COUNT),
        "side": TEAM,
    },
    events.Situation: {
        **SCOREBOARD,
        **TEAM_STATE,
        "downs": Range(1, MAX_DOWNS),
        "field_length": Range(SHORTEST_FIELD, LONGEST_FIELD),
    },
    events.Toss: {"receiver": TEAM},
    events.BallPlaced: {"team": TEAM},
    events.TwoMinuteWarning: {"seconds": CLOCK},
    events.Dealt: {"cards": FACE, "coming": FACE},
    events.Matched: {
        **dict.fromkeys(("cards", "coming"), FACE),
        "slots": SLOT,
        "refills": Range(NO_CARD, FACE.most),
        "matches": MATCHES,
        "gain": SIGNED,
    },
    events.CardAdded: {"slot": SLOT, "card": FACE, "coming": FACE},
    events.Penalty: {"team": TEAM, "yards": YARDS},
    events.PlayEnded: {"big_play_yards": SIGNED},
    events.TimeoutCalled: {"team": TEAM},
    events.Hurried: {"team": TEAM},
}

decode = Decoder(LIMITS)


def within(place: str, record: object, **ranges: tuple[int, int]) -> None:
    """Check the named fields of a record against limits that depend on something else."""
    for name, (least, most) in ranges.items():
        number = getattr(record, name)
        require(least <= number <= most, f"{place}.{name} is {number}, not from {least} to {most}")
