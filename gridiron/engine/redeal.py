"""Imagining a game: all that the player cannot see is drawn afresh, to fit what they can."""

from gridiron.cards.faces import FIRST_PENALTY, FIRST_WILD, PLAIN, lowest
from gridiron.engine.card_play import wilds_for
from gridiron.engine.chance import Purpose, happens, key_snap, roll, seed_game, start_drive
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Phase, Signal, Stage, State, View


def unseen_cards(view: View, rules: Rules) -> int:
    """The set of this deal's cards that have not been shown."""
    wilds = (1 << wilds_for(view, rules)) - 1 << FIRST_WILD
    penalties = (1 << rules.cards.penalty_cards) - 1 << FIRST_PENALTY
    return (PLAIN | wilds | penalties) & ~view.hand.seen


def redeal(state: State, rules: Rules, seed: int, number: int) -> None:
    """Replace the deck, the CPU's pending choice and all later luck. Only the view is read."""
    view, chance = state.visible, state.chance
    seed_game(chance, seed, number)
    chance.drives[0] = chance.drives[1] = chance.snap = chance.turn = 0
    chance.side = view.offense
    if view.stage == Stage.KICKOFF:
        start_drive(chance, 1 - view.offense)
    chance.new_drive = False
    key_snap(chance, view)
    chance.snap += view.phase == Phase.CARDS or view.phase == Phase.FLAG
    state.signal = Signal.NOTHING
    choice = Call.PASS if happens(chance, Purpose.CPU_CHOICE, view.pass_odds) else Call.RUN
    state.call = choice if view.phase == Phase.GUESS else view.formation
    state.guess = choice if view.phase == Phase.CALL else Call.NONE
    if view.phase == Phase.CARDS:
        state.deck.key = roll(chance, Purpose.DECK)
        unseen, place = unseen_cards(view, rules), 0
        while unseen:
            state.deck.cards[place] = lowest(unseen)
            unseen &= unseen - 1
            place += 1
