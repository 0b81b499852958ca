# What the lab's best draft goes by: what each thing adds to the log of the odds of winning a stage.
# Written by `python -m gridiron.tools.gauntlet.worths_file`. No run in the window reads it.
rest: 0.39
rewards: {bulldozer: 0.2, lead_blocker: 0.22, workhorse: 0.22, pulling_guard: 0.21,
  anvil: 0.22, gunslinger: 0.22, play_faker: 0.13, burner: 0.32, sure_hands: 0.22,
  red_shadow: 0.28, open_field: 0.22, long_strider: 0.23, pursuit: 0.2, hurdler: 0.34,
  second_wind: 0.23, metronome: 0.16, pickpocket: 0.3, punch_out: 0.24, centre_fielder: 0.13,
  sack_artist: 0.22, quick_strike: 0.23, tip_drill: 0.25, field_general: 0.25, palace_guard: 0.24,
  ace_in_the_hole: 0.14, kingmaker: 0.24, decoy: 0.35, riverboat: 0.26, magician: 0.29,
  freelancer: 0.32, escape_artist: 0.27, closer: 0.31, professor: 0.26, mind_reader: 0.24,
  chameleon: 0.26, eraser: 0.21, scout: 0.26, tailor: 0.22, rainbow: 0.24, short_stuff: 0.24,
  comeback_kid: 0.18, brick_wall: 0.31, power: 0.27, draw: 0.24, post: 0.3, fade: 0.27,
  hook_and_ladder: 0.33, option: 0.43, wildcat: 0.22, flea_flicker: 0.32, scramble: 0.36,
  reverse: 0.19, mesh: 0.34, clubhouse: 0.18, mud_bowl: 0.16, full_hearts: 0.18, clear_skies: 0.18,
  cut_day: 0.3, youth_movement: 0.26, deep_bench: 0.15, night_game: 0.33, loose_ball: 0.31,
  old_guard: 0.3, coronation: 0.14, lucky_socks: 0.25, trick_bag: 0.25, twins: 0.4}
teams:
  all_rounders: {ace_in_the_hole: 0.04, burner: -0.05, clubhouse: 0.12, coronation: 0.19,
    decoy: -0.04, deep_bench: -0.13, escape_artist: -0.05, flea_flicker: -0.08, freelancer: -0.08,
    hook_and_ladder: -0.04, hurdler: -0.05, long_strider: 0.07, loose_ball: -0.05,
    magician: 0.05, mud_bowl: -0.06, night_game: 0.1, old_guard: 0.18, palace_guard: 0.08,
    play_faker: 0.05, pulling_guard: -0.06, riverboat: -0.05, scout: -0.04, short_stuff: -0.08,
    tailor: 0.04, trick_bag: -0.06, twins: -0.05}
  bandits: {ace_in_the_hole: 0.06, brick_wall: 0.08, bulldozer: 0.05, burner: 0.13,
    centre_fielder: 0.05, chameleon: 0.08, clear_skies: 0.05, clubhouse: 0.12, coronation: 0.18,
    cut_day: 0.13, decoy: 0.1, deep_bench: -0.04, draw: 0.1, eraser: 0.05, escape_artist: 0.13,
    fade: 0.1, field_general: 0.05, flea_flicker: 0.19, full_hearts: 0.08, gunslinger: 0.06,
    hook_and_ladder: 0.1, hurdler: 0.08, kingmaker: 0.08, lead_blocker: 0.07, long_strider: 0.04,
    magician: 0.08, mesh: 0.07, night_game: 0.09, old_guard: 0.21, open_field: 0.1,
    option: 0.05, palace_guard: 0.07, post: 0.09, professor: 0.11, red_shadow: 0.05,
    reverse: 0.08, riverboat: 0.13, scout: 0.08, scramble: 0.07, short_stuff: 0.09,
    sure_hands: 0.07, trick_bag: 0.07, wildcat: 0.13, youth_movement: 0.1}
  high_flyers: {ace_in_the_hole: -0.06, brick_wall: -0.05, bulldozer: -0.14, centre_fielder: -0.06,
    chameleon: -0.05, closer: -0.05, clubhouse: -0.09, coronation: 0.11, deep_bench: -0.17,
    draw: -0.18, eraser: -0.1, escape_artist: -0.05, fade: -0.05, full_hearts: 0.12,
    gunslinger: 0.04, hurdler: -0.23, kingmaker: -0.08, lead_blocker: -0.15, long_strider: -0.15,
    lucky_socks: -0.05, magician: 0.11, mesh: 0.07, metronome: -0.1, mud_bowl: -0.07,
    old_guard: 0.08, option: -0.2, pickpocket: -0.06, play_faker: -0.04, power: -0.19,
    professor: -0.08, pulling_guard: -0.23, punch_out: 0.05, pursuit: -0.08, rainbow: -0.08,
    reverse: -0.12, riverboat: -0.1, scout: -0.06, scramble: -0.27, second_wind: -0.17,
    short_stuff: -0.06, sure_hands: 0.07, tailor: -0.05, tip_drill: -0.05, trick_bag: 0.04,
    twins: -0.1, wildcat: -0.1, workhorse: -0.18, youth_movement: -0.05}
  maulers: {ace_in_the_hole: -0.04, anvil: -0.05, bulldozer: 0.13, burner: -0.13,
    clubhouse: 0.19, comeback_kid: -0.04, coronation: 0.21, deep_bench: -0.14, draw: 0.11,
    escape_artist: -0.1, fade: -0.15, field_general: 0.05, flea_flicker: -0.14, gunslinger: -0.2,
    hook_and_ladder: -0.12, hurdler: 0.23, kingmaker: 0.12, loose_ball: -0.05, lucky_socks: -0.05,
    mesh: -0.14, metronome: 0.05, mud_bowl: -0.07, night_game: 0.09, old_guard: 0.1,
    open_field: -0.12, option: 0.15, palace_guard: 0.06, play_faker: -0.07, post: -0.17,
    power: 0.15, professor: -0.05, pulling_guard: 0.19, pursuit: 0.07, quick_strike: -0.06,
    riverboat: -0.06, scout: 0.04, scramble: 0.11, second_wind: 0.08, sure_hands: -0.14,
    tailor: 0.06, trick_bag: -0.15, wildcat: 0.11, workhorse: 0.21, youth_movement: 0.07}
  walk_ons: {anvil: 0.06, burner: 0.08, clear_skies: -0.1, clubhouse: -0.34, comeback_kid: 0.06,
    coronation: -0.69, cut_day: -0.17, decoy: -0.05, deep_bench: 0.48, escape_artist: 0.06,
    fade: 0.11, field_general: -0.15, flea_flicker: 0.07, freelancer: 0.09, full_hearts: -0.18,
    gunslinger: 0.08, hook_and_ladder: 0.05, kingmaker: -0.09, lead_blocker: 0.05,
    loose_ball: 0.16, lucky_socks: 0.1, magician: -0.26, mud_bowl: 0.2, night_game: -0.31,
    old_guard: -0.56, palace_guard: -0.18, post: 0.05, pulling_guard: 0.07, quick_strike: 0.04,
    rainbow: 0.08, riverboat: 0.08, sack_artist: 0.06, scramble: 0.09, second_wind: 0.1,
    tailor: -0.05, trick_bag: 0.1, twins: 0.11, wildcat: -0.17, youth_movement: -0.1}
