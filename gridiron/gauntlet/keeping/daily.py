"""The daily run: the same team, bosses and deals for everyone on a date."""

import hashlib
from datetime import date

from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.run import Run
from gridiron.match.match import NEW_SEEDS


def daily_run(day: date) -> Run:
    """It is at the first rank. The teams take turns, whether or not the player has opened them."""
    content = built_in_content()
    digest = hashlib.sha256(f"gridiron daily run {day.isoformat()}".encode()).digest()
    team = [*content.teams][day.toordinal() % len(content.teams)]
    return Run.new(content, int.from_bytes(digest, "big") % NEW_SEEDS, team)
