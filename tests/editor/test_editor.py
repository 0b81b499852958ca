import re
from unittest.mock import Mock

import pytest
import yaml

from gridiron.bots import practice
from gridiron.bots.series import solve_series
from gridiron.bots.snaps import Snaps
from gridiron.editor import jobs, measuring, saving, tables
from gridiron.editor.draft import RulesDraft
from gridiron.editor.settings import PAGES
from gridiron.errors import InputError
from gridiron.rules import list_rules, load_rules
from gridiron.tools.run.simulation import simulate
from gridiron.worker.job import Work
from gridiron.worker.messages import Request
from tests.advice.other_rules import FILES, other_rules

KNOBS = [knob for page in PAGES.values() for knob in page]


def run(job, *arguments, cancel_after=None):
    replies = []

    def hear(reply):
        replies.append(reply)
        work.cancelled = len(replies) == cancel_after

    work = Work(Request(0, job, arguments), hear)
    work.run()
    return replies


def as_played(name, difficulty):
    return load_rules(name, difficulty).engine


def test_a_drag_is_one_step_to_undo_and_a_reset_can_be_undone():
    draft = RulesDraft("classic", "rookie")
    for yards in (41, 42, 43):
        draft.change({"first_down": yards}, "one drag")
    draft.change({"max_loss": 3})
    draft.reset()
    assert not draft.unsaved
    seen = []
    for step in (draft.undo, draft.undo, draft.undo, draft.undo, draft.redo):
        step()
        seen.append((draft.rules.value("first_down"), draft.rules.value("max_loss")))
    assert seen == [(43, 3), (43, 8), (40, 8), (40, 8), (43, 8)]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"first_down": 0}, "first_down must be a whole number from 1 to 149, not 0."),
        ({"cards.open_slots": 11}, "cards: open_slots (11) must not be more than max_slots (10)."),
    ],
)
def test_a_bad_value_is_refused_with_the_schemas_reason(settings, reason):
    draft = RulesDraft("classic", "veteran")
    with pytest.raises(InputError, match=f"^{re.escape(reason)}$"):
        draft.change(settings)
    assert draft.rules is draft.start and not draft.past


def test_every_setting_on_offer_is_described_and_can_be_changed():
    rules = load_rules("pro")
    for knob in KNOBS:
        value = rules.value(knob.key)
        assert knob.description.endswith(".")
        if knob.options:
            changed = (rules.changed({knob.key: each}).engine for each in knob.options.values())
            assert sum(each != rules.engine for each in changed) == len(knob.options) - 1
        elif not isinstance(value, bool):
            most = float(knob.span.split()[-1])
            moved = knob.stepped(value, 1 if value < most else -1)
            assert rules.changed({knob.key: moved}).engine != rules.engine, knob.key


def test_a_table_turns_into_a_list_and_back_as_it_is_played():
    rules = load_rules()
    for table in tables.tables_of(rules):
        yards = tables.yards_in(rules, table.key)
        listed = rules.changed({table.key: tables.as_list(yards)})
        assert tables.yards_in(listed, table.key)[:26] == yards[:26]
        assert tables.as_line(yards) == rules.value(table.key)
    assert tables.as_line([5] * 64) == {"start": 5, "per_match": 0}


@pytest.mark.parametrize(
    ("base", "difficulty", "settings"),
    [
        ("classic", "champion", {"offense.pass": {"start": 1, "per_match": 7}}),
        ("classic", "veteran", {"defense.right_guess.run": [9, 3], "big_play.card_odds.0": 0.5}),
        ("pro", "rookie", {"offense.run": {"start": 0, "per_match": 2}}),
        ("pro-short", "veteran", {"clock.quarter_minutes": 15}),
    ],
)
def test_a_saved_file_is_small_and_plays_exactly_as_shown(base, difficulty, settings, home):
    draft = RulesDraft(base, difficulty)
    draft.change(settings)
    saving.save(draft.rules, draft.base, "My Rules")
    assert as_played("my_rules", difficulty) == draft.rules.engine
    (file,) = (home / "rules").iterdir()
    assert yaml.safe_load(file.read_text())["extends"] == base
    assert len(file.read_text().splitlines()) < 16
    other = "rookie" if difficulty == "veteran" else "veteran"
    assert as_played("my_rules", other) == as_played(base, other)


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".x", "a.b", "Pro", "NUL", "com1", "x" * 31])
def test_an_unsafe_name_is_refused(name, home):
    draft = RulesDraft("classic", "veteran")
    with pytest.raises(InputError):
        saving.save(draft.rules, draft.base, name)
    assert not home.exists()


def test_nothing_is_overwritten_unasked_and_a_handwritten_base_never(home):
    (home / "rules").mkdir(parents=True)
    (theirs := home / "rules" / "House.yml").write_text(text := "extends: classic\nmax_loss: 2\n")
    draft = RulesDraft("classic", "veteran")
    with pytest.raises(InputError, match="exists already"):
        saving.save(draft.rules, draft.base, "house")
    draft = RulesDraft("House", "veteran")
    draft.change({"first_down": 30})
    with pytest.raises(InputError, match="are built on House"):
        saving.save(draft.rules, draft.base, "house", replace=True)
    assert saving.save(draft.rules, draft.base, "2").engine == draft.rules.engine
    assert theirs.read_text() == text


