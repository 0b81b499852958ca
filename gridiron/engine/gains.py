"""What the matches of a play are worth: its table, the varying start, and perks.

A *score* is a play's matches, with the yards and the times of its `Boost`. The functions that take
one let a bot or the window look ahead, and change nothing.
"""

from gridiron.engine.perks import MOST_MATCHES, MOST_YARDS, foreseen
from gridiron.engine.playbook import TABLE_LENGTH, GainTable, gain_table
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Call, KickHand, Play, View


def kick_table(play: Play, rules: Rules) -> list[int]:
    tables = rules.kicks.cards
    match play.kick_hand:
        case KickHand.FIELD_GOAL:
            return tables.field_goal.yards
        case KickHand.PUNT:
            return tables.punt.yards
        case KickHand.COVERAGE:
            return tables.coverage.yards
    return tables.punt_return.yards if play.call == Call.PUNT else tables.kickoff_return.yards


def call_table(view: View, rules: Rules) -> GainTable:
    """The table of the run or the pass under way."""
    play = view.play
    call = rules.playbook.calls[play.call_number]
    return gain_table(call, play.offense == view.holder, play.covered)


def table_in_play(view: View, rules: Rules) -> list[int]:
    if view.play.kick_hand != KickHand.NONE:
        return kick_table(view.play, rules)
    return call_table(view, rules).yards


def table_gain(view: View, rules: Rules, matches: int) -> int:
    """The gain, or a kick's yards, for this many matches and with no bonus."""
    play = view.play
    if play.target:
        reached = matches >= play.target
        return play.yards_to_goal if reached == (play.offense == view.holder) else 0
    return table_in_play(view, rules)[min(matches, TABLE_LENGTH - 1)]


def score_now(view: View) -> tuple[int, int, int]:
    return view.play.matches, view.boost.yards, view.boost.times


def gain_for(view: View, rules: Rules, score: tuple[int, int, int]) -> int:
    plain = table_gain(view, rules, score[0])
    return plain + bonus_for(view, rules, plain, score[1], score[2])


def shift_on(view: View, rules: Rules, plain: int) -> int:
    """What the varying start adds to a table's `plain` gain."""
    shift = view.play.shift
    if shift and call_table(view, rules).only_gains:
        return max(shift, 1 - plain) if plain > 0 else 0
    return shift


def bonus_for(view: View, rules: Rules, plain: int, yards: int, times: int) -> int:
    """What is added to a table's `plain` gain. Times multiplies all that the player has won."""
    play = view.play
    shift = shift_on(view, rules, plain)
    if view.boost.live == 0 or play.target:
        return shift
    sign = 1 if play.offense == view.holder else -1
    if times == CERTAIN:
        return shift + sign * yards
    by_matches = sign * (plain - call_table(view, rules).yards[0])
    won = by_matches + yards
    if won > 0:
        won = min(won * times // CERTAIN, max(won, MOST_YARDS))
    return shift + sign * (won - by_matches)


def gain_at(view: View, rules: Rules, matches: int) -> int:
    """The gain at this many matches, if no more perks fire."""
    return gain_for(view, rules, (matches, view.boost.yards, view.boost.times))


def score_after(
    view: View, rules: Rules, score: tuple[int, int, int], cards: int
) -> tuple[int, int, int]:
    """The score once a chain of this set of cards is played as well."""
    length, due = cards.bit_count(), view.boost.live & rules.perks.at_chain
    score = min(score[0] + length - 1, MOST_MATCHES), score[1], score[2]
    return foreseen(rules, due, cards, length, 0, score) if due else score


def final_gain(
    view: View, rules: Rules, score: tuple[int, int, int], held: int, longest: int
) -> int:
    """The gain if the whistle blows on this score, these cards left, and this longest chain."""
    gain, due = gain_for(view, rules, score), view.boost.live & rules.perks.at_whistle
    return gain_for(view, rules, foreseen(rules, due, held, longest, gain, score)) if due else gain


def gain_at_whistle(view: View, rules: Rules) -> int:
    """The gain if the play under way ends as it stands."""
    gain, due = view.play.gain, view.boost.live & rules.perks.at_whistle
    if not due:
        return gain
    score = foreseen(rules, due, view.hand.held, view.boost.longest, gain, score_now(view))
    return gain_for(view, rules, score)


def update_gain(view: View, rules: Rules) -> None:
    play = view.play
    plain = table_gain(view, rules, play.matches)
    play.bonus = bonus_for(view, rules, plain, view.boost.yards, view.boost.times)
    play.gain = plain + play.bonus
