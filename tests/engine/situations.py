"""Put a game in a chosen situation, and play chosen cards."""

from functools import cache
from pathlib import Path

from gridiron.cards.hand import shuffle
from gridiron.cards.matching import matchable
from gridiron.cards.names import card_named
from gridiron.cards.pack import lowest
from gridiron.engine import plan
from gridiron.engine.actions import Verb, is_from_playbook
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.events import PlayEnded
from gridiron.engine.game import Action, Game, legal_verbs
from gridiron.engine.huddle import choose_for
from gridiron.engine.state import AWAY, HOME, Call, Phase, Stage
from gridiron.rules import load_rules

PLAYER, CPU = HOME, AWAY
NAMES = ("Hawks", "Miners")
FROZEN = Path(__file__).with_name("frozen.yaml")
# No flag, turnover or long return, unless a test asks for one.
QUIET = {
    "penalties.before_snap_odds": 0,
    "penalties.during_play_odds": 0,
    "turnovers.cpu_run_odds": 0,
    "turnovers.cpu_pass_odds": 0,
    "turnovers.touchdown_odds": 0,
    **{
        f"kicks.{kick}.{luck}_odds": 0
        for kick in ("kickoff", "punt")
        for luck in ("fumble", "breakaway", "fair_catch", "pin")
    },
}

# Every rule of the cards that `pro` adds.
CHAINS = {
    "cards.wilds": 2,
    "cards.penalty_cards": 0,
    "cards.longest_chain": 10,
    "cards.preview": 3,
    "cards.live_deals": True,
    "kicks.cards.slots": 5,
}


@cache
def frozen():
    return load_rules(str(FROZEN))


@cache
def _quiet(settings):
    return frozen().changed(settings).engine


def quiet(changes=None):
    """The frozen rules without accidents, and with `changes` by dotted key."""
    return _quiet(tuple(f"{key}={value}" for key, value in (QUIET | (changes or {})).items()))


def exactly(yards):
    return {"least": yards, "most": yards}


def only_event(name, side="offense"):
    """Changes under which every press of Big Play brings this event."""
    events = f"big_play.{side}_events"
    return {"big_play.card_odds": [0], **_only(events, name)}


def only_foul(name, when="during_play"):
    """Changes under which every play draws this flag."""
    return {f"penalties.{when}_odds": 1, **_only("penalties.fouls", name)}


def _only(section, name):
    return {f"{section}.{other}.weight": int(other == name) for other in frozen().value(section)}


def situation(
    ball=PLAYER,
    *,
    down=1,
    distance=40,
    to_goal=75,
    period=1,
    clock=900,
    runoff=0,
    score=(0, 0),
    timeouts=(3, 3),
    kickoff=False,
    rules=None,
    seed=1,
    matchup=None,
):
    """A game in the huddle. Pairs are the player's, then the CPU's. `rules` may be changes."""
    if rules is None or isinstance(rules, dict):
        rules = quiet(rules)
    state = Game(rules, seed, matchup=matchup).state
    view = state.visible
    view.phase, view.stage, view.offense = Phase.HUDDLE, Stage.SCRIMMAGE, ball
    view.down, view.distance, view.yards_to_goal = down, min(distance, to_goal), to_goal
    view.period, view.clock, view.runoff = period, clock, runoff
    view.warned = clock <= rules.clock.warning_seconds
    if kickoff:
        view.stage, view.down, view.distance = Stage.KICKOFF, 0, 0
        view.yards_to_goal = rules.field_length - rules.kicks.kickoff_from
    for team, points, left in zip(view.teams, score, timeouts, strict=True):
        team.score, team.timeouts = points, left
    return Game.resume(rules, state, [])


def do(game, *verbs):
    """Take some actions, and return their events."""
    return [event for verb in verbs for event in game.act(Action(verb))]


def snap(game, call=Call.RUN, guess=Call.RUN):
    """Start a play with this call and this guess, by kind or by name, whichever is the CPU's."""
    names = [each if isinstance(each, str) else each.name.lower() for each in (call, guess)]
    playbook = game.rules.playbook
    attacking = game.view.offense == PLAYER
    theirs = [each.name for each in (playbook.guesses if attacking else playbook.calls)]
    choose_for(game.state, game.rules, CPU, theirs.index(names[attacking]))
    return game.act(Action(Verb.CALL, name=names[not attacking]))


