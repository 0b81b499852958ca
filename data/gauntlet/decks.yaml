# The changes to the deck, which is dealt on offense and on defense alike.
format: 1
rewards:
  clubhouse:
    kind: deck
    name: Clubhouse
    build: ground
    text: The diamonds go, and a second set of clubs moves in.
    deck: {remove: [diamonds], add: [clubs]}
    perks:
      heavy_boots:
        when: {at: deal, side: offense, kind: pass}
        then: {yards: -3}
  mud_bowl:
    kind: deck
    name: Mud Bowl
    build: ground
    text: The middle of the field is all clubs and no footing.
    deck: {remove: [5H, 6H, 7H, 8H, 9H], add: [5C, 6C, 7C, 8C, 9C, 6C, 7C, 8C]}
  full_hearts:
    kind: deck
    name: Full Hearts
    build: air
    text: The spades go, and a second set of hearts moves in.
    deck: {remove: [spades], add: [hearts]}
    perks:
      head_in_the_clouds:
        when: {at: deal, side: offense, kind: run}
        then: {yards: -2}
  clear_skies:
    kind: deck
    name: Clear Skies
    build: air
    text: Not a club in sight. Three suits make tidier chains, but nobody blocks.
    deck: {remove: [clubs]}
    perks:
      nobody_blocks:
        when: {at: deal, side: offense}
        then: {yards: -2}
  cut_day:
    kind: deck
    name: Cut Day
    build: chains
    text: The smallest cards clean out their lockers.
    deck: {remove: [2, 3]}
    perks:
      short_handed:
        when: {at: deal, side: offense}
        then: {yards: -1}
  youth_movement:
    kind: deck
    name: Youth Movement
    build: chains
    text: The kings and queens retire, and the kids drop the ball.
    deck: {remove: [Q, K]}
    perks:
      rookie_mistakes:
        when: {at: deal, side: offense}
        then: {turnover_odds: 0.02}
  deep_bench:
    kind: deck
    name: Deep Bench
    build: chains
    text: More of the middle, where the chains are made.
    deck: {remove: [A], add: [6S, 7S, 8S]}
  night_game:
    kind: deck
    name: Night Game
    build: takeaways
    text: The hearts go, and a second set of spades moves in.
    deck: {remove: [hearts], add: [spades]}
  loose_ball:
    kind: deck
    name: Loose Ball
    build: takeaways
    text: Three more sevens, and every one is slippery.
    deck: {add: [7S, 7D, 7C]}
    perks:
      loose_ball:
        when: {at: match, side: defense, rank: 7}
        then: {turnover_odds: 0.1}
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
        then: {yards: 4}
  lucky_socks:
    kind: deck
    name: Lucky Socks
    build: wild
    text: Unwashed since the opening day.
    perks:
      lucky_socks:
        when: {at: deal, down: [2, 3]}
        then: {deck_wilds: 1}
  trick_bag:
    kind: deck
    name: Bag of Tricks
    build: wild
    text: The coach has been drawing passes on napkins.
    perks:
      trick_bag:
        when: {at: deal, side: offense, kind: pass}
        then: {deck_wilds: 2}
  twins:
    kind: deck
    name: Twins
    build: film
    text: They cannot tell your cards apart.
    perks:
      twins:
        when: {at: deal, side: offense, down: [1, 2]}
        then: {match: {more_ranks: [0]}}
