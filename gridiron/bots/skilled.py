"""The `skilled` bot: careful matches, judged gambles, and calls that read the CPU's tendencies."""

from gridiron.bots.expert import best_chain
from gridiron.bots.gamble import presses_on_defense, presses_on_offense
from gridiron.bots.matching import careful_match
from gridiron.bots.mind import Level, Mind, down_index
from gridiron.engine import clock
from gridiron.engine.actions import Verb
from gridiron.engine.bigplay import may_press
from gridiron.engine.plan import is_chasing, is_protecting
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import LAST_DOWN, Call, Stage, View, lead_of, on_offense


def play_cards(view: View, rules: Rules, mind: Mind) -> int:
    chain = careful_match(view.hand.held, rules.cards.longest_chain)
    if not chain:
        return press_or_end(view, rules, mind)
    return best_chain(view, rules, mind, chain) if mind.style.level == Level.EXPERT else chain


def press_or_end(view: View, rules: Rules, mind: Mind) -> int:
    if not may_press(view):
        return Verb.END_PLAY
    if on_offense(view):
        press = presses_on_offense(view, rules, mind)
    else:
        press = presses_on_defense(view, rules, mind)
    return Verb.BIG_PLAY if press else Verb.END_PLAY


def says_pass(view: View, rules: Rules, mind: Mind) -> bool:
    """Whether to call a pass, or on defense to guess one."""
    style = mind.style
    if style.only_call != Call.NONE:
        return style.only_call == Call.PASS
    odds = view.pass_odds
    if not on_offense(view):
        return odds > mind.guess_pass_above
    if view.stage == Stage.TWO_POINT:
        return odds < CERTAIN // 2
    if style.stalls and lead_of(view, view.holder) > 0:
        return False
    return odds < pass_limit(view, rules, mind)


def pass_limit(view: View, rules: Rules, mind: Mind) -> int:
    """The odds that the CPU guesses pass, above which a run is the better call."""
    style = mind.style
    goal_to_go = view.distance == view.yards_to_goal
    limit = mind.own.downs[down_index(view.down, goal_to_go)].pass_below[view.distance]
    if is_protecting(view, style.plan):
        return limit - style.clock_lean
    if not is_chasing(view, rules, style.plan):
        return limit
    if clock.snap_clock(view, rules) <= style.plan.last_snap_seconds:
        return mind.own.downs[down_index(LAST_DOWN, True)].pass_below[view.yards_to_goal]
    return limit + style.clock_lean
