"""Game codes: sixteen letters and digits that give a friend the same deals under the same rules.

Four more carry the teams, the site and the weather, where those are not the usual ones.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from gridiron.engine.chance import MAX_SEED
from gridiron.engine.matchup import Site, Weather
from gridiron.errors import InputError
from gridiron.match.fixture import Fixture, levelled, usual_fixture
from gridiron.rules import RuleSet, list_rules, load_rules
from gridiron.rules.sources import user_folder
from gridiron.storage.json_files import NEWER
from gridiron.storage.json_values import encode
from gridiron.teams.storage import builtin_teams
from gridiron.teams.team import Team

# Raise this when the same rules, seed and actions stop giving the same game.
ENGINE_VERSION = 2

# Douglas Crockford's base 32, which has no letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE = len(ALPHABET)
LOOK_ALIKES = str.maketrans("OILU", "011V")
# The parts of a code, in letters. A seed that is too large for its part makes the code longer.
NAME, FINGERPRINT, SEED, CHECK = 3, 4, 6, 3
LENGTH = NAME + FINGERPRINT + SEED + CHECK
FIXTURE = 4
LONGEST = LENGTH + FIXTURE + 7
GROUP = 4
# A code is looked for in this much of a pasted message.
LONGEST_MESSAGE = 10_000
# A prime, so that one wrong letter, or two that are swapped, always changes the check.
CHECK_PRIME = 32_749
# Added to the check of a code with a fixture. No one slip changes a check by this much.
FIXTURE_MARK = 1_000
# A description changes nothing in play, and the tables of matches follow from the rest.
LEFT_OUT = ("description", "partners", "by_byte")
MISTAKE = "This game code has a mistake in it. Check each letter and digit."


@dataclass(frozen=True, slots=True)
class Code:
    """`name` is a digest of the rule set's name and difficulty, and `fingerprint` of its values."""

    name: str
    fingerprint: str
    seed: int
    # A letter each for the teams, the site and the weather, or empty for the usual fixture.
    fixture: str = ""

    def __str__(self) -> str:
        body = self.name + self.fingerprint + self.fixture + letters_of(self.seed, SEED)
        return grouped(body + check_of(body, bool(self.fixture)))


def code_for(rules: RuleSet, seed: int, fixture: Fixture | None = None) -> Code | None:
    """None if a team plays unlike any that a friend is sure to have."""
    fixture = fixture or usual_fixture()
    places = [_place_of(team) for team in fixture.teams]
    if None in places:
        return None
    letters = "".join(ALPHABET[at or 0] for at in (*places, fixture.site, fixture.weather))
    letters = "" if _fixture_from(letters) == usual_fixture() else letters
    return Code(_name(rules.name, rules.difficulty), _fingerprint(rules, fixture), seed, letters)


def fixture_for(code: Code) -> Fixture:
    return _fixture_from(code.fixture) if code.fixture else usual_fixture()


def _stock() -> list[Team]:
    """A team for each letter: the built-in ones, and the same with average ratings."""
    return [*builtin_teams(), *map(levelled, builtin_teams())]


def _place_of(team: Team) -> int | None:
    """A team that has only been renamed or repainted plays the same."""
    alike = [
        (other.id != team.id, at)
        for at, other in enumerate(_stock())
        if other.side() == team.side()
    ]
    return min(alike)[1] if alike else None


def _fixture_from(letters: str) -> Fixture:
    ours, theirs, site, weather = map(ALPHABET.index, letters)
    if site >= len(Site) or weather >= len(Weather):
        raise InputError(f"This game code {NEWER}. Upgrade to play it.")
    teams = _stock()
    return Fixture((teams[ours], teams[theirs]), Site(site), Weather(weather))


def tidied(typed: str) -> str:
    """The letters and digits of a code, however it was spaced, cased or misread."""
    upper = unicodedata.normalize("NFKC", typed).upper().translate(LOOK_ALIKES)
    return "".join(letter for letter in upper if letter in ALPHABET)


