# Each call deals a puzzle of its own.
format: 1
title: The playbook

drills:
  dive:
    title: The dive
    briefing: >-
      The dive is the safe call, with one chain from a wide hand. Mind your suits, and two of
      them will score.
    start: {yards_to_goal: 27, down: 1, distance: 27}
    calls: [dive]
    seed: 2
    deals:
      - 10S 4H JC 5H 9D 6H QS  2C 8C KD
      - AD 7S KC 2C wild 8C 4H  10H 5S JD
      - 5C 6D JS 7H 4S 9C KH  2D 2H QC
    goals: [{gain: 15}, {result: touchdown}, {plays: 2}]
    solution: [dive, 4H 5H 6H, end play, dive, 2C AD KC wild 8C]

  sweep:
    title: The sweep
    briefing: >-
      The sweep gives you three chains from a narrow hand. Play them in an order that keeps the
      next one coming.
    start: {yards_to_goal: 16}
    calls: [sweep]
    plays: 1
    seed: 2
    deals: [5S 6D JH 10C 8H  7C 9S 2D QS 3C AH KD 4S 7D]
    goals: [{gain: 6}, {gain: 10}, {result: touchdown}]
    solution: [sweep, 5S 6D, 7C 8H 9S 10C JH, QS KD AH 2D 3C]

  screen:
    title: The screen
    briefing: >-
      On a screen, cards of equal rank match too. It also burns a blitz, and this defense loves to
      blitz.
    start: {yards_to_goal: 35, down: 3, distance: 15}
    rules: {guesses: {blitz: {weight: 60}}}
    calls: [screen, slant, deep_shot]
    plays: 1
    seed: 2
    deals: [7S 8D QC 7H 8C 3D  QH JS KD JC 5H]
    goals: [{perk: beat_the_blitz}, {result: first_down}, {gain: 19}]
    solution: [screen, 8C 7S 8D 7H, JC QC JS QH KD, end play]

  slant:
    title: The slant
    briefing: >-
      A slant starts slowly, and its later links are worth the most. Make both chains count.
    start: {yards_to_goal: 19}
    calls: [slant]
    plays: 1
    seed: 2
    deals: [9H 2S 10S 3D JC 4C  AH KS QD 6H 6S 8D]
    goals: [{gain: 8}, {gain: 14}, {result: touchdown}]
    solution: [slant, JC 10S 9H, 4C 3D 2S AH KS QD]

  deep_shot:
    title: The deep shot
    briefing: >-
      The deep shot is all or nothing. One chain of five cards goes a long way, and anything
      shorter gains nothing.
    start: {yards_to_goal: 30}
    calls: [deep_shot]
    plays: 1
    seed: 2
    deals: [KH 5S 2D wild AC 6H QS  9D 9C JH]
    goals: [{gain: 20}, {gain: 26}, {result: touchdown}]
    solution: [deep shot, QS KH AC 2D wild 5S 6H]

  mix_it_up:
    title: Mix it up
    briefing: >-
      The defense remembers your calls, and it pounces on a habit. Use the whole playbook to drive
      the length of the field.
    start: {yards_to_goal: 45}
    plays: 6
    seed: 5
    goals: [{result: touchdown}, {calls: 3}, {reads: 3}]
    solution: [screen, 6S 7H, 4S 3C 2D AC, end play, sweep, 8H 9H wild KH, AD 2D, end play,
      deep shot, 4S 5H 6H 7S 8S, end play, deep shot, 6C 7S 8H 9C 10D]
