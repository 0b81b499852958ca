"""A play with cards: the deal, the matches, and what they are worth."""

from gridiron.cards.chains import set_of
from gridiron.cards.faces import MAX_EXTRAS, WILDS, matchable, plain_partners
from gridiron.cards.hand import Deck, Hand, deal, show, shuffle, take_cards
from gridiron.cards.hashing import stream
from gridiron.engine.chance import Purpose, roll
from gridiron.engine.edges import edge_for
from gridiron.engine.rules import TABLE_LENGTH, Cards, Rules, YardTables
from gridiron.engine.state import (
    FIELD_LENGTH,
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


def table_for(tables: YardTables, call: Call) -> list[int]:
    return tables.run.yards if call == Call.RUN else tables.pass_.yards


def look_up(tables: YardTables, call: Call, matches: int) -> int:
    return table_for(tables, call)[min(matches, TABLE_LENGTH - 1)]


def kick_table(play: Play, rules: Rules) -> list[int]:
    tables = rules.kicks.cards
    match play.kick_hand:
        case KickHand.FIELD_GOAL:
            return tables.field_goal.yards
        case KickHand.PUNT:
            return tables.punt.yards
        case KickHand.COVERAGE:
            return tables.coverage.yards
    return tables.punt_return.yards if play.call == Call.PUNT else tables.kickoff_return.yards


def tables_in_play(view: View, rules: Rules) -> YardTables:
    play, defense = view.play, rules.defense
    guessed = defense.right_guess if play.guess == play.call else defense.wrong_guess
    return rules.offense if play.offense == view.holder else guessed


def table_in_play(view: View, rules: Rules) -> list[int]:
    if view.play.kick_hand != KickHand.NONE:
        return kick_table(view.play, rules)
    return table_for(tables_in_play(view, rules), view.play.call)


def gain_at(view: View, rules: Rules, matches: int) -> int:
    """The gain, or a kick's yards, if the play under way ended with this many matches."""
    play = view.play
    if play.target:
        reached = matches >= play.target
        return play.yards_to_goal if reached == (play.offense == view.holder) else 0
    return table_in_play(view, rules)[min(matches, TABLE_LENGTH - 1)]


def slots_for(view: View, rules: Rules, call: Call, guessed_right: bool) -> int:
    slots = rules.cards.defense_slots
    if on_offense(view):
        slots = rules.cards.covered_slots if guessed_right else rules.cards.open_slots
    return max(FEWEST_SLOTS, min(slots + edge_for(view, call).slots, rules.cards.max_slots))


def try_target(view: View, rules: Rules, guessed_right: bool) -> int:
    """The matches that make a two-point try, or stop one."""
    needed = rules.two_point
    if on_offense(view):
        return needed.covered_matches if guessed_right else needed.open_matches
    return needed.right_guess_matches if guessed_right else needed.wrong_guess_matches


def wilds_for(view: View, rules: Rules) -> int:
    return max(0, min(rules.cards.wilds + edge_for(view, view.play.call).wilds, MAX_EXTRAS))


def playable(view: View, rules: Rules) -> int:
    """The cards on the table, less any wilds that have to wait until nothing else matches."""
    held = view.hand.held
    return held & ~WILDS if rules.cards.wilds_wait and held & plain_partners(held) else held


def lay_out(deck: Deck, hand: Hand, cards: Cards, key: int, wilds: int, slots: int) -> None:
    """Shuffle and deal, again if need be until the deal holds a match, and show what is coming."""
    attempt = 0
    while attempt == 0 or (cards.live_deals and not matchable(hand.held)):
        shuffle(deck, hand, stream(key, attempt) if attempt else key, wilds, cards.penalty_cards)
        deal(deck, hand, slots)
        attempt += 1
    show(deck, hand, cards.preview)


def deal_cards(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    guessed_right = play.guess == play.call
    if view.stage == Stage.TWO_POINT:
        play.target = try_target(view, rules, guessed_right)
    slots = slots_for(view, rules, play.call, guessed_right)
    if play.kick_hand != KickHand.NONE:
        slots = min(rules.kicks.cards.slots, rules.cards.max_slots)
    key = roll(state.chance, Purpose.DECK)
    lay_out(state.deck, view.hand, rules.cards, key, wilds_for(view, rules), slots)
    state.signal = Signal.DEAL
    move_ball(view, rules)


def play_chain(state: State, rules: Rules, chain: int) -> None:
    cards = set_of(chain)
    take_cards(state.deck, state.visible.hand, cards)
    state.visible.play.matches += cards.bit_count() - 1
    state.signal = Signal.MATCH
    move_ball(state.visible, rules)


def move_ball(view: View, rules: Rules) -> None:
    view.play.gain = gain_at(view, rules, view.play.matches)
    view.phase = Phase.WHISTLE if is_decided(view, rules) else Phase.CARDS


def is_decided(view: View, rules: Rules) -> bool:
    """Whether the player has all that there is to get: the end zone, or the largest loss."""
    play = view.play
    if play.target:
        return play.matches >= play.target
    if play.kick_hand != KickHand.NONE:
        return is_kick_decided(play, kick_table(play, rules))
    if on_offense(view):
        return play.gain >= play.yards_to_goal
    if play.gain >= 0:
        return False
    matches = play.matches + 1
    while matches < TABLE_LENGTH and gain_at(view, rules, matches) >= play.gain:
        matches += 1
    return matches >= TABLE_LENGTH


def is_kick_decided(play: Play, table: list[int]) -> bool:
    """Whether a return has reached the end zone, or further matches would change nothing."""
    if play.kick_hand == KickHand.RETURN and play.spot + play.gain >= FIELD_LENGTH:
        return True
    matches = play.matches + 1
    while matches < TABLE_LENGTH and table[matches] == play.gain:
        matches += 1
    return matches >= TABLE_LENGTH
