# What `gridiron reference` knows about the columns of play-by-play files. Names are in lower case,
# with underscores for breaks.

# The older nflscrapR layout's columns and play types, and nflfastR's names for them.
older_columns:
  gameid: game_id
  yrdline100: yardline_100
  playtype: play_type
  interceptionthrown: interception
  accepted_penalty: penalty
  twopointconv: two_point_conv_result
older_types:
  sack: pass
  spike: qb_spike
  timeout: ""
  two_minute_warning: ""
  quarter_end: ""
  half_end: ""
  end_of_game: ""

# The columns behind each metric. One that needs `game_id` also needs whole games.
needs:
  points: [game_id, total_home_score, total_away_score]
  points_sd: [game_id, total_home_score, total_away_score]
  lead_changes: [game_id, total_home_score, total_away_score]
  close_game_rate: [game_id, total_home_score, total_away_score]
  snaps_per_game: [game_id]
  turnovers_per_game: [game_id, interception, fumble_lost]
  penalties_per_game: [game_id, penalty]
  yards_per_run: [yards_gained]
  yards_per_pass: [yards_gained]
  third_down_rate: [yards_gained]
  two_point_rate: [two_point_conv_result]
  overtime_rate: [game_id, qtr]

# The same, for the metrics that only Gridiron's own files allow. No file has what `guess_share`
# needs: the gain before the goal line cut it short.
our_needs:
  win_rate: [game_id, total_home_score, total_away_score]
  matches_per_play: [yards_gained, guess, matches]
  big_plays_per_game: [game_id, yards_gained, guess, big_plays]
  read_rate: [yards_gained, guess]
  guess_overlap: [yards_gained, guess, interception, fumble_lost, safety]
