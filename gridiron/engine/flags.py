"""Penalties: drawing a foul, what it offers, and walking it off."""

from gridiron.cards.hashing import below
from gridiron.engine.chance import Purpose, roll
from gridiron.engine.clock import ends_half
from gridiron.engine.rules import Foul, Rules, Timing, Unit
from gridiron.engine.state import NONE, State, View

EITHER_UNIT = -1
# With no clock, flags could keep a drive going for ever, so they stop after this many snaps.
MOST_CLOCKLESS_SNAPS = 40


def fits(foul: Foul, unit: int, when: Timing) -> bool:
    timely = foul.when == when or (foul.when == Timing.ANY_PLAY and when != Timing.BEFORE_SNAP)
    return timely and (unit == EITHER_UNIT or foul.by == unit)


def throw_flag(state: State, rules: Rules, unit: int, when: Timing) -> None:
    """Draw one of the fouls that fit, if the rules have any."""
    if state.visible.clockless and state.chance.snap > MOST_CLOCKLESS_SNAPS:
        return
    fouls = rules.penalties.fouls
    total = 0
    for index in range(len(fouls)):
        if fits(fouls[index], unit, when):
            total += fouls[index].weight
    ticket = below(roll(state.chance, Purpose.FOUL), total)
    for index in range(len(fouls)):
        if fits(fouls[index], unit, when):
            ticket -= fouls[index].weight
            if ticket < 0:
                state.visible.play.foul = index
                state.visible.play.foul_yards = walk_off(state.visible, rules, fouls[index])
                return


def walk_off(view: View, rules: Rules, foul: Foul) -> int:
    """A penalty's yards, which are never more than half the distance to the goal."""
    room = (
        rules.field_length - view.yards_to_goal if foul.by == Unit.OFFENSE else view.yards_to_goal
    )
    return min(foul.yards, room // 2)


def offender(view: View, rules: Rules) -> int:
    """The team that fouled on this play, or NONE."""
    play = view.play
    if play.foul == NONE:
        return NONE
    return play.offense if rules.penalties.fouls[play.foul].by == Unit.OFFENSE else 1 - play.offense


def earns_first_down(view: View, rules: Rules) -> bool:
    play = view.play
    foul = rules.penalties.fouls[play.foul]
    return foul.by == Unit.DEFENSE and (foul.first_down or play.foul_yards >= play.distance)


def offer(view: View, rules: Rules) -> tuple[int, int, int]:
    """The down, distance and yards to goal if this play's penalty is accepted."""
    play = view.play
    yards = -play.foul_yards if offender(view, rules) == play.offense else play.foul_yards
    yards_to_goal = play.yards_to_goal - yards
    if earns_first_down(view, rules):
        return 1, min(rules.first_down, yards_to_goal), yards_to_goal
    return play.down, play.distance - yards, yards_to_goal


def enforce(view: View, rules: Rules) -> None:
    """Wipe out the play, and walk the penalty off from where it began."""
    play = view.play
    view.down, view.distance, view.yards_to_goal = offer(view, rules)
    play.first_down = earns_first_down(view, rules)
    play.spot = view.yards_to_goal


def extends_half(view: View, rules: Rules) -> bool:
    """A half cannot end on the defense's foul, until its fouls no longer move the ball."""
    play = view.play
    return (
        play.wiped_out
        and view.clock == 0
        and (play.clock > 0 or play.foul_yards > 0)
        and offender(view, rules) != play.offense
        and ends_half(view, rules)
    )
