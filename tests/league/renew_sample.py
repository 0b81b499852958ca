"""Rewrite the sample league: `python -m tests.league.renew_sample`.

Do so only while format 1 is unreleased. After that, a change needs a migration instead.
"""

import lzma
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.league.leagues import league_after, play

SAMPLE = Path(__file__).with_name("format-1.league.xz")

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        with league_after(18, Path(folder, "sample.league")) as league:
            league.finish_offseason(spend=True)
            play(league)
            league.simulate_week()
            play(league, 10)
        SAMPLE.write_bytes(lzma.compress(league.path.read_bytes()))
