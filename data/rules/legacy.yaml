# The defense of Gridiron Solitaire before 1.3. At veteran, nothing else differs from classic.
format: 1
description: The older defense, where your guess counts more than your cards
extends: classic

defense:
  right_guess:
    run: {start: 15, per_match: -2}
    pass: {start: 15, per_match: -2}
  wrong_guess:
    run: {start: 30, per_match: -2}
    pass: {start: 35, per_match: -2}

# Set by the tuner, from data/goals/legacy-rookie.yaml and legacy-champion.yaml.
difficulties:
  rookie:
    defense:
      right_guess: {run: {start: 13}, pass: {start: 13}}
      wrong_guess: {run: {start: 25}, pass: {start: 28}}
  veteran: {}
  champion:
    defense:
      right_guess: {run: {start: 17}, pass: {start: 17}}
      wrong_guess: {run: {start: 35}, pass: {start: 39}}
