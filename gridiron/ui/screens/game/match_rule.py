"""What matches, as the line under the ladder says it, and why two cards do not."""

from gridiron.cards.faces import is_penalty, is_red
from gridiron.cards.matching import Colours, Matching
from gridiron.story.card_words import distances_words, matching_words

NEIGHBOURS = 0b10
RULE = "Match a red card with a black card one rank higher or lower. The ace is low."
CHAIN_RULE = "Pick or drag through a chain: red, black, red, each one rank from the last."


def is_usual(matching: Matching) -> bool:
    neighbours = matching.distances == NEIGHBOURS and not matching.wrap
    return neighbours and matching.colours == Colours.OPPOSITE


def rule_of(matching: Matching, chains: bool) -> str:
    if is_usual(matching):
        return CHAIN_RULE if chains else RULE
    return f"{'Link' if chains else 'Match'} cards of {matching_words(matching)}."


def why_not(matching: Matching, one: int, other: int) -> str:
    """Words for two faces that the engine has refused."""
    if is_penalty(one) or is_penalty(other):
        return "No match: only a wild card clears the penalty card."
    alike = is_red(one) == is_red(other)
    if alike and matching.colours == Colours.OPPOSITE:
        return f"No match: both are {'red' if is_red(one) else 'black'}. Pair a red with a black."
    if not alike and matching.colours == Colours.SAME:
        return "No match: pair a red with a red, or a black with a black."
    order = "A 2 3 4 5 6 7 8 9 10 J Q K" + " A" * matching.wrap
    if matching.distances == NEIGHBOURS:
        return f"No match: the ranks must be neighbours in {order}."
    return f"No match: they must be {distances_words(matching.distances)}, in {order}."
