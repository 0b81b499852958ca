"""What a site, the weather and a guess do under a rule set, in a few words."""

from gridiron.engine.card_play import look_up
from gridiron.engine.edges import weather_change
from gridiron.engine.matchup import Weather
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call
from gridiron.match.fixture import Fixture
from gridiron.story.terms import counted
from gridiron.ui.screens.wording import signed

# An example goes no further up a table than this, since few hands do.
USUAL_MATCHES = 6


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


def telling_guess(rules: Rules) -> tuple[str, int, int]:
    """A call whose start the guess changes, and its yards after a right and a wrong one."""
    tables = rules.defense.right_guess, rules.defense.wrong_guess
    for call in (Call.RUN, Call.PASS):
        right, wrong = (look_up(table, call, 0) for table in tables)
        if right != wrong:
            break
    return call.name.lower(), right, wrong


def guess_effect(rules: Rules, call: Call) -> str:
    """What guessing a call saves, in three lines, where the tables best show it for both calls."""
    tables = rules.defense.right_guess, rules.defense.wrong_guess

    def gains(play: Call, matches: int) -> tuple[int, int]:
        return look_up(tables[0], play, matches), look_up(tables[1], play, matches)

    def clearness(matches: int) -> tuple[int, int]:
        both = gains(Call.RUN, matches), gains(Call.PASS, matches)
        gaps = [abs(wrong - right) for right, wrong in both]
        return min(gaps), sum(gaps)

    matches = max(range(USUAL_MATCHES + 1), key=clearness)
    (right, wrong), name = gains(call, matches), call.name.lower()
    opening = f"After {counted(matches, 'match', 'matches')}, a {name} gains"
    if matches == 0:
        opening = f"A {name} starts with a gain of"
    if right == wrong:
        return f"{opening}\n{counted(right, 'yard')}, whether or not\nyou guess it."
    return f"{opening}\n{counted(right, 'yard')} if you guess it,\nand {wrong} if you do not."
