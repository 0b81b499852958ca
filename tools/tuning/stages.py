"""The stages of a search. Each takes the best candidate so far, and returns it or a better one.

docs/figures.md has what each is worth, from `python -m gridiron.tools.benchmarks tuning --without`.
"""

import numpy as np

from gridiron.tools.tuning.descent import Descent
from gridiron.tools.tuning.scoring import COMFORTABLE
from gridiron.tools.tuning.space import Point

# A goal is at risk while its miss is above this.
SAFE = 0.85
STIFFNESSES = 100, 10
STIFF_STEPS = 4
MOST_SWEEPS = 3
SWEPT_ENTRIES = 14
SAMPLES = 32
# The tables' penalty is divided by this again and again, for as long as the goals gain enough.
RELAXING = 4
LEAST_PENALTY = 0.02
LEAST_RELIEF = 0.1
# A smaller miss than this is never given up.
HOPELESS = 1.6


def first_guess(descent: Descent, best: Point) -> Point:
    """Take the tables from the gains in a goal's play-by-play, if they bring the shapes nearer."""
    measures, goals = descent.reader.measures, descent.space.difficulty.goals
    real = [goal.shape.reference for goal in goals if goal.shape and goal.shape.reference]
    if not measures.shaper or not real or descent.is_comfortable(best):
        return best
    if real[0].usual_gains:
        guess = measures.shaper.as_played(best, real[0].usual_gains)
    else:
        guess = measures.shaper.like(best, real[0].gains, real[0].first_down)
    if not descent.space.allows(guess):
        return best
    old, new = (descent.misses(point)[measures.scoring.is_shape] for point in (best, guess))
    return guess if old.max() > 1 and new.sum() < old.sum() else best


def smooth_moves(descent: Descent, best: Point) -> Point:
    """Keep tables smooth at first, since from afar any detail fits only the model's errors."""
    shaper = descent.reader.measures.shaper
    if shaper and descent.misses(best).max() > 1:
        for shaper.stiffness in STIFFNESSES:
            best = descent.descend(best, STIFF_STEPS)
        shaper.stiffness = 1
    return best


def shapes_first(descent: Descent, best: Point) -> Point:
    """Fit down and distance while win rates may stray, or one yard's sway would veto every move.

    No forecast sees how a bot's calls will change, so a shape that stalls has the commonest
    entries of its tables played out one by one.
    """
    if best.tables and _sides_to_reshape(descent, best):
        with descent.reader.easing_win_rates(best, descent.games):
            best = descent.descend(best)
            for _ in range(MOST_SWEEPS):
                if (swept := _sweep(descent, best)) == best:
                    break
                best = descent.descend(swept)
    return best


def _sweep(descent: Descent, best: Point) -> Point:
    shaper = descent.reader.measures.shaper
    assert shaper
    for place in shaper.common_entries(_sides_to_reshape(descent, best))[:SWEPT_ENTRIES]:
        for point in [shaper.nudged(best, *place, way) for way in (1, -1)]:
            if descent.space.allows(point) and descent.cost(point) < descent.cost(best):
                best = point
                break
    return best


def _sides_to_reshape(descent: Descent, best: Point) -> set[int]:
    """The signs of the tables behind the shape that is most missed, if it is at risk."""
    misses = descent.misses(best) * descent.reader.measures.scoring.is_shape
    shape = descent.space.difficulty.goals[misses.argmax()].shape
    if not shape or misses.max() <= SAFE:
        return set()
    return {"player": {1}, "cpu": {-1}, None: {1, -1}}[shape.offense]


def sample_bounds(descent: Descent, best: Point) -> Point:
    """Try numbers from all over their bounds, for when the slopes are flat or lead nowhere."""
    if not descent.is_clearly_missed(best):
        return best
    samples = filter(descent.space.allows, descent.space.samples(best, SAMPLES))
    if (found := min([best, *samples], key=descent.cost)) == best:
        return best
    descent.probe(found)
    return descent.descend(found)


def relax_tables(descent: Descent, best: Point) -> Point:
    """Lower the penalty on changed and uneven tables, but only if a goal at risk gains by it."""

    def shortfall(point: Point) -> float:
        return float(np.maximum(descent.misses(point) - SAFE, 0).sum())

    shaper = descent.reader.measures.shaper
    while shaper and shaper.weight > LEAST_PENALTY and (short := shortfall(best)) > 0:
        shaper.weight /= RELAXING
        descent.forget_failures(best)
        relaxed = descent.descend(best)
        if shortfall(relaxed) > short - min(short / 2, LEAST_RELIEF):
            shaper.weight *= RELAXING
            break
        best = relaxed
    return best


def give_up_goals(descent: Descent, best: Point) -> Point:
    """Give up the worst of the goals that are out of reach, for as long as it spoils others."""
    while True:
        misses = descent.misses(best)
        spoils = misses.max() >= HOPELESS and (misses > SAFE).sum() >= 2
        if not spoils or not descent.is_clearly_missed(best):
            return best
        descent.reader.concede(int(misses.argmax()), best, descent.games)
        descent.forget_failures(best)
        best = descent.descend(best)


def restore_tables(descent: Descent, best: Point) -> Point:
    """Put back the tables that the goals turn out not to need, which noise may have moved."""
    everything = range(len(best.tables))
    for tables in [everything, *([at] for at in everything)]:
        worth = best.worth
        worth[tables] = descent.start.worth[tables]
        point = best.with_worth(worth)
        if point == best or not descent.space.allows(point):
            continue
        model = descent.slopes.model(best, descent.games)
        enough = np.maximum(descent.misses(best), COMFORTABLE)
        hope = model.measures.scoring.misses(model.values + model.change(point))
        if (hope <= 2 * enough).all() and (descent.misses(point) <= enough).all():
            best = point
    return best
