"""The skilled bot's judgement of Big Play: what one press stands to win and to lose."""

from gridiron.bots.mind import STREAK, YARD, Mind, Outlook, Pressing, situation
from gridiron.cards.faces import WILDS, plain_partners
from gridiron.engine import clock
from gridiron.engine.bigplay import card_odds, may_press
from gridiron.engine.cardplay import gain_at
from gridiron.engine.field import within_goal_lines
from gridiron.engine.plan import is_protecting
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import View, lead_of, on_offense


def worth_after(view: View, mind: Mind, outlook: Outlook, gain: int) -> int:
    """What the play is worth to the offense if it ends with this gain."""
    play = view.play
    yards = within_goal_lines(play.yards_to_goal, gain)
    if yards == play.yards_to_goal:
        return (yards + mind.style.touchdown_yards) * YARD
    if yards >= play.distance:
        return yards * YARD
    goal_to_go = play.distance == play.yards_to_goal
    return yards * YARD + outlook.worth[situation(play.down + 1, play.distance - yards, goal_to_go)]


def outs(view: View, rules: Rules) -> int:
    """How many of the cards still in the deck would match one on the table."""
    hand = view.hand
    wilds = max(0, rules.cards.wilds - (hand.seen & WILDS).bit_count())
    return (plain_partners(hand.held) & ~hand.seen).bit_count() + wilds


def press_worth(view: View, rules: Rules, mind: Mind) -> int:
    """How much one press adds to the offense's prospects, on average."""
    play = view.play
    outlook = mind.own if on_offense(view) else mind.cpu
    now = worth_after(view, mind, outlook, play.gain)
    streak = 0
    for more in range(STREAK):
        then = worth_after(view, mind, outlook, gain_at(view, rules, play.matches + more + 1))
        streak += outlook.streak_odds[more] * (then - now)
    card = streak * outs(view, rules) // max(1, view.hand.left)
    event = event_worth(view, rules, mind, outlook, now)
    odds = card_odds(view, rules)
    return (odds * card + (CERTAIN - odds) * event) // (CERTAIN * CERTAIN)


def event_worth(view: View, rules: Rules, mind: Mind, outlook: Outlook, now: int) -> int:
    """What an event adds on average to a play worth `now`, times CERTAIN."""
    play = view.play
    gained = worth_after(view, mind, outlook, play.gain + outlook.gain.yards)
    least = min(play.gain, -rules.max_loss)
    lost = worth_after(view, mind, outlook, max(play.gain + outlook.loss.yards, least))
    goal_to_go = play.distance == play.yards_to_goal
    replayed = situation(play.down, play.distance - outlook.flag.yards, goal_to_go)
    flagged = min(now, outlook.flag.yards * YARD + outlook.worth[replayed])
    given_away = (min(play.gain, play.yards_to_goal) - mind.style.possession_yards) * YARD
    return (
        outlook.gain.odds * (gained - now)
        + outlook.loss.odds * (lost - now)
        + outlook.flag.odds * (flagged - now)
        + outlook.turnover_odds * (given_away - now)
    )


def is_last_play(view: View, rules: Rules) -> bool:
    return view.clock <= rules.clock.live_seconds and clock.ends_half(view, rules)


def presses_on_offense(view: View, rules: Rules, mind: Mind) -> bool:
    style = mind.style
    if style.pressing != Pressing.JUDGED:
        return style.pressing == Pressing.ALWAYS
    if view.play.target:
        return True
    if is_last_play(view, rules):
        return view.period == 2 or lead_of(view, view.holder) <= 0
    caution = style.caution_yards * YARD if is_protecting(view, style.plan) else 0
    return press_worth(view, rules, mind) > caution


def presses_on_defense(view: View, rules: Rules, mind: Mind) -> bool:
    """Presses are scarce, so one must be worth more the fewer there are for the time left."""
    if not may_press(view):
        return False
    play = view.play
    if play.target:
        return play.matches + 1 == play.target
    if is_last_play(view, rules):
        return play.gain >= play.yards_to_goal
    half = 2 * clock.period_seconds(rules, view.period)
    left = clock.half_seconds(rules, view.period, view.clock)
    presses = view.teams[view.holder].big_plays
    return -press_worth(view, rules, mind) * half * presses > mind.style.reserve_yards * YARD * left
