"""Parts of a record as bytes, which are far quicker to write than fields are."""

from array import array
from collections.abc import Iterable
from functools import cache

from gridiron.tools.compile.records import packed, record_type

# Some bytes of a record, after their offset.
Patch = tuple[int, bytes]


@cache
def span(kind: type, path: str) -> slice:
    """The bytes of a record that hold a field, which a dotted path names."""
    start, layout = 0, record_type(kind)
    for name in path.split("."):
        assert layout.fields
        layout, offset = layout.fields[name][:2]
        start += offset
    return slice(start, start + layout.itemsize)


def patches(value: object, *paths: str) -> list[Patch]:
    """Some fields of a dataclass. Those that lie side by side make one patch."""
    kind: type = type(value)
    joined: list[slice] = []
    for each in (span(kind, path) for path in paths):
        follows = joined and joined[-1].stop == each.start
        joined.append(slice(joined.pop().start, each.stop) if follows else each)
    whole = packed(value).tobytes()
    return [(each.start, whole[each]) for each in joined]


def numbers_at(kind: type, path: str, numbers: Iterable[int]) -> Patch:
    """Integers, for a field and any that follow it."""
    return span(kind, path).start, array("q", numbers).tobytes()
