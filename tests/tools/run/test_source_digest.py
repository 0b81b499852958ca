"""Compiled code is thrown away whenever any of its source changes."""

import re
from pathlib import Path
from runpy import run_path

from gridiron.tools.compile.compiler import reachable
from gridiron.tools.run import loading
from gridiron.tools.run.loading import ENTRY_POINTS
from gridiron.tools.run.source_digest import BOTS_NEVER_COMPILED, source_files


def test_every_compiled_function_is_in_the_digest():
    compiled = {Path(function.__code__.co_filename) for function in reachable(ENTRY_POINTS)}
    assert {file.resolve() for file in compiled} <= {file.resolve() for file in source_files()}


def test_an_unlisted_entry_point_is_compiled_again_when_its_own_file_changes(tmp_path):
    file, places = tmp_path / "entry.py", set()
    for yards in (1, 2):
        file.write_text(f"def entry():\n    return {yards}")
        entry = run_path(str(file), run_name="mine")["entry"]
        places.add((loading._cache(entry).place(), loading._share_file([entry])))
    assert len({place for both in places for place in both} - {loading._share_file()}) == 4


def test_no_compiled_file_takes_a_constant_from_one_that_is_left_out():
    left_out = re.compile(rf"gridiron\.bots(\.| import .*)\b({'|'.join(BOTS_NEVER_COMPILED)})\b")
    assert [file.name for file in source_files() if left_out.search(file.read_text("utf-8"))] == []
