"""The teams: who they are, where they play, and the files that hold them.

>>> find_team(builtin_teams(), "herons").full_name
'Port Halyard Herons'
"""

from gridiron.teams.branding import LOGOS, STADIUMS, Colours, Stadium
from gridiron.teams.climate import Climate, Forecast
from gridiron.teams.storage import (
    builtin_teams,
    current_teams,
    keep_teams,
    read_teams,
    teams_from_values,
    teams_to_values,
    write_teams,
)
from gridiron.teams.team import (
    RATINGS,
    HeadCoach,
    Team,
    Teams,
    conferences,
    draw_weather,
    find_team,
)

__all__ = [
    "LOGOS",
    "RATINGS",
    "STADIUMS",
    "Climate",
    "Colours",
    "Forecast",
    "HeadCoach",
    "Stadium",
    "Team",
    "Teams",
    "builtin_teams",
    "conferences",
    "current_teams",
    "draw_weather",
    "find_team",
    "keep_teams",
    "read_teams",
    "teams_from_values",
    "teams_to_values",
    "write_teams",
]
