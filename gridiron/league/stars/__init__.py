"""Stars in a league: who they are, their contracts, and their rows in the file."""
