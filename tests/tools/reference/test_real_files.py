"""What real files get wrong, and what people do to files before they measure them."""

import csv
import io
from functools import cache
from random import Random

import pytest

from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.reference.reading import read_reference
from tests.tools.simulated import logged, rows_of

RUN = {"game_id": 1, "qtr": 4, "posteam": "AAA", "down": 1, "ydstogo": 10, "play_type": "run"}
RUN |= {"yards_gained": 0, "interception": 0, "fumble_lost": 0, "two_point_conv_result": "NA"}
TRY = {"down": "NA", "ydstogo": 0}
KICKOFF = TRY | {"play_type": "kickoff"}
WHOLE_GAME = {"points", "snaps_per_game", "turnovers_per_game", "overtime_rate", "lead_changes"}


def written(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: 0 for row in rows for key in row}))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def plays(*changes):
    return written([RUN | each for each in changes])


@pytest.fixture
def read(tmp_path):
    def read(*texts):
        paths = [tmp_path / f"{number}.csv" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, newline="")
        return read_reference(paths)

    return read


def value(found, name):
    return found.metrics[name].value


@cache
def ours(seed=1, games=4, rules="pro"):
    return logged(load_rules(rules, overrides={"clock.quarter_minutes": 15}), games, seed=seed)[1]


def real(seed=1, games=4):
    """Our plays as the NFL's would look: other teams, and gaps between the play ids."""
    names = {"player": "AAA", "cpu": "BBB"}
    return [
        row | {"posteam": names[row["posteam"]], "play_id": 21 * row["play_id"]}
        for row in rows_of(ours(seed, games))
    ]


FLAGGED = {"play_type": "no_play"}
TWO_FUMBLES = {"fumble_lost": 1, "fumbled_1_team": "AAA", "fumbled_2_team": "BBB"}
TWO_FUMBLES |= {"fumble_recovery_1_team": "BBB"}
TURNOVERS = {
    "a foul on the return": (FLAGGED | {"interception": 1, "desc": "Foul on the return."}, 1, 1),
    "a foul after a fumble": (FLAGGED | {"fumble_lost": 1}, 1, 1),
    "wiped out": (FLAGGED | {"interception": 1, "desc": "INTERCEPTED. Offside - No Play."}, 0, 0),
    "a false start": (FLAGGED, 0, 0),
    "the interceptor fumbles": ({"interception": 1, "fumble_lost": 1}, 2, 1),
    "each team loses a fumble": (TWO_FUMBLES | {"fumble_recovery_2_team": "AAA"}, 2, 1),
    "the second fumble is kept": (TWO_FUMBLES | {"fumble_recovery_2_team": "BBB"}, 1, 1),
    "on a try": (TRY | {"interception": 1, "two_point_conv_result": "failure"}, 0, 0),
}


@pytest.mark.parametrize("situation", TURNOVERS)
def test_turnovers_and_snaps_count_if_the_play_stood(read, situation):
    play, turnovers, snaps = TURNOVERS[situation]
    found = read(plays({}, play))
    assert value(found, "turnovers_per_game") == turnovers
    assert value(found, "snaps_per_game") == 1 + snaps


def test_a_try_with_a_foul_after_it_counts_and_one_wiped_out_does_not(read):
    good = TRY | FLAGGED | {"two_point_conv_result": "success"}
    failed = TRY | {"two_point_conv_result": "failure"}
    found = read(plays({}, good, good | {"desc": "Holding - No Play."}, failed))
    assert value(found, "two_point_rate") == 0.5


def older(kind, intercepted, recovered, review, desc):
    header = "GameID,posteam,down,ydstogo,PlayType,InterceptionThrown,RecFumbTeam,ChalReplayResult"
    down = "NA,0" if kind == "Kickoff" else "4,8"
    return (
        f"{header},desc\n1,BAL,1,10,Run,0,NA,NA,NA\n"
        f'1,BAL,{down},{kind},{intercepted},{recovered},{review},"{desc}"\n'
    )


