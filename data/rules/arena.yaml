# The game to hand to a friend: a short field, a real playbook, and a few chains to each play.
format: 1
extends: classic
description: Fast football in about 8 minutes. Five plays, three defenses, and chains that pay

downs: 3
first_down: 20
field_length: 50
end_zone: 8
max_loss: 8
auto_advance: true

calls:
  run: {used_by: nobody}
  pass: {used_by: nobody}
  dive:
    kind: run
    description: Safe. One chain from a wide hand.
    chains: 1
    open_slots: 8
    covered_slots: 7
    defense_slots: 7
    weights: {short: 30, long: 3, protecting: 25}
  sweep:
    kind: run
    description: Three chains from a narrow hand, if they keep coming.
    chains: 3
    open_slots: 6
    covered_slots: 5
    weights: {short: 5, long: 20}
  screen:
    kind: pass
    description: Equal ranks match too. It burns a blitz.
    open_slots: 6
    covered_slots: 5
    weights: {short: 14, long: 6, chasing: 4}
  slant:
    kind: pass
    description: Two chains, and the second is where the yards are.
  deep_shot:
    kind: pass
    description: All or nothing. One chain, and it has to be long.
    chains: 1
    open_slots: 8
    covered_slots: 6
    defense_slots: 7
    weight: 5
    weights: {short: 1, long: 12, chasing: 12, protecting: 1}

guesses:
  run: {used_by: nobody}
  pass: {used_by: nobody}
  stack: {covers: [dive, sweep], description: Stops the run. Every pass is open.}
  blitz: {covers: [slant, deep_shot], description: Hurries the long throws. A screen burns it.}
  zone: {covers: [screen, slant], description: Sits on the short throws. Runs and deep shots are open.}

offense:
  dive: {start: -1, per_match: 2}
  sweep: {start: -5, per_match: 2}
  screen: {start: -5, per_match: 2}
  slant: {start: -8, per_match: 3}
  deep_shot: [-5, -3, -1, 0, 19, 22, 25, 28, 31]

# With the starts of these lines, every difficulty meets the goals in data/goals/arena.yaml.
defense:
  right_guess:
    dive: {start: 16, per_match: -3}
    sweep: {start: 27, per_match: -3}
    screen: {start: 21, per_match: -3}
    slant: {start: 21, per_match: -3}
    deep_shot: [28, 24, 19, 0, -3, -6, -8]
  wrong_guess:
    dive: {start: 24, per_match: -3}
    sweep: {start: 44, per_match: -4}
    screen: {start: 36, per_match: -4}
    slant: {start: 39, per_match: -4}
    deep_shot: [40, 36, 31, 26, 20, 0, -4, -8]

perks:
  in_stride:
    when: {at: chain, length: {least: 5}}
    then: {yards: 2}
  two_suits:
    when: {at: chain, length: {least: 4}, suits: 2}
    then: {yards: 3}
  flush:
    when: {at: chain, length: {least: 3}, suits: 1}
    then: {yards: 6}
  blockers_out_front:
    when: {at: deal, call: screen}
    then: {match: {more_ranks: [0]}}
  beat_the_blitz:
    when: {at: deal, side: offense, call: screen, guess: blitz}
    then: {yards: 5}
  burned:
    when: {at: deal, side: defense, call: screen, guess: blitz}
    then: {yards: -5}
  ball_hawk:
    when: {at: whistle, side: defense, gain: {most: -5}}
    then: {turnover_odds: 0.5}

cards:
  match: {colours: any, ranks: [1], wrap: true}
  wilds: 1
  penalty_cards: 0
  open_slots: 7
  covered_slots: 6
  defense_slots: 6
  matches_to_complete: 30
  longest_chain: 10
  chains_per_play: 2
  preview: 3
  live_deals: true

