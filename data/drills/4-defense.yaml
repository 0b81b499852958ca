# Guessing, and taking yards back.
format: 1
title: Defense

drills:
  read_the_offense:
    title: Read the offense
    briefing: >-
      A right guess takes many yards off their play before you touch a card. Think what you would
      call with only 3 yards to go.
    start: {offense: cpu, yards_to_goal: 28, down: 2, distance: 3}
    plays: 1
    seed: 18
    goals: [{reads: 1}, {allow: 2}, {allow: -2}]
    solution: [stack, AC KH AS wild 10C JC 10D, end play]

  sack:
    title: Get the sack
    briefing: >-
      They have a long way to go, so they must throw. Take back more yards than the pass was worth,
      and it becomes a sack.
    start: {offense: cpu, yards_to_goal: 35, down: 2, distance: 20}
    calls: [screen, slant, deep_shot]
    plays: 1
    seed: 3
    goals: [{allow: 5}, {result: sack}, {allow: -5}]
    solution: [blitz, 9S 10H 9D 8H 7D, end play]

  takeaway:
    title: Ball hawk
    briefing: >-
      Drive them far enough back, and the ball may come loose. Look for one chain that sets up
      the next.
    start: {offense: cpu, yards_to_goal: 20}
    calls: [slant]
    plays: 1
    seed: 3
    deals: [7C 2H 8H 3S 10H JC  9C QH 5D KH 5S]
    goals: [{allow: 9}, {result: sack}, {result: takeaway}]
    solution: [blitz, 3S 2H, 7C 8H 9C 10H JC QH, end play]

  last_line:
    title: The last line
    briefing: >-
      On defense, Big Play has only one press in each half. Keep it for a play like this one,
      which would otherwise lose the game.
    start: {offense: cpu, qtr: 4, clock: 20, score: [21, 17], yards_to_goal: 6, down: 3}
    calls: [deep_shot]
    plays: 1
    seed: 1
    deals: [4D 9S QH 5C 7D 2S KC  10H 6S JC 3H]
    goals: [{matches: 2}, {result: stop}, {allow: -6}]
    solution: [blitz, 5C 4D, big play, 9S 10H JC QH KC]

  three_and_out:
    title: Three and out
    briefing: >-
      Hold them short of the yellow line for a whole series, and you get the ball back. Their
      likeliest call changes with the yards that they need.
    start: {offense: cpu, yards_to_goal: 42}
    until: series
    seed: 61
    goals: [{result: stop}, {reads: 2}, {allow: 4}]
    solution: [stack, 2H AH KH, end play, blitz, 4C wild QC, 6H 7H 8D 9D, end play]

  goal_line_stand:
    title: Goal-line stand
    briefing: >-
      You lead by four, and they have three tries from your 9. They are short of time, so
      expect them to throw.
    start: {offense: cpu, qtr: 4, clock: 70, score: [21, 17], yards_to_goal: 9}
    seed: 3
    goals: [{reads: 1}, {result: stop}, {allow: 0}]
    solution: [blitz, 8C 9S 8D 9H, end play, blitz, AS KS QD JC, 4C 3D 4D 5D 6H, end play, blitz,
      QH JC 10C 9D, end play]
