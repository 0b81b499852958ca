# What the lab's best draft goes by: what each thing adds to the log of the odds of winning a stage.
# Written by `python -m gridiron.tools.gauntlet.worths_file`. No run in the window reads it.
rest: 0.62
rewards: {bulldozer: 0.2, lead_blocker: 0.19, workhorse: 0.12, pulling_guard: 0.18,
  anvil: 0.21, road_grader: 0.2, gunslinger: 0.22, play_faker: 0.13, burner: 0.28,
  sure_hands: 0.2, red_shadow: 0.26, open_field: 0.28, long_strider: 0.27, pursuit: 0.25,
  hurdler: 0.2, second_wind: 0.21, metronome: 0.25, marathon_man: 0.15, pickpocket: 0.21,
  punch_out: 0.3, centre_fielder: 0.33, sack_artist: 0.31, quick_strike: 0.18, tip_drill: 0.26,
  field_general: 0.22, palace_guard: 0.21, ace_in_the_hole: 0.26, kingmaker: 0.17,
  decoy: 0.25, riverboat: 0.22, magician: 0.29, freelancer: 0.17, escape_artist: 0.19,
  closer: 0.27, professor: 0.17, mind_reader: 0.3, chameleon: 0.2, eraser: 0.37, scout: 0.24,
  tailor: 0.34, rainbow: 0.23, short_stuff: 0.23, comeback_kid: 0.22, brick_wall: 0.24,
  power: 0.26, draw: 0.24, post: 0.31, fade: 0.27, hook_and_ladder: 0.27, option: 0.28,
  wildcat: 0.25, flea_flicker: 0.26, scramble: 0.31, reverse: 0.23, mesh: 0.34, clubhouse: 0.19,
  mud_bowl: 0.19, full_hearts: 0.24, clear_skies: 0.17, cut_day: 0.17, youth_movement: 0.35,
  deep_bench: 0.12, night_game: 0.22, loose_ball: 0.29, old_guard: 0.38, coronation: 0.27,
  lucky_socks: 0.25, trick_bag: 0.23, twins: 0.31}
