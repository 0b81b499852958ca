# What a league's history screens and its newspaper read. league/museum unpacks each row in order.

# The caller adds which seasons it wants.
team_seasons: |
  SELECT season, team, wins, losses, ties, points_for, points_against, rank, reached,
      champion, run_offense, pass_offense, run_defense, pass_defense, special_teams
  FROM team_seasons JOIN seasons USING (season)

# A team's wins, losses, ties, points and points allowed, in a regular season under way.
season_so_far: |
  SELECT total(winner = team), total(winner = opponent), total(winner IS NULL),
      total(points), total(allowed)
  FROM games CROSS JOIN sides ON games.id = game WHERE season = ? AND team = ? AND round = 'regular'

# A row if a team has lost in a season's playoffs.
knocked_out: |
  SELECT 1 FROM games
  WHERE season = ?1 AND round != 'regular' AND ?2 IN (home, away) AND winner != ?2

# Each team's record, points, playoffs, finals, titles and last title.
careers: |
  SELECT team, total(wins), total(losses), total(ties), total(points_for), total(points_against),
      total(reached != 'regular'), total(reached = 'championship'), total(champion = team),
      max(CASE WHEN champion = team THEN season END)
  FROM team_seasons JOIN seasons USING (season) GROUP BY team

# A team's record, playoff record and points against each opponent.
rivals: |
  SELECT opponent, total(winner = team), total(winner = opponent), total(winner IS NULL),
      total(winner = team AND round != 'regular'), total(winner != team AND round != 'regular'),
      total(points), total(allowed)
  FROM sides JOIN games ON games.id = game WHERE team = ? GROUP BY opponent

# Each championship game, given the week in which it is played.
finals: |
  SELECT season, id, champion, runner_up,
      max(home_points, away_points), min(home_points, away_points)
  FROM seasons CROSS JOIN games USING (season)
  WHERE champion IS NOT NULL AND week = ? ORDER BY season

# Each finished game, once for each of its teams. The caller adds which games it wants.
team_games: |
  SELECT game, season, week, team, opponent, team = home, points, allowed,
      coalesce((winner = team) - (winner = opponent), 0), overtime, weather, played_by IS NOT NULL
  FROM sides JOIN games ON games.id = game

# Team ?1's wins less its losses against ?2, in the unbroken run of meetings before game ?3.
run_before: |
  WITH last AS (
      SELECT winner AS holder FROM sides JOIN games ON id = game
      WHERE team = ?1 AND opponent = ?2 AND game < ?3 ORDER BY game DESC LIMIT 1)
  SELECT total(winner = ?1) - total(winner = ?2) FROM sides JOIN games ON id = game
      WHERE team = ?1 AND opponent = ?2 AND game < ?3 AND game > coalesce((
      SELECT game FROM sides JOIN games ON id = game
      WHERE team = ?1 AND opponent = ?2 AND game < ?3 AND winner IS NOT (SELECT holder FROM last)
      ORDER BY game DESC LIMIT 1), 0)

# What each team did in one week of a season.
week_figures: |
  SELECT team, line, rushing_yards, passing_yards, total_yards, turnovers, deficit
  FROM games JOIN sides ON games.id = game WHERE season = ? AND week = ?

# A team's average game, in a season up to the end of a week.
averages: |
  SELECT avg(points), avg(abs(points - allowed)), avg(rushing_yards), avg(passing_yards),
      avg(turnovers)
  FROM games JOIN sides ON games.id = game WHERE season = ? AND week <= ?

# In the rest, {whose} picks one team or all, and {figure} and {only} come from records.yaml.

best_games: |
  SELECT figure, team, season, week, game, opponent, points, allowed FROM (
      SELECT {figure} AS figure, team, game, opponent, points, allowed FROM sides
      WHERE {whose} AND {only} ORDER BY figure DESC, game LIMIT {listed}
  ) JOIN games ON games.id = game ORDER BY figure DESC, game

best_seasons: |
  SELECT {figure} AS figure, team, season FROM team_seasons
  WHERE {whose} AND wins IS NOT NULL
  ORDER BY figure {order}, season LIMIT {listed}

# A letter for each finished season: champion, out of the playoffs, or in them.
years: |
  SELECT team, season,
      CASE WHEN champion = team THEN 'C' WHEN reached = 'regular' THEN 'O' ELSE 'P' END
  FROM team_seasons JOIN seasons USING (season)
  WHERE {whose} AND champion IS NOT NULL ORDER BY season

# Most figures have been matched many times, and the search stops at the first.
beaten: |
  SELECT CASE WHEN NOT EXISTS (
      SELECT 1 FROM sides WHERE {whose} AND game < :before AND {only} AND {figure} >= :figure)
  THEN (SELECT max({figure}) FROM sides WHERE {whose} AND game < :before AND {only}) END
