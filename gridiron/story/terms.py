"""The scoreboard's words."""

from collections.abc import Callable, Sequence

from gridiron.engine.state import QUARTERS

Names = tuple[str, str]

DOWN_NAMES = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}
MINUTES = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}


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
        return ordinal(max(period, 1))
    extra = period - QUARTERS
    return "OT" if extra == 1 else f"{extra}OT"


def warning_name(seconds: int) -> str:
    """
    >>> warning_name(120), warning_name(180), warning_name(90)
    ('two-minute warning', 'three-minute warning', '90-second warning')
    """
    minutes, odd = divmod(seconds, 60)
    length = f"{seconds}-second" if odd else f"{MINUTES.get(minutes, minutes)}-minute"
    return f"{length} warning"


def down_and_distance(down: int, distance: int, yards_to_goal: int) -> str:
    """Empty for a kickoff or a try, which have down 0.

    >>> down_and_distance(2, 26, 61), down_and_distance(1, 30, 30)
    ('2nd & 26', '1st & Goal')
    """
    if down == 0:
        return ""
    return f"{ordinal(down)} & {'Goal' if distance >= yards_to_goal else distance}"


def spot_text(offense: int, yards_to_goal: int, names: Names, field_length: int) -> str:
    """A yard line, named for the team whose half it is in.

    >>> [spot_text(0, yards, ("Home", "Away"), 100) for yards in (75, 50, 3, 0)]
    ['Home 25', '50', 'Away 3', 'Away end zone']
    """
    if 2 * yards_to_goal == field_length:
        return str(yards_to_goal)
    half = offense if 2 * yards_to_goal > field_length else 1 - offense
    line = min(yards_to_goal, field_length - yards_to_goal)
    return f"{names[half]} {line if line > 0 else 'end zone'}"


def name_words(id: str) -> str:
    """An id as it reads in the middle of a sentence, with any capitals of its own.

    >>> name_words("deep_shot")
    'deep shot'
    """
    return " ".join(id.replace("_", " ").split())


def title_of(id: str) -> str:
    """
    >>> title_of("false_start")
    'False start'
    """
    words = name_words(id)
    return words[:1].upper() + words[1:]


def yards_text(yards: int) -> str:
    return f"{yards} yard" if abs(yards) == 1 else f"{yards} yards"


def matches_text(matches: int) -> str:
    return "1 match" if matches == 1 else f"{matches or 'no'} matches"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def listed(words: Sequence[str], joint: str) -> str:
    """
    >>> listed(["a", "b", "c"], "or"), listed(["a"], "and")
    ('a, b or c', 'a')
    """
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def members(bits: int) -> list[int]:
    """The numbers in one of the engine's sets."""
    return [number for number in range(bits.bit_length()) if bits >> number & 1]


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
