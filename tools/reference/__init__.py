"""Real football to measure against: play-by-play files, and the figures that we ship."""
