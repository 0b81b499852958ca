"""Numbers that take a moment to change. They are drawing state: nothing waits for them."""

from gridiron.ui.kit.canvas import Canvas


class Glide:
    """Eases towards whatever target it is given, starting from where it was last drawn."""

    def __init__(self, seconds: float, value: float | None = None) -> None:
        self.seconds = seconds
        self._from = self._to = self._value = value
        self._since = 0.0

    def jump(self, value: float) -> None:
        self._from = self._to = self._value = value

    def towards(self, target: float, canvas: Canvas) -> float:
        """The value to draw in this frame."""
        if target != self._to:
            self._from, self._to, self._since = self._value, target, canvas.now
        share = (canvas.now - self._since) / self.seconds
        if self._from is None or self._from == target or share >= 1:
            self._value = target
        else:
            canvas.moving = True
            self._value = target + (self._from - target) * (1 - share) ** 3
        return self._value
