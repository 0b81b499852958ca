# Tuned to ladder-format-1.yaml. Every goal was met.
format: 1
extends: complete-format-1.json
difficulties:
  easy:
    defense:
      wrong_guess:
        run: [23, 20, 17, 14, 12, 10, 8, 5, 2, -1, -5, -8]
        pass: [23, 20, 17, 14, 12, 10, 8, 5, 2, -1, -5, -8]
  hard:
    defense:
      wrong_guess:
        run: [45, 41, 37, 33, 29, 25, 21, 18, 16, 14, 11, 7, 3, -1, -5, -8]
        pass: [45, 41, 37, 33, 29, 25, 21, 18, 16, 14, 11, 7, 3, -1, -5, -8]
