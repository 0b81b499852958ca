"""A league of sixteen teams, kept in one SQLite file: seasons, playoffs and offseasons."""

from gridiron.league.folder import Shelved, delete_league, list_leagues, new_path
from gridiron.league.league import League
from gridiron.league.model import (
    LAST_WEEK,
    PLAYOFF_PLACES,
    WEEKS,
    LeagueGame,
    Offseason,
    RatingCard,
    Record,
    Round,
    Season,
    SeasonPhase,
    Standing,
    Status,
    Tiebreaker,
    week_name,
)

__all__ = [
    "LAST_WEEK",
    "PLAYOFF_PLACES",
    "WEEKS",
    "League",
    "LeagueGame",
    "Offseason",
    "RatingCard",
    "Record",
    "Round",
    "Season",
    "SeasonPhase",
    "Shelved",
    "Standing",
    "Status",
    "Tiebreaker",
    "delete_league",
    "list_leagues",
    "new_path",
    "week_name",
]
