"""Actions as a drill file writes them: `dive`, `5H 6S 7D` or `end play`."""

from gridiron.cards.names import card_name
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action, Game, playbook_names
from gridiron.rules.card_spelling import cards_meant
from gridiron.storage.spelling import folded
from gridiron.story.terms import name_words


def card_names(line: str) -> list[str]:
    """The usual name of each card in a line. A word that is no card stays a word."""
    return [(cards_meant(word) or [word.lower()])[0] for word in line.replace(",", " ").split()]


def step_text(action: Action, game: Game) -> str:
    if action.verb == Verb.MATCH:
        return " ".join(card_name(game.rules.cards.pack.faces[card]) for card in action.cards)
    return name_words(action.name or action.verb.name.lower())


def step_action(step: str, game: Game) -> Action | None:
    """The action that a step stands for, or None if the game allows no such thing now."""
    name = folded(step)
    if name in playbook_names(game.view, game.rules):
        action = Action(Verb.CALL, name=name)
    elif name.upper() in Verb.__members__:
        action = Action(Verb[name.upper()])
    else:
        action = Action(Verb.MATCH, _on_table(card_names(step), game))
    return action if game.allows(action) else None


def _on_table(names: list[str], game: Game) -> tuple[int, ...]:
    """The cards of these names, or none if one is missing. Of twins, the left is taken first."""
    hand, faces, cards = game.view.hand, game.rules.cards.pack.faces, list[int]()
    for name in names:
        spare = (card for card in hand.slots[: hand.size] if card >= 0 and card not in cards)
        cards += [card for card in spare if card_name(faces[card]) == name][:1]
    return tuple(cards) if len(cards) == len(names) else ()
