"""What can be checked of the web edition with no browser. tests/browser has the rest."""

import ast
from pathlib import Path

import pytest

from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui import backend
from gridiron.ui.backend import abilities

FOLDER = Path(backend.__file__).parent
# Only the desktop's own loop waits for input.
DESKTOPS_OWN = {"Display.poll"}


def signatures(path):
    tree, found = ast.parse(path.read_text(encoding="utf-8")), {}
    classes = [(f"{it.name}.", it) for it in tree.body if isinstance(it, ast.ClassDef)]
    for prefix, owner in [("", tree), *classes]:
        for node in owner.body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                found[prefix + node.name] = ast.unparse(node.args)
            elif isinstance(node, ast.AnnAssign) and path.stem == "abilities":
                found[node.target.id] = ""
    return found


@pytest.mark.parametrize("module", backend.PLATFORM_MODULES)
def test_the_browser_offers_all_that_the_desktop_does(module):
    desktop, browser = (signatures(it / f"{module}.py") for it in (FOLDER, FOLDER / "browser"))
    assert {name for name in desktop if desktop[name] != browser.get(name)} <= DESKTOPS_OWN


def test_nothing_on_offer_needs_the_compiled_engine(sit_down, monkeypatch):
    monkeypatch.setattr(abilities, "COMPILED_ENGINE", False)
    monkeypatch.setattr(abilities, "DESKTOP", False)
    person = sit_down(Match.new(load_rules("classic"), 1))
    app, match, offered = person.app, person.match, set()
    # No model was fitted ahead here, as none is for a player's own rules.
    assert "WIN CHANCE" not in person.look()
    match.finish_by_bot("game")
    app.games.keep(match)
    for show in (
        lambda: person.click("menu"),
        lambda: app.show_final(match),
        lambda: person.click("replay"),
        *(app.show_replays, app.show_statistics, app.show_setup, app.show_title),
    ):
        show()
        person.look()
        offered |= {widget.name for widget in person.window.widgets()}
    assert {"resume", "watch", "replays"} <= offered
    assert not offered & {"quit", "editor", "review", "custom difficulty", "tab progress"}
    assert app.worker.waiting == []
