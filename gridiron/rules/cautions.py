"""What `gridiron rules check` says of rules that are valid, but may not be as they were meant."""

from dataclasses import dataclass

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document


@dataclass(frozen=True)
class Caution:
    headline: str
    detail: str
    advice: str

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail} {self.advice}"


def caution(kind: str, **blanks: object) -> Caution:
    texts = read_document(DATA / "cautions.yaml").data[kind]
    return Caution(**{part: text.format(**blanks) for part, text in texts.items()})
