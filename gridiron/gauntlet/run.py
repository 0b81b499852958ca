"""The rules of a run. The window and the lab both follow these.

>>> from gridiron.gauntlet.files import built_in_content
>>> run = Run.new(built_in_content(), seed=7).scored(14, 10)
>>> run = run.take(run.offer()[0].id)
>>> run.stage, len(run.held), run.status.name
(1, 1, 'PLAYING')
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple, Self

from gridiron.engine.chance import MAX_SEED
from gridiron.engine.state import AWAY, HOME, Phase, View
from gridiron.errors import InputError, prefixed
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.draws import SEEDS, draw, draw_bosses, draw_piles, offer_from, shuffled
from gridiron.gauntlet.lineup import Lineup, rules_for
from gridiron.gauntlet.parts import Boss, Reward
from gridiron.match.fixture import Fixture, levelled
from gridiron.match.match import Match, chosen_seed
from gridiron.rules import RuleSet
from gridiron.storage.json_values import DamageError, Decoder, Range, encode
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import printable, suggestion
from gridiron.teams.storage import builtin_teams
from gridiron.teams.team import Team, find_team

MOST_POINTS = 100_000


class Status(Enum):
    PLAYING = auto()
    CHOOSING = auto()
    WON = auto()
    LOST = auto()


class Result(NamedTuple):
    """A game's final score."""

    stage: int
    ours: int
    theirs: int

    @property
    def won(self) -> bool:
        return self.ours > self.theirs


class Pick(NamedTuple):
    """The ids of what was taken from an offer and what was dropped for it. Either may be empty."""

    taken: str = ""
    dropped: str = ""


