"""The search for the strongest strategy: ideas race, and those that win are adopted in turn."""

from collections.abc import Sequence
from math import ceil

from gridiron.bots.tactic_rules import MAX_TACTICS
from gridiron.tools.audit.ideas import Idea, ideas_for, method
from gridiron.tools.audit.trials import BotTrials, Ideas
from gridiron.tools.metrics.formulas import Numbers, standard_error

# An idea stays in the race while its gain could be so many standard errors higher than it looks.
HOPE = 2


class StrategySearch:
    """`adopted` are the ideas that make the strongest bot so far."""

    def __init__(self, trials: BotTrials, games: int, seed: int) -> None:
        self._trials, self._games, self._seed = trials, games, seed
        self.ideas = list(ideas_for(trials.rules.engine))
        self.adopted: Ideas = ()

    def run(self) -> None:
        for number in range(1, method().rounds + 1):
            self._trials.doing = f"Searching for a stronger strategy, round {number}"
            before = self.adopted
            self._adopt(self._race([idea for idea in self.ideas if not idea.searches]))
            if self.adopted == before:
                break
        # A bot that searches is too slow to race, so it comes last.
        self._adopt([idea for idea in self.ideas if idea.searches])

    def likely_habits(self) -> list[Idea]:
        """The fixed habits that the first heat did not show to be worse than thinking."""
        games = self._heat_games(method().heats[0].share)
        return [
            idea
            for idea in self.ideas
            if idea.is_habit and self._fits(idea, ())
            if _at_best(self._trials.gain((idea,), (), games, self._seed)) > -method().as_good
        ]

    def _race(self, ideas: Sequence[Idea]) -> list[Idea]:
        """The ideas that last through every heat, best first."""
        running = [idea for idea in ideas if self._fits(idea, self.adopted)]
        for heat in method().heats:
            games = self._heat_games(heat.share)
            gains = {idea: self._gain(idea, games) for idea in running[: heat.ideas]}
            running = [idea for idea in gains if _at_best(gains[idea]) > method().least_gain]
            running.sort(key=lambda idea: -gains[idea][0])
        return running

    def _adopt(self, ideas: Sequence[Idea]) -> None:
        """Each must still gain once the better ones are adopted, so one trick is named once."""
        for idea in ideas:
            if self._fits(idea, self.adopted):
                gain = self._gain(idea, self._games)
                doubt = method().standard_errors * standard_error(gain)
                if 0 < doubt < gain[0] and gain[0] >= method().least_gain:
                    self.adopted += (idea,)

    def _gain(self, idea: Idea, games: int) -> Numbers:
        return self._trials.gain((*self.adopted, idea), self.adopted, games, self._seed)

    def _fits(self, idea: Idea, adopted: Ideas) -> bool:
        tactics = sum(len(each.changes.get("tactics", ())) for each in (*adopted, idea))
        return idea not in adopted and self._trials.bot.tactic_count + tactics <= MAX_TACTICS

    def _heat_games(self, share: float) -> int:
        return ceil(self._games * share)


def _at_best(gain: Numbers) -> float:
    return float(gain[0] + HOPE * standard_error(gain))
