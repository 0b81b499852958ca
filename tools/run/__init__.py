"""Playing many games. Start at `simulation`."""
