"""The window's side of the worker: waking for its news, and saying when it cannot answer."""

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Stack
from gridiron.worker.client import Worker
from gridiron.worker.messages import JobStatus

RESTART_KEY = Key.F5
ADVICE = {
    JobStatus.COMPILING: "You can play on.",
    JobStatus.DEAD: "You can play on. F5 restarts it.",
}
STYLE = theme.Style(theme.BOLD, 15, theme.NIGHT)
HEIGHT = 22


class TellsOfWorker:
    """A screen that shows the worker's notice itself, and so needs no bar."""


def attach(worker: Worker, stack: Stack) -> None:
    stack.before_frame.append(worker.poll)
    stack.over_screens.append(lambda canvas: _draw_bar(canvas, worker, stack))
    stack.on_close.append(worker.close)
    stack.shortcuts[RESTART_KEY] = worker.restart


def _draw_bar(canvas: Canvas, worker: Worker, stack: Stack) -> None:
    if worker.status not in ADVICE or any(isinstance(s, TellsOfWorker) for s in stack.visible()):
        return
    words, window = f"{worker.notice} {ADVICE[worker.status]}", canvas.window
    width = min(canvas.measure(words, STYLE) + 28, window.w)
    box = Box.around((window.cx, window.bottom - HEIGHT / 2), width, HEIGHT)
    canvas.tag(
        words, STYLE, box, theme.BAD if worker.status == JobStatus.DEAD else theme.SKY, radius=6
    )
