"""A pytest plugin that finds every screen, wherever its module is, and notes which get drawn."""

import functools
import importlib
import pkgutil

import pytest

import gridiron.ui

DRAWN = set()


@functools.cache
def all_screens():
    found = pkgutil.walk_packages(gridiron.ui.__path__, "gridiron.ui.")
    modules = [importlib.import_module(each.name) for each in found if "__main__" not in each.name]
    classes = {
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    }
    (base,) = (each for each in classes if each.__name__ == "Screen")
    return {each for each in classes if issubclass(each, base)}


def never_drawn():
    """A screen that others are built on counts as drawn with any of them."""
    missed = (each for each in all_screens() if not any(issubclass(it, each) for it in DRAWN))
    return sorted(each.__name__ for each in missed)


def _noted(draw):
    @functools.wraps(draw)
    def noted(screen, *arguments):
        draw(screen, *arguments)
        DRAWN.add(type(screen))

    return noted


def _looking(post):
    """Many tests pass through a screen with no look at it. Here each new one is drawn."""

    def post_and_look(person, *arguments, **fields):
        post(person, *arguments, **fields)
        if person.window.stack.screens and type(person.screen) not in DRAWN:
            person.window.draw()

    return post_and_look


@pytest.fixture(scope="session", autouse=True)
def note_what_is_drawn():
    person = importlib.import_module("tests.ui.conftest").Person
    person.post = _looking(person.post)
    for screen in all_screens():
        if "draw" in vars(screen):
            screen.draw = _noted(screen.draw)


def pytest_terminal_summary(terminalreporter):
    total = len(all_screens())
    terminalreporter.write_line(f"{total - len(never_drawn())} of {total} screens were drawn.")
