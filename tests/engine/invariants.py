"""What holds after every step of every game. Like the engine, this can be compiled."""

from dataclasses import dataclass

from gridiron.bots.choose import choose, luck_for
from gridiron.bots.strategy import Strategy
from gridiron.cards.faces import NO_CARD
from gridiron.cards.hand import MAX_PREVIEW
from gridiron.cards.pack import WILDS
from gridiron.engine import machine
from gridiron.engine.cpu import cpu_menu
from gridiron.engine.gains import call_table, table_gain
from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS, OvertimeFormat, Rules
from gridiron.engine.state import (
    AWAY,
    HOME,
    Call,
    Phase,
    Result,
    Score,
    Signal,
    Stage,
    State,
    Turnover,
    is_kick,
    lead_of,
)

# The clock stands longest in a round of alternating overtime. That is two drives which gain a yard
# in each series, and a play has fewer steps than twice the cards.
MOST_STILL_STEPS = 2 * LONGEST_FIELD * MAX_DOWNS * 130


@dataclass(slots=True)
class Watch:
    """The game being checked, as it stood a step ago; and how much has been checked in all."""

    number: int = 0
    period: int = 0
    clock: int = 0
    home_score: int = 0
    away_score: int = 0
    still_steps: int = 0
    # A bit for each team that has snapped the ball, or been kicked to, in this round of overtime.
    overtime_drives: int = 0
    games: int = 0
    plays: int = 0
    steps: int = 0


@dataclass
class Limits:
    seed: int
    games: int
    steps: int


def check_games(
    state: State, rules: Rules, strategy: Strategy, limits: Limits, watch: Watch
) -> int:
    while watch.games < limits.games and watch.steps < limits.steps:
        watch.number = watch.games
        play_checked(state, rules, strategy, limits.seed, watch)
    return 0


def play_checked(state, rules, strategy, seed, watch):
    """Play game `watch.number` of a seed. The engine itself refuses an illegal action."""
    view = state.visible
    machine.start(state, seed, watch.number)
    watch.period = watch.overtime_drives = 0
    watch.home_score, watch.away_score = rules.start.score[HOME], rules.start.score[AWAY]
    while view.phase != Phase.OVER:
        if machine.is_automatic(view):
            machine.advance(state, rules)
        else:
            machine.apply(state, rules, choose(view, rules, strategy, luck_for(state, strategy)))
        check_view(view, rules)
        check_step(state, rules, watch)
    check_ending(view, rules, watch)
    watch.games += 1


def check_view(view, rules):
    assert 1 <= view.yards_to_goal < rules.field_length, "the ball is off the field"
    if view.stage == Stage.SCRIMMAGE:
        assert 1 <= view.down <= rules.downs, "there is no such down"
        assert 1 <= view.distance <= view.yards_to_goal, "the line to gain is off the field"
    assert 1 <= view.period <= 4 + rules.overtime.periods, "there is no such period"
    minutes = rules.clock.quarter_minutes if view.period <= 4 else rules.overtime.minutes
    assert 0 <= view.clock <= 60 * minutes and view.runoff >= 0, "the clock is out of range"
    if view.phase == Phase.CALL or view.phase == Phase.GUESS:
        check_odds(view, cpu_menu(view, rules))
    for side in range(2):
        team = view.teams[side]
        most = max(rules.clock.timeouts, rules.overtime.timeouts, rules.start.timeouts[side])
        assert 0 <= team.timeouts <= most, "timeouts are out of range"
        assert 0 <= team.big_plays <= rules.big_play.defense_presses, "presses are out of range"
    assert view.hand.left >= 0 and view.hand.size <= rules.cards.max_slots, "the hand is too big"
    if view.phase == Phase.CARDS:
        check_cards(view, rules)


def check_odds(view, menu):
    total = 0
    for option in range(menu.count):
        odds = view.cpu_odds[option]
        assert odds == 0 or (odds > 0 and menu.cpu >> option & 1), "odds of a barred choice"
        total += odds
    assert total == 10_000, "the CPU's odds do not add up"


def check_cards(view, rules):
    hand, held = view.hand, 0
    for slot in range(hand.size):
        card = hand.slots[slot]
        if card == NO_CARD:
            assert hand.left == 0, "a slot is empty though the deck is not"
        else:
            assert not held >> card & 1, "a card is on the table twice"
            held |= 1 << card
    assert held == hand.held and held & hand.seen == held, "the table and its set of cards differ"
    deck = rules.cards.pack.plain_count + hand.wilds + rules.cards.penalty_cards
    assert hand.seen.bit_count() + hand.left - hand.shown == deck, "a card is lost or drawn twice"
    assert hand.seen & ~WILDS & ~rules.cards.pack.penalties & ~rules.cards.pack.plain == 0, (
        "a card is not of this deck"
    )
    preview = max(0, min(rules.cards.preview + view.boost.preview, MAX_PREVIEW, hand.left))
    assert hand.shown == preview, "the preview is wrong"
    play = view.play
    assert play.gain == table_gain(view, rules, play.matches) + play.bonus, "the gain is wrong"
    # A start that keeps incomplete passes never moves a gain to, from or across zero.
    plain = play.gain - play.bonus
    kept = play.shift != 0 and call_table(view, rules).only_gains and play.gain == min(plain, 1)
    assert view.boost.live != 0 or play.bonus == play.shift or kept, "a bonus came from nowhere"
    assert play.call_number < 0 or is_allowed(view, rules.playbook), "a barred choice was made"


