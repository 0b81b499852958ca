"""What the coach says: a choice, a reason, how the others compare, and what the CPU tends to do."""

from copy import deepcopy
from dataclasses import dataclass, replace

from gridiron.advice.jobs import Advice, WeighedAction
from gridiron.cards.chains import cards_of, longest_chain
from gridiron.cards.faces import is_penalty, is_red, is_wild, rank_of
from gridiron.cards.matching import matchable
from gridiron.cards.names import RANK_NAMES
from gridiron.data import read_yaml
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds, may_press
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.cpu import scenario_of, weigh_options
from gridiron.engine.game import Action
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    CERTAIN,
    FIELD_LENGTH,
    LAST_DOWN,
    Habit,
    KickHand,
    Phase,
    Stage,
    View,
    lead_of,
    on_offense,
)
from gridiron.story.terms import counted
from gridiron.ui.screens.game.kicking import ENDINGS, opening_odds
from gridiron.ui.screens.game.session import HURRY, Session
from gridiron.ui.screens.wording import gain_text, percent, signed

SITUATIONS = {
    "first_down": "On first down",
    "short": "With a short way to go",
    "medium": "With a fair way to go",
    "long": "With a long way to go",
    "backed_up": "Backed up to the goal",
    "chasing": "With time running out",
    "protecting": "With a lead to protect",
}
# Chances are written to a tenth of a percent, so a smaller gap would not show.
FINEST = 0.001
SAME = "about the same"
# The words for these hold wherever they are advised. The others' hold where `skilled` agrees.
PLAIN = (Verb.RUN, Verb.PASS, Verb.BIG_PLAY, Verb.END_PLAY, Verb.FIELD_GOAL, Verb.EXTRA_POINT)
NAMES = {
    Verb.BIG_PLAY: "Big Play",
    Verb.HAIL_MARY: "Hail Mary",
    Verb.HURRY: "Hurry-up",
    Verb.KICKOFF: "Kick deep",
}
Cards = tuple[int, ...]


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
    fresh = replace(view, teams=[stranger, stranger], cpu_odds=view.cpu_odds[:])
    weigh_options(fresh, rules)
    scenario = scenario_of(view, rules)
    usual, unread, whole = (
        round(100 * odds / CERTAIN)
        for odds in (
            (rules.coach.guesses if attacking else rules.coach.calls)[scenario],
            fresh.cpu_odds[1],
            view.cpu_odds[1],
        )
    )
    situation = list(SITUATIONS.values())[scenario]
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
    passes, runs = habit.beaten[attacking].bit_count(), habit.beaten[not attacking].bit_count()
    liked = "pass" if passes > runs else "run"
    did = "called" if attacking else "guessed"
    return f"You {did} {liked} {max(passes, runs)} times in {passes + runs}"


@dataclass(frozen=True, slots=True)
class RankedChoice:
    action: Action
    name: str
    chance: float
    matches: float | None
    # Whether it is clearly worse than the coach's own choice.
    worse: bool


@dataclass(frozen=True, slots=True)
class CoachVerdict:
    """The coach's own comes first among the `choices`. A quick hint has none."""

    action: Action
    title: str
    reason: str
    tendency: Tendency | None
    choices: tuple[RankedChoice, ...] = ()

    @property
    def helps(self) -> bool:
        """Being told that there is nothing to decide is no advice."""
        return self.action.verb != Verb.READY or len(self.choices) > 1

    def is_level(self, choice: RankedChoice) -> bool:
        """Whether it is a rival that cannot be told from the coach's own."""
        return not choice.worse and choice != self.choices[0]


def fine(chance: float) -> str:
    """Rounding never makes a game look settled."""
    return "<0.1%" if chance < FINEST else ">99.9%" if chance > 1 - FINEST else f"{chance:.1%}"


def quick_verdict(session: Session) -> CoachVerdict:
    """The `skilled` bot's choice, which needs no worker."""
    action = _usual(session)
    return CoachVerdict(action, *_words(action, session), tendency_of(session))


