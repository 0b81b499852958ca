"""Engine events into words."""
