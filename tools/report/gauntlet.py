"""The page and the tables of `gauntlet simulate --report`."""

from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path

from gridiron.gauntlet.words import describe
from gridiron.storage.csv_text import as_csv
from gridiron.tools.compare.compressed import joined
from gridiron.tools.gauntlet.results import GauntletSimulation, title
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.report import drawing
from gridiron.tools.report.charts import Chart
from gridiron.tools.report.numbers import gap_reading
from gridiron.tools.report.page import report_templates
from gridiron.tools.report.saving import folder_for
from gridiron.tools.report.sheets import GAUNTLET_SHEETS, INTERVAL, SHEETS, ends


def gauntlet_report(
    result: GauntletSimulation, command: str, path: Path
) -> tuple[Iterable[str], Mapping[str, Iterable[str] | None]]:
    folder = folder_for(path)
    html = (
        report_templates()
        .get_template("gauntlet.html")
        .generate(
            cases=[],
            result=result,
            content=result.content,
            counts=result.counts,
            name_of=title,
            does=lambda part: " ".join(describe(result.content, part)),
            rewards=_reward_chart(result),
            command=command,
            folder=folder and folder.name,
            version=version("gridiron-solitaire"),
        )
    )
    # The tables of a report on games would be stale beside this one.
    tables = dict.fromkeys(SHEETS) | dict(zip(GAUNTLET_SHEETS, _sheets(result), strict=True))
    return joined(html), tables


def _reward_chart(result: GauntletSimulation) -> Chart:
    content, bars = result.content, []
    for id, effect in result.effects.items():
        reward = content.rewards[id]
        about = reward.kind + (f", {content.builds[reward.build].name}" if reward.build else "")
        text = gap_reading("win_rate", effect).value
        bars.append(drawing.EffectBar(title(reward), about, effect, text, _is_real(effect)))
    caption = (
        "The percentage points that each reward adds to the completion rate if it is held from the "
        "first offer on, with its 95% interval. A pale bar is too small to tell from noise."
    )
    told = " ".join(f"{bar.name}: {bar.text}." for bar in (bars[0], bars[-1]))
    return Chart("", caption, f"Bar chart. From best to worst. {told}", drawing.effects(bars, True))


def _is_real(effect: Estimate) -> bool:
    low, high = effect.ends
    return not low <= 0 <= high


def _sheets(result: GauntletSimulation) -> list[Iterable[str]]:
    content, counts = result.content, result.counts
    tables: list[list[tuple[object, ...]]] = [
        [("stage", "games", "passed", *INTERVAL)],
        [("reward", "kind", "build", "taken", *INTERVAL)],
        [("first", "second", "synergy", *INTERVAL)],
        [("boss", "games", *INTERVAL)],
        [("team", "runs", *INTERVAL)],
        [("build", "runs", "keys_held", *INTERVAL)],
    ]
    stages, rewards, pairs, bosses, teams, builds = tables
    for n, stage in enumerate(content.stages):
        passed = counts.passed[n] / counts.runs
        stages.append((stage.id, counts.stages.tries[n], passed, *ends(counts.stages.of(n))))
    for id, effect in result.effects.items():
        it = content.rewards[id]
        rewards.append((id, it.kind, it.build, counts.taken[id] / counts.runs, *ends(effect)))
    pairs += [
        (it.first.id, it.second.id, it.synergy, *ends(it.effect)) for it in result.strongest_pairs
    ]
    bosses += [(id, counts.bosses.tries[id], *ends(counts.bosses.of(id))) for id in content.bosses]
    teams += [(id, runs, *ends(counts.teams.of(id))) for id, runs in counts.teams.tries.items()]
    for id, played in result.builds.items():
        builds.append((id, played.runs, result.keys_held(id), *ends(played.completion_rate)))
    return list(map(as_csv, tables))
