"""Rules to play through the window: the manual's examples, and a file that is at every limit."""

from functools import cache
from pathlib import Path

from gridiron.engine.actions import Verb
from gridiron.match.match import Match
from gridiron.rules import load_rules
from tests.engine.situations import QUIET, lay, sensible, snap

EXAMPLES = sorted((Path(__file__).parents[4] / "docs" / "examples").glob("*.yaml"))
RUNS = ["quarterback_sneak_behind_the_left_guard", "toss", "counter_trey", "w" * 40]
PASSES = ["bubble_screen_to_the_slot_receiver", "slant", "four_verticals", "flea_flicker"]
GUESSES = ["all_out_blitz_from_the_weak_side_corner", "nickel", "stack_the_box", "m" * 40]
GUESSES += ["cover_two", "spy", "prevent", "everything"]
CHATTER = "A <b>long</b> {description} with 100% of\nits words, Ünïcödé and 球. " * 2
PERKS = [
    ({"at": "deal", "side": "offense"}, {"preview": 2}),
    ({"at": "match", "suit": "clubs"}, {"yards": 1}),
    ({"at": "whistle", "kind": "run"}, {"yards": 1}),
    ({"at": "chain", "rank": 7}, {"wilds": 1}),
    ({"at": "deal", "down": 3}, {"match": {"colours": "any", "more_ranks": [0, 5], "wrap": True}}),
    ({"at": "chain", "length": {"least": 4}}, {"times": 1.1, "cards": 1}),
]


def example(name):
    return str(next(path for path in EXAMPLES if path.stem == name))


@cache
def extreme(length, plain_too=False):
    """Eight calls and guesses with long names, or ten with run and pass, 30 perks and six downs."""
    calls = [*RUNS, *PASSES]
    changes = {"downs": 6, "field_length": length, "end_zone": 5 if length > 100 else 30}
    changes |= {"clock.quarter_minutes": 2, "cards.deck.add": ["7H", "7H", "8S"]}
    if length < 100:
        spots = ("kickoff_from", "free_kick_from", "rouge_spot", "kickoff.touchback")
        changes |= {f"kicks.{spot}": 8 for spot in (*spots, "punt.touchback")}
    for at, (call, guess) in enumerate(zip(calls, GUESSES, strict=True)):
        kind = "run" if call in RUNS else "pass"
        changes |= {
            f"calls.{call}": {"kind": kind, "description": CHATTER, "turnover_odds": at / 200},
            f"guesses.{guess}": {"covers": calls[: at + 1], "description": CHATTER * (at % 2)},
            f"offense.{call}": {"start": -at, "per_match": 2 + at // 2},
            f"defense.right_guess.{call}": {"start": 10 + at, "per_match": -2},
            f"defense.wrong_guess.{call}": {"start": 14 + 2 * at, "per_match": -2},
            f"shifts.offense.{call}": {"least": -(at % 3), "most": at % 3},
        }
    for name in () if plain_too else ("run", "pass"):
        changes |= {f"{part}.{name}.used_by": "nobody" for part in ("calls", "guesses")}
    for at in range(30):
        when, then = PERKS[at % len(PERKS)]
        when = {**when, "call": calls[at % len(calls)]} if "kind" not in when else when
        name = f"perk_{at}" + "_with_a_name_that_goes_on_and_on" * (at % 2)
        changes[f"perks.{name}"] = {"when": when, "then": then, "description": CHATTER * (at % 2)}
    return load_rules("pro").changed(changes)


def plain_choice(match):
    """It never hurries, since the window keeps a hurry-up back until the call."""
    action = sensible(match._game)
    return match.legal_actions()[0] if action.verb == Verb.HURRY else action


def first_game_where(rules, wanted, fixture=None):
    """The first seeded game to reach a wanted moment by plain choices, stopped there."""
    for seed in range(200):
        match = Match.new(rules, seed, fixture)
        while not match.over and not wanted(match):
            match.act(plain_choice(match))
        if wanted(match):
            return match
    raise AssertionError("No game reached that moment.")


def started(base, **start):
    """Rules with no accidents, whose game opens in a huddle."""
    rules = load_rules(base) if isinstance(base, str) else base
    return rules.changed({**QUIET, "start": {"qtr": 1, "clock": 60, **start}})


def dealt(rules, cards, call="run", guess="pass"):
    """A game just after the snap, with these cards on the table."""
    match = Match.new(rules, 1)
    snap(match._game, call, guess)
    lay(match._game, cards)
    return match
