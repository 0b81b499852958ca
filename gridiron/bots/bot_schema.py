"""What a bot's file may hold. data/bots.yaml describes the settings, and docs/bots.md the rest."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from gridiron.bots.tactic_rules import MAX_TACTICS
from gridiron.rules import Odds, PlanSchema
from gridiron.rules.fields import Id
from gridiron.rules.schema_perks import Amount
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section

# The version of bots' files.
FORMAT = 1

Yards = Annotated[int, Field(ge=0, le=1000)]
Weight = Annotated[int, Field(ge=-100_000, le=100_000)]
Seconds = Annotated[int, Field(ge=1, le=3600)]
CardAction = Literal["big_play", "end_play", "first_match", "longest_chain"]
OtherAction = Literal[
    "go_for_it",
    "punt",
    "field_goal",
    "hail_mary",
    "kneel",
    "spike",
    "kickoff",
    "onside_kick",
    "extra_point",
    "go_for_two",
    "hurry",
    "timeout",
    "accept",
    "decline",
    "random_call",
    "random_guess",
    "random_last_down",
]
CARD_ACTIONS = get_args(CardAction)
CARD_CONDITIONS = ("matches", "short_by", "stuck")


class SituationSchema(Section):
    side: Literal["offense", "defense"] | None = None
    down: Amount | None = None
    distance: Amount | None = None
    yards_to_goal: Amount | None = None
    lead: Amount | None = None
    qtr: Amount | None = None
    # Seconds left in the quarter.
    clock: Amount | None = None
    # The offense's previous call.
    after: Id | None = None
    matches: Amount | None = None
    # The yards that the play still lacks for a first down.
    short_by: Amount | None = None
    # Whether the table has no match.
    stuck: bool | None = None


class TacticSchema(Section):
    when: SituationSchema = SituationSchema()
    call: Id | None = None
    guess: Id | None = None
    do: Literal[CardAction, OtherAction] | None = None
    odds: Odds = 1

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if [self.call, self.guess, self.do].count(None) != 2:
            raise conflict("give one of call, guess and do, such as `do: punt`.")
        with_cards = self.do in CARD_ACTIONS
        for key in ("after",) if with_cards else CARD_CONDITIONS:
            if getattr(self.when, key) is not None:
                moment = "before the snap" if with_cards else "with cards on the table"
                raise conflict(f"{key} is only for what a bot does {moment}.", "when")
        if self.when.side and self.side != self.when.side:
            raise conflict(f"this is never done on {self.when.side}.", "when")
        return self

    @property
    def side(self) -> str | None:
        if self.call or self.do == "random_call":
            return "offense"
        return "defense" if self.guess or self.do == "random_guess" else self.when.side


class WeightsSchema(Section):
    base: Weight
    goes_on: Weight
    ready: Weight
    partnered: Weight
    stranded: Weight
    wild: Weight
    stranded_out: Weight
    fresh_out: Weight
    free_card: Weight
    horizon: int = Field(ge=1, le=20)
    yard: Weight
    fresh_card: int = Field(ge=0, le=5000)
    later_chain: int = Field(ge=0, le=5000)


class PaceSchema(Section):
    run_seconds: Seconds
    complete_seconds: Seconds
    live_seconds: Seconds


class BotSchema(Section):
    format: int = FORMAT
    extends: str = "skilled"
    level: Literal["random", "casual", "skilled", "expert"]
    only_call: Literal["none", "run", "pass"]
    pressing: Literal["judged", "always", "never"]
    stalls: bool
    possession_yards: Yards
    punt_yards: Yards
    stop_percent: Yards
    caution_yards: Yards
    reserve_yards: Yards
    clock_lean: Odds
    long_series: int = Field(ge=1, le=150)
    rounds: int = Field(ge=1, le=8)
    decks: int = Field(ge=1, le=100)
    doubt_hundredths: Yards
    shortlist: int = Field(ge=1, le=16)
    margin: int = Field(ge=0, le=100_000)
    depth: int = Field(ge=1, le=16)
    trust: Yards
    weights: WeightsSchema
    pace: PaceSchema
    plan: PlanSchema
    tactics: list[TacticSchema] = Field(default=[], max_length=MAX_TACTICS)
