"""One visit by touch, on a phone held sideways, inside a frame that may store nothing."""

import pytest

from gridiron.tools.release.web_site.visiting import PHONE, Visitor
from gridiron.ui.kit.touch import SMALLEST

FRAME = """<meta name="viewport" content="width=device-width"><body style="margin: 0">
<iframe src="{}" style="position: fixed; border: 0; width: 100%; height: 100%"></iframe>"""
REFUSE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"


@pytest.fixture(scope="module")
def page_visitor(device, site, origin, address):
    (site.parents[1] / "frame.html").write_text(FRAME.format(address))
    with device(PHONE) as context:
        context.add_init_script(REFUSE)
        page = context.new_page()
        page.goto(f"{origin}frame.html")
        visitor = Visitor(page, page.frames[1])
        visitor.change(animation="none", auto_end=False, win_chance=False)
        warning = visitor.frame.locator("#warning")
        visitor.warning = warning.inner_text()
        warning.tap()
        yield visitor


@pytest.fixture
def visitor(page_visitor):
    page_visitor.ask("app.show_title()")
    return page_visitor


def test_refused_storage_is_reported(visitor):
    assert "does not let Gridiron store anything" in visitor.warning


def test_the_canvas_has_the_screens_own_pixels(visitor):
    assert visitor.ask("window.canvas.size") == [1688, 780]


def test_a_code_is_typed_on_a_soft_keyboard(visitor):
    visitor.click("code")
    assert visitor.frame.evaluate("document.activeElement.tagName") == "INPUT"
    # A soft keyboard sends text, and no keys.
    visitor.page.keyboard.insert_text("AB7")
    visitor.frame.evaluate("document.execCommand('delete')")
    visitor.page.keyboard.insert_text("9")
    visitor.wait_until("widgets()['code'].text == 'AB9'")


def test_a_gauntlet_stage_is_played_by_taps(visitor):
    visitor.click("gauntlet", "onward")
    for _ in range(6):
        assert min(visitor.ask("rooms()").values()) >= SMALLEST
        visitor.play(1)
    assert visitor.ask("len(app.gauntlet.store.saved.match.events)") > 6
