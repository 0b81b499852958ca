"""Numbers as a newspaper prints them."""

from functools import partial

from gridiron.story.terms import counted, ordinal

_CARDINALS = "no one two three four five six seven eight nine"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth"
SPELLED_BELOW = 10


def number(count: int) -> str:
    return _CARDINALS.split()[count] if count < SPELLED_BELOW else str(count)


# As in "one game" and "12 games".
spelled_count = partial(counted, write=number)


def nth(count: int) -> str:
    return _ORDINALS.split()[count] if count < SPELLED_BELOW else ordinal(count)


def score(one: int, other: int) -> str:
    return f"{max(one, other)}-{min(one, other)}"