@pytest.mark.parametrize(
    ("row", "turnovers"),
    [
        (("Pass", 1, "NA", "Reversed", "INTERCEPTED. The play was REVERSED. Incomplete."), 0),
        (("Run", 0, "BBB", "Reversed", "FUMBLES, RECOVERED by BBB. REVERSED. Run for 3."), 0),
        (("Pass", 1, "NA", "Reversed", "Incomplete. REVERSED. Pass INTERCEPTED."), 1),
        (("Run", 0, "NA", "Reversed", "Run for 3. REVERSED. FUMBLES, RECOVERED by BBB-X."), 1),
        (("Pass", 1, "NA", "Reversed", "INTERCEPTED, TOUCHDOWN. REVERSED. INTERCEPTED."), 1),
        (("Pass", 1, "NA", "Upheld", "INTERCEPTED. The play was Upheld."), 1),
        (("No Play", 1, "NA", "NA", "NA"), 0),
        (("Pass", 1, "BAL", "NA", "NA"), 2),
        (("Pass", 1, "BBB", "NA", "INTERCEPTED. FUMBLES, recovered by BBB."), 1),
        (("Run", 0, "NA", "NA", "FUMBLES, ball out of bounds in End Zone, Touchback."), 1),
        (("Punt", 0, "NA", "NA", "MUFFS catch, RECOVERED by BLT-X."), 1),
        (("Punt", 0, "NA", "NA", "MUFFS catch, recovered by BBB-X."), 0),
        (("Punt", 0, "NA", "NA", "MUFFS catch, and recovers."), 0),
        (("Punt", 0, "NA", "NA", "The punt is BLOCKED, recovered by BAL-X."), 0),
        (("Kickoff", 0, "NA", "NA", "MUFFS catch, RECOVERED by BBB-X."), 1),
        (("Kickoff", 0, "NA", "NA", "MUFFS catch, RECOVERED by BBB-X. Offside - No Play."), 0),
        (("Kickoff", 0, "BBB", "NA", "X kicks onside. MUFFS catch, RECOVERED by BBB-X."), 0),
    ],
)
def test_the_older_layouts_turnovers_follow_the_final_ruling(read, row, turnovers):
    assert value(read(older(*row)), "turnovers_per_game") == turnovers


def test_a_reversal_with_no_description_leaves_turnovers_out(read):
    found = read(older("Pass", 1, "NA", "Reversed", "NA"))
    assert "turnovers_per_game" not in found.metrics
    assert "no desc gives the ruling: turnovers_per_game" in found.notes[-1]


def home(points):
    return {"total_home_score": points, "total_away_score": 0}


@pytest.mark.parametrize(
    ("after", "points", "noted"),
    [
        ([KICKOFF | home(6), home(6)], 7, True),
        ([KICKOFF | home(6) | {"home_score": 8, "away_score": 0}], 8, False),
        ([TRY | home(6) | {"play_type": "extra_point"}, KICKOFF | home(6)], 6, False),
        ([KICKOFF | home(7)], 7, False),
        ([KICKOFF | home(6), home(7)], 7, False),
        ([], 6, False),
    ],
    ids=["no row", "a final score", "missed", "in the totals", "in them late", "the game ends"],
)
def test_a_touchdown_has_its_extra_point_though_the_try_has_no_row(read, after, points, noted):
    found = read(plays(home(6), *after))
    assert value(found, "points") == points
    assert any("No row has the try after 1 touchdown" in note for note in found.notes) == noted


