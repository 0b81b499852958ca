from dataclasses import fields, is_dataclass
from functools import partial

import numpy as np
import pytest

import gridiron
from gridiron import Action, BotError, InputError, Verb
from gridiron.engine.state import Chance, State
from gridiron.tools.run.public_bots import BuiltInBots


def measured(result):
    found = result.to_json()
    return found | {"player": None, "run": found["run"]["actions"]}


def asks(name, view, actions):
    return view.ask(name)


@pytest.mark.parametrize(("name", "games"), [("skilled", 9), ("casual", 1)])
def test_a_wrapper_of_a_built_in_bot_gives_its_results_and_plays(name, games, tmp_path):
    own = gridiron.simulate(games=games, player=partial(asks, name), plays=tmp_path / "own.csv")
    built_in = gridiron.simulate(games=games, player=name, plays=tmp_path / "built-in.csv")
    assert own.player == "asks"
    assert measured(own) == measured(built_in)
    assert own.distributions == built_in.distributions
    assert (tmp_path / "own.csv").read_text() == (tmp_path / "built-in.csv").read_text()


def test_a_bots_randomness_follows_the_seed():
    def play(seed):
        bot = lambda view, actions: view.random.choice(actions)  # noqa: E731
        return gridiron.simulate(games=1, player=bot, seed=seed).distributions

    assert play(1) == play(1) != play(2)


def parts_of(value):
    yield value
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, gridiron.View | BuiltInBots):
        value = list(vars(value).values())
    for part in value if isinstance(value, list) else ():
        yield from parts_of(part)


def test_a_view_shares_nothing_with_its_game_and_holds_nothing_hidden():
    game = gridiron.Game()
    handed = [part for part in parts_of(game.view) if is_dataclass(part) or type(part) is list]
    played_by = {id(part) for part in parts_of([game._game.state, game.rules.engine])}
    assert not played_by & set(map(id, handed))
    assert not any(isinstance(part, State | Chance | type(State().deck)) for part in handed)


def test_a_bot_that_scribbles_on_what_it_is_handed_changes_nothing():
    def careless(view, actions):
        choice = view.ask()
        actions.clear()
        view.play.matches = view.play.gain = view.down = 99
        return choice

    assert measured(gridiron.simulate(games=1, player=careless)) == measured(
        gridiron.simulate(games=1)
    )


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        (lambda view, actions: None, "returned None, which is not an Action"),
        (lambda view, actions: actions, r"returned \[<.*, which is not an Action"),
        (lambda view, actions: Action(Verb.ACCEPT), "chose accept, which is not legal"),
        (lambda view, actions: Action("run"), "raised TypeError: An action needs a Verb"),
        (lambda view, actions: view.ask("skiled"), "raised InputError: .* Did you mean skilled"),
        (lambda view: None, "raised TypeError: .* takes 1 positional argument"),
    ],
)
def test_a_bots_fault_names_the_game_and_the_situation(bot, complaint, tmp_path):
    where = r"In game number 0 of seed 4 \(1st 15:00, Player 0, CPU 0.*\), <lambda> "
    with pytest.raises(BotError, match=f"{where}{complaint}.*The choices were: "):
        gridiron.simulate(player=bot, seed=4, plays=tmp_path / "plays.csv")
    assert not list(tmp_path.glob("*plays*"))


def test_a_fault_in_a_later_game_can_be_found_again():
    periods = []

    def tires(view, actions):
        periods.append(view.period)
        if max(periods) > view.period:
            raise KeyError("tired")
        return view.ask()

    with pytest.raises(BotError) as caught:
        gridiron.simulate(player=tires, seed=9)
    assert (caught.value.seed, caught.value.number) == (9, 1)
    assert isinstance(caught.value.__cause__, KeyError)


def test_two_bots_can_be_compared_under_one_rule_set():
    result = gridiron.compare("classic", "classic", player_b="casual", games=500)
    assert result.difference["win_rate"].high < 0
    assert result.table.where(metric="win_rate")[0]["verdict"] == "real"
    assert not any("same games" in finding for finding in result.findings)
    assert "by skilled and casual" in repr(result)


def test_a_report_names_both_players(tmp_path):
    result = gridiron.compare("classic", "classic", player_b=lambda view, _: view.ask(), games=1)
    gridiron.write_report(result, tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "skilled (A) and &lt;lambda&gt; (B)" in page


def test_numpys_numbers_serve_as_numbers():
    grid = gridiron.sweep("classic", {"first_down": np.arange(30, 41, 10)}, games=np.int64(20))
    assert measured(grid.points[(40,)]) == measured(gridiron.simulate(games=20))
    assert repr(grid) == "<Sweep: classic@veteran, 2 of first_down, each 20 games by skilled>"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gridiron.simulate("clasic"), "Did you mean classic"),
        (lambda: gridiron.simulate(games=1e4), "games must be a whole number, not 10000.0"),
        (lambda: gridiron.simulate(player=7), "player must be a bot's name or file"),
        (lambda: gridiron.simulate(plays="nowhere/plays.csv"), "there is no folder nowhere"),
        (lambda: gridiron.simulate(plays="mine.yaml"), "the name of a rule file"),
        (lambda: gridiron.sweep("classic", {"first_down": 30}), "vary must be settings and"),
        (lambda: gridiron.tune({"vary": {"first_down": [30, 50]}}), "^goals: goals is"),
        (lambda: gridiron.tune(3), "goals must be a goals file or a mapping"),
        (lambda: gridiron.write_report("classic", "r.html"), "result must be what one"),
    ],
)
def test_bad_input_is_named(call, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=message):
        call()
