# pro with 5-minute quarters. A short game has more luck in it, so it needs its own difficulties.
format: 1
extends: pro
description: Real football in about 20 minutes. First and 10, with chains of cards

clock: {quarter_minutes: 5}
overtime: {minutes: 5}

# pro's tables, slid by a share of a match to meet the goals in data/goals/pro-short.yaml.
difficulties:
  rookie:
    offense:
      run: [1, 3, 4, 7, 11, 14, 21, 26, 36, 46]
      pass: [-7, 0, 0, 5, 9, 13, 18, 24, 34, 50, 70]
    defense:
      right_guess:
        pass: [20, 14, 8, 7, 0, 0, 0, -4, -6, -9, -10]
      wrong_guess:
        pass: [46, 23, 12, 8, 0, 0, 0, -1, -2, -4, -6]
  veteran:
    defense:
      right_guess:
        pass: [28, 21, 14, 8, 7, 0, 0, 0, -3, -6, -9]
      wrong_guess:
        run: [15, 11, 7, 3, 2, 1, 0, -1, -2, -3]
        pass: [57, 49, 24, 13, 9, 0, 0, 0, -1, -2, -4]
  champion:
    offense:
      run: [0, 1, 2, 3, 4, 9, 13, 18, 23, 33]
      pass: [-10, -8, -2, 0, 4, 8, 12, 17, 24, 34, 52]
    defense:
      right_guess:
        pass: [29, 22, 14, 9, 8, 1, 0, 0, -2, -5, -9]
      wrong_guess:
        run: [16, 12, 8, 4, 2, 1, 0, -1, -2, -3]
        pass: [60, 52, 28, 15, 10, 1, 0, 0, -1, -2, -4]
