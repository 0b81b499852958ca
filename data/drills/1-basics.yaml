# All that a first game needs. docs/drills.md describes every key.
format: 1
title: The basics

drills:
  first_chain:
    title: Your first chain
    briefing: >-
      Cards that are one rank apart make a chain, and each link moves the ball toward the end
      zone. Choose Dive, pick the cards in order, such as 4, 5, 6, and play the chain.
    start: {yards_to_goal: 12}
    calls: [dive]
    plays: 1
    seed: 2
    deals: [6H QC 4S 7C 2H 5D 8S  KD 10H AS]
    goals: [{chain: 3}, {chain: 4}, {result: touchdown}]
    solution: [dive, 4S 5D 6H 7C 8S]

  round_the_corner:
    title: Round the corner
    briefing: >-
      The ace joins the king to the 2, so a chain can run right round. A dive gives you only one
      chain, so find the longest before you play.
    start: {yards_to_goal: 12}
    calls: [dive]
    plays: 1
    seed: 2
    deals: [7D 2C KH 8S AS QD 3H  5C 10D 5S]
    goals: [{chain: 3}, {chain: 4}, {result: touchdown}]
    solution: [dive, 3H 2C AS KH QD]

  wild_bridge:
    title: The wild bridge
    briefing: >-
      The wild matches any card. Put it in the middle, and it joins two short chains into a
      long one.
    start: {yards_to_goal: 14}
    calls: [dive]
    plays: 1
    seed: 2
    deals: [3S 10H wild 7D JC 4H 9S  KD AC 6C]
    goals: [{chain: 4}, {chain: 5}, {result: touchdown}]
    solution: [dive, 9S 10H wild 3S 4H]

  first_down:
    title: Earn a first down
    briefing: >-
      You have three tries, called downs, to reach the yellow line, and that earns three more.
      A slant gives you two chains on each try.
    start: {yards_to_goal: 40}
    calls: [slant]
    until: series
    seed: 2
    deals:
      - 9C 4D 10H 3S 5C KS  QD AH 7S 2C 7H
      - 6S JD 7H 2D 8C 9D  QS 10C 4H KH 4C
      - 5H 9S 6C 10D 7S 8H  KC 2S AD 3H
    goals: [{gain: 10}, {result: first_down}, {plays: 2}]
    solution: [slant, 3S 4D 5C, AH KS QD, end play, slant, 6S 7H, QS JD 10C 9D 8C, end play]

  make_the_call:
    title: Make the call
    briefing: >-
      The defense guesses your play, and you get more cards when it is wrong. With so little to
      go it expects a run, such as a dive or a sweep, so surprise it.
    start: {yards_to_goal: 30, down: 3, distance: 4}
    calls: [dive, sweep, slant]
    plays: 1
    seed: 7
    goals: [{result: first_down}, {reads: 1}, {gain: 14}]
    solution: [slant, 9C 10H JH, 4C 5S 6D 7H 8H, end play]

  first_stop:
    title: Now defend
    briefing: >-
      On defense you guess their play, and then each link of a chain takes back some of their
      yards. They are going to run.
    start: {offense: cpu, yards_to_goal: 30}
    calls: [sweep]
    plays: 1
    seed: 3
    deals: [8D 3C 9S 4H 10C JH  5S 2D 6C KD KS]
    goals: [{allow: 12}, {allow: 6}, {allow: 2}]
    solution: [stack, JH 10C 9S 8D, 4H 3C 2D, 5C 6S 5S 6C, end play]
