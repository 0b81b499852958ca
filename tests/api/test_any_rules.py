"""The API under a playbook, a deck, perks and a start of the user's own."""

import pickle
from collections import Counter

import pytest

import gridiron
from gridiron import Action, Game, IllegalActionError, InputError, Phase, Verb, events
from tests.engine.situations import frozen
from tests.tools.simulated import DRILL, other_game

START = DRILL["start"]
# Two of each of these, and little else.
KEPT = ["6S", "7H", "8S", "9H", "6C", "7D"]
FACES = [f"{rank}{suit}" for rank in ["A", *range(2, 11), *"JQK"] for suit in "SCHD"]
COPIES = {
    "cards.deck": {"remove": [f for f in FACES[8:] if f not in KEPT], "add": KEPT},
    "cards.longest_chain": 4,
    "cards.preview": 2,
    "clock.quarter_minutes": 2,
}


def moments(rules, games=1, **options):
    """The game at each of its choices, played at random."""
    for number in range(games):
        game = Game(rules, number=number, **options)
        while not game.over:
            known = len(game.events)
            yield game
            if len(game.events) == known:
                game.act(game.view.ask("random"))


def matches(game):
    return [action for action in game.legal_actions() if action.verb == Verb.MATCH]


def test_a_game_begins_from_a_start():
    game = Game(frozen(), start=START)
    view = game.view
    assert (view.period, view.clock, view.score, view.yards_to_goal) == (4, 120, (17, 21), 12)
    assert isinstance(game.events[0], events.BallPlaced)


def test_the_lab_plays_a_start_as_a_rule_file_would():
    run = {"games": 20, "player": "random", "compiled": False}
    written = gridiron.simulate(other_game("drill"), **run).metrics
    assert written["points"].value >= 38
    assert gridiron.simulate(frozen(), start=START, **run).metrics == written
    compared = gridiron.compare(frozen(), frozen(), start=START, **run)
    assert compared.a.metrics == compared.b.metrics == written
    swept = gridiron.sweep(frozen(), {"start.clock": [5, 120]}, start=START, **run)
    assert swept.points[5,].metrics != swept.points[120,].metrics == written


@pytest.mark.parametrize(
    ("start", "said"),
    [
        ("two minutes", "^start must be a mapping"),
        ({"down": 5}, "^start.down is 5, but there are only 4"),
        ({"quarter": 4}, "^start.quarter"),
    ],
)
def test_a_wrong_start_is_explained(start, said):
    with pytest.raises(InputError, match=said):
        Game(frozen(), start=start)


def test_a_call_and_a_guess_are_made_by_name():
    game = Game(other_game("playbook"), start={"offense": "player", "qtr": 1})
    assert list(map(str, game.legal_actions()[:4])) == ["run", "pass", "screen", "dive"]
    assert Action(Verb.CALL, name="run") == Action(Verb.RUN)
    with pytest.raises(IllegalActionError, match=r"Cannot blitz now.*screen, dive"):
        game.act(Action(Verb.CALL, name="blitz"))
    game.act(Action(Verb.CALL, name="screen"))
    assert (game.view.play.call_name, game.view.play.call) == ("screen", events.Call.PASS)
    game = Game(other_game("playbook"), start={"offense": "cpu", "qtr": 1})
    game.act(Action(Verb.CALL, name="blitz"))
    play = game.view.play
    assert (play.guess_name, play.covered) == ("blitz", play.call_name != "pass")


def test_the_cpus_odds_are_named_and_passes_add_up_by_kind():
    phases = set()
    for game in moments(other_game("playbook")):
        view = game.view
        odds = view.cpu_odds
        phases.add((view.phase, bool(odds)))
        if view.phase == Phase.GUESS:
            assert list(odds) == ["run", "pass", "screen"]
            assert view.pass_odds == pytest.approx(odds["pass"] + odds["screen"])
        elif view.phase == Phase.CALL:
            assert list(odds) == ["run", "pass", "blitz"]
            assert view.pass_odds == odds["pass"]
        assert sum(odds.values()) == pytest.approx(1 if odds else 0)
    assert phases > {(Phase.CALL, True), (Phase.GUESS, True), (Phase.KICKOFF, False)}


def test_the_view_knows_the_rules_downs_and_field():
    view = Game(other_game("canadian"), start={"qtr": 1, "yards_to_goal": 55}).view
    assert (view.downs, view.field_length, view.first_down) == (3, 110, 40)
    assert " at 55," in str(view)


def test_a_match_gains_what_the_view_foretold():
    gains = Counter()
    for game in moments(other_game("perks").changed({"cards.longest_chain": 5})):
        if offered := matches(game):
            before, foretold = game.view.play.gain, game.view.gain_after(offered[-1])
            assert game.act(offered[-1])[0].gain == foretold
            gains[foretold - before] += 1
    assert len(gains) > 10
    with pytest.raises(IllegalActionError, match="not a match"):
        game.view.gain_after(Action(Verb.RUN))


def test_two_of_a_card_are_equal_and_offer_each_match_once():
    doubled = 0
    for game in moments(frozen().changed(COPIES), games=2):
        view, offered = game.view, matches(game)
        assert {str(card) for card in view.cards} <= {*FACES, "wild", "penalty"}
        assert len({tuple(sorted(match.cards)) for match in offered}) == len(offered)
        assert {*view.cards, *view.coming} <= view.seen
        if offered:
            longest = offered[-1]
            doubled += len(set(longest.cards)) < len(longest.cards)
            matched = game.act(Action(Verb.MATCH, longest.cards[::-1]))[0]
            assert sorted(matched.cards) == sorted(longest.cards)
    assert doubled > 5


def test_one_card_cannot_stand_for_both_its_copies():
    for game in moments(frozen().changed(COPIES)):
        lone = [m.cards for m in matches(game) if game.view.cards.count(m.cards[0]) == 1]
        if lone:
            first, second = lone[0][:2]
            with pytest.raises(IllegalActionError, match=f"Cannot match {first} {second} {first}"):
                game.act(Action(Verb.MATCH, (first, second, first)))
            return
    pytest.fail("No hand had a lone card to match.")


def test_the_unseen_cards_count_each_copy():
    rules = frozen().changed(COPIES)
    game = next(game for game in moments(rules) if game.view.phase == Phase.CARDS)
    view = game.view
    deck = Counter(map(str, [*view.cards, *view.coming, *view.unseen]))
    del deck["penalty"]
    assert deck == Counter([*FACES[:8], *KEPT, *KEPT, *["wild"] * rules.value("cards.wilds")])


def test_a_bot_that_only_asks_plays_the_built_in_bots_games_with_copies_in_the_deck():
    rules, run = frozen().changed(COPIES), {"games": 3, "compiled": False}
    asked = gridiron.simulate(rules, player=lambda view, _: view.ask("random"), **run)
    assert asked.metrics == gridiron.simulate(rules, player="random", **run).metrics


def test_an_action_still_plays_after_it_is_pickled():
    game = next(game for game in moments(frozen().changed(COPIES)) if matches(game))
    action = matches(game)[0]
    assert sorted(game.act(pickle.loads(pickle.dumps(action)))[0].cards) == sorted(action.cards)


def test_the_legal_actions_are_the_engines():
    for game in moments(other_game("playbook"), games=2):
        theirs = [(each.verb, each.cards, each.name) for each in game._game.legal_actions()]
        assert [(each.verb, each.cards, each.name) for each in game.legal_actions()] == theirs
