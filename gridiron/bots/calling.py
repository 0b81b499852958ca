"""The skilled bot's call or guess: the one that does best against the CPU's odds on this snap."""

from gridiron.bots.strategy import CallWorth, Down, Strategy, down_index
from gridiron.cards.pack import lowest
from gridiron.engine import clock
from gridiron.engine.plan import is_chasing, is_protecting
from gridiron.engine.playbook import covers
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Call, Stage, View, lead_of, on_offense

# Where these two are in every playbook.
RUN, PASS = 0, 1


def best_option(view: View, rules: Rules, strategy: Strategy, options: int) -> int:
    """The number of the best of a set of calls or, on defense, of guesses."""
    calling, trying = on_offense(view), view.stage == Stage.TWO_POINT
    if calling and strategy.style.stalls and lead_of(view, view.holder) > 0 and not trying:
        options = strategy.calls.runs
    if options & options - 1 == 0:
        return lowest(options)
    if strategy.simple and not calling:
        return PASS if view.cpu_odds[PASS] > strategy.guess_pass_above else RUN
    if strategy.simple and trying:
        return PASS if view.cpu_odds[PASS] < CERTAIN // 2 else RUN
    outlook = strategy.own if calling else strategy.cpu
    down, distance, lean = outlook.two_point, 0, 0
    if not trying:
        index, distance, lean = situation(view, rules, strategy)
        down = outlook.downs[index]
    if strategy.simple:
        return PASS if view.cpu_odds[PASS] < down.pass_below[distance] + lean else RUN
    best, most = -1, 0
    while options:
        option = lowest(options)
        options &= options - 1
        if calling:
            worth = call_worth(view, rules, down.calls[option], option, distance, lean)
        else:
            worth = guess_worth(view, rules, down, option, distance)
        if best < 0 or worth > most:
            best, most = option, worth
    return best


def situation(view: View, rules: Rules, strategy: Strategy) -> tuple[int, int, int]:
    """Which down to go by, at what distance, and how far the clock favours a pass."""
    style, lean = strategy.style, 0
    if is_protecting(view, style.plan):
        lean = -style.clock_lean
    elif is_chasing(view, rules, style.plan):
        if clock.snap_clock(view, rules) <= style.plan.last_snap_seconds:
            return down_index(rules.downs, True), view.yards_to_goal, 0
        lean = style.clock_lean
    return down_index(view.down, view.distance == view.yards_to_goal), view.distance, lean


def call_worth(
    view: View, rules: Rules, call: CallWorth, number: int, distance: int, lean: int
) -> int:
    """A call that the clock favours is treated as that much less likely to be covered."""
    playbook, worth = rules.playbook, 0
    covered = -lean if playbook.calls[number].kind == Call.PASS else lean
    for guess in range(playbook.guess_menu.count):
        covered += view.cpu_odds[guess] * covers(playbook, guess, number)
        worth += view.cpu_odds[guess] * call.against[guess]
    return worth + covered * call.covered[distance] + (CERTAIN - covered) * call.open[distance]


def guess_worth(view: View, rules: Rules, down: Down, guess: int, distance: int) -> int:
    worth, calls = 0, rules.playbook.call_menu.cpu
    while calls:
        number = lowest(calls)
        calls &= calls - 1
        call = down.calls[number]
        worths = call.covered if covers(rules.playbook, guess, number) else call.open
        worth -= view.cpu_odds[number] * (worths[distance] + call.against[guess])
    return worth
