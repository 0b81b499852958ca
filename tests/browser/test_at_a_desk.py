"""One visit with a mouse and a keyboard. Starting Python is slow, so the tests share a page."""

import inspect
import os
import re
import time
from pathlib import Path

import pytest

from gridiron.backup.transfer import export_all, import_all
from gridiron.match.game_store import GameStore
from gridiron.match.match import Match
from gridiron.rules import list_rules, load_rules
from gridiron.tools.release.web_site.moves import next_move
from gridiron.tools.release.web_site.python_files import ROOT, game_files
from gridiron.tools.release.web_site.visiting import Visitor

# A small window has few pixels to paint.
SMALL = {"viewport": {"width": 800, "height": 500}}
SEED = 7
# Room for two builds of the site.
QUOTA = 50_000_000
KEPT_OFFLINE = "() => navigator.serviceWorker.controller"
NEWER = "game-0123456789abcdef"
UPDATED = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (registration.installing || registration.waiting) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


@pytest.fixture(scope="module")
def browser(device):
    with device(SMALL) as context:
        yield context


@pytest.fixture(scope="module")
def page_visitor(browser, origin, address):
    page = browser.new_page()
    quota = {"origin": origin.rstrip("/"), "quotaSize": QUOTA}
    browser.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(address)
    visitor = Visitor(page)
    visitor.change(animation="none", auto_end=False, win_chance=False)
    return visitor


@pytest.fixture
def visitor(page_visitor):
    page_visitor.ask("app.games.store.abandon(), app.show_title()")
    return page_visitor


def follow_link(visitor, match):
    visitor.page.evaluate("code => { location.hash = code }", match.code)
    visitor.wait_until("screen() == 'GameScreen'")


def test_a_linked_game_is_played_by_clicks_across_a_reload_with_no_network(visitor, browser):
    desktop = Match.new(load_rules("arena"), SEED)
    follow_link(visitor, desktop)
    visitor.play(20)
    before = visitor.ask("match().events[-1], len(match().events)")
    visitor.page.wait_for_function(KEPT_OFFLINE)
    browser.set_offline(True)
    visitor.reload()
    browser.set_offline(False)
    visitor.click("resume")
    assert visitor.ask("match().events[-1], len(match().events)") == before
    visitor.play()
    while not desktop.over:
        desktop.act(next_move(desktop))
    assert visitor.ask("list(match().events)") == [repr(event) for event in desktop.events]
    visitor.click("box score")
    assert "review" not in visitor.ask("list(widgets())")
    visitor.click("replay", "watch")
    assert visitor.ask("screen()") == "ReplayScreen"


def events_of(name, bot):
    """This runs in the page too."""
    import hashlib

    from gridiron.match.match import Match
    from gridiron.rules import load_rules

    match = Match.new(load_rules(name), 11)
    while not match.over:
        legal = match.legal_actions()
        match.act(match.bot_action(bot) if bot else legal[len(match.events) * 7 % len(legal)])
    return [len(match.events), hashlib.sha256(repr(list(match.events)).encode()).hexdigest()]


@pytest.mark.parametrize(
    ("name", "bot"), [*((each.name, "") for each in list_rules()), ("classic", "skilled")]
)
def test_a_seeded_game_gives_the_desktops_events(visitor, name, bot):
    visitor.ask(f"exec({inspect.getsource(events_of)!r}, globals())")
    assert visitor.ask(f"events_of({name!r}, {bot!r})") == events_of(name, bot)


def test_every_module_that_is_shipped_can_be_imported(visitor):
    """The site leaves out NumPy and much of the standard library."""
    files = (Path(name).relative_to(ROOT) for name in game_files() if name.endswith(".py"))
    names = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
    assert visitor.ask(f"[import_module(name).__name__ for name in {names}]") == names


def test_the_worker_gives_a_hint_and_the_chance_of_winning(visitor):
    desktop = Match.new(load_rules("classic"), SEED)
    follow_link(visitor, desktop)
    visitor.page.keyboard.press("w")
    visitor.click("hint")
    visitor.wait_until("(feed := window.stack.top.advice_feed).verdict or feed.failure")
    assert visitor.ask("window.stack.top.advice_feed.verdict.action") == repr(desktop.bot_action())
    assert re.search(r"WIN CHANCE [3-8]\d%", visitor.words())
    visitor.page.keyboard.press("w")


