"""The Gauntlet: a run of short games, in which rewards combine into a team of one's own."""
