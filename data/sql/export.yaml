# The tables of `gridiron league export`. Each becomes a CSV file of its name, with its columns.

champions: |
  SELECT season,
      (SELECT name FROM teams WHERE teams.id = champion) AS champion,
      (SELECT name FROM teams WHERE teams.id = runner_up) AS runner_up
  FROM seasons WHERE seasons.champion IS NOT NULL ORDER BY season

standings: |
  SELECT season, name AS team, conference, wins, losses, ties, points_for, points_against, rank,
      tiebreaker, place, reached, run_offense, pass_offense, run_defense, pass_defense,
      special_teams
  FROM team_seasons JOIN teams ON teams.id = team WHERE wins IS NOT NULL ORDER BY season, place

games: |
  SELECT id AS game, season, week, round,
      (SELECT name FROM teams WHERE teams.id = home) AS home,
      (SELECT name FROM teams WHERE teams.id = away) AS away, weather, home_points, away_points,
      (SELECT name FROM teams WHERE teams.id = winner) AS winner, overtime,
      (SELECT name FROM teams WHERE teams.id = played_by) AS played_by
  FROM games WHERE home_points IS NOT NULL ORDER BY id

box_scores: |
  SELECT game, season, week,
      (SELECT name FROM teams WHERE teams.id = team) AS team,
      (SELECT name FROM teams WHERE teams.id = opponent) AS opponent, points, allowed, line,
      deficit, total_yards, turnovers, first_downs, passing_yards, interceptions, fumbles_lost,
      possession_seconds, rushes, rushing_yards, sacked, sacked_yards, penalties, penalty_yards,
      punts, punt_yards, completions, passes, third_downs_made, third_downs, fourth_downs_made,
      fourth_downs, field_goals_made, field_goals, extra_points_made, extra_points, rouges
  FROM sides JOIN games ON games.id = game ORDER BY game, sides.team = away

cards: |
  SELECT season,
      (SELECT name FROM teams WHERE teams.id = team) AS team, rating, title, cost, gain,
      bust_odds, gained
  FROM cards WHERE gained IS NOT NULL ORDER BY season, cards.team, id

stars: |
  SELECT season,
      (SELECT name FROM teams WHERE teams.id = team) AS team, stars.name AS star, position, number,
      talent, first_age + season - first_season AS age, rating, points, cost,
      season = last_season AND season IN (SELECT season FROM seasons WHERE champion IS NOT NULL)
          AS retired
  FROM star_seasons JOIN stars ON stars.id = star_seasons.star JOIN talents ON talents.id = talent
  WHERE season IN (SELECT season FROM seasons) ORDER BY season, star_seasons.team, stars.id
