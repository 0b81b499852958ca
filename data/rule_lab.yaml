# The rule lab's pages of settings, besides its tables. A step is 1 unless it is given.
# Ranges and descriptions are the rule schema's.

Cards:
  - {key: cards.open_slots, label: Slots when open}
  - {key: cards.covered_slots, label: Slots when covered}
  - {key: cards.defense_slots, label: Slots on defense}
  - {key: cards.max_slots, label: Most slots}
  - {key: cards.wilds, label: Wild cards}
  - {key: cards.longest_chain, label: Longest chain}
  - {key: cards.preview, label: Preview}
  - {key: cards.wilds_wait, label: Wilds wait}

Game:
  - {key: first_down, label: First down}
  - {key: max_loss, label: Largest loss}
  - {key: clock.quarter_minutes, label: Minutes a quarter}
  - {key: clock.timeouts, label: Timeouts}
  - {key: overtime.periods, label: Overtime}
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
