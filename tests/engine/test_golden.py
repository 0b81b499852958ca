"""One whole game, line by line, so that a commit shows when it changes play.

To accept a change: python -m tests.engine.test_golden
"""

from pathlib import Path

from gridiron.engine.game import Game
from gridiron.story.report import transcript
from tests.engine.situations import NAMES, frozen, play_out

GOLDEN = Path(__file__).with_name("golden.txt")
SEED = 2


def golden_game():
    return transcript(play_out(Game(frozen().engine, SEED)).events, NAMES)


def test_the_golden_game_plays_as_recorded():
    assert golden_game() == GOLDEN.read_text(encoding="utf-8"), __doc__


if __name__ == "__main__":
    GOLDEN.write_text(golden_game(), encoding="utf-8")
