# pro with 5-minute quarters. A short game has more luck in it, so it needs its own difficulties.
format: 1
extends: pro
description: Real football in about 20 minutes. First and 10, with chains of cards

clock: {quarter_minutes: 5}
overtime: {minutes: 5}

# Set by the tuner, from data/goals/pro-short.yaml. The other tables are pro's.
difficulties:
  champion:
    offense:
      pass: [0, 0, 0, 1, 2, 4, 6, 8, 11, 15, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
        31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53,
        54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70]
    defense:
      right_guess:
        pass: [32, 24, 16, 11, 8, 5, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6, -7, -8,
          -9, -10]