teams:
  all_rounders: {anvil: 0.05, clear_skies: 0.06, closer: -0.12, comeback_kid: 0.06,
    coronation: 0.22, cut_day: 0.1, decoy: 0.05, deep_bench: -0.06, eraser: 0.08,
    fade: 0.05, field_general: 0.08, freelancer: 0.06, full_hearts: 0.12, gunslinger: 0.05,
    kingmaker: 0.15, long_strider: 0.11, loose_ball: -0.05, lucky_socks: 0.11, magician: 0.06,
    marathon_man: 0.05, metronome: 0.05, mind_reader: -0.05, old_guard: 0.15, open_field: 0.11,
    palace_guard: 0.09, post: 0.07, professor: 0.07, punch_out: -0.04, reverse: 0.07,
    riverboat: 0.05, scramble: 0.05, second_wind: 0.06, trick_bag: -0.08, wildcat: 0.1}
  bandits: {ace_in_the_hole: 0.11, bulldozer: 0.16, burner: 0.11, chameleon: 0.05,
    clear_skies: 0.17, closer: 0.04, comeback_kid: 0.07, coronation: 0.27, cut_day: 0.11,
    decoy: 0.19, deep_bench: -0.14, draw: 0.11, eraser: 0.06, escape_artist: 0.13,
    fade: 0.13, field_general: 0.15, flea_flicker: 0.27, freelancer: 0.11, full_hearts: 0.07,
    gunslinger: 0.1, hook_and_ladder: 0.15, hurdler: 0.2, kingmaker: 0.12, lead_blocker: 0.1,
    loose_ball: -0.06, lucky_socks: 0.12, magician: 0.05, marathon_man: 0.06, mesh: 0.17,
    metronome: 0.07, old_guard: 0.2, open_field: 0.13, option: 0.15, play_faker: 0.1,
    post: 0.06, power: 0.15, professor: 0.09, pulling_guard: 0.11, quick_strike: 0.06,
    reverse: 0.17, riverboat: 0.07, road_grader: 0.1, scout: 0.06, scramble: 0.18,
    second_wind: 0.07, short_stuff: 0.14, sure_hands: 0.09, tip_drill: 0.05, trick_bag: 0.12,
    wildcat: 0.16, workhorse: 0.07, youth_movement: 0.08}
  high_flyers: {ace_in_the_hole: -0.13, bulldozer: -0.2, burner: -0.05, centre_fielder: 0.07,
    clear_skies: 0.06, closer: 0.04, clubhouse: -0.09, coronation: 0.04, decoy: -0.06,
    deep_bench: -0.16, draw: -0.19, fade: -0.11, field_general: -0.07, flea_flicker: -0.08,
    full_hearts: 0.05, hurdler: -0.18, kingmaker: -0.18, lead_blocker: -0.2, long_strider: -0.25,
    magician: -0.05, marathon_man: -0.19, metronome: -0.05, mind_reader: -0.05, mud_bowl: -0.13,
    night_game: -0.08, old_guard: 0.08, open_field: -0.12, option: -0.19, play_faker: -0.09,
    post: -0.1, power: -0.13, professor: -0.21, pulling_guard: -0.16, pursuit: -0.07,
    quick_strike: 0.07, rainbow: -0.11, reverse: -0.19, riverboat: -0.06, road_grader: -0.2,
    sack_artist: 0.06, scout: 0.05, scramble: -0.23, second_wind: -0.04, short_stuff: -0.12,
    sure_hands: 0.14, tailor: -0.05, trick_bag: 0.15, twins: 0.05, wildcat: -0.14,
    workhorse: -0.13}
  maulers: {ace_in_the_hole: 0.04, bulldozer: -0.04, burner: -0.13, clear_skies: -0.19,
    closer: 0.13, coronation: 0.12, cut_day: 0.06, decoy: -0.05, deep_bench: -0.15,
    eraser: 0.05, escape_artist: -0.04, fade: -0.07, flea_flicker: -0.07, gunslinger: -0.15,
    hook_and_ladder: -0.14, kingmaker: 0.06, lucky_socks: 0.05, magician: -0.06, mesh: -0.19,
    metronome: -0.09, mind_reader: 0.07, night_game: 0.04, old_guard: 0.07, open_field: -0.11,
    option: 0.09, palace_guard: 0.07, post: -0.13, pulling_guard: 0.14, rainbow: 0.06,
    road_grader: 0.05, scout: 0.07, scramble: 0.05, second_wind: 0.07, sure_hands: -0.14,
    trick_bag: -0.07, wildcat: 0.07, workhorse: 0.09}
  walk_ons: {bulldozer: 0.05, burner: 0.07, chameleon: -0.07, clear_skies: -0.1, closer: -0.1,
    clubhouse: 0.06, comeback_kid: -0.19, coronation: -0.66, cut_day: -0.29, decoy: -0.13,
    deep_bench: 0.51, eraser: -0.18, escape_artist: -0.11, field_general: -0.15, flea_flicker: -0.1,
    freelancer: -0.23, full_hearts: -0.25, hurdler: -0.06, kingmaker: -0.16, long_strider: 0.11,
    loose_ball: 0.12, lucky_socks: -0.27, marathon_man: 0.06, mud_bowl: 0.17, old_guard: -0.51,
    option: -0.04, palace_guard: -0.17, post: 0.1, professor: 0.04, pulling_guard: -0.11,
    pursuit: 0.05, quick_strike: -0.13, rainbow: 0.04, riverboat: -0.05, sack_artist: -0.07,
    scout: -0.15, scramble: -0.05, second_wind: -0.15, sure_hands: -0.07, tip_drill: -0.1,
    trick_bag: -0.11, wildcat: -0.2, workhorse: -0.06, youth_movement: -0.1}
