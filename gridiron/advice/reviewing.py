"""The review as a job for the worker."""

from pathlib import Path

from gridiron.advice.answers import Review
from gridiron.advice.retrace import UNFINISHED
from gridiron.advice.review import review
from gridiron.advice.work import Work
from gridiron.engine.events import GameEnded
from gridiron.errors import InputError
from gridiron.match.replay import Replay, load_replay


def review_replay(game: Replay | Path, work: Work) -> Review:
    replay = load_replay(game) if isinstance(game, Path) else game
    if not isinstance(replay.events[-1], GameEnded):
        # Found out here, an abandoned game does not cost the fitting of a model.
        raise InputError(UNFINISHED)

    def report(done: float) -> None:
        work.report(stage=f"{done:.0%}" if done else "Studying these rules and teams", share=done)

    rules, matchup = replay.rules.engine, replay.fixture.matchup()
    return review(rules, matchup, replay.seed, replay.events, report)
