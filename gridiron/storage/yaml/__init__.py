"""YAML as people write it, read into checked values. Start at `reading`."""
