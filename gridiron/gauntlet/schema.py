"""Every key of a Gauntlet file, with its meaning and range."""

from typing import Any, Literal, Self

from pydantic import model_validator

from gridiron.cards.hand import MAX_SLOTS
from gridiron.rules.fields import Id, Odds, OneOrMore
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_cards import CardNames
from gridiron.rules.schema_perks import PerkSchema
from gridiron.rules.schema_plays import TableSchema
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

FORMAT = 1
KINDS = ("star", "play", "deck")
POSITIONS = ("QB", "RB", "FB", "WR", "TE", "OL", "DL", "LB", "CB", "S")
# These keep the largest stack of rewards within the engine's limits on perks and calls.
MOST_PERKS = 3
MOST_STARS, MOST_PLAYS, MOST_DECKS = 6, 2, 4
MOST_CHAINS = 4
MOST_PARTS = 500
MOST_STAGES = 20
LONGEST_NAME = 24
LONGEST_TEXT = 100
# The sections of a rule file that a boss may change. Its `perks` and `deck` do the rest.
BOSS_SECTIONS = (
    *("downs", "first_down", "big_play", "turnovers", "clock", "kicks"),
    *("hail_mary", "two_point", "points", "coach"),
)

Kind = Literal["star", "play", "deck"]
Position = Literal["QB", "RB", "FB", "WR", "TE", "OL", "DL", "LB", "CB", "S"]


class NamedSchema(Section):
    name: str = about("What it is called.", min_length=1, max_length=LONGEST_NAME)
    text: str = about("A line to show beside what it does.", default="", max_length=LONGEST_TEXT)


class DeckChangeSchema(Section):
    remove: CardNames = about("What to take out, with every copy.", default=[])
    add: CardNames = about("What to put in after that.", default=[])


class PartSchema(NamedSchema):
    perks: dict[Id, PerkSchema] = about("As in a rule file.", default={}, max_length=MOST_PERKS)
    deck: DeckChangeSchema | None = about("How it changes the deck.", default=None)


class PlaySchema(Section):
    kind: Literal["run", "pass"] = about("It settles the clock, the statistics and turnovers.")
    covered_by: OneOrMore[Id] = about("The CPU's guesses that are right for it.")
    yards: TableSchema = about("Its gain, by matches.")
    chains: int = within(1, MOST_CHAINS, "The most chains in it.", default=2)
    open_slots: int | None = within(2, MAX_SLOTS, "Cards dealt if it is open.", default=None)
    covered_slots: int | None = within(2, MAX_SLOTS, "Cards dealt if it is covered.", default=None)
    turnover_odds: Odds = about("The odds that it loses the ball.", default=0.0)


class RewardSchema(PartSchema):
    kind: Kind = about("Which of the team's places it takes.")
    build: Id | None = about("The build of which it is a key reward.", default=None)
    position: Position | None = about("A star's position.", default=None)
    number: int | None = within(0, 99, "A star's number.", default=None)
    play: PlaySchema | None = about("The call that a play adds.", default=None)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        needs = {"star": ("position", "number", "perks"), "play": ("play",), "deck": ()}[self.kind]
        for key in needs:
            if getattr(self, key) in (None, {}):
                raise conflict(f"a {self.kind} needs `{key}`.", "kind")
        owners = {"position": "star", "number": "star", "play": "play", "deck": "deck"}
        for key, kind in owners.items():
            if kind != self.kind and getattr(self, key) is not None:
                raise conflict(f"only a reward of the kind {kind} has `{key}`.", key)
        if self.kind == "deck" and not (
            self.perks or (self.deck and any(dict(self.deck).values()))
        ):
            raise conflict("it does nothing. Give it `deck` or `perks`.", "kind")
        return self


class BossSchema(PartSchema):
    rules: dict[str, Any] = about("The rules that it bends, as in a rule file.", default={})


class TeamSchema(PartSchema):
    team: Id = about("The built-in team whose name and colours it has.")
    build: Id | None = about("The build that its offers lean to.", default=None)


class RankSchema(PartSchema):
    rematches: int = within(0, 3, "How many lost stages may be played again.", default=0)


class FileSchema(Section):
    format: int = within(1, FORMAT, "The version of the file format.", default=FORMAT)
    builds: dict[Id, NamedSchema] = about("Families of rewards.", default={}, max_length=MOST_PARTS)
    rewards: dict[Id, RewardSchema] = about("What is offered.", default={}, max_length=MOST_PARTS)
    bosses: dict[Id, BossSchema] = about("Who bends a rule.", default={}, max_length=MOST_PARTS)
    teams: dict[Id, TeamSchema] = about("Starting teams.", default={}, max_length=MOST_PARTS)
    ranks: dict[Id, RankSchema] = about("Easiest first.", default={}, max_length=MOST_PARTS)


class TypedBoss(BossSchema):
    rules: RulesSchema  # type: ignore[assignment]


class TypedFile(FileSchema):
    """It guides the reading, so that a boss's settings may be typed as a rule file's may."""

    bosses: dict[Id, TypedBoss]  # type: ignore[assignment]


class StageSchema(NamedSchema):
    boss: bool = about("Whether a boss plays it.", default=False)
    rules: dict[str, Any] = about("Its situation, as in a rule file.")
    offense_yards: int = within(-50, 50, "Added to each of the player's gains.", default=0)
    defense_yards: int = within(-50, 50, "Taken from each of the CPU's gains.", default=0)


class PlacesSchema(Section):
    star: int = within(1, MOST_STARS, "Places for stars.")
    play: int = within(1, MOST_PLAYS, "Places for new plays.")
    deck: int = within(1, MOST_DECKS, "Places for deck changes.")


class CourseSchema(Section):
    """The shape of a run, which only the built-in files and a stored run give."""

    places: PlacesSchema = about("How many rewards of each kind a team may hold.")
    offer: int = within(1, 5, "The rewards in an offer.")
    rest_points: int = within(0, 21, "The head start on the next boss for passing an offer up.")
    stages: dict[Id, StageSchema] = about("In order.", min_length=1, max_length=MOST_STAGES)


class StoredSchema(Section):
    """All the content of a run, as `Content.to_values` gives it."""

    base: dict[str, Any]
    course: dict[str, Any]
    parts: dict[str, Any]
