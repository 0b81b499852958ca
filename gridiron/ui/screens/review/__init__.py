"""Looking back on games: replays, the review, statistics, and a difficulty made for the player."""
