"""Pieces that the review's screens share."""

from typing import Any

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.worker.client import Ticket, Worker

PROSE = theme.QUIET.sized(20)


def draw_waiting(canvas: Canvas, box: Box, title: str, worker: Worker, ticket: Ticket[Any]) -> None:
    """A job's progress in the middle of a box or, if it has failed, why."""
    middle = Box.around(box.centre, min(box.w - 48, 640), 150)
    canvas.text(title.upper(), theme.HEADLINE, (box.cx, middle.y + 20), Align.CENTRE, middle.w)
    if ticket.error:
        room = Box(middle.x, middle.y + 54, middle.w, 160)
        canvas.paragraph(ticket.error, PROSE, room, Align.CENTRE)
        return
    track = Box(middle.x, middle.y + 62, middle.w, 16)
    canvas.meter(track, ticket.share or 0)
    words = worker.notice or ticket.stage
    canvas.paragraph(words, PROSE, Box(track.x, track.bottom + 12, track.w, 56), Align.CENTRE)
