"""Other publishers' files, with their own columns, words and faults. The plays are made up."""

import csv
import io
import json
from pathlib import Path

import pytest
from pyarrow import csv as arrow_csv
from pyarrow import parquet

from gridiron.errors import InputError
from gridiron.tools.reference.reading import read_reference
from tests.docs.reader import gridiron

SAVANT = {"GameId": 1, "Quarter": 4, "Minute": 9, "Second": 0, "OffenseTeam": "BAL", "Down": 3}
SAVANT |= {"ToGo": 5, "": "", "Description": "1-A UP THE MIDDLE FOR 1 YARD.", "Yards": 1}
SAVANT |= {"PlayType": "RUSH", "IsInterception": 0, "IsFumble": 0, "IsPenalty": 0}
SAVANT |= {"IsTwoPointConversionSuccessful": 0, "IsPenaltyAccepted": 0, "IsNoPlay": 0}
COLLEGE = {"id": 401000001104849901, "gameId": 1, "offense": "North", "offenseScore": 0}
COLLEGE |= {"defenseScore": 0, "home": "North", "period": 4, "yardsToGoal": 60, "down": 3}
COLLEGE |= {"distance": 5, "yardsGained": 1, "playType": "Rush", "playText": "A run for 1 yd"}
BOWL = {"gameId": 1, "playId": 1, "playDescription": "A up the middle for 1 yard.", "quarter": 4}
BOWL |= {"down": 3, "yardsToGo": 5, "possessionTeam": "BAL", "playNullifiedByPenalty": "N"}
BOWL |= {"passResult": "", "prePenaltyYardsGained": 1, "yardsGained": 1}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    Path("a.csv").write_text(text.getvalue(), newline="")
    return [Path("a.csv")]


def value(found, name):
    return found.metrics[name].value


def added(first, second):
    """What a second play adds to a run of 1 yard: snaps, gains, turnovers and penalties."""
    found = read_reference(save(first, second))
    gains = [(call, y) for call, by in found.gains.items() for y, n in by.items() for _ in range(n)]
    gains.remove(("run", 1))
    assert not any("cannot be counted" in note for note in found.notes)
    counts = (value(found, f"{name}_per_game") for name in ("turnovers", "penalties"))
    return value(found, "snaps_per_game") - 1, *gains, *counts


def savant(kind, yards, text, **others):
    return SAVANT | {"PlayType": kind, "Yards": yards, "Description": text} | others


FLAG = {"IsPenalty": 1, "IsPenaltyAccepted": 1}
NO_DOWN = {"Down": 0, "ToGo": 0}
LOST = "FUMBLES, RECOVERED BY BBB-2-B."


@pytest.mark.parametrize(
    ("play", "counted"),
    [
        (savant("SCRAMBLE", 5, "1-A SCRAMBLES FOR 5 YARDS."), (1, ("run", 5), 0, 0)),
        (savant("SACK", -7, "1-A SACKED FOR -7 YARDS."), (1, ("pass", -7), 0, 0)),
        (savant("QB KNEEL", 0, "1-A KNEELS FOR -2 YARDS."), (1, ("run", -2), 0, 0)),
        (savant("CLOCK STOP", 0, "1-A SPIKED THE BALL."), (1, ("pass", 0), 0, 0)),
        (savant("EXCEPTION", 0, "#1 IN. 1-A LEFT END FOR -2 YARDS."), (1, ("run", -2), 0, 0)),
        (savant("", 0, "DIRECT SNAP. 1-A RIGHT END FOR 9 YARDS."), (1, ("run", 9), 0, 0)),
        (savant("FUMBLES", 0, "ABORTED. FUMBLES, RECOVERED BY BLT-1-A."), (1, ("run", 0), 0, 0)),
        (savant("RUSH", 4, f"1-A FOR 4 YARDS. {LOST}", IsFumble=1), (1, ("run", 4), 1, 0)),
        (
            savant("PASS", 21, "PASS INTERCEPTED. 2-B FOR 21 YARDS.", IsInterception=1),
            (1, ("pass", 0), 1, 0),
        ),
        (
            savant("PASS", 9, "INTERCEPTED. REVERSED. PASS INCOMPLETE.", IsInterception=1),
            (1, ("pass", 0), 0, 0),
        ),
        (savant("PASS", 9, f"FOR 9 YARDS. {LOST} REVERSED. FOR 8 YARDS."), (1, ("pass", 8), 0, 0)),
        (savant("PASS", 9, "", IsNoPlay=1, IsInterception=1, **FLAG), (0, 0, 1)),
        (savant("NO PLAY", 0, "FALSE START - NO PLAY.", IsNoPlay=1, **FLAG), (0, 0, 1)),
        (savant("RUSH", 2, "PENALTY ON BBB, DECLINED.", IsPenalty=1), (1, ("run", 2), 0, 0)),
        (savant("PUNT", 0, "1-A PUNTS. 2-B MUFFS CATCH, RECOVERED BY BAL-3-C."), (1, 1, 0)),
        (savant("KICK OFF", 0, f"1-A KICKS 60 YARDS FROM BAL 35. {LOST}", **NO_DOWN), (0, 0, 0)),
        (savant("KICK OFF", 0, f"2-B KICKS 60 YARDS FROM BBB 35. {LOST}", **NO_DOWN), (0, 1, 0)),
        (savant("TIMEOUT", 0, "TIMEOUT #1 BY BAL.", **NO_DOWN), (0, 0, 0)),
    ],
)
def test_a_play_of_nflsavant(play, counted):
    assert added(SAVANT, play) == counted


