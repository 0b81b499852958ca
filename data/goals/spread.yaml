# The question behind version 1.3 of the original game: the widest spread of the CPU's down and
# distance, at legacy's win rate, with the guess neither drowning the cards nor worthless.
format: 1
rules: legacy
vary:
  defense.*.*: [-8, 55]
goals:
  cpu_down_distance_spread: maximize
  win_rate: {value: 0.52, within: 0.02}
  guess_share: {at_most: 0.25}
  choices.guesses: {at_least: 0.06}
