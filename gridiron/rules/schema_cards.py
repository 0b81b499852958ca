"""Settings for the cards: what is in the deck, what matches, and the deal."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from gridiron.cards.chains import MAX_CHAIN
from gridiron.cards.faces import FIRST_WILD, MAX_EXTRAS, RANKS
from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS
from gridiron.cards.matching import Colours, matchable, matching_for
from gridiron.cards.names import RANK_NAMES, card_name, faces_named
from gridiron.cards.pack import MOST_CARDS, pack_of
from gridiron.rules.card_spelling import CARD_NAMES, SUIT_NAMES, SUITS_OF_COLOUR, cards_meant
from gridiron.storage.yaml.document import printable
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

# Enough to fill the largest table.
MAX_CHAINS = 9
FEWEST_CARDS = MAX_SLOTS
EXTRAS = {"wild": "wilds", "joker": "wilds", "penalt": "penalty_cards"}


def _card(name: str) -> str:
    if cards_meant(name):
        return name
    for word, setting in EXTRAS.items():
        if word in name.lower():
            raise ValueError(f'"{printable(name)}" cannot be named here. Set cards.{setting}.')
    raise ValueError(
        f'"{printable(name)}" is not a card. Write a card such as 10H or KS, a rank such as K, '
        "or a suit such as clubs, with commas between them."
    )


def _faces(name: str) -> list[int]:
    return [face for meant in cards_meant(name) for face in faces_named(meant)]


CardName = Annotated[
    str,
    Field(examples=[*SUIT_NAMES, *SUITS_OF_COLOUR, *RANK_NAMES, *CARD_NAMES]),
    BeforeValidator(lambda name: str(name) if type(name) is int and 0 <= name < 100 else name),
    AfterValidator(_card),
]
CardNames = Annotated[list[CardName], Field(max_length=MOST_CARDS)]
ColourRule = Literal["opposite", "same", "any"]
Distances = Annotated[list[Annotated[int, Field(ge=0, le=RANKS - 1)]], Field(max_length=RANKS)]
MatchRule = tuple[Colours, int, bool]


def distance_set(distances: list[int]) -> int:
    return sum(1 << distance for distance in set(distances))


class MatchSchema(Section):
    colours: ColourRule = about("The colours that two cards must have.")
    ranks: Distances = about("How many ranks apart they may be; 0 pairs equal ranks.")
    wrap: bool = about("Whether the ace is next to the king.")

    def rule(self) -> MatchRule:
        return Colours[self.colours.upper()], distance_set(self.ranks), self.wrap


class DeckSchema(Section):
    remove: CardNames = about("Cards, ranks, suits or colours to take out.")
    add: CardNames = about("Cards, ranks, suits or colours to put in after that.")

    def faces(self) -> list[int]:
        removed = {face for name in self.remove for face in _faces(name)}
        kept = [face for face in range(FIRST_WILD) if face not in removed]
        return kept + [face for name in self.add for face in _faces(name)]

    @model_validator(mode="after")
    def _enough_cards(self) -> Self:
        singles = [faces[0] for faces in map(_faces, self.remove) if len(faces) == 1]
        for face in singles:
            if singles.count(face) > 1:
                problem = f"{card_name(face)} is removed twice, but the deck has only one."
                raise conflict(f"{problem} Name it once.", "remove")
        if (count := len(self.faces())) < FEWEST_CARDS:
            raise conflict(
                f"this leaves {count} cards, and a deck needs {FEWEST_CARDS}. Remove fewer.",
                "remove",
                "add",
            )
        return self


class CardsSchema(Section):
    match: MatchSchema = about("Which cards match.")
    deck: DeckSchema = about("How the deck differs from the usual 52 cards.")
    wilds: int = within(0, MAX_EXTRAS, "Wild cards in the deck.")
    penalty_cards: int = within(0, MAX_EXTRAS, "Penalty cards in the deck.")
    open_slots: int = within(2, MAX_SLOTS, "Slots on offense when the CPU guessed wrong.")
    covered_slots: int = within(2, MAX_SLOTS, "Slots on offense when the CPU guessed right.")
    defense_slots: int = within(2, MAX_SLOTS, "Slots on defense.")
    max_slots: int = within(2, MAX_SLOTS, "Slots after which a Big Play card replaces the oldest.")
    matches_to_complete: int = within(
        0, 30, "A pass of no yards with fewer matches than this is incomplete."
    )
    longest_chain: int = within(2, MAX_CHAIN, "The most cards in a chain; 2 allows pairs alone.")
    chains_per_play: int = within(0, MAX_CHAINS, "The most chains in one play; 0 sets no limit.")
    preview: int = within(0, MAX_PREVIEW, "How many of the deck's next cards are shown.")
    live_deals: bool = about("Whether a deal that holds no match is dealt again.")
    wilds_wait: bool = about("Whether wilds are locked for as long as any other cards match.")

    @model_validator(mode="after")
    def _room_for_the_deal(self) -> Self:
        for key in ("open_slots", "covered_slots", "defense_slots"):
            if (slots := getattr(self, key)) > self.max_slots:
                raise conflict(
                    f"{key} ({slots}) must not be more than max_slots ({self.max_slots}).",
                    key,
                    "max_slots",
                )
        return self

    @model_validator(mode="after")
    def _playable_deck(self) -> Self:
        faces, written = self.deck.faces(), ("deck.remove", "deck.add")
        if len(faces) + self.penalty_cards > MOST_CARDS:
            raise conflict(
                f"the deck has {len(faces) + self.penalty_cards} cards besides its wilds, and may "
                f"have {MOST_CARDS}. Add fewer, or remove some.",
                *written,
                "penalty_cards",
            )
        pack = pack_of(faces, self.penalty_cards)
        if not matchable(matching_for(pack, *self.match.rule()), pack.plain):
            raise conflict(
                "no two cards of this deck match. Change match, or the deck.",
                *written,
                *(f"match.{key}" for key in MatchSchema.model_fields),
            )
        return self
