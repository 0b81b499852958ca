"""Play-by-play files, as their publishers and as people save them."""

import csv
import gzip
import io

import pytest

from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.wide_plays import write_plays
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.reference.figures import built_in
from gridiron.tools.reference.reading import read_reference
from tests.tools.simulated import OTHER_GAMES, logged, other_game

PLAYS = """\
game_id,qtr,posteam,down,ydstogo,play_type,yards_gained,interception,fumble_lost,desc
g1,1,NOR,NA,0,kickoff,0,0,0,NA
g1,1,NOR,1,10,run,-2,0,0,"Left, for a loss"
g1,1,NOR,2,12,no_play,0,0,0,NA
g1,1,NOR,2,17,pass,9,0,0,NA
g1,2,NOR,3,8,pass,12,0,1,NA
g1,4,SOU,3,1,run,6,0,0,NA
g1,4,SOU,NA,0,run,2,0,0,Two-point try
g1,4,NA,NA,0,NA,NA,NA,NA,NA
g2,4,SOU,4,3,punt,0,0,0,NA
g2,4,NOR,1,10,qb_kneel,-1,0,0,NA
"""
OLDER = """\
"","GameID","qtr","posteam","down","ydstogo","PlayType","Yards.Gained","InterceptionThrown",\
"RecFumbTeam"
"1",1,1,"NOR",NA,0,"Kickoff",25,0,NA
"2",1,1,"NOR",1,10,"Run",-2,0,"NOR"
"3",1,1,"NOR",2,12,"No Play",0,0,NA
"4",1,1,"NOR",2,17,"Pass",9,0,NA
"5",1,1,"NOR",2,17,"Timeout",0,0,NA
"6",1,2,"NOR",3,8,"Sack",12,0,"SOU"
"7",1,4,"SOU",3,1,"Run",6,0,NA
"8",2,4,"SOU",4,3,"Punt",8,0,"NOR"
"9",2,4,"NOR",1,10,"QB Kneel",-1,0,NA
"""
SNAPS = {(1, 10): 2, (2, 17): 1, (3, 8): 1, (3, 1): 1, (4, 3): 1}
VALUES = {
    "snaps_per_game": 3,
    "turnovers_per_game": 0.5,
    "yards_per_run": 2,
    "yards_per_pass": 10.5,
    "third_down_rate": 0.5,
    "overtime_rate": 0,
}
NOT_IN_FILES = (
    *("guess_share", "clicks_per_game", "minutes", "forced_share", "idle_share"),
    *("down_distance_spread", "touchdown_rate", "stop_rate", "punts_per_game", "yards_per_punt"),
    *("field_goals_per_game", "field_goal_rate"),
)


def rewritten(change=str, separator=",", **options):
    text = io.StringIO()
    rows = ([change(cell) for cell in row] for row in csv.reader(PLAYS.splitlines()))
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def decimals(mark):
    return lambda cell: f"{cell}{mark}0" if cell.lstrip("-").isdigit() else cell.replace("NA", "")


def parquet(text=PLAYS):
    import pyarrow.csv
    import pyarrow.parquet

    saved = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.csv.read_csv(io.BytesIO(text.encode())), saved)
    return saved.getvalue()


def values(reference):
    return {name: found and found.value for name, found in reference.metrics.items()}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(*contents, where=()):
        paths = [tmp_path.joinpath(name).relative_to(tmp_path) for name in ("a.csv", "b.csv")]
        for path, each in zip(paths, contents, strict=False):
            each = each() if callable(each) else each
            path.write_bytes(each.encode() if isinstance(each, str) else each)
        return read_reference(paths[: len(contents)], where)

    return read


