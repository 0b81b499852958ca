"""An audit as text: the worth of each choice, the playbook, the pace and the strongest strategy."""

import textwrap
from collections.abc import Iterator, Sequence

from gridiron.cli.printing import WRAP, bold, table, warning_lines
from gridiron.cli.results import UNDEFINED, billing_lines, figure
from gridiron.story.terms import counted, title_of
from gridiron.tools.audit.audit import PACE, Audit
from gridiron.tools.audit.ideas import method
from gridiron.tools.metrics.formulas import meaning

OPTIONS = {"calls": ("Call", "Guessed"), "guesses": ("Guess", "Right")}


def audit_lines(result: Audit, settings: Sequence[str] = ()) -> Iterator[str]:
    played, rules = result.played, result.played.rules
    games = counted(played.games, "game")
    yield bold(
        f"{rules.name} at {rules.difficulty}: {games} by {played.player}, seed {played.seed}"
    )
    yield from (f"  with {setting}" for setting in settings)
    yield from billing_lines(played)
    yield ""
    rows = [[meaning(name), figure(name, played.metrics[name])] for name in ("win_rate", *PACE)]
    yield from table([["The game", ""], *rows])
    yield ""
    rows = [
        [method().choices[kind].words, figure("win_rate", worth)]
        for kind, worth in result.choices.items()
    ]
    yield from table([["What each choice is worth", "Win rate lost"], *rows])
    shares, covered = result.by_option("share"), result.by_option("covered_rate")
    for kind, (one, rate) in OPTIONS.items():
        rows = [
            [title_of(name), _share(share), _share(covered[kind][name])]
            for name, share in shares[kind].items()
        ]
        yield ""
        yield from table([[one, "Chosen", rate], *rows])
    yield ""
    yield bold("The strongest strategy")
    for finding in result.findings:
        yield from textwrap.wrap(finding, WRAP, initial_indent="- ", subsequent_indent="  ")
    yield from warning_lines(result.warnings)
    yield ""
    yield "± gives the 95% interval, in percentage points for a share."
    jobs = counted(played.run.jobs, "job")
    yield f"Played {result.games_played:,} games in {result.seconds:.1f} s, with {jobs}."


def _share(share: float | None) -> str:
    return UNDEFINED if share is None else f"{share:.1%}"
