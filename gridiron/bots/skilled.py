"""The `skilled` bot: careful matches, judged gambles, and calls that read the CPU's tendencies."""

from gridiron.bots.big_play import presses_on_defense, presses_on_offense
from gridiron.bots.chain_choice import chain_ahead, look_at_play, looks_ahead
from gridiron.bots.expert import best_chain
from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import Level, Strategy, down_index
from gridiron.engine import clock
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of
from gridiron.engine.plan import is_chasing, is_protecting
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, LAST_DOWN, Call, Stage, View, lead_of, on_offense


def play_cards(view: View, rules: Rules, strategy: Strategy) -> int:
    if looks_ahead(view, rules, strategy):
        look_at_play(strategy.sight, view, rules)
        chain = chain_ahead(view, rules, strategy)
    else:
        chain = careful_match(rules.cards.pack, matching_of(view, rules), view.hand.held)
    if not chain:
        return press_or_end(view, rules, strategy)
    return (
        best_chain(view, rules, strategy, chain) if strategy.style.level == Level.EXPERT else chain
    )


def press_or_end(view: View, rules: Rules, strategy: Strategy) -> int:
    if not may_press(view):
        return Verb.END_PLAY
    if on_offense(view):
        press = presses_on_offense(view, rules, strategy)
    else:
        press = presses_on_defense(view, rules, strategy)
    return Verb.BIG_PLAY if press else Verb.END_PLAY


def says_pass(view: View, rules: Rules, strategy: Strategy) -> bool:
    """Whether to call a pass, or on defense to guess one."""
    style = strategy.style
    if style.only_call != Call.NONE:
        return style.only_call == Call.PASS
    odds = view.cpu_odds[1]
    if not on_offense(view):
        return odds > strategy.guess_pass_above
    if view.stage == Stage.TWO_POINT:
        return odds < CERTAIN // 2
    if style.stalls and lead_of(view, view.holder) > 0:
        return False
    return odds < pass_limit(view, rules, strategy)


def pass_limit(view: View, rules: Rules, strategy: Strategy) -> int:
    """The odds that the CPU guesses pass, above which a run is the better call."""
    style = strategy.style
    goal_to_go = view.distance == view.yards_to_goal
    limit = strategy.own.downs[down_index(view.down, goal_to_go)].pass_below[view.distance]
    if is_protecting(view, style.plan):
        return limit - style.clock_lean
    if not is_chasing(view, rules, style.plan):
        return limit
    if clock.snap_clock(view, rules) <= style.plan.last_snap_seconds:
        return strategy.own.downs[down_index(LAST_DOWN, True)].pass_below[view.yards_to_goal]
    return limit + style.clock_lean
