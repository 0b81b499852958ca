"""Real football to measure against: play-by-play files, and the figures that ship with the game.

>>> built_in("nfl").first_down
10
"""

from gridiron.tools.reference.figures import Reference, built_in, built_in_names
from gridiron.tools.reference.reading import read_reference

__all__ = ["Reference", "built_in", "built_in_names", "read_reference"]
