-- A new league's tables. A change here needs a step in MIGRATIONS, in league/storage.py.

CREATE TABLE league (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    seed INTEGER NOT NULL,
    player TEXT REFERENCES teams,
    rules TEXT NOT NULL,  -- JSON: name, difficulty and every value
    charter TEXT NOT NULL,  -- JSON: the values of league.yaml
    -- Whether the rules differed, when the league began, from the rule set whose name they bear.
    rules_changed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE teams (
    id TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    conference TEXT NOT NULL,
    data TEXT NOT NULL  -- JSON: the whole team, as it joined
);
CREATE TABLE seasons (
    season INTEGER PRIMARY KEY,
    champion TEXT REFERENCES teams,  -- null until the championship is over
    runner_up TEXT REFERENCES teams
);
CREATE TABLE team_seasons (
    season INTEGER NOT NULL REFERENCES seasons,
    team TEXT NOT NULL REFERENCES teams,
    run_offense INTEGER NOT NULL,
    pass_offense INTEGER NOT NULL,
    run_defense INTEGER NOT NULL,
    pass_defense INTEGER NOT NULL,
    special_teams INTEGER NOT NULL,
    -- The rest is null until the regular season is over.
    wins INTEGER,
    losses INTEGER,
    ties INTEGER,
    points_for INTEGER,
    points_against INTEGER,
    rank INTEGER,  -- in its conference, which is its seed
    tiebreaker TEXT,  -- that settled its rank
    place INTEGER,  -- among all teams
    reached TEXT,  -- regular, semifinal, final or championship
    PRIMARY KEY (season, team)
) WITHOUT ROWID;
CREATE INDEX team_seasons_by_team ON team_seasons (team, season);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL REFERENCES seasons,
    week INTEGER NOT NULL,
    round TEXT NOT NULL,
    home TEXT NOT NULL REFERENCES teams,
    away TEXT NOT NULL REFERENCES teams,
    weather TEXT NOT NULL,
    -- The rest is null until the game is over.
    home_points INTEGER,
    away_points INTEGER,
    winner TEXT REFERENCES teams,  -- null for a tie
    overtime INTEGER,
    played_by TEXT REFERENCES teams,  -- null if it was simulated
    UNIQUE (season, week, home)
);
CREATE TABLE sides (
    game INTEGER NOT NULL REFERENCES games,
    team TEXT NOT NULL REFERENCES teams,
    opponent TEXT NOT NULL REFERENCES teams,
    points INTEGER NOT NULL,
    allowed INTEGER NOT NULL,
    deficit INTEGER NOT NULL,  -- the most that it trailed by
    total_yards INTEGER NOT NULL,
    turnovers INTEGER NOT NULL,
    line TEXT NOT NULL,  -- the points in each period, with spaces between
    first_downs INTEGER NOT NULL,
    rushes INTEGER NOT NULL,
    rushing_yards INTEGER NOT NULL,
    completions INTEGER NOT NULL,
    passes INTEGER NOT NULL,
    passing_yards INTEGER NOT NULL,
    sacked INTEGER NOT NULL,
    sacked_yards INTEGER NOT NULL,
    third_downs_made INTEGER NOT NULL,
    third_downs INTEGER NOT NULL,
    fourth_downs_made INTEGER NOT NULL,
    fourth_downs INTEGER NOT NULL,
    interceptions INTEGER NOT NULL,  -- thrown
    fumbles_lost INTEGER NOT NULL,
    penalties INTEGER NOT NULL,
    penalty_yards INTEGER NOT NULL,
    punts INTEGER NOT NULL,
    punt_yards INTEGER NOT NULL,
    field_goals_made INTEGER NOT NULL,
    field_goals INTEGER NOT NULL,
    possession_seconds INTEGER NOT NULL,
    extra_points_made INTEGER,  -- null, like the next, for a game stored in format 1
    extra_points INTEGER,
    rouges INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, team)
) WITHOUT ROWID;
CREATE INDEX sides_by_team ON sides (team, game);
CREATE TABLE replays (
    game INTEGER PRIMARY KEY REFERENCES games,
    save BLOB NOT NULL  -- a saved game's text, compressed with zlib
);
CREATE TABLE saves (
    game INTEGER PRIMARY KEY REFERENCES games,
    team TEXT NOT NULL REFERENCES teams,
    stamp TEXT NOT NULL,  -- new with each write, so that a second copy sees that it is behind
    save BLOB NOT NULL
);
CREATE TABLE damaged_saves (game INTEGER NOT NULL, save BLOB);
CREATE TABLE offseasons (
    season INTEGER NOT NULL REFERENCES seasons,  -- the one just finished
    team TEXT NOT NULL REFERENCES teams,
    base_budget INTEGER NOT NULL,
    extra_budget INTEGER NOT NULL,
    -- The drift of each rating.
    run_offense INTEGER NOT NULL,
    pass_offense INTEGER NOT NULL,
    run_defense INTEGER NOT NULL,
    pass_defense INTEGER NOT NULL,
    special_teams INTEGER NOT NULL,
    PRIMARY KEY (season, team)
) WITHOUT ROWID;
CREATE TABLE cards (
    season INTEGER NOT NULL REFERENCES seasons,
    team TEXT NOT NULL REFERENCES teams,
    id INTEGER NOT NULL,
    rating TEXT NOT NULL,
    title TEXT NOT NULL,
    cost INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    bust_odds REAL NOT NULL,
    gained INTEGER,  -- 0 for a bust, and null while it is only on offer
    PRIMARY KEY (season, team, id)
) WITHOUT ROWID;
CREATE TABLE talents (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,  -- of the first star to have it
    position TEXT NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    perks TEXT NOT NULL  -- JSON: as under `perks` in a rule file
);
CREATE TABLE stars (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    talent TEXT NOT NULL REFERENCES talents,
    rating TEXT NOT NULL,  -- that he raises
    first_season INTEGER NOT NULL,
    first_age INTEGER NOT NULL,
    last_season INTEGER NOT NULL  -- after which he retires
);
CREATE TABLE star_seasons (
    season INTEGER NOT NULL,  -- which may be still to come
    star INTEGER NOT NULL REFERENCES stars,
    team TEXT NOT NULL REFERENCES teams,
    signed INTEGER NOT NULL,  -- the first season of the contract
    points INTEGER NOT NULL,  -- that he adds to his rating, which team_seasons includes
    cost INTEGER NOT NULL,  -- the whole contract's in its first season, and 0 afterwards
    PRIMARY KEY (season, star)
) WITHOUT ROWID;
