"""Which star a play belongs to, and what the commentary and the play-by-play may say of him."""

from collections.abc import Sequence
from random import Random

from gridiron.engine.events import PlayEnded
from gridiron.engine.state import Call, is_kick
from gridiron.story.cast import NamedTeams, Star, surname
from gridiron.story.plays import perk_yards
from gridiron.story.terms import title_of

STAR_PERK = "star_perk"
# The blanks that name the player who has each part.
BLANKS = {
    "passer": ("passer",),
    "runner": ("runner", "carrier"),
    "receiver": ("receiver", "carrier"),
    "defender": ("defender",),
}


def credited(perks: tuple[str, ...], stars: Sequence[Star]) -> tuple[str, ...]:
    """The perks of a play, with each star's under his name and ahead of the rest.

    >>> credited(("flush", "soft_hands"), [Star("Dex Marlowe", "WR", 81, ("soft_hands",))])
    ("Marlowe's soft_hands", 'flush')
    """
    theirs = [f"{surname(star.name)}'s {star.perks[0]}" for star in stars if _fired(star, perks)]
    owned = {perk for star in stars for perk in star.perks}
    return (*theirs, *(perk for perk in perks if perk not in owned))


def introduced(star: Star) -> dict[str, str]:
    """The blanks that name a star."""
    filled = {"star": surname(star.name), "star_name": star.name, "number": f"number {star.number}"}
    return filled | ({"nickname": f'"{title_of(star.perks[0])}"'} if star.perks else {})


def with_star(
    event: PlayEnded, sides: NamedTeams, filled: dict[str, str], dice: Random
) -> tuple[Star | None, dict[str, str], set[str]]:
    """The star of a play, if it has one, with its blanks and the conditions that he adds.

    A star whose perk fired takes his position's part. Otherwise it is one who has that part anyway.
    """
    play = event.play
    if play.wiped_out or is_kick(play.call) or play.call in (Call.KNEEL, Call.SPIKE):
        return None, filled, set()
    offense, defense = sides[play.offense].stars, sides[1 - play.offense].stars
    parts = {"blocker", *(("runner",) if play.call == Call.RUN else ("passer", "receiver"))}
    playing = [star for star in offense if star.part in parts]
    playing += [star for star in defense if star.part == "defender"]
    fired = [star for star in offense + defense if _fired(star, event.all_perks)]
    named = [star for star in playing if filled.get(star.part) == surname(star.name)]
    # No ordinary line names a blocker, so he comes up only when nobody else does.
    blockers = [star for star in playing if star.part == "blocker"]
    choices = [star for star in fired if star in playing] or fired or named or blockers
    if not choices:
        return None, filled, set()
    star = dice.choice(choices)
    filled = filled | introduced(star)
    if star in playing:
        filled |= dict.fromkeys(BLANKS.get(star.part, ()), filled["star"])
    facts = {f"star_{star.part}"} if star in playing else set()
    if star in offense and star not in playing:
        facts.add("star_elsewhere")
    if fired:
        facts.add(STAR_PERK)
        filled.pop("perks", None)
        # The extra yards must be all his, and a part of the gain that leaves some over.
        if not set(event.all_perks) <= set(star.perks) or 0 < play.yards <= perk_yards(play):
            filled.pop("perk_yards", None)
    return star, filled, facts


def _fired(star: Star, perks: tuple[str, ...]) -> bool:
    return not set(star.perks).isdisjoint(perks)
