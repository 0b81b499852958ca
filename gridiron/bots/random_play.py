"""The `random` bot: any legal verb or pair, each as likely as any other, and chains by chance."""

from gridiron.cards.chains import extended, next_cards, pair_of, set_of
from gridiron.cards.hashing import below, following, stream
from gridiron.cards.matching import Matching
from gridiron.cards.pack import lowest
from gridiron.engine.actions import VERB_COUNT, Verb, is_legal_between_plays, verb_of
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of, playable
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


def any_card_action(view: View, rules: Rules, luck: int) -> int:
    seen = 1 + may_press(view)
    chosen = 0 + (Verb.BIG_PLAY if seen > 1 and keeps(luck, seen) else Verb.END_PLAY)
    matching = matching_of(view, rules)
    rest = free = playable(view, rules)
    while rest:
        first = lowest(rest)
        rest &= rest - 1
        seconds = rest & matching.partners[first]
        while seconds:
            seen += 1
            chosen = pair_of(first, lowest(seconds)) if keeps(luck, seen) else chosen
            seconds &= seconds - 1
    if verb_of(chosen) != Verb.MATCH:
        return chosen
    return wander_on(matching, free, chosen, rules.cards.longest_chain, luck)


def wander_on(matching: Matching, held: int, chain: int, limit: int, luck: int) -> int:
    """Lengthen a pair at random. Stopping is as likely as each card that could come next."""
    for _ in range(limit - 2):
        options, luck = next_cards(matching, held ^ set_of(chain), chain), following(luck)
        for _ in range(below(luck, options.bit_count() + 1)):
            options &= options - 1
        if not options:
            break
        chain = extended(chain, lowest(options))
    return chain
