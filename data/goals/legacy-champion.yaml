# The champion tables of legacy. The bounds keep them harder than veteran's.
format: 1
rules: legacy
difficulty: champion
vary:
  defense.right_guess.*.start: [15, 25]
  defense.wrong_guess.run.start: [30, 40]
  defense.wrong_guess.pass.start: [35, 45]
goals:
  win_rate: {value: 0.35, within: 0.01}
