"""Game codes: sixteen letters and digits that give a friend the same deals under the same rules."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from gridiron.engine.chance import MAX_SEED
from gridiron.errors import InputError
from gridiron.match.codec import encode
from gridiron.match.length import lengths
from gridiron.rules import RuleSet, list_rules, load_rules
from gridiron.rules.sources import user_folder

# Raise this when the same rules, seed and actions stop giving the same game.
ENGINE_VERSION = 1

# Douglas Crockford's base 32, which has no letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE = len(ALPHABET)
LOOK_ALIKES = str.maketrans("OILU", "011V")
# The parts of a code, in letters. A seed that is too large for its part makes the code longer.
NAME, FINGERPRINT, SEED, CHECK = 3, 4, 6, 3
LENGTH = NAME + FINGERPRINT + SEED + CHECK
LONGEST = LENGTH + 7
GROUP = 4
# A prime, so that one wrong letter, or two that are swapped, always changes the check.
CHECK_PRIME = 32_749


@dataclass(frozen=True, slots=True)
class Code:
    """`name` is a digest of the rule set's name and difficulty, and `fingerprint` of its values."""

    name: str
    fingerprint: str
    seed: int

    def __str__(self) -> str:
        body = self.name + self.fingerprint + _letters(self.seed, SEED)
        return grouped(body + _check(body))


def code_for(rules: RuleSet, seed: int) -> Code:
    return Code(_name(rules.name, rules.difficulty), _fingerprint(rules), seed)


def tidied(typed: str) -> str:
    """The letters and digits of a code, however it was spaced, cased or misread."""
    upper = unicodedata.normalize("NFKC", typed).upper().translate(LOOK_ALIKES)
    return "".join(letter for letter in upper if letter in ALPHABET)


def found_in(message: str) -> str:
    """The letters of the first whole code in a pasted message, or empty."""
    for piece in (message, *re.findall(r"[\w-]+", message)):
        with suppress(InputError):
            parse_code(piece)
            return tidied(piece)
    return ""


def grouped(letters: str) -> str:
    return "-".join(letters[at : at + GROUP] for at in range(0, len(letters), GROUP))


def parse_code(typed: str) -> Code:
    letters = tidied(typed)
    if not LENGTH <= len(letters) <= LONGEST:
        raise InputError(f"A game code has {LENGTH} letters and digits, not {len(letters)}.")
    body, check = letters[:-CHECK], letters[-CHECK:]
    seed = _number(body[NAME + FINGERPRINT :])
    if check != _check(body) or seed > MAX_SEED:
        raise InputError("This game code has a mistake in it. Check each letter and digit.")
    return Code(body[:NAME], body[NAME : NAME + FINGERPRINT], seed)


def rules_for(code: Code) -> RuleSet:
    """The rules that a code was made with, even if their file has another name here."""
    setups = [(each.name, level) for each in list_rules() for level in each.difficulties]
    named = [setup for setup in setups if _name(*setup) == code.name]
    for rules in _loaded(named + setups):
        if _fingerprint(rules) == code.fingerprint:
            return rules
    if named:
        raise InputError(
            f"This game code no longer fits: it was made for {named[0][0]} at {named[0][1]}, but "
            "with changed rules or another version of Gridiron, so the game would not be the same."
        )
    raise InputError(
        "This game code needs a rule file that you do not have. Ask its sender for the file, "
        f"and put it in {user_folder()}."
    )


def _loaded(setups: list[tuple[str, str]]) -> Iterator[RuleSet]:
    for setup in setups:
        with suppress(InputError):
            yield from lengths(load_rules(*setup))


def _name(rules: str, difficulty: str) -> str:
    return _digest([rules, difficulty], NAME)


def _fingerprint(rules: RuleSet) -> str:
    return _digest([ENGINE_VERSION, encode(rules.engine)], FINGERPRINT)


def _digest(value: object, length: int) -> str:
    digest = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).digest()
    return _letters(int.from_bytes(digest, "big") % BASE**length, length)


def _check(body: str) -> str:
    # The leading 1 makes a dropped or doubled zero count.
    return _letters(_number("1" + body) * BASE**CHECK % CHECK_PRIME, CHECK)


def _letters(number: int, least: int) -> str:
    letters = ""
    while number or len(letters) < least:
        number, digit = divmod(number, BASE)
        letters = ALPHABET[digit] + letters
    return letters


def _number(letters: str) -> int:
    return sum(ALPHABET.index(letter) * BASE**at for at, letter in enumerate(reversed(letters)))
