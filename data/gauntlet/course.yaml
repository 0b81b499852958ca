# The shape of a run. Each stage's situation and opponent are in stage_rules.yaml, under its id.
places: {star: 4, play: 2, deck: 2}
offer: 3
rest_points: 3
stages:
  opening_drive: {name: Opening Drive, text: One drive. A field goal wins it.}
  hold_the_line: {name: Hold the Line, text: They have the ball. Keep your nose in front.}
  first_boss: {name: Rivalry Night, text: "Score, and then hold on. This boss bends a rule.", boss: true}
  two_minute_drill: {name: Two-Minute Drill, text: A field goal will not do.}
  goal_line_stand: {name: Goal-Line Stand, text: They are at the door. Shut it or answer back.}
  second_boss: {name: The Semifinal, text: "A boss, and time for both of you to answer.", boss: true}
  backed_up: {name: Backed Up, text: Your heels are on your own goal line.}
  the_comeback: {name: The Comeback, text: Two scores down. The stands are emptying.}
  final_boss: {name: The Final, text: One half for everything., boss: true}
