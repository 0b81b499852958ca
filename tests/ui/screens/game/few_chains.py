"""Rules with a few chains to a play, whose numbers owe nothing to the balance of `arena`."""

from gridiron.engine.state import AWAY
from gridiron.rules import load_rules
from tests.engine.situations import QUIET
from tests.ui.screens.game.rule_files import dealt

CHANGES = {
    **QUIET,
    "first_down": 20,
    "cards.match": {"colours": "any", "ranks": [1], "wrap": True},
    "cards.longest_chain": 10,
    "cards.chains_per_play": 1,
    "cards.penalty_cards": 0,
    "calls.pass.chains": 2,
    "offense.run": {"start": 0, "per_match": 2},
    "offense.pass": {"start": 0, "per_match": 5},
    "defense.right_guess.pass": {"start": 4, "per_match": -2},
    "big_play.card_odds": [1],
    "big_play.defense_presses": 0,
    "perks.flush": {
        "when": {"at": "chain", "length": {"least": 3}, "suits": 1},
        "then": {"yards": 6},
    },
    "perks.in_stride": {"when": {"at": "chain", "length": {"least": 5}}, "then": {"yards": 1}},
}
# Three hearts make a flush, and the 8 would break it.
HAND = "5H 6H 7H 8S KC 2D"
LAST_CHAIN_ENDS_IT = {"auto_advance": True, "calls.pass.chains": 1}


def few_chains(**changes):
    return load_rules().changed(CHANGES | {"start": {"qtr": 1, "clock": 600}} | changes)


def attacking(cards=HAND, call="run", **changes):
    return dealt(few_chains(**changes), cards, call, "pass")


def defending(cards=HAND, **changes):
    changes.setdefault("start", {"qtr": 1, "clock": 600, "offense": "cpu"})
    match = dealt(few_chains(**changes), cards, "pass", "pass")
    assert match.view.offense == AWAY
    return match


def seated(sit_down, match):
    """Someone who has seen every tip."""
    person = sit_down(match)
    person.app.settings.chain_tip_seen = person.app.settings.preview_tip_seen = True
    return person


def press(person, keys):
    """A frame follows each key, as it does in the real window."""
    for key in keys:
        person.press(key)
        person.window.draw()


def part_of(person, kind):
    return next(part for part in person.screen.parts if isinstance(part, kind))


def words_after(person, seconds):
    """The texts of a frame, so long after the last."""
    for _ in range(round(seconds / 0.1)):
        person.now += 0.1
        person.window.draw()
    return [words for words, _ in person.window.canvas.words]
