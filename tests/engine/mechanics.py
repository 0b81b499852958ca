"""Random playbooks, decks, perks and starts, whose names must agree as no schema can say."""

from copy import deepcopy

from gridiron.cards.names import RANK_NAMES, SUIT_LETTERS
from gridiron.engine.perk_rules import MAX_PERKS, Previous
from gridiron.engine.state import MAX_PLAYBOOK
from gridiron.rules.schema_perks import MOMENTS

WRITTEN_APART = ("start", "calls", "guesses", "shifts", "perks", "deck", "match")
CARDS = [rank + suit for rank in RANK_NAMES for suit in SUIT_LETTERS]
SUITS = ["spades", "clubs", "hearts", "diamonds"]
SPOTS = (
    "kicks.kickoff_from",
    "kicks.free_kick_from",
    "kicks.rouge_spot",
    "kicks.kickoff.touchback",
    "kicks.punt.touchback",
    "two_point.spot",
    "overtime.spot",
)


def random_mechanics(random, wildness, values, any_table):
    """Add to complete `values`. Each part is drawn at odds of three times `wildness`."""
    for *path, key in (spot.split(".") for spot in SPOTS):
        section = values[path[0]] if len(path) == 1 else values[path[0]][path[1]]
        section[key] = min(section[key], values["field_length"] - 2)
    if random.random() < 3 * wildness:
        _playbook(random, wildness, values, any_table)
    for part in (_cards, _shifts, _perks, _start):
        if random.random() < 3 * wildness * (0.2 if part is _start else 1):
            part(random, values)


def _some(random, items, most=3):
    return random.sample(list(items), random.randint(1, min(most, len(items))))


def _playbook(random, wildness, values, any_table):
    calls, guesses, slots = values["calls"], values["guesses"], values["cards"]["max_slots"]
    for number in range(random.choice([1, 3, MAX_PLAYBOOK - 2])):
        calls[f"call{number}"] = {"kind": random.choice(["run", "pass"])}
        for tables in (values["offense"], *values["defense"].values()):
            usual = deepcopy(tables[random.choice(["run", "pass"])])
            tables[f"call{number}"] = any_table() if random.random() < wildness else usual
    for number in range(random.choice([0, 1, MAX_PLAYBOOK - 2])):
        guesses[f"guess{number}"] = {"covers": _some(random, calls)}
    for option in (*calls.values(), *guesses.values()):
        option["used_by"] = random.choice(["both"] * 5 + ["player", "cpu", "nobody"])
        option["weight"] = random.choice([0, 1, 10, 10, 10_000])
        option["weights"] = {random.choice(["short", "long", "chasing"]): random.choice([0, 50])}
    for call in calls.values():
        key = random.choice(["open_slots", "covered_slots", "defense_slots"])
        call |= {key: random.randint(2, slots), "turnover_odds": random.choice([0, 0, 0.05, 1])}
        call["chains"] = random.choice([None, None, 0, 1, 3])


def _match(random):
    return {
        "colours": random.choice(["opposite", "same", "any"]),
        "ranks": _some(random, range(13), random.choice([1, 2, 13])),
        "wrap": random.random() < 0.5,
    }


def _cards(random, values):
    remove = random.choice([[], _some(random, CARDS, 40), _some(random, SUITS)])
    add = random.choices(_some(random, CARDS), k=random.randint(0, 3 + len(remove)))
    values["cards"]["deck"] = {"remove": remove, "add": add}
    if random.random() < 0.7:
        values["cards"]["match"] = _match(random)


def _shifts(random, values):
    shifts = [{"least": -3, "most": 5}, {"least": -100, "most": -40}, [0, 0, 100], []]
    values["shifts"] = {
        table: {call: random.choice(shifts) for call in _some(random, values["calls"])}
        for table in _some(random, ["offense", "right_guess", "wrong_guess"])
    } | {"keep_incomplete": random.random() < 0.5}


def _perks(random, values):
    count = random.choice([1, 5, 5, 12, MAX_PERKS])
    values["perks"] = {f"perk{at}": _perk(random, values, at < 3) for at in range(count)}


def _perk(random, values, may_change_matches):
    def bounds(least, most):
        return {random.choice(["least", "most"]): random.randint(least, most)}

    def amount(least, most):
        return random.choice([least, most, 1, 1, min(2, most)])

    conditions = {
        "side": random.choice(["offense", "defense"]),
        "call": _some(random, values["calls"]),
        "kind": random.choice(["run", "pass"]),
        "guess": _some(random, values["guesses"]),
        "covered": random.random() < 0.5,
        "previous": _some(random, [each.name.lower() for each in Previous]),
        "down": _some(random, range(1, values["downs"] + 1)),
        "qtr": bounds(1, 5),
        "distance": bounds(1, 40),
        "yards_to_goal": bounds(1, values["field_length"] - 1),
        "lead": bounds(-10, 10),
        "suit": _some(random, [*SUITS, "red", "black"]),
        "rank": _some(random, [2, 7, 10, "A", "K", "wild"]),
        "length": bounds(2, 5),
        "suits": bounds(1, 4),
        "matches": bounds(1, 8),
        "gain": bounds(-5, 20),
    }
    effects = {
        "yards": amount(-100, 100),
        "times": random.choice([0, 0.5, 1.5, 10]),
        "matches": amount(-10, 10),
        "slots": amount(-12, 12),
        "deck_wilds": amount(-4, 4),
        "wilds": amount(1, 4),
        "cards": amount(1, 12),
        "preview": amount(1, 5),
        "card_odds": random.choice([-1, 0.1, 1]),
        "turnover_odds": random.choice([-1, 0.02, 0.02, 1]),
    }
    if may_change_matches:
        effects["match"] = random.choice([_match(random), {"more_ranks": [0]}, {"wrap": True}])
    at = random.choice(["deal", "match", "chain", "whistle"])

    def drawn(part, options, least):
        allowed = [key for key in options if at in MOMENTS[part].get(key, [at])]
        return {key: options[key] for key in random.sample(allowed, random.randint(least, 2))}

    return {"when": {"at": at, **drawn("when", conditions, 0)}, "then": drawn("then", effects, 1)}


def _start(random, values):
    to_goal = random.randint(1, values["field_length"] - 1)
    values["start"] = {
        "qtr": random.choice([1, 2, 3, 4, 4]),
        "clock": random.choice([1, 60]),
        "score": random.choice([[0, 0], [17, 21], [999, 0]]),
        "timeouts": [random.randint(0, 10), 0],
        "offense": random.choice(["player", "cpu"]),
        "yards_to_goal": to_goal,
        "down": random.randint(1, values["downs"]),
        "distance": random.randint(1, to_goal),
    }
