# A rule file as a person might write it. Every later version must still read it.
format: 1
extends: classic
description: Défense first, café later
first_down: 30
offense:
  pass: {start: 0, per_match: 7, after: 2}
defense:
  wrong_guess:
    run: {per_match: -5}
    pass: [35, 31, 27, 0, -5, -8]
cards:
  live_deals: true
big_play:
  card_odds: [0.6, 0.45]
  offense_events:
    hurdle:
      effect: yards
      weight: 1500
      yards: -12
coach:
  read_odds: 0.55
difficulties:
  rookie:
    first_down: 25
