"""A backup: all that a player has stored, as one file that another copy of Gridiron can take in."""
