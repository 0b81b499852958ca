"""Whether a stored game is one that the engine could have reached, and so is safe to play on."""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace

from gridiron.cards.faces import CARD_COUNT, NO_CARD
from gridiron.cards.hand import MAX_PREVIEW, MAX_SLOTS, Deck, Hand
from gridiron.cards.hashing import MASK
from gridiron.engine import events
from gridiron.engine.bigplay import events_for
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.clock import period_seconds
from gridiron.engine.matchup import HIGHEST_RATING, LOWEST_RATING, MOST_LEAN, Matchup
from gridiron.engine.recorder import situation
from gridiron.engine.rules import MAX_MEMORY, Rules
from gridiron.engine.state import (
    AWAY,
    FIELD_LENGTH,
    HOME,
    LAST_DOWN,
    NONE,
    QUARTERS,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Score,
    Stage,
    State,
    Turnover,
    View,
    is_kick,
    uses_cards,
)
from gridiron.match.codec import DamageError
from gridiron.match.match import Marks

Bounds = tuple[int, int]

# Far more than any game can reach, for the numbers that no rule limits.
HUGE = 1_000_000
MOST_PERIODS = 200
COUNT = (0, HUGE)
SIGNED = (-HUGE, HUGE)
TEAM = (HOME, AWAY)
DOWN = (0, LAST_DOWN)
ON_FIELD = (1, FIELD_LENGTH - 1)
YARDS = (0, FIELD_LENGTH)
CARD = (0, CARD_COUNT - 1)
CARD_OR_GAP = (NO_CARD, CARD_COUNT - 1)
SLOT = (0, MAX_SLOTS - 1)
BITS = (0, MASK)
HABIT = (0, (1 << MAX_MEMORY) - 1)

FROM_SCRIMMAGE = (Result.RUSH, Result.COMPLETE, Result.INCOMPLETE, Result.SACK)
STAGES = {
    Phase.CARDS: (Stage.SCRIMMAGE, Stage.TWO_POINT, Stage.KICKOFF),
    Phase.CALL: (Stage.SCRIMMAGE, Stage.TWO_POINT),
    Phase.GUESS: (Stage.SCRIMMAGE, Stage.TWO_POINT),
    Phase.WATCH: (Stage.SCRIMMAGE, Stage.KICKOFF),
    Phase.KICKOFF: (Stage.KICKOFF,),
    Phase.TRY: (Stage.TOUCHDOWN,),
    Phase.FLAG: (Stage.SCRIMMAGE,),
    Phase.OVER: tuple(Stage),
}
# The calls that a kick's hand goes with, and whether the player's team is the one that kicks.
KICK_HANDS = {
    KickHand.FIELD_GOAL: ((Call.FIELD_GOAL,), True),
    KickHand.PUNT: ((Call.PUNT,), True),
    KickHand.COVERAGE: ((Call.KICKOFF,), True),
    KickHand.RETURN: ((Call.KICKOFF, Call.PUNT), False),
}
FORMATIONS = {
    Stage.KICKOFF: (Call.KICKOFF, Call.ONSIDE_KICK),
    Stage.SCRIMMAGE: (Call.HAIL_MARY, Call.KNEEL, Call.SPIKE, Call.PUNT, Call.FIELD_GOAL),
}


def check_game(rules: Rules, seed: int, state: State, log: Sequence[events.Event]) -> None:
    """Raise DamageError at the first impossible value."""
    check_seed(seed)
    _check_view(rules, state)
    _check_phase(state)
    _check_cards(state.visible.hand, state.deck)
    _within("state.chance", state.chance, game_low=BITS, game_high=BITS, key=BITS, side=TEAM)
    _within("state.chance", state.chance, drives=COUNT, snap=COUNT, turn=COUNT)
    check_log(rules, log)
    # Choosing to go for two sets the distance, and is not an event.
    shown = replace(situation(state.visible), distance=log[-1].after.distance)
    ended = isinstance(log[-1], events.GameEnded)
    agree = shown == log[-1].after and ended == (state.visible.phase == Phase.OVER)
    _require(agree, "the state does not follow from the last event")


def check_seed(seed: int) -> None:
    _require(0 <= seed <= MAX_SEED, "seed is out of range")


def check_marks(marks: Marks) -> None:
    _require(bool(re.fullmatch("[0-9a-f]{16}", marks.id)), "marks.id is not 16 hexadecimal digits")
    _require(bool(re.fullmatch(r"(\d{4}-\d\d-\d\d)?", marks.daily)), "marks.daily is not a date")
    _within("marks", marks, bot_actions=COUNT)


def check_names(*names: str) -> None:
    """No font can draw a null."""
    _require(all("\0" not in name for name in names), "a name in it is not text")


