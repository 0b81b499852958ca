"""The built site in headless Chromium. A plain `pytest` passes this folder over: see .ci/run."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from gridiron.tools.release.web_site.site import build
from gridiron.tools.release.web_site.visiting import chromium, serving

SUB_PATH = "some/sub path/"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A copy of the site that GRIDIRON_SITE names, or else a new one."""
    folder = tmp_path_factory.mktemp("host") / SUB_PATH
    if built := os.environ.get("GRIDIRON_SITE"):
        shutil.copytree(Path(built), folder)
    else:
        build(folder, quick=True)
    return folder


@pytest.fixture(scope="session")
def origin(site):
    with serving(site.parents[1]) as address:
        yield address


@pytest.fixture(scope="session")
def address(origin):
    return origin + SUB_PATH.replace(" ", "%20")


@pytest.fixture(scope="session")
def device(origin):
    """Opens a browser with no history. It may ask nothing of any other host, and raise no error."""
    with chromium() as browser:

        @contextmanager
        def open_device(kind):
            asked, errors = [], []
            with browser.new_context(**kind) as context:
                context.on("request", lambda request: asked.append(request.url))
                context.on("weberror", lambda error: errors.append(str(error.error)))
                context.on(
                    "console", lambda it: "Security Policy" in it.text and errors.append(it.text)
                )
                yield context
            assert asked
            assert [url for url in asked if not url.startswith((origin, "data:", "blob:"))] == []
            assert errors == []

        yield open_device
