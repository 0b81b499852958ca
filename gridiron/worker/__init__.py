"""The window's second process, which does the jobs that need the compiled engine."""