@dataclass(frozen=True)
class Run:
    """Every move returns a new run, and one that is not allowed raises InputError."""

    content: Content = field(compare=False, repr=False)
    seed: int
    team: str
    rank: str
    # From 0, so it is also the number of stages won.
    stage: int = 0
    held: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    picks: tuple[Pick, ...] = ()
    # The points that rest has earned against the next boss.
    head_start: int = 0

    @classmethod
    def new(
        cls, content: Content, seed: int | None, team: str | None = None, rank: str | None = None
    ) -> Self:
        """What is left out is a new seed, the first team and the first rank."""
        team, rank = _named(team, content.teams, "team"), _named(rank, content.ranks, "rank")
        return cls(content, chosen_seed(seed), team, rank)

    @property
    def losses(self) -> int:
        return len(self.results) - self.stage

    @property
    def rematches(self) -> int:
        """How many more lost stages may be played again."""
        return max(0, self.content.ranks[self.rank].rematches - self.losses)

    @property
    def status(self) -> Status:
        if self.stage == len(self.content.stages):
            return Status.WON
        if self.losses > self.content.ranks[self.rank].rematches:
            return Status.LOST
        return Status.CHOOSING if len(self.picks) < self.stage else Status.PLAYING

    def holding(self, kind: str) -> list[Reward]:
        rewards = (self.content.rewards[id] for id in self.held)
        return [reward for reward in rewards if reward.kind == kind]

    def boss_at(self, stage: int) -> Boss | None:
        return draw_bosses(self.content, self.seed)[stage]

    def opponent_at(self, stage: int) -> Team:
        ours = self.content.teams[self.team].team
        rivals = [team for team in builtin_teams() if team.id != ours]
        order = shuffled(rivals, self.seed, "opponents")
        return levelled(order[stage % len(order)])

    def offer(self) -> tuple[Reward, ...]:
        """What may be taken now."""
        self._require(Status.CHOOSING)
        return self._offer

    @cached_property
    def _offer(self) -> tuple[Reward, ...]:
        content = self.content
        ours = content.teams[self.team], *(content.rewards[id] for id in self.held)
        theirs = content.ranks[self.rank], *filter(None, draw_bosses(content, self.seed))
        return offer_from(content, draw_piles(content, self.seed)[self.stage - 1], ours, theirs)

    def must_drop(self, reward: str) -> bool:
        """Whether every place for this reward's kind is taken."""
        kind = self.content.rewards[reward].kind
        return len(self.holding(kind)) >= self.content.places[kind]

    def take(self, reward: str, drop: str = "") -> Self:
        if reward not in (offered.id for offered in self.offer()):
            raise InputError(f"{printable(reward)} is not on offer.")
        return self._with(reward, drop)

    def _with(self, reward: str, drop: str) -> Self:
        if reward not in self.content.rewards or reward in self.held:
            raise InputError(f"{printable(reward)} is not a reward that could be taken.")
        kind = self.content.rewards[reward].kind
        if not self.must_drop(reward):
            if drop:
                raise InputError(f"There is room for {reward}, so nothing need be dropped.")
        elif drop not in (held.id for held in self.holding(kind)):
            raise InputError(f"Every place for a {kind} is taken. Drop one to take {reward}.")
        held = *(id for id in self.held if id != drop), reward
        return replace(self, held=held, picks=(*self.picks, Pick(reward, drop)))

    def rest(self) -> Self:
        """Pass the offer up, for a head start on the next boss."""
        self._require(Status.CHOOSING)
        head_start = self.head_start + self.content.rest_points
        return replace(self, picks=(*self.picks, Pick()), head_start=head_start)

    def lineup(self) -> Lineup:
        """What decides the rules of the coming stage or, once the run is won, of the last."""
        content = self.content
        stage = min(self.stage, len(content.stages) - 1)
        boss, held = self.boss_at(stage), tuple(content.rewards[id] for id in self.held)
        sides = content.ranks[self.rank], content.teams[self.team]
        return Lineup(content.stages[stage], boss, *sides, held, self.head_start if boss else 0)

    def rules(self) -> RuleSet:
        return rules_for(self.content.base, self.lineup())

    @property
    def game_seed(self) -> int:
        """The seed of the coming game. A rematch has new deals."""
        return draw(SEEDS, self.seed, "game", self.stage, self.losses)

    def fixture(self) -> Fixture:
        stages = len(self.content.stages)
        stage = min(self.stage, stages - 1)
        ours = levelled(find_team(builtin_teams(), self.content.teams[self.team].team))
        occasion = f"The Gauntlet, stage {stage + 1} of {stages}"
        return Fixture((ours, self.opponent_at(stage)), occasion=occasion)

    def match(self) -> Match:
        """The coming game, from its start."""
        self._require(Status.PLAYING)
        return Match.new(self.rules(), self.game_seed, self.fixture())

    def after(self, view: View) -> Self:
        """The run once its game is over."""
        if view.phase != Phase.OVER:
            raise InputError("The game is not over yet.")
        return self.scored(view.teams[HOME].score, view.teams[AWAY].score)

    def scored(self, ours: int, theirs: int) -> Self:
        self._require(Status.PLAYING)
        result = Result(self.stage, ours, theirs)
        spent = result.won and self.content.stages[self.stage].boss
        return replace(
            self,
            stage=self.stage + result.won,
            results=(*self.results, result),
            head_start=0 if spent else self.head_start,
        )

    def _require(self, status: Status) -> None:
        if self.status != status:
            doing = {Status.PLAYING: "has a game to play", Status.CHOOSING: "has an offer waiting"}
            raise InputError(f"The run {doing.get(self.status, 'is over')}.")

    def to_values(self) -> dict[str, Any]:
        """Plain data, without the content."""
        scores = tuple((result.ours, result.theirs) for result in self.results)
        return dict(encode(_Stored(self.seed, self.team, self.rank, scores, self.picks)))

    @classmethod
    def from_values(cls, content: Content, values: object) -> Self:
        """Make the stored moves again. A pick stands even if offers are now drawn another way."""
        try:
            stored = _decode(_Stored, values, "run")
        except DamageError as error:
            raise InputError(f"The run is damaged: {error}.") from None
        with prefixed("The run is damaged: "):
            run, picks = cls.new(content, stored.seed, stored.team, stored.rank), [*stored.picks]
            for score in stored.scores:
                run = run.scored(*score)
                if run.status == Status.CHOOSING and picks:
                    taken, dropped = picks.pop(0)
                    run = run._with(taken, dropped) if taken else run.rest()
            if picks:
                raise InputError("It has more picks than wins.")
        return run


@dataclass(frozen=True)
class _Stored:
    seed: int
    team: str
    rank: str
    scores: tuple[tuple[int, int], ...]
    picks: tuple[tuple[str, str], ...]


_decode = Decoder({_Stored: {"seed": Range(0, MAX_SEED), "scores": Range(0, MOST_POINTS)}})


def _named(name: str | None, known: Mapping[str, object], noun: str) -> str:
    found = next(iter(known)) if name is None else spelt(name, known)
    if found not in known:
        advice = suggestion(found, known)
        raise InputError(f'The Gauntlet has no {noun} named "{printable(found)}". {advice}')
    return found
