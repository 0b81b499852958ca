description: Each club that you match on a run gains 2 more yards
extends: classic
perks:
  ground_game:
    when: {at: match, side: offense, kind: run, suit: clubs}
    then: {yards: 2}
