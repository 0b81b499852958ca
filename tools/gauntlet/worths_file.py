"""`python -m gridiron.tools.gauntlet.worths_file` measures what the best draft goes by."""

from collections.abc import Mapping

import yaml

from gridiron.bots.bot import bot_named
from gridiron.gauntlet.files import built_in_content
from gridiron.tools.gauntlet.drafting import WORTHS_FILE, Pair, Worths
from gridiron.tools.gauntlet.fitting import Fit
from gridiron.tools.gauntlet.playing import Batch
from gridiron.tools.gauntlet.sharing import Sharer
from gridiron.tools.gauntlet.simulation import play_trials
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.simulation import other_seed

TEAMS = 10_000
# A smaller term is mostly noise, and sways no choice.
LEAST = 0.04
HEADING = """\
# What the lab's best draft goes by: what each thing adds to the log of the odds of winning a stage.
# Written by `python -m gridiron.tools.gauntlet.worths_file`. No run in the window reads it.
"""


def worths_text(worths: Worths) -> str:
    stored = {
        "rest": round(worths.rest, 2),
        "rewards": {id: round(worth, 2) for id, worth in worths.rewards.items()},
        "teams": _nested(worths.teams),
        "pairs": _nested(worths.pairs),
    }
    return HEADING + yaml.safe_dump(stored, default_flow_style=None, sort_keys=False, width=80)


def _nested(terms: Mapping[Pair, float]) -> dict[str, dict[str, float]]:
    rows: dict[str, dict[str, float]] = {}
    for (first, second), worth in sorted(terms.items()):
        if abs(worth) >= LEAST:
            rows.setdefault(first, {})[second] = round(worth, 2)
    return rows


def main() -> None:
    content = built_in_content()
    sharer = Sharer(content, bot_named("skilled"), all_cores(), True, None)
    batch = Batch(
        other_seed(1), tuple(content.teams), next(iter(content.ranks)), None, range(TEAMS)
    )
    fit = Fit(content, play_trials(sharer, batch, lambda *_: None), pairs=True)
    WORTHS_FILE.write_text(worths_text(fit.worths()), encoding="utf-8")


if __name__ == "__main__":
    main()