def test_nflsavant_without_descriptions_still_knows_its_wiped_out_plays_and_its_tries():
    rows = [
        SAVANT,
        savant("PASS", 9, "", IsNoPlay=1),
        savant("PASS", 30, "", IsInterception=1),
        savant("TWO-POINT CONVERSION", 0, "", IsTwoPointConversionSuccessful=1, **NO_DOWN),
        savant("TWO-POINT CONVERSION", 0, "", **NO_DOWN),
    ]
    found = read_reference(save(*({k: row[k] for k in row if k != "Description"} for row in rows)))
    assert (found.gains, found.drives) == ({"run": {1: 1}, "pass": {0: 1}}, {})
    assert (value(found, "two_point_rate"), value(found, "third_down_rate")) == (0.5, 0)
    assert "turnovers_per_game" not in found.metrics
    assert "a.csv: read in the layout of NFLsavant." in found.notes


def test_nflsavants_games_are_whole_though_their_plays_run_backwards():
    drive = [savant("KICK OFF", 0, "", **NO_DOWN)]
    drive += [savant(kind, 1, "", Down=down) for down, kind in enumerate(("RUSH", "PASS") * 2, 1)]
    drive += [savant("RUSH", 1, "", Down=1), savant("PUNT", 0, "", Down=2)]
    game = [
        play | {"Quarter": quarter, "Minute": minute, "Second": 50 - second, "OffenseTeam": team}
        for quarter in range(1, 5)
        for minute, team in ((9, "BAL"), (5, "BBB"))
        for second, play in enumerate(drive)
    ]
    game += [savant("RUSH", 9, "FOR 9 YARDS, TOUCHDOWN.", Minute=2), SAVANT | {"Minute": 1}]
    found = read_reference(save(*game[::-1]))
    assert value(found, "snaps_per_game") == 50
    ends = {"punt": 8, "downs": 8, "touchdown": 1, "end_of_half": 1}
    assert {end: drives for end, drives in found.drives.items() if drives} == ends


def college(kind, yards, text, **others):
    return COLLEGE | {"id": 2, "playType": kind, "yardsGained": yards, "playText": text} | others


@pytest.mark.parametrize(
    ("play", "counted"),
    [
        (college("Passing Touchdown", 60, "A 60 Yd pass from B"), (1, ("pass", 60), 0, 0)),
        (college("Pass Incompletion", 0, "A pass incomplete"), (1, ("pass", 0), 0, 0)),
        (college("Sack", -6, "A sacked for a loss of 6 yards"), (1, ("pass", -6), 0, 0)),
        (
            college("Pass Interception Return", 25, "A pass intercepted B return for 25 yds"),
            (1, ("pass", 0), 1, 0),
        ),
        (
            college("Fumble Recovery (Opponent)", 30, "A run for 3 yds, A fumbled, for 30 yds"),
            (1, ("run", 3), 1, 0),
        ),
        (
            college("Fumble Recovery (Own)", 0, "A sacked for a loss of 4 yards, A fumbled"),
            (1, ("pass", -4), 0, 0),
        ),
        (college("Fumble Return Touchdown", 35, "B 35 Yd Fumble Return"), (1, 1, 0)),
        (college("Safety", 0, "A rush left for 2 yards loss, SAFETY"), (1, ("run", -2), 0, 0)),
        (college("Penalty", -5, "North Penalty, False Start (-5 Yards)"), (0, 0, 1)),
        (college("Penalty", 0, "PENALTY North Holding off-setting"), (0, 0, 0)),
        (college("Rush", 19, "A run for 4 yds, South Penalty (15 Yards)"), (1, ("run", 4), 0, 1)),
        (college("Blocked Punt", 9, "A punt blocked"), (1, 0, 0)),
        (college("Field Goal Good", 40, "A 40 yd FG GOOD"), (1, 0, 0)),
        (college("Kickoff Return (Offense)", 22, "A kickoff", down=1, distance=10), (0, 0, 0)),
        (college("Timeout", 0, "Timeout North", down=-1, distance=-1), (0, 0, 0)),
        (college("End Period", 8, "End of 3rd Quarter"), (0, 0, 0)),
    ],
)
def test_a_play_of_collegefootballdata(play, counted):
    assert added(COLLEGE, play) == counted


