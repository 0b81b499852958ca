"""Teams by name, and by conference."""

import difflib
from collections.abc import Iterable
from unicodedata import normalize

from gridiron.errors import InputError
from gridiron.teams.team import Team, Teams


def find_team(teams: Iterable[Team], text: str) -> Team:
    """The team with this id, name, abbreviation, city or full name, in any case."""
    teams = tuple(teams)
    wanted = " ".join(normalize("NFC", text).split()).casefold()
    named: dict[str, list[Team]] = {}
    # What the user sees comes first: after a renaming, an id may be another team's name.
    for key in ("full_name", "name", "abbreviation", "city", "id"):
        alike: dict[str, list[Team]] = {}
        for team in teams:
            alike.setdefault(getattr(team, key).casefold(), []).append(team)
        named = alike | named
    found = named.get(wanted, [])
    if len(found) == 1:
        return found[0]
    quoted = repr(text[:40])
    if found:
        raise InputError(f"{quoted} could be the {' or the '.join(team.name for team in found)}.")
    if close := difflib.get_close_matches(wanted[:40], named, n=1):
        raise InputError(f"There is no team {quoted}. Did you mean {named[close[0]][0].name}?")
    names = ", ".join(sorted(team.name for team in teams))
    raise InputError(f"There is no team {quoted}. Choose from {names}.")


def conferences(teams: Iterable[Team]) -> dict[str, Teams]:
    """Each conference's teams, in the order given."""
    grouped: dict[str, Teams] = {}
    for team in teams:
        grouped[team.conference] = (*grouped.get(team.conference, ()), team)
    return grouped
