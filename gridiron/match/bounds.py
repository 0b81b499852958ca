"""The limits on a stored game's numbers. They depend on no rules, and may only ever widen."""

from gridiron.cards.faces import CARD_COUNT, NO_CARD
from gridiron.cards.hand import MAX_SLOTS
from gridiron.engine.state import AWAY, FIELD_LENGTH, HOME, LAST_DOWN
from gridiron.storage.json_values import DamageError

Bounds = tuple[int, int]

# Far more than any game can reach, for the numbers that no rule limits.
HUGE = 100_000_000
COUNT = (0, HUGE)
SIGNED = (-HUGE, HUGE)
PERIOD = (1, 50)
CLOCK = (0, 100 * 60)
TIMEOUTS = (0, 20)
PRESSES = (0, 10_000)
MATCHES = (0, 2 * CARD_COUNT)
TEAM = (HOME, AWAY)
DOWN = (0, LAST_DOWN)
ON_FIELD = (1, FIELD_LENGTH - 1)
YARDS = (0, FIELD_LENGTH)
FLIGHT = (0, 100 * FIELD_LENGTH)
CARD = (0, CARD_COUNT - 1)
CARD_OR_GAP = (NO_CARD, CARD_COUNT - 1)
SLOT = (0, MAX_SLOTS - 1)


def within(place: str, record: object, **bounds: Bounds) -> None:
    """Check the named fields of a record, each a number or a sequence of numbers."""
    for name, (least, most) in bounds.items():
        value = getattr(record, name)
        for number in [value] if isinstance(value, int) else value:
            if not least <= number <= most:
                raise DamageError(f"{place}.{name} is {number}, not from {least} to {most}")


def require(sound: bool, problem: str) -> None:
    if not sound:
        raise DamageError(problem)
