"""Which of the Gauntlet's stars can play under a league's rules, and those rules with them."""

from collections.abc import Iterable
from contextlib import suppress

from gridiron.engine.perk_rules import MAX_PERKS
from gridiron.errors import InputError
from gridiron.league.model import TEAM_COUNT
from gridiron.league.stars.model import Talent
from gridiron.rules import RuleSet
from gridiron.rules.idle import idle_parts
from gridiron.rules.keys import plain
from gridiron.story.perk_words import perk_words


def usual_with(rules: RuleSet) -> bool:
    """Whether a new league has stars unless it is told otherwise."""
    return rules.engine.perks.count > 0 and _ratings_matter(rules)


def gauntlet_talents() -> tuple[list[Talent], tuple[str, ...]]:
    """The built-in stars and the user's, and what is wrong with each file that is left out."""
    # Imported late, since only a new league needs them.
    from gridiron.gauntlet.files import load_content

    content = load_content()
    stars = (it for it in content.rewards.values() if it.kind == "star")
    return [
        Talent(it.id, it.name, it.position, it.number, it.text, plain(it.perk_settings))
        for it in stars
    ], content.problems


def with_talents(rules: RuleSet, talents: Iterable[Talent]) -> RuleSet:
    perks = {name: perk for talent in talents for name, perk in talent.perks.items()}
    return rules.changed({"perks": perks}) if perks else rules


def talent_words(rules: RuleSet, talent: Talent) -> list[str]:
    """A sentence for each of its perks."""
    engine = with_talents(rules, [talent]).engine
    return [perk_words(it, engine) for it in engine.perks.each if it.name in talent.perks]


def fitting(rules: RuleSet, talents: Iterable[Talent], places: int) -> list[Talent]:
    """Those whose perks can all fire, of which a team may hold any few.

    Raises InputError if the rules do not allow stars.
    """
    refusal = f"A league of {rules.name} cannot have stars"
    if not _ratings_matter(rules):
        raise InputError(f"{refusal}, because its ratings do nothing.")
    room, idle = (MAX_PERKS - rules.engine.perks.count) // places, len(idle_parts([rules]))
    found: list[Talent] = []
    for talent in talents:
        if len(talent.perks) > room or talent.perks.keys() & rules.value("perks").keys():
            continue
        # The rules hold only so many ways of matching, so those who change it must fit together.
        others = [it for it in found if _changes_matching(it) and _changes_matching(talent)]
        with suppress(InputError):
            if len(idle_parts([with_talents(rules, [*others, talent])])) == idle:
                found.append(talent)
    if len(found) < TEAM_COUNT:
        raise InputError(f"{refusal}: only {len(found)} fit its rules, and it needs {TEAM_COUNT}.")
    return found


def _changes_matching(talent: Talent) -> bool:
    return any("match" in perk["then"] for perk in talent.perks.values())


def _ratings_matter(rules: RuleSet) -> bool:
    per_point = rules.engine.ratings
    return bool(per_point.slot_odds or per_point.wild_odds or per_point.card_odds)
