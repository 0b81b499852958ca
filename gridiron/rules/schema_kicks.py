"""Settings for kicks."""

from itertools import pairwise

from pydantic import field_validator

from gridiron.cards.hand import MAX_SLOTS
from gridiron.engine.rules import KICK_LENGTHS
from gridiron.rules.fields import Odds
from gridiron.rules.schema_plays import SpanSchema, TableSchema
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within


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
    kickoff: KickSchema = about("Kickoffs.")
    punt: KickSchema = about("Punts.")
    onside: OnsideSchema = about("Onside kicks.")
    field_goal: FieldGoalSchema = about("Field goals.")
    cards: KickCardsSchema = about("Kicks and returns played with cards, by matches.")