def test_the_labs_own_file_can_be_opened_and_saved_again():
    first = RulesDraft("classic", "rookie")
    first.change({"first_down": 30, "offense.run": [1, 2]})
    saving.save(first.rules, first.base, "mine")
    shown = {}
    for difficulty in ("rookie", "champion"):
        draft = RulesDraft("mine", difficulty)
        draft.change({"offense.run": {"start": 2, "per_match": 3}})
        saving.save(draft.rules, draft.base, "mine", replace=True)
        shown[difficulty] = draft.rules.engine
    assert {level: as_played("mine", level) for level in shown} == shown
    assert not any(listing.problem for listing in list_rules())


def test_figures_come_rough_and_then_refined_with_the_labs_warnings(monkeypatch):
    monkeypatch.setattr(measuring, "STAGES", (50, 200, 400))
    rules = load_rules(overrides={"offense.run.per_match": 20})
    answers = [reply.value for reply in run(jobs.MEASURE, rules.values, "skilled")]
    first, last = answers[0], answers[-1]
    assert (first.games, first.faults, last.games) == (50, None, 400)
    assert last.metrics["win_rate"].value == simulate(rules, 400).metrics["win_rate"].value
    assert any("run is the player's best call" in fault.headline for fault in last.faults)
    assert last.distances.ends[3] == 40
    for shares in (*last.distances.played, *last.distances.real):
        assert sum(shares) == pytest.approx(1)


def test_the_hands_that_are_practised_first_are_those_that_a_bot_needs():
    rules = load_rules("arena")
    measuring._practise(rules, 20, Mock())
    played = practice._practised.cache_info().misses
    for own in (True, False):
        solve_series(rules.engine, Snaps(rules.engine, own, 20), own, 0, 0)
    assert practice._practised.cache_info().misses == played


def test_tuning_reports_its_progress_and_meets_the_win_rate():
    rules = load_rules(overrides={"clock.quarter_minutes": 3})
    *progress, last = run(jobs.TUNE, rules, "casual", 0.6)
    shares = [reply.share for reply in progress]
    assert shares == sorted(shares) and 0 < shares[-1] < 1
    assert last.value.met and all(key.startswith("defense.") for key in last.value.settings)
    fresh = simulate(rules.changed(last.value.settings), 4000, "casual", seed=77)
    assert fresh.metrics["win_rate"].value == pytest.approx(0.6, abs=0.04)


def test_a_cancelled_tuning_stops_at_once():
    replies = run(jobs.TUNE, load_rules(), "skilled", 0.3, cancel_after=2)
    assert [reply.done for reply in replies] == [False, False]


def test_only_the_tables_that_a_side_may_use_are_offered():
    keys = [table.key for table in tables.tables_of(other_rules("ten-calls"))]
    assert len(keys) == 8 + 7 + 7
    assert "offense.quarterback_sneak" in keys and "offense.run" not in keys
    assert "defense.right_guess.quarterback_sneak" not in keys


@pytest.mark.parametrize("name", FILES)
def test_a_saved_file_keeps_the_playbook_the_deck_the_perks_and_the_start(name):
    draft = RulesDraft(str(FILES[name]), "veteran")
    last = tables.tables_of(draft.rules)[-1].key
    draft.change({last: [9, 3], "downs": 5, "overtime.format": "alternating"})
    saving.save(draft.rules, draft.base, "mine")
    again = RulesDraft("mine", "veteran")
    again.change({"cards.match.ranks": [0, 1]})
    saving.save(again.rules, again.base, "mine", replace=True)
    assert as_played("mine", "veteran") == draft.tried({"cards.match.ranks": [0, 1]}).engine
    assert as_played("mine", "rookie").playbook == as_played(FILES[name], "rookie").playbook


@pytest.mark.parametrize(("name", "downs"), [("canadian", 3), ("ten-calls", 6), ("drill", 4)])
def test_any_downs_and_playbook_are_measured(monkeypatch, name, downs):
    monkeypatch.setattr(measuring, "STAGES", (20, 40, 80))
    last = run(jobs.MEASURE, other_rules(name).values, "skilled")[-1].value
    assert last.games == 80 and last.faults is not None
    assert (len(last.distances.played), len(last.distances.real)) == (downs, min(downs, 4))


def test_a_playbook_with_no_run_or_pass_is_tuned():
    rules = other_rules("ten-calls", "clock.quarter_minutes=3")
    tuned = run(jobs.TUNE, rules, "casual", 0.5)[-1].value
    assert tuned.met and tuned.settings
    assert not any(key.split(".")[2] in ("run", "pass") for key in tuned.settings)
