"""A ranking of settings as text."""

import textwrap
from collections.abc import Iterator, Sequence

from gridiron.cli.printing import GAP, WRAP, bold, set_left, table
from gridiron.cli.results import billing_lines, figure
from gridiron.storage.yaml.document import printable
from gridiron.story.terms import counted
from gridiron.tools.compare.findings import Significance, gap_figures
from gridiron.tools.compare.ranking_words import findings, reasons_left_out
from gridiron.tools.compare.sensitivity import Sensitivity, SettingEffect
from gridiron.tools.metrics.formulas import METRICS

# This many of the largest effects are printed even if they are not real.
ALWAYS_SHOWN = 25


def ranking_lines(result: Sensitivity, every: bool, settings: Sequence[str]) -> Iterator[str]:
    base = result.base
    yield bold(
        f"{printable(base.rules.name)} at {base.rules.difficulty}: "
        f"about {counted(base.games, 'game')} a setting by {base.player}, seed {base.seed}"
    )
    yield from (f"  with {printable(setting)}" for setting in settings)
    yield from billing_lines(base)
    yield ""
    level = figure(result.metric, base.metrics[result.metric]).strip()
    yield f"{result.label}: {level} as the rules stand."
    shown = [
        (rank, each)
        for rank, each in enumerate(result.settings, 1)
        if every or rank <= ALWAYS_SHOWN or each.verdict is Significance.REAL
    ]
    if shown:
        yield ""
        yield from _table(result.metric, shown)
    yield ""
    yield bold("In plain words")
    yield from (line for finding in findings(result) for line in _wrapped(finding))
    yield from _left_out(result, every)
    yield ""
    in_points = ", in percentage points" * METRICS[result.metric].is_share
    yield f"An effect is the change in {result.metric}{in_points}. ± gives the 95% interval."
    if not every and (result.left_out or len(shown) < len(result.settings)):
        yield "--all prints every setting, and says why any is not ranked."
    yield (
        f"Played {counted(result.games_played, 'game')} in {result.seconds:.2f} s, "
        f"with {counted(base.run.jobs, 'job')}."
    )


def _table(metric: str, shown: Sequence[tuple[int, SettingEffect]]) -> Iterator[str]:
    digits = len(str(shown[-1][0]))
    names = [(" " * digits + " Setting", "Step")]
    names += [(f"{rank:{digits}} {e.step.key}", printable(e.step.words)) for rank, e in shown]
    width = max(len(name) for name, _ in names)
    figures = [("Effect", "", "Games", "Verdict")]
    figures += [(*_effect(metric, e), f"{e.games:,}", e.verdict.value) for _, e in shown]
    labels = [set_left(name, width) + GAP + step for name, step in names]
    return table([[label, *cells] for label, cells in zip(labels, figures, strict=True)])


def _effect(metric: str, setting: SettingEffect) -> tuple[str, str]:
    if setting.verdict is Significance.SAME:
        return "0", ""
    return gap_figures(metric, setting.effect)


def _left_out(result: Sensitivity, every: bool) -> Iterator[str]:
    if not result.left_out:
        return
    yield ""
    yield bold("Not ranked")
    if not every and result.settings:
        yield from _wrapped(", ".join(result.left_out))
        return
    for reason, keys in reasons_left_out(result).items():
        yield from _wrapped(f"{', '.join(keys)}: {reason}")


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WRAP, initial_indent="  ", subsequent_indent="    ")
