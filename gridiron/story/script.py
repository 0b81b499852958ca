"""The commentary's lines, read from data/commentary and checked."""

from functools import cache
from pathlib import Path

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.phrases import Phrase, phrases_in
from gridiron.story.vocabulary import BLANKS, CONDITIONS, ID_CONDITIONS


class _Page(Section):
    """One file: for each moment, blocks of lines under their conditions."""

    format: int
    moments: dict[str, dict[str, str]]


@cache
def load_script(folder: Path = DATA / "commentary") -> dict[str, list[Phrase]]:
    """Every line, by moment. The files are read once, when a game first needs them."""
    script: dict[str, list[Phrase]] = {moment: [] for moment in BLANKS}
    for path in sorted(folder.glob("*.yaml")):
        for moment, blocks in validated(_Page, read_document(path)).moments.items():
            if moment not in BLANKS:
                raise InputError(f"{path}: moments: {moment} is not a moment.")
            for heading, block in blocks.items():
                ids = {word for word in heading.split() if word.startswith(ID_CONDITIONS)}
                known, place = CONDITIONS.keys() | ids, f"{path}: moments.{moment}.{heading}"
                script[moment] += phrases_in(heading, block, known, BLANKS[moment], place)
    return script