@pytest.mark.parametrize(
    ("rows", "snaps"),
    [
        ([{"play_id": 10}, {"play_id": 20}, {"play_id": 20}], 2),
        ([{"play_id": 10}, {"play_id": 10}, {"play_id": 20}], 2),
        ([{"play_id": number} for number in (10, 20, 30, 20, 30)], 3),
        ([{"play_id": 10}, {"play_id": 20}, {"play_id": 20, "down": 2}], 3),
        ([{}, {}, {}], 3),
    ],
)
def test_only_a_row_with_the_same_id_and_contents_is_a_repeat(read, rows, snaps):
    found = read(plays(*rows))
    assert (found.games, value(found, "snaps_per_game")) == (1, snaps)
    assert any("repeating" in note for note in found.notes) == (snaps < len(rows))


def without_ids(seed, games):
    return written([{k: v for k, v in r.items() if k != "play_id"} for r in real(seed, games)])


@pytest.mark.parametrize("make", [ours, lambda *run: written(real(*run)), without_ids])
@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize(("seed", "games"), [(1, 4), (2, 4), (1, 1), (2, 1)])
def test_joined_files_give_what_they_give_apart(read, make, header, seed, games):
    first, second = make(1, games), make(seed, games)
    joined = read(first + (second if header else second.partition("\n")[2]))
    apart = read(first, second)
    assert (joined.metrics, joined.snaps, joined.games) == (apart.metrics, apart.snaps, 2 * games)
    assert joined.metrics.keys() >= WHOLE_GAME


def test_joined_files_with_different_first_downs_are_refused_at_the_seam(read):
    with pytest.raises(InputError, match=r"0\.csv:\d+: a first down is 40 yards here, but 10"):
        read(ours() + ours(rules="classic"))


def test_a_header_in_the_middle_of_a_game_splits_nothing(read):
    lines = ours().splitlines(keepends=True)
    assert read("".join([*lines[:50], lines[0], *lines[50:]])).metrics == read(ours()).metrics


FILTERS = {
    "passes": lambda row: row["play_type"] == "pass",
    "runs": lambda row: row["play_type"] == "run",
    "runs and passes": lambda row: row["play_type"] in ("run", "pass"),
    "one team": lambda row: row["posteam"] in ("AAA", "player"),
    "one down": lambda row: row["down"] == 3,
    "all but third down": lambda row: row["down"] != 3,
    "the first quarter": lambda row: row["qtr"] == 1,
    "the last quarter": lambda row: row["qtr"] == 4,
    "the first half": lambda row: row["qtr"] <= 2,
    "the red zone": lambda row: row["yardline_100"] <= 20,
    "a sample": lambda row: Random(str(row)).random() < 0.5,
}


@pytest.mark.parametrize("make", [lambda: rows_of(ours()), real], ids=["ours", "real"])
@pytest.mark.parametrize("kept", FILTERS)
def test_a_file_filtered_beforehand_gives_no_figures_for_a_game(read, make, kept):
    found = read(written(list(filter(FILTERS[kept], make()))))
    assert WHOLE_GAME.isdisjoint(found.metrics) and "yards_per_pass" in found.metrics
    assert any("snaps_per_game" in note for note in found.notes)


def test_whole_games_keep_their_figures_in_any_order(read):
    rows = real()
    snaps = value(read(written(rows)), "snaps_per_game")
    for order in (rows[::-1], Random(1).sample(rows, len(rows))):
        assert value(read(written(order)), "snaps_per_game") == snaps


def test_an_abandoned_game_is_left_out_of_the_figures_for_a_game(read):
    found = read(written([row for row in real() if row["game_id"] < 4 or row["qtr"] == 1]))
    rest = read(written([row for row in real() if row["game_id"] < 4]))
    assert all(found.metrics[name] == rest.metrics[name] for name in WHOLE_GAME)
    assert "the rows of 1 game stop before the fourth quarter" in found.notes[-1]


def test_a_file_without_its_wiped_out_plays_gives_no_penalties(read):
    found = read(written([row for row in real(games=6) if row["play_type"] != "no_play"]))
    assert "penalties_per_game" not in found.metrics and "snaps_per_game" in found.metrics
