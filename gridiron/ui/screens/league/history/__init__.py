"""The screens that look back on a league: its newspaper and its museum."""
