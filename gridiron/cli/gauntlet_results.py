"""A simulation of the Gauntlet as text."""

from collections.abc import Iterator, Sequence

from gridiron.cli.printing import bold, table
from gridiron.cli.results import figure
from gridiron.story.terms import counted
from gridiron.tools.gauntlet.results import GauntletSimulation, title
from gridiron.tools.metrics.formulas import Estimate

PAIRS_TOLD = 5


def simulation_lines(result: GauntletSimulation) -> Iterator[str]:
    counts = result.counts
    yield bold(
        f"The Gauntlet at {result.rank}: {counted(counts.runs, 'run')} by {result.player}, "
        f"with the {result.draft} draft, seed {result.seed}"
    )
    yield ""
    yield f"Runs completed: {_share(counts.completion_rate)}"
    if result.clicks is not None:
        yield f"Clicks in a completed run: {result.clicks:,.0f}, and at most {counts.most_clicks:,}"
    for rows in _tables(result):
        if rows[1:]:
            yield ""
            yield from table(rows)
    yield ""
    yield f"One rest before the last boss adds {_points(result.rest_effect)}."
    yield "± gives the 95% interval. An effect is in percentage points of the completion rate."
    yield f"Played in {result.seconds:.1f} s, with {counted(result.jobs, 'job')}."


def _tables(result: GauntletSimulation) -> Iterator[Sequence[Sequence[str]]]:
    content, counts = result.content, result.counts
    yield [("Stage", "Games won", "Runs that got past")] + [
        (
            f"{n + 1}. {it.name}",
            _share(counts.stages.of(n)),
            f"{counts.passed[n] / counts.runs:.1%}",
        )
        for n, it in enumerate(content.stages)
    ]
    yield [("Boss", "Games won")] + [
        (boss.name, _share(counts.bosses.of(id))) for id, boss in content.bosses.items()
    ]
    yield [("Starting team", "Runs completed")] + [
        (team.name, _share(counts.teams.of(id)))
        for id, team in content.teams.items()
        if counts.teams.tries[id]
    ]
    yield [("Build", "Runs completed")] + [
        (content.builds[id].name, _share(played.completion_rate))
        for id, played in result.builds.items()
    ]
    yield [("Reward", "Kind", "Effect", "Runs that took it")] + [
        (
            title(content.rewards[id]),
            content.rewards[id].kind,
            _points(effect),
            f"{counts.taken[id] / counts.runs:.1%}",
        )
        for id, effect in result.effects.items()
    ]
    yield [("Strongest pairs", "Effect")] + [
        (f"{title(pair.first)} and {title(pair.second)}", _points(pair.effect))
        for pair in result.strongest_pairs[:PAIRS_TOLD]
    ]


def _share(found: Estimate | None) -> str:
    return figure("win_rate", found)


def _points(effect: Estimate) -> str:
    low, high = effect.ends
    return f"{100 * effect.value:+z.1f} ±{50 * (high - low):.1f}"