pairs:
  ace_in_the_hole: {coronation: 0.13, field_general: -0.05, old_guard: 0.06}
  anvil: {bulldozer: 0.07, clubhouse: 0.2, mud_bowl: 0.25, power: 0.07, road_grader: 0.06,
    workhorse: 0.05}
  bulldozer: {clubhouse: 0.16, draw: -0.16, lead_blocker: 0.07, mud_bowl: 0.11, pulling_guard: 0.14,
    road_grader: 0.11, workhorse: 0.15}
  burner: {play_faker: -0.06, post: -0.22, red_shadow: 0.08, sure_hands: -0.12}
  centre_fielder: {loose_ball: -0.07, pickpocket: 0.08, punch_out: -0.07, sack_artist: -0.22}
  chameleon: {eraser: -0.09, professor: 0.07, reverse: -0.04, scout: -0.09, twins: -0.08}
  clear_skies: {clubhouse: -0.15, coronation: 0.13, cut_day: 0.09, deep_bench: 0.11,
    fade: 0.14, full_hearts: 0.4, gunslinger: 0.19, lucky_socks: 0.08, mud_bowl: -0.24,
    night_game: 0.32, old_guard: 0.05, open_field: 0.13, play_faker: 0.04, post: 0.07,
    red_shadow: 0.12, sure_hands: 0.16, trick_bag: 0.14, youth_movement: 0.1}
  closer: {lucky_socks: -0.04, magician: 0.1, trick_bag: -0.04}
  clubhouse: {coronation: -0.06, cut_day: 0.1, deep_bench: -0.08, draw: 0.05, lead_blocker: 0.05,
    loose_ball: 0.06, lucky_socks: 0.09, mud_bowl: 0.24, night_game: 0.05, old_guard: -0.17,
    power: 0.12, pulling_guard: 0.1, road_grader: 0.17, trick_bag: -0.09, twins: -0.04,
    workhorse: -0.06, youth_movement: 0.2}
  coronation: {cut_day: 0.16, decoy: -0.11, deep_bench: -0.33, field_general: -0.1,
    full_hearts: -0.2, kingmaker: 0.07, loose_ball: -0.17, lucky_socks: 0.09, mud_bowl: -0.17,
    old_guard: 0.32, palace_guard: 0.23, youth_movement: -0.46}
  cut_day: {deep_bench: 1.0, long_strider: 0.05, loose_ball: 0.2, lucky_socks: 0.13,
    marathon_man: -0.06, mud_bowl: 0.28, old_guard: -0.1, option: -0.11, pursuit: 0.07,
    trick_bag: 0.08, twins: 0.05, youth_movement: -0.16}
  decoy: {wildcat: -0.05}
  deep_bench: {full_hearts: -0.27, hurdler: 0.05, long_strider: 0.06, loose_ball: 0.21,
    lucky_socks: 0.11, marathon_man: 0.06, mud_bowl: 0.14, night_game: 0.18, old_guard: -0.38,
    option: 0.05, pursuit: 0.05, second_wind: 0.05, youth_movement: 0.6}
  draw: {fade: -0.26, flea_flicker: -0.1, hook_and_ladder: -0.19, lead_blocker: 0.05,
    mesh: -0.15, option: -0.1, post: -0.11, power: -0.25, pulling_guard: -0.06, reverse: -0.08,
    scramble: -0.32, wildcat: -0.13, workhorse: 0.15}
  eraser: {mesh: 0.05, mind_reader: -0.13, reverse: 0.07, twins: -0.04}
  escape_artist: {flea_flicker: -0.08, magician: 0.08, trick_bag: -0.07}
  fade: {flea_flicker: -0.17, full_hearts: 0.12, gunslinger: -0.07, hook_and_ladder: -0.18,
    mesh: -0.29, option: -0.11, post: -0.15, power: -0.18, reverse: -0.05, scramble: -0.18,
    wildcat: -0.11}
  field_general: {palace_guard: 0.09}
  flea_flicker: {freelancer: 0.1, hook_and_ladder: -0.21, magician: 0.05, mesh: -0.18,
    option: -0.1, post: -0.23, power: -0.17, reverse: -0.14, scramble: -0.04, trick_bag: -0.27,
    wildcat: -0.18}
  freelancer: {magician: 0.08, riverboat: 0.07, scramble: 0.13}
  full_hearts: {gunslinger: 0.28, loose_ball: -0.07, lucky_socks: 0.09, mud_bowl: -0.16,
    night_game: -0.22, old_guard: -0.14, open_field: 0.06, post: -0.06, trick_bag: -0.12,
    twins: -0.1}
  gunslinger: {open_field: -0.04, red_shadow: 0.06}
  hook_and_ladder: {marathon_man: -0.08, mesh: -0.24, option: -0.15, post: -0.27,
    reverse: -0.08, scramble: -0.13, second_wind: 0.08, wildcat: -0.08, youth_movement: -0.1}
  hurdler: {marathon_man: 0.17, option: 0.08, second_wind: -0.1}
  kingmaker: {old_guard: 0.08}
  lead_blocker: {pulling_guard: -0.07, road_grader: 0.1}
  long_strider: {marathon_man: -0.16}
  loose_ball: {lucky_socks: 0.07, mud_bowl: 0.05, night_game: 0.04, old_guard: -0.37,
    punch_out: 0.06, quick_strike: 0.09, tip_drill: -0.07, trick_bag: 0.12, youth_movement: 0.2}
  lucky_socks: {magician: 0.07, mud_bowl: 0.04, old_guard: 0.11, trick_bag: -0.05,
    youth_movement: 0.2}
  magician: {scramble: 0.08, trick_bag: 0.06}
  marathon_man: {option: 0.19}
  mesh: {mind_reader: 0.07, post: -0.07, power: -0.2, professor: 0.05, reverse: -0.06,
    scout: 0.12, scramble: -0.27, twins: -0.19, wildcat: -0.13}
  mind_reader: {professor: 0.11, reverse: 0.13}
  mud_bowl: {night_game: -0.18, old_guard: -0.35, power: 0.14, pulling_guard: 0.07,
    road_grader: 0.25, twins: 0.08, workhorse: 0.05, youth_movement: 0.15}
  night_game: {old_guard: -0.18, punch_out: 0.19, tip_drill: 0.14, trick_bag: 0.07}
  old_guard: {palace_guard: 0.2, twins: -0.08, wildcat: 0.09, youth_movement: -0.24}
  open_field: {red_shadow: -0.06, sure_hands: 0.1}
  option: {post: -0.12, power: -0.2, reverse: -0.04, scramble: -0.32, wildcat: -0.26}
  pickpocket: {quick_strike: 0.08, tip_drill: -0.05}
  play_faker: {post: 0.05}
  post: {reverse: -0.23, scramble: -0.17, sure_hands: 0.07, wildcat: -0.09}
  power: {pulling_guard: -0.07, reverse: -0.13, road_grader: 0.08, scramble: -0.39,
    wildcat: -0.29, workhorse: 0.08}
  professor: {reverse: 0.05, scout: -0.06}
  pulling_guard: {road_grader: 0.2, workhorse: -0.07}
  punch_out: {quick_strike: 0.08, tip_drill: -0.04}
  pursuit: {second_wind: 0.17, youth_movement: 0.16}
  quick_strike: {tip_drill: 0.08}
  red_shadow: {sure_hands: 0.04}
  reverse: {scramble: -0.22, wildcat: -0.22}
  riverboat: {trick_bag: -0.05}
  sack_artist: {tip_drill: -0.06}
  scout: {twins: 0.06}
  scramble: {trick_bag: -0.17, wildcat: -0.27}
  trick_bag: {twins: -0.12, youth_movement: 0.06}
