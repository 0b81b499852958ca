"""A difficulty made for the player: their strength, and tables that give it a chosen win rate.

Their stand-in's chance of winning lies on the line through `casual`'s and `skilled`'s, in
standard deviations of the final margin, at the player's level.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import hypot, sqrt
from pathlib import Path
from statistics import NormalDist
from typing import Any

from gridiron.advice.choices import SURE
from gridiron.advice.jobs import FEWEST_GAMES, MOST_GAMES, CustomDifficulty, Strength
from gridiron.advice.strength import YARDSTICKS, level_of, parts_of, weigh
from gridiron.editor.jobs import Figure
from gridiron.editor.measuring import spare_cores
from gridiron.editor.tuning import tune_win_rate
from gridiron.engine.rules import Rules
from gridiron.errors import InputError
from gridiron.match.replay import Replay, load_replay
from gridiron.rules import RuleSet
from gridiron.tools.run.simulation import simulate
from gridiron.worker.job import Work
from gridiron.worker.messages import Reply

NORMAL = NormalDist()
GAMES = 6000
SEED = 2**40
# The tuner is asked again until the stand-in's win rate is this near, or the rounds run out.
NEAR, ROUNDS = 0.02, 3
# An answer that is further off than this is said to have missed.
MISSED = 0.035
# No bot is tuned to win or lose less often than this, which its games could not measure.
RAREST = 0.02
TOO_FEW = (
    "It takes {fewest} games to judge your play, and you have {count} so far. They must be "
    "finished without advice or a bot, with the same cards, downs, playbook and perks as these "
    "rules, and be more than the end of a half. The coach can be turned off in Settings."
)


@dataclass(frozen=True)
class BotScores:
    """Each yardstick's win rate under some rules as a normal score, and that score's margin."""

    scores: tuple[float, ...]
    margins: tuple[float, ...]

    @property
    def span(self) -> float:
        return self.scores[1] - self.scores[0]

    def win_rate(self, level: Figure) -> Figure:
        score = self.scores[0] + level.value * self.span
        margin = hypot(
            (level.high - level.value) * self.span,
            (1 - level.value) * self.margins[0],
            level.value * self.margins[1],
        )
        return Figure(*(NORMAL.cdf(score + side * margin) for side in (0, -1, 1)))


def estimate(rules: RuleSet, paths: Sequence[Path], work: Work) -> Strength:
    return strength_in(rules, _replays(paths), min(len(paths), MOST_GAMES), work)


def strength_in(rules: RuleSet, replays: Iterable[Replay], expected: int, work: Work) -> Strength:
    """From the first games that asked for the same skills as these rules."""
    games = []
    work.report(stage="Looking through your games", share=0)
    for replay in replays:
        if _skills_of(replay.rules.engine) == _skills_of(rules.engine):
            with suppress(InputError):
                game = weigh(replay)
                games += [game] if game.decisions else []
        decisions = sum(game.decisions for game in games)
        work.report(stage=f"Weighed {decisions:,} decisions", share=0.9 * len(games) / expected)
        if len(games) == MOST_GAMES:
            break
    if len(games) < FEWEST_GAMES:
        raise InputError(TOO_FEW.format(fewest=FEWEST_GAMES, count=len(games)))
    level = level_of(games)
    work.report(stage="Playing the bots for comparison", share=0.9)
    win_rate = _bot_scores(rules, work).win_rate(level)
    return Strength(level, len(games), decisions, parts_of(games), win_rate)


def _skills_of(rules: Rules) -> tuple[object, ...]:
    """What a player has to be good at. The tables, which make a difficulty, are left out."""
    playbook = rules.playbook
    calls = [(c.name, c.open_slots, c.covered_slots, c.defense_slots) for c in playbook.calls]
    guesses = [(guess.name, guess.covers) for guess in playbook.guesses]
    menus = [(menu.player, menu.cpu) for menu in (playbook.call_menu, playbook.guess_menu)]
    perks = [perk.name for perk in rules.perks.each]
    return rules.cards, rules.downs, rules.first_down, calls, guesses, menus, perks


def make_difficulty(rules: RuleSet, level: Figure, wanted: float, work: Work) -> CustomDifficulty:
    """Tune for the nearer bot, to the win rate at which the stand-in's is the one wanted."""
    nearer = int(level.value > 0.5)
    work.report(stage="Playing the bots for comparison", share=0)
    bot_scores = _bot_scores(rules, work)
    settings: dict[str, Any] = {}
    found = [(bot_scores.win_rate(level), settings)]
    asked = None
    for done in range(ROUNDS):
        aim = NORMAL.cdf(NORMAL.inv_cdf(wanted) - (level.value - nearer) * bot_scores.span)
        aim = min(max(aim, RAREST), 1 - RAREST)
        if abs(found[-1][0].value - wanted) <= NEAR or aim == asked:
            break
        part, asked = _Part(work, 1 - 0.4**done, 1 - 0.4 ** (done + 1)), aim
        # Warnings are judged on skilled's games, and this game is for someone else.
        tuned = tune_win_rate(rules.changed(settings), YARDSTICKS[nearer], aim, part, ["all"])
        settings = settings | tuned.settings
        part.report(stage="Checking on fresh games", share=1)
        bot_scores = _bot_scores(rules.changed(settings), work)
        found.append((bot_scores.win_rate(level), settings))
    win_rate, settings = min(found, key=lambda each: abs(each[0].value - wanted))
    return CustomDifficulty(settings, win_rate, abs(win_rate.value - wanted) <= MISSED)


class _Part(Work):
    """A job within a job, whose progress fills one part of the whole."""

    def __init__(self, whole: Work, start: float, end: float) -> None:
        def send(reply: Reply) -> None:
            share = start + (reply.share or 0) * (end - start)
            whole.report(stage=reply.stage, share=share)

        super().__init__(whole.request, send, whole.check)


def _replays(paths: Sequence[Path]) -> Iterator[Replay]:
    for path in paths:
        with suppress(InputError):
            yield load_replay(path)


def _bot_scores(rules: RuleSet, work: Work) -> BotScores:
    scores, margins = [], []
    for name in YARDSTICKS:
        run = simulate(
            rules, GAMES, name, SEED, jobs=spare_cores(), on_progress=lambda _: work.check()
        )
        won = run.metrics["win_rate"]
        assert won is not None
        # Half a game either way keeps a bot that never loses on the scale.
        rate = (won.value * GAMES + 0.5) / (GAMES + 1)
        scores.append(NORMAL.inv_cdf(rate))
        margins.append(SURE * sqrt(rate * (1 - rate) / GAMES) / NORMAL.pdf(scores[-1]))
    return BotScores(tuple(scores), tuple(margins))