def check_log(rules: Rules | None, log: Sequence[events.Event]) -> None:
    """With no `rules`, allow whatever any rules might have."""
    _require(bool(log) and isinstance(log[0], events.Toss), "events does not start with the toss")
    _within("events[0].after", log[0].after, period=(1, 1))
    for at, event in enumerate(log):
        _check_event(f"events[{at}]", rules, event)
        in_order = event.after.period >= log[max(at - 1, 0)].after.period
        _require(in_order, f"events[{at}].after.period goes backwards")


def _check_view(rules: Rules, state: State) -> None:
    view, place = state.visible, "state.visible"
    _check_scoreboard(place, rules, view)
    _within(place, view, holder=(HOME, HOME), first_receiver=TEAM, runoff=COUNT, drive=COUNT)
    for side, team in enumerate(view.teams):
        at = f"{place}.teams[{side}]"
        timeouts = (0, max(rules.clock.timeouts, rules.overtime.timeouts))
        presses = (0, rules.big_play.defense_presses)
        _within(at, team, score=COUNT, timeouts=timeouts, big_plays=presses)
        _within(f"{at}.calls", team.calls, runs=HABIT, passes=HABIT)
        _within(f"{at}.guesses", team.guesses, runs=HABIT, passes=HABIT)
    _check_matchup(f"{place}.matchup", view.matchup)
    for call, edge in enumerate(view.edges):
        _within(f"{place}.edges[{call}]", edge, slots=(-1, 1), wilds=(-1, 1), card_odds=SIGNED)
    event, foul = len(events_for(view, rules)) - 1, len(rules.penalties.fouls) - 1
    _within(f"{place}.play", view.play, event=(NONE, event), foul=(NONE, foul))
    # Before the opening kickoff there is no last play.
    if view.play != Play():
        _check_play(f"{place}.play", rules, view.play)


def _check_matchup(place: str, matchup: Matchup) -> None:
    _require(not matchup.take_turns, f"{place} is for two CPU teams")
    for at, side in enumerate(matchup.sides):
        ratings = dict.fromkeys(asdict(side.ratings), (LOWEST_RATING, HIGHEST_RATING))
        _within(f"{place}.sides[{at}].ratings", side.ratings, **ratings)
        leanings = dict.fromkeys(asdict(side.leanings), (-MOST_LEAN, MOST_LEAN))
        _within(f"{place}.sides[{at}].leanings", side.leanings, **leanings)


def _check_phase(state: State) -> None:
    view, play = state.visible, state.visible.play
    _require(view.stage in STAGES.get(view.phase, ()), "state.visible.phase does not fit the stage")
    on_a_down = view.stage == Stage.SCRIMMAGE
    _require((view.down > 0) == on_a_down, "state.visible.down does not fit the stage")
    _within("state.visible", view, distance=(int(on_a_down), view.yards_to_goal))
    has_ball = view.offense == view.holder
    match view.phase:
        case Phase.CARDS | Phase.FLAG:
            snap = (play.offense, play.down, play.distance, play.yards_to_goal)
            sound = (
                snap == (view.offense, view.down, view.distance, view.yards_to_goal)
                and (_is_snap(view) if play.kick_hand == KickHand.NONE else _is_kick(view))
                and (play.foul != NONE) == (view.phase == Phase.FLAG)
                and not play.wiped_out
            )
        case Phase.CALL:
            sound = has_ball and uses_cards(state.guess)
        case Phase.GUESS:
            sound = not has_ball and uses_cards(state.call)
        case Phase.WATCH:
            sound = not has_ball and view.formation == state.call in FORMATIONS[view.stage]
        case _:
            sound = has_ball or view.phase == Phase.OVER
    _require(sound, "state.visible.phase does not fit the play")


def _is_snap(view: View) -> bool:
    play = view.play
    stage = Stage.TWO_POINT if play.target else Stage.SCRIMMAGE
    return uses_cards(play.call) and uses_cards(play.guess) and view.stage == stage


def _is_kick(view: View) -> bool:
    """A kick that waits for its cards. One that is to be returned has been caught on the field."""
    play = view.play
    stage = Stage.KICKOFF if play.call == Call.KICKOFF else Stage.SCRIMMAGE
    caught = play.flight > 0 and play.spot == play.yards_to_goal - play.flight > 0
    return (
        (view.phase, view.stage) == (Phase.CARDS, stage)
        and (play.guess, play.result, play.event) == (Call.NONE, Result.NONE, NONE)
        and (caught or play.kick_hand in (KickHand.FIELD_GOAL, KickHand.PUNT))
    )