big_play:
  card_odds: [0.5, 0.35, 0.25]
  defense_presses: 1
  offense_events:
    tackled: {weight: 30}
    breakaway: {weight: 4, yards: 15}
    second_effort: {weight: 6, yards: 3}
    driven_back: {weight: 42, yards: -6}
    offense_flag: {weight: 0}
    defense_flag: {weight: 0}
    giveaway: {weight: 18}
  defense_events:
    big_hit: {yards: -4}
    broken_tackle: {yards: 5}
    blown_coverage: {yards: 15}
    offense_flag: {weight: 0}
    defense_flag: {weight: 0}

turnovers:
  cpu_run_odds: 0
  cpu_pass_odds: 0
  pass_depth: {least: 4, most: 16}
  runback: {least: 0, most: 12}

clock:
  quarter_minutes: 3
  run_seconds: 30
  complete_seconds: 26
  incomplete_seconds: 12
  kick_seconds: 6
  kneel_seconds: 20
  live_seconds: 8
  hurry_window_seconds: 45
  warning_seconds: 0
  timeouts: 1

ratings: {kick_yards: 0.4}

overtime: {format: alternating, periods: 5, timeouts: 0, spot: 15, two_point_from: 1}

kicks:
  kickoff_from: 5
  free_kick_from: 5
  rouge_spot: 10
  kickoff:
    distance: {least: 40, most: 50}
    runback: {least: 2, most: 10}
    breakaway: {least: 10, most: 40}
    breakaway_odds: 0.03
    fumble_odds: 0
    pin: {least: 1, most: 5}
    touchback: 8
  punt:
    distance: {least: 32, most: 42}
    runback: {least: 1, most: 4}
    breakaway: {least: 10, most: 40}
    breakaway_odds: 0.03
    fumble_odds: 0
    pin: {least: 1, most: 6}
    touchback: 6
  field_goal:
    snap_yards: 7
    post_yards: 8
    odds:
      - {yards: 20, odds: 0.98}
      - {yards: 30, odds: 0.9}
      - {yards: 40, odds: 0.7}
      - {yards: 50, odds: 0.35}

hail_mary: {range: 45}

two_point: {open_matches: 6, covered_matches: 7, right_guess_matches: 4, wrong_guess_matches: 5}

penalties: {before_snap_odds: 0, during_play_odds: 0}

coach:
  calls:
    {first_down: 0.55, short: 0.35, medium: 0.6, long: 0.8, backed_up: 0.45, chasing: 0.85, protecting: 0.25}
  guesses:
    {first_down: 0.62, short: 0.4, medium: 0.65, long: 0.8, backed_up: 0.5, chasing: 0.85, protecting: 0.35}
  short_yardage: 0.3
  long_yardage: 0.6
  backed_up_yards: 5
  memory: 6
  slight_lean: 2
  read_odds: 0.9
  plan:
    go_own_half: 0.3
    go_midfield: 0.8
    go_in_range: 0.6
    hurry_seconds: 100
    desperate_seconds: 100
    onside_seconds: 60
    drill_seconds: 65
    timeout_seconds: 45
    defense_timeout_seconds: 100
    spike_seconds: 13
    last_snap_seconds: 8
    hail_mary_yards: 28
    two_point_seconds: 300

difficulties:
  # A newcomer's chains are short, so here the first few matches pay more.
  rookie:
    offense:
      dive: {start: 5}
      sweep: {start: 0}
      screen: {start: 1}
      slant: {start: 0}
      deep_shot: [-4, 0, 11, 16, 20, 23, 26, 29, 32]
    defense:
      right_guess:
        dive: {start: 11}
        sweep: {start: 21}
        screen: {start: 14}
        slant: {start: 15}
        deep_shot: [18, 12, 0, -3, -6, -8]
      wrong_guess:
        dive: {start: 15}
        sweep: {start: 34}
        screen: {start: 25}
        slant: {start: 29}
        deep_shot: [28, 23, 17, 0, -3, -6, -8]
  veteran: {}
  champion:
    defense:
      right_guess:
        dive: {start: 18}
        sweep: {start: 30}
        screen: {start: 24}
        slant: {start: 24}
      wrong_guess:
        dive: {start: 26}
        sweep: {start: 48}
        screen: {start: 39}
        slant: {start: 42}