SAVED = {
    "nflscrapR": PLAYS,
    "older nflscrapR": OLDER,
    "pandas": rewritten(decimals(".")),
    "quoted": rewritten(quoting=csv.QUOTE_ALL),
    "gzip": gzip.compress(PLAYS.encode()),
    "parquet": parquet,
    "parquet of floats": lambda: parquet(rewritten(decimals("."))),
    "byte-order mark": PLAYS.encode("utf-8-sig"),
    "utf-16 with tabs": rewritten(separator="\t").encode("utf-16"),
    "windows-1252": PLAYS.replace("Left", "Né").encode("cp1252"),
    "semicolons and decimal commas": rewritten(decimals(","), ";"),
    "capitals": PLAYS.upper(),
    "stray spaces": rewritten(" {}\u00a0".format),
    "typographic minus": PLAYS.replace("-", "−"),
    "blank rows": PLAYS.replace("\n", "\r\n\r\n,,,,,,,,,\r\n"),
    "old line ends": PLAYS.replace("\n", "\r"),
    "utf-16 with no mark": PLAYS.encode("utf-16-le"),
    "utf-32": PLAYS.encode("utf-32"),
    "windows-1252 minus": PLAYS.replace("-", "–").replace(",1,", ",1\xa0,").encode("cp1252"),
    "separator line": "sep=;\n" + rewritten(separator=";"),
    "three decimals": rewritten(decimals(".00")),
    "thousands marks": PLAYS.replace("g1", '"1,001"', 3).replace("g1", "1001"),
    "games 1 and 1,000": PLAYS.replace("g1", "1").replace("g2", '"1,000"'),
    "a team called NO": PLAYS.replace("NOR", "NO"),
    "a minus far down": lambda: PLAYS.replace("\n", "\n" + " " * 99_999 + "\n").replace("-1", "−1"),
    "accountants' losses": PLAYS.replace("-2", "(2)").replace("-1", "1-"),
    "yes and no": PLAYS.replace("0,1,NA", "No,Yes,NA"),
    "words for names": PLAYS.replace("_", " ").title(),
    "a note": PLAYS + "# Two games\n",
    "a row of no game": PLAYS + "Total,,,,,,32,,,\n",
    "title": 'Every "down", 2031\n\n' + PLAYS,
    "an unnamed last column": PLAYS.replace("\n", ",7\n").replace("desc,7", "desc,"),
    "a remark in the margin": PLAYS.replace("\n", ",\n").replace("try,", "try,Look"),
    "a row commented out": PLAYS + "# g2,4,NOR,2,11,run,90,0,0,NA\n",
    "ids of digits": PLAYS.replace("g1", "2031_1_11").replace("g2", "2031_11_1"),
    "spaces around quotes": rewritten(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "a cell of two lines": PLAYS.replace("for a loss", "\nfor a loss, again"),
    "joined on Windows": PLAYS.replace(
        "g2", "\ufeff" + rewritten(str.upper, quoting=csv.QUOTE_ALL).partition("\n")[0] + "\ng2", 1
    )
    + "\x1a",
    "header again": PLAYS.replace("g2", PLAYS.partition("\n")[0] + "\ng2", 1),
}


@pytest.mark.parametrize("way", SAVED)
def test_plays_mean_the_same_however_they_were_saved(read, way):
    found = read(SAVED[way])
    assert found.snaps == {(None, *cell): snaps for cell, snaps in SNAPS.items()}
    assert found.gains == {"run": {-2: 1, -1: 1, 6: 1}, "pass": {9: 1, 12: 1}}
    assert (values(found), found.games, found.first_down) == (VALUES, 2, 10)
    assert all(note.startswith("Left out, because the column") for note in found.notes)


@pytest.mark.parametrize(
    ("rules", "player"),
    [("classic", "skilled"), ("legacy", "random"), ("pro", "casual")]
    + [(name, "random") for name in OTHER_GAMES],
)
def test_our_own_plays_give_the_simulators_values_and_intervals(read, rules, player):
    rule_set = other_game(rules) if rules in OTHER_GAMES else load_rules(rules)
    simulated, text = logged(rule_set, 60, player)
    found = read(text)
    assert found.downs == rule_set.engine.downs
    assert found.to_json()["metrics"] == {
        name: simulated["metrics"][name] for name in METRICS if not name.endswith(NOT_IN_FILES)
    }
    assert found.snaps == {
        (cell["offense"], cell["down"], cell["distance"]): cell["snaps"]
        for cell in simulated["down_distance"]
    }
    assert (found.first_down, found.notes) == (rule_set.engine.first_down, ())


@pytest.mark.parametrize(
    ("where", "snaps"),
    [
        ([("down", "1.0")], 2),
        ([("down", "1"), ("Down", "3")], 4),
        ([("down", "3"), ("posteam", "sou")], 1),
        ([("desc", "NA")], 5),
        ([("Yards Gained", "−2,0"), ("play_type", " RUN")], 1),
        ([("play_type", "QB Kneel")], 1),
    ],
)
def test_a_filter_keeps_rows_with_any_value_given_for_each_column(read, where, snaps):
    for contents in (PLAYS, SAVED["pandas"], parquet):
        assert sum(read(contents, where=where).snaps.values()) == snaps


def test_parts_of_games_give_no_figures_for_a_game(read):
    assert values(read(PLAYS, where=[("game_id", "g1")]))["snaps_per_game"] == 4
    parts = read(PLAYS, where=[("posteam", "NOR")])
    assert list(parts.metrics) == ["yards_per_run", "yards_per_pass", "third_down_rate"]
    assert "the filter keeps only parts of games: snaps_per_game" in parts.notes[-1]


def test_several_files_add_up_and_a_repeated_game_is_noted(read):
    both = read(PLAYS, OLDER)
    assert (values(both), both.games, sum(both.snaps.values())) == (VALUES, 4, 12)
    assert "b.csv: 2 games of an earlier file counted again." in read(PLAYS, PLAYS).notes


def test_files_with_different_first_downs_are_not_mixed(read):
    with pytest.raises(InputError, match=r"b\.csv: a first down is 40 yards here, but 10 in a"):
        read(PLAYS, "posteam,down,ydstogo,play_type\ncpu,1,40,run\n")


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("3,1,run", "3,1,", "for a gain but no play_type"),
        ("3,1,run", ",1,run", "for a ydstogo but no down"),
        ("3,1,run", "3,1,rush", "a.csv:7: 1 row from here on cannot be counted in full, for the "),
        ("3,1,run", "3,NA,run", "for a down but no ydstogo."),
        ("run,6", "run,NA", "for no yards_gained."),
        ("g2,4,NOR", "Total,,,14,,,,,,\ng2,4,NOR", 'not "14". Such rows, with no play_type, are'),
        ("g2,4", "g2,3", "the rows of 1 game stop before the fourth quarter."),
        ("yards_gained", "gain", "the column yards_gained is missing: yards_per_run"),
    ],
)
def test_what_cannot_be_counted_is_noted(read, old, new, note):
    assert note in "\n".join(read(PLAYS.replace(old, new)).notes)


