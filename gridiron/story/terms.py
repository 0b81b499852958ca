"""The scoreboard's words."""

from collections.abc import Callable

from gridiron.engine.state import FIELD_LENGTH, QUARTERS

Names = tuple[str, str]

MIDFIELD = FIELD_LENGTH // 2
ORDINALS = ("1st", "2nd", "3rd", "4th")


def clock_text(seconds: int) -> str:
    """
    >>> clock_text(65)
    '1:05'
    """
    return f"{seconds // 60}:{seconds % 60:02}"


def period_name(period: int) -> str:
    """
    >>> [period_name(period) for period in (1, 4, 5, 6)]
    ['1st', '4th', 'OT', '2OT']
    """
    if period <= QUARTERS:
        return ORDINALS[max(period, 1) - 1]
    extra = period - QUARTERS
    return "OT" if extra == 1 else f"{extra}OT"


def down_and_distance(down: int, distance: int, yards_to_goal: int) -> str:
    """Empty for a kickoff or a try, which have down 0.

    >>> down_and_distance(2, 26, 61), down_and_distance(1, 30, 30)
    ('2nd & 26', '1st & Goal')
    """
    if down == 0:
        return ""
    return f"{ORDINALS[down - 1]} & {'Goal' if distance >= yards_to_goal else distance}"


def spot_text(offense: int, yards_to_goal: int, names: Names) -> str:
    """A yard line, named for the team whose half it is in.

    >>> [spot_text(0, yards, ("Home", "Away")) for yards in (75, 50, 3, 0)]
    ['Home 25', '50', 'Away 3', 'Away end zone']
    """
    if yards_to_goal == MIDFIELD:
        return str(MIDFIELD)
    half = offense if yards_to_goal > MIDFIELD else 1 - offense
    line = min(yards_to_goal, FIELD_LENGTH - yards_to_goal)
    return f"{names[half]} {line if line > 0 else 'end zone'}"


def title_of(id: str) -> str:
    """
    >>> title_of("false_start")
    'False start'
    """
    words = " ".join(id.replace("_", " ").split())
    return words[:1].upper() + words[1:]


def yards_text(yards: int) -> str:
    return f"{yards} yard" if abs(yards) == 1 else f"{yards} yards"


def matches_text(matches: int) -> str:
    return "1 match" if matches == 1 else f"{matches or 'no'} matches"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def minus(text: str) -> str:
    """Figures with a real minus sign for each hyphen."""
    return text.replace("-", "−")


def counted(count: int, one: str, many: str = "", write: Callable[[int], str] | None = None) -> str:
    """A number and its noun. `write` spells the number, where figures will not do.

    >>> counted(-1, "yard"), counted(2000, "match", "matches")
    ('−1 yard', '2,000 matches')
    """
    number = write(count) if write else minus(f"{count:,}")
    return f"{number} {one if abs(count) == 1 else many or one + 's'}"
