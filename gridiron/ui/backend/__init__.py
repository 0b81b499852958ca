"""All that the window asks of its platform. No other package imports pygame, or sees its types.

To run the game somewhere else, such as on a browser's 2D canvas, write these five modules again.
Their public names are the whole interface.

- `picture`: `Picture`, a block of pixels. One starts blank, as a gradient or from SVG. Shapes and
  other pictures are drawn on it, and it can be scaled, turned, flipped and blurred.
- `fonts`: `Font`, which measures a line of text and renders it as a picture, and `installed`.
- `audio`: `open_device`, and `Sound`, which plays samples.
- `clipboard`: `copy` and `paste`.
- `display`: `Display`, which is the window, its input and its loop, and `wake`.

`keys` and `events` are plain values, and serve every platform as they are.

The kit's `Window.frame(events)` handles some events, draws one frame on `Display.picture()`, and
says whether anything is still moving. It never waits. Only `Display.run` does, so a platform that
owns the loop, as a browser does, calls `frame` itself.
"""
