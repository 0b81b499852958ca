"""The licences of all that the site ships."""

from pathlib import Path

from gridiron.data import DATA
from gridiron.tools.release.web_site.downloads import CHECKOUT, HERE
from gridiron.tools.release.web_site.python_files import Files

RULE = "=" * 79


def licences(libraries: Path, shipped: Files) -> Files:
    parts = [("Gridiron", CHECKOUT / "LICENSE")]
    parts += [(path.stem, path) for path in sorted((HERE / "notices").iterdir())]
    for folder in sorted(libraries.glob("*.dist-info")):
        name = folder.stem.replace("-", " ")
        parts += [(name, path) for path in sorted(folder.rglob("LICEN[CS]E*")) if path.is_file()]
    fonts = [Path(name).name for name in shipped if name.endswith(".ttf")]
    for path in sorted((DATA / "fonts").glob("*.txt")):
        if any(font.startswith(path.stem) for font in fonts):
            parts.append((f"The font {path.stem}", path))
    texts = (f"{RULE}\n{name}\n{RULE}\n\n{path.read_text('utf-8')}\n" for name, path in parts)
    [contents] = libraries.glob("pydantic_core-*/sboms/*.json")
    return {
        # The mark tells a browser the encoding, where a server does not.
        "licences.txt": "\n".join(texts).encode("utf-8-sig"),
        "pydantic-core-contents.json": contents.read_bytes(),
    }
