# What canadian promises. With a down fewer, each play has to gain more.
format: 1
rules: canadian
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
    points: {at_least: 44, at_most: 62}
    yards_per_run: {at_least: 4.6, at_most: 6}
    yards_per_pass: {at_least: 7, at_most: 8.8}
  champion:
    win_rate: {value: 0.35, within: 0.015}
