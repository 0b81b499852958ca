"""Names and numbers as people type them, read the same way in YAML, in CSV and in options."""

import re
from collections.abc import Container, Iterable
from decimal import Decimal
from unicodedata import normalize

MAX_DIGITS = 40
# Past this, a float no longer holds every whole number.
EXACT_FLOAT = 2**53
# Pasted text brings marks that have no width.
UNSEEN = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))
SIGNS = UNSEEN | str.maketrans("−–—‐‑‒－＋．，％’", "-------+.,%'")
BREAKS = re.compile(r"[\s-]+")
# Accountants write a negative number as (3) or 3-.
SIGNED = re.compile(
    r"(?P<sign>[-+]?) ?(?P<ahead>[\d.,].*[^-]|\d)|\((?P<within>.+)\)|(?P<behind>.+)-"
)
DECIMAL = re.compile(r"(?P<digits>\d+(_\d+)*([.,]\d*)?|[.,]\d+)(e(?P<power>[-+]?\d{1,3}))?")
GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[., '])\d{3}((?P=mark)\d{3})*((?!(?P=mark))[.,]\d+)?")
HEXADECIMAL = re.compile("0x[0-9a-f]+")
SWITCHES = dict.fromkeys(("true", "yes", "y", "on", "1"), True)
SWITCHES |= dict.fromkeys(("false", "no", "n", "off", "0"), False)
# Other ways to spell some of our words.
VARIANTS = dict.fromkeys(("colors", "color", "colour"), "colours")
VARIANTS |= {"offence": "offense", "defence": "defense", "quarter": "qtr"}
CLOCK = re.compile(r"(?P<minutes>[0-9]{0,3}):(?P<seconds>[0-5][0-9])")


def folded(name: str) -> str:
    """One spelling for a name however it is cased or spaced: `First Down` is `first_down`."""
    return BREAKS.sub("_", normalize("NFKC", name).translate(SIGNS).casefold().strip())


def spelt(name: str, known: Iterable[str]) -> str:
    """The known name that this is a spelling of, or else the name itself."""
    names = list(known)
    if name in names:
        return name
    wanted = folded(name)
    return next((each for each in names if folded(each) == wanted), name)


def known_key(key: str, known: Container[str]) -> str:
    """A folded key as we spell it, if it is another spelling of a known one."""
    return VARIANTS[key] if key not in known and VARIANTS.get(key, key) in known else key


def clock_seconds(text: str) -> int | None:
    """The seconds in a time such as `2:00`, if it is one."""
    time = CLOCK.fullmatch(text.strip())
    return 60 * int(time["minutes"] or 0) + int(time["seconds"]) if time else None


def is_percentage(text: str) -> bool:
    return text.translate(SIGNS).rstrip().endswith("%")


def readings(text: str) -> list[Decimal]:
    """The numbers that a text could mean: none, one, or for `1,500` both 1.5 and then 1500."""
    text = " ".join(text.translate(SIGNS).lower().split())
    signed = len(text) <= MAX_DIGITS and SIGNED.fullmatch(text.removesuffix("%").rstrip())
    if not signed:
        return []
    body = signed["ahead"] or signed["within"] or signed["behind"]
    sign = signed["sign"] if signed["ahead"] else "-"
    found = []
    if plain := DECIMAL.fullmatch(body):
        found.append((plain["digits"], int(plain["power"] or 0)))
    if grouped := GROUPED.fullmatch(body):
        found.append((body.replace(grouped["mark"], ""), 0))
    if HEXADECIMAL.fullmatch(body):
        found.append((str(int(body, 16)), 0))
    shift = 2 * is_percentage(text)
    return [Decimal(f"{sign}{digits.replace(',', '.')}e{power - shift}") for digits, power in found]


def whole_readings(text: str) -> list[int]:
    """The whole numbers that a text could mean."""
    return [int(number) for number in readings(text) if number == int(number)]


def tidy(number: float) -> int | float:
    """20.0 and 1e5 are whole numbers, however they were written."""
    return int(number) if number.is_integer() and abs(number) < EXACT_FLOAT else number
