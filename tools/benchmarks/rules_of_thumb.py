"""Rivals for `skilled`, each of 30 lines at most. Like the bots, these are compiled.

Each changes one kind of choice. Those that take `usual`, which is `skilled`'s action, return it
wherever they have no view.
"""

from gridiron.cards.chains import NO_CHAIN, longest_chain, next_chain, set_of
from gridiron.cards.matching import matchable, plain_partners
from gridiron.cards.pack import WILDS
from gridiron.engine.actions import Verb, is_from_playbook, is_legal, playbook_action
from gridiron.engine.big_play import may_press
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.cpu import cpu_menu, player_menu
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, QUARTERS, Phase, Stage, View, on_offense


def table_after(view: View, gone: int) -> int:
    """The cards that are sure to be on the table once this set has been played."""
    held = view.hand.held
    for place in range(min(gone.bit_count(), view.hand.shown)):
        held |= 1 << view.hand.coming[place]
    return held & ~gone


def by_length(view: View, rules: Rules, per_card: int, for_another: int, per_wild: int) -> int:
    """The best chain by its length, by whether it leaves another, and by the wilds it saves."""
    matching, free, best, most = matching_of(view, rules), playable(view, rules), NO_CHAIN, 0
    chain, used = next_chain(matching, free, NO_CHAIN, 0, rules.cards.longest_chain)
    while chain:
        worth = per_card * used.bit_count() - per_wild * (used & WILDS).bit_count()
        worth += for_another * (matchable(matching, table_after(view, used)) != 0)
        if used.bit_count() > 1 and (not best or worth > most):
            best, most = chain, worth
        chain, used = next_chain(matching, free, chain, used, rules.cards.longest_chain)
    return best


def most_in_sight(view: View, rules: Rules, per_unseen: int, per_wild: int, per_out: int) -> int:
    """The best chain, with the longest that is sure to follow it. A match is worth 100."""
    matching, limit, best, most = matching_of(view, rules), rules.cards.longest_chain, NO_CHAIN, 0
    chain, used = next_chain(matching, playable(view, rules), NO_CHAIN, 0, limit)
    while chain:
        length, held = used.bit_count(), table_after(view, used)
        worth = 100 * (length - 1)
        if length > 1 and view.chains_left != 1:
            following = set_of(longest_chain(matching, held, limit)).bit_count()
            unseen = max(0, length - view.hand.shown)
            outs = (plain_partners(matching, held) & ~view.hand.seen).bit_count()
            worth += 100 * max(0, following - 1) + unseen * (per_unseen + per_out * outs)
            worth += per_wild * (held & WILDS).bit_count()
        if length > 1 and (not best or worth > most):
            best, most = chain, worth
        chain, used = next_chain(matching, playable(view, rules), chain, used, limit)
    return best


def least_expected(view: View, rules: Rules, usual: int, calling: bool) -> int:
    """Call what the CPU is least likely to cover, or guess what covers its likeliest calls."""
    if not is_from_playbook(usual) or on_offense(view) != calling:
        return usual
    ours, best, most = player_menu(view, rules), usual, -1
    for option in range(ours.count):
        odds = 0
        for theirs in range(cpu_menu(view, rules).count):
            odds += view.cpu_odds[theirs] * (ours.beats[option] >> theirs & 1)
        if odds > most and ours.player >> option & 1:
            best, most = playbook_action(option), odds
    return best


def pass_within(view: View, rules: Rules, usual: int, calling: bool, percent: int) -> int:
    """Call a pass unless the CPU expects one at these odds, or guess one if it is as likely."""
    if not is_from_playbook(usual) or on_offense(view) != calling:
        return usual
    likely = view.cpu_odds[Verb.PASS - Verb.RUN] * 100 >= percent * CERTAIN
    verb = 0 + (Verb.RUN if likely == calling else Verb.PASS)
    return verb if is_legal(view, rules, verb) else usual


def go_within(view: View, rules: Rules, usual: int, yards: int) -> int:
    """Before the last quarter, go for it on the last down with at most these yards to go."""
    last_down = view.down == rules.downs and view.stage == Stage.SCRIMMAGE
    if view.phase != Phase.CALL or not last_down or view.period >= QUARTERS:
        return usual
    if usual == Verb.PUNT or usual == Verb.FIELD_GOAL:
        return Verb.PASS if view.distance <= yards and is_legal(view, rules, Verb.PASS) else usual
    if view.distance <= yards or not is_from_playbook(usual):
        return usual
    return Verb.FIELD_GOAL if 2 * field_goal_odds(view, rules) >= CERTAIN else Verb.PUNT


def press_for_match(view: View, rules: Rules, usual: int, attacking: bool, from_down: int) -> int:
    """Press when the next card makes a match and, from this down on, the series hangs on it."""
    stuck = usual == Verb.BIG_PLAY or usual == Verb.END_PLAY
    if not stuck or not may_press(view) or view.play.target or on_offense(view) != attacking:
        return usual
    hand, play = view.hand, view.play
    hope = not hand.shown or matchable(matching_of(view, rules), hand.held | 1 << hand.coming[0])
    needed = play.down >= from_down and (play.gain < play.distance) == attacking
    return Verb.BIG_PLAY if hope and (needed or from_down == 0) else Verb.END_PLAY
