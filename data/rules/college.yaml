# pro, under the NCAA's rules of 2025. docs/rules.md lists where it departs.
format: 1
extends: pro
description: College football. Shakier kickers, and overtime in turns from the 25

overtime:
  {format: alternating, periods: 40, timeouts: 1, spot: 25, two_point_from: 2, tries_from: 3}

kicks:
  extra_point_odds: 0.98
  kickoff: {touchback: 25}
  field_goal:
    snap_yards: 7
    odds:
      - {yards: 20, odds: 0.96}
      - {yards: 30, odds: 0.87}
      - {yards: 40, odds: 0.73}
      - {yards: 50, odds: 0.55}
      - {yards: 60, odds: 0.15}

two_point: {spot: 3}

# pro's tables, slid by a share of a match to meet the goals in data/goals/college.yaml.
difficulties:
  rookie:
    offense:
      run: [1, 3, 4, 7, 12, 16, 22, 28, 37, 47]
      pass: [-7, 0, 1, 6, 9, 13, 18, 25, 35, 52, 72]
    defense:
      right_guess:
        run: [6, 5, 3, 2, 0, -2, -3, -4, -5, -6]
        pass: [22, 15, 9, 7, 2, 0, 0, -3, -5, -8, -10]
      wrong_guess:
        run: [12, 8, 4, 2, 1, 0, -1, -2, -3, -4]
        pass: [52, 28, 15, 10, 2, 0, 0, -1, -2, -3, -6]
  veteran:
    offense:
      run: [0, 1, 2, 3, 5, 10, 15, 20, 26, 36]
      pass: [-10, -7, 0, 1, 6, 9, 14, 18, 26, 38, 58]
    defense:
      right_guess:
        run: [8, 7, 4, 3, 2, 0, -1, -3, -4, -5]
        pass: [29, 22, 14, 9, 8, 1, 0, 0, -2, -5, -9]
      wrong_guess:
        run: [16, 12, 8, 4, 2, 1, 0, -1, -2, -3]
        pass: [61, 53, 28, 15, 10, 2, 0, 0, -1, -1, -4]
  champion:
    offense:
      run: [0, 1, 2, 3, 5, 10, 13, 19, 24, 35]
      pass: [-10, -8, 0, 0, 5, 9, 13, 18, 25, 37, 56]
    defense:
      right_guess:
        run: [9, 7, 5, 3, 2, 1, -1, -3, -4, -5]
        pass: [30, 23, 15, 9, 8, 1, 0, 0, -2, -5, -8]
      wrong_guess:
        run: [16, 13, 8, 4, 2, 1, 1, -1, -2, -3]
        pass: [64, 56, 31, 17, 11, 3, 0, 0, -1, -1, -4]
