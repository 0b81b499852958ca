"""What the player is asked between plays, in words for someone new to football."""

from copy import deepcopy
from dataclasses import dataclass

from gridiron.data import read_yaml
from gridiron.engine import flags
from gridiron.engine.actions import Verb
from gridiron.engine.card_play import try_target
from gridiron.engine.clock import snap_clock, spike_runoff
from gridiron.engine.kicks import field_goal_length
from gridiron.engine.playbook import look_up
from gridiron.engine.settle import settle_play
from gridiron.engine.state import (
    LAST_DOWN,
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
from gridiron.story.terms import counted
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import gain_text, guess_effect, percent

SAMPLE_MATCHES = (3, 6)
CHAIN_SAMPLES = (3, 6, 12)


@dataclass(frozen=True, slots=True)
class PromptOption:
    verb: Verb
    label: str
    note: str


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
    view = session.view
    who = "You" if on_offense(view) else "They"
    prize = "a touchdown" if view.distance >= view.yards_to_goal else "a first down"
    need = f"{who} need {counted(view.distance, 'yard')} for {prize}"
    if view.down < LAST_DOWN:
        return (
            f"{need}, and have {LAST_DOWN - view.down + 1} plays to get there.{_time_left(session)}"
        )
    if not on_offense(view):
        return f"{need}, and this is their last try. Stop them, and the ball is yours."
    kick = "punt it far away"
    if session.allows(Verb.FIELD_GOAL):
        kick = f"try a field goal for {counted(session.rules.points.field_goal, 'point')}"
    return f"{need}. Fall short, and they get the ball right there. Or kick instead: {kick}."


def _time_left(session: Session) -> str:
    """What the clock means, once it starts to matter."""
    view = session.view
    if (
        view.period % 2
        or view.period > QUARTERS
        or view.clock > session.rules.clock.hurry_window_seconds
    ):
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
    options = PromptOption(Verb.RUN, "Run", note), PromptOption(Verb.PASS, "Pass", note)
    return Prompt(title, "One play to reach the end zone.", options)


def _sample(session: Session, call: Call, what: str) -> str:
    """Three lines. Chains reach further up a table, which is worth the room."""
    tables, samples = (
        session.rules.playbook.calls[call - Call.RUN].offense,
        CHAIN_SAMPLES if session.has_chains else SAMPLE_MATCHES,
    )
    gains = ((matches, look_up(tables, matches)) for matches in samples)
    lines = [what, *(f"{matches} matches {gain_text(gain)}." for matches, gain in gains)]
    return "\n".join(lines[-3:])


def _call(session: Session) -> Prompt:
    if session.view.stage == Stage.TWO_POINT:
        return _two_point(session, "Go for two: call a play", "score")
    options = (
        PromptOption(Verb.RUN, "Run", _sample(session, Call.RUN, "Carry the ball.")),
        PromptOption(Verb.PASS, "Pass", _sample(session, Call.PASS, "Throw the ball.")),
    )
    last = session.view.down == LAST_DOWN
    title = "Fourth down, your last try: play on or kick" if last else "Your ball: call a play"
    return Prompt(title, _stakes(session), options)


def _guess(session: Session) -> Prompt:
    if session.view.stage == Stage.TWO_POINT:
        return _two_point(session, "They go for two: guess the play", "stop them")
    options = (
        PromptOption(Verb.RUN, "Guess run", guess_effect(session.rules, Call.RUN)),
        PromptOption(Verb.PASS, "Guess pass", guess_effect(session.rules, Call.PASS)),
    )
    return Prompt("Their ball: guess the play", _stakes(session), options)


def _watch(session: Session) -> Prompt:
    title, note = read_yaml("actions.yaml")["watching"][session.view.formation.name.lower()]
    note = note.format(length=field_goal_length(session.view, session.rules))
    advice = "This play needs no cards."
    if session.rules.kicks.cards.slots and session.view.formation in (Call.KICKOFF, Call.PUNT):
        advice = "If the kick can be returned, you get a short hand, and matches run it back."
    return Prompt(title, advice, (PromptOption(Verb.READY, "Ready", note),))


def _kickoff(session: Session) -> Prompt:
    odds = percent(session.rules.kicks.onside.odds)
    onside = f"A {odds} chance to keep the ball. If it fails, they start much nearer to scoring."
    options = (
        PromptOption(
            Verb.KICKOFF,
            "Kick deep",
            "The usual choice. They get the ball a long way from scoring.",
        ),
        PromptOption(Verb.ONSIDE_KICK, "Onside kick", onside),
    )
    advice = "You kick the ball to the other team."
    if session.rules.kicks.cards.slots:
        advice += " If they run it back, your matches cut the return short."
    return Prompt("Your kickoff", advice, options)


def _try(session: Session) -> Prompt:
    points = session.rules.points
    kick = f"A kick that never misses, for {counted(points.extra_point, 'point')}."
    play = f"One play with the cards, for {counted(points.two_point, 'point')} or none."
    options = (
        PromptOption(Verb.EXTRA_POINT, "Extra point", kick),
        PromptOption(Verb.GO_FOR_TWO, "Go for two", play),
    )
    return Prompt("Choose your bonus try", "A touchdown earns a chance at more points.", options)


def _flag(session: Session) -> Prompt:
    view = session.view
    accepted = _next_down(session, view.play.offense, *flags.offer(view, session.rules))
    options = (
        PromptOption(Verb.ACCEPT, "Accept", f"The play is wiped out.\n{accepted}"),
        PromptOption(Verb.DECLINE, "Decline", f"The play stands.\n{_if_declined(session)}"),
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
