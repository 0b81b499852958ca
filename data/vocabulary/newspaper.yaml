# What a pattern in data/headlines may ask for. The topics of a group share its blanks and
# conditions, and each may add its own. `weight` is how big the news is: the week's biggest leads.

game:
  blanks: [team, city, coach, conference, season, passer, runner, receiver, defender, other,
    other_city, other_coach, record, other_record, score, other_points, margin, total, half,
    rushing, passing, yards, other_yards]
  conditions: [won, lost, tied, on_seeding, home, road, neutral, opener, finale, regular, one_point,
    wire_to_wire, led_at_half, trailed_at_half, level_at_half, over_by_half, outgained,
    was_outgained]
  topics:
    win: {weight: 1}
    weather: {weight: 17, conditions: [rain, snow, wind]}
    ground: {weight: 13}
    air: {weight: 15}
    giveaways: {weight: 11, blanks: [giveaways]}
    slugfest: {weight: 12}
    close: {weight: 14}
    late: {weight: 16}
    shootout: {weight: 18}
    rout: {weight: 20}
    shutout: {weight: 26}
    tie: {weight: 28}
    overtime: {weight: 28, blanks: [level]}
    comeback: {weight: 30, blanks: [deficit]}
    upset:
      weight: 32
      blanks: [record_before, other_record_before]
      conditions: [by_record, by_ratings]
    skid: {weight: 10, blanks: [count, nth]}
    hex: {weight: 10, blanks: [count, nth]}
    streak: {weight: 15, blanks: [count, nth], conditions: [begun, long]}
    winless: {weight: 15, blanks: [count, nth]}
    skid_snapped: {weight: 20, blanks: [count, nth]}
    hex_broken: {weight: 21, blanks: [count, nth]}
    unbeaten: {weight: 22, blanks: [count, nth]}
    streak_snapped: {weight: 27, blanks: [count, nth]}
    first_win: {weight: 28, blanks: [count, nth]}
    first_loss: {weight: 38, blanks: [count, nth]}
    team_record:
      weight: 16
      blanks: [figure, old]
      conditions: [points, margin, rushing, passing, deficit]
    league_record:
      weight: 60
      blanks: [figure, old]
      conditions: [points, margin, rushing, passing, deficit]
    eliminated: {weight: 29}
    clinched: {weight: 42}
    top_seed: {weight: 46, conditions: [out_of_reach]}
    playoff_win: {weight: 70, conditions: [lower_seed, higher_seed, to_final, early_round]}
    dethroned: {weight: 72}
    title: {weight: 100, blanks: [titles, nth]}
    first_title: {weight: 110, conditions: [inaugural]}
    repeat: {weight: 110, blanks: [titles]}
    drought_ended: {weight: 110, blanks: [years, last]}
    dynasty: {weight: 120, blanks: [count, span], conditions: [in_a_row, with_gaps]}
    # These are only sentences, which open, fill out and close the report of a game.
    result: {weight: 0}
    flow: {weight: 0}
    yards: {weight: 0}
    route: {weight: 0, blanks: [first, second]}
    outlook: {weight: 0, blanks: [next]}

two_teams:
  blanks: [team, city, coach, conference, season, passer, runner, receiver, defender, other,
    other_city, other_coach, record, other_record]
  topics:
    leader: {weight: 19, blanks: [left], conditions: [alone, shared]}
    bubble: {weight: 25, blanks: [left]}
    matchup: {weight: 23, blanks: [score], conditions: [final, beat_them, lost_to_them, tied_them]}

season_review:
  blanks: [team, city, coach, conference, season, passer, runner, receiver, defender, record]
  topics:
    runner_up: {weight: 22, blanks: [nth], conditions: [again]}
    fell_short: {weight: 15, blanks: [other, other_city, other_coach, other_record]}
    cellar: {weight: 8}
    drought: {weight: 12, blanks: [years, last], conditions: [never, once]}
    turnaround: {weight: 16, blanks: [record_before]}
    collapse: {weight: 14, blanks: [record_before]}
    best_offense: {weight: 18, blanks: [figure, old], conditions: [record, no_record]}
    best_defense: {weight: 17, blanks: [figure, old], conditions: [record, no_record]}

preview:
  blanks: [team, city, coach, conference, season, passer, runner, receiver, defender, next]
  topics:
    favorite: {weight: 50, blanks: [other, other_city, other_coach, figure, rating]}
    prospects: {weight: 30, blanks: [nth, rating]}
    defending: {weight: 28, blanks: [nth]}
    signing:
      weight: 29
      blanks: [star, star_name, position, age, rating, price, length, other, other_city]
      conditions: [newcomer, stays, moves, rookie]
    retirement: {weight: 28, blanks: [star, star_name, position, age, rating]}
    hit: {weight: 26, blanks: [rating, card, price, gain]}
    bust: {weight: 27, blanks: [rating, card, price]}
    improved: {weight: 24, blanks: [gain, record]}
    declined: {weight: 18, blanks: [gain, record]}
    opener: {weight: 12, blanks: [other, other_city, other_coach]}
    best_unit: {weight: 9, blanks: [figure, rating]}
    gambler: {weight: 8}
    long_shot: {weight: 10, blanks: [figure, rating]}
