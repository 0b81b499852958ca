"""The rules in brief and the terms of data/glossary.yaml, and finding those terms in a text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from gridiron.cards.faces import FIRST_WILD
from gridiron.data import read_yaml
from gridiron.engine.rules import Rules
from gridiron.story.terms import members
from gridiron.ui.screens.learn.figures import chain_limits, figures
from gridiron.ui.screens.learn.playbook import named_in

FILE = "glossary.yaml"
KINDS = ("Run", "Pass")
NUMBER = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    name: str
    template: str
    # A call, a guess or a perk has a kind. Its words are partly a user's, and have no blanks.
    kind: str = ""

    def title(self, rules: Rules) -> str:
        return self.name if self.kind else self.name.format_map(_figures_of(rules))

    def text(self, rules: Rules) -> str:
        return self.template if self.kind else self.template.format_map(_figures_of(rules)).strip()


# Rules cannot be hashed, so the figures of the last ones are kept beside them.
_last: list[tuple[Rules, dict[str, str]]] = []


def _figures_of(rules: Rules) -> dict[str, str]:
    if not _last or _last[0][0] is not rules:
        _last[:] = [(rules, figures(rules))]
    return _last[0][1]


Entries = tuple[GlossaryEntry, ...]


@dataclass(frozen=True, slots=True)
class Mention:
    """A term, at `start` to `end` in a line of text."""

    entry: GlossaryEntry
    start: int
    end: int


def rules_in_brief(rules: Rules) -> list[GlossaryEntry]:
    """Whatever the rules add to plain pairs comes after matching."""
    aim, matching, *rest = (
        GlossaryEntry(name, words) for name, words in read_yaml(FILE)["rules"].items()
    )
    pack = rules.cards.pack
    extras = {
        "deck": members(pack.plain) != list(range(FIRST_WILD)),
        "chain": rules.cards.longest_chain > 2,
        "few_chains": chain_limits(rules),
        "perk": rules.perks.count,
        "preview": rules.cards.preview,
        "lock": rules.cards.wilds_wait,
        "kick": rules.kicks.cards.slots,
    }
    added = (first_time(name) for name in extras if extras[name])
    rouge = [first_time("rouge")] if rules.points.rouge else []
    return [aim, matching, *added, *rest, *rouge, first_time("overtime"), first_time("edge")]


def playbook_entries(rules: Rules) -> Entries:
    return tuple(GlossaryEntry(name, words, kind) for kind, name, words in named_in(rules))


def first_time(name: str) -> GlossaryEntry:
    tip = read_yaml(FILE)["extras"][name]
    return GlossaryEntry(tip["title"], tip["says"])


def keys() -> list[GlossaryEntry]:
    return _entries("keys")


def _entries(section: str) -> list[GlossaryEntry]:
    return [GlossaryEntry(name, words) for name, words in read_yaml(FILE)[section].items()]


def terms_among(lines: Iterable[str], named: Entries = ()) -> list[GlossaryEntry]:
    """Each term that the lines mention, in order of name."""
    found = {mention.entry for line in lines for mention in mentions(line, named)}
    return sorted(found, key=lambda entry: entry.name.lower())


def terms() -> list[GlossaryEntry]:
    return sorted(set(_forms().values()), key=lambda entry: entry.name.lower())


@lru_cache(8)
def _forms(named: Entries = ()) -> dict[str, GlossaryEntry]:
    """What the rules have `named` comes before a term of that name, except for run and pass."""
    forms = {}
    for name, term in read_yaml(FILE)["terms"].items():
        for form in term.get("only") or (name, *term.get("also", ())):
            forms[form.lower()] = GlossaryEntry(name, term["says"])
    return forms | {entry.name.lower(): entry for entry in named[::-1] if entry.name not in KINDS}


@lru_cache(8)
def _pattern(named: Entries) -> re.Pattern[str]:
    """The longest form first, so that "first down" is not taken for "down"."""
    forms = sorted(_forms(named), key=len, reverse=True)
    choices = "|".join(re.escape(form).replace(r"\#", r"\d+") for form in forms)
    return re.compile(rf"\b({choices})s?\b", re.IGNORECASE | re.ASCII)


@lru_cache(1024)
def mentions(line: str, named: Entries = ()) -> tuple[Mention, ...]:
    """`named` are the `playbook_entries` of the rules in play."""
    hits = _pattern(named).finditer(line)
    return tuple(Mention(_entry(hit[1].lower(), _forms(named)), *hit.span()) for hit in hits)


def _entry(words: str, forms: dict[str, GlossaryEntry]) -> GlossaryEntry:
    # "2nd & 12" keeps its first number.
    shapes = words, NUMBER.sub("#", words), words[0] + NUMBER.sub("#", words[1:])
    return next(forms[shape] for shape in shapes if shape in forms)
