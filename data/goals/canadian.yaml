# The tables of canadian, which start as pro's. With a down fewer, each play has to gain more.
format: 1
rules: canadian
vary:
  offense.run: [-5, 80]
  offense.pass: [0, 80]     # so that a failed pass is incomplete, and not a sack
  defense.*.run: [-6, 60]
  defense.*.pass: [-10, 70]
ladder:
  rookie:
    win_rate: {player: casual, value: 0.6, within: 0.025}
  veteran:
    win_rate: {value: 0.55, within: 0.015}
    points: {at_least: 44, at_most: 56}
    yards_per_run: {at_least: 4.6, at_most: 6}
    yards_per_pass: {at_least: 7, at_most: 8.8}
  champion:
    win_rate: {value: 0.35, within: 0.015}
