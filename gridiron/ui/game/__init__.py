"""The parts of the game screen, and the session that they show."""
