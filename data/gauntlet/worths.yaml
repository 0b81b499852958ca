# What the lab's best draft goes by: what each thing adds to the log of the odds of winning a stage.
# Written by `python -m gridiron.tools.gauntlet.worths_file`. No run in the window reads it.
rest: 0.62
rewards: {bulldozer: 0.21, lead_blocker: 0.19, workhorse: 0.11, pulling_guard: 0.18,
  anvil: 0.21, road_grader: 0.19, gunslinger: 0.24, play_faker: 0.18, burner: 0.29,
  sure_hands: 0.19, red_shadow: 0.27, open_field: 0.28, long_strider: 0.3, pursuit: 0.24,
  hurdler: 0.21, second_wind: 0.23, metronome: 0.26, marathon_man: 0.15, pickpocket: 0.25,
  punch_out: 0.29, centre_fielder: 0.32, sack_artist: 0.3, quick_strike: 0.19, tip_drill: 0.24,
  field_general: 0.22, palace_guard: 0.23, ace_in_the_hole: 0.27, kingmaker: 0.17,
  decoy: 0.27, riverboat: 0.23, magician: 0.29, freelancer: 0.18, escape_artist: 0.17,
  closer: 0.27, professor: 0.2, mind_reader: 0.3, chameleon: 0.2, eraser: 0.34, scout: 0.24,
  tailor: 0.35, rainbow: 0.23, short_stuff: 0.25, comeback_kid: 0.28, brick_wall: 0.25,
  power: 0.23, draw: 0.27, post: 0.33, fade: 0.29, hook_and_ladder: 0.26, option: 0.3,
  wildcat: 0.26, flea_flicker: 0.25, scramble: 0.32, reverse: 0.23, mesh: 0.36, clubhouse: 0.17,
  mud_bowl: 0.2, full_hearts: 0.24, clear_skies: 0.18, cut_day: 0.21, youth_movement: 0.36,
  deep_bench: 0.15, night_game: 0.22, loose_ball: 0.29, old_guard: 0.35, coronation: 0.28,
  lucky_socks: 0.25, trick_bag: 0.23, twins: 0.32}
