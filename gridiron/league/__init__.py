"""A league of sixteen teams, kept in one SQLite file: seasons, playoffs and offseasons."""

from gridiron.league.league import League
from gridiron.league.model import (
    LAST_WEEK,
    PLAYOFF_PLACES,
    WEEKS,
    Card,
    LeagueGame,
    Offseason,
    Phase,
    Record,
    Round,
    Season,
    Standing,
    Status,
    Tiebreaker,
    week_name,
)
from gridiron.league.shelf import Shelved, delete_league, list_leagues, new_path

__all__ = [
    "LAST_WEEK",
    "PLAYOFF_PLACES",
    "WEEKS",
    "Card",
    "League",
    "LeagueGame",
    "Offseason",
    "Phase",
    "Record",
    "Round",
    "Season",
    "Shelved",
    "Standing",
    "Status",
    "Tiebreaker",
    "delete_league",
    "list_leagues",
    "new_path",
    "week_name",
]
