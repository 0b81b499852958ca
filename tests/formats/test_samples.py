"""What a released version stored opens whole. Every sample counts, whatever its format number."""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from dataclasses import asdict, astuple

import pytest
import yaml

from gridiron.backup.transfer import import_all
from gridiron.cards.names import card_name
from gridiron.drills.stars import Stars
from gridiron.engine.state import Call, Edge, KickHand, Phase
from gridiron.errors import InputError
from gridiron.gauntlet.keeping.records import Ending, Records
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.league.folder import list_leagues
from gridiron.league.league import League
from gridiron.match import codes
from gridiron.match.box_score import box_score
from gridiron.match.game_store import GameStore, kept_replays
from gridiron.match.match import Match
from gridiron.match.replay import Playback, load_replay
from gridiron.match.results import Outcome, Results
from gridiron.match.review_summaries import ReviewSummaries, ReviewSummary
from gridiron.match.save_file import EVENT_NAMES
from gridiron.rules import load_rules
from gridiron.rules.additions import completed
from gridiron.storage.settings_file import SettingsFile
from gridiron.storage.yaml.document import Document
from gridiron.ui.preferences import CHOICES
from tests.engine.situations import play_out
from tests.formats.add_samples import SAMPLES, add_samples
from tests.formats.making import ID, SETTINGS, STARS, deals_of, made, makers, ranges
from tests.league.leagues import by_seed, tamper
from tests.match.saving import read_save


def every(pattern):
    found = sorted(SAMPLES.glob(pattern))
    assert found
    return pytest.mark.parametrize("sample", found, ids=lambda path: path.name)