teams:
  all_rounders: {anvil: 0.09, brick_wall: 0.04, closer: -0.11, clubhouse: 0.04, comeback_kid: 0.04,
    coronation: 0.2, cut_day: 0.08, decoy: 0.08, deep_bench: -0.08, eraser: 0.1, field_general: 0.04,
    freelancer: 0.08, full_hearts: 0.11, kingmaker: 0.15, long_strider: 0.1, loose_ball: -0.05,
    lucky_socks: 0.14, magician: 0.08, metronome: 0.08, old_guard: 0.16, open_field: 0.1,
    palace_guard: 0.07, professor: 0.11, reverse: 0.04, scramble: 0.06, second_wind: 0.05,
    tailor: 0.05, trick_bag: -0.12, wildcat: 0.09, workhorse: 0.04}
  bandits: {ace_in_the_hole: 0.1, anvil: -0.04, bulldozer: 0.13, burner: 0.1, chameleon: 0.08,
    clear_skies: 0.16, comeback_kid: 0.09, coronation: 0.26, cut_day: 0.08, decoy: 0.15,
    deep_bench: -0.13, draw: 0.14, eraser: 0.08, escape_artist: 0.16, fade: 0.15,
    field_general: 0.16, flea_flicker: 0.25, freelancer: 0.14, full_hearts: 0.05,
    gunslinger: 0.07, hook_and_ladder: 0.13, hurdler: 0.2, kingmaker: 0.12, lead_blocker: 0.13,
    long_strider: 0.06, loose_ball: -0.07, lucky_socks: 0.11, mesh: 0.14, metronome: 0.07,
    old_guard: 0.22, open_field: 0.12, option: 0.19, play_faker: 0.1, post: 0.09,
    power: 0.16, professor: 0.06, pulling_guard: 0.08, quick_strike: 0.06, reverse: 0.17,
    riverboat: 0.07, road_grader: 0.07, scout: 0.06, scramble: 0.14, second_wind: 0.08,
    short_stuff: 0.13, sure_hands: 0.07, tip_drill: 0.04, trick_bag: 0.12, twins: 0.04,
    wildcat: 0.16, workhorse: 0.08, youth_movement: 0.05}
  high_flyers: {ace_in_the_hole: -0.11, bulldozer: -0.17, burner: -0.06, centre_fielder: 0.09,
    chameleon: -0.05, closer: 0.08, clubhouse: -0.1, coronation: 0.06, cut_day: 0.05,
    decoy: -0.09, deep_bench: -0.12, draw: -0.19, escape_artist: 0.06, fade: -0.14,
    field_general: -0.07, flea_flicker: -0.08, full_hearts: 0.07, hurdler: -0.18,
    kingmaker: -0.18, lead_blocker: -0.18, long_strider: -0.28, marathon_man: -0.15,
    metronome: -0.07, mind_reader: -0.04, mud_bowl: -0.14, night_game: -0.06, old_guard: 0.09,
    open_field: -0.15, option: -0.16, post: -0.1, power: -0.09, professor: -0.25,
    pulling_guard: -0.14, punch_out: 0.05, pursuit: -0.06, quick_strike: 0.04, rainbow: -0.12,
    reverse: -0.17, riverboat: -0.06, road_grader: -0.19, scramble: -0.21, second_wind: -0.04,
    short_stuff: -0.14, sure_hands: 0.15, tailor: -0.05, tip_drill: 0.04, trick_bag: 0.14,
    wildcat: -0.18, workhorse: -0.13}
  maulers: {bulldozer: -0.04, burner: -0.09, clear_skies: -0.08, closer: 0.15, coronation: 0.12,
    cut_day: 0.08, decoy: -0.07, deep_bench: -0.14, draw: -0.06, eraser: 0.07, escape_artist: -0.04,
    fade: -0.07, flea_flicker: -0.06, freelancer: 0.06, full_hearts: 0.05, gunslinger: -0.07,
    hook_and_ladder: -0.13, kingmaker: 0.06, lucky_socks: 0.06, mesh: -0.13, metronome: -0.1,
    old_guard: 0.08, open_field: -0.07, option: 0.07, play_faker: -0.08, post: -0.08,
    power: -0.05, pulling_guard: 0.15, rainbow: 0.08, red_shadow: 0.05, reverse: -0.06,
    sack_artist: 0.05, scout: 0.07, second_wind: 0.09, sure_hands: -0.14, wildcat: 0.05,
    workhorse: 0.11}
  walk_ons: {brick_wall: -0.06, bulldozer: 0.05, burner: 0.07, centre_fielder: -0.07,
    chameleon: -0.08, clear_skies: -0.14, closer: -0.15, clubhouse: 0.05, comeback_kid: -0.17,
    coronation: -0.64, cut_day: -0.28, decoy: -0.07, deep_bench: 0.46, draw: 0.1,
    eraser: -0.23, escape_artist: -0.14, field_general: -0.14, flea_flicker: -0.13,
    freelancer: -0.3, full_hearts: -0.27, hurdler: -0.07, kingmaker: -0.15, long_strider: 0.11,
    loose_ball: 0.15, lucky_socks: -0.31, marathon_man: 0.08, mud_bowl: 0.17, night_game: 0.04,
    old_guard: -0.55, option: -0.09, palace_guard: -0.13, post: 0.06, professor: 0.09,
    pulling_guard: -0.09, pursuit: 0.04, quick_strike: -0.12, rainbow: 0.04, riverboat: -0.04,
    road_grader: 0.05, sack_artist: -0.04, scout: -0.16, second_wind: -0.18, short_stuff: 0.06,
    sure_hands: -0.08, tip_drill: -0.1, trick_bag: -0.13, wildcat: -0.12, workhorse: -0.11,
    youth_movement: -0.14}
