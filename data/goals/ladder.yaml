# An example: five difficulties for classic, by the tables that the player defends with.
format: 1
rules: classic
vary:
  defense.right_guess.*: [-12, 45]
  defense.wrong_guess.*: [-12, 60]
ladder:
  novice: {win_rate: {value: 0.85, within: 0.02}}
  starter: {win_rate: {value: 0.7, within: 0.02}}
  veteran: {win_rate: {value: 0.55, within: 0.02}}
  captain: {win_rate: {value: 0.4, within: 0.02}}
  legend: {win_rate: {value: 0.25, within: 0.02}}
