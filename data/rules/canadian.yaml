# pro, under the Canadian Football League's rules of 2025. docs/rules.md lists where it departs.
format: 1
extends: pro
description: Canadian football. Three downs, a 110-yard field, and a point for a rouge

downs: 3
field_length: 110
end_zone: 20

clock: {warning_seconds: 180, hurry_window_seconds: 180, timeouts: 1}

overtime: {format: alternating, periods: 2, timeouts: 0, spot: 35, two_point_from: 1}

kicks:
  kickoff_from: 30
  rouge_spot: 40
  extra_point_odds: 0.93
  kickoff: {touchback: 25}
  punt:
    distance: {least: 37, most: 55}
    fair_catch_odds: 0
    touchback: 30
  field_goal: {snap_yards: 7, post_yards: 0, rouge_odds: 0.5}

two_point: {spot: 3}
points: {rouge: 1}

# pro's tables, slid by a share of a match to meet the goals in data/goals/canadian.yaml.
difficulties:
  rookie:
    offense:
      run: [2, 4, 5, 8, 12, 18, 24, 31, 41, 51]
      pass: [-4, 0, 2, 7, 10, 14, 19, 26, 38, 58, 74]
    defense:
      right_guess:
        run: [7, 5, 3, 3, 0, -1, -2, -4, -5, -6]
        pass: [24, 16, 9, 7, 3, 0, 0, -2, -5, -8, -10]
      wrong_guess:
        run: [13, 9, 4, 3, 1, 0, 0, -2, -3, -4]
        pass: [57, 33, 17, 11, 4, 0, 0, -1, -2, -3, -5]
  veteran:
    offense:
      run: [0, 2, 2, 4, 6, 11, 15, 20, 27, 38]
      pass: [-9, -5, 0, 2, 7, 10, 14, 19, 28, 42, 62]
    defense:
      right_guess:
        run: [9, 7, 5, 4, 2, 1, -1, -3, -3, -5]
        pass: [30, 23, 16, 10, 8, 3, 0, 0, -1, -4, -8]
      wrong_guess:
        run: [17, 12, 9, 5, 2, 2, 1, -1, -1, -3]
        pass: [69, 61, 36, 19, 11, 5, 0, 0, 0, -1, -3]
  champion:
    offense:
      run: [0, 2, 2, 3, 6, 10, 14, 20, 26, 36]
      pass: [-10, -6, 0, 1, 6, 10, 14, 18, 26, 39, 59]
    defense:
      right_guess:
        run: [9, 8, 5, 4, 2, 1, 0, -3, -3, -5]
        pass: [32, 25, 17, 11, 8, 3, 0, 0, -1, -4, -7]
      wrong_guess:
        run: [18, 14, 10, 6, 2, 2, 1, -1, -1, -3]
        pass: [70, 62, 36, 19, 11, 5, 0, 0, 0, -1, -3]
