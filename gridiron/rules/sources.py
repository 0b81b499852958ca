"""Finding a rule file: by a built-in name, by a name in the user's folder, or by path."""

import os
from pathlib import Path

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.files import home
from gridiron.rules.places import printable, suggestion

SUFFIXES = (".yaml", ".yml")
BUILT_IN = DATA / "rules"


def user_folder() -> Path:
    return home() / "rules"


def rule_files(folder: Path) -> list[Path]:
    """The rule files in a folder, in order of name. Hidden files are editors' leftovers."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in SUFFIXES and path.name[0] != "."]


def named_files() -> dict[str, Path]:
    """Every rule set that has a name. A built-in name always means the built-in rules."""
    named: dict[str, Path] = {}
    for path in rule_files(BUILT_IN) + rule_files(user_folder()):
        named.setdefault(path.stem, path)
    return named


def locate(source: str | Path, beside: Path | None = None) -> Path:
    """The file that a name or path means. A path in `extends` is `beside` the file that has it."""
    named = named_files()
    by_name = named.get(source) if isinstance(source, str) else None
    if by_name and (beside is None or by_name.parent == BUILT_IN):
        return by_name
    # Unlike Path's methods, os.path's never raise on a name that no file could have.
    path = (beside or Path()) / os.path.expanduser(source)  # noqa: PTH111
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    if by_name:
        return by_name
    if os.path.isdir(path) and str(source):  # noqa: PTH112
        raise InputError(f"{path} is a folder, not a rule file.")
    if path.suffix or len(Path(source).parts) > 1:
        raise InputError(f"{path}: there is no such file.")
    name, _, difficulty = str(source).rpartition("@")
    if name in named and difficulty:
        raise InputError(
            f'There is no rule set or file named "{printable(str(source))}". Give the difficulty '
            f"on its own: only `compare` and the Python API take NAME@DIFFICULTY."
        )
    nearby = [each.name for each in rule_files(beside or Path()) if each.stem == source]
    advice = suggestion(str(source), nearby or named)
    raise InputError(f'There is no rule set or file named "{printable(str(source))}". {advice}')


def split_difficulty(text: str, default: str) -> tuple[str, str]:
    """NAME@DIFFICULTY as its two parts. An @ in the name of a rule file is part of that name."""
    source, _, difficulty = text.rpartition("@")
    try:
        locate(text)
    except InputError:
        # No difficulty has a dot or a slash in its name, so such an ending is a missing file's.
        if source and not set(difficulty) & set("./\\"):
            return source, difficulty
        raise
    return text, default
