"""Seeded random input for the whole window, which stops at a crash or a dead end.

The tests run a little of it. For the full run: python -m tests.ui.monkey --inputs 100000
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from unittest.mock import patch

import pygame

from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.menu.title import TitleScreen
from tests.worker.fake import FakeWorker

KEYS = [
    *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789-=,./[] \r\t\x1b\b\x7fé"),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_F10, pygame.K_KP_ENTER),
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_LSHIFT, pygame.K_UNKNOWN) * 2,
]
MODIFIERS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
TEXTS = ["a", "7", "-", " ", "É", "ß", "球", "🏈", "\0", "\n", "0000-0000-0000-0000", "W" * 500]
# Left to chance, no game would last, so these are mostly passed over.
RARE = ("quit", "title", "help", "term ")
# A screen is a dead end if this many inputs change neither it nor its game.
PATIENCE = 1500
STEPS_HOME = 60
WAYS_OUT = ("title", "menu", "back", "done", "close", "leave", "skip")


def assert_no_key_is_shared(widgets):
    keys = Counter(widget.key for widget in widgets if widget.key)
    assert not [widget.name for widget in widgets if keys[widget.key] > 1]


class Monkey:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.now = 0.0
        self.screens, self.inputs = Counter(), Counter()
        self._place, self._stuck = None, 0
        self._open()

    def _open(self):
        self.window = Window("monkey", (960, 600), clock=lambda: self.now)
        self.app = App(self.window.stack, worker=FakeWorker())
        self.window.draw()

    def close(self):
        self.app.games.store.slot.close()
        self.window.close()

    def run(self, inputs):
        kinds = {
            self.click_widget: 30,
            self.press_shortcut: 18,
            self.press_any: 20,
            self.click_anywhere: 8,
            self.double_click: 6,
            self.match_cards: 6,
            self.drag: 4,
            self.wheel: 4,
            self.type_text: 3.75,
            self.resize: 0.22,
            self.fullscreen: 0.03,
        }
        with patch("secrets.randbelow", self.dice.randrange):
            for _ in range(inputs):
                (kind,) = self.dice.choices(list(kinds), list(kinds.values()))
                self.screens[type(self.window.stack.top).__name__] += 1
                self.inputs[kind.__name__] += 1
                self.now += self.dice.choice((0.01, 0.1, 0.6, 0.6, 2))
                kind()
                self._carry_on()

    def _carry_on(self):
        if not self.window.stack.screens:
            self.inputs["relaunch"] += 1
            self.close()
            self._open()
        if self.dice.random() < 0.25:
            self.window.draw()
        self._check_for_a_way_on()
        assert_no_key_is_shared(self.window.widgets())
        if self.dice.random() < 0.002:
            self._go_home(self.dice.choice((self._click, self._press)))

    def _check_for_a_way_on(self):
        screen, widgets = self.window.stack.top, self._usable()
        name = type(screen).__name__
        assert any(widget.press and self._in_reach(widget) for widget in widgets), name
        assert any(widget.press and (widget.key or widget.focusable) for widget in widgets), name
        assert len(self.window.stack.screens) < 20, "the screens are piling up"
        session = getattr(screen, "session", None)
        place = screen, session and len(session.match.events)
        self._place, self._stuck = place, self._stuck + 1 if place == self._place else 0
        assert self._stuck < PATIENCE, f"{name} is a dead end"

    def _go_home(self, use):
        """From anywhere, the mouse alone and the keyboard alone each reach the title screen."""
        for _ in range(STEPS_HOME):
            if isinstance(self.window.stack.top, TitleScreen):
                self.inputs["walk to the title"] += 1
                return
            widgets = [w for w in self._usable() if w.press and w.name != "quit"]
            if use == self._press:
                widgets = [widget for widget in widgets if widget.key]
            exits = [w for way in WAYS_OUT for w in widgets if w.name.lower().startswith(way)]
            self.now += 1
            use(exits[0] if exits and self.dice.random() < 0.9 else self.dice.choice(widgets))
        raise AssertionError(f"No way to the title from {self.window.stack.screens}")

    def _usable(self):
        return [widget for widget in self.window.widgets() if widget.enabled]

    def _in_reach(self, widget):
        return self.window.canvas.window.holds(widget.box.centre)

    def _any_widget(self):
        widgets = self._usable()
        weights = [0.1 if widget.name.startswith(RARE) else 1 for widget in widgets]
        return self.dice.choices(widgets, weights)[0]

    def _post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.window.handle(self.window.display.poll())

    def _pixel(self, box):
        point = box.x + box.w * self.dice.random(), box.y + box.h * self.dice.random()
        return tuple(int(part * self.window.canvas.scale) for part in point)

    def _click_at(self, position, button=1):
        self._post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self._post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def _click(self, widget):
        self._click_at(self._pixel(widget.box))

    def _press(self, widget):
        self._post(pygame.KEYDOWN, key=widget.key or pygame.K_TAB, mod=0, scancode=0)

    def click_widget(self):
        self._click(self._any_widget())

    def press_shortcut(self):
        self._press(self._any_widget())

    def press_any(self):
        key, mod = self.dice.choice(KEYS), self.dice.choice(MODIFIERS)
        self._post(pygame.KEYDOWN, key=key, mod=mod, scancode=0)

    def click_anywhere(self):
        self._click_at(self._pixel(self.window.canvas.window), self.dice.choice((1, 1, 1, 2, 3)))

    def double_click(self):
        position = self._pixel(self._any_widget().box)
        self._click_at(position)
        self.now += 0.08
        self._click_at(position)

    def match_cards(self):
        """Chance alone would seldom find a match, and so never see a score."""
        widgets = {widget.name: widget for widget in self._usable()}
        if "slot 0" not in widgets:
            return self.click_widget()
        match = self.window.stack.top.session.match
        for slot in [match.view.hand.slot_of[card] for card in match.legal_actions()[0].cards]:
            if f"slot {slot}" in widgets:
                self._click(widgets[f"slot {slot}"])

    def drag(self):
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(self._any_widget().box), button=1)
        end = self._pixel(self.window.canvas.window.inset(-100))
        self._post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
        self._post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def wheel(self):
        self._post(pygame.MOUSEMOTION, pos=self._pixel(self._any_widget().box), buttons=(0, 0, 0))
        self._post(pygame.MOUSEWHEEL, y=self.dice.choice((-40, -3, -1, 0, 1, 3, 40)))

    def type_text(self):
        saved = self.app.games.saved
        code = [saved.code] * 4 if saved else []
        self._post(pygame.TEXTINPUT, text=self.dice.choice(TEXTS + code))

    def resize(self):
        self.window.display._native.size = self.dice.randint(800, 1500), self.dice.randint(500, 950)
        self.window.handle(self.window.display.poll())
        self.window.draw()

    def fullscreen(self):
        self._post(pygame.KEYDOWN, key=pygame.K_F11, mod=0, scancode=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(GRIDIRON_HOME=home, SDL_VIDEODRIVER="dummy")
        monkey = Monkey(options.seed)
        try:
            monkey.run(options.inputs)
        finally:
            for name, count in (*monkey.screens.most_common(), *monkey.inputs.most_common()):
                print(f"{count:>8,}  {name}")
            monkey.close()
    print(f"No crash or dead end in {options.inputs:,} inputs.")


if __name__ == "__main__":
    main()
