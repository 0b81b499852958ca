"""Is this a good game? What its choices are worth, and whether any trick beats good play."""
