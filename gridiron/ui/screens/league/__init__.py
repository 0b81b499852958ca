"""The screens of a league: its list, hub, playoffs and offseason."""
