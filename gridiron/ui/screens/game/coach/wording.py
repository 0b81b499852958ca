"""A suggested action in words, with a short reason."""

from gridiron.engine.actions import Verb
from gridiron.engine.big_play import card_odds, may_press
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import LAST_DOWN, KickHand, Phase, Stage, View, lead_of
from gridiron.ui.screens.game.kicking import ENDINGS, opening_odds
from gridiron.ui.screens.wording import counted, percent

ADVICE = {
    Verb.PUNT: ("Punt", "A first down is unlikely. Make them start far from your goal."),
    Verb.HAIL_MARY: ("Throw a Hail Mary", "There is time for only one more play."),
    Verb.KNEEL: ("Kneel", "Let the clock run out, and risk nothing."),
    Verb.SPIKE: ("Spike the ball", "It costs a down, but leaves time for another play."),
    Verb.HURRY: ("Turn hurry-up on", "Time is short, and this saves some before every play."),
    Verb.TIMEOUT: ("Call a timeout", "You need the time that is about to run off the clock."),
    Verb.KICKOFF: ("Kick deep", "Make them start far from your goal."),
    Verb.ONSIDE_KICK: ("Try an onside kick", "You are behind, with no time to wait for the ball."),
    Verb.EXTRA_POINT: ("Kick the extra point", "It never misses."),
    Verb.GO_FOR_TWO: ("Go for two", "At this score, the kick would do you little good."),
    Verb.READY: ("Press Ready", "There is nothing to decide on this play."),
    Verb.ACCEPT: ("Accept", "The penalty leaves you better off than the play did."),
    Verb.DECLINE: ("Decline", "The play leaves you better off than the penalty would."),
}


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
    return ADVICE[verb]


def _lean(verb: Verb, view: View) -> int:
    """The odds that the CPU has chosen this of the two, from what the player can see."""
    return view.pass_odds if verb == Verb.PASS else CERTAIN - view.pass_odds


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