def found_in(message: str) -> str:
    """The letters of the first whole code in a pasted message, or empty."""
    for piece in (message, *re.findall(r"[\w-]+", message[:LONGEST_MESSAGE])):
        with suppress(InputError):
            parse_code(piece)
            return tidied(piece)
    return ""


def grouped(letters: str) -> str:
    return "-".join(letters[at : at + GROUP] for at in range(0, len(letters), GROUP))


def parse_code(typed: str) -> Code:
    if len(typed) > LONGEST_MESSAGE:
        raise InputError("This is far too long to be a game code.")
    letters = tidied(typed)
    if not LENGTH <= len(letters) <= LONGEST:
        usual = f"{LENGTH} or {LENGTH + FIXTURE}"
        raise InputError(f"A game code has {usual} letters and digits, not {len(letters)}.")
    body, check = letters[:-CHECK], letters[-CHECK:]
    staged = len(letters) >= LENGTH + FIXTURE and check == check_of(body, True)
    rest = body[NAME + FINGERPRINT :]
    fixture, seed = rest[: FIXTURE * staged], number_of(rest[FIXTURE * staged :])
    if check != check_of(body, staged) or seed > MAX_SEED:
        more = " It may also have more to come." * (len(letters) < LENGTH + FIXTURE)
        raise InputError(MISTAKE + more)
    return Code(body[:NAME], body[NAME : NAME + FINGERPRINT], seed, fixture)


def rules_for(code: Code) -> RuleSet:
    """The rules that a code was made with, even if their file has another name here."""
    setups = [(each.name, level) for each in list_rules() for level in each.difficulties]
    named = [setup for setup in setups if _name(*setup) == code.name]
    fixture = fixture_for(code)
    for rules in _loaded(named + setups):
        if _fingerprint(rules, fixture) == code.fingerprint:
            return rules
    if named:
        raise InputError(
            f"This game code no longer fits: it was made for {named[0][0]} at {named[0][1]}, but "
            "with changed rules or another version of Gridiron, so the game would not be the same."
        )
    raise InputError(
        "This game code needs a rule file that you do not have. Ask its sender for the file, "
        f"and put it in {user_folder()}. It may also come with a newer version of Gridiron."
    )


def _loaded(setups: list[tuple[str, str]]) -> Iterator[RuleSet]:
    for setup in setups:
        with suppress(InputError):
            yield load_rules(*setup)


def _name(rules: str, difficulty: str) -> str:
    return digest_of([rules, difficulty], NAME)


def _fingerprint(rules: RuleSet, fixture: Fixture) -> str:
    matchup = [] if fixture.even else [_lean(encode(fixture.matchup()))]
    return digest_of([ENGINE_VERSION, as_played(rules), *matchup], FINGERPRINT)


def as_played(rules: RuleSet) -> object:
    """All that makes a difference in play: equal for any two rule sets that play alike."""
    return _lean(encode(rules.engine))


def _lean(value: object) -> object:
    """Without its zeros, so that a new setting which is off, or a longer array, spoils no code.

    Whatever is named in LEFT_OUT goes too.
    """
    if isinstance(value, dict):
        played = {key: item for key, item in value.items() if key not in LEFT_OUT}
        return {key: lean for key, item in played.items() if (lean := _lean(item))}
    return _lean(dict(enumerate(value))) if isinstance(value, list) else value


def digest_of(value: object, length: int) -> str:
    digest = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).digest()
    return letters_of(int.from_bytes(digest, "big") % BASE**length, length)


def check_of(body: str, staged: bool = False) -> str:
    # The leading 1 makes a dropped or doubled zero count.
    number = number_of("1" + body) * BASE**CHECK + FIXTURE_MARK * staged
    return letters_of(number % CHECK_PRIME, CHECK)


def letters_of(number: int, least: int) -> str:
    letters = ""
    while number or len(letters) < least:
        number, digit = divmod(number, BASE)
        letters = ALPHABET[digit] + letters
    return letters


def number_of(letters: str) -> int:
    return sum(ALPHABET.index(letter) * BASE**at for at, letter in enumerate(reversed(letters)))
