"""A bot's next action. Like the engine, this runs both interpreted and compiled."""

from gridiron.bots import casual, skilled
from gridiron.bots.calling import best_option
from gridiron.bots.random_play import any_card_action, any_verb
from gridiron.bots.strategy import Level, Strategy
from gridiron.bots.tactics import FROM_PLAYBOOK, tactics_between_plays, tactics_with_cards
from gridiron.engine import plan
from gridiron.engine.actions import Verb, playbook_action
from gridiron.engine.chance import bot_luck
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Stage, State, View


def luck_for(state: State, strategy: Strategy) -> int:
    """32 random bits for the next choice. A skilled bot needs them only for its tactics."""
    plain = strategy.style.level >= Level.SKILLED and strategy.tactic_count == 0
    return 0 if plain else bot_luck(state.chance)


def choose(view: View, rules: Rules, strategy: Strategy, luck: int) -> int:
    if view.phase == Phase.CARDS:
        return choose_with_cards(view, rules, strategy, luck)
    return choose_between_plays(view, rules, strategy, luck)


def choose_with_cards(view: View, rules: Rules, strategy: Strategy, luck: int) -> int:
    if strategy.style.level >= Level.SKILLED:
        action = skilled.play_cards(view, rules, strategy)
    elif strategy.style.level == Level.CASUAL:
        action = casual.play_cards(view, rules)
    else:
        action = any_card_action(view, rules, luck)
    if strategy.tactic_count:
        return tactics_with_cards(view, rules, strategy, action, luck)
    return action


def choose_between_plays(view: View, rules: Rules, strategy: Strategy, luck: int) -> int:
    level = strategy.style.level
    if level == Level.RANDOM:
        verb = any_verb(view, rules, luck)
    else:
        verb = manage_game(view, rules, strategy)
    if strategy.tactic_count:
        verb = tactics_between_plays(view, rules, strategy, verb, luck)
    if verb != FROM_PLAYBOOK:
        return verb
    calling = view.phase == Phase.CALL
    options = strategy.calls if calling else strategy.guesses
    passing = calling and plan.must_pass(view, rules)
    if level == Level.CASUAL:
        return playbook_action(casual.usual_option(view, rules, options, passing, luck))
    allowed = options.passes if passing else options.usual
    return playbook_action(best_option(view, rules, strategy, allowed))


def manage_game(view: View, rules: Rules, strategy: Strategy) -> int:
    """The action that the bot's plan dictates, or else FROM_PLAYBOOK.

    Adding 0 makes a call a number, since compiled code cannot return two kinds of enum.
    """
    own_plan = strategy.style.plan
    if plan.wants_timeout(view, rules, own_plan, view.holder):
        return Verb.TIMEOUT
    match view.phase:
        case Phase.CALL if view.stage == Stage.SCRIMMAGE:
            if plan.wants_hurry(view, rules, own_plan):
                return Verb.HURRY
            return 0 + plan.special_call(view, rules, own_plan)
        case Phase.WATCH:
            return Verb.READY
        case Phase.KICKOFF:
            return 0 + plan.kickoff_call(view, rules, own_plan)
        case Phase.TRY:
            return Verb.GO_FOR_TWO if plan.goes_for_two(view, rules, own_plan) else Verb.EXTRA_POINT
        case Phase.FLAG:
            accept = plan.accepts_penalty(view, rules, own_plan, view.holder)
            return Verb.ACCEPT if accept else Verb.DECLINE
    return FROM_PLAYBOOK
