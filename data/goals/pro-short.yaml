# The rookie and champion tables of pro-short. Its veteran is pro's, which suits both lengths.
format: 1
rules: pro-short
vary:
  offense.run: [-5, 80]
  offense.pass: [0, 80]     # so that a failed pass is incomplete, and not a sack
  defense.*.run: [-6, 60]
  defense.*.pass: [-10, 70]
ladder:
  rookie:
    win_rate:
      - {value: 0.75, within: 0.008}
      - {player: casual, at_least: 0.51}
    down_distance: {like: nfl, within: 0.11}
  champion:
    win_rate: {value: 0.35, within: 0.008}
    down_distance: {like: nfl, within: 0.11}
