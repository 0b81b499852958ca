"""Playing on from a view."""

from copy import deepcopy

import pytest

import gridiron
from gridiron import Action, Game, IllegalActionError, InputError, Phase, Verb
from gridiron.engine.redeal import redeal

DRILL = {"qtr": 4, "clock": 120, "score": [17, 21], "offense": "player", "yards_to_goal": 60}


def finished(game, bot="skilled"):
    while not game.over:
        game.act(game.view.ask(bot))
    ours, theirs = game.view.score
    return ours - theirs


def in_phase(phase, rules="classic", seed=1):
    game = Game(rules, seed, start=DRILL | {"offense": "cpu" if phase == Phase.GUESS else "player"})
    while game.view.phase != phase:
        game.act(game.view.ask())
    return game


def future(view):
    imagined = view.imagine(3)
    finished(imagined)
    return imagined.transcript(), view.rollouts(games=20)


@pytest.mark.parametrize("phase", [Phase.CALL, Phase.GUESS, Phase.CARDS], ids=lambda it: it.name)
def test_nothing_hidden_affects_what_is_imagined(phase):
    game = in_phase(phase, "pro")
    expected, endings = future(game.view), set()
    for seed in range(3):
        twin = deepcopy(game)
        # Another deck, choice of the CPU's and later luck, behind the same view.
        redeal(twin._game.state, twin.rules.engine, seed, 0)
        assert future(twin.view) == expected
        finished(twin)
        endings.add(twin.transcript())
    assert len(endings) == 3


def test_games_of_other_seeds_that_look_the_same_are_imagined_the_same():
    views = [Game(seed=seed, start=DRILL).view for seed in range(4)]
    assert all(future(view) == future(views[0]) for view in views)


def test_the_cpu_s_hidden_guess_is_drawn_by_its_odds():
    view = in_phase(Phase.CALL).view
    games = [view.imagine(number) for number in range(300)]
    for game in games:
        game.act(Action(Verb.PASS))
    covered = sum(game.view.play.covered for game in games)
    assert covered / len(games) == pytest.approx(view.pass_odds, abs=0.09)


def test_the_cards_on_show_stay_and_the_rest_come_from_those_unseen():
    view, drawn = in_phase(Phase.CARDS, "pro").view, set()
    for number in range(20):
        game = view.imagine(number)
        assert (game.view.cards, game.view.coming) == (view.cards, view.coming)
        game.act(game.legal_actions()[0])
        drawn |= game.view.seen - view.seen
    assert len(drawn) > 10 and drawn <= set(view.unseen)


def test_imagining_leaves_the_game_and_the_view_as_they_were():
    game, untouched = in_phase(Phase.CARDS), in_phase(Phase.CARDS)
    view = game.view
    assert future(view) == future(view)
    assert str(view) == str(untouched.view)
    finished(game), finished(untouched)
    assert game.events == untouched.events


@pytest.mark.parametrize(("phase", "bot"), [(Phase.CALL, "casual"), (Phase.CARDS, "skilled")])
def test_rollouts_are_the_imagined_games_finished_by_the_bot(phase, bot):
    game = in_phase(phase)
    values = game.view.rollouts(games=4, bot=bot)
    assert list(values) == game.legal_actions()
    for action, value in values.items():
        games = [game.view.imagine(number) for number in range(4)]
        for imagined in games:
            imagined.act(action)
        leads = [finished(imagined, bot) for imagined in games]
        assert value.margin == sum(leads) / 4
        assert value.win_rate == sum((lead > 0) + (lead >= 0) for lead in leads) / 8


def test_rollouts_find_the_kick_that_wins():
    view = Game(start=DRILL | {"clock": 2, "score": [20, 21], "yards_to_goal": 5}).view
    kick, kneel = view.rollouts([Action(Verb.FIELD_GOAL), Action(Verb.KNEEL)], 1500).values()
    assert kick.win_rate > 0.9 and (kneel.win_rate, kneel.margin) == (0, -1)


def test_when_the_teams_take_turns_a_value_is_for_the_one_that_is_choosing():
    margins = {}

    def notes(view, actions):
        if view.period == 3:
            margins[view._view.holder] = view.rollouts(actions[:1], 5)[actions[0]].margin
        return view.ask()

    start = DRILL | {"qtr": 3, "clock": 10, "score": [90, 0]}
    gridiron.simulate(player=notes, games=5, start=start, cpu_vs_cpu=True, jobs=1)
    assert margins[0] > 50 and margins[1] < -50


def test_a_bot_s_file_is_read_afresh_for_each_game(tmp_path):
    file, verbs, values = tmp_path / "mine.yaml", [], []
    for call in ("run", "pass"):
        file.write_text(f"extends: skilled\nonly_call: {call}\n")
        view = Game(start=DRILL | {"qtr": 1}).view
        verbs.append(view.ask(str(file)).verb)
        values.append(view.rollouts(games=5, bot=str(file)))
    assert verbs == [Verb.RUN, Verb.PASS] and values[0] != values[1]


def test_mistakes_are_named():
    game = in_phase(Phase.CALL)
    with pytest.raises(IllegalActionError, match="Cannot accept now"):
        game.view.rollouts([Action(Verb.ACCEPT)])
    with pytest.raises(InputError, match="games must be a whole number from 1"):
        game.view.rollouts(games=0)
    with pytest.raises(InputError, match="number must be a whole number from 0"):
        game.view.imagine(0.5)
    finished(game)
    assert game.view.imagine().over
    with pytest.raises(IllegalActionError, match="The game is over"):
        game.view.rollouts()
