"""What a browser can do."""

from gridiron_page import screen

COMPILED_ENGINE: bool = False
DESKTOP: bool = False
# An iPhone cannot, and nor can a frame that its page does not allow to.
FULLSCREEN: bool = screen.canFill()
TOUCH: bool = screen.isTouched()
