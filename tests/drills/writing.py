"""Small drill files, as a user would write them."""

import yaml

from gridiron.drills.attempt import Attempt
from gridiron.drills.files import read_rung, user_folder

# A dive gains 2 yards and 2 more for each match. 4 5 6 7 8 gains 12, with its bonus.
DIVE = {
    "title": "Mine",
    "briefing": "Score.",
    "start": {"yards_to_goal": 12},
    "calls": ["dive"],
    "plays": 1,
    "seed": 2,
    "deals": ["6H QC 4S 7C 2H 5D 8S KD 10H AS"],
    "goals": [{"chain": 3}, {"gain": 8}, {"result": "touchdown"}],
}


def saved(text, name="mine.yaml"):
    path = user_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def written(name="mine.yaml", **changes):
    return saved(yaml.safe_dump({"drills": {"one": DIVE | changes}}, sort_keys=False), name)


def drill(**changes):
    return read_rung(written(**changes)).drills[0]


def played(*steps, **changes):
    attempt = Attempt(drill(**changes))
    attempt.follow(steps)
    return attempt


def arranged(rules, cards, **start):
    """A game under any rules, whose first deal begins with these cards."""
    extends = saved(yaml.safe_dump(rules.values), "rules/any.yaml")
    return played(extends=str(extends), start=start, calls=None, deals=[cards], plays=20, seed=1)
