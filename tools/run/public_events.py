"""Events as a user's own code sees them."""

from dataclasses import replace

from gridiron.engine.events import CardAdded, Dealt, Event, Matched
from gridiron.tools.run.public_actions import Card


def with_cards(event: Event) -> Event:
    """The event with cards that print as their names."""
    match event:
        case Dealt():
            return replace(event, cards=_cards(event.cards), coming=_cards(event.coming))
        case Matched():
            cards, refills, coming = map(_cards, (event.cards, event.refills, event.coming))
            return replace(event, cards=cards, refills=refills, coming=coming)
        case CardAdded():
            return replace(event, card=Card(event.card), coming=_cards(event.coming))
    return event


def _cards(numbers: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple(map(Card, numbers))
