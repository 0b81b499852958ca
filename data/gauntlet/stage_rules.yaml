# The Gauntlet's stages, as the difficulties of a rule file. `gridiron tune gauntlet` sets the yards.
format: 1
extends: arena
description: The stages of the Gauntlet, for a team with no rewards

# A stage is won only by being ahead at the final whistle.
overtime: {periods: 0}

perks:
  their_defense:
    when: {at: deal, side: offense}
    then: {yards: 0}
  their_offense:
    when: {at: deal, side: defense}
    then: {yards: 0}

difficulties:
  opening_drive:
    start: {qtr: 4, clock: 180, score: [7, 7], offense: player, yards_to_goal: 35}
    perks: {their_defense: {then: {yards: 8}}, their_offense: {then: {yards: 10}}}
  hold_the_line:
    start: {qtr: 4, clock: 180, score: [14, 10], offense: cpu, yards_to_goal: 42}
    perks: {their_defense: {then: {yards: 6}}, their_offense: {then: {yards: 8}}}
  first_boss:
    start: {qtr: 3, clock: 90, score: [10, 10], offense: player, yards_to_goal: 42}
    perks: {their_defense: {then: {yards: 6}}, their_offense: {then: {yards: 8}}}
  two_minute_drill:
    start: {qtr: 4, clock: 120, score: [17, 21], offense: player, yards_to_goal: 42}
    perks: {their_defense: {then: {yards: 3}}, their_offense: {then: {yards: 3}}}
  goal_line_stand:
    start: {qtr: 4, clock: 180, score: [20, 17], offense: cpu, yards_to_goal: 15}
    perks: {their_defense: {then: {yards: 2}}, their_offense: {then: {yards: 2}}}
  second_boss:
    start: {qtr: 3, clock: 180, score: [10, 10], offense: cpu, yards_to_goal: 42}
    perks: {their_defense: {then: {yards: 1}}, their_offense: {then: {yards: 1}}}
  backed_up:
    start: {qtr: 4, clock: 180, score: [13, 14], offense: player, yards_to_goal: 48}
    perks: {their_defense: {then: {yards: -1}}, their_offense: {then: {yards: -1}}}
  the_comeback:
    start: {qtr: 3, clock: 150, score: [7, 17], offense: player, yards_to_goal: 42}
    perks: {their_defense: {then: {yards: 1}}, their_offense: {then: {yards: 1}}}
  final_boss:
    start: {qtr: 3, clock: 180, score: [14, 14], offense: player, yards_to_goal: 42}
    perks: {their_defense: {then: {yards: -2}}, their_offense: {then: {yards: -2}}}
