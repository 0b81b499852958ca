# Why the longest chain is not always the best.
format: 1
title: Card craft

drills:
  up_and_down:
    title: Up and down
    briefing: >-
      A chain may turn round as often as you like, as in 6, 7, 6, 5. Choose its first card with
      care, and you can use all seven.
    start: {yards_to_goal: 16}
    calls: [dive]
    plays: 1
    seed: 2
    deals: [8H 9S 7C 8D 10H 6S 9C  KD 2H QS]
    goals: [{chain: 5}, {chain: 6}, {result: touchdown}]
    solution: [dive, 6S 7C 8H 9S 8D 9C 10H]

  flush:
    title: All one suit
    briefing: >-
      A chain of three or more cards in one suit earns a bonus. A short one can beat a longer
      chain of mixed suits.
    start: {yards_to_goal: 12}
    calls: [dive]
    plays: 1
    seed: 2
    deals: [3H JD 4C 2S 9D 5S 10D  7C KH 7H]
    goals: [{gain: 6}, {gain: 8}, {result: touchdown}]
    solution: [dive, 9D 10D JD]

  two_suits:
    title: Two suits
    briefing: >-
      Four or more cards in just two suits earn a bonus too. Leave out a card that would spoil it.
    start: {yards_to_goal: 15}
    calls: [dive]
    plays: 1
    seed: 2
    deals: [QC 6S 9H 4C 7H 5H 8S  KC JD 2D]
    goals: [{gain: 10}, {gain: 14}, {result: touchdown}]
    solution: [dive, 5H 6S 7H 8S 9H]

  look_ahead:
    title: Look ahead
    briefing: >-
      The next three cards are on show, and they fill the gaps that your first chain leaves.
      Spend the cards that you do not need, to bring in those that you do.
    start: {yards_to_goal: 16}
    calls: [slant]
    plays: 1
    seed: 2
    deals: [4S 8D QH 5H KS 7C  6D 9S 2C JC 2H]
    goals: [{gain: 5}, {gain: 8}, {result: touchdown}]
    solution: [slant, KS QH, 4S 5H 6D 7C 8D 9S]

  save_the_wild:
    title: Save the wild
    briefing: >-
      A wild is worth most where it joins two chains. Look at the cards to come before you
      spend it.
    start: {yards_to_goal: 19}
    calls: [slant]
    plays: 1
    seed: 2
    deals: [wild 3C 7H 8S JD 9C  QS 4D 2H 6C 6D]
    goals: [{gain: 11}, {gain: 14}, {result: touchdown}]
    solution: [slant, 9C 8S 7H, 2H 3C 4D wild QS JD]

  big_play:
    title: Big Play
    briefing: >-
      Big Play is a gamble: it brings the next card and one more chain, or it ends the play, often
      badly. This is your last down, so play a chain and then press it.
    start: {yards_to_goal: 18, down: 3}
    calls: [dive]
    plays: 1
    seed: 1
    deals: [3D 9S 4C JH 5H KC 2S  QD 7C AH 7D 10C]
    goals: [{gain: 10}, {gain: 14}, {result: touchdown}]
    solution: [dive, 2S 3D 4C 5H, big play, 9S 10C JH QD KC AH]