def coach_verdict(advice: Advice, session: Session) -> CoachVerdict:
    best = advice.options[0]
    distinct: dict[object, WeighedAction] = {}
    for option in advice.options:
        distinct.setdefault((option.action.verb, faces(option.action.cards)), option)
    choices = tuple(_choice(option, best, session) for option in distinct.values())
    title, reason = _words(best.action, session)
    level = [choice.name for choice in choices[1:] if not choice.worse]
    if best.action.verb == Verb.MATCH:
        reason += f" {prospects(best, session.view)}"
    elif level:
        # The usual reason argues against the other choices, which the odds do not bear out.
        reason = f"It is a close call: your chance is {SAME} with {' or '.join(level)}."
    elif best.action.verb not in PLAIN and best.action != (usual := _usual(session)):
        reason = f"{_name(usual.verb, session)} is usual here, but this wins more often."
    return CoachVerdict(best.action, title, reason, tendency_of(session), choices)


def _name(verb: Verb, session: Session) -> str:
    name = NAMES.get(verb) or verb.name.replace("_", " ").capitalize()
    return ENDINGS.get(session.view.play.kick_hand, name) if verb == Verb.END_PLAY else name


def _choice(option: WeighedAction, best: WeighedAction, session: Session) -> RankedChoice:
    name = _name(option.action.verb, session)
    worse = best.chance - option.chance > max(option.gap_margin, FINEST)
    return RankedChoice(option.action, name, option.chance, option.matches, worse)


def _words(action: Action, session: Session) -> tuple[str, str]:
    if action.verb == Verb.MATCH:
        return match_advice(action.cards, session.view, session.rules)
    return advice_for(action.verb, session.view, session.rules)


def _usual(session: Session) -> Action:
    action = session.match.bot_action()
    if action != HURRY or not session.hurrying:
        return action
    # The switch reaches the engine only with the call, so ask about a copy that has hurried.
    trial = deepcopy(session.match)
    trial.act(HURRY)
    return trial.bot_action()


def rank_name(card: int) -> str:
    if is_wild(card) or is_penalty(card):
        return "wild" if is_wild(card) else "penalty"
    return RANK_NAMES[rank_of(card) - 1]


def from_the_left(cards: Cards, view: View) -> Cards:
    return min(cards, cards[::-1], key=lambda way: view.hand.slot_of[way[0]])


def match_advice(cards: Cards, view: View, rules: Rules) -> tuple[str, str]:
    """What to do, and why."""
    first, *_, last = map(rank_name, from_the_left(cards, view))
    title = f"Match {first} and {last}" if len(cards) == 2 else f"Chain {len(cards)} cards"
    return title, _why(cards, view, rules)


def _set_of(cards: Cards | list[int]) -> int:
    return sum(1 << card for card in cards)


def _why(cards: Cards, view: View, rules: Rules) -> str:
    hand, free, used = view.hand, playable(view, rules), _set_of(cards)
    matching = matching_of(view, rules)
    if len(cards) == 2 and matchable(matching, free) == used:
        return "It is the only match."
    kept = [card for card in hand.slots[: hand.size] if card >= 0 and card not in cards]
    plain = _set_of([card for card in kept if not is_wild(card)])
    coming = _set_of(hand.coming[: min(hand.shown, len(cards))])
    longest = len(cards_of(longest_chain(matching, free, rules.cards.longest_chain)))
    reasons = (
        (any(map(is_penalty, cards)), "It clears the penalty card, and frees its place."),
        (len(cards) >= longest > 2, "No chain here is longer."),
        (any(map(is_wild, kept)), "It saves a wild for when you are stuck."),
        (matchable(matching, plain), "It leaves another match on the table."),
        (
            matchable(matching, plain | coming) & plain,
            "It keeps a card that the next cards will match.",
        ),
        (len(cards) < longest, "A longer chain would leave worse cards."),
        (
            any(map(is_wild, cards)) and not matchable(matching, _tame(view)),
            "Only a wild can match now.",
        ),
    )
    return next((words for holds, words in reasons if holds), "It leaves the best cards behind.")


