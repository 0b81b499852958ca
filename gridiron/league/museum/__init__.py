"""A league's history, read from its file with SQL so that any number of seasons stays quick."""
