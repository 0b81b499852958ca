# The Gauntlet's stages, as the difficulties of a rule file, so that the tuner can set their yards.
# data/goals/gauntlet.yaml has the goals. A run adds the yards of these two perks to its tables.
format: 1
extends: arena
description: The stages of the Gauntlet, for a team with no rewards

# A stage is won only by being ahead at the final whistle.
overtime: {periods: 0}

perks:
  offense_yards:
    when: {at: deal, side: offense}
    then: {yards: 0}
  defense_yards:
    when: {at: deal, side: defense}
    then: {yards: 0}

difficulties:
  opening_drive:
    start: {qtr: 4, clock: 75, score: [14, 16], offense: player, yards_to_goal: 30}
    perks: {offense_yards: {then: {yards: 9}}, defense_yards: {then: {yards: 11}}}
  hold_the_line:
    start: {qtr: 4, clock: 60, score: [16, 14], offense: cpu, yards_to_goal: 40}
    perks: {offense_yards: {then: {yards: 8}}, defense_yards: {then: {yards: 13}}}
  first_boss:
    start: {qtr: 4, clock: 100, score: [10, 12], offense: player, yards_to_goal: 25}
    perks: {offense_yards: {then: {yards: 7}}, defense_yards: {then: {yards: 12}}}
  two_minute_drill:
    start: {qtr: 4, clock: 120, score: [17, 22], offense: player, yards_to_goal: 42}
    perks: {offense_yards: {then: {yards: 3}}, defense_yards: {then: {yards: 6}}}
  goal_line_stand:
    start: {qtr: 4, clock: 150, score: [21, 16], offense: cpu, yards_to_goal: 10}
    perks: {offense_yards: {then: {yards: 0}}, defense_yards: {then: {yards: 1}}}
  second_boss:
    start: {qtr: 3, clock: 60, score: [10, 12], offense: player, yards_to_goal: 42}
    perks: {offense_yards: {then: {yards: -2}}, defense_yards: {then: {yards: -2}}}
  backed_up:
    start: {qtr: 4, clock: 180, score: [13, 15], offense: player, yards_to_goal: 48}
    perks: {offense_yards: {then: {yards: -3}}, defense_yards: {then: {yards: -6}}}
  the_comeback:
    start: {qtr: 3, clock: 120, score: [7, 16], offense: player, yards_to_goal: 42}
    perks: {offense_yards: {then: {yards: -4}}, defense_yards: {then: {yards: -1}}}
  final_boss:
    start: {qtr: 3, clock: 180, score: [14, 16], offense: cpu, yards_to_goal: 42}
    perks: {offense_yards: {then: {yards: -5}}, defense_yards: {then: {yards: -4}}}
