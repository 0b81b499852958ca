"""The chance of winning as a browser works it out, beside the desktop's."""

from dataclasses import asdict, replace
from json import dumps

import pytest

from gridiron.advice import quick
from gridiron.advice.fitting import fit_model
from gridiron.advice.model import horizon_of
from gridiron.advice.odds import spot_of
from gridiron.advice.prepared_model import model_path
from gridiron.advice.preparing import prepare_model
from gridiron.bots.bot import bot_named
from gridiron.engine.game import Game
from gridiron.engine.matchup import Matchup, Ratings, Side
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.run.rollout import Spot, mark_spot

SHARE = 0.05
RULES = load_rules("classic")


@pytest.fixture(scope="module")
def prepared():
    return prepare_model(RULES.engine, SHARE)


def test_it_gives_the_desktops_answer_at_every_turn_of_a_game(prepared):
    rules, bot = RULES.engine, bot_named("skilled")
    desktop = fit_model(rules, bot.strategy_for(rules), Matchup(), SHARE)
    game, horizons = Game(rules, 3), set()
    while not game.over:
        game.act(bot.choose(game))
        spot, record = Spot(), spot_of(game.view, rules)
        mark_spot(spot, game.view, rules)
        [chance] = desktop.chance(record, desktop.worth(record))
        assert prepared.chance(spot, rules, prepared.pace.drift) == pytest.approx(chance, abs=1e-4)
        assert prepared.horizon(spot, rules) == horizon_of(record, rules, desktop.pace)[0]
        horizons.add(prepared.horizon(spot, rules))
    assert len(horizons) == 3


def test_the_stronger_team_has_the_better_chance(prepared):
    strong, weak = Side(Ratings(*[15] * 5)), Side(Ratings(*[5] * 5))
    pairs = [weak, strong], [Side(), Side()], [strong, weak]
    views = (Game(RULES.engine, 1, matchup=Matchup(pair)).view for pair in pairs)
    low, even, high = (next(quick.chances(RULES.engine, view, prepared)) for view in views)
    assert low + 0.05 < even < high - 0.05


def test_a_hint_comes_with_a_chance_that_rollouts_refine(prepared, tmp_path):
    (path := tmp_path / "model.json").write_text(dumps(asdict(prepared)))
    match = Match.new(RULES, 2)
    while match.view.phase != Phase.CARDS:
        match.act(match.bot_action())
    first, last = quick.advise(RULES.engine, match.view, path, hint=True)
    assert first.usual == last.usual == match.bot_action()
    assert 0 < abs(first.chance - last.chance) < 0.05


def test_a_hopeless_last_minute_has_no_chance(prepared):
    view = replace(Game(RULES.engine, 1).view, period=4, clock=20)
    view.teams[1].score = 30
    assert next(quick.chances(RULES.engine, view, prepared)) < 0.02


def test_a_saved_game_and_a_playoff_find_their_model_but_changed_rules_do_not():
    saved = RuleSet.from_values(RULES.name, RULES.difficulty, RULES.values)
    for same in (saved, RULES.changed({"overtime.periods": 5})):
        assert model_path(same.values) == model_path(RULES.values)
    assert model_path(RULES.changed({"cards.wilds": 0}).values) != model_path(RULES.values)
