"""The `random` bot: one of the legal actions, each as likely as any other."""

from gridiron.cards.faces import lowest, partners
from gridiron.cards.hashing import below, stream
from gridiron.engine.actions import VERB_COUNT, Verb, is_legal_between_plays, pack_match
from gridiron.engine.bigplay import may_press
from gridiron.engine.rules import Rules
from gridiron.engine.state import View


def keeps(luck: int, seen: int) -> bool:
    """Whether the latest of `seen` choices replaces the one in hand, so that all are as likely."""
    return below(stream(luck, seen), seen) == 0


def any_verb(view: View, rules: Rules, luck: int) -> int:
    chosen, seen = 0, 0
    for verb in range(VERB_COUNT):
        if is_legal_between_plays(view, rules, verb):
            seen += 1
            chosen = verb if keeps(luck, seen) else chosen
    return chosen


def any_card_action(view: View, luck: int) -> int:
    seen = 1 + may_press(view)
    chosen = 0 + (Verb.BIG_PLAY if seen > 1 and keeps(luck, seen) else Verb.END_PLAY)
    rest = view.hand.held
    while rest:
        first = lowest(rest)
        rest &= rest - 1
        seconds = rest & partners(first)
        while seconds:
            seen += 1
            chosen = pack_match(first, lowest(seconds)) if keeps(luck, seen) else chosen
            seconds &= seconds - 1
    return chosen
