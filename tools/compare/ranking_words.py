"""A ranking of settings in plain words, for the terminal and the report alike."""

from collections.abc import Iterator

from gridiron.story.terms import counted
from gridiron.tools.compare.findings import FEWEST_GAMES, Significance, gap_figures
from gridiron.tools.compare.sensitivity import Sensitivity, SettingEffect
from gridiron.tools.metrics.formulas import CONFIDENCE, METRICS


def findings(result: Sensitivity) -> Iterator[str]:
    real, unclear, same = (
        result.judged(verdict)
        for verdict in (Significance.REAL, Significance.UNCLEAR, Significance.SAME)
    )
    for amounts, kinds in ((True, "numbers and tables"), (False, "switches, words and lists")):
        if top := next((each for each in real if each.step.is_amount == amounts), None):
            yield f"Of the {kinds}, {_largest(result, top)}"
    if result.base.games < FEWEST_GAMES:
        yield f"It takes at least {FEWEST_GAMES} games to tell a real effect from noise."
    else:
        yield (
            f"Of {counted(len(result.settings), 'setting')}, {len(real) or 'none'} moved it by "
            "more than luck could. The chance that any is called real by mistake is at most "
            f"{1 - CONFIDENCE:.0%}."
        )
    if unclear:
        yield (
            f"For {counted(len(unclear), 'setting')}, the effect is too small to tell from noise. "
            "The order of such effects is partly luck, and more games would settle more of them."
        )
    if same:
        yield f"For {counted(len(same), 'setting')}, the step made no difference in these games."


def _largest(result: Sensitivity, top: SettingEffect) -> str:
    size = " ".join(gap_figures(result.metric, top.effect))
    unit = " points" * METRICS[result.metric].is_share
    return f"{top.step.key} moves {result.metric} most: {size}{unit} for the step {top.step.words}."


def reasons_left_out(result: Sensitivity) -> dict[str, list[str]]:
    """Each reason, and the settings that it keeps out of the ranking."""
    keys: dict[str, list[str]] = {}
    for key, reason in result.left_out.items():
        keys.setdefault(reason, []).append(key)
    return keys
