"""What the player is asked between plays, in words for someone new to football."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from gridiron.data import read_yaml
from gridiron.engine import flags
from gridiron.engine.actions import Verb
from gridiron.engine.card_play import try_target
from gridiron.engine.clock import snap_clock, spike_runoff
from gridiron.engine.cpu import player_menu
from gridiron.engine.game import Action, playbook_names
from gridiron.engine.kicks import field_goal_length
from gridiron.engine.overtime import lead_would_win, must_go_for_two
from gridiron.engine.playbook import look_up
from gridiron.engine.settle import settle_play
from gridiron.engine.state import (
    CERTAIN,
    QUARTERS,
    Call,
    Phase,
    Score,
    Stage,
    State,
    lead_of,
    on_offense,
)
from gridiron.story import terms
from gridiron.story.terms import counted, members, title_of
from gridiron.ui.screens.game.play_notes import CHAIN_SAMPLES, KINDS, is_plain
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import gain_text, guess_effect, percent

SAMPLE_MATCHES = (3, 6)
DOWNS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


@dataclass(frozen=True, slots=True)
class PromptOption:
    action: Action
    label: str
    note: str
    # Its place in the playbook, if it is a call or a guess.
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    advice: str
    options: tuple[PromptOption, ...]


def prompt_for(session: Session) -> Prompt:
    return PROMPTS[session.view.phase](session)


def clock_warning(session: Session) -> str:
    """Empty, unless the clock will run out before the next snap."""
    view, rules = session.paced_view(), session.rules
    if view.phase == Phase.FLAG or view.runoff == 0 or snap_clock(view, rules) > 0:
        return ""
    works = {
        "a timeout": session.allows(Verb.TIMEOUT),
        "hurry-up": session.allows(Verb.HURRY) and snap_clock(session.hurried_view(), rules) > 0,
        "a spike": session.allows(Verb.SPIKE) and spike_runoff(view, rules) < view.clock,
    }
    cures = " or ".join(name for name, helps in works.items() if helps)
    cure = f" To save it, use {cures}." if cures else ""
    return f"Time will run out before the next play starts!{cure}"


def _stakes(session: Session) -> str:
    view, rules = session.view, session.rules
    who = "You" if on_offense(view) else "They"
    prize = "a touchdown" if view.distance >= view.yards_to_goal else "a first down"
    need = f"{who} need {counted(view.distance, 'yard')} for {prize}"
    if session.one_play and view.down < rules.downs:
        return f"{need}. This drill is one play."
    if (left := rules.downs - view.down + 1) > 1:
        return f"{need}, and have {left} plays to get there.{_time_left(session)}"
    if not on_offense(view):
        reward = "their turn is over" if view.clockless else "the ball is yours"
        return f"{need}, and this is their last try. Stop them, and {reward}."
    cost = "your turn is over" if view.clockless else "they get the ball right there"
    kick = " Or kick instead: punt it far away." if session.allows(Verb.PUNT) else ""
    if session.allows(Verb.FIELD_GOAL):
        points = counted(rules.points.field_goal, "point")
        kick = f" Or kick instead: try a field goal for {points}."
    return f"{need}. Fall short, and {cost}.{kick}"


def _overtime_stakes(session: Session) -> str:
    view = session.view
    lead = lead_of(view, view.offense)
    who = "you" if on_offense(view) else "they"
    if lead < 0:
        return f" {who.title()} trail by {-lead}, and must answer now."
    if lead == 0 and lead_would_win(view, view.offense):
        return f" If {who} score, {who} win."
    return f" {'They' if on_offense(view) else 'You'} get a turn too."


def _time_left(session: Session) -> str:
    """What the clock or overtime means, once it starts to matter."""
    view = session.view
    if view.period > QUARTERS:
        return _overtime_stakes(session)
    if view.period % 2 or view.clock > session.rules.clock.hurry_window_seconds:
        return ""
    if view.period < QUARTERS:
        return " Halftime is near, and ends this drive."
    lead = lead_of(view, view.holder)
    if lead > 0:
        return " You lead late: runs use up the clock." if on_offense(view) else " Hold on to win."
    return " Time is short: timeouts" + (
        " and hurry-up save it." if on_offense(view) else " save it."
    )


def _two_point(session: Session, title: str, aim: str) -> Prompt:
    right, wrong = (try_target(session.view, session.rules, guess) for guess in (True, False))
    guesser = "they guess" if on_offense(session.view) else "you guess"
    note = f"{counted(right, 'match', 'matches')} to {aim}"
    note += "." if right == wrong else f" if {guesser} right, and {wrong} if not."
    advice = "One play to reach the end zone."
    if not is_plain(session.view, session.rules):
        advice = f"One play. It takes {note}"
    if must_go_for_two(session.view, session.rules):
        advice += " In this round of overtime, there is no kick for an extra point."
    return Prompt(title, advice, _playbook(session, "", lambda call: note))


def _playbook(
    session: Session, prefix: str, note: Callable[[Call], str]
) -> tuple[PromptOption, ...]:
    """Only a plain run and pass have a `note`. The tiles of any other playbook have `PlayNotes`."""
    view, rules = session.view, session.rules
    names, plain = playbook_names(view, rules), is_plain(view, rules)
    return tuple(
        PromptOption(
            Action(Verb.CALL, name=names[number]),
            title_of(prefix * plain + names[number]),
            note(rules.playbook.calls[number].kind) if plain else "",
            number,
        )
        for number in members(player_menu(view, rules).player)
    )


def _sample(session: Session, kind: Call) -> str:
    """Three lines. Chains reach further up a table, which is worth the room."""
    table = next(call.offense for call in session.rules.playbook.calls if call.kind == kind)
    samples = CHAIN_SAMPLES if session.has_chains else SAMPLE_MATCHES
    gains = (f"{matches} matches {gain_text(look_up(table, matches))}." for matches in samples)
    return "\n".join([KINDS[kind], *gains][-3:])


def _call(session: Session) -> Prompt:
    view, title = session.view, "Your ball: call a play"
    if view.stage == Stage.TWO_POINT:
        return _two_point(session, "Go for two: call a play", "score")
    if view.down == session.rules.downs:
        may_kick = session.allows(Verb.PUNT) or session.allows(Verb.FIELD_GOAL)
        choice = "play on or kick" if may_kick else "call a play"
        title = f"{DOWNS[view.down - 1]} down, your last try: {choice}"
    return Prompt(title, _stakes(session), _playbook(session, "", partial(_sample, session)))


def _guess(session: Session) -> Prompt:
    if session.view.stage == Stage.TWO_POINT:
        return _two_point(session, "They go for two: guess the play", "stop them")
    options = _playbook(session, "guess ", partial(guess_effect, session.rules))
    return Prompt("Their ball: guess the play", _stakes(session), options)


def _watch(session: Session) -> Prompt:
    title, note = read_yaml("actions.yaml")["watching"][session.view.formation.name.lower()]
    note = note.format(length=field_goal_length(session.view, session.rules))
    advice = "This play needs no cards."
    if session.rules.kicks.cards.slots and session.view.formation in (Call.KICKOFF, Call.PUNT):
        advice = "If the kick can be returned, you get a short hand, and matches run it back."
    return Prompt(title, advice, (PromptOption(Action(Verb.READY), "Ready", note),))


def _kickoff(session: Session) -> Prompt:
    odds = percent(session.rules.kicks.onside.odds)
    onside = f"A {odds} chance to keep the ball. If it fails, they start much nearer to scoring."
    options = (
        PromptOption(
            Action(Verb.KICKOFF),
            "Kick deep",
            "The usual choice. They get the ball a long way from scoring.",
        ),
        PromptOption(Action(Verb.ONSIDE_KICK), "Onside kick", onside),
    )
    advice = "You kick the ball to the other team."
    if session.rules.kicks.cards.slots:
        advice += " If they run it back, your matches cut the return short."
    return Prompt("Your kickoff", advice, options)


def _try(session: Session) -> Prompt:
    points = session.rules.points
    odds = session.rules.kicks.extra_point_odds
    record = "never misses" if odds == CERTAIN else f"is good {percent(odds)} of the time"
    kick = f"A kick that {record}, for {counted(points.extra_point, 'point')}."
    least, most = sorted(try_target(session.view, session.rules, it) for it in (True, False))
    needed = f"{least} to " * (least < most) + counted(most, "match", "matches")
    play = f"One play, for {counted(points.two_point, 'point')} or none. It takes {needed}."
    options = (
        PromptOption(Action(Verb.EXTRA_POINT), "Extra point", kick),
        PromptOption(Action(Verb.GO_FOR_TWO), "Go for two", play),
    )
    return Prompt("Choose your bonus try", "A touchdown earns a chance at more points.", options)


def _flag(session: Session) -> Prompt:
    view = session.view
    accepted = _next_down(session, view.play.offense, *flags.offer(view, session.rules))
    options = (
        PromptOption(Action(Verb.ACCEPT), "Accept", f"The play is wiped out.\n{accepted}"),
        PromptOption(Action(Verb.DECLINE), "Decline", f"The play stands.\n{_if_declined(session)}"),
    )
    return Prompt(
        "Flag: they broke a rule", "Take the penalty, or keep the play as it ended.", options
    )


def _if_declined(session: Session) -> str:
    """Settle the play in a copy of what the player sees. Settling draws no random numbers."""
    trial = State(deepcopy(session.view))
    settle_play(trial, session.rules)
    view, play = trial.visible, trial.visible.play
    if play.score != Score.NONE:
        return f"{terms.title_of(play.score.name.lower())} for {session.names[play.scorer]}."
    return _next_down(session, view.offense, view.down, view.distance, view.yards_to_goal)


def _next_down(session: Session, offense: int, down: int, distance: int, yards_to_goal: int) -> str:
    whose = "Your" if offense == session.view.holder else "Their"
    spot = terms.spot_text(offense, yards_to_goal, session.names, session.rules.field_length)
    return f"{whose} ball, {terms.down_and_distance(down, distance, yards_to_goal)} at the {spot}."


PROMPTS = {
    Phase.CALL: _call,
    Phase.GUESS: _guess,
    Phase.WATCH: _watch,
    Phase.KICKOFF: _kickoff,
    Phase.TRY: _try,
    Phase.FLAG: _flag,
}
