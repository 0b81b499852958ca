format: 1
title: A sample
drills:
  every_key:
    title: Every key
    briefing: Run it in.
    extends: classic
    start: {qtr: 4, clock: 100, score: [0, 3], yards_to_goal: 8}
    rules: {penalties: {before_snap_odds: 0, during_play_odds: 0}}
    calls: [run]
    seed: 5
    deals: [7H 8S 2C 3D]
    until: series
    plays: 2
    goals:
      - {gain: 8, chain: 2, matches: 2}
      - {result: touchdown, plays: 1, presses: 0}
      - {result: lead, clock: 30, allow: 0, concede: 0}
    solution: [run, 7H 8S, 2C 3D]
