# The rookie tables of classic. The bounds keep them kinder than veteran's.
format: 1
rules: classic
difficulty: rookie
vary:
  defense.right_guess.*.start: [10, 20]
  defense.wrong_guess.*.start: [22, 35]
goals:
  win_rate: {value: 0.75, within: 0.01}
