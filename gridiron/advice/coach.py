"""The coach: each sensible choice, with what it does to the chance of winning."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridiron.advice.choices import LEAST_GAIN, margin_of, sensible_chains, sensible_verbs
from gridiron.advice.features import Indexes, Numbers
from gridiron.advice.jobs import Advice, WeighedAction
from gridiron.advice.odds import SEED, Odds, Outcomes, odds_for, spot_of, win_chance
from gridiron.advice.shape import NEXT_SNAP
from gridiron.bots.choose import choose
from gridiron.cards.chains import set_of
from gridiron.engine.actions import Verb, verb_of
from gridiron.engine.gains import table_gain
from gridiron.engine.game import Action
from gridiron.engine.rules import Rules
from gridiron.engine.state import KickHand, Phase, View, on_offense
from gridiron.tools.run.rollout_batches import record_of, rollouts_from

# The choices are tried this often, and then twice as often each round, within both limits.
FIRST_TRIES = 256
MOST_TRIES = 4096
MOST_PLAYS = 50_000
# So many chains are shown, chosen by playing each of them out so often.
CHAINS_SHOWN = 3
SCREENING_TRIES = 128
# A verdict is reached early only by this many margins, as the tries are judged after every round.
EARLY = 1.5


def advise(rules: Rules, view: View) -> Advice:
    chance = win_chance(rules, view)
    if view.phase == Phase.OVER:
        return Advice(chance, ())
    odds = odds_for(rules, view.matchup)
    usual = int(choose(view, rules, odds.strategy, 0))
    if verb_of(usual) == Verb.MATCH:
        actions = _best_chains(odds, view, usual)
        rounds, best = list(rounds_of(odds, view, actions)), 0
    else:
        actions = verbs_to_weigh(odds, view, usual)
        rounds = list(rounds_of(odds, view, actions))
        best = best_of(iter(rounds))
    options = _options(view, rules, actions, rounds[-1], best)
    chosen = options.pop(best)
    return Advice(chance, (chosen, *sorted(options, key=lambda option: -option.chance)))


def verbs_to_weigh(odds: Odds, view: View, usual: int) -> list[int]:
    return sensible_verbs(view, odds.rules, usual, int(odds.horizons(spot_of(view, odds.rules))[0]))


def _best_chains(odds: Odds, view: View, usual: int) -> list[int]:
    """The expert's chain, and then its nearest rivals."""
    record = record_of(view)
    [best] = odds.expert_actions(record)
    rivals = [c for c in sensible_chains(view, odds.rules, usual) if set_of(c) != set_of(best)]
    if len(rivals) >= CHAINS_SHOWN:
        rollouts = rollouts_from(record.repeat(len(rivals)), SEED + 1, NEXT_SNAP, rivals)
        tried = odds.play_on(rollouts, SCREENING_TRIES)
        order = np.lexsort((-tried.matches.mean(0), -tried.points.mean(0)))
        rivals = [rivals[index] for index in order]
    return [best, *rivals][:CHAINS_SHOWN]


def rounds_of(odds: Odds, view: View, actions: list[int]) -> Iterator[Outcomes]:
    """All the tries so far, after each round. Every action meets the same luck."""
    horizon = odds.horizons(spot_of(view, odds.rules))
    rollouts = rollouts_from(record_of(view).repeat(len(actions)), SEED, horizon, actions)
    tried = odds.sample(rollouts, FIRST_TRIES)
    yield tried
    while (tries := len(tried.chances)) * 2 <= MOST_TRIES and tried.plays * 2 <= MOST_PLAYS:
        tried += odds.play_on(rollouts, tries, tries)
        yield tried


def best_of(rounds: Iterator[Outcomes]) -> int:
    """The index of the best action: the first, which is `skilled`'s, but for a clear gain."""
    best = 0
    for tried in rounds:
        means = tried.chances.mean(0)
        gains = tried.chances - tried.chances[:, :1]
        assured = gains.mean(0) - margin_of(gains)
        clear = (assured > 0) & (gains.mean(0) > LEAST_GAIN)
        best = int(np.where(clear, means, -1).argmax()) if clear.any() else 0
        if _is_settled(tried.chances - tried.chances[:, best : best + 1], best):
            break
    return best


def _is_settled(gaps: Numbers, best: int) -> bool:
    """Whether more tries are all but sure to leave the best action as it is."""
    reach = gaps.mean(0) + EARLY * margin_of(gaps)
    return bool(reach.max() <= LEAST_GAIN and (best == 0 or reach[0] < 0))


def _options(
    view: View, rules: Rules, actions: list[int], tried: Outcomes, best: int
) -> list[WeighedAction]:
    chances = tried.chances
    figures = chances.mean(0), margin_of(chances), margin_of(chances - chances[:, best : best + 1])
    options = [
        WeighedAction(
            Action.unpack(action, view, rules), *(float(figure[index]) for figure in figures)
        )
        for index, action in enumerate(actions)
    ]
    if view.phase != Phase.CARDS:
        return options
    return [
        _with_cards(option, view, rules, matches, bonuses)
        for option, matches, bonuses in zip(options, tried.matches.T, tried.bonuses.T, strict=True)
    ]


def _with_cards(
    option: WeighedAction, view: View, rules: Rules, matches: Indexes, bonuses: Indexes
) -> WeighedAction:
    play, enough = view.play, None
    table = np.array([table_gain(view, rules, count) for count in range(matches.max() + 1)])
    yards = table[matches] + bonuses
    if play.kick_hand == KickHand.NONE:
        yards = np.minimum(yards, play.yards_to_goal)
        enough = float(((yards >= play.distance) == on_offense(view)).mean())
    return replace(option, matches=float(matches.mean()), yards=float(yards.mean()), enough=enough)
