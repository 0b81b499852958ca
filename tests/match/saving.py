"""A save's way back from its bytes, with no file."""

from gridiron.match.savefile import FORMAT, resumed


def read_save(content):
    return resumed(FORMAT.parse(content))
