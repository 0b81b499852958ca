"""The CPU's choice between run and pass.

Its odds come from the situation and the player's recent choices, and from nothing hidden. So an
attentive player can learn them, and the CPU cannot cheat.
"""

from gridiron.engine.plan import is_chasing, is_protecting, must_pass
from gridiron.engine.rules import CERTAIN, Rules, Tendencies
from gridiron.engine.state import FIELD_LENGTH, LAST_DOWN, Call, Habit, Stage, View


def tendency(view: View, rules: Rules, passes: Tendencies) -> int:
    """The odds of a pass that this situation alone suggests."""
    cpu = rules.coach
    if view.stage == Stage.TWO_POINT:
        return passes.medium
    if is_chasing(view, rules, cpu.plan):
        return passes.chasing
    if is_protecting(view, cpu.plan):
        return passes.protecting
    if FIELD_LENGTH - view.yards_to_goal <= cpu.backed_up_yards:
        return passes.backed_up
    series = max(1, LAST_DOWN - view.down) * rules.first_down
    if view.down == 1 and view.distance == rules.first_down:
        return passes.first_down
    if view.distance * CERTAIN <= cpu.short_yardage * series:
        return passes.short
    if view.distance * CERTAIN >= cpu.long_yardage * series:
        return passes.long
    return passes.medium


def lean_toward(odds: int, rules: Rules, lean: int) -> int:
    """Pull the odds of a pass up, for a positive lean, or down, as far as `read_odds`.

    A slight lean is put down to chance. Past that the pull grows evenly, until a habit has it all.
    """
    cpu = rules.coach
    weight, whole = abs(lean) - cpu.slight_lean, cpu.memory - cpu.slight_lean
    if weight <= 0:
        return odds
    target = cpu.read_odds if lean > 0 else CERTAIN - cpu.read_odds
    return (odds * (whole - weight) + target * weight) // whole


def pass_lean(habit: Habit) -> int:
    return habit.passes.bit_count() - habit.runs.bit_count()


def pass_odds(view: View, rules: Rules) -> int:
    """The odds that the CPU says "pass" on the coming snap, as its call or as its guess."""
    player = view.teams[view.holder]
    cpu = rules.coach
    if view.offense == view.holder:
        passes, lean = cpu.guesses, pass_lean(player.calls)
        shift = (view.yards_to_goal - FIELD_LENGTH // 2) * cpu.field_lean // FIELD_LENGTH
    elif must_pass(view, rules):
        return CERTAIN
    else:
        passes, lean = cpu.calls, -pass_lean(player.guesses)
        shift = view.matchup.sides[view.offense].leanings.passing * cpu.passing_step
    return lean_toward(max(0, min(tendency(view, rules, passes) + shift, CERTAIN)), rules, lean)


def remember(habit: Habit, rules: Rules, choice: Call) -> None:
    recent = (1 << rules.coach.memory) - 1
    habit.runs = (habit.runs << 1 | (choice == Call.RUN)) & recent
    habit.passes = (habit.passes << 1 | (choice == Call.PASS)) & recent
