"""Sound: `cues` says what to play, `voices` synthesises it, and `speaker` plays it."""
