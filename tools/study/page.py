"""Fill the study's page and chart in data/study. Every figure and verdict comes from the games."""

import textwrap
from math import inf

import jinja2
import numpy as np

from gridiron.tools.report.bands import Bands
from gridiron.tools.report.drawing import bars
from gridiron.tools.report.page import templates_in
from gridiron.tools.study.claims import CLAIMS, STUDY, UNITS, ClaimResult, change
from gridiron.tools.study.figures import BAND_YARDS, RIGHT, WRONG, in_bands, measured, second_downs
from gridiron.tools.study.samples import BLOCKS, RuleSetCounts, Study

WIDTH = 100
BANDS = 9


def page(study: Study, player: str, command: str, picture: str) -> str:
    """`command` is what remakes the page, and `picture` names the chart's file beside it."""
    return _template("page.md").render(
        study=study,
        player=player,
        command=command,
        picture=picture,
        claims=CLAIMS,
        doubted=[each for each in CLAIMS if each.result(study.published) is not ClaimResult.HOLDS],
        changed=[
            each
            for each in CLAIMS
            if not each.published_only and each.result(study.level) != each.result(study.published)
        ],
        blocks=BLOCKS,
        band_yards=BAND_YARDS,
    )


def chart(study: Study) -> str:
    """An SVG picture of the CPU's second downs after each guess, with a panel for each rule set."""
    bands = Bands.ending_at(range(BAND_YARDS, BANDS * BAND_YARDS, BAND_YARDS), 1)
    panels = {
        title: [_shares(sample, guess) for guess in (WRONG, RIGHT)]
        for title, sample in study.samples.items()
    }
    drawn = bars(bands.labels, "Yards to go on the CPU's second down", panels)
    return _template("chart.svg").render(bars=drawn)


def _shares(sample: RuleSetCounts, guess: int) -> list[float]:
    counts = np.add.reduceat(in_bands(second_downs(sample, guess)[0]), range(BANDS))
    return [float(count) for count in counts / counts.sum()]


def _template(name: str) -> jinja2.Template:
    templates = templates_in(STUDY).overlay(autoescape=False, keep_trailing_newline=True)
    templates.filters["prose"] = _prose
    templates.globals |= {"units": UNITS, "measured": measured, "change": change, "inf": inf}
    return templates.get_template(name)


def _prose(text: str, bullet: str = "") -> str:
    words, indent = " ".join(text.split()), " " * len(bullet)
    wrapped = textwrap.fill(
        words, WIDTH, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )
    return wrapped + "\n"
