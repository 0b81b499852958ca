"""Big Play: a gamble for one more card, against an event that ends the play."""

from gridiron.cards.hand import add_card
from gridiron.cards.hashing import below, stream
from gridiron.engine.chance import Purpose, roll
from gridiron.engine.edges import edge_for
from gridiron.engine.rules import MAX_PRESS_ODDS, BigPlayEvent, Effect, Rules
from gridiron.engine.state import CERTAIN, KickHand, Phase, Signal, State, View, on_offense


def may_press(view: View) -> bool:
    if view.play.kick_hand != KickHand.NONE:
        return False
    return on_offense(view) or view.teams[view.holder].big_plays > 0


def card_odds(view: View, rules: Rules, later: int = 0) -> int:
    """The odds that the next press brings a card, or the press that is so many `later`."""
    if view.hand.left <= later:
        return 0
    odds = rules.big_play.card_odds[min(view.play.big_plays + later, MAX_PRESS_ODDS - 1)]
    odds += edge_for(view, view.play.call).card_odds + view.boost.card_odds
    return max(0, min(odds, CERTAIN))


def events_for(view: View, rules: Rules) -> list[BigPlayEvent]:
    """The events that can end the play under way."""
    if view.play.offense == view.holder:
        return rules.big_play.offense_events
    return rules.big_play.defense_events


def total_weight(events: list[BigPlayEvent]) -> int:
    total = 0
    for index in range(len(events)):
        total += events[index].weight
    return total


def event_odds(view: View, rules: Rules, effect: Effect) -> int:
    """The odds that the next press brings an event with this effect."""
    no_card = CERTAIN - card_odds(view, rules)
    if view.play.target:
        return no_card if effect == Effect.END else 0
    events = events_for(view, rules)
    weight = 0
    for index in range(len(events)):
        if events[index].effect == effect:
            weight += events[index].weight
    return no_card * weight // total_weight(events)


def draw_event(events: list[BigPlayEvent], random: int) -> int:
    ticket = below(random, total_weight(events))
    index = 0
    while ticket >= events[index].weight:
        ticket -= events[index].weight
        index += 1
    return index


def press(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    odds = card_odds(view, rules)
    play.big_plays += 1
    if not on_offense(view):
        view.teams[view.holder].big_plays -= 1
    if below(stream(roll(state.chance, Purpose.PRESS), play.big_plays), CERTAIN) < odds:
        state.signal_slot = add_card(state.deck, view.hand, rules.cards.max_slots)
        # A card is of no use without a chain to play it in.
        view.chains_left += view.chains_left == 0
        state.signal = Signal.CARD
        return
    # A two-point try is decided by its matches alone, so there the whistle simply blows.
    if not play.target:
        play.event = draw_event(events_for(view, rules), roll(state.chance, Purpose.EVENT))
    view.phase = Phase.WHISTLE
