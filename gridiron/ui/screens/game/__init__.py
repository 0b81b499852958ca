"""The game screen and its parts, and the screens before, during and after a game."""
