# What pro-short promises.
format: 1
rules: pro-short
vary:
  offense.run: [-6, 80]
  offense.pass: [-10, 80]
  defense.*.run: [-10, 60]
  defense.*.pass: [-10, 70]
ladder:
  rookie:
    win_rate: {player: casual, value: 0.6, within: 0.02}
    down_distance: {player: casual, like: nfl, within: 0.11}
  veteran:
    win_rate: {value: 0.55, within: 0.012}
    down_distance: {like: nfl, within: 0.11}
  champion:
    win_rate: {value: 0.35, within: 0.012}
    down_distance: {like: nfl, within: 0.11}
