"""Settings for the playbook: the calls, the guesses, and each call's tables."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from gridiron.cards.hand import MAX_SLOTS
from gridiron.engine.playbook import MAX_SHIFTS
from gridiron.rules.fields import Id, Note, Odds, OneOrMore
from gridiron.rules.schema_cards import MAX_CHAINS
from gridiron.rules.schema_plays import MAX_WEIGHT, TableSchema
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

MAX_SHIFT_YARDS = 100
Weight = Annotated[int, Field(ge=0, le=MAX_WEIGHT)]
ShiftYards = Annotated[int, Field(ge=-MAX_SHIFT_YARDS, le=MAX_SHIFT_YARDS)]


class WeightsSchema(Section):
    first_down: Weight | None = about("On first down.", default=None)
    short: Weight | None = about("In short yardage.", default=None)
    medium: Weight | None = about("Between short and long yardage.", default=None)
    long: Weight | None = about("In long yardage.", default=None)
    backed_up: Weight | None = about("With the offense near its own goal.", default=None)
    chasing: Weight | None = about("When the offense is short of time.", default=None)
    protecting: Weight | None = about("With the offense protecting a late lead.", default=None)


class OptionSchema(Section):
    """What a call and a guess have in common."""

    description: Note = about("A line about it, for the window.", default="")
    used_by: Literal["both", "player", "cpu", "nobody"] = about("Who may use it.", default="both")
    weight: Weight = about("How much the CPU likes it, against others like it.", default=10)
    weights: WeightsSchema = about(
        "Its `weight` in particular situations.", default_factory=WeightsSchema
    )

    def weight_in(self, scenario: str) -> int:
        weight: int | None = getattr(self.weights, scenario)
        return self.weight if weight is None else weight

    def is_for(self, side: str) -> bool:
        return self.used_by in ("both", side)


class CallSchema(OptionSchema):
    kind: Literal["run", "pass"] = about("It settles the clock, the statistics and turnovers.")
    open_slots: int | None = within(2, MAX_SLOTS, "In place of `cards.open_slots`.", default=None)
    covered_slots: int | None = within(
        2, MAX_SLOTS, "In place of `cards.covered_slots`.", default=None
    )
    defense_slots: int | None = within(
        2, MAX_SLOTS, "In place of `cards.defense_slots`, when the CPU calls it.", default=None
    )
    chains: int | None = within(0, MAX_CHAINS, "In place of `cards.chains_per_play`.", default=None)
    turnover_odds: Odds = about("Added to the odds that it loses the ball.", default=0.0)


class GuessSchema(OptionSchema):
    covers: OneOrMore[Id] = about("The calls for which this guess is right.")


class TablesSchema(Section):
    """A table for each call, under its name."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Id, TableSchema]

    run: TableSchema = about("Yards on a run.")
    pass_: TableSchema = about("Yards on a pass.", alias="pass")

    def by_call(self) -> dict[str, TableSchema]:
        return {"run": self.run, "pass": self.pass_, **self.__pydantic_extra__}


class DefenseSchema(Section):
    right_guess: TablesSchema = about("When the player's guess covers the CPU's call.")
    wrong_guess: TablesSchema = about("When the player guessed wrong.")


class ShiftSpanSchema(Section):
    least: ShiftYards = about("The fewest yards.")
    most: ShiftYards = about("The most yards.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not 0 <= self.most - self.least < MAX_SHIFTS:
            raise conflict(
                f"most ({self.most}) must be from 0 to {MAX_SHIFTS - 1} more than least "
                f"({self.least}).",
                "least",
                "most",
            )
        return self


ShiftSchema = Annotated[
    Annotated[ShiftSpanSchema, Tag("<mapping>")]
    | Annotated[list[ShiftYards], Field(max_length=MAX_SHIFTS), Tag("<list>")],
    Discriminator(lambda shift: "<list>" if isinstance(shift, list) else "<mapping>"),
]


class ShiftsSchema(Section):
    keep_incomplete: bool = about(
        "Whether a pass is shifted only if it gains yards.", default=False
    )
    offense: dict[Id, ShiftSchema] = about("For the tables of `offense`.", default_factory=dict)
    right_guess: dict[Id, ShiftSchema] = about(
        "For the tables of `defense.right_guess`.", default_factory=dict
    )
    wrong_guess: dict[Id, ShiftSchema] = about(
        "For the tables of `defense.wrong_guess`.", default_factory=dict
    )
