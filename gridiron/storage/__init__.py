"""Files, YAML and JSON in and out, and the player's settings. It knows no football."""
