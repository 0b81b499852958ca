# What pro promises, at all three difficulties.
format: 1
rules: pro
vary:
  offense.run: [-6, 80]
  offense.pass: [-10, 80]
  defense.*.run: [-10, 60]
  defense.*.pass: [-10, 70]
ladder:
  rookie:
    win_rate: {player: casual, value: 0.6, within: 0.02}
    down_distance: {player: casual, like: nfl, within: 0.07}
  veteran:
    win_rate:
      - {value: 0.55, within: 0.012}
      - {player: casual, minus: skilled, at_most: -0.11}
      - {player: always-run, minus: skilled, at_most: -0.02}
      - {player: always-pass, minus: skilled, at_most: -0.02}
    choices.guesses: {at_least: 0.06}
    idle_share: {at_most: 0.08}
    clicks_per_game: {at_most: 1200}
    down_distance:
      - {like: nfl, within: 0.02}
      - {like: nfl, offense: player, within: 0.05}
      - {like: nfl, offense: cpu, within: 0.05}
    gains:
      - {like: nfl, offense: player, call: run, within: 0.06}
      - {like: nfl, offense: player, call: pass, within: 0.06}
      - {like: nfl, offense: cpu, call: run, within: 0.06}
      - {like: nfl, offense: cpu, call: pass, within: 0.06}
    player_points: {at_least: 20, at_most: 24.8}
    cpu_points: {at_least: 19.7, at_most: 24.5}
    player_points_sd: {at_least: 9.1, at_most: 11.4}
    cpu_points_sd: {at_least: 9.1, at_most: 11.4}
    snaps_per_game: {at_least: 131, at_most: 149}
    turnovers_per_game: {at_least: 2.45, at_most: 3.55}
    yards_per_run: {at_least: 3.95, at_most: 4.55}
    yards_per_pass: {at_least: 5.95, at_most: 6.65}
    # Each side's too, or the tuner would starve the run until skilled never called it.
    player_yards_per_run: {at_least: 3.8, at_most: 4.8}
    cpu_yards_per_run: {at_least: 3.8, at_most: 4.8}
    player_yards_per_pass: {at_least: 5.6, at_most: 7}
    cpu_yards_per_pass: {at_least: 5.6, at_most: 7}
    third_down_rate: {at_least: 0.365, at_most: 0.415}
  champion:
    win_rate: {value: 0.35, within: 0.012}
    down_distance: {like: nfl, within: 0.07}
