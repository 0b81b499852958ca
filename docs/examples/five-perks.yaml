description: Five calls and five perks
extends: five-calls.yaml

cards:
  deck: {remove: [KS, KH], add: [7H, 7H]}

shifts:
  wrong_guess:
    run: {least: -4, most: 4}

perks:
  power_back:
    when: {at: whistle, side: offense, call: run}
    then: {yards: 3}
  ground_game:
    when: {at: match, side: offense, kind: run, suit: clubs}
    then: {yards: 2}
  play_action:
    when: {at: deal, side: offense, kind: pass, previous: run}
    then: {slots: 1}
  lucky_seven:
    when: {at: chain, rank: 7, matches: {most: 2}}
    then: {cards: 1}
  goal_line_stand:
    when: {at: deal, side: defense, yards_to_goal: {most: 20}}
    then: {match: {more_ranks: [0], wrap: true}}
