# Real football, won by skill: first and 10, chains of cards, and tables fitted to NFL play.
format: 1
extends: classic
description: Real football at full length, about an hour. First and 10, with chains

first_down: 10
max_loss: 10

# Every table of runs and passes, here and under `difficulties`, is the tuner's answer to
# data/goals/pro.yaml.
offense:
  run: [-5, -2, 1, 2, 3, 4, 5, 6, 7, 7, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
    23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46,
    47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60]
  pass: [0, 0, 0, 3, 5, 6, 7, 9, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55,
    56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70]

defense:
  right_guess:
    run: [11, 9, 7, 6, 5, 4, 3, 3, 2, 1, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6]
    pass: [31, 23, 15, 8, 6, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6, -7, -8, -10]
  wrong_guess:
    run: [16, 12, 8, 6, 5, 4, 3, 3, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6]
    pass: [31, 23, 15, 10, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6, -7, -8, -10]

cards:
  wilds: 2
  penalty_cards: 0
  open_slots: 6
  covered_slots: 5
  defense_slots: 6
  matches_to_complete: 30   # so a pass of no yards is incomplete
  longest_chain: 10
  preview: 3
  live_deals: true

big_play:
  card_odds: [0.4, 0.3, 0.25]
  defense_presses: 2
  offense_events:
    tackled: {weight: 31}
    breakaway: {weight: 3, yards: 18}
    second_effort: {weight: 5, yards: 3}
    driven_back: {weight: 42, yards: -6}
    offense_flag: {weight: 5}
    defense_flag: {weight: 2}
    giveaway: {weight: 12}
  defense_events:
    big_hit: {yards: -3}
    broken_tackle: {yards: 5}
    blown_coverage: {yards: 25}

turnovers:
  cpu_run_odds: 0.009
  cpu_pass_odds: 0.024
  stuffed_run_odds: 0.03
  failed_pass_odds: 0.055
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
    field_goal: [-10, -6, -3, 0, 2, 4, 6, 7, 8, 9, 10]
    punt: [0, 1, 2, 4, 6, 8, 10, 12, 14, 16, 18]
    coverage: [45, 33, 27, 23, 20, 18, 16, 14, 12, 11, 10, 9, 8]
    kickoff_return: [10, 14, 17, 20, 23, 26, 29, 32, 36, 41, 47, 55, 64, 75, 87, 100]
    punt_return: [0, 2, 5, 8, 11, 14, 17, 21, 26, 32, 40, 50, 62, 75, 90, 100]

hail_mary: {range: 60, touchdown_odds: 0.08}

two_point: {open_matches: 5, covered_matches: 4, right_guess_matches: 4, wrong_guess_matches: 5}

penalties:
  before_snap_odds: 0.026
  during_play_odds: 0.05
  fouls:
    false_start: {weight: 6}
    encroachment: {weight: 2}
    holding: {weight: 6}
    offside: {weight: 3}
    pass_interference: {weight: 5}

coach:
  calls:
    {first_down: 0.55, short: 0.45, medium: 0.64, long: 0.8, backed_up: 0.42, chasing: 0.88, protecting: 0.2}
  guesses:
    {first_down: 0.58, short: 0.55, medium: 0.62, long: 0.72, backed_up: 0.45, chasing: 0.8, protecting: 0.4}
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
ratings: {slot_odds: 0.023, wild_odds: 0.023, card_odds: 0.005}

difficulties:
  rookie:
    cards: {wilds_wait: true}
    offense:
      pass: [0, 0, 3, 5, 8, 12, 14, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
        32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54,
        55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]
    defense:
      right_guess:
        run: [11, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6]
        pass: [31, 23, 15, 0, 0, 0, 0, 0, 0, 0, -4, -5, -6, -7, -8, -9, -10]
      wrong_guess:
        run: [16, 12, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -6]
  veteran: {}
  champion:
    offense:
      pass: [0, 0, 0, 2, 3, 4, 6, 9, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
        31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53,
        54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70]
    defense:
      right_guess:
        pass: [31, 23, 15, 10, 6, 5, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6, -7, -8,
          -9, -10]
      wrong_guess:
        run: [17, 13, 9, 7, 6, 5, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6]
        pass: [32, 24, 16, 11, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, -1, -2, -3, -4, -5, -6, -7, -8,
          -9, -10]
