"""A kick or a return that is played with cards: what its matches are worth, in words."""

from gridiron.engine.kicks import field_goal_length, field_goal_odds
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, KickHand, Play, View
from gridiron.story.terms import counted
from gridiron.ui.screens.wording import percent

RETURNS = (KickHand.COVERAGE, KickHand.RETURN)
PURPOSES = {
    KickHand.FIELD_GOAL: "MATCHES RAISE THE ODDS",
    KickHand.PUNT: "MATCHES ADD LENGTH",
    KickHand.COVERAGE: "MATCHES CUT IT SHORT",
    KickHand.RETURN: "MATCHES RUN IT BACK",
}
ENDINGS = {KickHand.FIELD_GOAL: "Kick", KickHand.PUNT: "Punt"}


def opening_odds(view: View, rules: Rules) -> int:
    """The odds of a field goal from here, before any match."""
    cards = rules.kicks.cards
    return field_goal_odds(view, rules, cards.field_goal.yards[0] if cards.slots else 0)


def kick_title(play: Play, rivals: str) -> str:
    kick = "punt" if play.call == Call.PUNT else "kickoff"
    return {
        KickHand.FIELD_GOAL: "Your field goal try",
        KickHand.PUNT: "Your punt",
        KickHand.COVERAGE: f"{rivals} return your {kick}",
        KickHand.RETURN: f"You return the {kick}",
    }[play.kick_hand]


def kick_yards(play: Play, gain: int, length: int) -> int:
    """Here and below, `length` is the field's."""
    return max(0, min(gain, length - play.spot)) if play.kick_hand in RETURNS else gain


def return_scores(play: Play, gain: int, length: int) -> bool:
    return play.kick_hand in RETURNS and play.spot + gain >= length


def return_spot(play: Play, gain: int, length: int) -> str:
    """Where a return would end, from the side of the team that makes it."""
    line = play.spot + kick_yards(play, gain, length)
    if 2 * line == length:
        return "midfield"
    yours = (2 * line < length) == (play.kick_hand == KickHand.RETURN)
    return f"{'your' if yours else 'their'} {min(line, length - line)}"


def kick_standing(view: View, rules: Rules, gain: int) -> str:
    """The kick or the return, were it to end with this gain."""
    play = view.play
    if play.kick_hand == KickHand.FIELD_GOAL:
        return f"{percent(field_goal_odds(view, rules, gain))} to score"
    if play.kick_hand == KickHand.PUNT:
        length = f"{counted(abs(gain), 'yard')} {'longer' if gain > 0 else 'shorter'}"
        return length if gain else "No extra length"
    who = "You" if play.kick_hand == KickHand.RETURN else "They"
    if return_scores(play, gain, rules.field_length):
        return f"{who} reach the end zone"
    return f"{who} start at {return_spot(play, gain, rules.field_length)}"


def kick_facts(view: View, rules: Rules) -> str:
    """What the cards cannot change."""
    play = view.play
    if play.kick_hand == KickHand.FIELD_GOAL:
        return f"A kick of {counted(field_goal_length(view, rules), 'yard')}"
    if play.kick_hand == KickHand.PUNT:
        return f"The end zone is {counted(view.yards_to_goal, 'yard')} away"
    return f"Caught at {return_spot(play, 0, rules.field_length)}"
