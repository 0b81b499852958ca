"""Checked settings into the engine's perks, and the ways of matching that they can bring about."""

from collections.abc import Mapping, Sequence

from gridiron.cards.faces import FIRST_WILD, Suit, is_red, is_wild, rank_of, suit_of
from gridiron.cards.matching import Colours
from gridiron.cards.names import RANK_NAMES
from gridiron.cards.pack import Pack, cards_where
from gridiron.engine.perk_rules import (
    MAX_MATCHINGS,
    Bounds,
    Moment,
    Perk,
    Perks,
    Previous,
    Then,
    When,
)
from gridiron.engine.rules import MAX_DOWNS
from gridiron.engine.state import QUARTERS
from gridiron.rules.building_playbook import in_order, set_of
from gridiron.rules.fields import listed, one_line, parts
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_cards import MatchRule, MatchSchema, distance_set
from gridiron.rules.schema_perks import (
    BoundsSchema,
    MatchChangeSchema,
    PerkSchema,
    ThenSchema,
    WhenSchema,
)

# A bound that is left out has to let every lead and gain through.
UNBOUNDED = 2**40
EITHER = 0b11


class TooManyMatchingsError(ValueError):
    def __init__(self, perk: str) -> None:
        self.perk = perk


def match_rules(own: MatchSchema, perks: Mapping[str, PerkSchema]) -> list[MatchRule]:
    """The rule set's own rule for matches, and then every one that perks can turn it into."""
    changes = {name: each.then.match for name, each in perks.items() if each.enabled}
    found = [own.rule()]
    for rule in found:
        for name, change in changes.items():
            if (changed := _changed(rule, change)) not in found:
                if len(found) == MAX_MATCHINGS:
                    raise TooManyMatchingsError(name)
                found.append(changed)
    return found


def _changed(rule: MatchRule, change: MatchChangeSchema | None) -> MatchRule:
    if change is None:
        return rule
    colours, distances, wrap = rule
    distances = distances if change.ranks is None else distance_set(change.ranks)
    return (
        colours if change.colours is None else Colours[change.colours.upper()],
        distances | distance_set(change.more_ranks),
        wrap if change.wrap is None else change.wrap,
    )


def build_perks(rules: RulesSchema, pack: Pack) -> Perks:
    matchings = match_rules(rules.cards.match, rules.perks)
    perks = [
        Perk(
            name,
            one_line(perk.description),
            build_when(perk.when, rules, pack),
            build_then(perk.then, matchings),
        )
        for name, perk in rules.perks.items()
        if perk.enabled
    ]

    def at(*moments: Moment) -> int:
        return sum(1 << number for number, perk in enumerate(perks) if perk.when.at in moments)

    return Perks(
        len(perks), at(Moment.DEAL), at(Moment.MATCH, Moment.CHAIN), at(Moment.WHISTLE), perks
    )


def calls_named(when: WhenSchema, rules: RulesSchema) -> int:
    named = listed(when.call) or rules.calls
    calls = [name for name in named if when.kind in (None, rules.calls[name].kind)]
    return set_of(in_order(rules.calls), calls)


def build_when(when: WhenSchema, rules: RulesSchema, pack: Pack) -> When:
    previous: set[str] = set(listed(when.previous))
    return When(
        at=Moment[when.at.upper()],
        sides=EITHER if when.side is None else 1 << (when.side == "offense"),
        calls=calls_named(when, rules),
        guesses=set_of(in_order(rules.guesses), listed(when.guess) or rules.guesses),
        covered=EITHER if when.covered is None else 1 << when.covered,
        previous=sum(1 << Previous[word.upper()] for word in previous),
        downs=_numbers(when.down, MAX_DOWNS),
        quarters=_numbers(when.qtr, QUARTERS + 1),
        distance=bounds_of(when.distance),
        yards_to_goal=bounds_of(when.yards_to_goal),
        lead=bounds_of(when.lead),
        by_card=when.suit is not None or when.rank is not None,
        cards=cards_where(pack.faces, lambda face: face_fits(face, when)),
        length=bounds_of(when.length),
        suits=bounds_of(when.suits),
        matches=bounds_of(when.matches),
        gain=bounds_of(when.gain),
    )


def _numbers(wanted: int | list[int] | BoundsSchema | None, most: int) -> int:
    """A set of downs or quarters. A two-point try is down 0, which only no condition allows."""
    if wanted is None:
        return (2 << most) - 1
    if isinstance(wanted, BoundsSchema):
        bounds = bounds_of(wanted)
        wanted = list(range(max(1, bounds.least), min(most, bounds.most) + 1))
    return sum(1 << number for number in set(listed(wanted)))


def bounds_of(wanted: int | BoundsSchema | None) -> Bounds:
    if isinstance(wanted, int):
        return Bounds(wanted, wanted)
    least, most = (None, None) if wanted is None else (wanted.least, wanted.most)
    return Bounds(-UNBOUNDED if least is None else least, UNBOUNDED if most is None else most)


def face_fits(face: int, when: WhenSchema) -> bool:
    suits: set[object] = set()
    ranks: set[object] = {"wild" if is_wild(face) else "penalty"}
    if face < FIRST_WILD:
        suits = {Suit(suit_of(face)).name.lower(), "red" if is_red(face) else "black"}
        ranks = {rank_of(face), RANK_NAMES[rank_of(face) - 1]}
    right_suit = when.suit is None or not suits.isdisjoint(listed(when.suit))
    return right_suit and (when.rank is None or not ranks.isdisjoint(listed(when.rank)))


def build_then(then: ThenSchema, matchings: Sequence[MatchRule]) -> Then:
    return Then(
        yards=then.yards,
        times=parts(then.times),
        matches=then.matches,
        slots=then.slots,
        deck_wilds=then.deck_wilds,
        wilds=then.wilds,
        cards=then.cards,
        preview=then.preview,
        card_odds=parts(then.card_odds),
        turnover_odds=parts(then.turnover_odds),
        matchings=[matchings.index(_changed(rule, then.match)) for rule in matchings],
    )
