# The clock, the kicks, and a taste of classic.
format: 1
title: Crunch time

drills:
  winning_kick:
    title: The winning kick
    briefing: >-
      You are two points behind, and a field goal is worth three. Get close enough to make it
      likely, and kick before the time runs out.
    start: {qtr: 4, clock: 24, score: [14, 16], timeouts: [1, 0], yards_to_goal: 44}
    seed: 97
    goals: [{gain: 10}, {result: lead}, {gain: 30}]
    solution: [sweep, 7S 8S 7D, AH KH QH KD QD, 3D wild 5D 6D, end play, timeout, dive, 6C 5C 4H 3H,
      end play, hurry, field goal]

  go_for_two:
    title: Go for two
    briefing: >-
      There is time for one play, and you are seven behind. Score, and then go for two points with
      the cards, since a kick would only tie.
    start: {qtr: 4, clock: 5, score: [14, 21], timeouts: [0, 0], yards_to_goal: 12}
    rules: {overtime: {periods: 0}}
    until: game
    seed: 6
    goals: [{result: touchdown}, {result: lead}, {reads: 2}]
    solution: [sweep, QH JD 10C 9D, AS 2D 3D 4S, go for two, deep shot, 5H 6H 7D wild 10S JH]

  two_minute_drill:
    title: Two-minute drill
    briefing: >-
      You need a touchdown. They will give up nothing deep, so turn on Hurry-up
      to save the seconds between plays.
    start: {qtr: 4, clock: 120, score: [17, 21], timeouts: [1, 0], yards_to_goal: 47}
    calls: [dive, sweep, screen, slant]
    seed: 4
    goals: [{result: first_down}, {result: touchdown}, {clock: 50}]
    solution: [screen, AH wild 4H, 4S 4C 3C, end play, dive, 7S 8S 9D, end play, hurry, dive,
      10S 9C 8C 7D 8D, end play, hurry, sweep, KS AH KH, AS KD QD JD 10C, 8S wild 10S]

  coast_to_coast:
    title: Coast to coast
    briefing: >-
      The whole field lies ahead of you. Read the defense, use the preview, and make every card
      count.
    start: {yards_to_goal: 49}
    plays: 6
    seed: 5
    goals: [{result: touchdown}, {plays: 3}, {plays: 2}]
    solution: [deep shot, KS AC 2D 3C 4S 5D 6S 7H, end play, deep shot, KH wild 8H 9H 8D]

  classic_pairs:
    title: Classic pairs
    briefing: >-
      Classic has no chains: a match is one red card and one black, a rank apart, and you play
      until none is left. Only the wild clears the penalty card.
    extends: classic
    start: {yards_to_goal: 24}
    calls: [run]
    plays: 1
    seed: 2
    deals: [6H 7S wild 5C 8D penalty  2S KH 3D QC 10H JS  7H 7D 9H 9D 5H 5D]
    goals: [{gain: 12}, {gain: 20}, {result: touchdown}]
    solution: [run, 5C 6H, 7S 8D, 2S 3D, wild penalty, 10H JS, QC KH]

  fourth_and_forever:
    title: Fourth and forever
    briefing: >-
      Classic has four downs, and this is your last. Strand no card, and when the
      matches run out there is nothing to lose by Big Play.
    extends: classic
    start: {qtr: 4, clock: 100, score: [20, 24], yards_to_goal: 48, down: 4, distance: 40}
    calls: [pass]
    plays: 1
    seed: 3
    deals: [3S 4D 2H KD 5C 9H  QS 7D 10C AH  8S JD JH AD  10H KH  2C QC 2S]
    goals: [{gain: 24}, {result: first_down}, {result: touchdown}]
    solution: [pass, 3S 2H, QS KD, 10C 9H, 8S 7D, 5C 4D, big play, 2C AD, QC JH, 2S AH]
