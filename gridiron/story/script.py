"""The commentary's lines, read from data/commentary and checked."""

from functools import cache
from math import prod
from pathlib import Path

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section
from gridiron.story.phrases import Phrase, phrases_in

# These take any id from a rule file, as in event=breakaway or foul=holding.
ID_CONDITIONS = ("event=", "foul=")


class Vocabulary:
    """What a line may ask for: each moment's `blanks`, and the conditions with their `weights`."""

    def __init__(self) -> None:
        listed = read_document(DATA / "vocabulary" / "commentary.yaml").data
        groups, kinds = listed["groups"], listed["conditions"]
        self.blanks = {moment: set(it["blanks"]) for it in groups for moment in it["moments"]}
        self.weights = {name: it["weight"] for it in kinds.values() for name in it["names"]}
        self._id_weight: float = kinds["detail"]["weight"]

    def weight_of(self, line: Phrase) -> float:
        return float(prod(self.weights.get(condition, self._id_weight) for condition in line.when))


vocabulary = cache(Vocabulary)


class _Page(Section):
    """One file: for each moment, blocks of lines under their conditions."""

    format: int
    moments: dict[str, dict[str, str]]


@cache
def load_script(folder: Path = DATA / "commentary") -> dict[str, list[Phrase]]:
    """Every line, by moment. The files are read once, when a game first needs them."""
    blanks, conditions = vocabulary().blanks, vocabulary().weights.keys()
    script: dict[str, list[Phrase]] = {moment: [] for moment in blanks}
    for path in sorted(folder.glob("*.yaml")):
        for moment, blocks in validated(_Page, read_document(path)).moments.items():
            if moment not in blanks:
                raise InputError(f"{path}: moments: {moment} is not a moment.")
            for heading, block in blocks.items():
                ids = {word for word in heading.split() if word.startswith(ID_CONDITIONS)}
                known, place = conditions | ids, f"{path}: moments.{moment}.{heading}"
                script[moment] += phrases_in(heading, block, known, blanks[moment], place)
    return script
