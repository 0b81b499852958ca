"""The league's longer queries, which are kept by name in the files of data/sql."""

from functools import cache

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document


@cache
def queries(file: str) -> dict[str, str]:
    return read_document(DATA / "sql" / f"{file}.yaml").data
