"""What is counted in games, and the figures and warnings that come of the counts."""
