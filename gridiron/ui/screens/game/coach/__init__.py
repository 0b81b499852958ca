"""The coach on the game screen: its advice, the hint, and the chance of winning."""
