import pytest

import gridiron
from gridiron.tools.compare import many_runs
from tests.engine.situations import frozen

RULES = frozen()
ONLY = ["offense.run.per_match", "points.safety", "weather.rain.run", "calls.run.weight"]


@pytest.fixture(scope="module")
def ranking():
    return gridiron.sensitivity(RULES, only=[*ONLY, "cards.match.colours"], games=400, jobs=1)


def row(result, key):
    return result.table.where(key=key)[0]


def untimed(result):
    return result.to_json() | {"run": None}


def test_the_largest_effect_comes_first(ranking):
    sizes = [abs(effect.value) for effect in ranking.effects.values()]
    assert sizes == sorted(sizes, reverse=True)
    assert list(ranking.effects)[:2] == ["cards.match.colours", "offense.run.per_match"]
    assert ranking.table.column("verdict")[:3] == ["real", "real", "unclear"]


def test_an_effect_is_what_compare_finds_for_that_step(ranking):
    found = row(ranking, "offense.run.per_match")
    stepped = RULES.changed({found["key"]: found["after"]})
    compared = gridiron.compare(RULES, stepped, games=found["games"], jobs=1)
    assert ranking.effects[found["key"]] == compared.difference["win_rate"]


def test_of_a_setting_s_words_the_one_that_does_most_is_shown(ranking):
    assert row(ranking, "cards.match.colours")["step"] == "any"


def test_games_go_to_the_settings_that_are_noisy(ranking):
    games = [row(ranking, key)["games"] for key in ONLY]
    assert games[0] > 400 > games[1] >= games[2] > games[3] == 0


def test_a_setting_that_changes_no_game_has_no_effect(ranking):
    for key in ("weather.rain.run", "calls.run.weight"):
        assert ranking.effects[key] == gridiron.Estimate(0, 0, 0)
        assert row(ranking, key)["verdict"] == "same"


def test_a_setting_that_changes_games_but_no_winner_is_not_certain_to_do_nothing():
    key = "hail_mary.interception_odds"
    found = row(gridiron.sensitivity(RULES, only=key, step=100, games=400), key)
    assert (found["effect"], found["verdict"]) == (0, "unclear")
    assert found["low"] < -2 / 400 and found["high"] > 2 / 400


def test_the_weather_counts_only_when_it_is_that_weather():
    rainy = gridiron.sensitivity(RULES, only="weather.*.kick_yards", weather="rain", games=100)
    moved = [found["key"] for found in rainy.table if found["verdict"] != "same"]
    assert moved == ["weather.rain.kick_yards"]


def test_the_games_that_choose_are_not_the_games_that_measure(monkeypatch):
    seeds, play = [], many_runs.ManyRuns.play

    def watched(self, runs, seed, on_progress):
        seeds.append(seed)
        return play(self, runs, seed, on_progress)

    monkeypatch.setattr(many_runs.ManyRuns, "play", watched)
    gridiron.sensitivity(RULES, only="overtime.format", games=10, seed=5)
    trial, measured = seeds
    assert trial != measured == 5


def test_cores_and_the_size_of_batches_change_nothing(ranking, monkeypatch):
    monkeypatch.setattr(many_runs, "MOST_GAMES", 77)
    again = gridiron.sensitivity(RULES, only=[*ONLY, "cards.match.colours"], games=400, jobs=2)
    assert untimed(again) == untimed(ranking)


def test_the_interpreted_engine_gives_the_same_ranking():
    options = {"only": ONLY[:2], "games": 2, "metric": "points", "start": {"qtr": 4, "clock": 300}}
    plain = gridiron.sensitivity(RULES, compiled=False, **options)
    assert untimed(plain) == untimed(gridiron.sensitivity(RULES, **options))


def test_a_bot_of_your_own_can_play():
    def first_action(view, actions):
        return actions[0]

    start = {"qtr": 4, "clock": 200}
    found = gridiron.sensitivity(RULES, only=ONLY[0], player=first_action, games=2, start=start)
    assert (found.to_json()["player"], list(found.effects)) == ("first_action", ONLY[:1])


def test_any_metric_can_be_ranked_by():
    for name, level in gridiron.simulate(RULES, games=20).metrics.items():
        if level and not name.startswith(("player_", "cpu_")):
            found = gridiron.sensitivity(RULES, metric=name, only="max_loss", games=20, jobs=1)
            assert (found.baseline, list(found.effects)) == (level, ["max_loss"])


def test_a_step_that_leaves_the_metric_undefined_is_left_out():
    options = {"metric": "player_yards_per_run", "only": "calls.run.used_by", "games": 20}
    found = gridiron.sensitivity(RULES.changed({"calls.pass.used_by": "player"}), **options)
    assert "player_yards_per_run is undefined" in found.left_out["calls.run.used_by"]


def test_a_metric_that_the_rules_never_give_is_refused():
    with pytest.raises(gridiron.InputError, match="third_down_rate is undefined under these"):
        gridiron.sensitivity(RULES.changed({"downs": 1}), metric="third_down_rate", only="downs")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"metric": "winrate"}, "Did you mean win_rate?"),
        ({"only": "frist_down"}, "Did you mean first_down?"),
        ({"only": 3}, "only must be keys"),
        ({"step": 0}, "step must be from 1 to 100"),
        ({"step": 0.1}, "step must be a whole number"),
        ({"games": 0}, "games must be from 1"),
    ],
)
def test_a_mistaken_argument_is_named(options, message):
    with pytest.raises(gridiron.InputError, match=message):
        gridiron.sensitivity(**options)
