"""Finding a way to three stars, by trying the lines that look best first.

Choices are ranked from the `View` alone: the table, the preview and the CPU's odds. A line's
*detours* count how far down those rankings it goes, and the solver returns a line with the fewest.
So a line with none is one that a careful player would find at the first try.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from gridiron.bots.casual import is_losing_the_down
from gridiron.cards.chains import every_chain
from gridiron.drills.attempt import Attempt
from gridiron.drills.drill import Drill
from gridiron.drills.schema import MOST_STEPS, STARS
from gridiron.engine import plan
from gridiron.engine.actions import Verb, is_from_playbook, playbook_number
from gridiron.engine.card_play import free_to_play, matching_of
from gridiron.engine.cpu import cpu_menu
from gridiron.engine.gains import final_gain, score_after, score_now
from gridiron.engine.game import Action, legal_chains, legal_verbs
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, KickHand, Phase, View, on_offense
from gridiron.story.terms import members

# How many positions are tried before giving up, and how many chains in each.
MOST_POSITIONS = 5_000
WIDTH = 16
Chain = tuple[int, ...]


class Solution(NamedTuple):
    steps: list[str]
    detours: int


def solve(drill: Drill, positions: int = MOST_POSITIONS) -> Solution | None:
    """None means that no line was found in so many positions, and not that there is none."""
    order, attempt, detours = count(), Attempt(drill), 0
    waiting: list[tuple[int, int, int, Attempt, Action]] = []
    for _ in range(positions):
        if attempt.finished and attempt.stars == STARS:
            return Solution(attempt.steps, detours)
        if not attempt.finished and len(attempt.steps) < MOST_STEPS:
            for cost, action in ranked_actions(attempt.view, attempt.rules):
                depth = len(attempt.steps)
                heappush(waiting, (detours + cost, -depth, next(order), attempt, action))
        if not waiting:
            break
        detours, _, _, before, action = heappop(waiting)
        attempt = before.copied()
        attempt.act(action)
    return None


def ranked_actions(view: View, rules: Rules) -> Iterator[tuple[int, Action]]:
    """The actions worth trying, each with its detours."""
    chains = _ranked_chains(view, rules)
    yield from ((cost, Action(Verb.MATCH, chain)) for cost, chain in chains)
    verbs = legal_verbs(view, rules)
    natural = _natural_verbs(view, rules, verbs)
    for verb in verbs:
        yield (verb not in natural) + bool(chains), Action.unpack(verb, view, rules)


def _natural_verbs(view: View, rules: Rules, verbs: list[int]) -> Sequence[int]:
    """What ordinary football sense says to do, or else the calls likeliest to outguess the CPU."""
    sense = rules.coach.plan
    if view.phase == Phase.CARDS:
        desperate = view.play.down == rules.downs and is_losing_the_down(view, rules)
        return [Verb.BIG_PLAY if desperate and Verb.BIG_PLAY in verbs else Verb.END_PLAY]
    if Verb.TIMEOUT in verbs and plan.wants_timeout(view, rules, sense, view.holder):
        return [Verb.TIMEOUT]
    if Verb.HURRY in verbs and view.runoff and plan.wants_hurry(view, rules, sense):
        return [Verb.HURRY]
    if Verb.FIELD_GOAL in verbs and plan.special_call(view, rules, sense) == Call.FIELD_GOAL:
        return [Verb.FIELD_GOAL]
    beaten = {verb: _odds_beaten(view, rules, verb) for verb in verbs if is_from_playbook(verb)}
    if not beaten:
        return [verb for verb in verbs if verb != Verb.TIMEOUT]
    return [verb for verb, odds in beaten.items() if odds == min(beaten.values())]


def _odds_beaten(view: View, rules: Rules, verb: int) -> int:
    menu, choice = cpu_menu(view, rules), playbook_number(verb)
    return sum(view.cpu_odds[it] for it in range(menu.count) if menu.beats[it] >> choice & 1)


def _ranked_chains(view: View, rules: Rules) -> list[tuple[int, Chain]]:
    """A chain's detours are how many better worths the others have."""
    chains = sorted(legal_chains(view, rules), key=lambda it: -_worth(view, rules, [it]))[:WIDTH]
    worths = {chain: _worth_with_next(view, rules, chain) for chain in chains}
    levels = sorted(set(worths.values()), reverse=True)
    return [(levels.index(worth), chain) for chain, worth in worths.items()]


def _worth_with_next(view: View, rules: Rules, chain: Chain) -> int:
    """With the best chain that is sure to follow, once the preview has filled the slots."""
    hand, matching = view.hand, matching_of(view, rules)
    known = hand.held ^ _set_of(chain) | _set_of(hand.coming[: min(hand.shown, len(chain))])
    free = [] if view.chains_left == 1 else members(free_to_play(rules.cards, matching, known))
    following = every_chain(matching, free, rules.cards.longest_chain)
    lines = [[chain], *([chain, second] for second in following)]
    return max(_worth(view, rules, line) for line in lines)


def _worth(view: View, rules: Rules, chains: Sequence[Chain]) -> int:
    """The yards in the player's favour, if the play ended after these chains."""
    score, held = score_now(view), view.hand.held
    for chain in chains:
        score, held = score_after(view, rules, score, _set_of(chain)), held & ~_set_of(chain)
    if view.play.target or view.play.kick_hand != KickHand.NONE:
        return score[0]
    gain = final_gain(view, rules, score, held, max(view.boost.longest, *map(len, chains)))
    return gain if on_offense(view) else -gain


def _set_of(cards: Sequence[int]) -> int:
    return sum(1 << card for card in cards)
