"""The study's picture: the CPU's second downs, after each kind of guess."""

import io

import numpy as np

from gridiron.tools.study.figures import BAND_YARDS, RIGHT, WRONG, in_bands, second_downs
from gridiron.tools.study.samples import Study

BANDS = 9
BAR = 0.4
SERIES = ((WRONG, "After a wrong guess", "#d9731a"), (RIGHT, "After a right guess", "#2468a8"))
# Text stays text, and the same games give the same file.
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "study", "font.family": "sans-serif"}


def chart(study: Study) -> str:
    """An SVG picture, with a panel for each rule set."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    samples = {
        "legacy": study.published.before,
        "legacy, levelled": study.level.before,
        "classic": study.published.after,
    }
    names = [f"{band * BAND_YARDS + 1}–{(band + 1) * BAND_YARDS}" for band in range(BANDS - 1)]
    places, stream = np.arange(BANDS), io.StringIO()
    with rc_context(STYLE):  # type: ignore[arg-type, unused-ignore]
        figure = Figure((7.5, 6), layout="constrained")
        panels = figure.subplots(len(samples), sharex=True, sharey=True)
        for panel, (title, sample) in zip(panels, samples.items(), strict=True):
            for side, (guess, label, colour) in enumerate(SERIES):
                counts = np.add.reduceat(in_bands(second_downs(sample, guess)[0]), places)
                centres = places + (side - 1 / 2) * BAR
                panel.bar(centres, counts / counts.sum(), BAR, color=colour, label=label)
            panel.set_title(title, loc="left", fontweight="bold")
            panel.spines[["top", "right"]].set_visible(False)
            panel.yaxis.set_major_formatter(PercentFormatter(1, 0))
        panels[0].legend(frameon=False, loc="upper left")
        panels[-1].set_xticks(places, [*names, f"{(BANDS - 1) * BAND_YARDS + 1}+"])
        panels[-1].set_xlabel("Yards to go on the CPU's second down")
        figure.savefig(stream, format="svg", metadata={"Date": None, "Creator": None})
    return stream.getvalue()
