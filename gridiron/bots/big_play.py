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
from gridiron.cards.matching import matchable, plain_partners
from gridiron.cards.pack import WILDS
from gridiron.engine import clock
from gridiron.engine.big_play import card_odds
from gridiron.engine.card_play import matching_of
from gridiron.engine.gains import final_gain, gain_at_whistle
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
    play, boost = view.play, view.boost
    next_down = outlook.downs[down_index(play.down + 1, play.distance == play.yards_to_goal)]
    matches = min(play.matches, TABLE_LENGTH - 1 - STREAK)
    gain = gain_at_whistle(view, rules)
    now = worth_after(play, next_down, gain)
    streak = 0
    for more in range(STREAK):
        score = matches + more + 1, boost.yards, boost.times
        later = final_gain(view, rules, score, view.hand.held, boost.longest)
        then = worth_after(play, next_down, later)
        streak += outlook.streak_odds[more] * (then - now)
    event = event_worth(play, rules, outlook, gain)
    odds, left = card_odds(view, rules), max(1, view.hand.left)
    helpful = outs(view, rules)
    if view.hand.shown:
        through = odds_of_shown_match(view, rules)
        odds, helpful = through if through else odds, left if through else 0
    total = odds * streak * helpful + (CERTAIN - odds) * event * left
    return total / (CERTAIN * CERTAIN * YARD * left)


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


def presses_on_offense(view: View, rules: Rules, strategy: Strategy) -> bool:
    style = strategy.style
    if style.pressing != Pressing.JUDGED:
        return style.pressing == Pressing.ALWAYS
    if view.play.target:
        return True
    if is_last_play(view, rules):
        return view.period == 2 or lead_of(view, view.holder) <= 0
    caution = style.caution_yards if is_protecting(view, style.plan) else 0
    return press_worth(view, rules, strategy.own) > caution


def presses_on_defense(view: View, rules: Rules, strategy: Strategy) -> bool:
    """Presses are scarce, so one must be worth more the fewer there are for the time left."""
    play = view.play
    if play.target:
        return play.matches + 1 == play.target
    if is_last_play(view, rules):
        return gain_at_whistle(view, rules) >= play.yards_to_goal
    half = 2 * clock.period_seconds(rules, view.period)
    left = clock.half_seconds(rules, view.period, view.clock)
    presses = view.teams[view.holder].big_plays
    saved = -press_worth(view, rules, strategy.cpu)
    return saved * (half * presses) > strategy.style.reserve_yards * left
