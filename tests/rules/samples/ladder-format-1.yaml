# The goals that gave tuned-format-1.yaml. Every later version must still read both.
format: 1
rules: complete-format-1.json
vary:
  defense.wrong_guess.*: [-12, 60]
ladder:
  easy: {win_rate: {value: 0.7, within: 0.05}}
  hard: {win_rate: {value: 0.4, within: 0.05}}
