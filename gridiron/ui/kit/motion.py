"""Numbers that take a moment to change. They are drawing state: nothing waits for them.

Every length of time here is stretched by `Canvas.pace`, and at a pace of 0 nothing moves.
"""

from collections.abc import Callable

from gridiron.ui.kit.canvas import Canvas


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_both(share: float) -> float:
    return share * share * (3 - 2 * share)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def span(share: float, start: float, end: float) -> float:
    """How far `share` is through the stretch from `start` to `end`, from 0 to 1."""
    return max(0.0, min(1.0, (share - start) / (end - start)))


class Glide:
    """Eases towards whatever target it is given, starting from where it was last drawn."""

    def __init__(self, seconds: float, value: float | None = None) -> None:
        # How the next glide goes. One that is under way keeps the manner that it began with.
        self.seconds = seconds
        self.ease: Callable[[float], float] = ease_out
        self._manner: tuple[float, Callable[[float], float]] = seconds, ease_out
        self._from = self._to = self._value = value
        self._since = 0.0

    def jump(self, value: float) -> None:
        self._from = self._to = self._value = value

    def towards(self, target: float, canvas: Canvas) -> float:
        """The value to draw in this frame."""
        if target == self._to == self._from:
            return target
        if target != self._to:
            self._from, self._to, self._since = self._value, target, canvas.now
            self._manner = self.seconds, self.ease
        passed, seconds = canvas.now - self._since, self._manner[0] * canvas.pace
        if self._from is None or self._from == target or passed >= seconds:
            self._from = self._value = target
        else:
            canvas.moving = True
            self._value = between(self._from, target, self._manner[1](passed / seconds))
        return self._value


class Cue:
    """Something that plays once, from the first frame after `start`."""

    def __init__(self) -> None:
        self._seconds = self._delay = 0.0
        self._since: float | None = None

    def start(self, seconds: float, delay: float = 0) -> None:
        self._seconds, self._delay, self._since = seconds, delay, None

    def stop(self) -> None:
        self.start(0)

    def share(self, canvas: Canvas) -> float:
        """How much has played: 0 during the delay, and 1 when it is over or was never started."""
        if self._since is None:
            self._since = canvas.now
        passed = canvas.now - self._since - self._delay * canvas.pace
        seconds = self._seconds * canvas.pace
        if passed >= seconds or not seconds:
            self.stop()
            return 1
        canvas.moving = True
        return max(0, passed / seconds)
