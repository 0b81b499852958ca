"""What is kept of the Gauntlet: the run under way, finished runs, what they open, and codes."""
