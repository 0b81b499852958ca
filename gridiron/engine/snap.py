"""The snap: open the play's record, then deal the cards or play it out without them."""

from gridiron.engine import kick_cards, kicks, outcomes, perks
from gridiron.engine.card_play import deal_cards
from gridiron.engine.chance import Purpose, happens
from gridiron.engine.cpu import remember
from gridiron.engine.flags import EITHER_UNIT, throw_flag
from gridiron.engine.playbook import covers
from gridiron.engine.rules import Rules, Timing
from gridiron.engine.state import (
    NONE,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Score,
    Stage,
    State,
    Turnover,
    fouled_before_snap,
    lead_of,
    uses_cards,
)


def snap_ball(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    # A foul before the snap takes no time, so the game would never end if they could run on.
    may_jump = (view.clock > 0 or view.clockless) and not fouled_before_snap(play)
    open_play(state, rules)
    view.phase = Phase.SETTLE
    if not uses_cards(play.call):
        start_special_play(state, rules)
    elif not (may_jump and jumps_early(state, rules)):
        play.guess = rules.playbook.guesses[state.guess_number].kind
        play.guess_number = state.guess_number
        play.covered = covers(rules.playbook, play.guess_number, play.call_number)
        remember(view, rules)
    if play.guess != Call.NONE or play.kick_hand != KickHand.NONE:
        deal_cards(state, rules)


def jumps_early(state: State, rules: Rules) -> bool:
    """Throw a flag before the snap, now and then. Such a foul cannot be declined."""
    play = state.visible.play
    odds = rules.penalties.before_snap_odds
    if state.visible.stage == Stage.SCRIMMAGE and happens(state.chance, Purpose.EARLY_FLAG, odds):
        throw_flag(state, rules, EITHER_UNIT, Timing.BEFORE_SNAP)
        play.wiped_out = play.foul != NONE
    return play.wiped_out


def start_special_play(state: State, rules: Rules) -> None:
    play = state.visible.play
    match play.call:
        case Call.KICKOFF | Call.PUNT | Call.FIELD_GOAL:
            kick_cards.start_kick(state, rules)
        case Call.EXTRA_POINT:
            kicks.try_extra_point(state, rules)
        case Call.ONSIDE_KICK:
            kicks.kick_onside(state, rules)
        case Call.HAIL_MARY:
            outcomes.throw_hail_mary(state, rules)
        case Call.KNEEL:
            outcomes.kneel(play, rules)
        case Call.SPIKE:
            play.result = Result.INCOMPLETE


def open_play(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    if rules.perks.count:
        perks.clear_boost(view.boost)
        view.boost.previous = perks.traits_of(play, not state.chance.new_drive, state.call_number)
    view.drive += state.chance.new_drive
    state.chance.new_drive = False
    state.chance.snap += view.stage != Stage.KICKOFF
    clear_outcome(play)
    play.call = state.call
    play.call_number = state.call_number
    play.offense = view.offense
    play.period = view.period
    play.clock = view.clock
    play.drive = view.drive
    play.down = view.down
    play.distance = view.distance
    play.yards_to_goal = view.yards_to_goal
    play.spot = view.yards_to_goal
    play.lead = lead_of(view, view.offense)
    play.hurried = view.hurry
    view.hurry = False
    view.untimed_down = False
    view.formation = Call.NONE


def clear_outcome(play: Play) -> None:
    play.guess = Call.NONE
    play.covered = False
    play.call_number = play.guess_number = NONE
    play.matches = 0
    play.target = 0
    play.kick_hand = KickHand.NONE
    play.big_plays = 0
    play.event = NONE
    play.gain = play.bonus = play.shift = 0
    play.yards = 0
    play.result = Result.NONE
    play.turnover = Turnover.NONE
    play.flight = 0
    play.runback = 0
    play.first_down = False
    play.score = Score.NONE
    play.scorer = NONE
    play.foul = NONE
    play.foul_yards = 0
    play.wiped_out = False
