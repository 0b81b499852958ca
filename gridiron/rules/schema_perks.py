"""Settings for perks: small rules of the form "when this, then that"."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from gridiron.cards.faces import MAX_EXTRAS, RANKS
from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS
from gridiron.engine.rules import MAX_DOWNS
from gridiron.engine.state import QUARTERS
from gridiron.rules.card_spelling import rank_meant, suit_meant
from gridiron.rules.fields import MAX_LISTED, Id, Item, Note, OneOrMore, in_words, shape_of
from gridiron.rules.schema_cards import ColourRule, Distances
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

MAX_BOUND = 1000
MAX_PERK_YARDS = 100
MAX_PERK_MATCHES = 10
MAX_TIMES = 10
Bound = Annotated[int, Field(ge=-MAX_BOUND, le=MAX_BOUND)]


class BoundsSchema(Section):
    least: Bound | None = about("The least that will do.", default=None)
    most: Bound | None = about("The most that will do.", default=None)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least is not None and self.most is not None and self.least > self.most:
            raise conflict(
                f"least ({self.least}) must not be more than most ({self.most}).", "least", "most"
            )
        return self


Amount = Annotated[
    Annotated[Bound, Tag("<one>")] | Annotated[BoundsSchema, Tag("<mapping>")],
    Discriminator(lambda value: "<mapping>" if shape_of(value) == "<mapping>" else "<one>"),
]
AnyOf = Annotated[
    Annotated[Item, Tag("<one>")]
    | Annotated[list[Item], Field(min_length=1, max_length=MAX_LISTED), Tag("<list>")]
    | Annotated[BoundsSchema, Tag("<mapping>")],
    Discriminator(shape_of),
]
Down = Annotated[int, Field(ge=1, le=MAX_DOWNS)]
Quarter = Annotated[int, Field(ge=1, le=QUARTERS + 1)]
SuitName = Annotated[
    Literal["spades", "clubs", "hearts", "diamonds", "black", "red"], BeforeValidator(suit_meant)
]
Rank = Annotated[
    Annotated[int, Field(ge=1, le=RANKS)] | Literal["A", "J", "Q", "K", "wild", "penalty"],
    BeforeValidator(rank_meant),
]
PreviousPlay = Literal[
    "run",
    "pass",
    "same_call",
    "other_call",
    "covered",
    "open",
    "gain",
    "no_gain",
    "first_down",
    "penalty",
    "turnover",
    "kick",
]
LATER = ("match", "chain", "whistle")
IN_PLAY = ("deal", "match", "chain")
# The conditions and the effects that only some moments have.
MOMENTS = {
    "when": {
        **dict.fromkeys(("suit", "rank", "length", "suits", "matches"), LATER),
        "gain": ("whistle",),
    },
    "then": {
        **dict.fromkeys(("slots", "deck_wilds"), ("deal",)),
        **dict.fromkeys(("cards", "wilds", "preview", "match", "card_odds"), IN_PLAY),
    },
}


class WhenSchema(Section):
    at: Literal["deal", "match", "chain", "whistle"] = about("The moment at which it fires.")
    side: Literal["offense", "defense"] | None = about("The player's side.", default=None)
    call: OneOrMore[Id] | None = about("The offense's call.", default=None)
    kind: Literal["run", "pass"] | None = about("The kind of that call.", default=None)
    guess: OneOrMore[Id] | None = about("The defense's guess.", default=None)
    covered: bool | None = about("Whether that guess was right.", default=None)
    previous: OneOrMore[PreviousPlay] | None = about("What the play before did.", default=None)
    down: AnyOf[Down] | None = about("The down.", default=None)
    qtr: AnyOf[Quarter] | None = about("The quarter; 5 is overtime.", default=None)
    distance: Amount | None = about("The yards to a first down.", default=None)
    yards_to_goal: Amount | None = about("The offense's yards to the goal.", default=None)
    lead: Amount | None = about("The player's lead, which is below 0 when behind.", default=None)
    suit: OneOrMore[SuitName] | None = about("A card's suit or colour.", default=None)
    rank: OneOrMore[Rank] | None = about("A card's rank.", default=None)
    length: Amount | None = about(
        "The cards in the chain or, at the whistle, in the play's longest.", default=None
    )
    suits: Amount | None = about(
        "How many suits the chain has or, at the whistle, the cards left.", default=None
    )
    matches: Amount | None = about("The play's matches so far.", default=None)
    gain: Amount | None = about("The offense's gain when the whistle blows.", default=None)


class MatchChangeSchema(Section):
    colours: ColourRule | None = about("In place of `cards.match.colours`.", default=None)
    ranks: Distances | None = about("In place of `cards.match.ranks`.", default=None)
    more_ranks: Distances = about("Distances in rank that match as well.", default_factory=list)
    wrap: bool | None = about("In place of `cards.match.wrap`.", default=None)


class ThenSchema(Section):
    yards: int = within(-MAX_PERK_YARDS, MAX_PERK_YARDS, "Yards in the player's favour.", default=0)
    times: float = within(
        0, MAX_TIMES, "Multiplies the yards that the player wins on this play.", default=1.0
    )
    matches: int = within(-MAX_PERK_MATCHES, MAX_PERK_MATCHES, "Extra matches.", default=0)
    slots: int = within(-MAX_SLOTS, MAX_SLOTS, "Slots added to the deal.", default=0)
    deck_wilds: int = within(-MAX_EXTRAS, MAX_EXTRAS, "Wilds added to the deck.", default=0)
    wilds: int = within(0, MAX_EXTRAS, "Wilds laid on the table.", default=0)
    cards: int = within(0, MAX_SLOTS, "Free cards, laid as Big Play lays one.", default=0)
    preview: int = within(-MAX_PREVIEW, MAX_PREVIEW, "More of the next cards shown.", default=0)
    match: MatchChangeSchema | None = about("What matches from now on.", default=None)
    card_odds: float = within(-1, 1, "Added to Big Play's odds of a card.", default=0.0)
    turnover_odds: float = within(
        -1, 1, "Added to the odds that the offense loses the ball.", default=0.0
    )


class PerkSchema(Section):
    description: Note = about("A line to show beside what it does.", default="")
    enabled: bool = about("Whether it is in play.", default=True)
    when: WhenSchema = about("When it fires. Every condition must hold.")
    then: ThenSchema = about("What it does.")

    @model_validator(mode="after")
    def _possible(self) -> Self:
        for part, moments in MOMENTS.items():
            section = getattr(self, part)
            for key, allowed in moments.items():
                given = getattr(section, key) != type(section).model_fields[key].default
                if given and self.when.at not in allowed:
                    raise conflict(
                        f"{part}.{key} cannot be used at the {self.when.at}. "
                        f"Set when.at to {in_words(allowed, 'or')}.",
                        "when.at",
                        f"{part}.{key}",
                    )
        if self.then.preview < 0 and self.when.at != "deal":
            raise conflict(
                "then.preview can hide cards only at the deal. Set when.at to deal.",
                "when.at",
                "then.preview",
            )
        if not self.then.model_fields_set:
            raise conflict("it does nothing. Give it an effect, such as yards: 3.", "then")
        return self
