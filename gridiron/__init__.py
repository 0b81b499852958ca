"""American football played with solitaire cards, and the lab that balances it.

docs/api.md describes the public names. Each loads when it is first used.
"""

from importlib import import_module as _import_module
from importlib.util import find_spec as _find_spec
from pathlib import Path as _Path
from typing import TYPE_CHECKING

from gridiron.version import __version__ as __version__

# In a checkout, cards/, data/ and tools/ sit beside this package; installed, they sit inside it.
_here = _Path(__file__).resolve().parent
if not (_here / "cards").is_dir():
    __path__.append(str(_here.parent))

if TYPE_CHECKING:
    from gridiron.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # Python asks here before it imports a subpackage, which must not load all the others.
        if name == "__all__" or not (name.startswith("_") or _is_module(name)):
            api = _import_module("gridiron.api")
            if name in ("__all__", *api.__all__):
                return getattr(api, name)
        raise AttributeError(f"module 'gridiron' has no attribute {name!r}")

    def _is_module(name: str) -> bool:
        return name.isidentifier() and _find_spec(f"gridiron.{name}") is not None

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