def _check_cards(hand: Hand, deck: Deck) -> None:
    _within("state.deck", deck, cards=CARD, key=BITS)
    place, dealt = "state.visible.hand", (0, CARD_COUNT)
    _within(place, hand, slots=CARD_OR_GAP, slot_of=SLOT, age=dealt)
    _within(place, hand, size=(0, MAX_SLOTS), left=dealt)
    _within(place, hand, coming=CARD_OR_GAP, shown=(0, min(MAX_PREVIEW, hand.left)))
    _require(NO_CARD not in hand.coming[: hand.shown], f"{place}.coming has a gap")
    table = [card for card in hand.slots[: hand.size] if card != NO_CARD]
    cards = table + hand.coming[: hand.shown] + deck.cards[: hand.left - hand.shown]
    _require(len(set(cards)) == len(cards), "a card is in two places")
    _require(
        hand.held == sum(1 << card for card in table)
        and all(hand.slots.index(card) == hand.slot_of[card] for card in table)
        and (hand.left == 0 or len(table) == hand.size),
        f"{place} does not agree with its slots",
    )


def _check_event(place: str, rules: Rules | None, event: events.Event) -> None:
    _check_scoreboard(f"{place}.after", rules, event.after)
    _within(f"{place}.after", event.after, score=COUNT, timeouts=COUNT, big_plays=COUNT)
    if isinstance(event, events.Dealt | events.Matched | events.CardAdded):
        _within(place, event, coming=CARD)
        _require(len(event.coming) <= MAX_PREVIEW, f"{place}.coming is too long")
    match event:
        case events.Toss():
            _within(place, event, receiver=TEAM)
        case events.Dealt():
            _within(place, event, cards=CARD)
            _require(0 < len(event.cards) <= MAX_SLOTS, f"{place}.cards does not fit the table")
            _check_play(f"{place}.play", rules, event.play)
        case events.Matched():
            _within(place, event, slots=SLOT, cards=CARD, refills=CARD_OR_GAP, matches=COUNT)
            _within(place, event, gain=SIGNED)
            paired = len(event.slots) == len(event.cards) == len(event.refills) > 0
            _require(paired, f"{place} does not have a card and a refill for each slot")
        case events.CardAdded():
            _within(place, event, slot=SLOT, card=CARD)
        case events.FlagThrown() | events.PlayEnded():
            _check_play(f"{place}.play", rules, event.play)
            if event.penalty:
                _within(f"{place}.penalty", event.penalty, team=TEAM, yards=YARDS)
                check_names(event.penalty.name)
            if isinstance(event, events.PlayEnded):
                _check_ending(place, event)
        case events.TimeoutCalled() | events.Hurried():
            _within(place, event, team=TEAM)
        case events.PeriodEnded():
            _within(place, event, period=(1, event.after.period - 1))


def _check_ending(place: str, event: events.PlayEnded) -> None:
    play = event.play
    check_names(event.big_play)
    if play.wiped_out:
        _require(event.penalty is not None, f"{place}.penalty is missing")
    elif play.down and not is_kick(play.call):
        fits = play.result in FROM_SCRIMMAGE or play.turnover != Turnover.NONE
        _require(fits, f"{place}.play.result does not fit the call")


def _check_play(place: str, rules: Rules | None, play: Play) -> None:
    _check_scoreboard(place, rules, play)
    _within(place, play, matches=COUNT, target=COUNT, big_plays=COUNT, drive=COUNT, flight=COUNT)
    _within(place, play, gain=SIGNED, lead=SIGNED, runback=YARDS, spot=YARDS, foul_yards=YARDS)
    _within(place, play, yards=(play.yards_to_goal - FIELD_LENGTH, play.yards_to_goal))
    _within(place, play, scorer=(NONE, NONE) if play.score == Score.NONE else TEAM)
    if play.kick_hand != KickHand.NONE:
        calls, own_kick = KICK_HANDS[play.kick_hand]
        fits = play.call in calls and (play.offense == HOME) == own_kick and not play.target
        _require(fits, f"{place}.kick_hand does not fit the call")


def _check_scoreboard(place: str, rules: Rules | None, board: object) -> None:
    """The fields that a view, a play and a situation have in common."""
    last, longest = MOST_PERIODS, HUGE
    if rules is not None:
        last = QUARTERS + rules.overtime.periods
        longest = max(period_seconds(rules, 1), period_seconds(rules, QUARTERS + 1))
    _within(place, board, period=(1, last), offense=TEAM)
    _within(place, board, clock=(0, longest), down=DOWN, distance=YARDS, yards_to_goal=ON_FIELD)


def _within(place: str, record: object, **bounds: Bounds) -> None:
    """Check the named fields of a record, each a number or a sequence of numbers."""
    for name, (least, most) in bounds.items():
        value = getattr(record, name)
        for number in [value] if isinstance(value, int) else value:
            if not least <= number <= most:
                raise DamageError(f"{place}.{name} is {number}, not from {least} to {most}")


def _require(sound: bool, problem: str) -> None:
    if not sound:
        raise DamageError(problem)
