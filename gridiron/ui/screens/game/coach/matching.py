"""Why a match or a chain is the one to play, from what is on the table."""

from gridiron.advice.answers import WeighedAction
from gridiron.cards.chains import cards_of, longest_chain
from gridiron.cards.faces import is_penalty, is_red, is_wild, matchable, rank_of
from gridiron.cards.names import RANK_NAMES
from gridiron.engine.card_play import playable
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import View, on_offense
from gridiron.ui.screens.wording import gain_text, percent

Cards = tuple[int, ...]


def rank_name(card: int) -> str:
    if is_wild(card) or is_penalty(card):
        return "wild" if is_wild(card) else "penalty"
    return RANK_NAMES[rank_of(card) - 1]


def from_the_left(cards: Cards, view: View) -> Cards:
    return min(cards, cards[::-1], key=lambda way: view.hand.slot_of[way[0]])


def match_advice(cards: Cards, view: View, rules: Rules) -> tuple[str, str]:
    """What to do, and why."""
    first, *_, last = map(rank_name, from_the_left(cards, view))
    title = f"Match {first} and {last}" if len(cards) == 2 else f"Chain {len(cards)} cards"
    return title, _why(cards, view, rules)


def _set_of(cards: Cards | list[int]) -> int:
    return sum(1 << card for card in cards)


def _why(cards: Cards, view: View, rules: Rules) -> str:
    hand, free, used = view.hand, playable(view, rules), _set_of(cards)
    if len(cards) == 2 and matchable(free) == used:
        return "It is the only match."
    kept = [card for card in hand.slots[: hand.size] if card >= 0 and card not in cards]
    plain = _set_of([card for card in kept if not is_wild(card)])
    coming = _set_of(hand.coming[: min(hand.shown, len(cards))])
    longest = len(cards_of(longest_chain(free, rules.cards.longest_chain)))
    reasons = (
        (any(map(is_penalty, cards)), "It clears the penalty card, and frees its place."),
        (len(cards) >= longest > 2, "No chain here is longer."),
        (any(map(is_wild, kept)), "It saves a wild for when you are stuck."),
        (matchable(plain), "It leaves another match on the table."),
        (matchable(plain | coming) & plain, "It keeps a card that the next cards will match."),
        (len(cards) < longest, "A longer chain would leave worse cards."),
        (any(map(is_wild, cards)) and not matchable(_tame(view)), "Only a wild can match now."),
    )
    return next((words for holds, words in reasons if holds), "It leaves the best cards behind.")


def _tame(view: View) -> int:
    hand = view.hand
    return _set_of([card for card in hand.slots[: hand.size] if card >= 0 and not is_wild(card)])


def prospects(option: WeighedAction, view: View) -> str:
    """What the play is likely to come to, after this match."""
    if option.enough is None or option.yards is None:
        return f"Expect {option.matches:.1f} matches in all."
    play, often = view.play, f"{percent(option.enough * CERTAIN)} of the time"
    prize = "score" if play.target or play.distance >= play.yards_to_goal else "first down"
    result = f"You {'get' if on_offense(view) else 'stop'} the {prize} {often}."
    if play.target:
        return result
    who = "you" if on_offense(view) else "they"
    return f"On average {who} {gain_text(round(option.yards))}. {result}"


def faces(cards: Cards) -> tuple[tuple[str, bool], ...]:
    """Two chains with the same faces differ only in their suits, and so do the same."""
    return tuple(sorted((rank_name(card), is_red(card) and not is_wild(card)) for card in cards))
