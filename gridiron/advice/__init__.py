"""The lab at work for the player. The window imports only the modules that need no numba."""
