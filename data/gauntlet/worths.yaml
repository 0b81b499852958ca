# What the lab's best draft goes by: what each thing adds to the log of the odds of winning a stage.
# Written by `python -m gridiron.tools.gauntlet.worths_file`. No run in the window reads it.
rest: 0.62
rewards: {bulldozer: 0.2, lead_blocker: 0.18, workhorse: 0.11, pulling_guard: 0.18,
  anvil: 0.21, road_grader: 0.19, gunslinger: 0.24, play_faker: 0.11, burner: 0.29,
  sure_hands: 0.19, red_shadow: 0.27, open_field: 0.28, long_strider: 0.3, pursuit: 0.24,
  hurdler: 0.2, second_wind: 0.23, metronome: 0.26, marathon_man: 0.14, pickpocket: 0.24,
  punch_out: 0.29, centre_fielder: 0.33, sack_artist: 0.3, quick_strike: 0.19, tip_drill: 0.24,
  field_general: 0.22, palace_guard: 0.23, ace_in_the_hole: 0.27, kingmaker: 0.17,
  decoy: 0.27, riverboat: 0.23, magician: 0.29, freelancer: 0.18, escape_artist: 0.17,
  closer: 0.28, professor: 0.19, mind_reader: 0.29, chameleon: 0.2, eraser: 0.35,
  scout: 0.25, tailor: 0.35, rainbow: 0.23, short_stuff: 0.24, comeback_kid: 0.28,
  brick_wall: 0.24, power: 0.23, draw: 0.26, post: 0.33, fade: 0.29, hook_and_ladder: 0.26,
  option: 0.3, wildcat: 0.26, flea_flicker: 0.25, scramble: 0.31, reverse: 0.21, mesh: 0.36,
  clubhouse: 0.17, mud_bowl: 0.2, full_hearts: 0.24, clear_skies: 0.18, cut_day: 0.21,
  youth_movement: 0.35, deep_bench: 0.15, night_game: 0.21, loose_ball: 0.3, old_guard: 0.34,
  coronation: 0.28, lucky_socks: 0.25, trick_bag: 0.21, twins: 0.31}
