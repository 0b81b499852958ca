"""One game as a person plays it: the view, the history, the box score and the save."""