@pytest.mark.parametrize("spelling", [str, lambda name: name.replace("S", "_s").replace("T", " T")])
def test_college_scores_are_by_offense_and_hold_their_tries(spelling):
    rows = [
        college("Rushing Touchdown", 60, "", id=1, offenseScore=6),
        college("Kickoff", 0, "", id=2, offenseScore=6),
        college("Passing Touchdown", 4, "", id=3, offense="South", offenseScore=7, defenseScore=6)
        | {"distance": 0, "yardsToGoal": 4},
    ]
    found = read_reference(save(*({spelling(k): v for k, v in row.items()} for row in rows)))
    assert (value(found, "points"), value(found, "lead_changes")) == (13, 1)
    assert (found.snaps[None, 3, 4], found.drives["touchdown"]) == (1, 2)


def test_a_college_snap_on_a_fifth_down_is_noted_and_stops_nothing():
    found = read_reference(save(COLLEGE, college("Rush", 2, "", down=5)))
    assert "a.csv:3: 1 row from here on cannot be counted in full" in found.notes[1]


def bowl(result, yards, text, **others):
    changes = {"passResult": result, "prePenaltyYardsGained": yards, "playDescription": text}
    return BOWL | {"playId": 2} | changes | others


@pytest.mark.parametrize(
    ("play", "counted"),
    [
        (bowl("C", 9, "A pass for 9 yards."), (1, ("pass", 9), 0, 0)),
        (bowl("I", 0, "A spiked the ball."), (1, ("pass", 0), 0, 0)),
        (bowl("S", -8, "A sacked for -8 yards."), (1, ("pass", -8), 0, 0)),
        (bowl("R", 3, "A scrambles for 3 yards."), (1, ("run", 3), 0, 0)),
        (bowl("IN", -20, "A pass INTERCEPTED by B. B for 30 yards."), (1, ("pass", 0), 1, 0)),
        (bowl("NA", 2, "A for 2 yards."), (1, ("run", 2), 0, 0)),
        (bowl("NA", 40, "A punts 40 yards."), (1, 0, 0)),
        (bowl("C", 9, "", playNullifiedByPenalty="Y"), (0, 0, 0)),
        (bowl("NA", 0, "A pass. PENALTY on BBB, 9 yards, enforced at 50 - No Play."), (0, 0, 1)),
        (
            bowl("C", 9, "PENALTY on BBB, 15 yards, enforced at 50.", yardsGained=24),
            (1, ("pass", 9), 0, 1),
        ),
    ],
)
def test_a_play_of_the_big_data_bowl(play, counted):
    assert added(BOWL, play) == counted


def test_a_kneel_in_the_big_data_bowl_is_no_run_for_the_average():
    found = read_reference(save(BOWL, bowl("", -1, "A kneels for -1 yards.")))
    assert (value(found, "yards_per_run"), found.gains["run"]) == (1, {-1: 1, 1: 1})


def test_the_big_data_bowls_choice_of_plays_gives_no_figures_for_a_game():
    plays = [bowl(result, 4, "", playId=n, down=n % 4 + 1) for n, result in enumerate("CR" * 30)]
    found = read_reference(save(*plays))
    assert value(found, "yards_per_pass") == 4
    assert "snaps_per_game" not in found.metrics and not found.drives


@pytest.mark.parametrize("play", [SAVANT, COLLEGE, BOWL])
def test_a_layout_means_the_same_in_parquet(play):
    [path] = save(play, play | {next(iter(play)): 2})
    parquet.write_table(arrow_csv.read_csv(path), "a.parquet")
    assert read_reference([Path("a.parquet")]).metrics == read_reference([path]).metrics


OWN = {"Dn": 1, "Dist.": 10, "What": "Rush", "Net": 4, "yards_gained": 99, "Void": "no"}
NAMES = {"down": "dn", "YdsToGo": "Dist.", "play_type": "What", "yards_gained": "Net"}


def test_named_columns_come_first_and_may_use_any_layouts_words():
    rows = OWN, OWN | {"What": "Interception"}, OWN | {"Void": "yes"}
    found = read_reference(save(*rows), columns=NAMES | {"no_play": "Void"})
    assert found.gains == {"run": {4: 1}, "pass": {0: 1}}


def test_the_command_names_columns_and_filters_by_either_name():
    save(OWN, OWN | {"Dn": 2})
    options = [f"--column={ours}={theirs}" for ours, theirs in NAMES.items()]
    for column in ("down", "Dn"):
        out = gridiron("reference", "a.csv", *options, f"--where={column}=2", "--json")[1]
        assert json.loads(out)["down_distance"] == [{"down": 2, "distance": 10, "snaps": 1}]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (NAMES | {"qtr": "Nett"}, 'a.csv:1: there is no column "Nett" to read as qtr. Did you'),
        ({"ydstgo": "Dist."}, 'no column called "ydstgo". Did you mean ydstogo?'),
        ({"Void": "no_play"}, "Ours comes first"),
        (NAMES | {"Down": "Net"}, "The column down is named twice."),
        ({"down": "Dn"}, "as in --column ydstogo=NAME."),
    ],
)
def test_a_name_that_cannot_be_right_says_so(names, message):
    with pytest.raises(InputError) as refusal:
        read_reference(save(OWN), columns=names)
    assert message in str(refusal.value)
