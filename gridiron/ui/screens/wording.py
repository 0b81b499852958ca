"""Numbers, games and the effects of a site, the weather or a guess, as the window writes them."""

from gridiron.engine.edges import weather_change
from gridiron.engine.matchup import Weather
from gridiron.engine.playbook import PlayCall, look_up
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, QUARTERS, Call, lead_of
from gridiron.match.fixture import Fixture
from gridiron.match.match import Match
from gridiron.match.results import GameResult, Outcome
from gridiron.match.statistics import setup_name
from gridiron.story.terms import Names, clock_text, counted, members, minus, period_name
from gridiron.ui.kit import theme
from gridiron.ui.kit.theme import Colour

DOT = "  ·  "
OUTCOMES: dict[Outcome, tuple[str, Colour]] = {
    Outcome.PLAYING: ("Unfinished", theme.MUTED),
    Outcome.WIN: ("Won", theme.GOOD),
    Outcome.LOSS: ("Lost", theme.BAD),
    Outcome.TIE: ("Tied", theme.MUTED),
    Outcome.ABANDONED: ("Abandoned", theme.BAD),
}
NO_CODE = "A team in this game has edited ratings, which a code cannot carry."
# An example goes no further up a table than this, since few hands do.
USUAL_MATCHES = 6


def percent(odds: float) -> str:
    """Rounding never makes a risk look impossible, or a chance certain."""
    whole = round(100 * odds / CERTAIN)
    if whole == 0 and odds > 0:
        return "<1%"
    return ">99%" if whole == 100 and odds < CERTAIN else f"{whole}%"


def gain_text(yards: int) -> str:
    """What several matches do."""
    if yards == 0:
        return "gain nothing"
    return f"{'gain' if yards > 0 else 'lose'} {counted(abs(yards), 'yard')}"


def chance_text(chance: float) -> str:
    return percent(chance * CERTAIN)


def signed(figure: float, places: int = 0) -> str:
    """
    >>> signed(2.26, 1), signed(-3), signed(-0.2)
    ('+2.3', '−3', '0')
    """
    if round(figure, places) == 0:
        return f"{0:.{places}f}"
    return minus(f"{figure:+,.{places}f}")


def streak_text(streak: int, none: str = "–") -> str:
    """Wins in a row count up, and losses down."""
    return f"{'W' if streak > 0 else 'L'}{abs(streak)}" if streak else none


def moment_text(period: int, clock: int) -> str:
    name = period_name(period) + (" quarter" if period <= QUARTERS else "")
    return f"{name} {clock_text(clock)}"


def time_text(period: int, clock: int, clockless: bool) -> str:
    return period_name(period) if clockless else f"{period_name(period)} {clock_text(clock)}"


def setup_text(match: Match) -> str:
    return setup_name(match.rules.name, match.rules.difficulty, match.marks.changed)


def score_text(result: GameResult) -> str:
    return f"{result.points}-{result.points_against}"


def standing_text(match: Match, names: Names | None = None) -> str:
    view, teams = match.view, match.fixture.teams
    names = names or (teams[0].name, teams[1].name)
    scores = (f"{name} {team.score}" for name, team in zip(names, view.teams, strict=True))
    return f"{', '.join(scores)}  ·  {time_text(view.period, view.clock, view.clockless)}"


def verdict(match: Match) -> tuple[str, Colour]:
    lead = lead_of(match.view, match.view.holder)
    if lead == 0:
        return "A TIE", theme.TEXT
    return ("YOU WIN!", theme.GOLD) if lead > 0 else ("YOU LOSE", theme.TEXT)


def heading_text(match: Match) -> str:
    return f"{setup_text(match)}  ·  {match.fixture.title}"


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
    """A CPU call whose start the guess changes, and its yards after a right and a wrong one."""
    for number in members(rules.playbook.call_menu.cpu):
        call = rules.playbook.calls[number]
        right, wrong = look_up(call.right_guess, 0), look_up(call.wrong_guess, 0)
        if right != wrong:
            break
    return call.name, right, wrong


def guess_effect(rules: Rules, kind: Call) -> str:
    """Where the CPU has one run and one pass: what guessing either saves, in three lines.

    It is told at the number of matches that best shows it for both.
    """
    calls = [rules.playbook.calls[number] for number in members(rules.playbook.call_menu.cpu)]

    def gains(call: PlayCall, matches: int) -> tuple[int, int]:
        return look_up(call.right_guess, matches), look_up(call.wrong_guess, matches)

    def clearness(matches: int) -> tuple[int, int]:
        gaps = [abs(wrong - right) for right, wrong in (gains(call, matches) for call in calls)]
        return min(gaps), sum(gaps)

    matches = max(range(USUAL_MATCHES + 1), key=clearness)
    guessed = next(call for call in calls if call.kind == kind)
    (right, wrong), name = gains(guessed, matches), guessed.name
    opening = f"After {counted(matches, 'match', 'matches')}, a {name} gains"
    if matches == 0:
        opening = f"A {name} starts with a gain of"
    if right == wrong:
        return f"{opening}\n{counted(right, 'yard')}, whether or not\nyou guess it."
    return f"{opening}\n{counted(right, 'yard')} if you guess it,\nand {wrong} if you do not."
