"""A play with cards: the deal, the matches, and when there is no more to play for."""

from gridiron.cards.faces import MAX_EXTRAS
from gridiron.cards.hand import (
    MAX_PREVIEW,
    Deck,
    Hand,
    add_card,
    add_wild,
    deal,
    has_spare_wild,
    show,
    shuffle,
    take_cards,
)
from gridiron.cards.hashing import below, stream
from gridiron.cards.matching import Matching, matchable, plain_partners
from gridiron.cards.pack import WILDS
from gridiron.engine import perks
from gridiron.engine.big_play import may_press
from gridiron.engine.chance import Purpose, roll
from gridiron.engine.edges import edge_for
from gridiron.engine.gains import call_table, gain_at_whistle, kick_table, shift_on, update_gain
from gridiron.engine.playbook import TABLE_LENGTH, PlayCall
from gridiron.engine.rules import Cards, Rules
from gridiron.engine.state import (
    NONE,
    Call,
    KickHand,
    Phase,
    Play,
    Signal,
    Stage,
    State,
    View,
    on_offense,
)

FEWEST_SLOTS = 2
# A deck in which matches are very rare is not dealt for ever in search of one.
MOST_DEALS = 200


def matching_of(view: View, rules: Rules) -> Matching:
    """What matches on the play under way."""
    return rules.cards.matchings[view.boost.matching]


def slots_for(view: View, rules: Rules, call: PlayCall, covered: bool, extra: int) -> int:
    slots = call.defense_slots
    if on_offense(view):
        slots = call.covered_slots if covered else call.open_slots
    slots += edge_for(view, call.kind).slots + extra
    return max(FEWEST_SLOTS, min(slots, rules.cards.max_slots))


def try_target(view: View, rules: Rules, covered: bool) -> int:
    """The matches that make a two-point try, or stop one."""
    needed = rules.two_point
    if on_offense(view):
        return needed.covered_matches if covered else needed.open_matches
    return needed.right_guess_matches if covered else needed.wrong_guess_matches


def wilds_for(view: View, rules: Rules, kind: Call, extra: int) -> int:
    return max(0, min(rules.cards.wilds + edge_for(view, kind).wilds + extra, MAX_EXTRAS))


def playable(view: View, rules: Rules) -> int:
    if view.chains_left == 0:
        return 0
    return free_to_play(rules.cards, matching_of(view, rules), view.hand.held)


def free_to_play(cards: Cards, matching: Matching, held: int) -> int:
    """The cards on a table, less any wilds that have to wait until nothing else matches."""
    wait = cards.wilds_wait and held & plain_partners(matching, held) != 0
    return held & ~WILDS if wait else held


def lay_out(
    deck: Deck, hand: Hand, cards: Cards, matching: Matching, key: int, wilds: int, slots: int
) -> None:
    """Shuffle and deal, again if need be until the deal holds a match."""
    for attempt in range(MOST_DEALS):
        shuffle(deck, hand, cards.pack, stream(key, attempt) if attempt else key, wilds)
        deal(deck, hand, slots)
        if not cards.live_deals or matchable(matching, hand.held):
            break


def deal_cards(state: State, rules: Rules) -> None:
    view, play, boost = state.visible, state.visible.play, state.visible.boost
    slots = min(rules.kicks.cards.slots, rules.cards.max_slots)
    view.chains_left = rules.cards.chains_per_play or NONE
    if play.kick_hand == KickHand.NONE:
        set_terms(state, rules)
        call = rules.playbook.calls[play.call_number]
        slots = slots_for(view, rules, call, play.covered, boost.slots)
        view.chains_left = call.chains or NONE
    wilds = wilds_for(view, rules, play.call, boost.deck_wilds)
    key = roll(state.chance, Purpose.DECK)
    lay_out(state.deck, view.hand, rules.cards, matching_of(view, rules), key, wilds, slots)
    show_preview(state, rules)
    state.signal = Signal.DEAL
    move_ball(view, rules)


