"""A bot's own YAML file: how it is read, and that its tactics are what the bot then does."""

from pathlib import Path

import pytest

from gridiron.bots.bot import bot_named
from gridiron.engine.actions import Verb
from gridiron.engine.game import Game
from gridiron.engine.state import Call, Phase, lead_of, on_offense
from gridiron.errors import InputError
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen
from tests.tools.simulated import PLAYBOOK, logged

SAMPLE = Path(__file__).with_name("bot-format-1.yaml")


@pytest.fixture
def bot_of(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, name="mine.yaml"):
        Path(name).write_text(text, encoding="utf-8")
        return bot_named(name)

    return read


def choices(bot, wanted, games=2):
    """The verbs that a bot chose wherever `wanted` held of the view."""
    found = []
    for number in range(games):
        game = Game(frozen().engine, 1, number)
        while game.view.phase != Phase.OVER:
            action = bot.choose(game)
            found += [action.verb] * bool(wanted(game.view))
            game.act(action)
    return found


def calling(view):
    return view.phase == Phase.CALL and view.period == 1


def test_a_file_with_no_change_plays_as_the_bot_that_it_extends(bot_of):
    ours = simulate(frozen(), 50, bot_of("extends: casual"))
    assert (ours.player, ours.metrics) == ("mine", simulate(frozen(), 50, "casual").metrics)


def test_a_tactic_holds_only_in_its_situation(bot_of):
    bot = bot_of("tactics: [{when: {down: 2, lead: {most: 0}}, do: punt}]")

    def suited(view):
        return view.down == 2 and lead_of(view, 0) <= 0

    assert set(choices(bot, lambda view: calling(view) and suited(view))) == {Verb.PUNT}
    assert Verb.PUNT not in choices(bot, lambda view: calling(view) and view.down == 1)


def test_a_later_tactic_overrules_an_earlier_and_may_follow_a_call(bot_of):
    bot_of("tactics: [{do: go_for_it}, {call: run}]", "runner.yaml")
    bot = bot_of("extends: runner.yaml\ntactics: [{when: {after: run}, call: pass}]")

    def after_run(view):
        return view.play.call == Call.RUN and view.play.offense == view.offense

    assert set(choices(bot, lambda view: calling(view) and after_run(view))) == {Verb.PASS}
    assert set(choices(bot, lambda view: calling(view) and not after_run(view))) == {Verb.RUN}


def test_a_call_leaves_the_guess_and_the_kicks_alone(bot_of):
    bot = bot_of("extends: casual\ntactics: [{call: run}]")
    assert Verb.PASS in choices(bot, lambda view: view.phase == Phase.GUESS)
    assert Verb.PUNT in choices(bot, lambda view: view.phase == Phase.CALL, games=4)


def test_a_bot_can_stop_while_it_still_has_a_match(bot_of):
    bot = bot_of("tactics: [{when: {side: offense, stuck: false, matches: 2}, do: end_play}]")
    at_two = choices(
        bot, lambda view: view.phase == Phase.CARDS and on_offense(view) and view.play.matches == 2
    )
    assert Verb.END_PLAY in at_two
    assert Verb.MATCH not in at_two


def test_odds_mix_a_tactic_in(bot_of):
    played = simulate(frozen(), 300, bot_of("tactics: [{call: run}, {call: pass, odds: 25%}]"))
    plays = played.counts.histograms[0]["sides"]["calls"]["plays"][0].sum(axis=1)
    assert plays[1] / plays.sum() == pytest.approx(0.25, abs=0.02)


def test_the_sample_plays_the_same_compiled_and_interpreted():
    rules, bot = frozen().changed(PLAYBOOK), bot_named(SAMPLE)
    assert logged(rules, 2, bot) == logged(rules, 2, bot, compiled=False)
    assert (bot.style.plan.go_own_half, bot.tactic_count) == (15_000, 7)


def test_a_file_as_people_type_it_is_the_same_bot(bot_of):
    clean = bot_of("clock_lean: 0.25\ntactics: [{when: {side: defense}, do: big_play}]")
    typed = "Clock Lean: 0,25\r\nTactics:\r\n- When: {Side: Defence}\r\n  Do: Big Play\r\n"
    Path("typed.yaml").write_text(typed, encoding="utf-16")
    rules = frozen().engine
    assert bot_named("typed.yaml").strategy_for(rules) == clean.strategy_for(rules)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("presing: always", r"mine.yaml:1: presing is not .*Did you mean pressing"),
        ("level: skilled\nplan: {go_midfield: -1}", r"mine.yaml:2: plan.go_midfield must be"),
        ("weights: {horizon: 0}", r"mine.yaml:1: weights.horizon must be"),
        ("tactics:\n- {do: punt}\n- {do: pun}", r"mine.yaml:3: tactics.1.do .*punt"),
        ("tactics:\n- {do: punt, call: run}", r"mine.yaml:2: .*give one of call, guess and do"),
        ("tactics: [{do: punt, when: {stuck: true}}]", "stuck is only for"),
        ("tactics: [{call: run, when: {side: defense}}]", "never done on defense"),
        pytest.param("tactics: [" + "{do: punt}, " * 33 + "]", "0 to 32 entries", id="too many"),
        ("extends: skiled", r"mine.yaml:1: extends: There is no bot called skiled. Did you mean"),
        ("extends: mine.yaml", "in a circle"),
        ("extends: gone.yaml", r"mine.yaml:1: extends: gone.yaml: there is no such file"),
        ("format: 2", "Upgrade Gridiron"),
    ],
)
def test_a_mistake_is_refused_with_its_place(bot_of, text, message):
    with pytest.raises(InputError, match=message):
        bot_of(text)


def test_a_call_that_the_rules_lack_is_refused_at_its_line(bot_of):
    bot = bot_of("extends: random-press\ntactics:\n- {do: punt}\n- {call: scren}")
    with pytest.raises(InputError, match=r"mine.yaml:4: .* names scren, .*Did you mean screen"):
        bot.check(frozen().changed(PLAYBOOK).engine)