def test_a_franchises_week_is_simulated_away_from_the_page(visitor):
    visitor.change(last_rules="classic")
    visitor.click("franchise", "start")
    visitor.page.wait_for_function("() => document.activeElement.tagName === 'INPUT'")
    visitor.page.keyboard.type("Zoë")
    visitor.wait_until("'Zoë' in words()")
    visitor.click("start", "simulate week")
    visitor.wait_until("screen() != 'RunningScreen'")
    assert "WEEK 2" in visitor.words().upper()


def test_a_new_size_is_drawn_afresh(visitor):
    visitor.page.set_viewport_size({"width": 900, "height": 500})
    visitor.wait_until("window.canvas.size == (900, 500)")
    visitor.page.keyboard.press("F11")
    visitor.page.wait_for_function("() => document.fullscreenElement")
    visitor.page.evaluate("document.exitFullscreen()")
    visitor.wait_until("not app.settings.fullscreen")


def test_an_export_is_downloaded_and_a_picked_file_is_imported(visitor, tmp_path):
    visitor.change(deck="broadcast", volume=30)
    follow_link(visitor, Match.new(load_rules("classic"), SEED + 1))
    visitor.play(1)
    visitor.click("menu", "title", "settings", "backup")
    with visitor.page.expect_download() as download:
        visitor.click("export")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    import_all(file.read_bytes(), file.name)
    store = GameStore()
    assert store.load() == []
    assert store.saved.seed == SEED + 1
    store.keep(Match.new(load_rules("classic"), 99))
    store.saved.finish_by_bot("game")
    store.keep(store.saved)
    store.slot.close()
    file.write_bytes(export_all().content)
    known = visitor.ask("len(app.games.store.results.read()[0])")
    visitor.ask("screen() == 'Dialog' and window.stack.pop()")
    with visitor.page.expect_file_chooser() as picker:
        visitor.click("import")
    picker.value.set_files(file)
    visitor.wait_until(f"len(app.games.store.results.read()[0]) == {known + 1}")


def test_full_storage_is_reported_and_made_good_when_there_is_room(visitor):
    large = "(import_module('gridiron.storage.paths').home() / 'large')"
    warning = visitor.page.locator("#warning")
    visitor.ask(f"{large}.write_bytes(import_module('random').randbytes({QUOTA}))")
    visitor.click("classic")
    warning.wait_for()
    assert "storage is full" in warning.inner_text()
    visitor.ask(f"{large}.unlink()")
    warning.wait_for(state="hidden")


def publish_again(site):
    """The same files, as a build of another name."""
    [folder] = site.glob("game-*")
    for file in (site / "index.html", site / "offline.js"):
        file.write_text(file.read_text().replace(folder.name, NEWER))
        # The server tells a newer file by its time, in whole seconds.
        os.utime(file, (time.time() + 2,) * 2)
    folder.rename(site / NEWER)


def test_a_second_tab_gets_the_game_and_a_new_build_and_leaves_both_when_it_is_closed(
    visitor, browser, site, address
):
    follow_link(visitor, Match.new(load_rules("classic"), SEED + 2))
    visitor.play(3)
    played = visitor.ask("len(match().events)")
    publish_again(site)
    second = browser.new_page()
    second.goto(address)
    later = Visitor(second)
    assert NEWER in second.content()
    assert "another tab" in visitor.page.locator("#status").inner_text()
    later.click("resume")
    assert later.ask("len(match().events)") == played
    later.play(3)
    played = later.ask("len(match().events)")
    second.evaluate(UPDATED)
    second.close()
    browser.set_offline(True)
    with visitor.page.expect_navigation():
        visitor.page.get_by_text("Play here").click()
    visitor.arrive()
    assert NEWER in visitor.page.content()
    visitor.click("resume")
    assert visitor.ask("len(match().events)") == played
