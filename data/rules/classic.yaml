# The published rules of Gridiron Solitaire 1.3, and our own values where it published none.
# data/goals/classic.yaml holds the goals that set ours.
# Odds and shares run from 0 to 1. docs/rule-files.md describes every setting.
format: 1
description: The standard game. Four downs to gain 40 yards, and your cards count most

downs: 4
first_down: 40
field_length: 100
end_zone: 10
max_loss: 8
kneel_loss: 1
auto_advance: false
start: {}     # with no situation to start from, a game opens with the toss

calls:
  run: {kind: run}
  pass: {kind: pass}
guesses:
  run: {covers: [run]}
  pass: {covers: [pass]}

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

shifts: {}
perks: {}

cards:
  match: {colours: opposite, ranks: [1], wrap: false}
  deck: {remove: [], add: []}
  wilds: 1
  penalty_cards: 1
  open_slots: 7             # on offense, when the CPU guessed wrong
  covered_slots: 6          # on offense, when the CPU guessed right
  defense_slots: 7
  max_slots: 10
  matches_to_complete: 2    # a pass of no yards with fewer matches than this is incomplete
  longest_chain: 2          # pairs alone
  chains_per_play: 0        # no limit
  preview: 0
  live_deals: false
  wilds_wait: false

big_play:
  card_odds: [0.63, 0.42, 0.3]  # by press in one play; the last repeats
  defense_presses: 4            # each half
  # Every event ends the play. Yards are added to the gain of the team with the ball.
  offense_events:
    tackled: {effect: end, weight: 22}
    breakaway: {effect: yards, weight: 3, yards: 20}
    second_effort: {effect: yards, weight: 7, yards: 6}
    driven_back: {effect: yards, weight: 36, yards: -10}
    offense_flag: {effect: offense_flag, weight: 18}
    defense_flag: {effect: defense_flag, weight: 2}
    giveaway: {effect: turnover, weight: 12}
  defense_events:
    wrapped_up: {effect: end, weight: 30}
    big_hit: {effect: yards, weight: 12, yards: -5}
    broken_tackle: {effect: yards, weight: 34, yards: 7}
    blown_coverage: {effect: yards, weight: 8, yards: 18}
    offense_flag: {effect: offense_flag, weight: 5}
    defense_flag: {effect: defense_flag, weight: 5}
    takeaway: {effect: turnover, weight: 6}

turnovers:
  cpu_run_odds: 0.028
  cpu_pass_odds: 0.04
  stuffed_run_odds: 0                 # the player loses the ball only through Big Play
  failed_pass_odds: 0
  pass_depth: {least: 6, most: 26}    # how far downfield a pass is intercepted
  runback: {least: 0, most: 18}
  touchdown_odds: 0.06                # that the runback goes all the way

clock:
  quarter_minutes: 15
  window_minutes: 0
  # Each of these runs from one snap to the next.
  run_seconds: 75
  complete_seconds: 55
  incomplete_seconds: 25
  kick_seconds: 60
  kneel_seconds: 42
  flag_seconds: 25
  # The part of that time in which the ball is live, which nothing can save.
  live_seconds: 18
  quick_seconds: 2            # the same, for a kneel or a spike
  hurry_share: 0.4            # how much of the wait between plays a hurry-up leaves
  spike_share: 0.3            # how much of that wait is left by rushing up to spike the ball
  hurry_window_seconds: 180   # the end of a half: anyone may hurry, and a stopped clock stays so
  warning_seconds: 120
  timeouts: 3

overtime:
  format: sudden_death
  periods: 2
  minutes: 15
  timeouts: 2
  # These three are for the alternating format.
  spot: 25
  two_point_from: 0
  tries_from: 0

