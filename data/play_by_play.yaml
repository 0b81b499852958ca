# What `gridiron reference` knows about play-by-play files. Our columns have nflfastR's names. In any
# name, letter case and breaks do not matter, so `yardsToGo` is also `yards_to_go`.

# The older nflscrapR layout's columns, and nflfastR's names for them.
older_columns:
  gameid: game_id
  yrdline100: yardline_100
  playtype: play_type
  interceptionthrown: interception
  accepted_penalty: penalty
  twopointconv: two_point_conv_result

# A file has the layout of which it has the most `signs`, if it has two. Otherwise it has the first.
#
# columns:    ours, and theirs in order of preference. Beside nflfastR's, ours may be `no_play` (a foul
#             wiped the play out), `made` (a kick or a try was good), `minute` and `second` (left in the
#             quarter), or `offense_score`, `defense_score` and `home`, which together give the totals.
# play_types: ours, and their words for it. Beside nflfastR's, ours may be `two_point`, `not_a_play`,
#             or `untyped_snap`, whose kind only its description gives.
# marks:      a column of ours, and the types of play on which it is 1.
# wording:    the style of the descriptions, from `wordings` below.
# untyped:    the type of a row that has a down, but no type and no telling description.
# doubtful:   columns in which the publisher leaves nonsense, which then counts as an empty cell.
# in_order:   false if the publisher does not sort the plays.
# scores_hold_tries: true if a touchdown's row already has the points of its try.
layouts:
  nflfastR:
    signs: [ydstogo, qtr, posteam, yardline_100, yrdline100]
    # These are the older nflscrapR layout's. Every other layout has them too.
    play_types:
      pass: [Sack]
      qb_spike: [Spike]
      not_a_play: [Timeout, Two Minute Warning, Quarter End, Half End, End of Game]

  NFLsavant:
    signs: [Quarter, ToGo, OffenseTeam, Yards, IsNoPlay]
    columns:
      game_id: [GameId]
      qtr: [Quarter]
      minute: [Minute]
      second: [Second]
      posteam: [OffenseTeam]
      ydstogo: [ToGo]
      play_type: [PlayType]
      yards_gained: [Yards]
      interception: [IsInterception]
      penalty: [IsPenaltyAccepted]
      no_play: [IsNoPlay]
      made: [IsTwoPointConversionSuccessful]
      desc: [Description]
    play_types:
      run: [RUSH, SCRAMBLE, FUMBLES]
      qb_spike: [CLOCK STOP]
      kickoff: [KICK OFF]
      two_point: [TWO-POINT CONVERSION]
      no_play: [PENALTY]
      untyped_snap: [EXCEPTION]
    wording: nfl
    in_order: false

  CollegeFootballData:
    signs: [period, distance, yardsToGoal, offenseScore, playText]
    columns:
      game_id: [gameId]
      play_id: [id]
      qtr: [period]
      minute: [clock.minutes]
      second: [clock.seconds]
      posteam: [offense]
      home: [home]
      offense_score: [offenseScore]
      defense_score: [defenseScore]
      ydstogo: [distance]
      yardline_100: [yardsToGoal]
      play_type: [playType]
      yards_gained: [yardsGained]
      desc: [playText]
    play_types:
      run: [Rush, Rushing Touchdown]
      pass: [Pass Reception, Pass Completion, Pass Incompletion, Passing Touchdown,
        Pass Reception Touchdown, Sack Touchdown, Interception, Interception Return,
        Interception Return Touchdown, Pass Interception, Pass Interception Return,
        Pass Interception Return Touchdown]
      punt: [Punt Return, Punt Return Touchdown, Punt Touchdown, Punt (Safety), Blocked Punt,
        Blocked Punt Touchdown, Blocked Punt (Safety)]
      field_goal: [Field Goal Good, Field Goal Missed, Blocked Field Goal,
        Blocked Field Goal Touchdown, Missed Field Goal Return, Missed Field Goal Return Touchdown]
      kickoff: [Kickoff Return (Offense), Kickoff Return (Defense), Kickoff Return Touchdown]
      extra_point: [Extra Point Good, Extra Point Missed, Blocked PAT]
      two_point: [Two Point Pass, Two Point Rush, 2pt Conversion, Defensive 2pt Conversion]
      no_play: [Penalty]
      untyped_snap: [Fumble, Fumble Recovery (Own), Fumble Recovery (Own) Touchdown,
        Fumble Recovery (Opponent), Fumble Recovery (Opponent) Touchdown, Fumble Return Touchdown,
        Safety]
      not_a_play: [End Period, End of Half, End of Regulation, Start of Period, Coin Toss,
        Uncategorized, placeholder]
    marks:
      interception: [Interception, Interception Return, Interception Return Touchdown,
        Pass Interception, Pass Interception Return, Pass Interception Return Touchdown]
      fumble_lost: [Fumble Recovery (Opponent), Fumble Recovery (Opponent) Touchdown,
        Fumble Return Touchdown, Sack Touchdown]
      touchdown: [Rushing Touchdown, Passing Touchdown, Pass Reception Touchdown,
        Fumble Recovery (Own) Touchdown]
      safety: [Safety]
      penalty: [Penalty]
      made: [Field Goal Good, Extra Point Good]
    wording: college
    doubtful: [down, ydstogo, yardline_100, yards_gained]
    in_order: false
    scores_hold_tries: true

  # The file plays.csv, whose columns change from year to year.
  the Big Data Bowl:
    signs: [quarter, yardsToGo, possessionTeam, passResult, playDescription]
    columns:
      game_id: [gameId]
      play_id: [playId]
      qtr: [quarter]
      posteam: [possessionTeam]
      ydstogo: [yardsToGo]
      play_type: [passResult]
      # The last two include a penalty's yards.
      yards_gained: [prePenaltyYardsGained, prePenaltyPlayResult, offensePlayResult, yardsGained,
        playResult]
      no_play: [playNullifiedByPenalty]
      total_home_score: [HomeScoreAfterPlay]
      total_away_score: [VisitorScoreAfterPlay]
      desc: [playDescription]
    play_types:
      pass: [C, I, IN, S, play_type_pass, play_type_sack]
      run: [R]
    marks:
      interception: [IN]
    wording: nfl
    untyped: run
    in_order: false

