"""A save's way back from its bytes, with no file."""

from gridiron.match.save_file import FORMAT, resumed


def read_save(content):
    return resumed(FORMAT.parse(content))
