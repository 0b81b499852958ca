"""The review as a job for the worker."""

from pathlib import Path

from gridiron.advice.answers import Review
from gridiron.advice.decisions import retrace
from gridiron.advice.review import review
from gridiron.match.replay import Replay, load_replay
from gridiron.worker.job import Work


def review_replay(game: Replay | Path, work: Work) -> Review:
    replay = load_replay(game) if isinstance(game, Path) else game
    rules, matchup = replay.rules.engine, replay.fixture.matchup()
    # Found out here, a game that cannot be reviewed does not cost the fitting of a model.
    for _ in retrace(rules, matchup, replay.seed, replay.events):
        pass

    def report(done: float) -> None:
        work.report(stage=f"{done:.0%}" if done else "Studying these rules and teams", share=done)

    return review(rules, matchup, replay.seed, replay.events, report)