def test_scores_out_of_order_give_the_final_score_but_no_lead_changes(read):
    header = "game_id,down,ydstogo,play_type,total_home_score,total_away_score\n"
    rows = [f"1,1,10,run,{scores}\n" for scores in ("3,0", "3,3", "3,10")]
    forwards, backwards = (values(read(header + "".join(each))) for each in (rows, rows[::-1]))
    assert (forwards["points"], forwards["lead_changes"]) == (13, 1)
    assert backwards["points"] == 13 and "lead_changes" not in backwards


REFUSED = {
    "a.csv:1: the column ydstogo is missing": PLAYS.replace("ydstogo", "togo"),
    "a.csv: the column down is missing": lambda: parquet(PLAYS.replace("down", "dn")),
    "a.csv:1: two columns are down": PLAYS.replace("qtr", "DOWN"),
    "a.csv: there are no snaps": PLAYS[: PLAYS.index("g1,1,NOR,1")],
    "a.csv:1: the file is empty": "\n",
    "a.csv:1: this is not a table of plays": "<html>Not found</html>",
    "a.csv:1: this is not text": b"\x89PNG\0\0",
    "a.csv:1: this is not text. Save it as CSV": b"PK\x03\x04",
    "a.csv:11: this row has 6 cells, but the header has 10. The file may be cut": PLAYS[:-15],
    "a.csv:3: this row has 11 cells": PLAYS.replace('"', ""),
    "a.csv:3: this row has 11 cells, but": PLAYS.replace('"', "").replace("desc", "desc,"),
    "a.csv:3: a quoted cell does not end": PLAYS[: PLAYS.index("for a loss")],
    "the file is cut short. Fetch it again": gzip.compress(PLAYS.encode())[:-20],
    "the gzip data is damaged": gzip.compress(PLAYS.encode())[:-8] + bytes(8),
    "a.csv: the Parquet file is cut short or damaged": lambda: parquet()[:-99],
    'a.csv:10: down must be a whole number from 0 to 4, not "5"': PLAYS.replace("4,3,", "5,3,"),
    "a.csv, row 4: ydstogo must be a whole number": lambda: parquet(PLAYS.replace("17", "1.7")),
    'a.csv:6: fumble_lost must be 0 or 1, not "2"': PLAYS.replace("0,1,NA", "0,2,NA"),
    "a.csv:2: game_id must be written in full": PLAYS.replace("g1", "2.00909e9"),
    "a.csv:4: a quoted cell takes in the rows below": PLAYS.replace(
        "y,0,0,0,NA", 'y,0,0,0,"'
    ).replace("9,0,0,NA", '9,0,0,"'),
    "a.csv:10: game_id must be written in full": PLAYS.replace("g2", "2.00909E+09"),
    "a.csv:10: posteam must be at most 200": lambda: PLAYS.replace("2,4,SOU", "2,4," + "S" * 201),
    "a.csv:3: a cell is longer than 131,072": lambda: PLAYS.replace("Left", "L" * 140_000),
    "a.csv:12: this row is longer than": lambda: PLAYS + f'"{"x" * 9999}\n",' * 101,
    "a.csv:1: there are more than 10,000 columns": lambda: PLAYS.replace("desc", "x," * 9992),
    "a.csv:12: this row has 1 cell": PLAYS + "\0" * 3,
    "a.csv:10: this play has no game_id": PLAYS.replace("g2", ""),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_refused_with_its_name_place_and_cause(read, message):
    with pytest.raises(InputError) as refusal:
        read(REFUSED[message])
    assert message in str(refusal.value) and str(refusal.value).startswith("a.csv")


@pytest.mark.parametrize(
    ("where", "message"),
    [
        (("postem", "NOR"), 'a.csv:1: there is no column "postem" to filter by. Did you mean post'),
        (("qtr", "3"), "a.csv: no snaps are left by the filter qtr=3."),
    ],
)
def test_a_filter_that_cannot_match_says_so(read, where, message):
    with pytest.raises(InputError) as refusal:
        read(PLAYS, where=[where])
    assert str(refusal.value).startswith(message)


def test_the_built_in_nfl_agrees_with_itself():
    nfl = built_in("nfl")
    passes, snaps = nfl.gains["pass"], sum(nfl.snaps.values())
    # The metric leaves out the spikes.
    mean = sum(yards * plays for yards, plays in passes.items()) / (sum(passes.values()) - 564)
    assert snaps == 289_231
    assert values(nfl)["snaps_per_game"] == pytest.approx(snaps / nfl.games, abs=1e-4)
    assert values(nfl)["yards_per_pass"] == pytest.approx(mean, abs=0.01)
    assert set(nfl.metrics) <= set(METRICS)
    assert built_in("cfl") is None


def test_the_benchmarks_three_files_hold_the_same_plays(tmp_path):
    found = []
    for name in ("p.csv", "p.csv.gz", "p.parquet"):
        write_plays(tmp_path / name, 320)
        found.append(read_reference([tmp_path / name]).to_json())
    assert found[0] == found[1] == found[2] and found[0]["snaps"] == 320
    assert (tmp_path / "p.csv").read_text().partition("\n")[0].count(",") + 1 == 370
