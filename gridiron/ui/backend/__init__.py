"""All that the window asks of its platform. No other package imports pygame, or sees its types.

These modules are written twice: here for the desktop, and in `browser` for a web page, where they
take the place of these. Their public names are the whole interface.

- `picture`: `Picture`, a block of pixels. One starts blank, as a gradient or from SVG. Shapes and
  other pictures are drawn on it, and it can be scaled, turned, flipped and blurred.
- `fonts`: `Font`, which measures a line of text and renders it as a picture, and `installed`.
- `audio`: `open_device`, `recordings`, and `Sound`, which plays samples.
- `clipboard`: `copy`, `paste` and `shareable`.
- `files`: `offer` and `pick`.
- `background`: `submit`, which calls a slow function while the window goes on.
- `abilities`: what the platform can do.
- `display`: `Display`, which is the window, its input and its loop, and `wake`.

`keys` and `events` are plain values, and serve every platform as they are.

The kit's `Window.frame(events)` handles some events, draws one frame on `Display.picture()`, and
says whether anything is still moving. It never waits. Only the desktop's `Display.run` does. A
browser owns the loop, so its `run` returns at once, and the page asks for each frame.
"""

import sys
from importlib import import_module

PLATFORM_MODULES = (
    *("picture", "fonts", "audio", "clipboard"),
    *("files", "background", "abilities", "display"),
)

if sys.platform == "emscripten":
    for _name in PLATFORM_MODULES:
        _module = import_module(f"{__name__}.browser.{_name}")
        sys.modules[f"{__name__}.{_name}"] = globals()[_name] = _module
