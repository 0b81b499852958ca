"""One visit by touch, on a phone held sideways, inside a frame that may store nothing."""

from datetime import date

import pytest

from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.keeping.codes import code_of
from gridiron.gauntlet.run import Run
from gridiron.match.daily import daily_game
from gridiron.tools.release.web_site.visiting import PHONE, Visitor
from gridiron.ui.kit.touch import SMALLEST

FRAME = """<meta name="viewport" content="width=device-width"><body style="margin: 0">
<iframe src="{}" style="position: fixed; border: 0; width: 100%; height: 100%"></iframe>"""
REFUSE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
# Notes each place of the loading bar, and the loudest sample of each sound that is started.
WATCH = """
globalThis.shares = [];
const note = ([{ target }]) => shares.push(target.value);
new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["value"] });
globalThis.peaks = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  peaks.push(this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, it)));
  start.apply(this, when);
};
"""


@pytest.fixture(scope="module")
def page_visitor(device, site, origin, address):
    (site.parents[1] / "frame.html").write_text(FRAME.format(address))
    with device(PHONE) as context:
        context.add_init_script(REFUSE)
        context.add_init_script(WATCH)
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


def test_a_bar_fills_while_the_page_loads(visitor):
    shares = visitor.frame.evaluate("shares")
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < shares[-1]


def test_refused_storage_is_reported(visitor):
    assert "does not let Gridiron store anything" in visitor.warning


def test_the_canvas_has_the_screens_own_pixels(visitor):
    assert visitor.ask("window.canvas.size") == [1688, 780]


def test_a_code_is_typed_on_a_soft_keyboard(visitor):
    visitor.click("code")
    assert visitor.frame.evaluate("document.activeElement.tagName") != "INPUT"
    visitor.click("code")
    assert visitor.frame.evaluate("document.activeElement.tagName") == "INPUT"
    # A soft keyboard sends text, and no keys.
    visitor.page.keyboard.insert_text("AB7")
    visitor.frame.evaluate("document.execCommand('delete')")
    visitor.page.keyboard.insert_text("9")
    visitor.wait_until("widgets()['code'].text == 'AB9'")


def test_a_drill_is_shown_and_then_won_by_taps_with_sound(visitor):
    visitor.click("drills", "start", "start", "show me")
    steps = []
    while "next step" in visitor.ask("list(widgets())"):
        steps.append(visitor.ask("clicks_for(window.stack.top.session.step)"))
        visitor.click("next step")
    visitor.click("retry")
    for names in steps:
        visitor.click(*names)
        visitor.click(*["play chain"] * visitor.ask("window.stack.top.session.chaining"))
    assert "THREE STARS" in visitor.words()
    visitor.frame.wait_for_function("() => peaks.some((peak) => peak > 0.05)")


def test_the_daily_game_has_the_desktops_deals(visitor):
    visitor.click("daily", "start")
    seed, day = visitor.ask("match().seed, str(match().marks.daily)")
    assert seed == daily_game(date.fromisoformat(day)).seed


def test_a_linked_runs_first_stage_is_played_by_taps(visitor):
    code = code_of(Run.new(built_in_content(), 1))
    visitor.frame.evaluate("code => { location.hash = code }", code)
    visitor.wait_until("screen() == 'MapScreen'")
    visitor.click("onward")
    for _ in range(3):
        assert min(visitor.ask("rooms()").values()) >= SMALLEST
        visitor.play(1)
    visitor.play()
    assert visitor.ask("match().over")
    visitor.click("onward")
    assert visitor.ask("screen()") != "StageScreen"


@pytest.mark.parametrize(("width", "height", "plays"), [(390, 844, False), (768, 1024, True)])
def test_upright_a_phone_asks_to_be_turned_and_a_tablet_plays(visitor, width, height, plays):
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.wait_until(f"window.canvas.size == ({2 * width}, {2 * height})")
    assert visitor.frame.locator("#upright").is_hidden() == plays
    if plays:
        visitor.click("settings")
        assert visitor.ask("screen()") == "SettingsScreen"
