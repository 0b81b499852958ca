"""The `expert` bot's cards: it plays each choice out over many orders of the unseen cards.

Every choice meets the same imagined decks, and the worse half drops out after each round. The
decks come from what is on show, so the same table always gets the same answer.
"""

from gridiron.bots.big_play import worth_after
from gridiron.bots.chain_choice import chain_ahead, look_at_play, looks_ahead
from gridiron.bots.lookahead import add_choice, held_after, list_chains
from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import YARD, Choices, ImaginedDeck, Position, Strategy, down_index
from gridiron.cards.chains import set_of
from gridiron.cards.hashing import below, following, mix
from gridiron.cards.matching import Matching
from gridiron.cards.pack import lowest
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.gains import final_gain, score_after
from gridiron.engine.redeal import unseen_cards
from gridiron.engine.rules import Rules
from gridiron.engine.state import KickHand, View


def best_chain(view: View, rules: Rules, strategy: Strategy, usual: int) -> int:
    """The best of the chains on the table, given the one that `skilled` has just picked."""
    rivals, style = strategy.rivals, strategy.style
    ahead = looks_ahead(view, rules, strategy, view.hand.held)
    if ahead:
        shortlist(strategy)
    else:
        list_choices(rivals, matching_of(view, rules), playable(view, rules), usual, 2)
    if rivals.count > 1:
        gather_unseen(strategy.deck, view, rules)
    for _ in range(style.rounds):
        if rivals.count == 1:
            break
        # The rule of thumb is seldom far wrong, so a rival must beat it by more than noise.
        if rivals.chains[0] == usual and not ahead:
            rivals.worths[0] += style.doubt_hundredths * style.decks
        for _ in range(style.decks * style.depth if ahead else style.decks):
            strategy.deck.depth, strategy.deck.hidden = view.hand.shown, strategy.deck.count
            for index in range(rivals.count):
                play_on(view, rules, strategy, rivals.sets[index])
                rivals.worths[index] += worth_of(view, rules, strategy)
        keep_best(rivals, max(2, (rivals.count + 1) // 2))
    keep_best(rivals, 1)
    return rivals.chains[0]


def list_choices(choices: Choices, matching: Matching, held: int, usual: int, limit: int) -> None:
    """The `usual` chain, and then its rivals."""
    list_chains(choices, matching, held, limit)
    chain, cards = usual, set_of(usual)
    # Those that were listed before it each move down a place.
    for index in range(choices.count):
        choices.chains[index], chain = chain, choices.chains[index]
        choices.sets[index], cards = cards, choices.sets[index]
        if cards == choices.sets[0]:
            return
    add_choice(choices, chain, cards)


def shortlist(strategy: Strategy) -> None:
    """Take the best few of the chains that `skilled` has weighed, each with a start to match."""
    choices, rivals, style = strategy.choices, strategy.rivals, strategy.style
    keep_best(choices, style.shortlist)
    rivals.count, most = 0, choices.worths[0]
    for index in range(choices.count):
        most = max(most, choices.worths[index])
    for index in range(choices.count):
        if choices.worths[index] >= most - style.margin:
            add_choice(rivals, choices.chains[index], choices.sets[index])
            rivals.worths[rivals.count - 1] = choices.worths[index] * style.trust


def keep_best(choices: Choices, count: int) -> None:
    """Drop the worst choices, the later of two equals first, and keep the rest in order."""
    while choices.count > count:
        worst = 0
        for index in range(choices.count):
            if choices.worths[index] <= choices.worths[worst]:
                worst = index
        choices.count -= 1
        for index in range(worst, choices.count):
            choices.chains[index] = choices.chains[index + 1]
            choices.sets[index] = choices.sets[index + 1]
            choices.worths[index] = choices.worths[index + 1]


def gather_unseen(deck: ImaginedDeck, view: View, rules: Rules) -> None:
    unseen = unseen_cards(view, rules)
    deck.key = mix(view.hand.held) ^ mix(mix(view.hand.held >> 32) + view.hand.left)
    deck.count = 0
    while unseen:
        deck.cards[deck.count] = lowest(unseen)
        deck.count += 1
        unseen &= unseen - 1


def turn_up(deck: ImaginedDeck, position: Position, count: int) -> None:
    """Make the imagined deck's first cards known, drawing any that are not yet drawn."""
    while deck.depth < count and deck.hidden:
        deck.key = following(deck.key)
        place = below(deck.key, deck.hidden)
        deck.hidden -= 1
        card = deck.cards[place]
        deck.cards[place] = deck.cards[deck.hidden]
        deck.cards[deck.hidden] = card
        position.drawn[deck.depth + 1] = position.drawn[deck.depth] | 1 << card
        deck.depth += 1
    position.known = min(count, deck.depth)
    position.unseen &= ~position.drawn[position.known]


def play_on(view: View, rules: Rules, strategy: Strategy, cards: int) -> None:
    """Play these cards, and then as `skilled` would, from the imagined deck."""
    position, matching = strategy.position, matching_of(view, rules)
    look_at_play(position, view, rules)
    while cards:
        score, length = (position.matches, position.yards, position.times), cards.bit_count()
        position.matches, position.yards, position.times = score_after(view, rules, score, cards)
        position.longest = max(position.longest, length)
        position.chains_left -= position.chains_left > 0
        turn_up(strategy.deck, position, position.taken + length + view.hand.shown)
        position.held = held_after(position, cards)
        position.taken = min(position.taken + length, position.known)
        if looks_ahead(view, rules, strategy, position.held):
            cards = set_of(chain_ahead(view, rules, strategy))
        else:
            cards = set_of(careful_match(rules.cards.pack, matching, position.held))


def worth_of(view: View, rules: Rules, strategy: Strategy) -> int:
    """What it is worth to the player to end as `play_on` did. More matches always break a tie."""
    play, position, matches = view.play, strategy.position, strategy.position.matches
    if play.target:
        return (
            min(matches, play.target) + (matches >= play.target) * strategy.style.punt_yards * YARD
        )
    gain = final_gain(
        view, rules, (matches, position.yards, position.times), position.held, position.longest
    )
    if play.kick_hand != KickHand.NONE:
        return matches + (-gain if play.kick_hand == KickHand.COVERAGE else gain) * YARD
    own = play.offense == view.holder
    outlook = strategy.own if own else strategy.cpu
    next_down = outlook.downs[down_index(play.down + 1, play.distance == play.yards_to_goal)]
    worth = worth_after(play, next_down, gain)
    return matches + (worth if own else -worth)
