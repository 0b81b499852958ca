from datetime import date

import pytest

from gridiron.engine.chance import MAX_SEED
from gridiron.errors import InputError
from gridiron.match import codes
from gridiron.match.daily import daily_game
from gridiron.match.match import Match
from gridiron.rules import load_rules
from tests.engine.situations import frozen
from tests.match.opened import opened, with_settings

SAMPLE = "YE7T-3N1X-2WJ5-BK0P"


def write_rules(home, name, first_down=25):
    (home / "rules").mkdir(parents=True, exist_ok=True)
    path = home / "rules" / f"{name}.yaml"
    path.write_text(f"format: 1\nextends: classic\nfirst_down: {first_down}\n")
    return path


@pytest.mark.parametrize("seed", [0, 999_999_999, MAX_SEED])
def test_a_friend_gets_the_same_game(seed):
    ours = Match.new(load_rules("legacy", "champion"), seed)
    theirs = Match.from_code(ours.code)
    assert (theirs.rules.name, theirs.rules.difficulty) == ("legacy", "champion")
    assert theirs.finish_by_bot("drive") == ours.finish_by_bot("drive")


def test_the_layout_of_a_code_stays_the_same():
    assert codes.parse_code(SAMPLE) == codes.Code("YE7", "T3N1", 976111787)
    assert str(codes.parse_code(SAMPLE)) == SAMPLE


@pytest.mark.parametrize("typed", ["ye7t 3nlx 2wj5 bkop", " YE7T3NIX\u20132WJ5_BKOP\n"])
def test_case_spaces_and_look_alikes_are_forgiven(typed):
    assert str(codes.parse_code(typed)) == SAMPLE


def test_a_code_is_found_in_a_pasted_message():
    assert codes.found_in(f"Beat 28-21! My code is {SAMPLE}.") == codes.tidied(SAMPLE)


def test_every_slip_of_one_letter_or_one_swap_is_caught():
    good = codes.tidied(SAMPLE)
    slips = set()
    for at in range(len(good)):
        head, tail = good[:at], good[at + 1 :]
        slips |= {head + letter + tail for letter in codes.ALPHABET}
        slips |= {head + tail, head + good[at] * 2 + tail, head + tail[:1] + good[at] + tail[1:]}
    for slip in slips - {good}:
        with pytest.raises(InputError, match=r"mistake|16 or 20 letters"):
            codes.parse_code(slip)


def test_a_code_says_when_it_no_longer_fits(monkeypatch):
    changed = Match.new(load_rules(overrides=["first_down=30"]), 1).code
    older = Match.new(load_rules(), 1).code
    with pytest.raises(InputError, match=r"no longer fits.*classic at veteran"):
        Match.from_code(changed)
    monkeypatch.setattr(codes, "ENGINE_VERSION", 0)
    with pytest.raises(InputError, match="no longer fits"):
        Match.from_code(older)


def test_a_code_asks_for_its_rule_file_and_takes_it_under_any_name(home):
    path = write_rules(home, "mine")
    code = Match.new(load_rules("mine", "rookie"), 1).code
    path.unlink()
    with pytest.raises(InputError, match="rule file that you do not have"):
        Match.from_code(code)
    write_rules(home, "theirs")
    rules = Match.from_code(code).rules
    assert (rules.name, rules.difficulty, rules.engine.first_down) == ("theirs", "rookie", 25)


def test_a_date_has_one_daily_game_everywhere():
    assert daily_game(date(2026, 12, 25)).seed == 960689615
    assert daily_game(date(2026, 12, 26)).seed != 960689615


def test_asking_a_bot_changes_nothing_and_letting_it_play_marks_the_game():
    match = Match.new(frozen(), 1)
    assert match.allows(match.bot_action())
    assert (match.begun, match.marks.bot_actions) == (False, 0)
    match.finish_by_bot("quarter")
    assert (match.view.period, match.marks.bot_actions > 0) == (2, True)
    match.finish_by_bot("game")
    assert match.over


def test_a_bot_finishes_one_drive_at_a_time():
    match = Match.new(frozen(), 2)
    while not match.over:
        plays = [event.play for event in match.finish_by_bot("drive") if hasattr(event, "play")]
        assert len({play.drive for play in plays if play.down}) <= 1
        assert match.over or match.view.down == 0 or match.view.offense != plays[-1].offense


@pytest.mark.parametrize(
    "settings",
    [
        {"downs": 4},
        {"field_length": 100},
        {"cards.match.wrap": True},
        {"cards.deck.add": ["7H"]},
        {"guesses.blitz.covers": ["run"]},
        {"perks.lean.then.yards": 2},
        {"perks.ground_game.when.suit": "spades"},
        {"shifts": {}},
        {"start": {"qtr": 4}},
        {"overtime.format": "sudden_death", "overtime.periods": 2},
    ],
)
def test_each_open_mechanic_is_in_the_fingerprint(settings):
    assert Match.new(with_settings(opened(), settings), 1).code != Match.new(opened(), 1).code


def test_a_description_is_not_in_the_fingerprint():
    words = {f"{key}.description": "New." for key in ("calls.run", "guesses.blitz", "perks.lean")}
    assert Match.new(with_settings(opened(), words), 1).code == Match.new(opened(), 1).code
