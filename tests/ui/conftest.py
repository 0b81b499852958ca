"""A person at the real window: they click, type and read, and time passes when they say so."""

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.game.huddle import button_name
from gridiron.ui.screens.game.outlook import match_showing
from gridiron.ui.screens.game.report import HalftimeScreen
from tests.worker.fake import FakeWorker


class Person:
    def __init__(self, size, match, worker=None):
        self.now = 0.0
        self.window = Window("test", size, clock=lambda: self.now)
        self.app = App(self.window.stack, match, worker or FakeWorker())
        self.look()

    @property
    def screen(self):
        return self.window.stack.top

    @property
    def match(self):
        return self.screen.session.match

    @property
    def native(self):
        """pygame's window."""
        return self.window.display._native

    @property
    def surface(self):
        return self.native.get_surface()

    def leave(self):
        self.app.games.store.slot.close()
        self.window.close()

    def widget(self, name):
        return {widget.name: widget for widget in self.window.widgets()}[name]

    def post(self, kind, after=1.0, **fields):
        self.now += after
        pygame.event.post(pygame.Event(kind, fields))
        self.window.handle(self.window.display.poll())

    def pixel(self, point):
        return tuple(round(part * self.window.canvas.scale) for part in point)

    def click_at(self, point, after=1.0):
        self.post(pygame.MOUSEBUTTONDOWN, after, pos=self.pixel(point), button=1)

    def drag_over(self, *names):
        for name in names:
            position = self.pixel(self.widget(name).box.centre)
            self.post(pygame.MOUSEMOTION, 0.05, pos=position, buttons=(True, False, False))

    def let_go(self):
        self.post(pygame.MOUSEBUTTONUP, 0.05, button=1)

    def click(self, name):
        self.click_at(self.widget(name).box.centre)

    def press(self, key, mod=0):
        self.post(
            pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, mod=mod, scancode=0
        )

    def press_hint(self, name):
        self.press(self.widget(name).key)

    def resize(self, size):
        self.native.size = size
        self.window.handle(self.window.display.poll())
        self.look()

    def look(self):
        """Let everything come to rest, and return the words on the screen."""
        self.window.draw()
        self.now += 1
        self.window.draw()
        return " ".join(words for words, _ in self.window.canvas.words)

    def do(self, action, use):
        """Take an action, by `use`-ing the widgets that stand for it."""
        if action.verb == Verb.MATCH:
            for slot in [self.match.view.hand.slot_of[card] for card in action.cards]:
                use(f"slot {slot}")
            if getattr(self.screen, "session", None) and self.screen.session.chaining:
                use("play chain")
        else:
            if button_name(action) not in [widget.name for widget in self.window.widgets()]:
                use("other calls")
            checked = action.verb == Verb.END_PLAY and match_showing(
                self.match.view, self.match.rules.engine
            )
            for _ in range(2 if checked and self.app.settings.end_play_check else 1):
                use(button_name(action))
        if isinstance(self.screen, HalftimeScreen):
            use("onward")


@pytest.fixture
def sit_down():
    """Open the window, at the title screen or with a game. Any earlier window is closed."""
    people = []

    def open_window(match=None, size=(1024, 640), worker=None):
        if people:
            people.pop().leave()
        people.append(Person(size, match, worker))
        return people[0]

    yield open_window
    for person in people:
        person.leave()


def surface_of(picture):
    """pygame's side of a picture, for its ways to look at pixels."""
    return picture._surface


def sensible(match):
    """Match whatever matches, run the ball, and never gamble."""
    legal = match.legal_actions()
    liked = (Verb.MATCH, Verb.END_PLAY, Verb.RUN, Verb.CALL)
    return next((action for verb in liked for action in legal if action.verb == verb), legal[0])


@pytest.fixture
def game_where():
    """The first seeded game to reach a wanted moment, stopped there."""

    def find(wanted, *overrides, fixture=None, rules="classic"):
        rules = load_rules(rules, overrides=overrides)
        for seed in range(100):
            match = Match.new(rules, seed, fixture)
            while not match.over and not wanted(match):
                match.act(sensible(match))
            if wanted(match):
                return match
        raise AssertionError("No game reached that moment.")

    return find
