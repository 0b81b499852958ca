"""What an agent is shown. It is made from the `View` alone, so it holds nothing that is hidden.

A view keeps stale values from earlier plays and games, so each part is read only in its phase.
Like the engine, this runs both interpreted and compiled.
"""

from gridiron.cards.chains import set_of
from gridiron.cards.faces import (
    FIRST_WILD,
    NO_CARD,
    RANKS,
    is_penalty,
    is_red,
    is_wild,
    rank_of,
    suit_of,
)
from gridiron.cards.hand import MAX_SLOTS
from gridiron.cards.matching import plain_partners
from gridiron.cards.pack import lowest
from gridiron.engine import clock, flags
from gridiron.engine.big_play import card_odds, may_press
from gridiron.engine.card_play import matching_of
from gridiron.engine.cpu import cpu_menu, player_habit
from gridiron.engine.gains import gain_at, gain_for, score_after, score_now
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.redeal import unseen_cards
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    AWAY,
    HOME,
    NONE,
    QUARTERS,
    Call,
    KickHand,
    Phase,
    Stage,
    Turnover,
    View,
    lead_of,
    on_offense,
)
from gridiron.rl import features as at
from gridiron.rl.features import show


def observe(shown: list[int], view: View, rules: Rules, chain: int) -> None:
    """`chain` is the one that the agent is building, if any."""
    for word in range(at.WORDS):
        shown[word] = 0
    show(shown, at.PHASE + view.phase, 1)
    show(shown, at.LEAD, lead_of(view, HOME))
    if view.phase == Phase.OVER:
        return
    observe_situation(shown, view, rules)
    if view.phase == Phase.CARDS:
        observe_play(shown, view)
        observe_prospects(shown, view, rules, chain)
        observe_cards(shown, view, rules, set_of(chain))
    elif view.phase == Phase.FLAG:
        observe_play(shown, view)
        observe_flag(shown, view, rules)
    elif view.phase == Phase.WATCH:
        show(shown, at.FORMATION + view.formation - Call.HAIL_MARY, 1)
    elif view.phase == Phase.CALL or view.phase == Phase.GUESS:
        observe_huddle(shown, view, rules)


def observe_situation(shown: list[int], view: View, rules: Rules) -> None:
    show(shown, at.ON_OFFENSE, on_offense(view))
    show(shown, at.PERIOD, view.period)
    show(shown, at.CLOCK, view.clock)
    show(shown, at.HALF_CLOCK, clock.half_seconds(rules, view.period, view.clock))
    show(shown, at.GAME_CLOCK, clock.game_seconds(rules, view.period, view.clock))
    show(shown, at.RUNOFF, view.runoff)
    show(shown, at.HURRY, view.hurry)
    show(shown, at.CLOCKLESS, view.clockless)
    show(shown, at.RECEIVED_FIRST, view.first_receiver == HOME)
    for team in range(AWAY + 1):
        show(shown, at.HAD_TURN + team, view.period > QUARTERS and view.teams[team].had_turn)
        show(shown, at.TIMEOUTS + team, view.teams[team].timeouts)
    show(shown, at.BIG_PLAYS, view.teams[HOME].big_plays)
    show(shown, at.DOWN, view.down)
    show(shown, at.LAST_DOWN, view.down == rules.downs)
    show(shown, at.TWO_POINT, view.stage == Stage.TWO_POINT)
    show(shown, at.DISTANCE, view.distance)
    show(shown, at.YARDS_TO_GOAL, view.yards_to_goal)


def observe_huddle(shown: list[int], view: View, rules: Rules) -> None:
    show(shown, at.FIELD_GOAL_ODDS, field_goal_odds(view, rules))
    habit = player_habit(view)
    for option in range(cpu_menu(view, rules).count):
        show(shown, at.CPU_ODDS + option, view.cpu_odds[option])
        show(shown, at.HABIT + option, habit.beaten[option].bit_count())
    for kind in range(2):
        show(shown, at.EXTRA_SLOTS + kind, view.edges[Call.RUN + kind].slots)
        show(shown, at.EXTRA_WILDS + kind, view.edges[Call.RUN + kind].wilds)


def observe_play(shown: list[int], view: View) -> None:
    play = view.play
    show(shown, at.MATCHES, play.matches)
    show(shown, at.TARGET, play.target)
    gain = play.yards if view.phase == Phase.FLAG else play.gain
    show(shown, at.GAIN, gain)
    if play.kick_hand != KickHand.NONE:
        show(shown, at.KICK_HAND + play.kick_hand - KickHand.FIELD_GOAL, 1)
    elif play.call_number != NONE:
        show(shown, at.CALL + play.call_number, 1)
        show(shown, at.COVERED, play.covered)
        show(shown, at.CONVERTS, gain >= play.distance)
    live = view.boost.live
    while live:
        show(shown, at.PERKS + lowest(live), 1)
        live &= live - 1


def observe_prospects(shown: list[int], view: View, rules: Rules, chain: int) -> None:
    if chain:
        cards = set_of(chain)
        show(shown, at.CHAIN_LENGTH, cards.bit_count())
        score = score_after(view, rules, score_now(view), cards)
        show(shown, at.NEXT_GAIN, gain_for(view, rules, score))
    else:
        show(shown, at.NEXT_GAIN, gain_at(view, rules, view.play.matches + 1))
    show(shown, at.CHAINS_LEFT, max(0, view.chains_left))
    show(shown, at.CARD_ODDS, card_odds(view, rules) if may_press(view) else 0)
    show(shown, at.DECK, view.hand.left)
    wanted = plain_partners(matching_of(view, rules), view.hand.held)
    show(shown, at.OUTS, (wanted & unseen_cards(view, rules)).bit_count())


def observe_flag(shown: list[int], view: View, rules: Rules) -> None:
    play = view.play
    show(shown, at.FOUL_YARDS, play.foul_yards)
    show(shown, at.FOUL_FIRST_DOWN, flags.earns_first_down(view, rules))
    show(shown, at.TURNOVER, play.turnover != Turnover.NONE)


def observe_cards(shown: list[int], view: View, rules: Rules, in_chain: int) -> None:
    hand = view.hand
    for slot in range(hand.size):
        if hand.slots[slot] != NO_CARD:
            observe_card(shown, view, rules, hand.slots[slot], slot)
            show(shown, at.IN_CHAIN + slot, in_chain >> hand.slots[slot] & 1)
    for place in range(hand.shown):
        observe_card(shown, view, rules, hand.coming[place], MAX_SLOTS + place)
    cards = hand.seen & rules.cards.pack.plain
    while cards:
        face = rules.cards.pack.faces[lowest(cards)]
        show(shown, at.SEEN + RANKS * is_red(face) + rank_of(face) - 1, 1)
        cards &= cards - 1


def observe_card(shown: list[int], view: View, rules: Rules, card: int, place: int) -> None:
    face = rules.cards.pack.faces[card]
    if face < FIRST_WILD:
        show(shown, at.RANK + place, rank_of(face))
        show(shown, at.SUIT + place, suit_of(face) + 1)
    show(shown, at.WILD + place, is_wild(face))
    show(shown, at.PENALTY + place, is_penalty(face))
    partners = matching_of(view, rules).partners[card] & view.hand.held
    show(shown, at.PARTNERS + place, partners.bit_count())
