# The champion tables of classic. The bounds keep them harder than veteran's.
format: 1
rules: classic
difficulty: champion
vary:
  defense.right_guess.*.start: [20, 30]
  defense.wrong_guess.*.start: [35, 48]
goals:
  win_rate: {value: 0.35, within: 0.01}
