# The Gauntlet's stages, for a team with no rewards. A newcomer should get through the first three.
# The later ones are far too hard for such a team, since a run arrives there with its rewards.
# The player's own yards are set by hand, so that they fall evenly over a run.
format: 1
rules: ../gauntlet/stage_rules.yaml
vary:
  perks.defense_yards.then.yards: [-10, 15]
# A few minutes of one-sided football would bring most of the warnings.
allow: all
ladder:
  opening_drive: {win_rate: {player: casual, value: 0.76, within: 0.03}}
  hold_the_line: {win_rate: {player: casual, value: 0.68, within: 0.03}}
  first_boss: {win_rate: {player: casual, value: 0.67, within: 0.03}}
  two_minute_drill: {win_rate: {value: 0.77, within: 0.03}}
  goal_line_stand: {win_rate: {value: 0.56, within: 0.03}}
  second_boss: {win_rate: {value: 0.32, within: 0.03}}
  backed_up: {win_rate: {value: 0.2, within: 0.03}}
  the_comeback: {win_rate: {value: 0.08, within: 0.015}}
  final_boss: {win_rate: {value: 0.035, within: 0.01}}
