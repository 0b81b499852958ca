"""The lab takes short cuts to a stage's rules and a bot's strategy. They must change nothing."""

import pytest

from gridiron.bots.analysis import build_strategy
from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose, luck_for
from gridiron.engine.game import Action, Game
from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.lineup import rules_for
from gridiron.gauntlet.run import Status
from gridiron.tools.gauntlet.drafting import BestDrafter, stored_worths
from gridiron.tools.gauntlet.packing import Pieces
from gridiron.tools.gauntlet.playing import Batch, Field
from gridiron.tools.gauntlet.practice import DEALS
from gridiron.tools.gauntlet.staging import Stager
from tests.tools.gauntlet.stacks import largest_stack


def action_of(strategy, game):
    action = choose(game.view, game.rules, strategy, luck_for(game.state, strategy))
    return Action.unpack(action, game.view, game.rules)


def test_the_lab_s_run_is_the_run_that_the_window_keeps():
    content, bot, drafter = built_in_content(), bot_named("skilled"), BestDrafter(stored_worths())
    batch = Batch(1, tuple(content.teams), next(iter(content.ranks)), drafter, range(20))
    played = zip(batch.runs(content), Field(content, bot).play(batch), strict=True)
    run, finished = max(played, key=lambda pair: len(pair[1].results))
    saved = SavedRun(run)
    while not saved.ended:
        if saved.run.status == Status.CHOOSING:
            saved.run = drafter.pick(saved.run)
        match = saved.kick_off()
        strategy = build_strategy(match._game.rules, bot.style, DEALS)
        while not match.over:
            match.act(action_of(strategy, match._game))
        saved.settle()
    assert len(finished.results) > len(content.stages)
    assert (saved.run.results, saved.run.picks) == (finished.results, finished.picks)


@pytest.mark.parametrize("number", range(4))
def test_the_largest_stacks_play_in_the_lab_as_their_rule_sets_do(number):
    content, bot = built_in_content(), bot_named("skilled")
    lineup, stager = largest_stack(content, number), Stager(Pieces(content, bot))
    stager.set_up(stager.pieces.setting(lineup))
    rules = rules_for(content.base, lineup).engine
    strategy = build_strategy(rules, bot.style, DEALS)
    for seed in range(3):
        game = Game(rules, seed)
        while not game.over:
            game.act(action_of(strategy, game))
        assert [team.score for team in game.view.teams] == [*stager.play(seed)[2:]]
