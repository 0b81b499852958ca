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
SAMPLES = 32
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


def sample_bounds(descent: Descent, best: Point) -> Point:
    """Try numbers from all over their bounds, for when the slopes are flat or lead nowhere."""
    if not descent.is_clearly_missed(best):
        return best
    samples = filter(descent.space.allows, descent.space.samples(best, SAMPLES))
    if (found := min([best, *samples], key=descent.cost)) == best:
        return best
    descent.probe(found)
    return descent.descend(found)


def give_up_goals(descent: Descent, best: Point) -> Point:
    """Give up the worst of the goals that are out of reach, for as long as it spoils others."""
    while True:
        misses = descent.misses(best)
        # A guard is never given up, and any goal that strains against one may be.
        guards = np.array([bool(goal.guards) for goal in descent.space.difficulty.goals])
        wanted, hopeless = (
            np.where(guards, 0, misses),
            1 if (guards * misses > 1).any() else HOPELESS,
        )
        spoils = wanted.max() >= hopeless and (misses > SAFE).sum() >= 2
        if not spoils or not descent.is_clearly_missed(best):
            return best
        descent.reader.concede(int(wanted.argmax()), best, descent.games)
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
