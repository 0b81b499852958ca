"""What the coach says: a choice, a reason, and how the others compare."""

from copy import deepcopy
from dataclasses import dataclass

from gridiron.advice.jobs import Advice, WeighedAction
from gridiron.cards.faces import is_penalty, is_red, is_wild, rank_of, suit_of
from gridiron.cards.matching import matchable
from gridiron.cards.names import RANK_NAMES
from gridiron.cards.pack import faces_of
from gridiron.data import read_yaml
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds, may_press
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.game import Action, playbook_names
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    CERTAIN,
    KickHand,
    Stage,
    View,
    on_offense,
)
from gridiron.story.terms import counted, name_words, title_of
from gridiron.ui.screens.game.coach.reasons import call_reason, chain_reason, guess_reason
from gridiron.ui.screens.game.coach.tendency import Tendency, tendency_of
from gridiron.ui.screens.game.kicking import ENDINGS, opening_odds
from gridiron.ui.screens.game.session import HURRY, Session
from gridiron.ui.screens.playbook_words import MOST_NAMED, choice_name, few
from gridiron.ui.screens.wording import gain_text, percent

# Chances are written to a tenth of a percent, so a smaller gap would not show.
FINEST = 0.001
SAME = "about the same"
# The words for these hold wherever they are advised. The others' hold where `skilled` agrees.
PLAIN = (
    Verb.RUN,
    Verb.PASS,
    Verb.CALL,
    Verb.BIG_PLAY,
    Verb.END_PLAY,
    Verb.FIELD_GOAL,
    Verb.EXTRA_POINT,
)
NAMES = {
    Verb.BIG_PLAY: "Big Play",
    Verb.HAIL_MARY: "Hail Mary",
    Verb.HURRY: "Hurry-up",
    Verb.KICKOFF: "Kick deep",
}
Cards = tuple[int, ...]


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


def quick_verdict(session: Session, usual: Action | None = None) -> CoachVerdict:
    """The `skilled` bot's choice, which needs no worker."""
    action = usual or _usual(session)
    return CoachVerdict(action, *_words(action, session), tendency_of(session.view, session.rules))


def coach_verdict(advice: Advice, session: Session) -> CoachVerdict:
    best = advice.options[0]
    distinct: dict[object, WeighedAction] = {}
    for option in advice.options:
        distinct.setdefault(_effect(option.action, session), option)
    choices = tuple(_choice(option, best, session) for option in distinct.values())
    title, reason = _words(best.action, session)
    level = [choice.name for choice in choices[1:] if not choice.worse]
    if best.action.verb == Verb.MATCH:
        reason += f" {prospects(best, session.view)}"
    elif level:
        # The usual reason argues against the other choices, which the odds do not bear out.
        others = few(level, "or" if len(level) <= MOST_NAMED else "and", "other choices")
        reason = f"It is a close call: your chance is {SAME} with {others}."
    elif best.action.verb not in PLAIN and best.action != (usual := _usual(session)):
        reason = f"{_name(usual, session)} is usual here, but this wins more often."
    return CoachVerdict(
        best.action, title, reason, tendency_of(session.view, session.rules), choices
    )


def _name(action: Action, session: Session) -> str:
    verb = action.verb
    name = NAMES.get(verb) or title_of(action.name or verb.name.lower())
    return ENDINGS.get(session.view.play.kick_hand, name) if verb == Verb.END_PLAY else name


def _choice(option: WeighedAction, best: WeighedAction, session: Session) -> RankedChoice:
    name = _name(option.action, session)
    worse = best.chance - option.chance > max(option.gap_margin, FINEST)
    return RankedChoice(option.action, name, option.chance, option.matches, worse)


def _words(action: Action, session: Session) -> tuple[str, str]:
    if action.verb == Verb.MATCH:
        return match_advice(action.cards, session.view, session.rules)
    return advice_for(action, session.view, session.rules)


def _usual(session: Session) -> Action:
    action = session.match.bot_action()
    if action != HURRY or not session.hurrying:
        return action
    # The switch reaches the engine only with the call, so ask about a copy that has hurried.
    trial = deepcopy(session.match)
    trial.act(HURRY)
    return trial.bot_action()


def rank_name(face: int) -> str:
    if is_wild(face) or is_penalty(face):
        return "wild" if is_wild(face) else "penalty"
    return RANK_NAMES[rank_of(face) - 1]


def faces_from_the_left(cards: Cards, view: View, rules: Rules) -> Cards:
    chain = min(cards, cards[::-1], key=lambda way: view.hand.slot_of[way[0]])
    return faces_of(rules.cards.pack, chain)


def match_advice(cards: Cards, view: View, rules: Rules) -> tuple[str, str]:
    """What to do, and why."""
    first, *_, last = map(rank_name, faces_from_the_left(cards, view, rules))
    title = f"Match {first} and {last}" if len(cards) == 2 else f"Chain {len(cards)} cards"
    return title, chain_reason(cards, view, rules)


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


def _effect(action: Action, session: Session) -> object:
    """Chains that differ only in their suits do the same, unless a perk may tell them apart."""
    by_suit = session.view.boost.live != 0
    looks = sorted(
        (rank_name(face), 0 if is_wild(face) else suit_of(face) if by_suit else is_red(face))
        for face in faces_of(session.rules.cards.pack, action.cards)
    )
    return action.verb, action.name, *looks


def advice_for(action: Action, view: View, rules: Rules) -> tuple[str, str]:
    """What to do, and why, for anything but a match."""
    if name := choice_name(action):
        return _playbook_advice(name, view, rules)
    match verb := action.verb:
        case Verb.FIELD_GOAL:
            points = counted(rules.points.field_goal, "point")
            odds = percent(opening_odds(view, rules))
            rising = ", which matches raise" if rules.kicks.cards.slots else ""
            return "Kick a field goal", f"{points}, at odds of {odds}{rising}."
        case Verb.EXTRA_POINT if rules.kicks.extra_point_odds < CERTAIN:
            odds = percent(rules.kicks.extra_point_odds)
            return "Kick the extra point", f"It is good {odds} of the time."
        case Verb.END_PLAY if matchable(matching_of(view, rules), playable(view, rules)):
            return "End the play", "Another match would do you no good."
        case Verb.BIG_PLAY:
            odds = percent(card_odds(view, rules))
            return "Press Big Play", f"{_stuck(view)}, and a card ({odds}) is worth the risk."
        case Verb.END_PLAY if view.play.kick_hand != KickHand.NONE:
            title = "Take the kick" if view.play.kick_hand in ENDINGS else "End the play"
            return title, "The cards can do no more."
        case Verb.END_PLAY:
            why = "Big Play is not worth it here" if may_press(view) else "nor is any Big Play"
            return "End the play", f"{_stuck(view)}, {'and ' * may_press(view)}{why}."
    title, why = read_yaml("actions.yaml")["advice"][verb.name.lower()]
    return title, why


def _stuck(view: View) -> str:
    return f"No {'chain' if view.chains_left == 0 else 'match'} is left"


def _playbook_advice(name: str, view: View, rules: Rules) -> tuple[str, str]:
    number = playbook_names(view, rules).index(name)
    if not on_offense(view):
        return f"Guess {name_words(name)}", guess_reason(number, view, rules)
    last = view.stage == Stage.SCRIMMAGE and view.down == rules.downs
    title = f"Go for it: {name_words(name)}" if last else title_of(name)
    return title, call_reason(number, view, rules)
