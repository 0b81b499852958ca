"""Following a bot's tactics. Each that suits the moment replaces the choice made before it."""

from gridiron.bots.matching import first_match
from gridiron.bots.strategy import Strategy
from gridiron.bots.tactic_rules import Move, Tactic
from gridiron.cards.chains import longest_chain
from gridiron.cards.hashing import below, following, stream
from gridiron.cards.pack import lowest
from gridiron.engine.actions import (
    Verb,
    is_from_playbook,
    is_legal_between_plays,
    may_stop_or_press,
    playbook_action,
    verb_of,
)
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.cpu import player_menu
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.perks import holds
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, NONE, Phase, Stage, View, lead_of, on_offense

# In place of a verb, this leaves the bot to choose from the playbook.
FROM_PLAYBOOK = 0


def suits(tactic: Tactic, view: View, luck: int) -> bool:
    last = view.play
    follows = last.call_number == tactic.after and last.offense == view.offense
    return (
        tactic.sides >> on_offense(view) & 1 == 1
        and (tactic.after == NONE or follows)
        and holds(tactic.down, view.down)
        and holds(tactic.distance, view.distance)
        and holds(tactic.yards_to_goal, view.yards_to_goal)
        and holds(tactic.lead, lead_of(view, view.holder))
        and holds(tactic.qtr, view.period)
        and holds(tactic.clock, view.clock)
        and below(luck, CERTAIN) < tactic.odds
    )


def tactics_with_cards(view: View, rules: Rules, strategy: Strategy, usual: int, luck: int) -> int:
    play, action, stuck = view.play, usual, verb_of(usual) != Verb.MATCH
    for index in range(strategy.tactic_count):
        tactic = strategy.tactics[index]
        if (
            tactic.stuck >> stuck & 1
            and holds(tactic.matches, play.matches)
            and holds(tactic.short_by, play.distance - play.gain)
            and suits(tactic, view, stream(luck, index))
        ):
            action = card_action(view, rules, tactic.action) or action
    return action


def card_action(view: View, rules: Rules, wanted: int) -> int:
    """What a tactic does with the cards on the table, or 0 if it has nothing to do."""
    if wanted == Move.FIRST_MATCH:
        return first_match(matching_of(view, rules), view.hand, playable(view, rules), 2)
    if wanted == Move.LONGEST_CHAIN:
        limit = rules.cards.longest_chain
        return longest_chain(matching_of(view, rules), playable(view, rules), limit)
    return wanted if may_stop_or_press(view, wanted) else 0


def tactics_between_plays(
    view: View, rules: Rules, strategy: Strategy, usual: int, luck: int
) -> int:
    verb = usual
    for index in range(strategy.tactic_count):
        tactic, own_luck = strategy.tactics[index], stream(luck, index)
        if suits(tactic, view, own_luck) and may_replace(view, rules, tactic.action, verb):
            wanted = wanted_verb(view, rules, tactic.action, following(own_luck))
            if wanted == FROM_PLAYBOOK or is_legal_between_plays(view, rules, wanted):
                verb = wanted
    return verb


def may_replace(view: View, rules: Rules, wanted: int, verb: int) -> bool:
    """A timeout or a hurry-up still comes before the snap, and a call replaces only a call."""
    calling = verb == FROM_PLAYBOOK or is_from_playbook(verb)
    if is_from_playbook(wanted) or wanted == Move.RANDOM_CALL:
        return calling
    if wanted == Move.GO_FOR_IT or wanted == Move.RANDOM_LAST_DOWN:
        last = view.down == rules.downs and view.stage == Stage.SCRIMMAGE
        kicking = verb == Verb.PUNT or verb == Verb.FIELD_GOAL
        return view.phase == Phase.CALL and last and (calling or kicking)
    return verb != Verb.TIMEOUT and verb != Verb.HURRY


def wanted_verb(view: View, rules: Rules, wanted: int, luck: int) -> int:
    if wanted == Move.RANDOM_CALL:
        options = player_menu(view, rules).player
        for _ in range(below(luck, options.bit_count())):
            options &= options - 1
        return playbook_action(lowest(options))
    if wanted == Move.RANDOM_LAST_DOWN:
        in_range = field_goal_odds(view, rules) > 0
        drawn = below(luck, 2 + in_range)
        return FROM_PLAYBOOK if drawn == 0 else Verb.PUNT + drawn - 1
    return FROM_PLAYBOOK if wanted == Move.GO_FOR_IT else wanted
