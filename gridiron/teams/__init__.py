"""The teams: who they are, where they play, and the files that hold them."""
