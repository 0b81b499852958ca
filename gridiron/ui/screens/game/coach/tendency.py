"""What the CPU is likely to call or guess on this snap, and why."""

from dataclasses import dataclass, replace

from gridiron.engine.cpu import cpu_menu, player_habit, player_menu, scenario_of, weigh_options
from gridiron.engine.plan import must_pass
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Habit, Phase, Stage, View, on_offense
from gridiron.story.terms import members, title_of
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
# The numbers of run and pass in any playbook, and the set of the two.
RUN, PASS, RUN_OR_PASS = 0, 1, 0b11


@dataclass(frozen=True, slots=True)
class RunOrPass:
    """`causes` are the situation with its percent of passes, and then what adds to that."""

    heading: str
    passing: int
    causes: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class MenuOdds:
    """For any other playbook: the odds of each option, likeliest first, and their main cause."""

    heading: str
    odds: tuple[tuple[str, int], ...]
    cause: str


Tendency = RunOrPass | MenuOdds


def tendency_of(view: View, rules: Rules) -> Tendency | None:
    if view.phase not in (Phase.CALL, Phase.GUESS):
        return None
    attacking, menu = on_offense(view), cpu_menu(view, rules)
    heading = "Their guess" if attacking else "Their call"
    strangers = [replace(team, calls=Habit(), guesses=Habit()) for team in view.teams]
    unread = replace(view, teams=strangers, cpu_odds=view.cpu_odds[:])
    weigh_options(unread, rules)
    if _is_run_or_pass(view, rules):
        return _run_or_pass(heading, view, rules, unread.cpu_odds[PASS])
    options = rules.playbook.guesses if attacking else rules.playbook.calls
    ranked = sorted(members(menu.cpu), key=lambda number: -view.cpu_odds[number])
    odds = tuple((title_of(options[number].name), view.cpu_odds[number]) for number in ranked)
    read = unread.cpu_odds[: menu.count] != view.cpu_odds[: menu.count]
    return MenuOdds(heading, odds, "They read your habits" if read else _situation(view, rules))


def _is_run_or_pass(view: View, rules: Rules) -> bool:
    """Whether both sides choose between just those two, and each guess covers its own call."""
    guesses, shares = (
        rules.playbook.guesses,
        cpu_menu(view, rules).scenarios[scenario_of(view, rules)],
    )
    plain = all(guesses[each].covers & RUN_OR_PASS == 1 << each for each in (RUN, PASS))
    menus = cpu_menu(view, rules).cpu, player_menu(view, rules).player, shares.options
    return plain and set(menus) == {RUN_OR_PASS}


def _situation(view: View, rules: Rules) -> str:
    if view.stage == Stage.TWO_POINT:
        return "On a two-point try"
    return list(SITUATIONS.values())[scenario_of(view, rules)]


def _run_or_pass(heading: str, view: View, rules: Rules, unread_odds: int) -> RunOrPass:
    attacking = on_offense(view)
    usual_odds = (rules.coach.guesses if attacking else rules.coach.calls)[scenario_of(view, rules)]
    usual, unread, whole = (
        round(100 * odds / CERTAIN) for odds in (usual_odds, unread_odds, view.cpu_odds[PASS])
    )
    shifts = (
        (_leaning(view, rules, unread - usual), unread - usual),
        (_habit(player_habit(view), attacking), whole - unread),
    )
    causes = [(words, f"{signed(shift)}%") for words, shift in shifts if shift]
    return RunOrPass(heading, whole, ((_situation(view, rules), f"pass {usual}%"), *causes))


def _leaning(view: View, rules: Rules, shift: int) -> str:
    if on_offense(view):
        far = view.yards_to_goal > rules.field_length // 2
        return "You are far from scoring" if far else "You are in their half"
    if must_pass(view, rules):
        return "They have to pass"
    return f"Their coach likes to {'pass' if shift > 0 else 'run'}"


def _habit(habit: Habit, attacking: bool) -> str:
    passes, runs = habit.beaten[attacking].bit_count(), habit.beaten[not attacking].bit_count()
    liked = "pass" if passes > runs else "run"
    did = "called" if attacking else "guessed"
    return f"You {did} {liked} {max(passes, runs)} times in {passes + runs}"
