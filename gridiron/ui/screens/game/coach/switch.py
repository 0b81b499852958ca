"""Turning the coach on or off, on the screens that say which games count as progress."""

from functools import partial

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.widgets import Button, Tone
from gridiron.ui.preferences import Preferences


def coach_switch(box: Box, preferences: Preferences) -> Button:
    on = preferences.settings.coach
    return Button(
        name="coach",
        box=box,
        label="Turn the coach off" if on else "Turn the coach on",
        note="Advised games stay out of your progress" if on else "It is off, so your games count",
        key=Key.C,
        size=22,
        tone=Tone.BLUE if on else Tone.PLAIN,
        press=partial(preferences.toggle, "coach"),
    )
