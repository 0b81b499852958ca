"""What the tuner's set tasks cost, and whether it meets them."""

from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import compile_engine, stages_shown
from gridiron.cli.tunings import goal_lines
from gridiron.errors import InputError
from gridiron.tools.benchmarks import tuning_tasks
from gridiron.tools.benchmarks.choices import Task
from gridiron.tools.tuning.search import STAGE_NAMES


def measure_tuning(task: Task, games: int | None, without: list[str], as_json: bool) -> None:
    if unknown := set(without) - set(STAGE_NAMES):
        raise InputError(f"{min(unknown)} is not a stage. Stages: {', '.join(STAGE_NAMES)}.")
    compile_engine()
    with stages_shown() as show:
        if task is Task.EVOLUTION:
            attempts = tuning_tasks.evolution(show, games)
        else:
            attempts = [tuning_tasks.attempt_task(task, show, without)]
    if as_json:
        print_json({attempt.name: attempt.to_json() for attempt in attempts})
    else:
        print_lines(["\n\n".join(map(_described, attempts))])


def _described(attempt: tuning_tasks.Attempt) -> str:
    met = sum(outcome.met for outcome in attempt.outcomes)
    heading = (
        f"{attempt.name}: {met} of {len(attempt.outcomes)} goals met, {attempt.games:,} games "
        f"in {attempt.seconds:.1f} s ({attempt.cpu_seconds:.1f} s of CPU)"
    )
    others = [f"{name.replace('_', ' ').capitalize()}: {x:g}" for name, x in attempt.others.items()]
    return "\n".join([heading, "", *goal_lines(attempt.outcomes), *others])
