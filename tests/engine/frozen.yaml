# The rules that the tests and the golden game play by, so that tuning classic moves neither.
format: 1

first_down: 40
max_loss: 8
kneel_loss: 1

offense:
  run: {start: 0, per_match: 4}
  pass: {start: 0, per_match: 8, after: 2}

defense:
  right_guess:
    run: {start: 20, per_match: -3}
    pass: {start: 20, per_match: -3}
  wrong_guess:
    run: {start: 35, per_match: -4}
    pass: {start: 35, per_match: -4}

cards:
  wilds: 1
  penalty_cards: 1
  open_slots: 7
  covered_slots: 6
  defense_slots: 7
  max_slots: 10
  matches_to_complete: 2
  longest_chain: 2
  preview: 0
  live_deals: false
  wilds_wait: false

big_play:
  card_odds: [0.75, 0.5, 0.3]
  defense_presses: 4
  offense_events:
    tackled: {effect: end, weight: 44}
    breakaway: {effect: yards, weight: 6, yards: 20}
    second_effort: {effect: yards, weight: 14, yards: 6}
    driven_back: {effect: yards, weight: 14, yards: -4}
    offense_flag: {effect: offense_flag, weight: 5}
    defense_flag: {effect: defense_flag, weight: 5}
    giveaway: {effect: turnover, weight: 12}
  defense_events:
    wrapped_up: {effect: end, weight: 30}
    big_hit: {effect: yards, weight: 12, yards: -5}
    broken_tackle: {effect: yards, weight: 34, yards: 8}
    blown_coverage: {effect: yards, weight: 8, yards: 18}
    offense_flag: {effect: offense_flag, weight: 5}
    defense_flag: {effect: defense_flag, weight: 5}
    takeaway: {effect: turnover, weight: 6}

turnovers:
  cpu_run_odds: 0.028
  cpu_pass_odds: 0.042
  stuffed_run_odds: 0
  failed_pass_odds: 0
  pass_depth: {least: 6, most: 26}
  runback: {least: 0, most: 18}
  touchdown_odds: 0.06

clock:
  quarter_minutes: 15
  window_minutes: 0
  run_seconds: 75
  complete_seconds: 55
  incomplete_seconds: 25
  kick_seconds: 20
  kneel_seconds: 42
  flag_seconds: 15
  live_seconds: 8
  quick_seconds: 2
  hurry_share: 0.25
  spike_share: 0.3
  hurry_window_seconds: 300
  warning_seconds: 120
  timeouts: 3

overtime: {periods: 2, minutes: 15, timeouts: 2}

kicks:
  kickoff_from: 35
  free_kick_from: 20
  kickoff:
    distance: {least: 56, most: 70}
    runback: {least: 14, most: 32}
    fair_catch_odds: 0
    breakaway_odds: 0.05
    breakaway: {least: 15, most: 85}
    fumble_odds: 0.02
    pin_odds: 0
    pin: {least: 1, most: 12}
    touchback: 25
  punt:
    distance: {least: 36, most: 55}
    runback: {least: 1, most: 15}
    fair_catch_odds: 0.4
    breakaway_odds: 0.05
    breakaway: {least: 15, most: 75}
    fumble_odds: 0.025
    pin_odds: 0.65
    pin: {least: 1, most: 12}
    touchback: 20
  onside:
    odds: 0.15
    distance: {least: 10, most: 14}
  field_goal:
    snap_yards: 8
    odds:
      - {yards: 20, odds: 0.99}
      - {yards: 30, odds: 0.93}
      - {yards: 40, odds: 0.83}
      - {yards: 50, odds: 0.68}
      - {yards: 57, odds: 0.46}
      - {yards: 64, odds: 0.12}
  cards:
    slots: 0
    field_goal: [-6, -3, 0, 2, 4, 6, 8]
    punt: [0, 2, 4, 6, 8, 10, 12]
    coverage: [30, 24, 20, 17, 14, 12, 10]
    kickoff_return: [14, 18, 22, 26, 32, 45, 100]
    punt_return: [3, 6, 10, 14, 20, 35, 100]

hail_mary: {range: 65, touchdown_odds: 0.1, interception_odds: 0.25}

two_point:
  spot: 2
  open_matches: 4
  covered_matches: 4
  right_guess_matches: 2
  wrong_guess_matches: 5

points: {touchdown: 6, field_goal: 3, safety: 2, extra_point: 1, two_point: 2}

penalties:
  before_snap_odds: 0.015
  during_play_odds: 0.04
  fouls:
    false_start: {by: offense, when: before_snap, weight: 5, yards: 5}
    delay_of_game: {by: offense, when: before_snap, weight: 1, yards: 5}
    encroachment: {by: defense, when: before_snap, weight: 3, yards: 5}
    holding: {by: offense, when: any_play, weight: 8, yards: 10}
    illegal_formation: {by: offense, when: any_play, weight: 2, yards: 5}
    offensive_pass_interference: {by: offense, when: pass, weight: 2, yards: 10}
    offside: {by: defense, when: any_play, weight: 5, yards: 5}
    too_many_men: {by: defense, when: any_play, weight: 1, yards: 5}
    defensive_holding: {by: defense, when: pass, weight: 3, yards: 5, first_down: true}
    face_mask: {by: defense, when: any_play, weight: 1, yards: 15, first_down: true}
    pass_interference: {by: defense, when: pass, weight: 3, yards: 15, first_down: true}

coach:
  calls: {first_down: 0.4, short: 0.25, medium: 0.5, long: 0.75, backed_up: 0.3, chasing: 0.85, protecting: 0.2}
  guesses: {first_down: 0.4, short: 0.25, medium: 0.5, long: 0.75, backed_up: 0.3, chasing: 0.8, protecting: 0.2}
  short_yardage: 0.2
  long_yardage: 0.4
  backed_up_yards: 10
  field_lean: 0
  memory: 6
  slight_lean: 2
  read_odds: 0.9
  passing_step: 0.05
  boldness_step: 0.25
  plan:
    go_own_half: 0.05
    go_midfield: 0.25
    go_in_range: 0.1
    field_goal_odds: 0.45
    long_shot_odds: 0.12
    sure_kick_odds: 0.9
    down_worth: 0.45
    hurry_seconds: 360
    desperate_seconds: 240
    onside_seconds: 170
    drill_seconds: 200
    timeout_seconds: 120
    defense_timeout_seconds: 300
    spike_seconds: 40
    last_snap_seconds: 12
    hail_mary_yards: 35
    two_point_seconds: 1200
    two_point_leads: [-18, -13, -10, -5, -2, 1, 5, 12]

ratings:
  slot_odds: 0.04
  wild_odds: 0.04
  card_odds: 0.01
  kick_yards: 0.8
  home_points: 1

weather:
  rain: {run: 0, pass: -3, kick_yards: -2}
  snow: {run: -1, pass: -4, kick_yards: -5}
  wind: {run: 0, pass: -2, kick_yards: -6}
