# The changes to the deck, which is dealt on offense and on defense alike.
format: 1
rewards:
  clubhouse:
    kind: deck
    name: Clubhouse
    build: ground
    text: Members only. The diamonds are shown the door.
    deck:
      remove: [4D, 5D, 6D, 7D, 8D, 9D, 10D]
      add: [4C, 5C, 6C, 7C, 8C, 9C, 10C]
  mud_bowl:
    kind: deck
    name: Mud Bowl
    build: ground
    text: The middle of the field is all clubs and no footing.
    deck: {remove: [5H, 6H, 7H, 8H, 9H], add: [5C, 6C, 7C, 8C, 9C, 5C, 6C, 7C, 8C, 9C]}
  full_hearts:
    kind: deck
    name: Full Hearts
    build: air
    text: The spades go, and a second set of hearts moves in.
    deck: {remove: [spades], add: [hearts]}
  clear_skies:
    kind: deck
    name: Clear Skies
    build: air
    text: Not a club in sight. Three suits make tidier chains, but nobody blocks.
    deck: {remove: [clubs]}
    perks:
      nobody_blocks:
        when: {at: deal, side: offense, kind: run}
        then: {slots: -1}
  cut_day:
    kind: deck
    name: Cut Day
    build: chains
    text: The smallest cards clean out their lockers.
    deck: {remove: [2, 3], add: [AS]}
  youth_movement:
    kind: deck
    name: Youth Movement
    build: chains
    text: The kings and queens retire, and the aces sulk.
    deck: {remove: [Q, K]}
    perks:
      growing_pains:
        when: {at: match, side: offense, rank: A}
        then: {yards: -2}
  deep_bench:
    kind: deck
    name: Deep Bench
    build: chains
    text: More of the middle, where the chains are made.
    deck: {remove: [A], add: [6S, 7S, 8S, 7H]}
  night_game:
    kind: deck
    name: Night Game
    build: takeaways
    text: The lights go down, and the hearts turn to spades.
    deck:
      remove: [2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H]
      add: [2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S]
  loose_ball:
    kind: deck
    name: Loose Ball
    build: takeaways
    text: Four more sevens, and every one is slippery.
    deck: {add: [7]}
    perks:
      loose_ball:
        when: {at: match, side: defense, rank: 7}
        then: {turnover_odds: 0.07}
  old_guard:
    kind: deck
    name: Old Guard
    build: court
    text: Veterans take the places of the fives and sixes.
    deck: {remove: [5, 6], add: [JS, QS, KS]}
  coronation:
    kind: deck
    name: Coronation
    build: court
    text: A second court arrives, all in diamonds.
    deck: {remove: [3S, 4S, 5S, 6S, 7S], add: [10D, JD, QD, KD, AD]}
    perks:
      coronation:
        when: {at: chain, side: offense, rank: Q}
        then: {yards: 5}
  lucky_socks:
    kind: deck
    name: Lucky Socks
    build: wild
    text: Unwashed since the opening day.
    perks:
      lucky_socks:
        when: {at: deal, down: 2}
        then: {deck_wilds: 2}
  trick_bag:
    kind: deck
    name: Bag of Tricks
    build: wild
    text: The coach has been drawing passes on napkins.
    perks:
      trick_bag:
        when: {at: deal, side: offense, kind: pass}
        then: {deck_wilds: 3}
      trick_shot:
        when: {at: match, side: offense, kind: pass, rank: wild}
        then: {yards: 3}
  twins:
    kind: deck
    name: Twins
    build: film
    text: They cannot tell your cards apart.
    perks:
      twins:
        when: {at: deal, side: offense, down: [1, 2]}
        then: {match: {more_ranks: [0]}}
