"""Engine events into words: the plain log is `report`, and the radio call is `commentary`."""
