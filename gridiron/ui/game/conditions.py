"""What a site and the weather do under a rule set, in a few words."""

from gridiron.engine.edges import weather_change
from gridiron.engine.matchup import Weather
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call
from gridiron.match.fixture import Fixture
from gridiron.ui.wording import counted, signed


def site_effect(fixture: Fixture, rules: Rules) -> str:
    if fixture.host is None or not rules.ratings.home_points:
        return ""
    return f"{fixture.host.name} get {signed(rules.ratings.home_points)} to each rating"


def weather_effect(weather: Weather, rules: Rules) -> str:
    run, passing, kick = (
        weather_change(weather, rules, call) for call in (Call.RUN, Call.PASS, Call.PUNT)
    )
    changes = (
        f"run {signed(run)}" if run else "",
        f"pass {signed(passing)}" if passing else "",
        f"kicks {'+' * (kick > 0)}{counted(kick, 'yard')}" if kick else "",
    )
    return ", ".join(filter(None, changes))
