"""The Gauntlet: choosing a team, the map, a stage, the offer, the summary and the records."""
