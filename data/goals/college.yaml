# What college promises. It should score more than pro does.
format: 1
rules: college
vary:
  offense.run: [-6, 80]
  offense.pass: [-10, 80]
  defense.*.run: [-10, 60]
  defense.*.pass: [-10, 70]
ladder:
  rookie:
    win_rate: {player: casual, value: 0.6, within: 0.025}
  veteran:
    win_rate: {value: 0.55, within: 0.015}
    points: {at_least: 50, at_most: 60}
    yards_per_run: {at_least: 4.4, at_most: 5.4}
    yards_per_pass: {at_least: 6.4, at_most: 7.8}
  champion:
    win_rate: {value: 0.35, within: 0.015}
