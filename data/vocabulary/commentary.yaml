# What a line in data/commentary may ask for.

# Every event is one of these moments, or passes in silence. Each offers its own blanks.
groups:
  - moments: [run, catch, sack, incomplete, stopped, kneel, spike]
    blanks: [team, city, other, other_city, score, clock, passer, runner, receiver, carrier,
      defender, event, foul, yards, spot, need, extra, down, next_down, call, guess, perks,
      perk_yards, star, star_name, number, nickname]
  - moments: [touchdown, safety, two_points, failed_try]
    blanks: [team, city, other, other_city, score, clock, passer, runner, receiver, carrier,
      defender, event, foul, yards, down, call, guess, perks, perk_yards, star, star_name, number,
      nickname]
  - moments: [interception, fumble, defensive_touchdown]
    blanks: [team, city, other, other_city, score, clock, passer, runner, receiver, carrier,
      defender, event, foul, runback, spot, call, guess, star, star_name, number, nickname]
  - moments: [kickoff, punt, onside, kick_fumble, return_touchdown]
    blanks: [team, city, other, other_city, score, clock, kicker, returner, coverer, length, runback,
      spot, matches]
  - moments: [field_goal, missed_field_goal, extra_point, missed_extra_point, rouge]
    blanks: [team, city, other, other_city, score, clock, kicker, returner, coverer, length, runback,
      spot, matches]
  - moments: [flag, penalty]
    blanks: [team, city, other, other_city, score, clock, foul, walk, spot, need, event]
  - moments: [pregame, toss, start, turn, timeout, hurry]
    blanks: [team, city, other, other_city, score, clock, passer, spot, star, star_name, number]
  - moments: [warning, quarter, halftime, overtime, final]
    blanks: [team, city, other, other_city, score, clock, margin, quarter, warning, star, star_name,
      number]

# `weight` is how many times likelier a line becomes for each condition that it meets. A name that ends
# in = takes any id from a rule file, as in event=breakaway or call=sweep.
conditions:
  given:
    weight: 1.0
    names: [plain_call]
  backdrop:
    weight: 1.5
    names: [day, night, indoors, rain, snow, wind, home, away, neutral, ahead, behind, level, gain,
      short, run, pass, on_pace, off_pace, good_start, unreturned, by_offense, by_defense, fooled,
      read, hurried, timed, star_passer, star_runner, star_receiver, star_blocker, star_defender,
      star_elsewhere]
  detail:
    weight: 3.0
    names: [loss, no_gain, small, medium, long, on_first, on_next_to_last, on_last, to_next_to_last,
      to_last, right_guess, wrong_guess, punted, wide, clockless, first_overtime, more_overtime,
      red_zone, backed_up, late, close, rout, two_minutes, chip_shot, long_kick, last_timeout,
      returned, touchback, fair_catch, downed, pinned, early, wiped_out, whistle, gambled,
      intercepted, fumbled, sacked, incomplete, lost, goal_to_go, short_return, event=, foul=, guess=,
      star_perk]
  news:
    weight: 12.0
    names: [first_down, huge, inches, long_return, first_score, shutout, declined, opening,
      takes_lead, ties, overtime, comeback, at_the_gun, recovered, score_erased, turnover_erased,
      kicked_well, covered_well, returned_well, perk_gain, perk_loss, sudden_death, both_possess,
      try_only, call=, star]
  headline:
    weight: 60.0
    names: [bonus, setback, hail_mary, winner]
