"""Settings for a play: yardage tables, Big Play, turnovers, penalties and kicks."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, field_validator, model_validator

from gridiron.cards.hand import MAX_SLOTS
from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.rules import KICK_LENGTHS, MAX_EVENTS, MAX_FOULS, MAX_PRESS_ODDS
from gridiron.rules.fields import Id, Odds
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

MAX_TABLE_YARDS = 200
MAX_WEIGHT = 10_000


class LineSchema(Section):
    start: int = within(-MAX_TABLE_YARDS, MAX_TABLE_YARDS, "Yards with no matches.")
    per_match: int = within(-MAX_TABLE_YARDS, MAX_TABLE_YARDS, "Yards that each match adds.")
    after: int = within(0, TABLE_LENGTH - 1, "How many first matches gain nothing.", default=0)


YardList = Annotated[
    list[Annotated[int, Field(ge=-MAX_TABLE_YARDS, le=MAX_TABLE_YARDS)]],
    Field(min_length=1, max_length=TABLE_LENGTH),
]
TableSchema = Annotated[
    Annotated[LineSchema, Tag("<line>")] | Annotated[YardList, Tag("<list>")],
    Discriminator(lambda table: "<list>" if isinstance(table, list) else "<line>"),
]


class SpanSchema(Section):
    least: int = within(0, 100, "The fewest yards.")
    most: int = within(0, 100, "The most yards.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least > self.most:
            raise conflict(
                f"least ({self.least}) must not be more than most ({self.most}).", "least", "most"
            )
        return self


class EventSchema(Section):
    effect: Literal["end", "yards", "offense_flag", "defense_flag", "turnover"] = about(
        "What happens. Every event also ends the play."
    )
    weight: int = within(0, MAX_WEIGHT, "Its odds against the other events; 0 switches it off.")
    yards: int = within(-100, 100, "With the effect `yards`, added to the gain.", default=0)

    @model_validator(mode="after")
    def _yards_are_used(self) -> Self:
        if self.yards and self.effect != "yards":
            raise conflict(
                f"yards ({self.yards}) does nothing when the effect is {self.effect}. "
                "Set effect to yards, or yards to 0.",
                "effect",
                "yards",
            )
        return self


class BigPlaySchema(Section):
    card_odds: list[Odds] = about(
        "The odds of a card on each press in one play. The last repeats.",
        min_length=1,
        max_length=MAX_PRESS_ODDS,
    )
    defense_presses: int = within(0, 999, "Presses on defense in each half.")
    offense_events: dict[Id, EventSchema] = about(
        "What a press on offense brings if not a card.", max_length=MAX_EVENTS
    )
    defense_events: dict[Id, EventSchema] = about(
        "What a press on defense brings if not a card.", max_length=MAX_EVENTS
    )

    @field_validator("offense_events", "defense_events")
    @classmethod
    def _something_happens(cls, events: dict[str, EventSchema]) -> dict[str, EventSchema]:
        if not any(event.weight for event in events.values()):
            raise conflict("every weight is 0. Give at least one event some weight.")
        return events


class TurnoversSchema(Section):
    cpu_run_odds: Odds = about("The odds that a CPU run ends in a lost fumble.")
    cpu_pass_odds: Odds = about("The odds that a CPU pass is intercepted.")
    stuffed_run_odds: Odds = about("The odds that the player fumbles a run that gains nothing.")
    failed_pass_odds: Odds = about(
        "The odds that the player loses the ball on a pass with no gain."
    )
    pass_depth: SpanSchema = about("How far downfield a pass is intercepted.")
    runback: SpanSchema = about("How far a turnover is run back.")
    touchdown_odds: Odds = about("The odds that the runback goes all the way.")


class FoulSchema(Section):
    by: Literal["offense", "defense"] = about("Who commits it.")
    when: Literal["before_snap", "any_play", "run", "pass"] = about("When it can happen.")
    weight: int = within(0, MAX_WEIGHT, "Its odds against the other fouls; 0 switches it off.")
    yards: int = within(1, 100, "The yards that it costs.")
    first_down: bool = about("Whether a foul by the defense gives a first down.", default=False)


class PenaltiesSchema(Section):
    before_snap_odds: Odds = about("The odds of a flag before the snap.")
    during_play_odds: Odds = about("The odds of a flag during a run or pass.")
    fouls: dict[Id, FoulSchema] = about("The fouls that can be called.", max_length=MAX_FOULS)


class DistanceSchema(SpanSchema):
    least: int = within(1, 100, "The shortest kick.")
    most: int = within(1, 100, "The longest kick.")


class PinSchema(SpanSchema):
    least: int = within(1, 50, "The yard line nearest the goal.")
    most: int = within(1, 50, "The yard line furthest from it.")


class KickSchema(Section):
    distance: DistanceSchema = about("How far the ball flies.")
    runback: SpanSchema = about("How far it is run back.")
    fair_catch_odds: Odds = about("The odds of a fair catch.")
    breakaway_odds: Odds = about("The odds that the returner breaks away.")
    breakaway: SpanSchema = about("The yards that a breakaway adds to the runback.")
    fumble_odds: Odds = about("The odds that the returner loses the ball.")
    pin_odds: Odds = about("The odds that a kick bound for the end zone stops short of it.")
    pin: PinSchema = about("The yard line where such a kick stops.")
    touchback: int = within(1, 50, "The yard line after a touchback.")


class OnsideSchema(Section):
    odds: Odds = about("The odds that the kicking team recovers.")
    distance: DistanceSchema = about("How far the ball goes.")


class KickOddsSchema(Section):
    yards: int = within(1, KICK_LENGTHS - 1, "The length of a kick.")
    odds: Odds = about("The odds that it is good.")


class FieldGoalSchema(Section):
    snap_yards: int = within(0, 20, "How far behind the ball the kick is taken.")
    post_yards: int = within(0, 30, "How far behind the goal line the posts stand.")
    rouge_odds: Odds = about("The odds that a miss scores a rouge, where `points.rouge` is not 0.")
    odds: list[KickOddsSchema] = about(
        "Odds by length, joined by straight lines. A kick longer than the last is out of range.",
        min_length=1,
        max_length=KICK_LENGTHS - 1,
    )

    @field_validator("odds")
    @classmethod
    def _shortest_first(cls, points: list[KickOddsSchema]) -> list[KickOddsSchema]:
        for shorter, longer in pairwise(points):
            if longer.yards <= shorter.yards:
                raise conflict(
                    f"{longer.yards} yards follows {shorter.yards}. "
                    "List each length once, shortest first."
                )
        return points


class KickCardsSchema(Section):
    slots: int = within(0, MAX_SLOTS, "Slots in a kick's hand; under 2, kicks use no cards.")
    field_goal: TableSchema = about("Yards by which the player's try counts as shorter.")
    punt: TableSchema = about("Yards added to the player's punt.")
    coverage: TableSchema = about("How far the CPU returns the player's kickoff.")
    kickoff_return: TableSchema = about("How far the player returns a kickoff.")
    punt_return: TableSchema = about("How far the player returns a punt.")


class KicksSchema(Section):
    kickoff_from: int = within(1, 50, "The yard line of a kickoff.")
    free_kick_from: int = within(1, 50, "The yard line of the kick after a safety.")
    rouge_spot: int = within(1, 50, "The yard line after a rouge.")
    extra_point_odds: Odds = about("The odds that an extra point is good.")
    kickoff: KickSchema = about("Kickoffs.")
    punt: KickSchema = about("Punts.")
    onside: OnsideSchema = about("Onside kicks.")
    field_goal: FieldGoalSchema = about("Field goals.")
    cards: KickCardsSchema = about("Kicks and returns played with cards, by matches.")
