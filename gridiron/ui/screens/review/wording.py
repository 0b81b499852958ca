"""A review's findings in plain words."""

from gridiron.advice.jobs import Mistake, Review
from gridiron.cards.faces import is_penalty, is_red, is_wild, rank_of
from gridiron.data import read_yaml
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import (
    LAST_DOWN,
    KickHand,
    Phase,
    Stage,
    View,
    lead_of,
    on_offense,
)
from gridiron.match.match import Marks
from gridiron.story import terms
from gridiron.story.terms import counted
from gridiron.ui.kit import theme
from gridiron.ui.kit.theme import Colour
from gridiron.ui.screens.wording import moment_text

RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
# The least cost of each, in chance of winning.
GRADES = ((0.08, "Blunder", theme.BAD), (0.025, "Mistake", theme.AMBER), (0, "Slip", theme.SKY))
# A smaller share of the result than this is not worth a remark.
SLIGHT = 0.05


def mover(marks: Marks) -> str:
    """A replay does not say which moves were a bot's, so with any, none is pinned on the player."""
    return "Your side" if marks.bot_actions else "You"


def aid_text(marks: Marks) -> str:
    if moves := marks.bot_actions:
        return f"A bot made {moves} of these moves, so the game stays out of your progress."
    return "You had advice, so the game stays out of your progress." * marks.advised


def grade_of(mistake: Mistake) -> tuple[str, Colour]:
    return next((name, colour) for least, name, colour in GRADES if mistake.cost >= least)


def deed(action: Action, view: View, done: bool) -> str:
    """An action as something `done`, such as "punted", or else to do, such as "punt"."""
    verb, tense = action.verb, not done
    if verb == Verb.MATCH:
        cards = [_card(card) for card in action.cards]
        if len(cards) == 2:
            return f"{('matched', 'match')[tense]} {cards[0]} with {cards[1]}"
        return f"{('chained', 'chain')[tense]} {', '.join(cards)}"
    if verb in (Verb.RUN, Verb.PASS):
        if not on_offense(view):
            return f"{('guessed', 'guess')[tense]} {verb.name.lower()}"
        if view.down == LAST_DOWN:
            return f"{('went', 'go')[tense]} for it with a {verb.name.lower()}"
    return str(read_yaml("actions.yaml")["deeds"][verb.name.lower()][tense])


def lesson(mistake: Mistake, view: View, who: str = "You") -> str:
    did, better = deed(mistake.action, view, True), deed(mistake.better, view, False)
    return f"{who} {did}. It was better to {better}."


def reason(mistake: Mistake, view: View) -> str:
    """What plainly sets two matches apart, or else what was at stake."""
    did, better = mistake.action, mistake.better
    if better.verb != Verb.MATCH:
        return _stakes(view)
    if did.verb != Verb.MATCH:
        return "A match was still on the table."
    if sum(map(is_wild, did.cards)) > sum(map(is_wild, better.cards)):
        return "That keeps a wild for when you are stuck."
    if len(better.cards) > len(did.cards):
        return f"That uses {counted(len(better.cards) - len(did.cards), 'more card')}."
    return "That leaves better cards for the next match."


def standing(view: View) -> str:
    lead = lead_of(view, view.holder)
    return f"{'ahead' if lead > 0 else 'behind'} by {abs(lead)}" if lead else "tied"


def situation(view: View) -> str:
    if view.phase == Phase.OVER:
        return "Final"
    if view.stage != Stage.SCRIMMAGE:
        play = "Kickoff" if view.stage == Stage.KICKOFF else "After a touchdown"
    elif view.phase == Phase.CARDS and view.play.kick_hand != KickHand.NONE:
        play = "A kick"
    else:
        down = terms.down_and_distance(view.down, view.distance, view.yards_to_goal)
        play = f"{'Your' if on_offense(view) else 'Their'} {down}"
    return f"{moment_text(view.period, view.clock)}  ·  {play}  ·  {standing(view)}"


def shares(review: Review) -> tuple[int, int, int, int]:
    """Kickoff, skill, luck and result in whole percent, rounded so that they still add up."""
    kickoff, skill, result = (round(100 * x) for x in (review.kickoff, review.skill, review.result))
    return kickoff, skill, result - kickoff - skill, result


def verdict_on(review: Review, who: str = "You") -> str:
    if abs(review.skill) < SLIGHT:
        choices = f"{who} chose about as well as the skilled bot would have"
    elif review.skill > 0:
        choices = f"{who} chose better than the skilled bot would have"
    else:
        choices = f"{who} gave away chances"
    if abs(review.luck) < SLIGHT:
        return f"{choices}, and luck evened out."
    opposed = abs(review.skill) >= SLIGHT and review.skill * review.luck < 0
    side = "with" if review.luck > 0 else "against"
    return f"{choices}, {'but' if opposed else 'and'} luck was {side} you."


def _stakes(view: View) -> str:
    if view.stage != Stage.SCRIMMAGE:
        return ""
    whose = "their" if on_offense(view) else "your"
    if view.phase != Phase.CARDS or view.play.kick_hand != KickHand.NONE:
        return f"The ball was {counted(view.yards_to_goal, 'yard')} from {whose} goal."
    return f"The play stood at {counted(view.play.gain, 'yard')}, with {view.distance} needed."


def _card(card: int) -> str:
    if is_wild(card) or is_penalty(card):
        return "a wild" if is_wild(card) else "a penalty card"
    return f"{'red' if is_red(card) else 'black'} {RANKS[rank_of(card) - 1]}"
