# An example: make classic's champion much harder, by the tables that the player defends with.
format: 1
rules: classic
difficulty: champion
vary:
  defense.right_guess.*.start: [20, 40]
  defense.wrong_guess.*.start: [35, 55]
goals:
  win_rate: {value: 0.2, within: 0.03}
