"""Words that several screens use about a game."""

from gridiron.engine.state import lead_of
from gridiron.match.match import Match
from gridiron.story.terms import Names, clock_text, period_name, title_of
from gridiron.ui.kit import theme
from gridiron.ui.kit.theme import Colour


def setup_text(match: Match) -> str:
    return f"{title_of(match.rules.name)}  ·  {title_of(match.rules.difficulty)}"


def standing_text(match: Match, names: Names) -> str:
    view = match.view
    scores = (f"{name} {team.score}" for name, team in zip(names, view.teams, strict=True))
    return f"{', '.join(scores)}  ·  {period_name(view.period)} {clock_text(view.clock)}"


def verdict(match: Match) -> tuple[str, Colour]:
    lead = lead_of(match.view, match.view.holder)
    if lead == 0:
        return "A TIE", theme.TEXT
    return ("YOU WIN!", theme.GOLD) if lead > 0 else ("YOU LOSE", theme.TEXT)
