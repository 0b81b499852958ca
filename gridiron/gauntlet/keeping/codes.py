"""Run codes, which give a friend the same stages, bosses and deals. They use a game code's letters.

>>> from gridiron.gauntlet.files import built_in_content
>>> code = code_of(Run.new(built_in_content(), seed=7))
>>> len(code), run_from_code(code.lower()).seed
(23, 7)
"""

import re
from contextlib import suppress

from gridiron.engine.chance import MAX_SEED
from gridiron.errors import InputError
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.files import built_in_content, load_content, user_folder
from gridiron.gauntlet.run import Run
from gridiron.match import codes
from gridiron.match.codes import CHECK, FINGERPRINT, SEED, check_of, letters_of, number_of

PREFIX = "RUN"
# As `codes.tidied` reads it.
MARK = codes.tidied(PREFIX)
# The starting team and the rank, by their places in the content.
SIDES = 3
LENGTH = FINGERPRINT + SIDES + SEED + CHECK
MOST_RANKS = 64
MISTAKE = "This run code has a mistake in it. Check each letter and digit."


def code_of(run: Run) -> str:
    """Empty for a team or a rank so far down a user's files that a code has no room for it."""
    content = run.content
    team, rank = [*content.teams].index(run.team), [*content.ranks].index(run.rank)
    sides = letters_of(team * MOST_RANKS + rank, SIDES)
    if rank >= MOST_RANKS or len(sides) > SIDES:
        return ""
    body = _fingerprint(content) + sides + letters_of(run.seed, SEED)
    return spelled(MARK + body + check_of(body))


def spelled(letters: str) -> str:
    """Tidied letters as they are shown, whether they begin a run code or a game code."""
    if not is_run_code(letters):
        return codes.grouped(letters)
    return f"{PREFIX}-{codes.grouped(letters.removeprefix(MARK))}"


def is_run_code(typed: str) -> bool:
    """Whether it is meant as one, sound or not. Now and then a game code begins the same way."""
    with suppress(InputError):
        return bool(_body(typed))
    with suppress(InputError):
        codes.parse_code(typed)
        return False
    return codes.tidied(typed[: codes.LONGEST_MESSAGE]).startswith(MARK)


def found_in(message: str) -> str:
    """The letters of the first whole run code or game code in a message or a link, or empty."""
    start = message[: codes.LONGEST_MESSAGE]
    for piece in (start, *re.findall(r"[\w-]+", start)):
        with suppress(InputError):
            return MARK + _body(piece) + codes.tidied(piece)[-CHECK:]
    return codes.found_in(message)


def run_from_code(typed: str) -> Run:
    """Raises InputError if the code is mistyped, or if the run would not be the same here."""
    body = _body(found_in(typed) or typed)
    team, rank = divmod(number_of(body[FINGERPRINT : FINGERPRINT + SIDES]), MOST_RANKS)
    for load in (built_in_content, load_content):
        content = load()
        teams, ranks = [*content.teams], [*content.ranks]
        if _fingerprint(content) == body[:FINGERPRINT] and team < len(teams) and rank < len(ranks):
            seed = number_of(body[FINGERPRINT + SIDES :])
            return Run.new(content, seed, teams[team], ranks[rank])
    raise InputError(
        "This run code was made with another version of Gridiron, or with Gauntlet files that "
        f"you do not have, so the run would not be the same. Such files go in {user_folder()}."
    )


def _body(typed: str) -> str:
    letters = codes.tidied(typed[: codes.LONGEST_MESSAGE])
    body, check = letters[len(MARK) : -CHECK], letters[-CHECK:]
    count = len(letters.removeprefix(MARK))
    if not letters.startswith(MARK) or count < LENGTH or len(letters) > codes.LONGEST:
        raise InputError(f"A run code is {PREFIX} and {LENGTH} letters and digits, not {count}.")
    if check != check_of(body) or number_of(body[FINGERPRINT + SIDES :]) > MAX_SEED:
        raise InputError(MISTAKE)
    return body


def _fingerprint(content: Content) -> str:
    return codes.digest_of([codes.ENGINE_VERSION, content.fingerprint], FINGERPRINT)
