"""The odds of the CPU's call or guess, taken apart into their causes."""

from dataclasses import dataclass, replace

from gridiron.engine.cpu import pass_lean, pass_odds, tendency
from gridiron.engine.rules import CERTAIN, Tendencies
from gridiron.engine.state import FIELD_LENGTH, Habit, Phase, Stage, View, on_offense
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.wording import signed

SITUATIONS = {
    "first_down": "On first down",
    "short": "With a short way to go",
    "medium": "With a fair way to go",
    "long": "With a long way to go",
    "backed_up": "Backed up to the goal",
    "chasing": "With time running out",
    "protecting": "With a lead to protect",
}
# Given these in place of odds, the engine says which situation it sees.
NUMBERED = Tendencies(**{name: number for number, name in enumerate(SITUATIONS)})


@dataclass(frozen=True, slots=True)
class Tendency:
    """`causes` are the situation with its percent of passes, and then what adds to that."""

    heading: str
    passing: int
    causes: tuple[tuple[str, str], ...]


def tendency_of(session: Session) -> Tendency | None:
    view, rules = session.view, session.rules
    if view.phase not in (Phase.CALL, Phase.GUESS):
        return None
    attacking, player = on_offense(view), view.teams[view.holder]
    stranger = replace(player, calls=Habit(), guesses=Habit())
    usual, unread, whole = (
        round(100 * odds / CERTAIN)
        for odds in (
            tendency(view, rules, rules.coach.guesses if attacking else rules.coach.calls),
            pass_odds(replace(view, teams=[stranger, stranger]), rules),
            view.pass_odds,
        )
    )
    situation = list(SITUATIONS.values())[tendency(view, rules, NUMBERED)]
    situation = "On a two-point try" if view.stage == Stage.TWO_POINT else situation
    shifts = (
        (_field(view) if attacking else _leaning(unread - usual), unread - usual),
        (_habit(player.calls if attacking else player.guesses, attacking), whole - unread),
    )
    causes = [(words, f"{signed(shift)}%") for words, shift in shifts if shift]
    heading = "Their guess" if attacking else "Their call"
    return Tendency(heading, whole, ((situation, f"pass {usual}%"), *causes))


def _field(view: View) -> str:
    far = view.yards_to_goal > FIELD_LENGTH // 2
    return "You are far from scoring" if far else "You are in their half"


def _leaning(shift: int) -> str:
    return f"Their coach likes to {'pass' if shift > 0 else 'run'}"


def _habit(habit: Habit, attacking: bool) -> str:
    passes, runs = habit.passes.bit_count(), habit.runs.bit_count()
    liked = "pass" if pass_lean(habit) > 0 else "run"
    did = "called" if attacking else "guessed"
    return f"You {did} {liked} {max(passes, runs)} times in {passes + runs}"
