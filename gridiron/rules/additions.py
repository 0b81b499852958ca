"""Settings that a release added after the first, so that older files and saves still open."""

from dataclasses import replace
from typing import Any

from gridiron.rules.keys import plain
from gridiron.storage.yaml.document import Document

# Each dotted key, with the value that plays as the game did before the setting existed. A new
# section is one entry. A new key of events or fouls takes a default in the schema instead.
ADDED: dict[str, Any] = {
    "downs": 4,
    "field_length": 100,
    "end_zone": 10,
    "auto_advance": False,
    "cards.chains_per_play": 0,
    "start": {},
    "calls": {},
    "calls.run": {"kind": "run"},
    "calls.pass": {"kind": "pass"},
    "guesses": {},
    "guesses.run": {"covers": ["run"]},
    "guesses.pass": {"covers": ["pass"]},
    "shifts": {},
    "cards.match": {"colours": "opposite", "ranks": [1], "wrap": False},
    "cards.deck": {"remove": [], "add": []},
    "perks": {},
    "overtime.format": "sudden_death",
    "overtime.spot": 25,
    "overtime.two_point_from": 0,
    "overtime.tries_from": 0,
    "kicks.rouge_spot": 35,
    "kicks.extra_point_odds": 1,
    "kicks.field_goal.post_yards": 10,
    "kicks.field_goal.rouge_odds": 0.5,
    "points.rouge": 0,
}


def completed(settings: Document) -> Document:
    """Settings that were once complete, with those added since."""
    data = plain(settings.data)
    for key, value in ADDED.items():
        *parents, name = key.split(".")
        section = data
        for parent in parents:
            section = section.get(parent) if isinstance(section, dict) else None
        if isinstance(section, dict):
            section.setdefault(name, plain(value))
    return replace(settings, data=data)
