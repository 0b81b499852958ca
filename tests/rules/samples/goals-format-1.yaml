# A goals file as a person might write it. Every later version must still read it.
format: 1
rules: classic
difficulty: champion
player: skilled
vary:
  defense.wrong_guess.*.start: [30, 45]
  offense.run: [-3, 40]
  turnovers.cpu_pass_odds: [0.02, 0.06]
goals:
  win_rate:
    value: 0.35
    within: 0.02
  down_distance:
    - {like: nfl, within: 0.03}
    - {offense: cpu, down: 2, bands: [10, 20, 30], shares: [0.25, 0.25, 0.25, 0.25], within: 0.05}
  points: [{at_least: 20, at_most: 60.5}, {player: casual, minus: random, at_least: -2}]
