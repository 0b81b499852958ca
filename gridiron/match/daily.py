"""The daily game: the same rules and deals for everyone on a date."""

import hashlib
from datetime import date

from gridiron.match.match import NEW_SEEDS, Match
from gridiron.rules import load_rules


def daily_seed(day: date) -> int:
    digest = hashlib.sha256(f"gridiron daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest, "big") % NEW_SEEDS


def daily_game(day: date | None = None) -> Match:
    """The game of a date, or of today by this computer's calendar."""
    day = day or date.today()
    match = Match.new(load_rules("arena", "veteran"), daily_seed(day))
    match.marks.daily = day.isoformat()
    return match
