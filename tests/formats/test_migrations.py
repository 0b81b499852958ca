"""The way from an old format to a new one, and the limits, for each kind of JSON file."""

import json
import zlib
from dataclasses import replace

import pytest

from gridiron.errors import InputError
from gridiron.match import codes, results, review_summaries, save_file
from gridiron.match.game_store import SaveSlot
from gridiron.match.match import Match
from gridiron.match.replay import load_replay
from gridiron.rules import load_rules
from gridiron.storage import settings_file
from gridiron.storage.json_files import Format, NewerFormatError
from gridiron.storage.json_values import DamageError
from tests.formats.add_samples import SAMPLES
from tests.formats.making import ID
from tests.league.leagues import league_after, play, simulate_week, tamper


def volume():
    file = settings_file.SettingsFile()
    file.load()
    return file.settings.volume


def saved_seed():
    slot = SaveSlot()
    seed = slot.load().seed
    slot.close()
    return seed


# Each format's module, its sample, the sample's place, one of its keys, and a way to read that.
KINDS = [
    (save_file, "save-1-pro.json", "saves/game-1.json", "seed", saved_seed),
    (
        results,
        "result-1.json",
        f"results/5-{ID}.json",
        "points",
        lambda: results.Results().read()[0][0].points,
    ),
    (
        review_summaries,
        "review-1.json",
        f"reviews/{ID}.json",
        "luck",
        lambda: review_summaries.ReviewSummaries().of(ID).luck,
    ),
    (settings_file, "settings-1.json", "settings.json", "volume", volume),
]


@pytest.fixture
def migrate(monkeypatch):
    """Make this a later version, in which a format has more migrations."""

    def add(module, *steps):
        monkeypatch.setitem(vars(module.FORMAT), "migrations", [*module.FORMAT.migrations, *steps])

    return add


@pytest.mark.parametrize(("module", "sample", "place", "key", "read"), KINDS)
def test_an_old_file_takes_each_migration_once_and_in_order(
    home, migrate, module, sample, place, key, read
):
    (path := home / place).parent.mkdir(parents=True)
    path.write_bytes(content := (SAMPLES / sample).read_bytes())
    stored = read()
    migrate(
        module, lambda it: it.update({key: it[key] + 1}), lambda it: it.update({key: it[key] * 2})
    )
    assert read() == (stored + 1) * 2
    assert path.read_bytes() == content


def test_a_file_takes_only_the_migrations_after_its_own_format():
    kind = Format(migrations=[lambda it, to=to: it["steps"].append(to) for to in (2, 3)])
    steps = [kind.parse(b'{"format": %d, "steps": []}' % number)["steps"] for number in (1, 2, 3)]
    assert steps == [[2, 3], [3], []]
    assert kind.parse(kind.text({"steps": []}).encode()) == {"steps": []}
    with pytest.raises(NewerFormatError):
        kind.parse(b'{"format": 4}')
    with pytest.raises(DamageError, match="not laid out as format 2"):
        kind.parse(b'{"format": 2}')


def test_the_games_in_a_league_are_migrated_and_then_stored_in_the_new_format(migrate, tmp_path):
    league = league_after(0, tmp_path / "my.league")
    first = play(league) and league.games(team=league.player)[0]
    simulate_week(league)
    play(league, 3)
    migrate(save_file, lambda it: it["marks"].update(bot_actions=it["marks"]["bot_actions"] + 1))
    league.keep(league.start_game())
    assert league.replay(first.id).marks.bot_actions == league.start_game().marks.bot_actions == 1


def spoiled(change):
    stored = json.loads((SAMPLES / "save-1-pro.json").read_text())
    change(stored)
    return json.dumps(stored).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"[" * 17 + b"]" * 17, "nested more than 16 deep"),
        (lambda: spoiled(lambda it: it.update(events=[0] * 1_000_001)), "than 1,000,000 events"),
        (lambda: spoiled(lambda it: it.update(seed=10**400)), "seed is out of range"),
        (lambda: spoiled(lambda it: it["rules"].update(name="a" * 256)), "name is too long"),
        (lambda: spoiled(lambda it: it["fixture"].update(occasion="\ud800")), "is not text"),
        (
            lambda: spoiled(lambda it: it["marks"].update({"\n" * 999: 1})),
            r"marks\.[\\n]{39} is an unk",
        ),
        (
            lambda: spoiled(lambda it: it["events"][1]["after"].update(timeouts=[3, 10**6])),
            r"timeouts\[1\] is 1000000, which is more than 20",
        ),
    ],
)
def test_a_game_past_a_limit_is_refused_and_kept(tmp_path, content, cause):
    (path := tmp_path / "big.json").write_bytes(content := content())
    with pytest.raises(InputError, match=f"big.json .*{cause}"):
        load_replay(path)
    assert path.read_bytes() == content


def test_a_game_past_the_limit_of_size_is_refused_unread(tmp_path):
    with (path := tmp_path / "big.json").open("wb") as stream:
        stream.truncate(2**29 + 1)
    with pytest.raises(InputError, match=r"big\.json .*larger than 536,870,912 bytes"):
        load_replay(path)


def test_a_leagues_game_is_not_unpacked_past_the_limit(tmp_path):
    league = league_after(0, tmp_path / "my.league")
    league.start_game()
    tamper(league.path, f"UPDATE saves SET save = x'{zlib.compress(bytes(2**29 + 9), 1).hex()}'")
    with pytest.raises(InputError, match="larger than"):
        league.start_game()


def test_a_code_with_a_weather_that_is_unknown_here_is_from_a_newer_version():
    code = replace(codes.parse_code(Match.new(load_rules(), 1).code), fixture="010Z")
    with pytest.raises(InputError, match="newer version"):
        Match.from_code(str(code))


def test_a_code_outlasts_a_new_setting_that_is_off(monkeypatch):
    code, encode = Match.new(load_rules(), 1).code, codes.encode
    monkeypatch.setattr(codes, "encode", lambda rules: {**encode(rules), "new": {"odds": [0, 0]}})
    assert Match.from_code(code).seed == 1


def test_only_the_start_of_a_long_message_is_searched_for_a_code():
    code = Match.new(load_rules(), 1).code
    assert codes.found_in(f"{code} {'word ' * 10**6}") == codes.tidied(code)
    with pytest.raises(InputError, match="far too long"):
        Match.from_code("0" * 10**6)
