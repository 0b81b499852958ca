"""Build the web edition, as a folder of static files: `python tools/release/web.py FOLDER`.

It needs Gridiron's own dependencies, Node.js with npm, and pip or uv. What it downloads and works
out is kept in build/web, so a second build is quick.
"""

import argparse
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the web edition.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where the site is written")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="for tests: fit the win chance roughly, and only at each rule set's usual difficulty",
    )
    options = parser.parse_args()
    # The site is made of this checkout, even if another copy of Gridiron is installed.
    sys.path[0] = str(CHECKOUT)
    try:
        from gridiron.errors import InputError
        from gridiron.tools.release.web_site.site import build
    except ModuleNotFoundError as error:
        sys.exit(f"This Python lacks {error.name}. Install Gridiron first, as the README says.")
    try:
        build(options.folder.absolute(), options.quick)
    except (InputError, OSError) as error:
        sys.exit(f"The site could not be built: {error}")


if __name__ == "__main__":
    main()
