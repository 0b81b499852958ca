"""A run or a pass, played with cards: the deal, the matches, and what they are worth."""

from gridiron.cards.faces import MAX_EXTRAS
from gridiron.cards.hand import deal, shuffle, take_match
from gridiron.engine.chance import Purpose, roll
from gridiron.engine.rules import TABLE_LENGTH, Rules, Tables
from gridiron.engine.state import Call, Phase, Signal, Stage, State, View, on_offense

FEWEST_SLOTS = 2


def table_for(tables: Tables, call: Call) -> list[int]:
    return tables.run.yards if call == Call.RUN else tables.pass_.yards


def look_up(tables: Tables, call: Call, matches: int) -> int:
    return table_for(tables, call)[min(matches, TABLE_LENGTH - 1)]


def tables_in_play(view: View, rules: Rules) -> Tables:
    play, defense = view.play, rules.defense
    guessed = defense.right_guess if play.guess == play.call else defense.wrong_guess
    return rules.offense if play.offense == view.holder else guessed


def gain_at(view: View, rules: Rules, matches: int) -> int:
    """The offense's gain if the play under way ended with this many matches."""
    play = view.play
    if play.target:
        reached = matches >= play.target
        return play.yards_to_goal if reached == (play.offense == view.holder) else 0
    return look_up(tables_in_play(view, rules), play.call, matches)


def slots_for(view: View, rules: Rules, guessed_right: bool) -> int:
    slots = rules.cards.defense_slots
    if on_offense(view):
        slots = rules.cards.covered_slots if guessed_right else rules.cards.open_slots
    slots += view.teams[view.holder].modifiers.slots
    return max(FEWEST_SLOTS, min(slots, rules.cards.max_slots))


def try_target(view: View, rules: Rules, guessed_right: bool) -> int:
    """The matches that make a two-point try, or stop one."""
    needed = rules.two_point
    if on_offense(view):
        return needed.covered_matches if guessed_right else needed.open_matches
    return needed.right_guess_matches if guessed_right else needed.wrong_guess_matches


def deal_cards(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    guessed_right = play.guess == play.call
    if view.stage == Stage.TWO_POINT:
        play.target = try_target(view, rules, guessed_right)
    wilds = max(0, min(rules.cards.wilds + view.teams[view.holder].modifiers.wilds, MAX_EXTRAS))
    key = roll(state.chance, Purpose.DECK)
    shuffle(state.deck, view.hand, key, wilds, rules.cards.penalty_cards)
    deal(state.deck, view.hand, slots_for(view, rules, guessed_right))
    state.signal = Signal.DEAL
    move_ball(view, rules)


def play_match(state: State, rules: Rules, first: int, second: int) -> None:
    take_match(state.deck, state.visible.hand, first, second)
    state.visible.play.matches += 1
    state.signal = Signal.MATCH
    move_ball(state.visible, rules)


def move_ball(view: View, rules: Rules) -> None:
    view.play.gain = gain_at(view, rules, view.play.matches)
    view.phase = Phase.WHISTLE if is_decided(view, rules) else Phase.CARDS


def is_decided(view: View, rules: Rules) -> bool:
    """Whether the player has all that there is to get: the end zone, or the largest loss."""
    play = view.play
    if play.target:
        return play.matches >= play.target
    if on_offense(view):
        return play.gain >= play.yards_to_goal
    if play.gain >= 0:
        return False
    matches = play.matches + 1
    while matches < TABLE_LENGTH and gain_at(view, rules, matches) >= play.gain:
        matches += 1
    return matches >= TABLE_LENGTH
