"""The commands that open the window. pygame is imported only when one of them runs."""

from typing import Annotated

import typer

from gridiron.cli.opening import open_window
from gridiron.cli.options import (
    DifficultyOption,
    OpponentOption,
    RulesOption,
    SetOption,
    SiteOption,
    TeamOption,
    TeamsOption,
    WeatherOption,
)
from gridiron.errors import InputError

SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", help="The same seed gives the same deals. A new one by default."
    ),
]
CodeOption = Annotated[
    str | None,
    typer.Option(
        "--code", metavar="CODE", help="A friend's game code, in place of the other options."
    ),
]
SET_BY_CODE = {
    "rules": "--rules",
    "difficulty": "--difficulty",
    "overrides": "--set",
    **{name: f"--{name}" for name in ("team", "opponent", "teams", "site", "weather", "seed")},
}


def play(
    context: typer.Context,
    rules: RulesOption = "classic",
    difficulty: DifficultyOption = "veteran",
    overrides: SetOption = None,
    team: TeamOption = None,
    opponent: OpponentOption = None,
    teams: TeamsOption = None,
    site: SiteOption = "neutral",
    weather: WeatherOption = "clear",
    seed: SeedOption = None,
    code: CodeOption = None,
) -> None:
    """Open the window and go straight to kickoff."""
    from gridiron.match.choosing import Choice
    from gridiron.match.length import lengths
    from gridiron.match.match import Match
    from gridiron.rules import load_rules

    if code is None:
        fixture = Choice(team, opponent, teams, site, weather, "--").fixture()
        if fixture.teams[0].id == fixture.teams[1].id:
            raise InputError(f"The {fixture.teams[0].name} cannot play themselves in the window.")
        rule_set = lengths(load_rules(rules, difficulty, overrides or ()))[0]
        open_window(Match.new(rule_set, seed, fixture))
        return
    for name, option in SET_BY_CODE.items():
        source = context.get_parameter_source(name)
        if source is not None and source.name == "COMMANDLINE":
            raise InputError(
                f"A game code sets the rules, teams, weather and seed. Leave out {option}."
            )
    open_window(Match.from_code(code))
