"""The shape of the win-chance model: where its curves bend, and when it gives way."""

from dataclasses import dataclass

# Each curve is straight between its knots. The field's are in hundredths of its length.
FIELD_KNOTS = (0, 3, 10, 20, 35, 50, 75, 90, 100)
COARSE_FIELD_KNOTS = (0, 15, 35, 60, 100)
# The yards to go, over those plus a first down's.
NEED_KNOTS = (0, 0.1, 0.2, 0.33, 0.5, 0.6, 0.75, 1)
# The square root of the share of the game that is left.
GAME_KNOTS = (0.25, 0.45, 0.6, 0.8, 1)
# Plays left in the first half. Beyond the last, halftime has no effect.
HALF_KNOTS = (0, 3, 7, 13, 24)
# Late on, each lead up to this has a term of its own: 4 points are far more than 3.
KEY_LEAD = 17
FADING_PLAYS = 12
# In standard deviations. A game further gone than this is as good as over.
MOST_SPREADS = 5
# The slope of the logistic curve that is nearest the normal one.
NORMAL_SLOPE = 1.7
# In a situation, a kickoff counts as the down before the first, and a try as that after the last.
KICKOFF = 0
# With so few plays left the model gives way to playing on: to the end, or to halftime.
LAST_PLAYS = 10
LAST_PLAYS_OF_HALF = 5
# As a rollout's `until_period`.
NEXT_SNAP, HALFTIME, THE_END = 0, 3, 1_000


@dataclass(frozen=True)
class GamePace:
    """How games under some rules run: a play's seconds, and what it does to the player's lead."""

    seconds: float
    drift: float
    variance: float
