"""What the team screen and the command line both say about a team."""

from collections.abc import Iterable

from gridiron.engine.matchup import MOST_LEAN
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN
from gridiron.story.terms import ordinal
from gridiron.teams.team import Forecast, HeadCoach, Team
from gridiron.teams.worth import Worth

# A word for each leaning, from the least to the most.
PASSING = (
    "Lives on the run",
    "Run first",
    "Leans to the run",
    "Balanced",
    "Leans to the pass",
    "Pass first",
    "Lives on the pass",
)
BOLDNESS = ("Timid", "Cautious", "Careful", "By the book", "Willing", "Bold", "Reckless")
YARDS = {
    "run_offense": "on your runs",
    "pass_offense": "on your passes",
    "run_defense": "off their runs",
    "pass_defense": "off their passes",
    "special_teams": "on each kick",
}


def coach_text(coach: HeadCoach) -> str:
    passing, boldness = coach.leanings.passing + MOST_LEAN, coach.leanings.boldness + MOST_LEAN
    return f"{PASSING[passing]}. {BOLDNESS[boldness]} about going for it."


def climate_lines(team: Team) -> list[str]:
    if team.indoors:
        return ["Under a roof: the weather is always clear."]
    climate = team.climate
    return [f"Early season: {_forecast(climate.early)}", f"Late season: {_forecast(climate.late)}"]


def _forecast(forecast: Forecast) -> str:
    kinds = [f"{kind} {percent}%" for kind, percent in forecast._asdict().items() if percent]
    return ", ".join(kinds) or "always clear"


def rank_text(value: float, values: Iterable[float]) -> str:
    """A place among `values`, such as "3rd" or "tied 3rd"."""
    values = list(values)
    place = 1 + sum(other > value for other in values)
    return f"{'tied ' * (values.count(value) > 1)}{ordinal(place)}"


def yards_text(worth: Worth, rating: str) -> str:
    """What one point of a rating is worth in yards."""
    yards = worth.yards[rating]
    if rating == "special_teams":
        return f"{yards:g} yd {YARDS[rating]}"
    return f"about {round(yards, 2 if abs(yards) < 0.095 else 1) + 0.0:g} yd {YARDS[rating]}"


def worth_text(rules: Rules) -> str:
    point, home = rules.ratings, rules.ratings.home_points
    return (
        "On a run or a pass, your rating meets theirs. Each point that you are ahead gives a "
        f"{_percent(point.slot_odds)} chance of an extra slot and a {_percent(point.wild_odds)} "
        f"chance of an extra wild, and adds {_percent(point.card_odds)} to Big Play's odds of a "
        "card. Each point behind costs the same. "
        f"Home field adds {home} {'point' if home == 1 else 'points'} to every rating."
    )


def weather_text(rules: Rules) -> str:
    """What each weather does to both teams."""
    kinds = {"Rain": rules.weather.rain, "Snow": rules.weather.snow, "Wind": rules.weather.wind}
    sentences = []
    for name, kind in kinds.items():
        changes = (("runs", kind.run, " pt"), ("passes", kind.pass_, " pt"))
        effects = [
            f"{what} {change:+d}{unit}"
            for what, change, unit in (*changes, ("kicks", kind.kick_yards, " yd"))
            if change
        ]
        sentences.append(f"{name}: {', '.join(effects) or 'no effect'}.")
    return " ".join(sentences)


def _percent(odds: int) -> str:
    return f"{odds * 100 / CERTAIN:g}%"
