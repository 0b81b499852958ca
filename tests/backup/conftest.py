"""Two places where one person plays, each with a home folder of its own."""

import pytest

from gridiron.backup.transfer import export_all, import_all


class Place:
    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch = folder, monkeypatch

    def visit(self):
        self._monkeypatch.setenv("GRIDIRON_HOME", str(self.folder))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def export(self):
        self.visit()
        return export_all().content

    def take(self, source):
        """Import another place's backup, or some bytes, and stay here."""
        content = source.export() if isinstance(source, Place) else source
        self.visit()
        return "\n".join(import_all(content, "b.zip"))

    def everything(self):
        return {
            path.relative_to(self.folder).as_posix(): path.is_file() and path.read_bytes()
            for path in self.folder.rglob("*")
            if path.suffix != ".lock"
        }


@pytest.fixture
def here(home, monkeypatch):
    return Place(home, monkeypatch)


@pytest.fixture
def there(tmp_path, monkeypatch):
    return Place(tmp_path / "there", monkeypatch)
