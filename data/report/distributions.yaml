# The distributions that every report shows, by the id of their section of the page.
#
# Each counts one `column` of a `table` from tools/metrics/distributions.py. `series` picks the rows
# of each series. `ends` has the last number of each band but the open one, and without it the bands
# are fitted to the rows that `fit` picks. With no `least`, the first band is open too.

guess:
  - title: Second-down distance, Player on offense
    caption: The less a right and a wrong guess overlap, the more the guess decides.
    axis: Yards to go, after a full-length first down
    table: second_downs
    column: distance
    least: 1
    series:
      Right guess: {offense: player, guess: right}
      Wrong guess: {offense: player, guess: wrong}
  - title: Second-down distance, CPU on offense
    caption: The less a right and a wrong guess overlap, the more the guess decides.
    axis: Yards to go, after a full-length first down
    table: second_downs
    column: distance
    least: 1
    series:
      Right guess: {offense: cpu, guess: right}
      Wrong guess: {offense: cpu, guess: wrong}
  - title: Gains, Player on offense
    caption: The guess sets the two shapes apart, and the cards spread each one out.
    axis: Yards, on runs and passes with no turnover
    table: gains
    column: gain
    fit: {offense: player}
    series:
      Right guess: {offense: player, guess: right}
      Wrong guess: {offense: player, guess: wrong}
  - title: Gains, CPU on offense
    caption: The guess sets the two shapes apart, and the cards spread each one out.
    axis: Yards, on runs and passes with no turnover
    table: gains
    column: gain
    fit: {offense: cpu}
    series:
      Right guess: {offense: cpu, guess: right}
      Wrong guess: {offense: cpu, guess: wrong}

scores:
  - title: Final scores
    caption: The share of games in which each team ends on so many points.
    axis: Points
    table: points
    column: points
    least: 0
    ends: [6, 13, 20, 27, 34, 41, 48, 55]
    series: {Player: {team: player}, CPU: {team: cpu}}
  - title: Drive results
    caption: The share of each team's drives that end each way.
    axis: How the drive ended
    table: drives
    column: result
    series: {Player: {offense: player}, CPU: {offense: cpu}}

cards:
  - title: Matches a play
    caption: The share of the player's runs, passes and defensive plays with so many.
    axis: Matches
    table: matches
    column: matches
    least: 0
    ends: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
    series: {On offense: {offense: player}, On defense: {offense: cpu}}
    # Chains run on far longer than pairs do.
    with_chains:
      caption: >-
        The share of the player's runs, passes and defensive plays with so many.
        Each link of a chain is a match.
      ends: [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20]

drama:
  - title: Margins
    caption: Wins are right of 0. Tall bars at the ends mean many routs.
    axis: The player's lead at the end
    table: margins
    column: margin
    # The margins of one score, two, three and more, with a field goal's on its own.
    ends: [-25, -17, -9, -4, -1, 0, 3, 8, 16, 24]
  - title: Comebacks
    caption: The share of each team's wins. A long tail means that no lead is safe.
    axis: The most points that the winner trailed by
    table: comebacks
    column: deficit
    least: 0
    ends: [0, 3, 8, 16, 24]
    series: {Player: {team: player}, CPU: {team: cpu}}
  - title: Lead changes
    caption: The share of games with so many. At 0, whoever scored first never trailed.
    axis: Lead changes in a game
    table: lead_changes
    column: lead_changes
    least: 0
    ends: [0, 1, 2, 3, 4, 5, 6]
  - title: When the winner went ahead for good
    caption: The more games in the last quarter, the longer they stay in doubt.
    axis: Period
    table: decided_in
    column: period
