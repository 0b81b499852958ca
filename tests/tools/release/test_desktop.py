"""What can be known of the bundle without building it. desktop_check.py tries a built one."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

CHECKOUT = Path(__file__).parents[3]
RELEASE = CHECKOUT / "tools" / "release"


def run(script, *arguments):
    command = [sys.executable, RELEASE / script, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("system", "machine"), [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "x86_64")]
)
def test_every_dependency_has_a_pin_that_it_allows(system, machine):
    def there(lines):
        markers = {"sys_platform": system, "platform_machine": machine}
        return [
            it for it in map(Requirement, lines) if not it.marker or it.marker.evaluate(markers)
        ]

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    lines = re.findall(r"(?m)^\w.*", (RELEASE / "desktop_pins.txt").read_text())
    pins = {pin.name: str(pin.specifier).removeprefix("==") for pin in there(lines)}
    for needed in there(
        project["project"]["dependencies"] + project["dependency-groups"]["desktop"]
    ):
        assert pins[needed.name] in needed.specifier, needed


def test_with_arguments_the_program_is_the_gridiron_command():
    assert run("desktop_entry.py", "--version").stdout.startswith("gridiron 0.")


def test_it_starts_a_child_process_as_python_would():
    code = "import sys; print(sys.argv, __name__)"
    assert run("desktop_entry.py", "-B", "-c", code, "a b").stdout == "['-c', 'a b'] __main__\n"
    assert "February 2000" in run("desktop_entry.py", "-m", "calendar", "2000", "2").stdout


def test_a_build_never_replaces_an_earlier_bundle(tmp_path):
    (tmp_path / "Gridiron").mkdir()
    refusal = run("desktop.py", tmp_path)
    assert (refusal.returncode, "is there already, and is kept" in refusal.stderr) == (1, True)
