"""A whole audit of one rule set, and what it found."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property, reduce
from typing import Any, Unpack

from gridiron.bots.bot import Bot, bot_named, laid_over
from gridiron.rules import RuleSet
from gridiron.tools.audit.choices import play_thoughtless, worth_of_choices
from gridiron.tools.audit.ideas import Idea, method
from gridiron.tools.audit.search import StrategySearch
from gridiron.tools.audit.trials import BotTrials, OnProgress
from gridiron.tools.metrics.formulas import Estimate, estimate
from gridiron.tools.metrics.playbook import CHOICES, playbook_use
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.metrics.warnings import Warning, find_warnings, warning_of
from gridiron.tools.run.simulation import Simulation, StagedRun, other_seed

PACE = ("clicks_per_game", "minutes", "forced_share", "idle_share")


@dataclass(frozen=True)
class Tried:
    """What one idea alone adds to the bot's win rate, on games that the search never used."""

    idea: Idea
    gain: Estimate

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.idea.kind, "says": self.idea.says, "gain": asdict(self.gain)}


@dataclass(frozen=True)
class Audit:
    played: Simulation
    bot: Bot
    # The games of each bot that makes one kind of choice without thought, by its name.
    thoughtless: Mapping[str, Simulation]
    # What the strongest strategy does differently, its win rate, and its gain over the bot.
    changes: list[Tried]
    best: Estimate | None
    gain: Estimate | None
    # The fixed habits that do as well as the bot's thinking.
    habits: list[Tried]
    ideas_tried: int
    games_played: int
    seconds: float

    @cached_property
    def choices(self) -> dict[str, Estimate | None]:
        return worth_of_choices(self.played, self.thoughtless)

    @cached_property
    def warnings(self) -> list[Warning]:
        return [*find_warnings(self.played, self.thoughtless), *self._tricks()]

    def _tricks(self) -> Iterator[Warning]:
        limit = thresholds().trick
        for change in self.changes:
            if not change.idea.searches and change.gain.ends[0] > limit:
                words = {"trick": change.idea.says, "gain": change.gain.value, "limit": limit}
                yield warning_of("simple_trick", player=self.played.player, **words)

    def by_option(self, column: str) -> dict[str, dict[str, float | None]]:
        """A column of the playbook's table, for each of the player's calls and guesses."""
        own = playbook_use(self.played).where(team="player")
        return {
            plural: {row["name"]: row[column] for row in own.where(choice=choice)}
            for choice, plural in CHOICES.items()
        }

    @property
    def best_changes(self) -> dict[str, Any]:
        """What a bot's file needs, beyond extending the audited bot, to play as the strongest."""
        return reduce(laid_over, (change.idea.changes for change in self.changes), {})

    @cached_property
    def findings(self) -> list[str]:
        """The result in plain words."""
        player, found = self.played.player, []
        if self.best and self.gain and self.changes:
            found.append(
                f"The strongest strategy found wins {self.best.value:.1%} of games, which is "
                f"{_points(self.gain)} on {player}."
            )
        else:
            found.append(f"None of the {self.ideas_tried} changes tried clearly beats {player}.")
        found += [f"It {each.idea.says} ({_points(each.gain)} alone)." for each in self.changes]
        return found + [
            f"A player who {each.idea.says} does as well as {player} ({_points(each.gain)})."
            for each in self.habits
        ]

    def to_json(self) -> dict[str, Any]:
        played = self.played
        return {
            **played.heading(),
            "choices": {kind: worth and asdict(worth) for kind, worth in self.choices.items()},
            "usage": self.by_option("share"),
            "covered": self.by_option("covered_rate"),
            "metrics": {name: found and asdict(found) for name, found in played.metrics.items()},
            "skilled": (wins := played.metrics["win_rate"]) and asdict(wins),
            "best": self.best and asdict(self.best),
            "gain": self.gain and asdict(self.gain),
            "changes": [change.to_json() for change in self.changes],
            "habits": [habit.to_json() for habit in self.habits],
            "findings": self.findings,
            "warnings": [asdict(warning) for warning in self.warnings],
            "run": {"seconds": self.seconds, "jobs": played.run.jobs, "games": self.games_played},
        }


def _points(gain: Estimate) -> str:
    margin = f" ±{100 * (gain.ends[1] - gain.value):.1f}" * (gain.high is not None)
    return f"{100 * gain.value:+z.1f}{margin} points"


def audit(
    rules: RuleSet,
    games: int = 10_000,
    player: str | Bot = "skilled",
    seed: int = 1,
    *,
    on_progress: OnProgress | None = None,
    **run: Unpack[StagedRun],
) -> Audit:
    """Every figure is from `games` games of `seed`. The search plays other games of its own."""
    started, bot = time.perf_counter(), bot_named(player) if isinstance(player, str) else player
    trials = BotTrials(rules, bot, on_progress, **run)
    trials.doing = "Measuring each kind of choice"
    trials.keep((), played := trials.play(bot, games, seed))
    thoughtless = play_thoughtless(trials, games, seed)
    search = StrategySearch(trials, games, other_seed(seed))
    search.run()
    trials.doing, adopted = "Checking on fresh games", search.adopted

    def tried(idea: Idea) -> Tried:
        return Tried(idea, estimate(trials.gain((idea,), (), games, seed)) or Estimate(0, 0, 0))

    habits = [tried(idea) for idea in search.likely_habits() if idea not in adopted]
    return Audit(
        played,
        bot,
        thoughtless,
        [tried(idea) for idea in adopted],
        estimate(trials.wins(adopted, trials.affordable(adopted, games), seed), 0, 1),
        estimate(trials.gain(adopted, (), games, seed)),
        [each for each in habits if _is_as_good(each.gain)],
        len(search.ideas),
        trials.games,
        time.perf_counter() - started,
    )


def _is_as_good(gain: Estimate) -> bool:
    """With few games, a poor habit could look as good by luck."""
    limit = -method().as_good
    return gain.low is not None and gain.value > limit and gain.low > 2 * limit
