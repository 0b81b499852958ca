"""The study's picture: the CPU's second downs, after each kind of guess."""

import numpy as np

from gridiron.tools.report.drawing import bars
from gridiron.tools.study.figures import BAND_YARDS, RIGHT, WRONG, in_bands, second_downs
from gridiron.tools.study.samples import RuleSetCounts, Study

BANDS = 9
# A report's charts take their colours from its page. This one stands alone, so it brings its own.
FRAME = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 284" width="832" height="454">
<style>
text {{ font: 9px sans-serif; fill: #222; text-anchor: middle }}
.tick {{ text-anchor: end }} .key, .heading {{ text-anchor: start }} .heading {{ font-weight: 700 }}
.grid {{ stroke: #ddd }} .a {{ fill: #d9731a }} .b {{ fill: #2468a8 }}
</style>
<rect width="520" height="284" fill="#fff"/>
<rect class="a" x="290" y="12" width="9" height="9"/>
<text class="key" x="303" y="20">After a wrong guess</text>
<rect class="b" x="405" y="12" width="9" height="9"/>
<text class="key" x="418" y="20">After a right guess</text>
{bars}
</svg>
"""


def chart(study: Study) -> str:
    """An SVG picture, with a panel for each rule set."""
    samples = {
        "legacy": study.published.before,
        "legacy, levelled": study.level.before,
        "classic": study.published.after,
    }
    starts = range(1, BANDS * BAND_YARDS, BAND_YARDS)
    names = [*(f"{start}–{start + BAND_YARDS - 1}" for start in starts[:-1]), f"{starts[-1]}+"]
    panels = {
        title: [_shares(sample, guess) for guess in (WRONG, RIGHT)]
        for title, sample in samples.items()
    }
    return FRAME.format(bars=bars(names, "Yards to go on the CPU's second down", panels))


def _shares(sample: RuleSetCounts, guess: int) -> list[float]:
    counts = np.add.reduceat(in_bands(second_downs(sample, guess)[0]), range(BANDS))
    return [float(count) for count in counts / counts.sum()]
