import textwrap

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in the working folder, so that messages call it by its short name."""
    monkeypatch.chdir(tmp_path)

    def write(text, name="hard.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return name

    return write
