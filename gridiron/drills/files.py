"""Drill files. Each is a rung of the ladder: the built-in ones first, and then the user's."""

from dataclasses import dataclass
from pathlib import Path

from gridiron.data import DATA
from gridiron.drills.attempt import Attempt
from gridiron.drills.drill import Drill
from gridiron.drills.schema import FORMAT, STARS, FileSchema, TypedFile
from gridiron.errors import InputError
from gridiron.rules.fields import one_line
from gridiron.rules.sources import rule_files
from gridiron.storage.paths import home
from gridiron.storage.yaml.reading import check_format, read_document, read_written, validated
from gridiron.story.terms import title_of

BUILT_IN = DATA / "drills"


@dataclass(frozen=True)
class Rung:
    """The drills of one file. If it has a `problem`, it has none."""

    title: str
    path: Path
    drills: tuple[Drill, ...] = ()
    problem: str = ""


def user_folder() -> Path:
    return home() / "drills"


def ladder() -> list[Rung]:
    return [_listed(path) for path in rule_files(BUILT_IN) + rule_files(user_folder())]


def _listed(path: Path) -> Rung:
    try:
        if not path.is_file():
            raise InputError(f"{path}: this is not a file.")
        return read_rung(path)
    except (InputError, OSError) as error:
        return Rung(one_line(path.name), path, problem=str(error))


def read_rung(path: Path) -> Rung:
    """A user's drills are checked whole. The built-in ones build their rules when first played."""
    built_in = path.parent == BUILT_IN
    document = read_document(path, path.name) if built_in else read_written(path, TypedFile)
    check_format(document, FORMAT)
    written = validated(FileSchema, document)
    prefix = "" if built_in else f"{one_line(path.stem)}/"
    drills = [Drill(id, prefix + id, it, path, document) for id, it in written.drills.items()]
    for drill in () if built_in else drills:
        check_drill(drill)
    return Rung(one_line(written.title or title_of(path.stem)), path, tuple(drills))


def check_drill(drill: Drill) -> None:
    """Raise InputError unless its rules and deals are sound, and any solution earns every star."""
    attempt, solution = Attempt(drill), drill.written.solution
    if attempt.finished:
        raise drill.document.error(drill.at(), "is over before the player has anything to do.")
    attempt.follow(solution)
    if solution and not attempt.finished:
        raise drill.document.error(drill.at("solution"), "stops before the drill is over.")
    if solution and attempt.stars < STARS:
        complaint = f"earns {attempt.stars} of the {STARS} stars. Remove it, to have another found."
        raise drill.document.error(drill.at("solution"), complaint)
