"""Rewrite the sample save after the state has changed: `python -m tests.match.renew_save`."""

from dataclasses import replace
from pathlib import Path

from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.match.savefile import SaveWriter
from tests.engine.situations import frozen, sensible

if __name__ == "__main__":
    match = Match.new(replace(frozen(), name="frozen"), 3)
    match.marks.id = "0123456789abcdef"
    view = match.view
    while not (len(match.events) > 25 and view.phase == Phase.CARDS and view.play.matches == 2):
        match.act(sensible(match._game))
    sample = Path(__file__).with_name("save-format-1.json")
    sample.write_text(SaveWriter(match).text(), encoding="utf-8")
