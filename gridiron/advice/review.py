"""The review of a finished game: how the chance moved, the costliest decisions, luck and skill."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from gridiron.advice.choices import LEAST_GAIN, margin_of
from gridiron.advice.features import Numbers
from gridiron.advice.jobs import ChanceAt, Mistake, Review
from gridiron.advice.odds import SEED, Odds, Outcomes, odds_for
from gridiron.advice.shape import NEXT_SNAP
from gridiron.advice.turns import Stop, Turn, are_alike, replay_turns, turns_of
from gridiron.cards.hashing import mix
from gridiron.engine.actions import Verb
from gridiron.engine.events import Event
from gridiron.engine.game import Action
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, View
from gridiron.match.replay import Replay, load_replay
from gridiron.tools.compile.records import Records
from gridiron.tools.run.loop import BOTS_CHOICE
from gridiron.tools.run.rollout_batches import joined, rollouts_from
from gridiron.worker.job import Work

TRIES = 1024
# A whole stretch's luck is measured from one estimate, which so gets more tries.
ANCHOR_TRIES = 2
LATE_ANCHOR_TRIES = 16
# Every rival gets a few tries, and so many of the worst decisions then get many more.
SCREENING_TRIES = 192
SUSPECTS = 24
CONFIRMING_TRIES = 2048
# Tries are made this many at a time, to bound the memory and to show progress.
AT_ONCE = 65_536
RATED_PLAYS = 100
# Each use gets its own luck. Seeds within a use go by the turn.
SPLITTING, ANCHORING, SCREENING, CONFIRMING = (SEED + (use << 56) for use in range(1, 5))

Thing = TypeVar("Thing")
Progress = Callable[[float], None]
# A turn, and the actions to try at it.
Question = tuple[Turn, list[int]]
# By the events so far, and the phase: going for two makes no event before the call that follows.
Views = dict[tuple[int, Phase], View]


@dataclass(frozen=True)
class Split:
    """The fields of a `Review` that share out the result."""

    result: float
    kickoff: float
    skill: float
    luck: float
    rating: float


def review_replay(game: Replay | Path, work: Work) -> Review:
    """The review as a job for the worker."""
    replay = load_replay(game) if isinstance(game, Path) else game
    rules, matchup = replay.rules.engine, replay.fixture.matchup()
    # Found out here, a game that cannot be reviewed does not cost the fitting of a model.
    for _ in replay_turns(rules, matchup, replay.seed, replay.events):
        pass

    def report(done: float) -> None:
        work.report(stage=f"{done:.0%}" if done else "Studying these rules and teams", share=done)

    return review(rules, matchup, replay.seed, replay.events, report)


def review(
    rules: Rules,
    matchup: Matchup,
    seed: int,
    events: Sequence[Event],
    on_progress: Progress | None = None,
) -> Review:
    """Raises InputError if the game is not over, or is not what this seed and these rules deal."""

    def part(start: float, end: float) -> Progress:
        return lambda share: on_progress(start + share * (end - start)) if on_progress else None

    part(0, 0)(0)
    odds = odds_for(rules, matchup)
    turns, stops = turns_of(odds, seed, events)
    part(0, 0.1)(1)
    chances = odds.between_plays(*_stacked(stops))
    part(0, 0.2)(1)
    split = split_result(odds, turns, stops, TRIES, part(0.2, 0.55), seed)
    questions = _questions(odds, turns)
    suspects = _suspects(odds, questions, part(0.55, 0.8))
    wanted = {turn.at for turn, _ in suspects}
    replayed = replay_turns(rules, matchup, seed, events)
    views = {(at, view.phase): deepcopy(view) for at, view, _ in replayed if at in wanted}
    mistakes = _confirmed(odds, suspects, views, part(0.8, 1))
    part(0, 1)(1)
    series = tuple(map(ChanceAt, (stop.at for stop in stops), chances.tolist()))
    # Where the whole game is late, the kickoff's chance is a sample, and the chart has its own.
    skill = split.result - series[0].chance - split.luck
    decisions = sum(len(turn.verbs) != 1 for turn in turns)
    shares = split.result, series[0].chance, skill, split.luck
    return Review(*shares, split.rating, series, mistakes, decisions, odds.stand_in)


def split_result(
    odds: Odds,
    turns: list[Turn],
    stops: list[Stop],
    tries: int,
    on_progress: Progress = lambda share: None,
    game: int = 0,
) -> Split:
    """Luck is how each stretch ended, less what was to be expected after the player's choices.

    Each expectation is a plain mean of the very measure that is taken at the end, with no choosing
    among estimates. So luck averages zero however the game was played, however few the `tries`,
    and whatever the model's errors. Each `game` gets imagined luck of its own.
    """
    compared = ((turn, _baseline(odds, turn)) for turn in turns)
    questions = [(turn, [turn.taken, usual]) for turn, usual in compared if turn.taken != usual]
    gained = points = 0.0
    luck = mix(game) << 20
    answers = _answers(odds, questions, SPLITTING + luck, tries, on_progress)
    for (turn, _), tried in answers:
        gained += _gap(tried.chances).mean()
        points += _gap(tried.points).mean() * (turn.horizon == NEXT_SNAP and not turn.spends)
    *starts, last = (stop for stop in stops if stop.opens)
    ends = _stacked([*starts[1:], last])[1]
    reached = odds.model.chance(ends, odds.model.worth(ends))
    fortune = float(reached.sum() - _expected(odds, starts, tries, luck) - gained)
    kickoff, result = float(odds.between_plays(*_stacked(stops[:1]))[0]), float(reached[-1])
    rated = sum(stop.horizon == NEXT_SNAP for stop in starts)
    rating = float(RATED_PLAYS * points / max(1, rated))
    return Split(result, kickoff, result - kickoff - fortune, fortune, rating)


def _baseline(odds: Odds, turn: Turn) -> int:
    """The action of the bot that plays on from this turn. `casual` may draw its own at random."""
    return turn.usual if odds.stand_in == "skilled" or turn.horizon == NEXT_SNAP else BOTS_CHOICE


def _stacked(stops: Sequence[Stop]) -> tuple[Records, Records]:
    return joined([stop.view for stop in stops]), joined([stop.spot for stop in stops])


def _expected(odds: Odds, starts: list[Stop], tries: int, luck: int) -> float:
    """The sum of what the bots would make of each stretch."""
    total = 0.0
    for horizon in sorted({stop.horizon for stop in starts}):
        count = tries * (ANCHOR_TRIES if horizon == NEXT_SNAP else LATE_ANCHOR_TRIES)
        for some in _batches([stop for stop in starts if stop.horizon == horizon], count):
            seeds = [ANCHORING + luck + stop.at for stop in some]
            rollouts = rollouts_from(_stacked(some)[0], seeds, horizon)
            total += odds.sample(rollouts, count).chances.mean(0).sum()
    return total


def _questions(odds: Odds, turns: list[Turn]) -> list[Question]:
    """Each turn's action, and then its rivals: the sensible verbs, or the coach's chain."""
    matching = [turn.view for turn in turns if not turn.verbs]
    chains = iter(odds.expert_actions(joined(matching)) if matching else ())
    questions = []
    for turn in turns:
        choices = turn.verbs or [next(chains)]
        if turn.taken in (Verb.HURRY, Verb.TIMEOUT):
            # The call is still to come, and is judged at its own turn.
            choices = [turn.usual]
        rivals = [action for action in choices if not are_alike(action, turn.taken)]
        questions += [(turn, [turn.taken, *rivals])] if rivals else []
    return questions


def _suspects(odds: Odds, questions: list[Question], on_progress: Progress) -> list[Question]:
    """The decisions that look costliest, each with its best rival."""
    found = []
    for (turn, actions), tried in _answers(
        odds, questions, SCREENING, SCREENING_TRIES, on_progress
    ):
        means = tried.chances.mean(0)
        best = int(means.argmax())
        doubt = margin_of(tried.chances[:, [best]] - tried.chances[:, :1])[0] / 2
        if best:
            found.append((means[best] - means[0] - doubt, (turn, [actions[best], turn.taken])))
    found.sort(key=lambda each: -each[0])
    return [question for _, question in found[:SUSPECTS]]


def _confirmed(
    odds: Odds, suspects: list[Question], views: Views, on_progress: Progress
) -> tuple[Mistake, ...]:
    """Costs come from fresh luck: the luck that picked a rival out would flatter it."""
    mistakes = []
    for (turn, actions), tried in _answers(
        odds, suspects, CONFIRMING, CONFIRMING_TRIES, on_progress
    ):
        gaps = _gap(tried.chances)
        cost, margin = float(gaps.mean()), float(margin_of(gaps))
        if cost > max(margin, LEAST_GAIN):
            view = views[turn.at, turn.phase]
            better, taken = (Action.unpack(each, view, odds.rules) for each in actions)
            chance = float(tried.chances[:, 1].mean())
            mistakes.append(Mistake(turn.at, view, taken, better, chance, cost, margin))
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.cost))


def _answers(
    odds: Odds, questions: list[Question], seed: int, tries: int, on_progress: Progress
) -> Iterator[tuple[Question, Outcomes]]:
    """Each question with the outcomes of its actions, which meet the same luck."""
    done = 0
    for horizon in sorted({turn.horizon for turn, _ in questions}):
        alike = [question for question in questions if question[0].horizon == horizon]
        for some in _batches(alike, 2 * tries):
            turns = [turn for turn, actions in some for _ in actions]
            views, seeds = joined([turn.view for turn in turns]), [seed + turn.at for turn in turns]
            every = [action for _, actions in some for action in actions]
            tried, column = odds.sample(rollouts_from(views, seeds, horizon, every), tries), 0
            for question in some:
                yield question, tried.of(slice(column, column := column + len(question[1])))
            done += len(some)
            on_progress(done / len(questions))


def _batches(things: list[Thing], tries: int) -> list[list[Thing]]:
    size = max(1, AT_ONCE // tries)
    return [things[start : start + size] for start in range(0, len(things), size)]


def _gap(samples: Numbers) -> Numbers:
    return np.asarray(samples[:, 0] - samples[:, 1])