kicks:
  kickoff_from: 35
  free_kick_from: 20
  rouge_spot: 35
  extra_point_odds: 1
  kickoff:
    distance: {least: 56, most: 70}
    runback: {least: 12, most: 27}
    fair_catch_odds: 0
    breakaway_odds: 0.05
    breakaway: {least: 15, most: 85}    # added to the runback
    fumble_odds: 0.02
    pin_odds: 0                         # that a kick bound for the end zone stops short of it
    pin: {least: 1, most: 12}           # the yard line where it stops
    touchback: 20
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
    snap_yards: 8     # the kick is this far behind the ball
    post_yards: 10    # and the posts this far past the goal line
    rouge_odds: 0.5
    # Odds by length of kick, joined by straight lines; a longer kick than the last is out of range.
    # They follow NFL results of 2009 to 2016.
    odds:
      - {yards: 20, odds: 0.99}
      - {yards: 30, odds: 0.93}
      - {yards: 40, odds: 0.83}
      - {yards: 50, odds: 0.68}
      - {yards: 57, odds: 0.46}
      - {yards: 64, odds: 0.12}
  cards:
    slots: 0          # kicks use no cards; with 2 or more, they follow these tables
    field_goal: [-6, -3, 0, 2, 4, 6, 8]
    punt: [0, 2, 4, 6, 8, 10, 12]
    coverage: [30, 24, 20, 17, 14, 12, 10]
    kickoff_return: [14, 18, 22, 26, 32, 45, 100]
    punt_return: [3, 6, 10, 14, 20, 35, 100]

hail_mary: {range: 65, touchdown_odds: 0.1, interception_odds: 0.25}

two_point:
  spot: 2
  open_matches: 4           # to score, when the CPU guessed wrong
  covered_matches: 4        # to score, when the CPU guessed right
  right_guess_matches: 2    # to stop the CPU
  wrong_guess_matches: 5

points: {touchdown: 6, field_goal: 3, safety: 2, extra_point: 1, two_point: 2, rouge: 0}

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
    pass_interference: {by: defense, when: pass, weight: 3, yards: 15, first_down: true}

coach:
  # The odds that the CPU passes, and that it guesses pass, by situation.
  calls:
    {first_down: 0.47, short: 0.3, medium: 0.5, long: 0.7, backed_up: 0.35, chasing: 0.75, protecting: 0.25}
  guesses:
    {first_down: 0.55, short: 0.35, medium: 0.6, long: 0.8, backed_up: 0.45, chasing: 0.8, protecting: 0.3}
  # Yards needed on each down before fourth, as a share of first_down.
  short_yardage: 0.2
  long_yardage: 0.4
  backed_up_yards: 10
  field_lean: 0
  memory: 8           # how many of the player's calls, and guesses, it remembers
  slight_lean: 5      # how many more of one choice than the other it puts down to chance
  read_odds: 0.98     # how often it reads a player whose choices in that time were all the same
  passing_step: 0.05
  boldness_step: 0.25
  plan:
    # It goes for it on fourth down with this share of first_down, or less, to go.
    go_own_half: 0.25
    go_midfield: 0.5
    go_in_range: 0.35
    field_goal_odds: 0.45         # the worst odds at which it kicks on fourth down
    long_shot_odds: 0.12          # the same, on the last snap of a half
    sure_kick_odds: 0.9           # at these it settles for a kick that would win the game
    down_worth: 0.45              # a down, as a share of first_down, when it weighs a penalty
    hurry_seconds: 300            # for each score that it trails by, as are the next two
    desperate_seconds: 240        # it stops punting
    onside_seconds: 170
    drill_seconds: 150            # it hurries before halftime, or when level
    timeout_seconds: 120
    defense_timeout_seconds: 300
    spike_seconds: 30
    last_snap_seconds: 18
    hail_mary_yards: 35           # a last snap from further out than this is a Hail Mary
    two_point_seconds: 1200       # left in the game, from when it follows the chart below
    two_point_leads: [-18, -13, -10, -5, -2, 1, 5, 12]    # its lead after the touchdown

# An advantage is one side's rating less the rating that faces it. A disadvantage takes away.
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

# These meet the goals in data/goals/classic-rookie.yaml and classic-champion.yaml.
difficulties:
  rookie:
    defense:
      right_guess: {run: {start: 19}, pass: {start: 19}}
      wrong_guess: {run: {start: 28}, pass: {start: 28}}
  veteran: {}
  champion:
    defense:
      right_guess: {run: {start: 24}, pass: {start: 24}}
      wrong_guess: {run: {start: 38}, pass: {start: 38}}
