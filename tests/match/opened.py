"""Rules that use every open mechanic, with numbers that never move, and games played under them."""

from functools import cache
from random import Random

from gridiron.engine.actions import Verb
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import RuleSet
from gridiron.rules.keys import plain
from tests.match.chained import chained, greedy

CHOICES = (Verb.RUN, Verb.PASS, Verb.CALL)
PLAYBOOK = {
    "calls.deep_shot": {"kind": "pass"},
    "guesses.blitz": {"covers": ["run", "deep_shot"]},
    "offense.deep_shot": [-8, 0, 0, 0, 0, *range(10, 70, 5)],
    "defense.right_guess.deep_shot": [25, 0, 0, -7],
    "defense.wrong_guess.deep_shot": [45, 30, 20, 10, 0, 0, -7],
}
OPENED = {
    **PLAYBOOK,
    "downs": 3,
    "field_length": 110,
    "points.rouge": 1,
    "kicks.extra_point_odds": 0.7,
    "clock.quarter_minutes": 4,
    "clock.warning_seconds": 180,
    "cards.deck": {"remove": ["KS", "KH", "KD"], "add": ["7H", "7H", "7H", "8S"]},
    "shifts": {"wrong_guess": {"run": {"least": -2, "most": 2}}},
    "perks": {
        "ground_game": {
            "when": {"at": "match", "kind": "run", "suit": "clubs"},
            "then": {"yards": 1},
        },
        "lucky_seven": {"when": {"at": "chain", "rank": 7}, "then": {"cards": 1}},
        "wall": {"when": {"at": "deal", "side": "defense"}, "then": {"match": {"wrap": True}}},
        "lean": {"when": {"at": "whistle", "call": "run"}, "then": {"yards": 1}},
    },
    "overtime.format": "alternating",
    "overtime.periods": 40,
    "overtime.two_point_from": 2,
    "overtime.tries_from": 3,
}
# Overtime follows at once.
LEVEL_AT_THE_END = {"qtr": 4, "clock": 1, "score": [17, 17], "yards_to_goal": 90}


def with_settings(rules, settings):
    """Unlike `changed`, this can add a call or a perk."""
    values = plain(rules.values)
    for key, value in settings.items():
        *parents, name = key.split(".")
        section = values
        for parent in parents:
            section = section[parent]
        section[name] = value
    return RuleSet.from_values("opened", rules.difficulty, values)


@cache
def opened():
    return with_settings(chained(), OPENED)


@cache
def in_overtime(format="alternating"):
    settings = {"start": LEVEL_AT_THE_END, "overtime.format": format}
    if format != "alternating":
        settings["overtime.periods"] = 2
    return with_settings(opened(), settings)


def varied(match):
    """A plain player's choice, with every call and guess in its turn."""
    action = greedy(match)
    if match.view.phase in (Phase.CALL, Phase.GUESS) and action.verb in CHOICES:
        choices = [each for each in match.legal_actions() if each.verb in CHOICES]
        return Random(len(match.events)).choice(choices)
    return action


def played(rules, seed):
    match = Match.new(rules, seed)
    while not match.over:
        match.act(varied(match))
    return match


@cache
def opened_games():
    """Whole games, and overtime in each format. Tests must not change them."""
    formats = ["alternating"] * 4 + ["both_possess"] * 2 + ["sudden_death"]
    whole = [played(opened(), seed) for seed in range(8)]
    tries = with_settings(in_overtime(), {"overtime.tries_from": 1, "two_point.open_matches": 9})
    overtimes = [played(in_overtime(formats[seed % 7]), seed) for seed in range(42)]
    return whole + overtimes + [played(tries, seed) for seed in range(8)]
