# The rookie tables of legacy. The bounds keep them kinder than veteran's.
format: 1
rules: legacy
difficulty: rookie
vary:
  defense.right_guess.*.start: [6, 15]
  defense.wrong_guess.run.start: [16, 30]
  defense.wrong_guess.pass.start: [18, 35]
goals:
  win_rate: {value: 0.75, within: 0.01}
