"""Text with blanks, under a heading of conditions, as the commentary and the newspaper keep it."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from string import Formatter

from gridiron.errors import InputError

ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Phrase:
    """It fits when every condition in `when` holds, and each of its `blanks` can be filled."""

    text: str
    when: frozenset[str]
    blanks: frozenset[str]

    def fits(self, facts: Set[str], filled: Set[str]) -> bool:
        return self.when <= facts and self.blanks <= filled


def phrases_in(
    heading: str, block: str, conditions: Set[str], blanks: Set[str], place: str
) -> Iterator[Phrase]:
    """A phrase for each row of a block, which may use only these conditions and blanks."""
    when = frozenset(heading.split()) - {ALWAYS}
    if unknown := when - conditions:
        raise InputError(f"{place}: {min(unknown)} is not a condition here.")
    for text in filter(None, map(str.strip, block.splitlines())):
        try:
            fields = [parts[1:] for parts in Formatter().parse(text) if parts[1] is not None]
        except ValueError as error:
            raise InputError(f'{place}: "{text}" has a brace without its partner.') from error
        used = frozenset(str(name) for name, _, _ in fields)
        if unknown := used - blanks:
            raise InputError(f"{place}: {{{min(unknown)}}} is not a blank here.")
        if any(form or conversion for _, form, conversion in fields):
            raise InputError(f'{place}: "{text}" has more than a name in a blank.')
        yield Phrase(text, when, used)
