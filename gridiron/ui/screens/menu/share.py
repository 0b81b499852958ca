"""Showing a game's code, ready to copy."""

from gridiron.match.match import Match, is_changed
from gridiron.ui.backend import clipboard
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import MESSAGE
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Button, Tone, Widget, cancel_button
from gridiron.ui.screens.game_wording import NO_CODE, heading_text


class ShareScreen(Screen):
    overlay = True

    def __init__(self, stack: Stack, match: Match) -> None:
        self.stack, self.match = stack, match
        self.changed = is_changed(match.rules)
        self.copy_label = "Copy"

    def _copy(self) -> None:
        self.copy_label = "Copied" if clipboard.copy(self.match.code) else "No clipboard"

    def widgets(self, stage: Box) -> list[Widget]:
        copy, close = _share_box(stage).inset(32).split_y(-56)[1].columns(2, 12)
        return [
            Button(
                name="copy",
                box=copy,
                label=self.copy_label,
                key=Key.C,
                tone=Tone.PRIMARY,
                enabled=bool(self.match.code),
                press=self._copy,
            ),
            cancel_button(close, self.stack.pop, "Close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(_share_box(canvas.stage))
        title, rest = _share_box(canvas.stage).inset(32).split_y(54)
        well, words = rest.split_y(92, 14)
        canvas.text("GAME CODE", theme.HEADLINE, (title.x, title.y + 16))
        canvas.plate(well, theme.WELL, edge=theme.EDGE)
        style = theme.Style(theme.BOLD, 46, theme.GOLD)
        canvas.text(self.match.code or "No code", style, well.centre, Align.CENTRE, well.w - 40)
        advice = "A friend enters it under Game code on the title screen, and gets the same deals."
        if self.changed:
            advice = (
                "These rules were changed, so a friend needs a rule file with the same changes."
            )
        advice = advice if self.match.code else NO_CODE
        canvas.paragraph(f"{heading_text(self.match)}\n{advice}", MESSAGE, words.split_y(-60)[0])


def _share_box(stage: Box) -> Box:
    return Box.around(stage.centre, 720, 380)
