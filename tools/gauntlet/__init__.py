"""The lab for the Gauntlet: whole runs, drafted and played on the compiled engine."""
