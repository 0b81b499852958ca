description: Five calls and three guesses
extends: classic

calls:
  sweep: {kind: run, description: 'Slow to start, and then hard to stop.', covered_slots: 5}
  screen: {kind: pass, description: A short throw that beats the blitz.}
  deep_shot:
    kind: pass
    description: All or nothing.
    turnover_odds: 0.04
    weight: 4
    weights: {long: 10, chasing: 20, protecting: 0}

guesses:
  run: {covers: [run, sweep]}
  pass: {covers: [pass, screen]}
  blitz: {covers: [deep_shot, run], description: Send everyone.}

offense:
  sweep: {start: -4, per_match: 5}
  screen: {start: 0, per_match: 5, after: 1}
  deep_shot: [0, 0, 0, 0, 0, 36, 44, 52, 60, 70, 80, 100]

defense:
  right_guess:
    sweep: {start: 18, per_match: -4}
    screen: {start: 14, per_match: -3}
    deep_shot: [40, 40, 0, 0, 0, 0, -8]
  wrong_guess:
    sweep: {start: 38, per_match: -5}
    screen: {start: 30, per_match: -3}
    deep_shot: [55, 50, 45, 40, 35, 0]
