"""The web edition's size, the time to its title, and how soon it answers a click."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.release.web_site.visiting import DESKTOP, Visitor, chromium, serving

VISITS = 3
PAUSE_MILLISECONDS = 200
# At each stamp the browser reports its clocks. A click ends once its frame has been painted, which
# is known from a message that is sent in that frame, or from the start of a later one.
STAMPS = """
const mark = performance.mark.bind(performance);
performance.mark = (name) => (console.timeStamp(name), mark(name));
globalThis.waits = [];
let click;
function painted() {
  if (!click?.frame) return;
  waits.push(performance.now() - click.began);
  console.timeStamp("painted");
  click = null;
}
const channel = new MessageChannel();
channel.port1.onmessage = painted;
const request = requestAnimationFrame.bind(globalThis);
globalThis.requestAnimationFrame = (draw) =>
  request((frame) => {
    if (frame !== click?.frame) painted();
    draw(frame);
  });
addEventListener("pointerdown", (event) => {
  console.timeStamp("pressed");
  click = { began: event.timeStamp };
  request((frame) => {
    click.frame = frame;
    channel.port2.postMessage(0);
  });
}, true);
"""


@dataclass(frozen=True)
class WebFigures:
    """Each time is by the clock, and then as CPU time of the page's own thread."""

    gzipped_megabytes: float
    title_seconds: tuple[float, float]
    clicks: int
    median_click_milliseconds: tuple[float, float]
    slow_click_milliseconds: tuple[float, float]


class _Visit:
    """A first visit, with nothing in the browser's cache."""

    def __init__(self, context: Any, address: str) -> None:
        context.add_init_script(STAMPS)
        self.page = context.new_page()
        self.cpu: dict[str, list[float]] = {}
        devtools = context.new_cdp_session(self.page)
        devtools.on("Performance.metrics", self._note)
        devtools.send("Performance.enable")
        self.page.goto(address)
        self.visitor = Visitor(self.page)

    def _note(self, stamp: dict[str, Any]) -> None:
        clocks = {metric["name"]: metric["value"] for metric in stamp["metrics"]}
        self.cpu.setdefault(stamp["title"], []).append(clocks["ThreadTime"])

    def title(self) -> tuple[float, float]:
        waited = self.page.evaluate("performance.getEntriesByName('title')[0].startTime")
        return waited / 1000, self.cpu["title"][0]

    def clicks(self, match: Match) -> tuple[list[float], list[float]]:
        self.page.wait_for_function("() => performance.getEntriesByName('warm').length")
        self.page.evaluate("code => { location.hash = code }", match.code)
        self.visitor.wait_until("screen() == 'GameScreen'")
        self.visitor.change(auto_end=False)
        while names := self.visitor.ask("next_clicks()"):
            for name in names:
                self.page.wait_for_timeout(PAUSE_MILLISECONDS)
                self.visitor.click(name)
                self.page.wait_for_timeout(PAUSE_MILLISECONDS)
        spans = zip(self.cpu["pressed"], self.cpu["painted"], strict=True)
        return self.page.evaluate("waits"), [1000 * (end - start) for start, end in spans]


def measure_web(site: Path, rules: str, as_json: bool) -> None:
    if not (site / "offline.js").exists():
        raise InputError(f"{site} is not the web edition. Build it with tools/release/web.py.")
    size = sum(len(gzip.compress(it.read_bytes(), 6)) for it in site.rglob("*") if it.is_file())
    titles = []
    with serving(site) as address, chromium() as browser:
        for number in range(1, VISITS + 1):
            with browser.new_context(**DESKTOP) as context:
                visit = _Visit(context, address)
                titles.append(visit.title())
                if number == VISITS:
                    clock, cpu = visit.clicks(Match.new(load_rules(rules), 1))
    figures = WebFigures(
        size / 1e6,
        (median(each for each, _ in titles), median(each for _, each in titles)),
        len(clock),
        (median(clock), median(cpu)),
        (quantiles(clock, n=20)[-1], quantiles(cpu, n=20)[-1]),
    )
    rows = [
        ["", "By the clock", "CPU"],
        ["Title", *(f"{it:.2f} s" for it in figures.title_seconds)],
        ["Click, median", *(f"{it:.0f} ms" for it in figures.median_click_milliseconds)],
        ["Click, 95th percentile", *(f"{it:.0f} ms" for it in figures.slow_click_milliseconds)],
    ]
    method = (
        f"The site is {figures.gzipped_megabytes:.2f} MB gzipped. The title is the median of "
        f"{VISITS} first visits on loopback, and the clicks are the {figures.clicks} of one game."
    )
    print_figures(figures, rows, method, as_json)
