"""The files that ship with the game: rule sets, tuning goals, text and fonts."""

from pathlib import Path

DATA = Path(__file__).resolve().parent
