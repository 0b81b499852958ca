"""Ways to spoil a sample that mostly keep its syntax, so that the checks behind it are reached."""

import json
import re
from copy import deepcopy

import yaml

NUMBERS = (0, 1, -1, 2, 3, 4, 5, 12, 13, 52, 63, 64, 99, 100, 101, 255, 999, 10**4, 10**6, -(10**6))
NUMBERS += (2**31, 2**32 - 1, 2**63 - 1, -(2**63), 2**64, 10**400)
FRACTIONS = (0.0, 0.5, 1.0, -0.5, 1e-9, 1e308, float("inf"), float("nan"))
TEXTS = ("", " ", "\0", "\n", "\t", "\ud800", "\N{AMERICAN FOOTBALL}", "é", "ß", "٣", "²", "{0}")
TEXTS += ("%s", "*", ".", "../x", "[b]", "=1", "No", "1e5", "55%", "W" * 40, "W" * 5000)
TEXTS += ("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "0000-00-00")
STRANGERS = (None, True, False, [], {}, [[]], [0], {"": 0})


def mutate_json(content, dice):
    try:
        tree = json.loads(content)
    except (ValueError, RecursionError):
        return mutate_text(content, dice)
    return json.dumps(mutate_tree(tree, dice), separators=(",", ":")).encode()


def mutate_yaml(content, dice):
    """Half of the changes are to the text, where YAML has traps of its own."""
    if dice.random() < 0.5:
        try:
            tree = mutate_tree(yaml.safe_load(content), dice)
            return yaml.safe_dump(tree, sort_keys=False, default_flow_style=None).encode()
        except (yaml.YAMLError, ValueError, RecursionError):
            pass
    return mutate_text(content, dice)


def mutate_text(content, dice):
    """Drop, repeat, swap or replace a word, a number, a sign or a line."""
    pattern = dice.choice((rb"[\w.-]+|[\s\S]", rb"[\w.-]+|[\s\S]", rb".*\n?", rb"[\s\S]"))
    pieces = re.findall(pattern, content) or [b""]
    at = dice.randrange(len(pieces))
    odd = str(dice.choice(NUMBERS + FRACTIONS + TEXTS)).encode(errors="surrogatepass")
    pieces[at] = dice.choice((b"", pieces[at] * 2, dice.choice(pieces), odd, dice.randbytes(1)))
    return b"".join(pieces)


def mutate_tree(tree, dice):
    """Change a few values of nested lists and mappings, often neighbours, in place."""
    root = [tree]
    places = list(_places(root))
    parent, key = dice.choice(places) if dice.random() < 0.5 else _walk(root, dice)
    for _ in range(dice.choice((1, 1, 1, 2, 4))):
        kin = [holder[name] for holder, name in places if name == key and _has(holder, name)]
        if _has(parent, key):
            _change(parent, key, kin, dice)
        near = dice.random() < 0.7 and parent
        parent, key = (parent, dice.choice(_keys(parent))) if near else dice.choice(places)
    return root[0] if root else None


def _keys(node):
    return list(node) if isinstance(node, dict) else range(len(node))


def _has(parent, key):
    return key in parent if isinstance(parent, dict) else key < len(parent)


def _places(root):
    """Every container and key. A YAML alias can make a cycle."""
    waiting, seen = [root], set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict | list) and id(node) not in seen:
            seen.add(id(node))
            for key in _keys(node):
                yield node, key
                waiting.append(node[key])


def _walk(root, dice):
    """A place found from the top, so that a long list does not get all the attention."""
    parent, key = root, 0
    while isinstance(parent[key], dict | list) and parent[key] and dice.random() < 0.95:
        parent, key = parent[key], dice.choice(_keys(parent[key]))
    return parent, key


def _change(parent, key, kin, dice):
    """`kin` holds the values that have this key elsewhere, which are likely to pass."""
    value, roll = parent[key], dice.random()
    if roll < 0.04:
        del parent[key]
    elif roll < 0.1:
        parent[key] = deepcopy(dice.choice(STRANGERS + NUMBERS + FRACTIONS + TEXTS))
    elif roll < 0.4 and kin:
        parent[key] = deepcopy(dice.choice(kin))
    elif isinstance(value, bool):
        parent[key] = not value
    elif isinstance(value, int):
        near = value + dice.choice((-1, 1, -2, 2)), dice.randrange(-2, 101), dice.choice(NUMBERS)
        parent[key] = dice.choice(near)
    elif isinstance(value, float):
        parent[key] = dice.choice((dice.random(), dice.choice(FRACTIONS)))
    elif isinstance(value, str):
        parent[key] = dice.choice(("", value)) + dice.choice(TEXTS)
    elif isinstance(value, list) and value:
        start, stop = sorted(dice.randrange(len(value) + 1) for _ in range(2))
        times = dice.choice((0, 0, 2, 2, 40)) if len(value) < 1000 else 0
        value[start:stop] = [deepcopy(item) for item in value[start:stop] * times]
    elif isinstance(value, dict) and value:
        value[dice.choice(TEXTS)] = deepcopy(value[dice.choice(list(value))])