def placed(sample, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    content = sample.read_bytes()
    path.write_bytes(lzma.decompress(content) if sample.suffix == ".xz" else content)
    return path


def resumed(name):
    return read_save((SAMPLES / name).read_bytes())


def cards(hand):
    shown = hand.slots[: hand.size], hand.coming[: hand.shown]
    return " | ".join(" ".join(map(card_name, each)) for each in shown)


def test_a_classic_save_of_format_1_stands_where_it_stood():
    match = resumed("save-1-classic.json")
    view, play = match.view, match.view.play
    assert (match.seed, match.marks.id, match.fixture.title) == (3, ID, "Herons vs Foxes")
    assert (match.rules.name, match.rules.value("first_down")) == ("frozen", 40)
    assert (view.phase, view.clock, view.down, view.yards_to_goal) == (Phase.CARDS, 655, 1, 76)
    assert (match.events[-1].after.score, len(match.events)) == ((7, 0), 32)
    assert (play.call, play.matches, play.gain) == (Call.PASS, 2, 14)
    assert cards(view.hand) == "JD 10H 7H JC AH KD 8D | "


def test_a_pro_save_of_format_1_stands_where_it_stood():
    match = resumed("save-1-pro.json")
    play, (ours, theirs) = match.view.play, match.fixture.teams
    assert match.fixture.title == "Hammerwhales at Thunderbolts, in snow"
    assert match.fixture.occasion == "Season 100, the championship game"
    assert (astuple(ours.ratings), astuple(theirs.ratings)) == ((20,) * 5, (1,) * 5)
    assert (play.call, play.kick_hand, play.flight, play.gain) == (
        Call.PUNT,
        KickHand.RETURN,
        30,
        6,
    )
    assert cards(match.view.hand) == "6C AC 5D KC QC | 8D 10C 8C"
    assert box_score(match.events).longest_chain == 6


def test_a_replay_of_format_1_shows_its_game():
    replay = load_replay(SAMPLES / "save-1-finished.json")
    box, playback = box_score(replay.events), Playback(replay)
    assert len(set(map(type, replay.events)) & set(EVENT_NAMES)) == 11
    assert [team.line for team in box.teams] == [[0, 7, 0, 13], [0, 0, 0, 0]]
    assert [team.total_yards for team in box.teams] == [116, -8]
    assert (box.matches, box.longest_chain, box.big_plays) == (243, 5, 12)
    playback.go_to(37)
    assert playback.view.edges[1:] == [Edge(-1, -1, -1100), Edge(0, 0, -200)]
    playback.go_to(316)
    assert (playback.over, cards(playback.view.hand)) == (True, "6S 2S 8H QS 6D | 7C 4C KH")


@every("save-*")
def test_a_save_can_be_watched_and_played_to_its_end(sample):
    match = resumed(sample.name)
    assert load_replay(sample).events == match.events
    assert load_replay(sample).rules.engine == match.rules.engine
    assert play_out(match._game).over


@every("result-*")
def test_a_result_is_read(sample, home):
    placed(sample, home / "results" / f"5-{ID}.json")
    (result,), problems = Results().read()
    assert (result.marks.id, result.counts, problems) == (ID, True, [])
    if sample.name == "result-1.json":
        assert (result.outcome, result.points, result.points_against) == (Outcome.WIN, 28, 21)
        assert (result.yards, result.matches, result.when.year) == (410, 210, 2026)


@every("review-*")
def test_a_review_is_read(sample, home):
    placed(sample, home / "reviews" / f"{ID}.json")
    assert ReviewSummaries().of(ID) == ReviewSummary(504, -231, 727, -18250, 612)


@every("stars-*")
def test_the_stars_of_drills_are_read(sample, home):
    placed(sample, home / "stars.json")
    stars = Stars()
    stars.load()
    assert {key: stars.of(key) for key in STARS} == STARS


@every("run-*")
def test_a_run_stands_where_it_stood_and_plays_on(sample, home):
    stored = json.loads(placed(sample, home / "gauntlet" / "run-1.json").read_text())
    store = RunStore()
    assert store.load() == []
    saved, run = store.saved, store.saved.run
    assert (saved.notes.id, saved.notes.highlights.longest_play) == (ID, 31)
    assert (run.seed, run.stage, run.rematches, run.head_start > 0) == (7, 7, 0, True)
    assert [list(pick) for pick in run.picks] == stored["run"]["picks"]
    assert len(saved.match.events) == len(stored["game"]["events"])
    play_out(saved.match._game)
    store.keep()
    store.slot.close()
    assert len(saved.run.results) == 9


@every("record-*")
def test_a_finished_run_is_read(sample, home):
    placed(sample, home / "gauntlet" / "finished" / f"{ID}.json")
    records = Records()
    assert records.load() == []
    (record,) = records.first_attempts
    assert (record.ending, record.seed, record.scores) == (Ending.WON, 7, ((21, 17),) * 9)


@every("settings-*")
def test_every_setting_is_read(sample, home):
    stored = json.loads(placed(sample, home / "settings.json").read_text())
    file = SettingsFile(CHOICES)
    file.load()
    kept = {name: value for name, value in stored.items() if name != "format"}
    if kept.pop("last_minutes", 15) != 15:
        assert file.settings.last_rules == "pro-short"
        file.settings.last_rules = "pro"
    assert SETTINGS.items() <= kept.items() <= asdict(file.settings).items()


def test_a_league_of_format_1_has_its_history(tmp_path):
    league = League(placed(SAMPLES / "league-1.xz", tmp_path / "old.league"))
    best, played = league.standings(season=1)[0], league.games(team="herons")[0]
    assert (league.seed, league.player, league.status()[:2]) == (7, "herons", (2, 2))
    assert [astuple(each) for each in league.seasons()] == [(1, "wolves", "makos")]
    assert (best.team, tuple(best.record), best.points_for) == ("herons", (10, 4, 1), 240)
    assert astuple(league.team("herons").ratings) == (11, 11, 12, 11, 14)
    assert [card.cost for card in league.offseason(season=1).purchases] == [7, 5, 18]
    assert played.score == league.replay(played.id).events[-1].after.score == (9, 3)
    assert len(league.start_game().events) == 13


def test_a_league_of_format_2_has_its_stars_and_their_perks(tmp_path):
    league = League(placed(SAMPLES / "league-2-stars.xz", tmp_path / "old.league"))
    match, ours = league.start_game(), league.team("herons").stars
    assert (len(league.talents), len(ours), match.fixture.teams[0].stars) == (40, 2, ours)
    assert {perk.name for perk in match.rules.engine.perks.each} == {it.perks[0] for it in ours}


def tables(path):
    with closing(sqlite3.connect(path)) as db:
        names = db.execute("SELECT type, name FROM sqlite_master").fetchall()
        return {name: db.execute(f"PRAGMA {kind}_info({name})").fetchall() for kind, name in names}


@every("league-*")
def test_a_league_comes_to_have_a_new_ones_tables_and_plays_on(sample, tmp_path):
    league = League(placed(sample, tmp_path / "old.league"))
    assert league.start_game().begun
    assert league.simulate_season(by_seed).number == 2
    league.finish_offseason(spend=True)
    assert tables(league.path) == tables(League.create(tmp_path / "new", league.rules).path)


@every("backup-*")
def test_a_backup_is_imported_whole(sample):
    [told] = import_all(sample.read_bytes(), sample.name)
    assert "1 finished run, 1 saved run" in told
    assert "1 rule file, 1 drill file, your teams, your stars and your settings" in told
    store, [replay] = GameStore(), kept_replays().values()
    assert (store.load(), store.saved.marks.id) == ([], ID)
    store.slot.close()
    [result], problems = store.results.read()
    assert (load_replay(replay).marks.id, problems) == (result.marks.id, [])
    assert ReviewSummaries().of(result.marks.id).decisions == 612
    assert [league.problem for league in list_leagues()] == [None]
    assert load_rules("mine").value("first_down") == 30


@every("codes-*")
def test_a_code_gives_its_game_until_the_engine_version_rises(sample, home):
    (home / "rules").mkdir(parents=True)
    for rules in (resumed(name).rules for name in ("save-1-classic.json", "save-1-pro.json")):
        text = yaml.safe_dump(rules.values, sort_keys=False)
        (home / "rules" / f"{rules.name}.yaml").write_text(text)
    for code, deals in json.loads(sample.read_text()).items():
        if sample.name == f"codes-{codes.ENGINE_VERSION}.json":
            assert deals_of(Match.from_code(code)) == deals, "Raise ENGINE_VERSION."
        else:
            with pytest.raises(InputError, match="no longer fits"):
                Match.from_code(code)


@every("ranges-*")
def test_no_range_has_narrowed_since_a_file_could_be_stored_within_it(sample):
    today = ranges()
    for name, bound in json.loads(sample.read_text()).items():
        now = today.get(name, bound)
        assert now <= bound if " min" in name else now >= bound, name


def keys_of(value, path=""):
    """The path to each value. Events go by their kind, and a list's other items as one."""
    if isinstance(value, list):
        kinds = (item.get("kind", "") if isinstance(item, dict) else "" for item in value)
        return {
            key
            for kind, item in zip(kinds, value, strict=True)
            for key in keys_of(item, path + kind)
        }
    if path.startswith(".events") and path.endswith(".after"):
        # An event holds only the keys that it changed, so they go by no kind.
        return {f".events.after.{name}" for name in value}
    if path.endswith(("_events", ".fouls")):
        # Their ids are the rule set's own, so a new one is no new layout.
        return keys_of(list(value.values()), f"{path}.ID")
    if isinstance(value, dict):
        return {
            path,
            *(key for name, item in value.items() for key in keys_of(item, f"{path}.{name}")),
        }
    return {path}


def with_additions(stored):
    """A setting that is in `ADDED` needs no migration."""
    rules = stored["rules"] if isinstance(stored.get("rules"), dict) else stored
    if "values" in rules:
        rules["values"] = completed(Document("", rules["values"])).data
    return stored


def layout(name, content):
    if name.startswith("run"):
        # The content is as in the user's files, and the game has a format of its own.
        return keys_of(json.loads(content) | {"content": None, "game": None})
    if not name.startswith("league"):
        return keys_of(with_additions(json.loads(content)))
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(lzma.decompress(content))
        texts = db.execute("SELECT rules, charter, data FROM league, teams").fetchone()
        return keys_of([with_additions(json.loads(text)) for text in texts])


@pytest.mark.parametrize(
    "name", [name for name in makers() if re.match("save|re|run|league|stars", name)]
)
def test_what_is_written_today_is_laid_out_as_the_newest_sample(name):
    advice = "Add a migration, and then: python -m tests.formats.add_samples"
    # A game in progress may not yet have had every kind of event. The finished one has them all.
    stored = layout(name, (SAMPLES / name).read_bytes())
    unlike = layout(name, made(name)) ^ stored
    if name.startswith("save") and "finished" not in name:
        unlike = {key for key in unlike if not key.startswith(".events")}
    assert not unlike, advice


def test_a_sample_is_added_where_one_is_missing_and_never_written_over(tmp_path):
    assert all((SAMPLES / name).is_file() for name in makers())
    *released, new = (name for name in sorted(makers(), key=lambda name: "review" in name))
    for name in released:
        (tmp_path / name).write_text("released")
    assert add_samples(tmp_path) == [new]
    assert {(tmp_path / name).read_text() for name in released} == {"released"}


@pytest.mark.parametrize(
    ("name", "first_down", "changed"),
    [("classic", 40, False), ("classic", 30, True), ("mine", 30, False)],
)
def test_a_league_of_format_1_is_held_to_the_built_in_rules_of_its_own_day(
    tmp_path, name, first_down, changed
):
    path = placed(SAMPLES / "league-1.xz", tmp_path / "old.league")
    edits = f"'$.name', '{name}', '$.values.first_down', {first_down}"
    tamper(path, f"UPDATE league SET rules = json_set(rules, {edits})")
    assert League(path).rules_changed == changed
