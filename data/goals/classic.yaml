# The values of classic that the original never published. Its tables and slots are left alone.
format: 1
rules: classic
vary:
  big_play.card_odds.0: [0.55, 0.75]
  big_play.card_odds.1: [0.3, 0.5]
  big_play.offense_events.driven_back.yards: [-12, -4]
  big_play.defense_events.broken_tackle.yards: [4, 12]
  turnovers.cpu_pass_odds: [0.035, 0.05]
  clock.kick_seconds: [30, 60]
  coach.calls.first_down: [0.35, 0.48]
goals:
  win_rate:
    - {value: 0.55, within: 0.01}
    - {player: casual, minus: skilled, at_most: -0.1}
    - {player: always-press, minus: skilled, at_most: -0.1}
    - {player: never-press, minus: skilled, at_most: -0.1}
  player_points: {at_least: 26, at_most: 31}
  cpu_points: {at_least: 24, at_most: 31}
  snaps_per_game: {value: 60, within: 4}
  turnovers_per_game: {at_least: 1.5, at_most: 3.5}
  player_two_point_rate: {at_least: 0.45, at_most: 0.5}
  cpu_two_point_rate: {at_least: 0.45, at_most: 0.5}
