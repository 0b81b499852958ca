"""The schema's promise: whatever it accepts, the engine can play to the end."""

import random
from contextlib import suppress

import pytest

from gridiron.engine.game import Game
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.expected_types import shapes_at

CLASSIC = load_rules()
# Longer games would only make this test slow.
SHORT = {"clock.quarter_minutes": 2, "overtime.minutes": 1}
MOST_ACTIONS = 100_000


def at_the_limits(chance):
    rules = CLASSIC
    for key in chance.sample(list(CLASSIC.origins), len(CLASSIC.origins) // 2):
        shape = shapes_at(RulesSchema, tuple(key.split(".")))[0]
        if "minimum" in shape:
            with suppress(InputError):
                rules = rules.changed({key: shape[chance.choice(["minimum", "maximum"])]})
    return rules.changed(SHORT)


@pytest.mark.parametrize("seed", range(12))
def test_games_end_with_settings_at_their_limits(seed):
    chance = random.Random(seed)
    rules = at_the_limits(chance).engine
    game = Game(rules, seed)
    for _ in range(MOST_ACTIONS):
        if game.over:
            break
        game.act(chance.choice(game.legal_actions()))
        assert 0 < game.view.yards_to_goal < rules.field_length
    assert game.over
