"""The radio call: the lines in data/commentary, and the choice of one to suit each event."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import prod
from pathlib import Path
from random import Random

from gridiron.data import DATA
from gridiron.engine.events import Event, GameEnded, PlayEnded
from gridiron.engine.state import AWAY, HOME, NONE
from gridiron.errors import InputError
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.blanks import blanks, team_blanks
from gridiron.story.cast import NamedTeams, Star
from gridiron.story.moments import conditions, moment_of
from gridiron.story.phrases import Phrase, phrases_in
from gridiron.story.stars import STAR_PERK, introduced, with_star

BIG_GAINS = frozenset({"long", "huge"})
TELLING = BIG_GAINS | {"bonus", "hail_mary"}


class Vocabulary:
    """What a line may ask for: each moment's `blanks`, and the conditions with their `weights`."""

    def __init__(self) -> None:
        listed = read_document(DATA / "vocabulary" / "commentary.yaml").data
        groups, kinds = listed["groups"], listed["conditions"]
        self.blanks = {moment: set(it["blanks"]) for it in groups for moment in it["moments"]}
        self.weights = {name: it["weight"] for it in kinds.values() for name in it["names"]}
        # These take any id from a rule file, as in event=breakaway or call=sweep.
        self.ids = tuple(name for name in self.weights if name.endswith("="))

    def weight_of(self, line: Phrase) -> float:
        names = ("".join(condition.partition("=")[:2]) for condition in line.when)
        return float(prod(self.weights[name] for name in names))


vocabulary = cache(Vocabulary)


class _Page(Section):
    """One file: for each moment, blocks of lines under their conditions."""

    format: int
    moments: dict[str, dict[str, str]]


@cache
def load_script(folder: Path = DATA / "commentary") -> dict[str, list[Phrase]]:
    """Every line, by moment. The files are read once, when a game first needs them."""
    blanks, conditions = vocabulary().blanks, vocabulary().weights.keys()
    script: dict[str, list[Phrase]] = {moment: [] for moment in blanks}
    for path in sorted(folder.glob("*.yaml")):
        for moment, blocks in validated(_Page, read_document(path)).moments.items():
            if moment not in blanks:
                raise InputError(f"{path}: moments: {moment} is not a moment.")
            for heading, block in blocks.items():
                ids = {word for word in heading.split() if word.startswith(vocabulary().ids)}
                known, place = conditions | ids, f"{path}: moments.{moment}.{heading}"
                script[moment] += phrases_in(heading, block, known, blanks[moment], place)
    return script


@dataclass(frozen=True, slots=True)
class Remark:
    """The `words` said of an event, and the `line` that they were made from."""

    event: Event
    line: Phrase
    words: str


class Commentary:
    """The same seed, sky and events always read the same, however they are handed over."""

    def __init__(self, seed: int, sky: str, sides: NamedTeams, host: int = HOME) -> None:
        """On neutral ground, the `host` is NONE."""
        self._seed, self._sky, self._sides, self._host = seed, sky, sides, host
        self._start_over()

    def _start_over(self) -> None:
        self._heard: list[Event] = []
        self._remarks: list[Remark] = []
        self._uses: Counter[Phrase] = Counter()
        self._worst_deficits = [0, 0]
        self._featured: Counter[Star] = Counter()

    def welcome(self) -> str:
        """The words before kickoff."""
        team = HOME if self._host == NONE else self._host
        filled, facts = team_blanks(self._sides, team), self._setting(team)
        dice = self._dice("welcome")
        if stars := self._sides[team].stars:
            filled |= introduced(dice.choice(stars))
            facts.add("star")
        line = self._choose("pregame", facts, filled, dice)
        return _spoken(line, filled)

    def _setting(self, team: int) -> set[str]:
        return {self._sky, {NONE: "neutral", team: "home"}.get(self._host, "away")}

    def on(self, events: Sequence[Event]) -> list[Remark]:
        """The remarks on a game so far, oldest first. Only new events cost any work."""
        if list(events[: len(self._heard)]) != self._heard:
            self._start_over()
        for event in events[len(self._heard) :]:
            self._hear(event)
        return list(self._remarks)

    def _dice(self, purpose: object) -> Random:
        return Random(f"commentary {self._seed} {purpose}")

    def _hear(self, event: Event) -> None:
        self._heard.append(event)
        if (found := moment_of(event)) is None:
            return
        (moment, team), score = found, event.after.score
        for side in (HOME, AWAY):
            deficit = score[1 - side] - score[side]
            self._worst_deficits[side] = max(self._worst_deficits[side], deficit)
        dice = self._dice(len(self._remarks))
        filled = blanks(event, self._sides, team, dice)
        facts = conditions(event, team, self._worst_deficits[team]) | self._setting(team)
        if isinstance(event, PlayEnded):
            star, filled, about_him = with_star(event, self._sides, filled, dice)
            self._featured.update([star] if star else [])
            facts |= about_him
        elif isinstance(event, GameEnded) and (stars := self._sides[team].stars):
            filled |= introduced(max(stars, key=self._featured.__getitem__))
            facts.add("star")
        line = self._choose(moment, facts, filled, dice)
        self._uses[line] += 1
        self._remarks.append(Remark(event, line, _spoken(line, filled)))

    def _choose(self, moment: str, facts: set[str], filled: dict[str, str], dice: Random) -> Phrase:
        """One of the least used lines that fit. The more specific are far likelier."""
        fits = [it for it in load_script()[moment] if it.fits(facts, filled.keys())]
        fewest = min(self._uses[line] for line in fits)
        fresh = [line for line in fits if self._uses[line] == fewest]
        if facts & BIG_GAINS and moment in ("run", "catch"):
            # A long gain is the news, more than the first down that comes with it.
            fresh = [it for it in fresh if "yards" in it.blanks or it.when & TELLING] or fresh
        if STAR_PERK in facts:
            fresh = [it for it in fresh if filled["star"] in _spoken(it, filled)] or fresh
        return dice.choices(fresh, [vocabulary().weight_of(line) for line in fresh])[0]


def _spoken(line: Phrase, filled: dict[str, str]) -> str:
    words = line.text.format_map(filled)
    return words[:1].upper() + words[1:]
