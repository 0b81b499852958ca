"""What the coach says of a situation: a choice, a reason, and how the other choices compare."""

from copy import deepcopy
from dataclasses import dataclass

from gridiron.advice.answers import Advice, WeighedAction
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.ui.screens.game.coach.tendencies import Tendency, tendency_of
from gridiron.ui.screens.game.coach.wording import advice_for, faces, match_advice, prospects
from gridiron.ui.screens.game.kicking import ENDINGS
from gridiron.ui.screens.game.session import HURRY, Session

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