def set_terms(state: State, rules: Rules) -> None:
    """Before a run or a pass is dealt: a try's target or the varying start, and then perks."""
    view, play = state.visible, state.visible.play
    table = call_table(view, rules)
    if view.stage == Stage.TWO_POINT:
        play.target = try_target(view, rules, play.covered)
    elif table.shift_count:
        play.shift = table.shifts[below(roll(state.chance, Purpose.SHIFT), table.shift_count)]
    if rules.perks.count:
        perks.wake_perks(view, rules)
        perks.fire(view, rules, rules.perks.at_deal, 0, 0)


def show_preview(state: State, rules: Rules) -> None:
    count = rules.cards.preview + state.visible.boost.preview
    show(state.deck, state.visible.hand, min(count, MAX_PREVIEW))


def play_chain(state: State, rules: Rules, cards: int) -> None:
    """Play the set of cards of a legal chain."""
    view = state.visible
    take_cards(state.deck, view.hand, cards)
    length = cards.bit_count()
    view.chains_left -= view.chains_left > 0
    view.play.matches = min(view.play.matches + length - 1, perks.MOST_MATCHES)
    if view.boost.live:
        view.boost.longest = max(view.boost.longest, length)
        perks.fire(view, rules, rules.perks.at_chain, cards, length)
        show_preview(state, rules)
    state.signal = Signal.MATCH
    move_ball(view, rules)


def move_ball(view: View, rules: Rules) -> None:
    update_gain(view, rules)
    if is_decided(view, rules):
        view.phase = Phase.WHISTLE
    else:
        await_cards(view, rules)


def await_cards(view: View, rules: Rules) -> None:
    """Lay any card that a perk has given, or else wait for the player, if there is a choice."""
    if view.boost.live and is_owed_card(view):
        view.phase = Phase.FREE_CARD
    elif rules.auto_advance and is_out_of_moves(view, rules):
        view.phase = Phase.WHISTLE
    else:
        view.phase = Phase.CARDS


def is_out_of_moves(view: View, rules: Rules) -> bool:
    """Whether all that the player can do is to end the play."""
    return not may_press(view) and not matchable(matching_of(view, rules), playable(view, rules))


def is_owed_card(view: View) -> bool:
    """Whether a perk has given a card or a wild that can be laid. None is once the deck is out."""
    boost, hand = view.boost, view.hand
    return hand.left > 0 and (
        boost.free_cards > 0 or (boost.free_wilds > 0 and has_spare_wild(hand))
    )


def give_free_card(state: State, rules: Rules) -> None:
    view, boost = state.visible, state.visible.boost
    if boost.free_cards > 0:
        boost.free_cards -= 1
        state.signal_slot = add_card(state.deck, view.hand, rules.cards.max_slots)
    else:
        boost.free_wilds -= 1
        state.signal_slot = add_wild(view.hand, rules.cards.max_slots)
    state.signal = Signal.FREE_CARD
    await_cards(view, rules)


def fire_at_whistle(view: View, rules: Rules) -> None:
    if view.boost.live:
        perks.fire(view, rules, rules.perks.at_whistle, view.hand.held, view.boost.longest)
        update_gain(view, rules)
    if view.play.shift:
        view.play.shift = shift_on(view, rules, view.play.gain - view.play.bonus)


def is_decided(view: View, rules: Rules) -> bool:
    """Whether the player has all that there is to get: the end zone, or the largest loss."""
    play = view.play
    if play.target:
        return play.matches >= play.target
    if play.kick_hand != KickHand.NONE:
        return is_kick_decided(play, rules, kick_table(play, rules))
    if on_offense(view):
        return gain_at_whistle(view, rules) >= play.yards_to_goal
    # While a perk may still fire, the end of the table is not the end of the yards.
    if play.gain >= 0 or view.boost.live & ~rules.perks.at_deal:
        return False
    table, matches = call_table(view, rules).yards, play.matches + 1
    while matches < TABLE_LENGTH and table[matches] >= play.gain - play.bonus:
        matches += 1
    return matches >= TABLE_LENGTH


def is_kick_decided(play: Play, rules: Rules, table: list[int]) -> bool:
    """Whether a return has reached the end zone, or further matches would change nothing."""
    if play.kick_hand == KickHand.RETURN and play.spot + play.gain >= rules.field_length:
        return True
    matches = play.matches + 1
    while matches < TABLE_LENGTH and table[matches] == play.gain:
        matches += 1
    return matches >= TABLE_LENGTH
