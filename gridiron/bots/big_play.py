"""The skilled bot's judgement of Big Play: what one press stands to win and to lose."""

from gridiron.bots.strategy import (
    LONGEST,
    STREAK,
    YARD,
    Down,
    Outlook,
    Pressing,
    Strategy,
    down_index,
)
from gridiron.cards.chains import longest_chain, set_of
from gridiron.cards.matching import matchable, plain_partners
from gridiron.cards.pack import WILDS
from gridiron.engine import clock
from gridiron.engine.big_play import card_odds
from gridiron.engine.card_play import matching_of
from gridiron.engine.gains import call_table, final_gain, gain_at_whistle, score_after, score_now
from gridiron.engine.plan import is_protecting
from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Play, View, lead_of, on_offense


def worth_after(play: Play, next_down: Down, gain: int) -> int:
    """What the play is worth to the offense if it ends with this gain."""
    yards = min(gain, play.yards_to_goal)
    return yards * YARD + next_down.worth[max(0, min(play.distance - yards, LONGEST))]


def outs(view: View, rules: Rules) -> int:
    """How many of the cards still in the deck would match one on the table."""
    hand = view.hand
    wilds = hand.wilds - (hand.seen & WILDS).bit_count()
    return (plain_partners(matching_of(view, rules), hand.held) & ~hand.seen).bit_count() + wilds


def odds_of_shown_match(view: View, rules: Rules) -> int:
    """The odds of pressing through to the first card on show that makes a match, if one does."""
    held, odds = view.hand.held, CERTAIN
    presses = view.hand.shown if on_offense(view) else view.teams[view.holder].big_plays
    for later in range(min(view.hand.shown, presses)):
        held |= 1 << view.hand.coming[later]
        odds = odds * card_odds(view, rules, later) // CERTAIN
        if matchable(matching_of(view, rules), held):
            return odds
    return 0


def press_worth(view: View, rules: Rules, outlook: Outlook) -> float:
    """How much one press adds to the offense's prospects, in yards."""
    play, gain = view.play, gain_at_whistle(view, rules)
    odds, left = card_odds(view, rules), max(1, view.hand.left)
    chain = next_chain_bought(view, rules) if view.chains_left == 0 else 0
    if chain:
        helpful = left
    elif view.hand.shown:
        through = odds_of_shown_match(view, rules)
        odds, helpful = through if through else odds, left if through else 0
    else:
        helpful = outs(view, rules)
    total = (CERTAIN - odds) * left * event_worth(play, rules, outlook, gain)
    if chain:
        total += odds * helpful * chain_worth(view, rules, outlook, gain, chain)
    elif helpful:
        total += odds * helpful * streak_worth(view, rules, outlook, gain)
    return total / (CERTAIN * CERTAIN * YARD * left)


def next_chain_bought(view: View, rules: Rules) -> int:
    """With no chain left, a card brings one more. This is the set of the longest in sight."""
    held, matching = view.hand.held, matching_of(view, rules)
    held |= 1 << view.hand.coming[0] if view.hand.shown else 0
    return set_of(longest_chain(matching, matchable(matching, held), rules.cards.longest_chain))


def chain_worth(view: View, rules: Rules, outlook: Outlook, gain: int, cards: int) -> int:
    """What one more chain of these cards adds to a play with this gain, times CERTAIN."""
    play, score = view.play, score_after(view, rules, score_now(view), cards)
    next_down = outlook.downs[down_index(play.down + 1, play.distance == play.yards_to_goal)]
    longest = max(view.boost.longest, cards.bit_count())
    later = final_gain(view, rules, score, view.hand.held & ~cards, longest)
    return CERTAIN * (worth_after(play, next_down, later) - worth_after(play, next_down, gain))


def streak_worth(view: View, rules: Rules, outlook: Outlook, gain: int) -> int:
    """What a card that makes a match adds on average to a play with this gain, times CERTAIN."""
    play, boost = view.play, view.boost
    next_down = outlook.downs[down_index(play.down + 1, play.distance == play.yards_to_goal)]
    first = min(play.matches + 1, TABLE_LENGTH - STREAK)
    now, worth = worth_after(play, next_down, gain), 0
    if boost.live or play.shift:
        for more in range(STREAK):
            score = first + more, boost.yards, boost.times
            later = final_gain(view, rules, score, view.hand.held, boost.longest)
            worth += outlook.streak_odds[more] * (worth_after(play, next_down, later) - now)
        return worth
    table = call_table(view, rules).yards
    for more in range(STREAK):
        worth += outlook.streak_odds[more] * (
            worth_after(play, next_down, table[first + more]) - now
        )
    return worth


def event_worth(play: Play, rules: Rules, outlook: Outlook, gain: int) -> int:
    """What an event adds on average to a play with this gain, times CERTAIN."""
    goal_to_go = play.distance == play.yards_to_goal
    same_down = outlook.downs[down_index(play.down, goal_to_go)]
    next_down = outlook.downs[down_index(play.down + 1, goal_to_go)]
    now = worth_after(play, next_down, gain)
    gained = worth_after(play, next_down, gain + outlook.gain.yards)
    least = min(gain, -rules.max_loss)
    lost = worth_after(play, next_down, max(gain + outlook.loss.yards, least))
    flagged = min(now, worth_after(play, same_down, outlook.flag.yards))
    given_away = min(gain, play.yards_to_goal) * YARD - outlook.possession
    return (
        outlook.gain.odds * (gained - now)
        + outlook.loss.odds * (lost - now)
        + outlook.flag.odds * (flagged - now)
        + outlook.turnover_odds * (given_away - now)
    )


def is_last_play(view: View, rules: Rules) -> bool:
    return view.clock <= rules.clock.live_seconds and clock.ends_half(view, rules)


def wants_press(view: View, rules: Rules, strategy: Strategy) -> bool:
    play, style, own = view.play, strategy.style, on_offense(view)
    if own and style.pressing != Pressing.JUDGED:
        return style.pressing == Pressing.ALWAYS
    if play.target:
        return own or play.matches + 1 == play.target
    if is_last_play(view, rules):
        if own:
            return view.period == 2 or lead_of(view, view.holder) <= 0
        return gain_at_whistle(view, rules) >= play.yards_to_goal
    worth = press_worth(view, rules, strategy.own if own else strategy.cpu)
    if own:
        return worth > (style.caution_yards if is_protecting(view, style.plan) else 0)
    # On defense presses are scarce, so one must save more the fewer there are for the time left.
    half = 2 * clock.period_seconds(rules, view.period)
    left = clock.half_seconds(rules, view.period, view.clock)
    return -worth * (half * view.teams[view.holder].big_plays) > style.reserve_yards * left
