"""Turn the engine's last step into a typed event. This is ordinary Python, and never compiled."""

from gridiron.engine import events
from gridiron.engine.big_play import events_for
from gridiron.engine.card_play import gain_at
from gridiron.engine.copying import shallow
from gridiron.engine.flags import earns_first_down, offender
from gridiron.engine.rules import Effect, Rules
from gridiron.engine.state import AWAY, HOME, NONE, Call, Edge, Signal, State, Turnover, View


def record(state: State, rules: Rules, matched: tuple[int, ...]) -> events.Event | None:
    """The event of the step just taken, if any. `matched` is the cards of a match."""
    if state.signal == Signal.NOTHING:
        return None
    view, hand = state.visible, state.visible.hand
    after, coming = situation(view), tuple(hand.coming[: hand.shown])
    match state.signal:
        case Signal.TOSS:
            return events.Toss(after, state.signal_team)
        case Signal.DEAL:
            cards = tuple(hand.slots[: hand.size])
            return events.Dealt(after, shallow(view.play), cards, coming, edges_of(view))
        case Signal.MATCH:
            from_left = hand.slot_of[matched[0]] < hand.slot_of[matched[-1]]
            cards, play = matched if from_left else matched[::-1], view.play
            slots = tuple(hand.slot_of[card] for card in cards)
            refills = tuple(hand.slots[slot] for slot in slots)
            return events.Matched(after, slots, cards, refills, play.matches, play.gain, coming)
        case Signal.CARD:
            newest = min(range(hand.size), key=hand.age.__getitem__)
            return events.CardAdded(after, newest, hand.slots[newest], coming)
        case Signal.FLAG:
            return events.FlagThrown(after, shallow(view.play), penalty_of(view, rules))
        case Signal.PLAY:
            return play_ended(view, rules)
        case Signal.TIMEOUT:
            return events.TimeoutCalled(after, state.signal_team)
        case Signal.HURRY:
            return events.Hurried(after, state.signal_team)
        case Signal.WARNING:
            return events.TwoMinuteWarning(after)
        case Signal.PERIOD_END:
            return events.PeriodEnded(after, view.period - 1)
        case Signal.GAME_END:
            return events.GameEnded(after)


def situation(view: View) -> events.Situation:
    home, away = view.teams[HOME], view.teams[AWAY]
    return events.Situation(
        period=view.period,
        clock=view.clock,
        score=(home.score, away.score),
        timeouts=(home.timeouts, away.timeouts),
        big_plays=view.teams[view.holder].big_plays,
        offense=view.offense,
        down=view.down,
        distance=view.distance,
        yards_to_goal=view.yards_to_goal,
    )


def edges_of(view: View) -> tuple[Edge, ...]:
    edges = view.edges[Call.RUN], view.edges[Call.PASS]
    drawn = view.play.guess != Call.NONE and edges != (Edge(), Edge())
    return tuple(map(shallow, edges)) if drawn else ()


def penalty_of(view: View, rules: Rules) -> events.Penalty:
    name = rules.penalties.fouls[view.play.foul].name
    first_down = earns_first_down(view, rules)
    return events.Penalty(name, offender(view, rules), view.play.foul_yards, first_down)


def play_ended(view: View, rules: Rules) -> events.PlayEnded:
    """The record of the play that has just been settled."""
    play = view.play
    name, yards = "", 0
    if play.event != NONE:
        event = events_for(view, rules)[play.event]
        name = event.name
        ball_lost = play.turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE)
        if event.effect == Effect.YARDS and not ball_lost:
            yards = play.gain - gain_at(view, rules, play.matches)
    penalty = None if play.foul == NONE else penalty_of(view, rules)
    return events.PlayEnded(situation(view), shallow(play), name, yards, penalty)
