import pytest

from gridiron import Action, Card, Game, IllegalActionError, InputError, Phase, Verb, events
from gridiron.cards.names import card_named
from gridiron.engine import game as engine


def at_first_deal():
    game = Game(seed=3)
    while game.view.phase != Phase.CARDS:
        game.act(game.view.ask())
    return game


def test_the_preview_names_its_cards_in_the_view_and_the_events():
    game = Game("pro", seed=3)
    while game.view.phase != Phase.CARDS:
        game.act(game.view.ask())
    dealt, coming = game.events[-1], game.view.coming
    assert len(coming) == 3 and repr(dealt.coming) == repr(coming)
    matched = game.act(game.legal_actions()[0])[0]
    assert matched.refills[0] in coming
    assert {type(card) for card in matched.coming} == {Card}


def test_a_whole_game_offers_the_engines_actions_and_has_its_events():
    game = Game("classic@rookie", seed=5, number=2)
    plain = engine.Game(game.rules.engine, 5, 2)
    while not game.over:
        offered = [engine.Action(action.verb, action.cards) for action in game.legal_actions()]
        assert offered == plain.legal_actions()
        action = game.view.ask("casual")
        assert game.act(action) == plain.act(engine.Action(action.verb, action.cards))
    assert game.rules.difficulty == "rookie"
    assert game.view.score == game.events[-1].after.score
    assert game.legal_actions() == []
    with pytest.raises(IllegalActionError, match="over"):
        game.view.ask()


def test_cards_print_as_their_names():
    ten, wild = Card(card_named("10H")), Card(card_named("wild"))
    assert (f"{ten}", ten.rank, ten.suit) == ("10H", 10, "H")
    assert (repr(wild), wild.rank, wild.suit) == ("wild", None, None)
    assert repr(Action(Verb.MATCH, (wild, ten))) == "<match 10H wild>"
    game = at_first_deal()
    assert isinstance(game.events[-1], events.Dealt)
    assert repr(game.events[-1].cards) == repr(game.view.cards)
    assert game.view.seen == set(game.view.cards)


def test_a_view_stays_as_it_was():
    game = at_first_deal()
    view, cards = game.view, game.view.cards
    for _ in range(30):
        game.act(game.view.ask())
    assert (view.cards, view.play.matches) == (cards, 0)


@pytest.mark.parametrize("action", ["run", None, Verb.RUN, Action(Verb.PUNT)])
def test_a_refused_action_leaves_the_game_as_it_was(action):
    game = at_first_deal()
    before = repr(game), game.events
    with pytest.raises(IllegalActionError):
        game.act(action)
    assert (repr(game), game.events) == before


@pytest.mark.parametrize("given", [{"seed": -1}, {"seed": 1.5}, {"number": "2"}, {"rules": 3}])
def test_a_bad_argument_is_named(given):
    with pytest.raises(InputError, match=f"^{next(iter(given))} must be"):
        Game(**given)
