"""Add what is new to the list of promises: `python -m tests.api.promise`. It takes nothing out."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.api.surface import surface

PROMISED = Path(__file__).with_name("promised.txt")


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["GRIDIRON_HOME"] = home
        new = surface() - promised()
    PROMISED.write_text("\n".join([*sorted(promised() | new), ""]), encoding="utf-8")
    print("\n".join(sorted(new)) or "Nothing is new.")
