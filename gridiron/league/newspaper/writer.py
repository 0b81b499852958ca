"""Choosing and filling patterns, so that an issue is always the same and never repeats itself."""

import re
from collections.abc import Iterable, Sequence
from random import Random

from gridiron.league.newspaper.facts import NewsItem
from gridiron.league.newspaper.patterns import load_patterns
from gridiron.story.phrases import Phrase

# A pattern takes its turn once in this many weeks, and in others is used only as a last resort.
ROTATION = 3
# How many times likelier a pattern becomes for each condition that it meets.
SPECIFIC = 2
# "A" before eight, 11, 18, the eighties, and the "oh" of a record with no wins.
_BEFORE_A_VOWEL = re.compile(r"\b([Aa]) (?=eight|8|0-|1[18]\b)")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))\{(\w+)\}")


class Writer:
    def __init__(self, seed: int, season: int, week: int) -> None:
        self._dice = Random(f"newspaper {seed} {season} {week}")
        self._turn = season + week
        self._used: set[Phrase] = set()

    def headline(self, item: NewsItem) -> str:
        """Nothing, if the issue has used every headline that fits."""
        return self._write(load_patterns()[item.topic].headlines, item)

    def note(self, item: NewsItem, needed: bool = False) -> str:
        """A sentence. One that is `needed` may follow a pattern that the issue has used."""
        patterns = load_patterns()[item.topic].notes
        if needed and all(it in self._used for it in patterns if fits(it, item)):
            self._used -= set(patterns)
        return self._write(patterns, item)

    def _write(self, patterns: Sequence[Phrase], item: NewsItem) -> str:
        fresh = [(at, it) for at, it in enumerate(patterns) if it not in self._used]
        fitting = [(at, it) for at, it in fresh if fits(it, item)]
        due = [(at, it) for at, it in fitting if (at + self._turn) % ROTATION == 0]
        if not (choices := [pattern for _, pattern in due or fitting]):
            return ""
        [chosen] = self._dice.choices(choices, [SPECIFIC ** len(it.when) for it in choices])
        self._used.add(chosen)
        return filled(chosen, item)


def joined(sentences: Iterable[str], names: Sequence[str]) -> str:
    """A paragraph, in which a team that was the last sentence's subject becomes "They"."""
    paragraph: list[str] = []
    subject: str | None = None
    for sentence in filter(None, sentences):
        last = subject
        subject = next((name for name in names if sentence.startswith(f"The {name} ")), None)
        rest = sentence.removeprefix(f"The {subject} ")
        if subject and subject == last and not rest.startswith(("and ", "(")):
            sentence, subject = f"They {rest}", None
        paragraph.append(sentence)
    return " ".join(paragraph)


def fits(pattern: Phrase, item: NewsItem) -> bool:
    return pattern.fits(item.conditions, item.blanks.keys())


def filled(pattern: Phrase, item: NewsItem) -> str:
    capitals = {f"{name}_": it[:1].upper() + it[1:] for name, it in item.blanks.items()}
    text = _SENTENCE_START.sub(r"{\1_}", pattern.text).format(**item.blanks, **capitals)
    return _BEFORE_A_VOWEL.sub(r"\1n ", text)