def lay(game, names):
    """Replace the hand with these cards, such as "7H 8S wild", and restock the deck."""
    deck, hand = game.state.deck, game.view.hand
    cards = [card_named(name) for name in names.split()]
    shuffle(deck, hand, game.rules.cards.pack, deck.key, 1)
    rest = [card for card in deck.cards[: hand.left] if card not in cards]
    deck.cards[: len(rest)] = rest
    hand.left, hand.size = len(rest), len(cards)
    for slot, card in enumerate(cards):
        hand.slots[slot], hand.slot_of[card], hand.age[slot] = card, slot, 54 - slot
        hand.held |= 1 << card


def pair(names):
    return Action(Verb.MATCH, tuple(map(card_named, names.split())))


def make_matches(game, matches):
    for _ in range(matches):
        lay(game, "7H 8S")
        game.act(pair("7H 8S"))


def last_play(game):
    """The last PlayEnded event, leaving aside an automatic extra point."""
    ended = (event for event in reversed(game.events) if isinstance(event, PlayEnded))
    return next(event for event in ended if event.play.call != Call.EXTRA_POINT)


def play_cards(game, matches, call=Call.RUN, guess=Call.RUN, then=Verb.END_PLAY):
    """A play with this many matches, ended by `then` unless it ends by itself."""
    snap(game, call, guess)
    make_matches(game, matches)
    if game.view.phase == Phase.CARDS:
        do(game, then)
    return game.view.play if game.view.phase == Phase.FLAG else last_play(game).play


def gain(game, yards, call=Call.RUN, then=Verb.END_PLAY):
    """A play whose cards were worth exactly these yards."""
    snap(game, call)
    game.view.play.gain = yards
    do(game, then)
    return game.view.play if game.view.phase == Phase.FLAG else last_play(game).play


def chains(game):
    """Who has the ball, the down, the distance and the yards to goal."""
    view = game.view
    return view.offense, view.down, view.distance, view.yards_to_goal


def score_of(game):
    return tuple(team.score for team in game.view.teams)


def kinds(events):
    return [type(event) for event in events]


def sensible(game):
    """A plain player's choice. It owes nothing to the bots, which may be tuned."""
    view, rules = game.view, game.rules
    sense = rules.coach.plan
    if view.phase == Phase.CARDS:
        matching = matching_of(view, rules)
        if cards := matchable(matching, playable(view, rules)):
            one = lowest(cards)
            return Action(Verb.MATCH, (one, lowest(matching.partners[one] & cards)))
        press = view.play.big_plays < 2 and view.play.matches < 3
        press = press and game.allows(Action(Verb.BIG_PLAY))
        return Action(Verb.BIG_PLAY if press else Verb.END_PLAY)
    if view.phase <= Phase.WATCH and plan.wants_timeout(view, rules, sense, PLAYER):
        return Action(Verb.TIMEOUT)
    plays = [verb for verb in legal_verbs(view, rules) if is_from_playbook(verb)] or [Verb.READY]
    either = plays[(view.drive + view.down) % len(plays)]
    match view.phase:
        case Phase.CALL if view.stage == Stage.SCRIMMAGE:
            if plan.wants_hurry(view, rules, sense):
                return Action(Verb.HURRY)
            return Action.unpack(plan.special_call(view, rules, sense) or either, view, rules)
        case Phase.KICKOFF:
            return Action(Verb(plan.kickoff_call(view, rules, sense)))
        case Phase.TRY:
            two = plan.goes_for_two(view, rules, sense)
            return Action(Verb.GO_FOR_TWO if two else Verb.EXTRA_POINT)
        case Phase.FLAG:
            accept = plan.accepts_penalty(view, rules, sense, PLAYER)
            return Action(Verb.ACCEPT if accept else Verb.DECLINE)
    return Action.unpack(either, view, rules)


def play_out(game):
    """Finish a game, or a Match, sensibly."""
    while not game.over:
        game.act(sensible(getattr(game, "_game", game)))
    return game
