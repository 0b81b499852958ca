# Real football, won by skill: first and 10, chains of cards, and tables fitted to NFL play.
format: 1
extends: classic
description: Real football at full length, about 35 minutes. First and 10, with chains

first_down: 10
max_loss: 10
auto_advance: true

calls:
  run: {open_slots: 7, covered_slots: 5, defense_slots: 7}
  pass: {open_slots: 9, covered_slots: 8, defense_slots: 9}

# These tables and shifts were fitted to the NFL's gains, given how often skilled makes each number
# of matches. The other difficulties slide them by a share of a match.
# data/goals/pro.yaml has the goals.
offense:
  run: [0, 1, 2, 3, 5, 10, 13, 19, 24, 34]
  pass: [-10, -8, 0, 0, 5, 9, 13, 18, 25, 36, 56]

defense:
  right_guess:
    run: [8, 6, 4, 3, 2, 0, -2, -3, -4, -5]
    pass: [28, 22, 14, 8, 7, 0, 0, 0, -3, -6, -9]
  wrong_guess:
    run: [15, 12, 7, 3, 2, 1, 0, -1, -2, -3]
    pass: [57, 49, 25, 13, 10, 0, 0, 0, -1, -2, -4]

# The varying start fills in the yards between the tables' entries. The CPU's long gains come
# mostly after a wrong guess.
shifts:
  keep_incomplete: true
  offense:
    run: [-5, -5, -3, -2, -2, -2, -1, -1, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4, 5]
    pass: [-5, -5, -5, -3, -3, -2, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3]
  right_guess:
    run: [-4, -3, -3, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2]
    pass: [-6, -5, -5, -4, -4, -3, -3, -2, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 2, 3, 4, 5, 11, 19]
  wrong_guess:
    run: [-2, -2, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 4, 5, 6, 16, 33]
    pass: [-6, -2, -1, 2, 2, 3, 3, 4, 4, 4, 6, 6, 6, 16, 19, 22, 25, 25, 27, 29, 35, 35, 35, 35]

cards:
  wilds: 2
  penalty_cards: 0
  open_slots: 8
  covered_slots: 6
  defense_slots: 8
  matches_to_complete: 30   # so a pass of no yards is incomplete
  longest_chain: 10
  chains_per_play: 2
  preview: 3
  live_deals: true

big_play:
  card_odds: [0.25, 0.2]
  defense_presses: 2
  offense_events:
    tackled: {weight: 44}
    breakaway: {weight: 3, yards: 18}
    second_effort: {weight: 5, yards: 3}
    driven_back: {weight: 30, yards: -3}
    offense_flag: {weight: 5}
    defense_flag: {weight: 2}
    giveaway: {weight: 11}
  defense_events:
    big_hit: {yards: -3}
    broken_tackle: {yards: 5}
    blown_coverage: {yards: 25}

turnovers:
  cpu_run_odds: 0.007
  cpu_pass_odds: 0.019
  stuffed_run_odds: 0.03
  failed_pass_odds: 0.05
  touchdown_odds: 0.09

clock:
  run_seconds: 38
  complete_seconds: 34
  incomplete_seconds: 7
  kick_seconds: 8
  kneel_seconds: 41
  flag_seconds: 9
  live_seconds: 6
  hurry_share: 0.45
  hurry_window_seconds: 120

overtime: {format: both_possess, periods: 1, minutes: 10}

kicks:
  extra_point_odds: 0.94
  kickoff:
    distance: {least: 58, most: 71}
  punt:
    distance: {least: 35, most: 52}
  cards:
    slots: 5
    field_goal: [-10, -6, -3, 0, 3, 6, 8]
    punt: [0, 1, 2, 4, 7, 10, 14]
    coverage: [45, 33, 26, 22, 19, 16, 13, 10]
    kickoff_return: [10, 14, 18, 22, 27, 34, 46, 70, 100]
    punt_return: [0, 2, 5, 9, 15, 24, 42, 75, 100]

hail_mary: {range: 60, touchdown_odds: 0.08}

two_point: {open_matches: 5, covered_matches: 4, right_guess_matches: 3, wrong_guess_matches: 5}

penalties:
  before_snap_odds: 0.017
  during_play_odds: 0.05
  fouls:
    false_start: {weight: 3}
    encroachment: {weight: 1}
    holding: {weight: 4}
    offside: {weight: 2}
    pass_interference: {weight: 6}

coach:
  calls:
    {first_down: 0.55, short: 0.45, medium: 0.64, long: 0.8, backed_up: 0.42, chasing: 0.88, protecting: 0.2}
  guesses:
    {first_down: 0.68, short: 0.55, medium: 0.62, long: 0.72, backed_up: 0.45, chasing: 0.8, protecting: 0.4}
  short_yardage: 0.2
  long_yardage: 0.45
  # With these two it pays to mix runs and passes, as real teams do, even on first down.
  field_lean: 0.4
  slight_lean: 1
  plan:
    go_own_half: 0
    go_midfield: 0.3
    go_in_range: 0.15
    field_goal_odds: 0.55
    hurry_seconds: 210
    desperate_seconds: 200
    onside_seconds: 130
    drill_seconds: 120
    timeout_seconds: 75
    defense_timeout_seconds: 200
    spike_seconds: 30
    last_snap_seconds: 7
    two_point_seconds: 1200

# A game has more than twice the snaps of classic, so each point does less on any one.
ratings: {slot_odds: 0.034, wild_odds: 0.034, card_odds: 0.007}

difficulties:
  rookie:
    offense:
      run: [1, 3, 4, 6, 11, 14, 20, 26, 36, 46]
      pass: [-8, 0, 0, 5, 9, 13, 18, 24, 34, 50, 70]
    defense:
      right_guess:
        run: [6, 4, 3, 2, 0, -2, -3, -4, -5, -6]
        pass: [21, 14, 8, 7, 0, 0, 0, -3, -6, -9, -10]
      wrong_guess:
        run: [11, 7, 3, 2, 1, 0, -1, -2, -3, -4]
        pass: [47, 24, 13, 9, 0, 0, 0, -1, -2, -4, -6]
  veteran: {}
  champion:
    offense:
      run: [0, 1, 2, 3, 4, 10, 13, 18, 24, 33]
      pass: [-10, -8, 0, 0, 4, 8, 13, 17, 24, 35, 54]
    defense:
      right_guess:
        run: [8, 7, 4, 3, 2, 0, -1, -3, -4, -5]
        pass: [29, 22, 14, 9, 7, 0, 0, 0, -3, -5, -9]
      wrong_guess:
        run: [15, 12, 7, 4, 2, 1, 0, -1, -2, -3]
        pass: [59, 51, 26, 14, 10, 1, 0, 0, -1, -2, -4]