def _tame(view: View) -> int:
    hand = view.hand
    return _set_of([card for card in hand.slots[: hand.size] if card >= 0 and not is_wild(card)])


def prospects(option: WeighedAction, view: View) -> str:
    """What the play is likely to come to, after this match."""
    if option.enough is None or option.yards is None:
        return f"Expect {option.matches:.1f} matches in all."
    play, often = view.play, f"{percent(option.enough * CERTAIN)} of the time"
    prize = "score" if play.target or play.distance >= play.yards_to_goal else "first down"
    result = f"You {'get' if on_offense(view) else 'stop'} the {prize} {often}."
    if play.target:
        return result
    who = "you" if on_offense(view) else "they"
    return f"On average {who} {gain_text(round(option.yards))}. {result}"


def faces(cards: Cards) -> tuple[tuple[str, bool], ...]:
    """Two chains with the same faces differ only in their suits, and so do the same."""
    return tuple(sorted((rank_name(card), is_red(card) and not is_wild(card)) for card in cards))


def advice_for(verb: Verb, view: View, rules: Rules) -> tuple[str, str]:
    """What to do, and why. A match needs no words."""
    match verb:
        case Verb.RUN | Verb.PASS:
            return _guess(verb, view) if view.phase == Phase.GUESS else _call(verb, view)
        case Verb.FIELD_GOAL:
            points = counted(rules.points.field_goal, "point")
            odds = percent(opening_odds(view, rules))
            rising = ", which matches raise" if rules.kicks.cards.slots else ""
            return "Kick a field goal", f"{points}, at odds of {odds}{rising}."
        case Verb.BIG_PLAY:
            odds = percent(card_odds(view, rules))
            return "Press Big Play", f"No match is left, and a card ({odds}) is worth the risk."
        case Verb.END_PLAY if view.play.kick_hand != KickHand.NONE:
            title = "Take the kick" if view.play.kick_hand in ENDINGS else "End the play"
            return title, "The cards can do no more."
        case Verb.END_PLAY:
            why = "Big Play is not worth it here" if may_press(view) else "nor is any Big Play"
            return "End the play", f"No match is left, {'and ' * may_press(view)}{why}."
    title, why = read_yaml("actions.yaml")["advice"][verb.name.lower()]
    return title, why


def _lean(verb: Verb, view: View) -> int:
    """The odds that the CPU has chosen this of the two, from what the player can see."""
    return view.cpu_odds[1] if verb == Verb.PASS else CERTAIN - view.cpu_odds[1]


def _guess(verb: Verb, view: View) -> tuple[str, str]:
    name, odds = verb.name.lower(), _lean(verb, view)
    why = f"They {name} {percent(odds)} of the time in this spot."
    if 2 * odds < CERTAIN:
        why += " Missing it would cost you more."
    return f"Guess {name}", why


def _call(verb: Verb, view: View) -> tuple[str, str]:
    expected = _lean(verb, view)
    if 2 * expected < CERTAIN:
        other = "pass" if verb == Verb.RUN else "run"
        why = f"They are {percent(CERTAIN - expected)} likely to guess {other}, so fool them."
    elif view.stage == Stage.TWO_POINT:
        why = "They may expect it, but your matches decide a two-point try."
    elif verb == Verb.PASS:
        why = "They may expect it, but a pass gains more from many matches."
    elif lead_of(view, view.holder) > 0:
        why = "A run needs few matches, and uses up time while you lead."
    else:
        why = "They may expect it, but a run needs fewer matches to gain."
    last = view.stage == Stage.SCRIMMAGE and view.down == LAST_DOWN
    return f"{'Go for it: ' + verb.name.lower() if last else verb.name.title()}", why
