"""Imagining a game: all that the player cannot see is drawn afresh, to fit what they can."""

from gridiron.cards.faces import FIRST_WILD
from gridiron.cards.pack import lowest
from gridiron.engine.chance import Purpose, key_snap, roll, seed_game, start_drive
from gridiron.engine.cpu import draw_option
from gridiron.engine.huddle import choose_for
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, Phase, Signal, Stage, State, View


def unseen_cards(view: View, rules: Rules) -> int:
    """The set of this deal's cards that have not been shown."""
    pack, wilds = rules.cards.pack, (1 << view.hand.wilds) - 1 << FIRST_WILD
    return (pack.plain | pack.penalties | wilds) & ~view.hand.seen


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
    state.call = view.formation
    state.call_number = state.guess_number = NONE
    if view.phase == Phase.CALL or view.phase == Phase.GUESS:
        choose_for(state, rules, 1 - view.holder, draw_option(state, rules))
    if view.phase == Phase.CARDS:
        state.deck.key = roll(chance, Purpose.DECK)
        unseen, place = unseen_cards(view, rules), 0
        while unseen:
            state.deck.cards[place] = lowest(unseen)
            unseen &= unseen - 1
            place += 1
