"""Teams while they are being edited. Every change leaves them sound, and can be undone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gridiron.teams import limits
from gridiron.teams.limits import PERCENT
from gridiron.teams.team import Team, Teams, built

# Keys into a team's plain values, such as ("roster", "runners", 1).
Key = tuple[str | int, ...]


class TeamsDraft:
    def __init__(self, teams: Sequence[Team], team_id: str) -> None:
        self.saved = self.teams = tuple(teams)
        self.at = next((at for at, team in enumerate(teams) if team.id == team_id), 0)
        self._before: list[tuple[Teams, int]] = []
        self._last_change: tuple[int, Key] | None = None

    @property
    def team(self) -> Team:
        return self.teams[self.at]

    @property
    def changed(self) -> bool:
        return self.teams != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> None:
        self.teams, self.at = self._before.pop()
        self._last_change = None

    def replace_all(self, teams: Sequence[Team]) -> None:
        if tuple(teams) != self.teams:
            self._before.append((self.teams, self.at))
            self.teams, self._last_change = tuple(teams), None

    def value(self, key: Key) -> Any:
        """A value of the team in hand. A place in a group that nobody fills is empty."""
        value: Any = self.team.to_values()
        for part in key:
            value = "" if isinstance(part, int) and part >= len(value) else value[part]
        return value

    def problem(self, key: Key, text: str) -> str | None:
        """Why some text cannot be the value, or None if it can."""
        if key[0] == "colours":
            return (limits.primary_problem if key[1] == "primary" else limits.colour_problem)(text)
        if not text and isinstance(key[-1], int) and len(self.value(key[:-1])) > (key[-1] == 0):
            return None
        if key == ("abbreviation",):
            problem = limits.abbreviation_problem(text)
        else:
            problem = limits.name_problem(text, longest_for(key))
        if problem is None and key[0] in ("name", "abbreviation", "conference"):
            own = self.value(key)
            for team in self.teams:
                taken = getattr(team, str(key[0]))
                if taken != own and taken.casefold() == text.casefold():
                    return f"the {team.full_name} have that {key[0]} already."
        return problem

    def set(self, key: Key, value: Any) -> None:
        """Change a value. Steps of one number in a row are undone as one."""
        if key == ("conference",):
            own = self.team.conference
            self.replace_all(
                [replace(t, conference=value) if t.conference == own else t for t in self.teams]
            )
            return
        values = self.team.to_values()
        holder: Any = values
        for part in key[:-1]:
            holder = holder[part]
        if isinstance(last := key[-1], int):
            holder[last : last + 1] = [value] if value else []
        elif key[0] == "climate":
            holder[last] = min(value, PERCENT - sum(holder.values()) + holder[last])
        else:
            holder[last] = value
        teams = (*self.teams[: self.at], built(values), *self.teams[self.at + 1 :])
        if isinstance(value, int) and self._last_change == (self.at, key):
            self.teams = teams
        elif teams != self.teams:
            self.replace_all(teams)
            self._last_change = self.at, key

    def swap_conferences(self, other: Team) -> None:
        """Change places with a team in the other conference, which keeps them the same size."""
        moves = {self.team.id: other.conference, other.id: self.team.conference}
        self.replace_all([replace(t, conference=moves.get(t.id, t.conference)) for t in self.teams])


def longest_for(key: Key) -> int:
    return limits.LONGEST.get(str(key[0]), limits.LONGEST["person"])
