"""The CPU's choice of a call, or of a guess.

Its odds come from the situation and the player's recent choices, and from nothing hidden. So an
attentive player can learn them, and the CPU cannot cheat.
"""

from gridiron.cards.hashing import below
from gridiron.engine.chance import Purpose, roll
from gridiron.engine.plan import is_chasing, is_protecting, must_pass
from gridiron.engine.playbook import Menu, Scenario
from gridiron.engine.rules import MAX_MEMORY, Cpu, Rules
from gridiron.engine.state import CERTAIN, Habit, Stage, State, View, on_offense


def cpu_menu(view: View, rules: Rules) -> Menu:
    """What the CPU chooses from on this snap."""
    return rules.playbook.guess_menu if on_offense(view) else rules.playbook.call_menu


def player_menu(view: View, rules: Rules) -> Menu:
    return rules.playbook.call_menu if on_offense(view) else rules.playbook.guess_menu


def player_habit(view: View) -> Habit:
    player = view.teams[view.holder]
    return player.calls if on_offense(view) else player.guesses


def scenario_of(view: View, rules: Rules) -> Scenario:
    cpu = rules.coach
    if view.stage == Stage.TWO_POINT:
        return Scenario.MEDIUM
    if is_chasing(view, rules, cpu.plan):
        return Scenario.CHASING
    if is_protecting(view, cpu.plan):
        return Scenario.PROTECTING
    if rules.field_length - view.yards_to_goal <= cpu.backed_up_yards:
        return Scenario.BACKED_UP
    series = max(1, rules.downs - view.down) * rules.first_down
    if view.down == 1 and view.distance == rules.first_down:
        return Scenario.FIRST_DOWN
    if view.distance * CERTAIN <= cpu.short_yardage * series:
        return Scenario.SHORT
    if view.distance * CERTAIN >= cpu.long_yardage * series:
        return Scenario.LONG
    return Scenario.MEDIUM


def tendency(view: View, rules: Rules, scenario: Scenario) -> int:
    """The odds that the CPU passes, or expects a pass, before it thinks of the player's habits."""
    cpu, length = rules.coach, rules.field_length
    if on_offense(view):
        odds = cpu.guesses[scenario] + (view.yards_to_goal - length // 2) * cpu.field_lean // length
    else:
        lean = view.matchup.sides[view.offense].leanings.passing
        odds = cpu.calls[scenario] + lean * cpu.passing_step
    return max(0, min(odds, CERTAIN))


def weigh_options(view: View, rules: Rules) -> None:
    """Work out `View.cpu_odds` for the coming snap."""
    menu, scenario, odds = cpu_menu(view, rules), scenario_of(view, rules), view.cpu_odds
    shares = menu.scenarios[scenario]
    forced = not on_offense(view) and must_pass(view, rules)
    passes = CERTAIN if forced else tendency(view, rules, scenario)
    spare = CERTAIN
    for option in range(menu.count):
        of_runs, of_passes = shares.of_runs[option], shares.of_passes[option]
        odds[option] = (of_runs * (CERTAIN - passes) + of_passes * passes) // CERTAIN
        spare -= odds[option]
    habit = player_habit(view)
    least, most = habit_range(habit, menu.count, shares.options)
    if most - least > rules.coach.slight_lean and not forced:
        spare = read_habit(odds, menu.count, shares.options, habit, rules.coach, least, most)
    # What rounding has left over goes to the first option that has any odds.
    first = 0
    while odds[first] == 0:
        first += 1
    odds[first] += spare


def habit_range(habit: Habit, count: int, options: int) -> tuple[int, int]:
    """How many recent choices the worst and the best of a set of options would have beaten."""
    least, most = MAX_MEMORY, 0
    for option in range(count):
        if options >> option & 1:
            beaten = habit.beaten[option].bit_count()
            least, most = min(least, beaten), max(most, beaten)
    return least, most


def read_habit(
    odds: list[int], count: int, options: int, habit: Habit, cpu: Cpu, least: int, most: int
) -> int:
    """Pull the odds toward the options that would have done best, as far as `read_odds`.

    Those would have beaten the `most` of the player's recent choices, and the worst the `least`.
    Past a slight lean the pull grows evenly, until a habit has it all. Return the odds left over.
    """
    weight, whole = most - least - cpu.slight_lean, cpu.memory - cpu.slight_lean
    best, spare = 0, CERTAIN
    for option in range(count):
        best |= (habit.beaten[option].bit_count() == most) << option
    best &= options
    rest = options ^ best
    of_best = cpu.read_odds // best.bit_count()
    of_rest = (CERTAIN - cpu.read_odds) // rest.bit_count()
    for option in range(count):
        target = (best >> option & 1) * of_best + (rest >> option & 1) * of_rest
        odds[option] = (odds[option] * (whole - weight) + target * weight) // whole
        spare -= odds[option]
    return spare


def draw_option(state: State, rules: Rules) -> int:
    """The number of the CPU's call or guess, drawn by `View.cpu_odds`."""
    view = state.visible
    ticket = below(roll(state.chance, Purpose.CPU_CHOICE), CERTAIN)
    chosen = 0
    for option in range(cpu_menu(view, rules).count - 1, 0, -1):
        chosen = option if 0 <= ticket < view.cpu_odds[option] else chosen
        ticket -= view.cpu_odds[option]
    return chosen


def remember(view: View, rules: Rules) -> None:
    """Add the player's choice on the play under way to their habit."""
    habit, menu, play = player_habit(view), cpu_menu(view, rules), view.play
    choice = play.call_number if on_offense(view) else play.guess_number
    recent = (1 << rules.coach.memory) - 1
    for option in range(menu.count):
        beaten = menu.beats[option] >> choice & 1
        habit.beaten[option] = (habit.beaten[option] << 1 | beaten) & recent
