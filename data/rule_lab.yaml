# The rule lab's pages of settings, besides its tables. A step is 1 unless it is given.
# Ranges and descriptions are the rule schema's, unless a `note` replaces one. A page has eight rows.

Cards:
  - {key: cards.open_slots, label: Slots when open}
  - {key: cards.covered_slots, label: Slots when covered}
  - {key: cards.defense_slots, label: Slots on defense}
  - {key: cards.max_slots, label: Most slots}
  - {key: cards.wilds, label: Wild cards}
  - {key: cards.longest_chain, label: Longest chain}
  - key: cards.chains_per_play
    label: Chains a play
    note: 0 sets no limit. A call may have a limit of its own.
  - {key: cards.preview, label: Preview}

Game:
  - {key: clock.quarter_minutes, label: Minutes a quarter}
  - {key: clock.timeouts, label: Timeouts}
  - key: overtime.format
    label: Overtime
    note: How a level game is settled.
    options: {Sudden death: sudden_death, Both get the ball: both_possess, In turns: alternating}
  - {key: overtime.periods, label: Overtime periods}
  - {key: overtime.spot, label: Overtime spot, note: 'The yards to the goal, when overtime is in turns.'}
  - {key: points.touchdown, label: Touchdown}
  - {key: points.field_goal, label: Field goal}
  - {key: coach.read_odds, label: The CPU reads you, step: 0.05}

Luck:
  - {key: big_play.card_odds.0, label: First Big Play press, step: 0.01}
  - {key: big_play.defense_presses, label: Big Plays on defense}
  - {key: turnovers.stuffed_run_odds, label: Your fumbles, step: 0.01}
  - {key: turnovers.failed_pass_odds, label: Your failed passes, step: 0.01}
  - {key: turnovers.cpu_run_odds, label: CPU fumbles, step: 0.005}
  - {key: turnovers.cpu_pass_odds, label: CPU interceptions, step: 0.005}
  - {key: penalties.during_play_odds, label: Flags, step: 0.005}
  - {key: cards.live_deals, label: Live deals}

Field:
  - {key: downs, label: Downs}
  - {key: first_down, label: First down}
  - {key: field_length, label: Field length, step: 5}
  - {key: max_loss, label: Largest loss}
  - {key: kicks.kickoff.touchback, label: Touchback}
  - {key: kicks.extra_point_odds, label: Extra point, step: 0.01}
  - {key: two_point.open_matches, label: Two-point try}
  - {key: points.rouge, label: Rouge}

Match:
  - key: cards.match.colours
    label: Colours
    options: {Opposite: opposite, The same: same, Any: any}
  - key: cards.match.ranks
    label: Ranks
    options:
      One apart: [1]
      Equal or one apart: [0, 1]
      One or two apart: [1, 2]
      Two apart: [2]
      Equal: [0]
  - {key: cards.match.wrap, label: Ace next to king}
  - {key: cards.wilds_wait, label: Wilds wait}
  - {key: cards.penalty_cards, label: Penalty cards}
  - {key: cards.matches_to_complete, label: Matches to complete}
