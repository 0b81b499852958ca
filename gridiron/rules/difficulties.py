"""What a rule file does to its difficulties that its author may not have meant."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gridiron.rules.cautions import Caution, caution
from gridiron.rules.fields import in_words
from gridiron.rules.idle import idle_parts
from gridiron.rules.loading import RuleFile, load_layers
from gridiron.rules.ruleset import VETERAN, RuleSet, leaves
from gridiron.rules.sources import BUILT_IN
from gridiron.storage.yaml.document import dotted, printable

KEYS_NAMED = 4
Levels = Mapping[str, RuleSet]


def same_games(source: str | Path) -> list[Caution]:
    """One for each set of difficulties that play alike."""
    layers = load_layers(source)
    return [_same_game(names, layers) for names in _alike(layers[-1][1])]


def cautions(source: str | Path) -> list[Caution]:
    """Those, each value that flattens the difficulties or that none uses, and each idle part."""
    layers = load_layers(source)
    (file, levels), alike = layers[-1], _alike(layers[-1][1])
    found = [_same_game(names, layers) for names in alike]
    if file.path.parent != BUILT_IN:
        if len(layers) > 1 and VETERAN in layers[-2][1]:
            told = {name for names in alike for name in names}
            found += _flattened(file, layers[-2][1], levels, told)
        found += _unused(file, levels)
        found += idle_parts(list(levels.values()))
    return found


def _alike(levels: Levels) -> list[list[str]]:
    groups = (
        tuple(name for name in levels if levels[name].engine == rules.engine)
        for rules in levels.values()
    )
    return [list(names) for names in dict.fromkeys(groups) if len(names) > 1]


def _same_game(names: Sequence[str], layers: Sequence[tuple[RuleFile, Levels]]) -> Caution:
    levels = layers[-1][1]
    for file, earlier in reversed(layers[:-1]):
        if keys := _differing([earlier[name] for name in names if name in earlier]):
            places = {_place(levels[name], key) for name in names for key in keys}
            parent, where = printable(file.path.stem), _keys(sorted(places))
            return caution(
                "made_equal", names=in_words(names), parent=parent, keys=_keys(keys), places=where
            )
    return caution("never_different", names=in_words(names))


def _flattened(file: RuleFile, before: Levels, levels: Levels, told: set[str]) -> Iterator[Caution]:
    """A difficulty that has a block in the file is taken to be as its author wants it."""
    own = [dotted(path) for path in leaves(file.top.data, ()) if path]
    lost = {
        name: [
            key
            for key in _differing([before[VETERAN], before[name]])
            if any(_overlap(key, each) for each in own)
        ]
        for name in before
        if name not in {*file.blocks, *told}
    }
    if names := [name for name in lost if lost[name]]:
        keys = list(dict.fromkeys(key for name in names for key in lost[name]))
        place = _place(levels[names[0]], keys[0])
        yield caution("flattened", names=in_words(names), place=place, keys=_keys(keys))


def _unused(file: RuleFile, levels: Levels) -> Iterator[Caution]:
    if file.heading.extends is None or file.blocks.keys() < levels.keys():
        return
    blocks = [set(leaves(block.data, ())) for block in file.blocks.values()]
    hidden = [
        path
        for path in leaves(file.top.data, ())
        if path
        and all(any(leaf and path[: len(leaf)] == leaf for leaf in block) for block in blocks)
    ]
    if hidden:
        keys = _keys([dotted(path) for path in hidden])
        yield caution("unused", place=file.top.place(*hidden[0]), keys=keys)


def _differing(levels: Sequence[RuleSet]) -> list[str]:
    settings = [{key: rules.value(key) for key in rules.origins} for rules in levels]
    keys = dict.fromkeys(key for each in settings for key in each)
    return [key for key in keys if any(s.get(key) != settings[0].get(key) for s in settings)]


def _place(rules: RuleSet, key: str) -> str:
    """Where a setting was written, or the table that took its place."""
    return next((at for each, at in rules.origins.items() if _overlap(key, each)), rules.name)


def _overlap(one: str, other: str) -> bool:
    return f"{one}.".startswith(f"{other}.") or f"{other}.".startswith(f"{one}.")


def _keys(keys: Sequence[str]) -> str:
    more = len(keys) - KEYS_NAMED
    return in_words([*keys[:KEYS_NAMED], *[f"{more} more"] * (more > 0)])
