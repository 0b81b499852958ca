"""A review's findings in plain words."""

from gridiron.advice.jobs import Mistake, Review
from gridiron.cards.faces import Suit, is_penalty, is_red, is_wild, rank_of, suit_of
from gridiron.cards.pack import faces_of
from gridiron.data import read_yaml
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    KickHand,
    Phase,
    Stage,
    View,
    lead_of,
    on_offense,
)
from gridiron.match.match import Marks
from gridiron.story import terms
from gridiron.story.terms import counted, listed, name_words
from gridiron.ui.kit import theme
from gridiron.ui.kit.theme import Colour
from gridiron.ui.screens.playbook_words import call_words, choice_name, helpful_perks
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


def deed(action: Action, view: View, rules: Rules, done: bool) -> str:
    """An action as something `done`, such as "punted", or else to do, such as "punt"."""
    verb, tense = action.verb, not done
    if verb == Verb.MATCH:
        cards = [
            _card(face, view.boost.live != 0) for face in faces_of(rules.cards.pack, action.cards)
        ]
        if len(cards) == 2:
            return f"{('matched', 'match')[tense]} {cards[0]} with {cards[1]}"
        return f"{('chained', 'chain')[tense]} {', '.join(cards)}"
    if name := choice_name(action):
        if not on_offense(view):
            return f"{('guessed', 'guess')[tense]} {name_words(name)}"
        if view.down == rules.downs:
            return f"{('went', 'go')[tense]} for it with {call_words(name)}"
        if verb == Verb.CALL:
            return f"{('called', 'call')[tense]} {call_words(name)}"
    return str(read_yaml("actions.yaml")["deeds"][verb.name.lower()][tense])


def lesson(mistake: Mistake, rules: Rules, who: str = "You") -> str:
    did = deed(mistake.action, mistake.view, rules, True)
    return f"{who} {did}. It was better to {deed(mistake.better, mistake.view, rules, False)}."


def reason(mistake: Mistake, rules: Rules) -> str:
    """What plainly sets two matches apart, or else what was at stake."""
    did, better, view = mistake.action, mistake.better, mistake.view
    if better.verb != Verb.MATCH:
        return _stakes(view)
    if did.verb != Verb.MATCH:
        return "A match was still on the table."
    had = helpful_perks(did.cards, view, rules)
    if missed := [perk for perk in helpful_perks(better.cards, view, rules) if perk not in had]:
        return f"That sets off {listed(missed, 'and')}."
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
        play = {Stage.KICKOFF: "Kickoff", Stage.TWO_POINT: "Two-point try"}.get(
            view.stage, "After a touchdown"
        )
    elif view.phase == Phase.CARDS and view.play.kick_hand != KickHand.NONE:
        play = "A kick"
    else:
        down = terms.down_and_distance(view.down, view.distance, view.yards_to_goal)
        play = f"{'Your' if on_offense(view) else 'Their'} {down}"
    time = (
        terms.period_name(view.period) if view.clockless else moment_text(view.period, view.clock)
    )
    return f"{time}  ·  {play}  ·  {standing(view)}"


def shares(review: Review) -> tuple[int, int, int, int]:
    """Kickoff, skill, luck and result in whole percent, rounded so that they still add up."""
    kickoff, skill, result = (round(100 * x) for x in (review.kickoff, review.skill, review.result))
    return kickoff, skill, result - kickoff - skill, result


def verdict_on(review: Review, who: str = "You") -> str:
    if abs(review.skill) < SLIGHT:
        choices = f"{who} chose about as well as the {review.stand_in} bot would have"
    elif review.skill > 0:
        choices = f"{who} chose better than the {review.stand_in} bot would have"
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


def _card(face: int, by_suit: bool) -> str:
    """Suits matter only to perks."""
    if is_wild(face) or is_penalty(face):
        return "a wild" if is_wild(face) else "a penalty card"
    rank = RANKS[rank_of(face) - 1]
    if by_suit:
        return f"{rank} of {Suit(suit_of(face)).name.lower()}"
    return f"{'red' if is_red(face) else 'black'} {rank}"
