"""Checks that a file's parts agree with the rules, and with the parts that are already known."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gridiron.gauntlet.decks import FEWEST_CARDS, FULL_DECK, changed_deck, is_playable
from gridiron.gauntlet.lineup import rules_alone
from gridiron.gauntlet.parts import Boss, Part, Reward, StartingTeam, section
from gridiron.gauntlet.schema import BOSS_SECTIONS
from gridiron.rules import RuleSet
from gridiron.rules.fields import in_words, listed
from gridiron.rules.layers import check_layer
from gridiron.storage.yaml.document import Document, KeyPath, suggestion
from gridiron.teams.storage import builtin_teams

# It leaves room in a table for any stage's yards.
MOST_PLAY_YARDS = 100


def check_parts(
    document: Document,
    added: Mapping[str, Mapping[str, Any]],
    base: RuleSet,
    builds: Collection[str],
    known: Iterable[Part],
) -> None:
    """Raise InputError, with the file and the line, at the first fault among the `added`."""
    perks = {*base.values["perks"], *(name for part in known for name in part.perks)}
    for key, parts in added.items():
        for part in (part for part in parts.values() if isinstance(part, Part)):
            at = key, part.id
            for name in part.perks:
                if name in perks:
                    raise document.error((*at, "perks", name), "is another perk's name. Rename it.")
                perks.add(name)
            _check_names(document, at, part, base, builds)
            _check_bounds(document, at, part)
            rules_alone(base, part)


def _check_names(
    document: Document, at: KeyPath, part: Part, base: RuleSet, builds: Collection[str]
) -> None:
    def check(names: Iterable[str], known: Collection[str], noun: str, *keys: str) -> None:
        for name in (name for name in names if name not in known):
            complaint = f"names {name}, which is not a {noun}. {suggestion(name, known)}"
            raise document.error((*at, *keys), complaint)

    if isinstance(part, Reward | StartingTeam) and part.build:
        check([part.build], builds, "build", "build")
    if isinstance(part, StartingTeam):
        check([part.team], [team.id for team in builtin_teams()], "built-in team", "team")
    if isinstance(part, Reward) and part.play:
        guesses = [n for n, it in base.values["guesses"].items() if it.get("used_by") != "nobody"]
        check(listed(part.play.covered_by), guesses, "guess", "play", "covered_by")
        table = part.play.yards
        if max(map(abs, table if isinstance(table, list) else [table.start])) > MOST_PLAY_YARDS:
            complaint = f"must stay within {MOST_PLAY_YARDS} yards of 0."
            raise document.error((*at, "play", "yards"), complaint)
        if part.id in base.values["calls"]:
            raise document.error(at, "has the name of a call that every team has. Choose another.")


def _check_bounds(document: Document, at: KeyPath, part: Part) -> None:
    if not is_playable(changed_deck(FULL_DECK, part)):
        complaint = f"must leave at least {FEWEST_CARDS} cards, some of which match. Remove fewer."
        raise document.error((*at, "deck"), complaint)
    if sum(perk.then.match is not None for perk in part.perks.values()) > 1:
        raise document.error((*at, "perks"), "may have only one perk that changes what matches.")
    if isinstance(part, Boss):
        layer = section(part.source, "rules")
        check_layer(layer, (*at, "rules"))
        for key in (key for key in layer.data if key not in BOSS_SECTIONS):
            advice = f"It may change {in_words(BOSS_SECTIONS)}, and have perks and a deck."
            raise document.error((*at, "rules", key), f"is not for a boss to change. {advice}")
