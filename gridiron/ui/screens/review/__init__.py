"""The review of a finished game, the player's progress, and the difficulty made for them."""
