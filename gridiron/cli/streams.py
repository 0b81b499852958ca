"""Standard output and error, made so that printing never stops a command or steers a terminal."""

import io
import os
import re
import stat
from contextlib import suppress
from typing import TextIO

from gridiron.storage.paths import reader_has_gone

# Our own styles (plain, bold, dim and yellow), and then anything else that a terminal would obey.
CONTROLS = re.compile(
    r"(\x1b\[(?:0|1|2|33)m)|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
)


class Stream(io.TextIOBase):
    """Passes text on. If that fails, `error` says why, and the command still writes its files."""

    def __init__(self, bare: TextIO | None) -> None:
        self.bare = bare
        self.error: OSError | None = None
        if isinstance(bare, io.TextIOWrapper):
            bare.reconfigure(errors="backslashreplace")

    def isatty(self) -> bool:
        return self.bare is not None and self.bare.isatty()

    def write(self, text: str) -> int:
        shown = CONTROLS.sub(lambda found: found[1] or ascii(found[0])[1:-1], text)
        if self.bare is not None:
            try:
                self.bare.write(shown)
                self.bare.flush()
            except OSError as error:
                self._give_up(self.bare, error)
        return len(text)

    def _give_up(self, bare: TextIO, error: OSError) -> None:
        self.bare, is_file = None, False
        with suppress(OSError):
            is_file = stat.S_ISREG(os.fstat(bare.fileno()).st_mode)
            # Python flushes once more as it ends, and must not complain then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), bare.fileno())
        # A reader that has gone, as `head` does, has all that it wanted.
        if is_file or not reader_has_gone(error):
            self.error = error


def fill_closed() -> None:
    """A standard stream that is closed would give its number, and its output, to the next file."""
    while (number := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(number, True)
    os.close(number)
