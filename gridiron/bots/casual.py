"""The `casual` bot: the first match that it sees, and ordinary football sense."""

from gridiron.bots.matching import first_match
from gridiron.bots.strategy import Options
from gridiron.cards.hashing import below, following
from gridiron.cards.matching import matchable
from gridiron.cards.pack import lowest
from gridiron.engine.actions import Verb
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.cpu import scenario_of
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, View, on_offense


def play_cards(view: View, rules: Rules) -> int:
    chain = first_match(
        matching_of(view, rules), view.hand, playable(view, rules), rules.cards.longest_chain
    )
    if chain:
        return chain
    press = is_losing_the_down(view, rules) and may_press(view) and has_hope(view, rules)
    return Verb.BIG_PLAY if press else Verb.END_PLAY


def has_hope(view: View, rules: Rules) -> bool:
    """Whether one more card might help. With nothing left to lose, any card will do."""
    hand, play = view.hand, view.play
    if (
        not hand.shown
        or view.chains_left == 0
        or play.target
        or (play.down == rules.downs and on_offense(view))
    ):
        return True
    return matchable(matching_of(view, rules), hand.held | 1 << hand.coming[0]) != 0


def is_losing_the_down(view: View, rules: Rules) -> bool:
    """Whether a drive hangs on this play, and the play is going the wrong way."""
    play = view.play
    if play.target:
        return True
    converts = play.gain >= play.distance
    if on_offense(view):
        return not converts and play.down >= rules.downs - 1
    return converts and (play.down >= rules.downs - 1 or play.gain >= play.yards_to_goal)


def usual_option(view: View, rules: Rules, options: Options, passing: bool, luck: int) -> int:
    """Any call, or guess, of the kind that is usual here, with no thought of the CPU's habits."""
    passing = passing or below(luck, CERTAIN) < rules.coach.calls[scenario_of(view, rules)]
    chosen = options.passes if passing else options.runs
    for _ in range(below(following(luck), chosen.bit_count())):
        chosen &= chosen - 1
    return lowest(chosen)
