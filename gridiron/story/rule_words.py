"""The rules in a player's words, written from the engine's own data so that they cannot drift."""

from collections import Counter

from gridiron.cards.faces import FIRST_WILD
from gridiron.engine.rules import Cards, OvertimeFormat, Rules
from gridiron.story.card_words import faces_words, matching_words
from gridiron.story.perk_words import perk_words
from gridiron.story.terms import counted, listed, name_words, ordinal

__all__ = ["deck_words", "matching_words", "name_words", "overtime_words", "perk_words"]

# Beyond this many, the cards that a deck lacks or repeats are counted and not named.
MOST_NAMED = 4


def deck_words(cards: Cards) -> str:
    """A phrase such as `52 cards and 2 wilds`, which says how the deck is not the usual one."""
    pack = cards.pack
    copies = Counter(pack.faces[card] for card in pack.cards[: pack.plain_count])
    changes = []
    if missing := [face for face in range(FIRST_WILD) if face not in copies]:
        named = _few(missing, "or")
        changes.append(f"no {named}" if named else f"{len(missing)} of the usual cards left out")
    for count in sorted(set(copies.values()) - {1}):
        faces = [face for face in copies if copies[face] == count]
        named = _few(faces, "and")
        changes.append(f"{count} copies of {f'the {named}' if named else f'{len(faces)} cards'}")
    plain = counted(pack.plain_count, "card") + (f" ({'; '.join(changes)})" if changes else "")
    extras = ((cards.wilds, "wild"), (cards.penalty_cards, "penalty card"))
    return listed([plain, *(counted(count, noun) for count, noun in extras if count)], "and")


def _few(faces: list[int], joint: str) -> str:
    names = faces_words(faces)
    return listed(names, joint) if len(names) <= MOST_NAMED else ""


def overtime_words(rules: Rules) -> str:
    """Whole sentences on what happens when the fourth quarter ends level."""
    overtime = rules.overtime
    if overtime.periods == 0:
        return "There is no overtime, so a game can end in a tie."
    if overtime.format == OvertimeFormat.ALTERNATING:
        return _turns_words(rules)
    winning = "In overtime, the first score wins."
    if overtime.format == OvertimeFormat.BOTH_POSSESS:
        winning = "In overtime, each team gets the ball once, and after that any lead wins."
    length = counted(overtime.minutes, "minute")
    if overtime.periods > 1:
        length = f"{overtime.periods} periods of {length}"
    return f"{winning} A game that is still level after {length} is a tie."


def _turns_words(rules: Rules) -> str:
    overtime = rules.overtime
    sentences = [
        "Overtime has no clock. In each round, both teams get a turn from "
        f"{counted(overtime.spot, 'yard')} out, and a lead after the round wins."
    ]
    tries_from = overtime.tries_from or overtime.periods + 1
    if 0 < overtime.two_point_from < min(tries_from, overtime.periods + 1):
        sentences.append(_from_round(overtime.two_point_from, "try must be for two"))
    if tries_from <= overtime.periods:
        sentences.append(_from_round(tries_from, "turn is only a two-point try"))
    if tries_from == 1:
        sentences = [
            "Overtime has no clock. In each round, both teams get a two-point try, "
            "and a lead after the round wins."
        ]
    rounds = counted(overtime.periods, "round")
    return " ".join([*sentences, f"A game that is still level after {rounds} is a tie."])


def _from_round(first: int, rule: str) -> str:
    return f"A {rule}." if first == 1 else f"From the {ordinal(first)} round, a {rule}."
