"""American football played with solitaire cards, and the lab that balances it."""

from pathlib import Path

__version__ = "0.1.0"

# In a checkout, cards/, data/ and tools/ sit beside this package; installed, they sit inside it.
_here = Path(__file__).resolve().parent
if not (_here / "cards").is_dir():
    __path__.append(str(_here.parent))
