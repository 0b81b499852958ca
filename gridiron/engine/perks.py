"""Setting off perks. They play a part in runs and passes, and none in kicks.

All the perks of one moment look at the play as it stood before any of them fired, and fire in the
order of the rule file. A chain does the same in whatever order its cards are played.
"""

from gridiron.cards.faces import SUITS
from gridiron.cards.pack import lowest, suit_count
from gridiron.engine.perk_rules import Bounds, Moment, Previous, Then, When
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    CERTAIN,
    NONE,
    QUARTERS,
    Boost,
    Call,
    Play,
    Turnover,
    View,
    is_kick,
    on_offense,
)

# However perks stack, they stay within these.
MOST_YARDS = 1000
MOST_TIMES = 20 * CERTAIN
MOST_MATCHES = 120


def clear_boost(boost: Boost) -> None:
    boost.live = boost.fired = boost.yards = boost.card_odds = boost.turnover_odds = 0
    boost.matching = boost.slots = boost.deck_wilds = boost.preview = 0
    boost.free_cards = boost.free_wilds = boost.longest = 0
    boost.times = CERTAIN


def traits_of(last: Play, same_drive: bool, call_number: int) -> int:
    """What the last play was like, as a set of `Previous`, for a snap with this call."""
    if last.wiped_out:
        return 1 << Previous.PENALTY
    traits = is_kick(last.call) << Previous.KICK
    traits |= (last.turnover != Turnover.NONE) << Previous.TURNOVER
    if not same_drive or last.call_number == NONE:
        return traits
    traits |= 1 << (Previous.RUN if last.call == Call.RUN else Previous.PASS)
    traits |= 1 << (Previous.SAME_CALL if last.call_number == call_number else Previous.OTHER_CALL)
    traits |= 1 << (Previous.COVERED if last.covered else Previous.OPEN)
    traits |= 1 << (Previous.GAIN if last.yards > 0 else Previous.NO_GAIN)
    return traits | last.first_down << Previous.FIRST_DOWN


def holds(bounds: Bounds, value: int) -> bool:
    return bounds.least <= value <= bounds.most


def suits_snap(when: When, view: View) -> bool:
    play, own = view.play, on_offense(view)
    chosen = when.calls >> play.call_number & when.guesses >> play.guess_number
    timely = when.downs >> play.down & when.quarters >> min(play.period, QUARTERS + 1)
    return (
        chosen & timely & when.sides >> own & when.covered >> play.covered & 1 == 1
        and (when.previous == 0 or when.previous & view.boost.previous != 0)
        and holds(when.distance, play.distance)
        and holds(when.yards_to_goal, play.yards_to_goal)
        and holds(when.lead, play.lead if own else -play.lead)
    )


def wake_perks(view: View, rules: Rules) -> None:
    """At the snap, find the perks that it suits."""
    for number in range(rules.perks.count):
        view.boost.live |= suits_snap(rules.perks.each[number].when, view) << number


def firings(when: When, rules: Rules, cards: int, length: int, matches: int, gain: int) -> int:
    """How often a live perk fires, for a chain's `cards` or those that the whistle leaves."""
    fitting = (cards & when.cards).bit_count()
    if when.by_card and not fitting:
        return 0
    fits = holds(when.length, length) and holds(when.matches, matches) and holds(when.gain, gain)
    any_suits = when.suits.least <= 0 and when.suits.most >= SUITS
    if not fits or not (any_suits or holds(when.suits, suit_count(rules.cards.pack, cards))):
        return 0
    if not when.by_card:
        return length - 1 if when.at == Moment.MATCH else 1
    return 1 if when.at == Moment.CHAIN else fitting


def scored(then: Then, count: int, matches: int, yards: int, times: int) -> tuple[int, int, int]:
    """The play's matches, and its boost's yards and times, once a perk has fired `count` times."""
    for _ in range(count if then.times != CERTAIN else 0):
        times = min(times * then.times // CERTAIN, MOST_TIMES)
    return (
        max(0, min(matches + count * then.matches, MOST_MATCHES)),
        max(-MOST_YARDS, min(yards + count * then.yards, MOST_YARDS)),
        times,
    )


def fire(view: View, rules: Rules, moment: int, cards: int, length: int) -> None:
    """Set off those of a moment's set of perks that are live, and whose cards are right."""
    play, boost = view.play, view.boost
    due, matches, gain = boost.live & moment, play.matches, play.gain
    boost.fired = 0
    while due:
        number = lowest(due)
        due &= due - 1
        perk = rules.perks.each[number]
        count = firings(perk.when, rules, cards, length, matches, gain)
        if count:
            boost.fired |= 1 << number
            play.matches, boost.yards, boost.times = scored(
                perk.then, count, play.matches, boost.yards, boost.times
            )
            give(boost, perk.then, count)


def give(boost: Boost, then: Then, count: int) -> None:
    boost.slots += count * then.slots
    boost.deck_wilds += count * then.deck_wilds
    boost.preview += count * then.preview
    boost.free_cards += count * then.cards
    boost.free_wilds += count * then.wilds
    boost.card_odds += count * then.card_odds
    boost.turnover_odds += count * then.turnover_odds
    boost.matching = then.matchings[boost.matching]


def foreseen(
    rules: Rules, due: int, cards: int, length: int, gain: int, score: tuple[int, int, int]
) -> tuple[int, int, int]:
    """What `fire` would make of a `score` of matches, yards and times. Nothing is changed."""
    matches, yards, times = score
    while due:
        perk = rules.perks.each[lowest(due)]
        due &= due - 1
        count = firings(perk.when, rules, cards, length, score[0], gain)
        if count:
            matches, yards, times = scored(perk.then, count, matches, yards, times)
    return matches, yards, times