# What a description tells, as regular expressions. They are tried on the ruling that stands.
#
# gives:      the columns that a file with such descriptions then has.
# play_types: the first that fits. They are tried on the words before a fumble, an interception or
#             a penalty.
# marks:      a column is 1 where the description `says` one thing, `unless` it says another.
wordings:
  nfl:
    gives: [interception, fumble_lost, safety, touchdown, penalty, field_goal_result,
      extra_point_result, two_point_conv_result]
    tells_turnovers: true
    play_types:
      two_point: 'two-point conversion'
      extra_point: 'extra point'
      kickoff: '\bkicks\b'
      punt: '\bpunts\b|\bpunt is\b'
      field_goal: 'field goal is'
      qb_kneel: '\bkneels\b'
      qb_spike: '\bspiked\b'
      pass: '\b(pass|sacked)\b'
      run: '\b(left|right) (end|tackle|guard)\b|up the middle|\b(scrambles|aborted)\b'
    marks:
      no_play: {says: '\bno play\b'}
      penalty: {says: 'penalty on .*\benforced\b'}
      touchdown: {says: '\btouchdown\b', unless: 'touchdown nullified'}
      safety: {says: '\bsafety\b', unless: 'safety nullified'}
      made: {says: '\bis good\b|attempt succeeds'}
  college:
    gives: [interception, fumble_lost, safety, touchdown, penalty, field_goal_result]
    tells_turnovers: false
    play_types:
      kickoff: '\bkickoff\b|\bon-?side kick\b'
      punt: '\bpunt\b'
      field_goal: '\bfield goal\b|\bfg\b'
      qb_kneel: '\bkneel|takes a knee'
      qb_spike: '\bspike[sd]\b'
      pass: '\b(pass|sacked)\b'
      run: '\b(run|rush)\b'
    marks:
      no_play: {says: '\bno play\b'}
      penalty: {says: '\bpenalty\b', unless: 'declined|off-?setting'}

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
  extra_point_rate: [extra_point_result]
  overtime_rate: [game_id, qtr]

# The same, for the metrics that only Gridiron's own files allow. No file has what `guess_share`
# needs: the gain before the goal line cut it short.
our_needs:
  win_rate: [game_id, total_home_score, total_away_score]
  matches_per_play: [yards_gained, guess, matches]
  big_plays_per_game: [game_id, yards_gained, guess, big_plays]
  read_rate: [yards_gained, guess]
  guess_overlap: [yards_gained, guess, interception, fumble_lost, safety]
  rouges_per_game: [game_id, event]
  player_penalties_per_game: [game_id, penalty, penalty_team]
  cpu_penalties_per_game: [game_id, penalty, penalty_team]

# The columns behind the results of drives, which also need whole games.
drives_need: [game_id, qtr, yards_gained, interception, fumble_lost, safety, touchdown,
  field_goal_result]
