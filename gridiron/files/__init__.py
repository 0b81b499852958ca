"""Where a user's files live, and how to write one without leaving half of it or losing another."""

from gridiron.files.drafts import check_writable, replacing
from gridiron.files.outputs import KeptAsideError, check_output, streaming, write_together
from gridiron.files.places import APP_NAME, cause, check_home, home, is_device, reader_has_gone
from gridiron.files.seals import is_replaceable, sealed_markup, sealed_page, sealed_yaml

__all__ = [
    "APP_NAME",
    "KeptAsideError",
    "cause",
    "check_home",
    "check_output",
    "check_writable",
    "home",
    "is_device",
    "is_replaceable",
    "reader_has_gone",
    "replacing",
    "sealed_markup",
    "sealed_page",
    "sealed_yaml",
    "streaming",
    "write_together",
]
