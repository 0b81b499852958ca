import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# A shell starts a background job with Ctrl-C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)

# With bytecode turned off, as in many containers, each process that a test starts would spend
# seconds compiling its imports. So they share a cache, which leaves the sources' folders clean.
if sys.dont_write_bytecode:
    sys.pycache_prefix = str(Path(__file__).parents[1] / ".pytest_cache" / "bytecode")
    sys.dont_write_bytecode = False
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GRIDIRON_HOME", str(folder))
    return folder


@pytest.fixture
def brief_practice(monkeypatch):
    """A full study of random rules with dozens of perks can take half a minute."""
    # Imported here, since the bytecode cache above must be set up first.
    from tests.brief_practice import shorten_practice

    shorten_practice(monkeypatch)
