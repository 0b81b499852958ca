"""Every key of a drill file, with its meaning and range."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from gridiron.cards.chains import MAX_CHAIN
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.state import MAX_PLAYBOOK
from gridiron.rules.fields import Id
from gridiron.rules.schema import Clock, RulesSchema, StartSchema
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section, about, within

FORMAT = 1
STARS = 3
MOST_DRILLS = 60
MOST_PLAYS = 20
MOST_STEPS = 200
LONGEST_TITLE = 30
LONGEST_BRIEFING = 240
# Cards or steps, with spaces between them.
Line = Annotated[str, Field(min_length=1, max_length=400)]
Names = Annotated[list[Id], Field(min_length=1, max_length=MAX_PLAYBOOK)]
Outcome = Literal["first_down", "touchdown", "field_goal", "lead", "stop", "sack", "takeaway"]


class Goal(Section):
    """What one star asks for. Every key that is given must hold."""

    result: Outcome | None = about("Something that must happen.", default=None)
    gain: int | None = within(-99, 999, "The fewest yards to gain.", default=None)
    allow: int | None = within(-99, 999, "The most yards that the CPU may gain.", default=None)
    concede: int | None = within(0, 99, "The most points that the CPU may score.", default=None)
    chain: int | None = within(2, MAX_CHAIN, "The fewest cards in the best chain.", default=None)
    matches: int | None = within(1, 999, "The fewest matches.", default=None)
    perk: Id | None = about("A perk that must fire.", default=None)
    reads: int | None = within(1, MOST_PLAYS, "Snaps on which to outguess the CPU.", default=None)
    calls: int | None = within(2, MAX_PLAYBOOK, "Different calls to make.", default=None)
    plays: int | None = within(1, MOST_PLAYS, "The most plays to take.", default=None)
    presses: int | None = within(0, 99, "The most presses of Big Play.", default=None)
    clock: Clock | None = about("The fewest seconds to leave.", default=None)

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if all(value is None for _, value in self):
            raise conflict("a goal must ask for something, such as `gain: 10`.")
        return self


class DrillSchema(Section):
    title: str = about("Its name on the ladder.", min_length=1, max_length=LONGEST_TITLE)
    briefing: str = about("A sentence or two.", min_length=1, max_length=LONGEST_BRIEFING)
    extends: str | None = about("The rule set, in place of the drills' own.", default=None)
    start: dict[str, Any] = about("The situation, as in a rule file.", default_factory=dict)
    rules: dict[str, Any] = about("Changes to the rules, as in a rule file.", default_factory=dict)
    calls: Names | None = about("The only calls for the team with the ball.", default=None)
    seed: int = within(0, MAX_SEED, "It fixes the cards, the CPU and all luck.", default=1)
    deals: list[Line] = about(
        "For each deal in turn, the first cards drawn.", default=[], max_length=MOST_PLAYS
    )
    until: Literal["series", "drive", "game"] = about("What ends the drill.", default="drive")
    plays: int = within(1, MOST_PLAYS, "It also ends after so many plays.", default=MOST_PLAYS)
    goals: list[Goal] = about("One for each star.", min_length=STARS, max_length=STARS)
    solution: list[Line] = about("Steps that earn every star.", default=[], max_length=MOST_STEPS)


class FileSchema(Section):
    format: int = within(1, FORMAT, "The version of the file format.", default=FORMAT)
    title: str | None = about("The name of the rung.", default=None, max_length=LONGEST_TITLE)
    drills: dict[Id, DrillSchema] = about("In order.", min_length=1, max_length=MOST_DRILLS)


class TypedDrill(DrillSchema):
    start: StartSchema  # type: ignore[assignment]
    rules: RulesSchema  # type: ignore[assignment]


class TypedFile(FileSchema):
    """It guides the reading, so that a drill's settings may be typed as a rule file's may."""

    drills: dict[Id, TypedDrill]  # type: ignore[assignment]
