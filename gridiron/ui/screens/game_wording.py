"""Words that several screens use about a game."""

from gridiron.engine.state import lead_of
from gridiron.match.match import Match
from gridiron.match.results import GameResult, Outcome
from gridiron.match.statistics import setup_name
from gridiron.story.terms import Names, clock_text, period_name
from gridiron.ui.kit import theme
from gridiron.ui.kit.theme import Colour

OUTCOMES: dict[Outcome, tuple[str, Colour]] = {
    Outcome.PLAYING: ("Unfinished", theme.MUTED),
    Outcome.WIN: ("Won", theme.GOOD),
    Outcome.LOSS: ("Lost", theme.BAD),
    Outcome.TIE: ("Tied", theme.MUTED),
    Outcome.ABANDONED: ("Abandoned", theme.BAD),
}
NO_CODE = "A team in this game has edited ratings, which a code cannot carry."


def setup_text(match: Match) -> str:
    return setup_name(match.rules.name, match.rules.difficulty, match.marks.changed)


def score_text(result: GameResult) -> str:
    return f"{result.points}-{result.points_against}"


def standing_text(match: Match, names: Names | None = None) -> str:
    view, teams = match.view, match.fixture.teams
    names = names or (teams[0].name, teams[1].name)
    scores = (f"{name} {team.score}" for name, team in zip(names, view.teams, strict=True))
    return f"{', '.join(scores)}  ·  {period_name(view.period)} {clock_text(view.clock)}"


def verdict(match: Match) -> tuple[str, Colour]:
    lead = lead_of(match.view, match.view.holder)
    if lead == 0:
        return "A TIE", theme.TEXT
    return ("YOU WIN!", theme.GOLD) if lead > 0 else ("YOU LOSE", theme.TEXT)


def heading_text(match: Match) -> str:
    return f"{setup_text(match)}  ·  {match.fixture.title}"
