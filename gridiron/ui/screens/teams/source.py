"""Which teams the window offers."""

from gridiron.errors import InputError
from gridiron.teams import Teams, builtin_teams, current_teams


def teams_on_offer() -> tuple[Teams, str]:
    """The user's teams or, if their file cannot be read, the built-in ones and the reason."""
    try:
        return current_teams(), ""
    except InputError as error:
        return builtin_teams(), str(error)
