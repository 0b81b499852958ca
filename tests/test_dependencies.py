"""The versions that an install may choose."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", "0.62.1"), ("darwin", "arm64", "0.68.1"), ("linux", "x86_64", "0.68.1")],
)
def test_numba_is_held_to_a_tested_version_that_has_wheels(system, machine, newest):
    allowed = ["0.62.1", "0.63.0", "0.68.1", "1.0"]
    where = {"sys_platform": system, "platform_machine": machine}
    for each in map(Requirement, PROJECT["project"]["dependencies"]):
        if each.name == "numba" and (not each.marker or each.marker.evaluate(where)):
            allowed = list(each.specifier.filter(allowed))
    assert allowed[-1] == newest
