"""What a `Visitor` runs in the page's Python, to find widgets and to choose its moves."""

import json
import math
from importlib import import_module
from typing import Any

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.ui.kit import touch

# The visitor has put these here.
game, next_move = globals()["game"], globals()["next_move"]
window, app = game.window, game.app


def answer(expression: str) -> str:
    if fault := import_module("js").document.getElementById("details").textContent:
        raise RuntimeError(f"The page has stopped: {fault}")
    return json.dumps(eval(expression), default=repr)


def screen() -> str:
    return type(window.stack.top).__name__


def match() -> Any:
    return next(it.session.match for it in window.stack.screens if hasattr(it, "session"))


def words() -> str:
    window.draw()
    return " ".join(words for words, _ in window.canvas.words)


def widgets() -> dict[str, Any]:
    return {widget.name: widget for widget in window.widgets() if widget.enabled}


def pixel() -> float:
    """The length of a CSS pixel in logical units."""
    return float(window.canvas.window.w / import_module("js").innerWidth)


def aim_at(name: str) -> list[float]:
    # A program clicks so quickly that two clicks in one place would be a double click.
    window.controls._last_click = -math.inf, (0, 0), ""
    return [part / pixel() for part in widgets()[name].box.centre]


def aim_in_lens(name: str) -> list[float] | None:
    if (lens := window.gestures.lens) is None:
        return None
    (x, y), zoom = widgets()[name].box.centre, lens.box.w / lens.area.w
    shown = lens.box.x + (x - lens.area.x) * zoom, lens.box.y + (y - lens.area.y) * zoom
    return [part / pixel() for part in shown]


def rooms() -> dict[str, float]:
    """The room that a finger has for each widget's smallest target, in CSS pixels."""
    targets = touch.targets_of(window.widgets())
    found = ((it.name, touch.room_for(box, targets, pixel())) for it, box in targets)
    return dict(sorted(found, key=lambda each: -each[1]))


def next_clicks() -> list[str]:
    """The widgets that make a bot's next move, or none when the game is over."""
    if screen() == "HalftimeScreen":
        return ["onward"]
    session = getattr(window.stack.top, "session", None)
    if session is None or session.match.over:
        return []
    return ["play chain"] if session.chain else clicks_for(next_move(session.match))


def clicks_for(action: Action) -> list[str]:
    if action.verb == Verb.MATCH:
        return [f"slot {match().view.hand.slot_of[card]}" for card in action.cards]
    name = import_module("gridiron.ui.screens.game.huddle").button_name(action)
    return [name if name in widgets() else "other calls"]