teams:
  all_rounders: {anvil: 0.09, brick_wall: 0.04, bulldozer: 0.04, closer: -0.11, clubhouse: 0.05,
    comeback_kid: 0.05, coronation: 0.21, cut_day: 0.07, decoy: 0.07, deep_bench: -0.08,
    eraser: 0.1, freelancer: 0.07, full_hearts: 0.11, kingmaker: 0.15, long_strider: 0.1,
    loose_ball: -0.05, lucky_socks: 0.14, magician: 0.08, metronome: 0.08, old_guard: 0.16,
    open_field: 0.09, palace_guard: 0.07, professor: 0.11, reverse: 0.04, scramble: 0.06,
    second_wind: 0.06, trick_bag: -0.12, wildcat: 0.08, workhorse: 0.04}
  bandits: {ace_in_the_hole: 0.1, anvil: -0.04, bulldozer: 0.13, burner: 0.09, chameleon: 0.07,
    clear_skies: 0.15, comeback_kid: 0.09, coronation: 0.25, cut_day: 0.08, decoy: 0.16,
    deep_bench: -0.13, draw: 0.15, eraser: 0.08, escape_artist: 0.15, fade: 0.15,
    field_general: 0.15, flea_flicker: 0.26, freelancer: 0.15, full_hearts: 0.05,
    gunslinger: 0.07, hook_and_ladder: 0.13, hurdler: 0.2, kingmaker: 0.13, lead_blocker: 0.12,
    long_strider: 0.06, loose_ball: -0.07, lucky_socks: 0.1, mesh: 0.13, metronome: 0.07,
    old_guard: 0.21, open_field: 0.12, option: 0.17, play_faker: 0.14, post: 0.08,
    power: 0.16, professor: 0.07, pulling_guard: 0.08, quick_strike: 0.06, reverse: 0.18,
    riverboat: 0.08, road_grader: 0.07, scout: 0.06, scramble: 0.14, second_wind: 0.08,
    short_stuff: 0.13, sure_hands: 0.06, tip_drill: 0.05, trick_bag: 0.13, twins: 0.04,
    wildcat: 0.16, workhorse: 0.07, youth_movement: 0.06}
  high_flyers: {ace_in_the_hole: -0.11, bulldozer: -0.18, burner: -0.07, centre_fielder: 0.08,
    chameleon: -0.05, closer: 0.07, clubhouse: -0.11, coronation: 0.07, cut_day: 0.05,
    decoy: -0.08, deep_bench: -0.12, draw: -0.2, escape_artist: 0.06, fade: -0.14,
    field_general: -0.07, flea_flicker: -0.09, full_hearts: 0.05, hurdler: -0.18,
    kingmaker: -0.18, lead_blocker: -0.17, long_strider: -0.26, marathon_man: -0.15,
    metronome: -0.06, mud_bowl: -0.14, night_game: -0.07, old_guard: 0.09, open_field: -0.12,
    option: -0.16, play_faker: -0.08, post: -0.1, power: -0.09, professor: -0.24,
    pulling_guard: -0.14, punch_out: 0.07, pursuit: -0.07, quick_strike: 0.05, rainbow: -0.12,
    red_shadow: -0.04, reverse: -0.18, riverboat: -0.07, road_grader: -0.18, scramble: -0.21,
    second_wind: -0.05, short_stuff: -0.14, sure_hands: 0.15, tip_drill: 0.04, trick_bag: 0.14,
    wildcat: -0.16, workhorse: -0.12}
  maulers: {bulldozer: -0.04, burner: -0.1, clear_skies: -0.08, closer: 0.15, coronation: 0.12,
    cut_day: 0.08, decoy: -0.07, deep_bench: -0.12, draw: -0.06, eraser: 0.07, escape_artist: -0.04,
    fade: -0.07, flea_flicker: -0.06, freelancer: 0.07, full_hearts: 0.06, gunslinger: -0.07,
    hook_and_ladder: -0.12, kingmaker: 0.06, lucky_socks: 0.06, mesh: -0.13, metronome: -0.11,
    old_guard: 0.09, open_field: -0.08, option: 0.08, play_faker: -0.04, post: -0.09,
    power: -0.06, pulling_guard: 0.15, rainbow: 0.08, red_shadow: 0.04, reverse: -0.05,
    sack_artist: 0.05, scout: 0.07, second_wind: 0.1, sure_hands: -0.13, wildcat: 0.05,
    workhorse: 0.11}
  walk_ons: {brick_wall: -0.06, bulldozer: 0.04, burner: 0.09, centre_fielder: -0.07,
    chameleon: -0.08, clear_skies: -0.14, closer: -0.14, clubhouse: 0.05, comeback_kid: -0.17,
    coronation: -0.64, cut_day: -0.27, decoy: -0.08, deep_bench: 0.46, draw: 0.11,
    eraser: -0.23, escape_artist: -0.13, field_general: -0.14, flea_flicker: -0.12,
    freelancer: -0.32, full_hearts: -0.27, hurdler: -0.07, kingmaker: -0.16, long_strider: 0.1,
    loose_ball: 0.15, lucky_socks: -0.31, marathon_man: 0.08, mud_bowl: 0.17, old_guard: -0.55,
    option: -0.09, palace_guard: -0.13, post: 0.08, professor: 0.07, pulling_guard: -0.09,
    punch_out: -0.04, pursuit: 0.05, quick_strike: -0.13, rainbow: 0.05, riverboat: -0.05,
    road_grader: 0.04, sack_artist: -0.04, scout: -0.15, second_wind: -0.18, short_stuff: 0.05,
    sure_hands: -0.07, tip_drill: -0.1, trick_bag: -0.14, wildcat: -0.13, workhorse: -0.1,
    youth_movement: -0.14}
