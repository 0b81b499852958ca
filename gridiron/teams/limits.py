"""What a team's names and colours must be like. Each check returns its complaint, or None."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from unicodedata import category

from gridiron.teams.branding import Rgb, rgb_of

# The version of teams files.
FORMAT = 1
TEAMS = 16
PERCENT = 100
CONFERENCES = 2
LONGEST = {"city": 16, "name": 12, "conference": 12, "person": 22, "abbreviation": 3}
MOST_IN_GROUP = 3
LONGEST_STAR = 80
HIGHEST_NUMBER = 99
# The ratio that the Web Content Accessibility Guidelines ask of large text.
LEAST_CONTRAST = 3.0
# Unicode's categories for the letters, accents and digits of any script.
WRITING = ("L", "M", "Nd")
# The dots part Catalan and Japanese names, and the two joiners shape Persian and Indian ones.
SIGNS = " .,'‘’&-·・\u200c\u200d"


def name_problem(text: str, longest: int) -> str | None:
    if not text.strip():
        return "it cannot be empty."
    if len(text) > longest:
        return f"it has {len(text)} characters, and the most that fit is {longest}."
    if stray := [each for each in text if not (_is_writing(each) or each in SIGNS)]:
        return f"{stray[0]!r} is not allowed. Use letters, digits and . , ' & -"
    if text.rstrip(".") in ("Jr", "Sr", "II", "III"):
        return "it is only the end of a name. In a list, put quotes around a name with a comma."
    if not text[0].isalnum():
        return "it must start with a letter or a digit."
    if text != " ".join(text.split()):
        return "it has a space too many."
    return None


def abbreviation_problem(text: str) -> str | None:
    sized = 2 <= len(text) <= LONGEST["abbreviation"]
    fits = sized and text[0].isalpha() and text == text.upper() and all(map(_is_writing, text))
    return None if fits else "it must be two or three capitals, such as PH or PHH."


def _is_writing(character: str) -> bool:
    return category(character).startswith(WRITING)


def id_problem(text: str) -> str | None:
    fits = re.fullmatch("[a-z][a-z0-9_]{0,23}", text)
    return None if fits else "use up to 24 lower-case letters, digits and _, a letter first."


def colour_problem(text: object) -> str | None:
    fits = isinstance(text, str) and re.fullmatch("#[0-9a-fA-F]{6}", text)
    return None if fits else 'it must be # and six hex digits, such as "#1a62d0".'


def primary_problem(text: str) -> str | None:
    if problem := colour_problem(text):
        return problem
    if contrast(rgb_of(text), (255, 255, 255)) < LEAST_CONTRAST:
        return "white text cannot be read on it. Choose a darker colour."
    return None


def contrast(one: Rgb, other: Rgb) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Rgb) -> float:
    shares = (part / 255 for part in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def clashes(teams: Sequence[Mapping[str, Any]]) -> Iterator[tuple[int, str, str]]:
    """What is wrong between teams that are each sound: a team's index, its key, and why."""
    for key in ("id", "name", "abbreviation"):
        owners: dict[str, Mapping[str, Any]] = {}
        for index, team in enumerate(teams):
            owner = owners.setdefault(team[key].casefold(), team)
            if owner is not team:
                yield index, key, f"the {owner['city']} {owner['name']} have that {key} too."
    sizes = Counter(team["conference"] for team in teams)
    if set(sizes.values()) != {TEAMS // CONFERENCES}:
        counts = ", ".join(f"{name} has {size}" for name, size in sizes.items())
        odd = (min if len(sizes) > CONFERENCES else max)(sizes, key=sizes.__getitem__)
        last = max(index for index, team in enumerate(teams) if team["conference"] == odd)
        yield last, "conference", f"there must be two conferences of eight, but {counts}."