pairs:
  ace_in_the_hole: {decoy: -0.06, field_general: -0.07, kingmaker: -0.06, old_guard: 0.11,
    palace_guard: -0.04, wildcat: -0.05}
  anvil: {bulldozer: 0.05, clubhouse: 0.18, draw: -0.07, mud_bowl: 0.11, pulling_guard: 0.18,
    workhorse: 0.05}
  bulldozer: {clubhouse: 0.25, draw: -0.12, mud_bowl: 0.15, power: 0.08, pulling_guard: 0.11,
    workhorse: 0.15}
  burner: {clear_skies: 0.09, fade: -0.11, open_field: 0.09, play_faker: -0.06, post: -0.23,
    red_shadow: 0.17, sure_hands: -0.07}
  centre_fielder: {pickpocket: -0.09, punch_out: 0.05, sack_artist: 0.05}
  chameleon: {mesh: -0.13, mind_reader: -0.07, scout: -0.05, twins: -0.18}
  clear_skies: {clubhouse: 0.14, coronation: 0.28, deep_bench: 0.11, fade: 0.18, full_hearts: 0.46,
    gunslinger: 0.16, loose_ball: -0.1, lucky_socks: 0.16, mud_bowl: -0.12, night_game: 0.31,
    old_guard: 0.17, open_field: 0.07, post: 0.11, sure_hands: 0.09, trick_bag: 0.1,
    youth_movement: 0.07}
  closer: {escape_artist: -0.04, lucky_socks: -0.09, magician: 0.06, scramble: 0.09,
    trick_bag: 0.06}
  clubhouse: {coronation: 0.22, cut_day: -0.05, deep_bench: -0.23, full_hearts: 0.15,
    lead_blocker: 0.08, loose_ball: 0.06, lucky_socks: -0.15, mud_bowl: 0.07, night_game: 0.1,
    power: 0.34, pulling_guard: 0.24, trick_bag: -0.13, twins: -0.28, workhorse: 0.16,
    youth_movement: 0.06}
  coronation: {cut_day: -0.1, deep_bench: -0.05, full_hearts: -0.23, kingmaker: 0.11,
    lucky_socks: 0.05, mud_bowl: -0.08, night_game: 0.23, old_guard: 0.4, palace_guard: 0.13,
    trick_bag: 0.05, twins: -0.04, wildcat: 0.07, youth_movement: -0.32}
  cut_day: {deep_bench: 0.47, full_hearts: -0.11, hook_and_ladder: -0.09, long_strider: 0.05,
    loose_ball: 0.11, mud_bowl: 0.27, night_game: -0.09, old_guard: -0.04, option: -0.17,
    pursuit: 0.14, trick_bag: 0.06, youth_movement: 0.08}
  decoy: {old_guard: 0.04}
  deep_bench: {hook_and_ladder: -0.16, hurdler: 0.04, loose_ball: 0.2, metronome: 0.06,
    mud_bowl: 0.1, night_game: 0.06, old_guard: -0.19, option: -0.09, pursuit: 0.05,
    twins: 0.04, youth_movement: 0.46}
  draw: {fade: -0.18, flea_flicker: 0.07, hook_and_ladder: -0.22, lead_blocker: -0.05,
    mesh: -0.06, mud_bowl: 0.08, option: -0.1, post: -0.05, power: -0.13, pulling_guard: -0.08,
    reverse: -0.09, scramble: -0.37, wildcat: -0.04}
  eraser: {mesh: -0.05, professor: -0.06, twins: 0.08}
  escape_artist: {flea_flicker: -0.06, riverboat: -0.12}
  fade: {flea_flicker: 0.1, full_hearts: 0.2, hook_and_ladder: -0.14, mesh: -0.14,
    open_field: 0.07, option: -0.09, post: -0.15, power: -0.12, red_shadow: -0.09,
    reverse: 0.09, scramble: -0.17, sure_hands: -0.09, wildcat: -0.11}
  field_general: {wildcat: -0.08}
  flea_flicker: {freelancer: 0.07, hook_and_ladder: -0.32, lucky_socks: 0.05, mesh: -0.1,
    option: -0.23, post: -0.26, power: -0.12, reverse: -0.36, riverboat: -0.04, scramble: 0.05}
  freelancer: {lucky_socks: -0.07, magician: 0.17, scramble: 0.06}
  full_hearts: {gunslinger: 0.18, loose_ball: 0.1, mud_bowl: -0.05, night_game: -0.34,
    old_guard: 0.09, post: -0.05, red_shadow: 0.12, sure_hands: 0.06, trick_bag: -0.04,
    youth_movement: 0.1}
  gunslinger: {open_field: 0.06, post: -0.07, red_shadow: 0.06}
  hook_and_ladder: {hurdler: -0.05, long_strider: 0.18, mesh: -0.31, metronome: 0.08,
    option: -0.21, post: -0.14, power: -0.2, pursuit: 0.12, reverse: -0.23, scramble: -0.23,
    second_wind: 0.12, wildcat: -0.12, youth_movement: -0.08}
  hurdler: {long_strider: -0.1, option: 0.16, pursuit: 0.13}
  kingmaker: {old_guard: 0.12, palace_guard: 0.08}
  lead_blocker: {mud_bowl: 0.22, power: 0.1, pulling_guard: 0.2}
  long_strider: {metronome: -0.1, option: -0.07, pursuit: -0.05, second_wind: -0.07,
    youth_movement: 0.12}
  loose_ball: {lucky_socks: -0.14, mud_bowl: 0.15, night_game: -0.06, old_guard: -0.27,
    punch_out: -0.11, quick_strike: 0.12, trick_bag: 0.06, twins: -0.05}
  lucky_socks: {magician: 0.28, night_game: 0.05, scramble: 0.15, trick_bag: -0.12,
    twins: -0.05, youth_movement: 0.06}
  magician: {riverboat: 0.07, trick_bag: 0.18}
  mesh: {option: -0.06, reverse: 0.06, scramble: -0.23, twins: -0.16}
  metronome: {pursuit: 0.05, youth_movement: 0.12}
  mind_reader: {reverse: 0.15}
  mud_bowl: {night_game: -0.1, old_guard: -0.13, power: 0.19, twins: -0.05, workhorse: 0.15,
    youth_movement: 0.2}
  night_game: {old_guard: 0.23, punch_out: 0.17, quick_strike: 0.14, tip_drill: 0.05,
    twins: -0.12}
  old_guard: {palace_guard: 0.1, trick_bag: -0.08, twins: 0.14, wildcat: 0.23, youth_movement: -0.24}
  open_field: {play_faker: 0.08, red_shadow: 0.06}
  option: {post: -0.06, power: -0.25, pursuit: -0.24, scramble: -0.28, second_wind: 0.11,
    wildcat: -0.23, youth_movement: -0.07}
  palace_guard: {wildcat: -0.05}
  pickpocket: {quick_strike: -0.1, tip_drill: -0.07}
  play_faker: {red_shadow: 0.08, sure_hands: 0.05}
  post: {power: -0.11, reverse: -0.27, scramble: -0.06, wildcat: -0.05}
  power: {pulling_guard: 0.07, reverse: 0.05, scramble: -0.33, wildcat: -0.09, workhorse: 0.04}
  professor: {scout: 0.13}
  pulling_guard: {workhorse: -0.11}
  punch_out: {sack_artist: 0.07, tip_drill: 0.06}
  pursuit: {youth_movement: 0.09}
  quick_strike: {sack_artist: -0.1}
  reverse: {scout: 0.06, scramble: -0.16, twins: -0.14}
  riverboat: {trick_bag: 0.09}
  sack_artist: {tip_drill: 0.05}
  scramble: {wildcat: -0.22}
  second_wind: {youth_movement: 0.1}
  trick_bag: {twins: -0.07}
