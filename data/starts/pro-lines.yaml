# pro with plain straight lines for its tables, which is where data/goals/pro.yaml starts from.
format: 1
extends: pro
description: pro before its tables are tuned
offense:
  run: {start: 0, per_match: 1}
  pass: {start: 0, per_match: 2, after: 2}
defense:
  right_guess:
    run: {start: 8, per_match: -1}
    pass: {start: 14, per_match: -2}
  wrong_guess:
    run: {start: 10, per_match: -1}
    pass: {start: 18, per_match: -2}
