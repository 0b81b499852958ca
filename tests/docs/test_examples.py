"""Every code block of the manual is run, in order, in an empty folder and home."""

import gzip
from pathlib import Path

import pyarrow.csv
import pyarrow.parquet
import pytest

from gridiron.match.match import Match
from gridiron.match.save_file import SaveWriter
from gridiron.rules import load_rules
from gridiron.ui import app as app_module
from gridiron.ui.kit.window import Window
from tests.docs.pages import PAGES, blocks
from tests.docs.reader import Reader, gridiron
from tests.worker.fake import FakeWorker

EXAMPLES = [page for page in PAGES if blocks(page)]


def write_replay(path):
    match = Match.new(load_rules(), seed=1)
    match.finish_by_bot("drive")
    path.write_text(SaveWriter(match).text(), encoding="utf-8")


def write_season(path):
    """Simulated games in place of the NFL's, with the one further column that the pages use."""
    gridiron("simulate", "--rules", "pro", "--games", "3", "--plays", "season.tmp")
    table = pyarrow.csv.read_csv("season.tmp")
    if path.suffix == ".parquet":
        pyarrow.parquet.write_table(
            table.append_column("season_type", [["REG"] * len(table)]), path
        )
    else:
        path.write_bytes(gzip.compress(Path("season.tmp").read_bytes()))


def write_league(path):
    path.write_text("down,Dist,Kind\n1,10,Rush\n2,6,Pass Reception\n")


# The files that a page supposes its reader to have.
GIVEN = {
    "game.json": write_replay,
    "league.csv": write_league,
    **dict.fromkeys(("2022.parquet", "2023.parquet", "2022.csv.gz", "2023.csv.gz"), write_season),
}


@pytest.fixture(autouse=True)
def window_closes_at_once(monkeypatch):
    monkeypatch.setattr(Window, "run", Window.draw)
    monkeypatch.setattr(app_module, "Worker", lambda wake: FakeWorker())


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: page.name)
def test_a_reader_can_follow_the_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader()
    for block in blocks(page):
        for name, write in GIVEN.items():
            if name in block.text:
                write(Path(name))
        reader.follow(block)
