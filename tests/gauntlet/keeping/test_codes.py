"""A run code gives the same run or a clear refusal, and so does the day's."""

from datetime import date

import pytest

from gridiron.engine.chance import MAX_SEED
from gridiron.errors import InputError
from gridiron.gauntlet.files import built_in_content, user_folder
from gridiron.gauntlet.keeping.codes import code_of, found_in, is_run_code, run_from_code
from gridiron.gauntlet.keeping.daily import daily_run
from gridiron.gauntlet.run import Run
from gridiron.match import codes
from tests.gauntlet.keeping.runs import with_giants

CONTENT = built_in_content()
RUN = Run.new(CONTENT, 976111787, [*CONTENT.teams][-1], [*CONTENT.ranks][-2])
CODE = code_of(RUN)


@pytest.mark.parametrize(
    "typed",
    [
        CODE,
        f" {CODE.lower().replace('-', ' ')}\n",
        f"Gridiron Gauntlet: Champions\n🟩🟥\nPlay the same run: {CODE}",
        f"https://example.org/run-games/index.html#{CODE}",
    ],
)
def test_a_code_gives_its_run_however_it_is_sent(typed):
    assert run_from_code(typed) == RUN


def test_the_largest_seed_fits():
    run = Run.new(CONTENT, MAX_SEED)
    assert run_from_code(code_of(run)) == run


def test_one_wrong_letter_is_always_noticed():
    for at in (at for at, letter in enumerate(CODE) if at > 3 and letter != "-"):
        with pytest.raises(InputError, match="has a mistake"):
            run_from_code(CODE[:at] + "78"[CODE[at] == "7"] + CODE[at + 1 :])


def test_a_short_code_is_told_its_length():
    with pytest.raises(InputError, match="16 letters and digits, not 12"):
        run_from_code(CODE[:-5])


def test_a_game_code_is_not_taken_for_a_run_code_even_if_it_begins_like_one():
    game = str(codes.Code("RVN", "ABCD", 7))
    assert (is_run_code(CODE), is_run_code(game)) == (True, False)
    assert found_in(f"Try {game}!") == codes.tidied(game)


def test_a_users_files_spoil_no_code_and_a_code_made_with_them_needs_them():
    own = Run.new(with_giants(), 5, "giants")
    assert run_from_code(CODE).content is CONTENT
    assert run_from_code(code_of(own)) == own
    (user_folder() / "giants.yaml").unlink()
    with pytest.raises(InputError, match="files that you do not have"):
        run_from_code(code_of(own))


def test_the_daily_run_is_everyones_and_new_each_day():
    today = daily_run(date(2026, 12, 25))
    with_giants()
    assert code_of(daily_run(date(2026, 12, 25))) == code_of(today)
    week = [daily_run(date(2026, 12, day)) for day in range(1, 8)]
    assert len({run.seed for run in week}) == 7
    assert {run.team for run in week} == set(CONTENT.teams)
