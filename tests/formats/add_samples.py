"""Write the samples of a new format: `python -m tests.formats.add_samples`.

A sample stands for files that users have, so none is ever written again.
"""

from pathlib import Path

from tests.formats.making import made, makers

SAMPLES = Path(__file__).with_name("samples")


def add_samples(folder=SAMPLES):
    missing = [name for name in makers() if not (folder / name).exists()]
    for name in missing:
        content = made(name)
        with (folder / name).open("xb") as stream:
            stream.write(content)
    return missing


if __name__ == "__main__":
    print("\n".join(add_samples()) or "Every format has its samples.")