pairs:
  ace_in_the_hole: {coronation: 0.09, decoy: -0.05, old_guard: 0.07, palace_guard: 0.06}
  anvil: {clubhouse: 0.18, lead_blocker: -0.05, mud_bowl: 0.26, power: 0.11, road_grader: 0.08,
    workhorse: 0.1}
  bulldozer: {clubhouse: 0.13, draw: -0.2, lead_blocker: 0.1, mud_bowl: 0.12, power: -0.04,
    pulling_guard: 0.11, road_grader: 0.11, workhorse: 0.15}
  burner: {fade: -0.08, open_field: 0.05, post: -0.25, red_shadow: 0.04, sure_hands: -0.11}
  centre_fielder: {loose_ball: -0.08, pickpocket: 0.07, sack_artist: -0.2, tip_drill: 0.04}
  chameleon: {eraser: -0.08, mesh: -0.04, professor: 0.09, twins: -0.06}
  clear_skies: {clubhouse: -0.08, coronation: 0.1, deep_bench: 0.06, fade: 0.16, full_hearts: 0.45,
    gunslinger: 0.15, lucky_socks: 0.1, mud_bowl: -0.25, night_game: 0.27, old_guard: 0.1,
    open_field: 0.12, play_faker: 0.06, post: 0.08, red_shadow: 0.12, sure_hands: 0.13,
    trick_bag: 0.14, youth_movement: 0.06}
  closer: {magician: 0.1, scramble: -0.05}
  clubhouse: {cut_day: 0.09, draw: 0.05, loose_ball: 0.06, lucky_socks: 0.09, mud_bowl: 0.31,
    night_game: 0.11, old_guard: -0.14, power: 0.15, pulling_guard: 0.15, road_grader: 0.14,
    trick_bag: -0.04, twins: 0.14, youth_movement: 0.09}
  coronation: {cut_day: 0.12, decoy: -0.06, deep_bench: -0.32, field_general: -0.1,
    full_hearts: -0.22, kingmaker: 0.1, loose_ball: -0.18, lucky_socks: 0.18, mud_bowl: -0.15,
    night_game: -0.08, old_guard: 0.32, palace_guard: 0.2, twins: -0.04, youth_movement: -0.46}
  cut_day: {deep_bench: 0.98, hook_and_ladder: -0.06, hurdler: -0.08, long_strider: 0.07,
    loose_ball: 0.23, mud_bowl: 0.23, old_guard: -0.1, option: -0.08, twins: -0.07,
    youth_movement: -0.17}
  decoy: {field_general: -0.08, old_guard: 0.06}
  deep_bench: {full_hearts: -0.24, hurdler: 0.09, loose_ball: 0.16, marathon_man: 0.05,
    mud_bowl: 0.04, night_game: 0.1, old_guard: -0.43, option: 0.06, pursuit: 0.1,
    second_wind: 0.09, twins: 0.09, youth_movement: 0.51}
  draw: {fade: -0.21, flea_flicker: -0.07, hook_and_ladder: -0.25, lead_blocker: 0.1,
    mesh: -0.06, mud_bowl: -0.07, option: -0.12, post: -0.07, power: -0.18, pulling_guard: -0.06,
    reverse: -0.06, scramble: -0.26, wildcat: -0.14, workhorse: 0.14}
  eraser: {mind_reader: -0.09, professor: 0.05, reverse: 0.11, scout: -0.04, twins: -0.07}
  escape_artist: {magician: 0.09, riverboat: -0.07, trick_bag: -0.1}
  fade: {flea_flicker: -0.17, full_hearts: 0.11, gunslinger: -0.05, hook_and_ladder: -0.2,
    mesh: -0.29, open_field: -0.05, option: -0.21, post: -0.09, power: -0.2, red_shadow: -0.05,
    scramble: -0.22, wildcat: -0.12}
  field_general: {kingmaker: -0.05, palace_guard: 0.15, wildcat: 0.04}
  flea_flicker: {hook_and_ladder: -0.19, magician: 0.04, mesh: -0.1, option: -0.07,
    post: -0.16, power: -0.07, reverse: -0.06, trick_bag: -0.27, wildcat: -0.1}
  freelancer: {magician: 0.06, scramble: 0.1}
  full_hearts: {gunslinger: 0.32, mud_bowl: -0.12, night_game: -0.2, open_field: 0.06,
    red_shadow: 0.04, sure_hands: 0.05, trick_bag: -0.05, twins: -0.04}
  gunslinger: {open_field: -0.05, play_faker: 0.1, post: -0.04}
  hook_and_ladder: {marathon_man: -0.05, mesh: -0.24, option: -0.09, post: -0.25,
    power: -0.07, reverse: -0.12, scramble: -0.25, second_wind: 0.06, wildcat: -0.11}
  hurdler: {marathon_man: 0.12, option: 0.06, second_wind: -0.13}
  kingmaker: {old_guard: 0.13, wildcat: -0.1}
  lead_blocker: {road_grader: 0.12, workhorse: 0.06}
  long_strider: {marathon_man: -0.17, second_wind: 0.04, youth_movement: 0.08}
  loose_ball: {lucky_socks: 0.05, mud_bowl: 0.07, night_game: 0.05, old_guard: -0.31,
    punch_out: 0.06, quick_strike: 0.08, trick_bag: 0.17, youth_movement: 0.2}
  lucky_socks: {magician: 0.09, mud_bowl: 0.07, night_game: 0.07, old_guard: 0.18,
    twins: -0.06, youth_movement: 0.14}
  magician: {trick_bag: 0.06}
  marathon_man: {option: 0.19, youth_movement: 0.05}
  mesh: {option: -0.06, post: -0.06, power: -0.28, reverse: -0.14, scout: 0.09, scramble: -0.3,
    twins: -0.21, wildcat: -0.11}
  mind_reader: {reverse: 0.06}
  mud_bowl: {night_game: -0.18, old_guard: -0.33, power: 0.13, pulling_guard: 0.12,
    road_grader: 0.21, youth_movement: 0.15}
  night_game: {old_guard: -0.2, punch_out: 0.21, quick_strike: 0.05, sack_artist: 0.07,
    tip_drill: 0.12, youth_movement: 0.06}
  old_guard: {palace_guard: 0.19, trick_bag: 0.08, wildcat: 0.07, youth_movement: -0.16}
  open_field: {sure_hands: 0.08}
  option: {post: -0.25, power: -0.08, reverse: -0.08, scramble: -0.3, second_wind: -0.06,
    wildcat: -0.22}
  pickpocket: {quick_strike: 0.06, tip_drill: -0.06}
  play_faker: {post: 0.04, sure_hands: -0.05}
  post: {reverse: -0.26, scramble: -0.14, sure_hands: 0.05, wildcat: -0.15}
  power: {pulling_guard: -0.05, reverse: -0.1, road_grader: 0.09, scramble: -0.4,
    wildcat: -0.22, workhorse: 0.09}
  pulling_guard: {road_grader: 0.18, workhorse: -0.07}
  pursuit: {second_wind: 0.13}
  quick_strike: {tip_drill: 0.1}
  red_shadow: {sure_hands: 0.07}
  reverse: {scout: 0.04, scramble: -0.25, wildcat: -0.27}
  riverboat: {scramble: 0.06, trick_bag: -0.06}
  sack_artist: {tip_drill: -0.09}
  scout: {twins: 0.05}
  scramble: {trick_bag: -0.16, wildcat: -0.29}
  trick_bag: {twins: -0.1, youth_movement: 0.1}
