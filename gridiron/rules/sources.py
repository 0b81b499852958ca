"""Finding a rule file: by a built-in name, by a name in the user's folder, or by path."""

import os
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.storage.paths import home
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import printable, suggestion

MAX_PATH = 1000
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


def folder_of(path: Path) -> Path:
    """The folder that a file's paths start from. A link's start from the real file."""
    return (path.resolve() if path.is_symlink() else path).parent


def is_file(path: Path) -> bool:
    """A pipe counts. Unlike Path's methods, os.path's never raise on a name that cannot be."""
    return os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112


def _is_barred(path: Path) -> bool:
    """Whether a folder on the way is closed to us, which opening the file will say."""
    try:
        path.stat()
    except (OSError, ValueError) as error:
        return isinstance(error, PermissionError)
    return False


def path_from(folder: Path, written: str | Path) -> Path:
    """A path as written, or else as Windows takes it: with backslashes, and in any letter case."""
    path = folder / written
    with suppress(OSError, ValueError, RuntimeError):
        path = folder / Path(written).expanduser()
        if not path.exists():
            found = folder
            for part in Path(str(written).replace("\\", "/")).expanduser().parts:
                alike = (
                    each for each in found.iterdir() if _caseless(each.name) == _caseless(part)
                )
                found = found / part if (found / part).exists() else min(alike)
            return found
    return path


def path_to(file: Path, naming: Path) -> str:
    """How the file `naming` names another, so that the two can be moved together."""
    try:
        relative = Path(os.path.relpath(file.resolve(), naming.resolve().parent)).as_posix()
    except ValueError:
        # Windows has no relative path to another drive.
        return file.resolve().as_posix()
    could_be_misread = relative.startswith("~") or "." not in relative
    return f"./{relative}" if could_be_misread else relative


def _caseless(name: str) -> str:
    return normalize("NFKC", name).casefold()


def locate(source: str | Path, beside: Path | None = None) -> Path:
    """The file that a name or path means. A path in `extends` is `beside` the file that has it."""
    if not str(source).strip():
        raise InputError("The name of the rules is empty. Give a name, such as classic, or a file.")
    named = named_files()
    by_name = named.get(spelt(source, named)) if isinstance(source, str) else None
    if by_name and by_name.stem == source and (beside is None or by_name.parent == BUILT_IN):
        return by_name
    path = path_from(beside or Path(), source)
    if is_file(path):
        return path
    if by_name:
        return by_name
    if os.path.isdir(path):  # noqa: PTH112
        raise InputError(f"{path} is a folder, not a rule file.")
    if path.suffix or len(Path(source).parts) > 1:
        if _is_barred(path):
            return path
        # Notepad adds this ending, and Windows hides it.
        advice = f" Did you mean {path.name}.txt?" * is_file(Path(f"{path}.txt"))
        raise InputError(f"{printable(str(path), MAX_PATH)}: there is no such file.{advice}")
    name, _, difficulty = str(source).rpartition("@")
    if spelt(name, named) in named and difficulty:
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
