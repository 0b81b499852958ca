# What can be wrong with a league's history, in the words of the message. Each query finds a row if
# its fault is there. {teams} stands for the number of teams, and {rounds} for the rounds' names.

it names a team, a season or a game that it lacks: |
  PRAGMA foreign_key_check

a season is missing: |
  SELECT 1 FROM (SELECT count(*) AS n, min(season) AS first,
    max(season) AS last FROM seasons)
    WHERE first != 1 OR last != n OR {teams} * n != (SELECT count(*) FROM team_seasons)

a season has no champion: |
  SELECT 1 FROM seasons
    WHERE champion || runner_up IS NULL AND season < (SELECT max(season) FROM seasons)

a team's record is missing: |
  SELECT 1 FROM team_seasons JOIN seasons USING (season)
    WHERE (champion IS NOT NULL OR rank IS NOT NULL) AND (reached NOT IN ({rounds})
    OR reached IS NULL
    OR wins + losses + ties + points_for + points_against + rank + place IS NULL)

a game is not whole: |
  SELECT 1 FROM games WHERE round NOT IN ({rounds}) OR home = away
    OR (home_points IS NULL) != (away_points IS NULL) OR winner NOT IN (home, away)
    OR 2 * (home_points IS NOT NULL) != (SELECT count(*) FROM sides WHERE game = id
        AND team IN (home, away) AND opponent IN (home, away) AND team != opponent)

a star's career is not whole: |
  SELECT 1 FROM star_seasons JOIN stars ON id = star
    WHERE season NOT BETWEEN first_season AND last_season OR signed > season OR points < 0