def is_allowed(view, playbook):
    own = view.offense == view.holder
    calls = playbook.call_menu.player if own else playbook.call_menu.cpu
    guesses = playbook.guess_menu.cpu if own else playbook.guess_menu.player
    return calls >> view.play.call_number & guesses >> view.play.guess_number & 1 == 1


def check_step(state, rules, watch):
    view = state.visible
    ticked = view.period != watch.period or view.clock != watch.clock
    forward = (
        view.clock <= watch.clock if view.period == watch.period else view.period > watch.period
    )
    assert forward, "time ran backwards"
    watch.still_steps = 0 if ticked else watch.still_steps + 1
    assert watch.still_steps <= MOST_STILL_STEPS, "the game hangs"
    home, away = view.teams[HOME].score, view.teams[AWAY].score
    points = 0
    if state.signal == Signal.PLAY:
        check_play(view, rules)
        points = points_for(view.play.score, rules)
        watch.plays += 1
    assert home - watch.home_score == points * (view.play.scorer == HOME), "wrong home points"
    assert away - watch.away_score == points * (view.play.scorer == AWAY), "wrong away points"
    sudden = rules.overtime.format == OvertimeFormat.SUDDEN_DEATH
    if view.clockless and view.period != watch.period:
        watch.overtime_drives = 0
    if state.signal == Signal.PLAY and view.play.period > 4:
        kickoff = view.play.call == Call.KICKOFF or view.play.call == Call.ONSIDE_KICK
        watch.overtime_drives |= 1 << (1 - view.play.offense if kickoff else view.play.offense)
        watch.overtime_drives |= (view.play.call == Call.PUNT) << 1 - view.play.offense
    if sudden and watch.period > 4 and watch.home_score != watch.away_score:
        assert view.phase == Phase.OVER, "sudden death went on after a score"
    watch.period, watch.clock = view.period, view.clock
    watch.home_score, watch.away_score = home, away
    watch.steps += 1


def points_for(score, rules):
    points = rules.points
    return (
        points.touchdown * (score == Score.TOUCHDOWN)
        + points.field_goal * (score == Score.FIELD_GOAL)
        + points.safety * (score == Score.SAFETY)
        + points.extra_point * (score == Score.EXTRA_POINT)
        + points.two_point * (score == Score.TWO_POINT)
        + points.rouge * (score == Score.ROUGE)
    )


def check_play(view, rules):
    play = view.play
    assert 0 <= play.spot <= rules.field_length, "the play ended off the field"
    assert min(play.matches, play.big_plays, play.flight, play.runback) >= 0, "a count is negative"
    if play.down == 0 and play.call != Call.KICKOFF and play.call != Call.ONSIDE_KICK:
        assert view.clock == play.clock, "a try took time"
        assert view.stage == Stage.KICKOFF and view.offense == play.offense, (
            "no kickoff after a try"
        )
        return
    unreturned = play.result == Result.TOUCHBACK or play.result == Result.FAIR_CATCH
    if (play.wiped_out and play.result == Result.NONE) or (
        play.call == Call.KICKOFF and unreturned
    ):
        assert view.clock == play.clock, "the clock ran with no play to time"
    else:
        assert view.clock < play.clock or play.clock == 0, "a play took no time"
    if play.wiped_out:
        assert view.offense == play.offense and play.score == Score.NONE, "a wiped play counted"
        assert view.down == (1 if play.first_down else play.down), "a wiped play cost a down"
    elif play.score == Score.TOUCHDOWN:
        assert view.stage == Stage.TOUCHDOWN and view.offense == play.scorer, "no try is due"
    elif play.score != Score.NONE and play.score != Score.ROUGE:
        assert view.stage == Stage.KICKOFF and view.offense == play.offense, "the wrong team kicks"
    elif view.offense != play.offense:
        assert is_kick(play.call) or play.turnover != Turnover.NONE, "the ball changed hands unlost"
        assert view.down == 1, "wrong down for the takers"
        assert view.yards_to_goal == rules.field_length - play.spot, "wrong spot for the takers"
    elif not is_kick(play.call):
        assert play.turnover == Turnover.NONE, "a lost ball was kept"
        assert view.yards_to_goal == play.yards_to_goal - play.yards, (
            "the ball is on the wrong spot"
        )
        assert view.down == (1 if play.yards >= play.distance else play.down + 1), "wrong down"
    if view.stage == Stage.SCRIMMAGE and view.down == 1 and not play.wiped_out:
        assert view.distance == min(rules.first_down, view.yards_to_goal), "wrong chains"


def check_ending(view, rules, watch):
    level = lead_of(view, HOME) == 0
    timed_out = view.clock == 0 and not view.clockless
    if view.period > 4 and rules.overtime.format != OvertimeFormat.SUDDEN_DEATH and not timed_out:
        loser = AWAY if lead_of(view, HOME) > 0 else HOME
        assert watch.overtime_drives >> loser & 1, "overtime was lost with no turn"
    assert view.period >= 4 and (view.clock == 0 or view.period > 4), "the game ended early"
    assert not level or view.period == 4 + rules.overtime.periods, "a tie ended too soon"
    if view.period == 4 and view.stage == Stage.TOUCHDOWN:
        lead, most = (
            lead_of(view, view.offense),
            max(rules.points.extra_point, rules.points.two_point),
        )
        assert lead > 0 or lead < -most, "a try that mattered was not played"
