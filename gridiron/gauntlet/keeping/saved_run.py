"""A run as a person plays it, with the game under way, and the text of its file.

The file holds the content that the run began with, so no edit to a Gauntlet file can change it.
"""

import json
import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from gridiron.errors import InputError
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.files import stored_content
from gridiron.gauntlet.keeping.formats import DAY_PATTERN, ID_PATTERN, RUN_FORMAT
from gridiron.gauntlet.keeping.highlights import Count, Highlights
from gridiron.gauntlet.parts import StartingTeam
from gridiron.gauntlet.run import Run, Status
from gridiron.match import save_file
from gridiron.match.fixture import levelled
from gridiron.match.match import ID_BYTES, Match
from gridiron.match.ranges import decode
from gridiron.storage.json_files import part
from gridiron.storage.json_values import DamageError, encode, require
from gridiron.story.cast import Star
from gridiron.teams.limits import LONGEST
from gridiron.teams.storage import builtin_teams
from gridiron.teams.team import Team, find_team


@dataclass(slots=True)
class Notes:
    """What is kept beside the run itself."""

    id: Annotated[str, ID_PATTERN] = field(default_factory=lambda: secrets.token_hex(ID_BYTES))
    # The date of a daily run, as 2026-12-25, or empty.
    daily: Annotated[str, DAY_PATTERN] = ""
    # How often it has been saved, which tells which of two copies is further on.
    moves: Count = 0
    # The ids of every reward that has been on offer.
    offered: tuple[str, ...] = ()
    highlights: Highlights = field(default_factory=Highlights)


class SavedRun:
    def __init__(self, run: Run, notes: Notes | None = None, match: Match | None = None) -> None:
        self.run, self.notes, self.match = run, notes or Notes(), match
        self._writer: save_file.SaveWriter | None = None

    @property
    def begun(self) -> bool:
        return bool(self.run.results) or (self.match is not None and self.match.begun)

    @property
    def ended(self) -> bool:
        return self.run.status in (Status.WON, Status.LOST)

    @property
    def team(self) -> Team:
        return team_of(self.run.content.teams[self.run.team])

    @property
    def standing(self) -> str:
        """Such as `Maulers, stage 4 of 9`."""
        content, stages = self.run.content, len(self.run.content.stages)
        stage = min(self.run.stage + 1, stages)
        return f"{content.teams[self.run.team].name}, stage {stage} of {stages}"

    @property
    def bosses_met(self) -> tuple[str, ...]:
        reached = self.run.stage + (self.match is not None or self.run.status == Status.LOST)
        stages = {*range(reached), *(result.stage for result in self.run.results)}
        return tuple(boss.id for boss in map(self.run.boss_at, sorted(stages)) if boss)

    def kick_off(self) -> Match:
        """The stage's game, from wherever it has got to."""
        if self.match is None:
            self.match = match = self.run.match()
            held = self.run.holding("star")
            stars = tuple(Star(it.name, it.position, it.number, tuple(it.perks)) for it in held)
            teams = replace(self.team, stars=stars), match.fixture.teams[1]
            match.fixture = replace(match.fixture, teams=teams)
        return self.match

    def settle(self) -> None:
        """Enter the game in the run, if it has ended."""
        if self.match is None or not self.match.over:
            return
        notes = self.notes
        notes.highlights = notes.highlights.after(self.match.events, self.run.lineup().held)
        self.run, self.match = self.run.after(self.match.view), None
        if self.run.status == Status.CHOOSING:
            offer = (reward.id for reward in self.run.offer())
            notes.offered = tuple(dict.fromkeys([*notes.offered, *offer]))

    def text(self) -> str:
        game = "null"
        if self.match is not None:
            if self._writer is None or self._writer.match is not self.match:
                self._writer = save_file.SaveWriter(self.match)
            game = self._writer.text()
        head = {"format": RUN_FORMAT.number, **encode(self.notes)}
        head |= {"standing": self.standing * self.begun, "run": self.run.to_values()}
        content = _content_text(self.run.content)
        return f'{json.dumps(head)[:-1]},\n"content":{content},\n"game":{game}}}\n'


def team_of(start: StartingTeam) -> Team:
    """A built-in team's city and colours, under the starting team's name if a jersey has room."""
    team = levelled(find_team(builtin_teams(), start.team))
    return replace(team, name=start.name) if len(start.name) <= LONGEST["name"] else team


def read_run(path: Path) -> SavedRun:
    """Raises OSError, DamageError or NewerFormatError."""
    stored = RUN_FORMAT.read(path)
    content, values, game = (part(stored, key) for key in ("content", "run", "game"))
    rest = {key: stored[key] for key in stored.keys() - {"content", "run", "game", "standing"}}
    notes = decode(Notes, rest, "the run")
    try:
        run = Run.from_values(_content_from(json.dumps(content)), values)
    except InputError as error:
        reason = str(error).splitlines()[0].removeprefix("The run is damaged: ").rstrip(".")
        raise DamageError(reason) from error
    if game is None:
        return SavedRun(run, notes)
    match = save_file.resumed(save_file.FORMAT.parse(json.dumps(game).encode()))
    require(run.status == Status.PLAYING and not match.over, "it has a game where none is due")
    return SavedRun(run, notes, match)


@lru_cache(2)
def _content_text(content: Content) -> str:
    return json.dumps(content.to_values(), separators=(",", ":"))


@lru_cache(2)
def _content_from(text: str) -> Content:
    """Checking every part is slow, and the same run is opened at each visit."""
    return stored_content(json.loads(text))
