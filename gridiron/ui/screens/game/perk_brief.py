"""A perk in a few words, for a play that it already suits."""

from gridiron.engine.perk_rules import Bounds, Moment, Perk, Then, When
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN
from gridiron.story.perk_words import UNBOUNDED, perk_words
from gridiron.story.terms import counted
from gridiron.ui.screens.wording import percent


def perk_brief(perk: Perk, rules: Rules, attacking: bool) -> str:
    """The side, the call and the down go without saying. An unusual perk has its whole sentence."""
    cue, gift = _cue(perk.when, attacking), _gift(perk.then, attacking)
    return f"{cue}: {gift}" if cue and gift else perk_words(perk, rules)


def _is_open(bounds: Bounds) -> bool:
    return bounds.least <= -UNBOUNDED and bounds.most >= UNBOUNDED


def _cue(when: When, attacking: bool) -> str:
    length, suits, gain = when.length, when.suits, when.gain
    if when.by_card or not _is_open(when.matches):
        return ""
    if when.at == Moment.CHAIN and length.least > 0 and length.most >= UNBOUNDED:
        if suits.least == suits.most:
            return f"Link {length.least}+ in {counted(suits.least, 'suit')}"
        return f"Link {length.least}+ cards" if _is_open(suits) else ""
    is_loss = gain.least <= -UNBOUNDED and gain.most < 0
    if when.at == Moment.WHISTLE and is_loss and _is_open(length) and _is_open(suits):
        return f"{'You' if attacking else 'They'} lose {-gain.most}+ yards"
    return ""


def _gift(then: Then, attacking: bool) -> str:
    cards = then.matches, then.slots, then.deck_wilds, then.wilds, then.cards, then.preview
    rematches = any(changed != number for number, changed in enumerate(then.matchings))
    if any(cards) or rematches or then.card_odds or then.times != CERTAIN:
        return ""
    if then.yards > 0 and not then.turnover_odds:
        yards = counted(then.yards, "yard")
        return f"+{yards}" if attacking else f"{yards} back"
    if then.turnover_odds > 0 and not (then.yards or attacking):
        return f"+{percent(then.turnover_odds)} takeaway"
    return ""
