# The defense of Gridiron Solitaire before 1.3. At veteran, nothing else differs from classic.
format: 1
description: First and 40, with the defense from before version 1.3
extends: classic

defense:
  right_guess:
    run: {start: 15, per_match: -2}
    pass: {start: 15, per_match: -2}
  wrong_guess:
    run: {start: 30, per_match: -2}
    pass: {start: 35, per_match: -2}

difficulties:
  rookie:
    defense:
      right_guess: {run: {start: 12}, pass: {start: 12}}
      wrong_guess: {run: {start: 24}, pass: {start: 28}}
  veteran: {}
  champion:
    defense:
      right_guess: {run: {start: 17}, pass: {start: 17}}
      wrong_guess: {run: {start: 32}, pass: {start: 37}}
