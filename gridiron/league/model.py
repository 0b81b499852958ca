"""What a league is made of. Teams go by their ids, and seasons and weeks count from 1."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import NamedTuple

from gridiron.engine.matchup import Ratings, Weather
from gridiron.league.stars.model import Contract, with_points, without_points

TEAM_COUNT = 16
WEEKS = TEAM_COUNT - 1
# In each of the two conferences.
PLAYOFF_PLACES = 4
RATINGS = tuple(field.name for field in fields(Ratings))


class SeasonPhase(StrEnum):
    SEASON = "season"
    PLAYOFFS = "playoffs"
    OFFSEASON = "offseason"


class Round(StrEnum):
    REGULAR = "regular"
    SEMIFINAL = "semifinal"
    FINAL = "final"
    CHAMPIONSHIP = "championship"


PLAYOFF_ROUNDS = (Round.SEMIFINAL, Round.FINAL, Round.CHAMPIONSHIP)
LAST_WEEK = WEEKS + len(PLAYOFF_ROUNDS)


def round_of(week: int) -> Round:
    return Round.REGULAR if week <= WEEKS else PLAYOFF_ROUNDS[week - WEEKS - 1]


def week_name(week: int) -> str:
    """Such as "Week 3" or "Conference finals"."""
    return {
        Round.REGULAR: f"Week {week}",
        Round.SEMIFINAL: "Conference semifinals",
        Round.FINAL: "Conference finals",
        Round.CHAMPIONSHIP: "Championship",
    }[round_of(week)]


class Tiebreaker(StrEnum):
    """In the order in which they are tried."""

    HEAD_TO_HEAD = "head-to-head"
    CONFERENCE = "conference record"
    DIFFERENCE = "point difference"
    POINTS = "points scored"
    COIN = "coin toss"

    @property
    def sentence(self) -> str:
        return {
            Tiebreaker.HEAD_TO_HEAD: "The better record among the level teams, if all have met.",
            Tiebreaker.CONFERENCE: "The better record against the team's own conference.",
            Tiebreaker.DIFFERENCE: "The greater difference between points scored and allowed.",
            Tiebreaker.POINTS: "The more points scored.",
            Tiebreaker.COIN: "The toss of a coin.",
        }[self]


class Status(NamedTuple):
    """`week` is the first with a game still to play, and in the offseason the last."""

    season: int
    week: int
    phase: SeasonPhase

    def __str__(self) -> str:
        when = "offseason" if self.phase == SeasonPhase.OFFSEASON else week_name(self.week).lower()
        return f"Season {self.season}, {when}"


@dataclass(frozen=True, slots=True)
class LeagueGame:
    """A game on the schedule. In the playoffs, `home` is the higher seed."""

    id: int
    season: int
    week: int
    home: str
    away: str
    weather: Weather
    # Home first, or None until the game is over.
    score: tuple[int, int] | None = None
    winner: str | None = None
    overtime: bool = False
    # The team whose cards the player held. Such a game has a replay.
    played_by: str | None = None

    @property
    def round(self) -> Round:
        return round_of(self.week)

    @property
    def neutral(self) -> bool:
        return self.round == Round.CHAMPIONSHIP

    @property
    def over(self) -> bool:
        return self.score is not None

    @property
    def teams(self) -> tuple[str, str]:
        return self.home, self.away

    @property
    def loser(self) -> str | None:
        return None if self.winner is None else self.opponent(self.winner)

    def opponent(self, team: str) -> str:
        return self.away if team == self.home else self.home

    def score_for(self, team: str) -> tuple[int, int]:
        """A team's points, then its opponent's."""
        home, away = self.score or (0, 0)
        return (home, away) if team == self.home else (away, home)


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def share(self) -> float:
        """The share of games won, with a tie as half a win. With no games, it is a half."""
        return (self.wins + self.ties / 2) / self.games if self.games else 0.5

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}" + (f"-{self.ties}" if self.ties else "")


@dataclass(frozen=True, slots=True)
class Standing:
    """A team's regular season so far. `rank` is its place in the table that it came from."""

    team: str
    rank: int
    record: Record
    conference_record: Record
    points_for: int
    points_against: int
    # Games won in a row, or lost in a row if below zero.
    streak: int
    # What settled this team's place among those with the same record, if there are any.
    tiebreaker: Tiebreaker | None = None
    level_with: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Season:
    """A finished season."""

    number: int
    champion: str
    runner_up: str


@dataclass(frozen=True, slots=True)
class RatingCard:
    """A rating card: for its `cost`, it adds `gain` to a rating, unless it goes bust."""

    id: int
    rating: str
    title: str
    cost: int
    gain: int
    bust_odds: float
    # What it did add, or None if it has not been bought. No rating passes the highest.
    gained: int | None = None

    @property
    def bought(self) -> bool:
        return self.gained is not None

    @property
    def bust(self) -> bool:
        return self.gained == 0


@dataclass(frozen=True, slots=True)
class Offseason:
    """One team's offseason, after the season of that number."""

    season: int
    team: str
    # Its place among all the teams. Each place below the first adds to `extra_budget`.
    place: int
    base_budget: int
    extra_budget: int
    # The ratings that it played with, its stars' points included.
    before: Ratings
    drift: dict[str, int]
    # While the offseason lasts, every card on offer. Afterwards, those that were bought.
    cards: tuple[RatingCard, ...]
    # Its stars in that season and in the next, and those on offer while the offseason lasts.
    last_stars: tuple[Contract, ...] = ()
    stars: tuple[Contract, ...] = ()
    star_offers: tuple[Contract, ...] = ()

    @property
    def budget(self) -> int:
        return self.base_budget + self.extra_budget

    @property
    def purchases(self) -> list[RatingCard]:
        return [card for card in self.cards if card.bought]

    @property
    def signings(self) -> list[Contract]:
        return [contract for contract in self.stars if contract.first_season > self.season]

    @property
    def left(self) -> int:
        spent = sum(card.cost for card in self.purchases)
        return self.budget - spent - sum(contract.cost for contract in self.signings)

    @property
    def own_ratings(self) -> Ratings:
        """The ratings after the drift and the cards bought so far, without any star's points."""
        before = without_points(self.before, self.last_stars, self.season)
        values = {name: getattr(before, name) + self.drift[name] for name in RATINGS}
        for card in self.cards:
            values[card.rating] += card.gained or 0
        return Ratings(**values)

    @property
    def ratings(self) -> Ratings:
        """The ratings that it would start the next season with."""
        return with_points(self.own_ratings, self.stars, self.season + 1)

    def offers(self, rating: str) -> list[RatingCard]:
        return [card for card in self.cards if card.rating == rating]