pairs:
  ace_in_the_hole: {coronation: 0.09, decoy: -0.05, old_guard: 0.07, palace_guard: 0.04}
  anvil: {clubhouse: 0.18, lead_blocker: -0.05, mud_bowl: 0.26, power: 0.11, road_grader: 0.09,
    workhorse: 0.1}
  bulldozer: {clubhouse: 0.13, draw: -0.2, lead_blocker: 0.09, mud_bowl: 0.13, power: -0.05,
    pulling_guard: 0.1, road_grader: 0.12, workhorse: 0.16}
  burner: {fade: -0.08, open_field: 0.05, play_faker: -0.09, post: -0.24, red_shadow: 0.06,
    sure_hands: -0.11}
  centre_fielder: {loose_ball: -0.06, pickpocket: 0.06, sack_artist: -0.2}
  chameleon: {eraser: -0.09, mesh: -0.04, professor: 0.1, twins: -0.06}
  clear_skies: {clubhouse: -0.08, coronation: 0.09, deep_bench: 0.06, fade: 0.15,
    full_hearts: 0.46, gunslinger: 0.15, lucky_socks: 0.09, mud_bowl: -0.23, night_game: 0.29,
    old_guard: 0.11, open_field: 0.12, play_faker: 0.05, post: 0.07, red_shadow: 0.14,
    sure_hands: 0.12, trick_bag: 0.15, twins: -0.04, youth_movement: 0.05}
  closer: {magician: 0.09, scramble: -0.05}
  clubhouse: {cut_day: 0.08, loose_ball: 0.06, lucky_socks: 0.08, mud_bowl: 0.3, night_game: 0.1,
    old_guard: -0.14, power: 0.14, pulling_guard: 0.16, road_grader: 0.15, trick_bag: -0.06,
    twins: 0.14, youth_movement: 0.1}
  coronation: {cut_day: 0.12, decoy: -0.07, deep_bench: -0.32, field_general: -0.11,
    full_hearts: -0.22, kingmaker: 0.11, loose_ball: -0.2, lucky_socks: 0.16, mud_bowl: -0.14,
    night_game: -0.06, old_guard: 0.33, palace_guard: 0.2, twins: -0.05, youth_movement: -0.46}
  cut_day: {deep_bench: 0.95, full_hearts: -0.04, hook_and_ladder: -0.05, hurdler: -0.09,
    long_strider: 0.06, loose_ball: 0.21, lucky_socks: 0.04, mud_bowl: 0.24, old_guard: -0.1,
    option: -0.06, twins: -0.06, youth_movement: -0.17}
  decoy: {field_general: -0.08, old_guard: 0.06}
  deep_bench: {full_hearts: -0.24, hurdler: 0.1, loose_ball: 0.14, marathon_man: 0.06,
    mud_bowl: 0.04, night_game: 0.09, old_guard: -0.43, option: 0.05, pursuit: 0.09,
    second_wind: 0.09, twins: 0.09, youth_movement: 0.5}
  draw: {fade: -0.19, flea_flicker: -0.07, hook_and_ladder: -0.27, lead_blocker: 0.1,
    mesh: -0.05, mud_bowl: -0.06, option: -0.13, post: -0.09, power: -0.16, pulling_guard: -0.06,
    reverse: -0.05, scramble: -0.27, wildcat: -0.15, workhorse: 0.13}
  eraser: {mind_reader: -0.09, professor: 0.06, reverse: 0.12, scout: -0.05, twins: -0.07}
  escape_artist: {magician: 0.09, riverboat: -0.07, trick_bag: -0.09}
  fade: {flea_flicker: -0.16, full_hearts: 0.11, gunslinger: -0.08, hook_and_ladder: -0.18,
    mesh: -0.3, open_field: -0.05, option: -0.21, post: -0.1, power: -0.17, scramble: -0.22,
    wildcat: -0.15}
  field_general: {kingmaker: -0.06, palace_guard: 0.15, wildcat: 0.06}
  flea_flicker: {freelancer: 0.04, hook_and_ladder: -0.18, lucky_socks: -0.04, magician: 0.05,
    mesh: -0.1, option: -0.07, post: -0.17, power: -0.07, reverse: -0.06, trick_bag: -0.26,
    wildcat: -0.09}
  freelancer: {magician: 0.05, scramble: 0.09}
  full_hearts: {gunslinger: 0.32, loose_ball: -0.04, mud_bowl: -0.13, night_game: -0.2,
    open_field: 0.08, post: -0.04, red_shadow: 0.05, sure_hands: 0.04, trick_bag: -0.04}
  gunslinger: {open_field: -0.05, red_shadow: 0.05}
  hook_and_ladder: {marathon_man: -0.06, mesh: -0.21, option: -0.09, post: -0.25,
    power: -0.07, reverse: -0.11, scramble: -0.22, second_wind: 0.06, wildcat: -0.08}
  hurdler: {marathon_man: 0.12, option: 0.07, second_wind: -0.13, youth_movement: 0.04}
  kingmaker: {old_guard: 0.15, palace_guard: -0.04, wildcat: -0.11}
  lead_blocker: {road_grader: 0.13, workhorse: 0.06}
  long_strider: {marathon_man: -0.16, option: -0.04, second_wind: 0.05, youth_movement: 0.07}
  loose_ball: {lucky_socks: 0.04, mud_bowl: 0.07, old_guard: -0.31, punch_out: 0.06,
    quick_strike: 0.09, trick_bag: 0.17, twins: 0.04, youth_movement: 0.2}
  lucky_socks: {magician: 0.09, mud_bowl: 0.05, night_game: 0.07, old_guard: 0.16,
    twins: -0.06, youth_movement: 0.13}
  magician: {scramble: 0.04, trick_bag: 0.07}
  marathon_man: {option: 0.19, youth_movement: 0.06}
  mesh: {option: -0.06, post: -0.07, power: -0.27, reverse: -0.14, scout: 0.09, scramble: -0.3,
    twins: -0.21, wildcat: -0.09}
  mind_reader: {reverse: 0.06}
  mud_bowl: {night_game: -0.18, old_guard: -0.33, power: 0.11, pulling_guard: 0.12,
    road_grader: 0.21, youth_movement: 0.18}
  night_game: {old_guard: -0.2, punch_out: 0.22, quick_strike: 0.05, sack_artist: 0.08,
    tip_drill: 0.12, youth_movement: 0.06}
  old_guard: {palace_guard: 0.18, trick_bag: 0.08, twins: -0.06, wildcat: 0.06, youth_movement: -0.16}
  open_field: {sure_hands: 0.07}
  option: {post: -0.25, power: -0.1, reverse: -0.07, scramble: -0.27, second_wind: -0.07,
    wildcat: -0.21}
  palace_guard: {wildcat: 0.06}
  pickpocket: {quick_strike: 0.07, tip_drill: -0.05}
  post: {reverse: -0.24, scramble: -0.14, wildcat: -0.12}
  power: {reverse: -0.11, road_grader: 0.09, scramble: -0.39, wildcat: -0.21, workhorse: 0.08}
  professor: {reverse: 0.04}
  pulling_guard: {road_grader: 0.18, workhorse: -0.06}
  pursuit: {second_wind: 0.14}
  quick_strike: {tip_drill: 0.09}
  red_shadow: {sure_hands: 0.06}
  reverse: {scout: 0.06, scramble: -0.22, wildcat: -0.28}
  riverboat: {scramble: 0.06, trick_bag: -0.06}
  sack_artist: {tip_drill: -0.09}
  scout: {twins: 0.05}
  scramble: {trick_bag: -0.15, wildcat: -0.27}
  trick_bag: {twins: -0.1, youth_movement: 0.1}
