"""Turn the engine's last step into a typed event. This is ordinary Python, and never compiled."""

from collections.abc import Sequence

from gridiron.cards.pack import faces_of
from gridiron.engine import events
from gridiron.engine.big_play import events_for
from gridiron.engine.copying import shallow
from gridiron.engine.flags import earns_first_down, offender
from gridiron.engine.gains import gain_at
from gridiron.engine.overtime import is_won
from gridiron.engine.rules import Effect, OvertimeFormat, Rules
from gridiron.engine.state import (
    AWAY,
    HOME,
    NONE,
    QUARTERS,
    Call,
    Edge,
    Play,
    Signal,
    State,
    Turnover,
    View,
    lead_of,
)


def record(
    state: State, rules: Rules, matched: tuple[int, ...], log: Sequence[events.Event] = ()
) -> events.Event | None:
    """The event of the step just taken, if any, to follow a `log`. `matched` is a match's cards."""
    if state.signal == Signal.NOTHING:
        return None
    view, hand, pack = state.visible, state.visible.hand, rules.cards.pack
    after, coming = situation(view, rules), faces_of(pack, hand.coming[: hand.shown])
    match state.signal:
        case Signal.TOSS:
            return events.Toss(after, state.signal_team)
        case Signal.BALL_PLACED:
            return events.BallPlaced(after, state.signal_team)
        case Signal.DEAL:
            play, cards = named(view.play, rules), faces_of(pack, hand.slots[: hand.size])
            return events.Dealt(after, play, cards, coming, edges_of(view), fired(view, rules))
        case Signal.MATCH:
            from_left = hand.slot_of[matched[0]] < hand.slot_of[matched[-1]]
            chain, play = matched if from_left else matched[::-1], view.play
            slots, cards = tuple(hand.slot_of[card] for card in chain), faces_of(pack, chain)
            refills, perks = (
                faces_of(pack, [hand.slots[slot] for slot in slots]),
                fired(view, rules),
            )
            return events.Matched(
                after, slots, cards, refills, play.matches, play.gain, coming, perks
            )
        case Signal.CARD | Signal.FREE_CARD:
            slot, free = state.signal_slot, state.signal == Signal.FREE_CARD
            return events.CardAdded(after, slot, pack.faces[hand.slots[slot]], coming, free)
        case Signal.FLAG:
            return events.FlagThrown(after, named(view.play, rules), penalty_of(view, rules))
        case Signal.PLAY:
            return play_ended(view, rules, log)
        case Signal.TIMEOUT:
            return events.TimeoutCalled(after, state.signal_team)
        case Signal.HURRY:
            return events.Hurried(after, state.signal_team)
        case Signal.WARNING:
            return events.TwoMinuteWarning(after, rules.clock.warning_seconds)
        case Signal.PERIOD_END:
            return events.PeriodEnded(after, view.period - 1)
        case Signal.GAME_END:
            return events.GameEnded(after)


def named(play: Play, rules: Rules) -> Play:
    """A copy of the engine's record of a play, with the names of its call and its guess."""
    play = shallow(play)
    if play.call_number != NONE:
        play.call_name = rules.playbook.calls[play.call_number].name
    if play.guess_number != NONE:
        play.guess_name = rules.playbook.guesses[play.guess_number].name
    return play


def fired(view: View, rules: Rules) -> tuple[str, ...]:
    perks = enumerate(rules.perks.each)
    return tuple(perk.name for number, perk in perks if view.boost.fired >> number & 1)


def situation(view: View, rules: Rules) -> events.Situation:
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
        downs=rules.downs,
        field_length=rules.field_length,
        clockless=view.clockless,
        sudden_death=is_sudden_death(view, rules),
    )


def is_sudden_death(view: View, rules: Rules) -> bool:
    if view.period <= QUARTERS or view.clockless or lead_of(view, HOME) != 0:
        return False
    # Until overtime's first play, the turns that the teams have had are those of regulation.
    paid = view.play.period > QUARTERS and all(team.had_turn for team in view.teams)
    return paid or rules.overtime.format == OvertimeFormat.SUDDEN_DEATH


def edges_of(view: View) -> tuple[Edge, ...]:
    edges = view.edges[Call.RUN], view.edges[Call.PASS]
    drawn = view.play.guess != Call.NONE and edges != (Edge(), Edge())
    return tuple(map(shallow, edges)) if drawn else ()


def penalty_of(view: View, rules: Rules) -> events.Penalty:
    name = rules.penalties.fouls[view.play.foul].name
    first_down = earns_first_down(view, rules)
    return events.Penalty(name, offender(view, rules), view.play.foul_yards, first_down)


def play_ended(view: View, rules: Rules, log: Sequence[events.Event] = ()) -> events.PlayEnded:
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
    after, perks = situation(view, rules), fired(view, rules)
    all_perks = tuple(dict.fromkeys(fired_so_far(log) + perks))
    ending = named(play, rules), name, yards, penalty
    return events.PlayEnded(after, *ending, perks, all_perks, is_won(view))


def fired_so_far(log: Sequence[events.Event]) -> tuple[str, ...]:
    """The perks that a log names on the play under way."""
    names: tuple[str, ...] = ()
    for event in reversed(log):
        if isinstance(event, events.PlayEnded):
            break
        if isinstance(event, events.Dealt | events.Matched):
            names = event.perks + names
    return names
