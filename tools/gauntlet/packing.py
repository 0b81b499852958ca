"""A stage's rules as patches for a record, put together from pieces that are each built only once.

Building and packing a whole rule set takes 15 ms. Every piece here is made by the same functions of
`gridiron.rules`, and a test shows that the whole is the same.
"""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np

from gridiron.bots.analysis import unpractised_strategy
from gridiron.bots.bot import Bot
from gridiron.cards.faces import FIRST_PENALTY
from gridiron.cards.pack import Pack, cards_where, pack_of
from gridiron.engine.perk_rules import MAX_MATCHINGS, Moment, Perk
from gridiron.engine.playbook import Playbook
from gridiron.engine.rules import Rules
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.decks import Deck
from gridiron.gauntlet.lineup import Lineup, deck_of, play_layers, plays_in, stage_layers
from gridiron.gauntlet.parts import Boss, Part, Reward, Stage
from gridiron.rules import RuleSet
from gridiron.rules.building_perks import (
    build_then,
    build_when,
    calls_named,
    face_fits,
    match_rules,
)
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_cards import MatchRule
from gridiron.rules.schema_perks import PerkSchema
from gridiron.tools.compile.records import packed, record_type, stored_fields
from gridiron.tools.gauntlet.matchings import packed_matching
from gridiron.tools.gauntlet.patches import Patch, numbers_at, patches, span
from gridiron.tools.gauntlet.study import Study

Ways = tuple[MatchRule, ...]
# The parts of `Rules` that rewards change, and of a `Strategy` that a stage's own rules settle.
REWARDED = ("playbook", "cards", "perks")
RISKS = ("gain", "loss", "flag", "turnover_odds")
UNPRACTISED = ("style", *(f"{side}.{risk}" for side in ("own", "cpu") for risk in RISKS))
# Which of the sets in `Perks` has those of each moment.
SET_OF = {Moment.DEAL: 0, Moment.MATCH: 1, Moment.CHAIN: 1, Moment.WHISTLE: 2}
# The pieces of each kind that are kept. The built-in content has fewer.
KEPT = 2048


class Setting(NamedTuple):
    """What turns the records of one stage into those of another."""

    rules: list[Patch]
    strategy: list[Patch]
    study: list[Patch]


@dataclass(frozen=True, eq=False)
class Piece:
    rules: list[Patch]
    strategy: list[Patch]
    settings: RulesSchema


@dataclass(frozen=True, eq=False)
class PackedDeck:
    pack: Pack
    patch: Patch


@dataclass(frozen=True, eq=False)
class PackedPerk:
    """A perk's record, but for the calls, the cards and the matchings that it means."""

    written: PerkSchema
    record: bytes
    moment: int
    # Empty if it names no card.
    faces: frozenset[int]
    changes_matching: bool


class Pieces:
    """The pieces of one content's rules, and of one bot's strategy. Threads may share it."""

    def __init__(self, content: Content, bot: Bot) -> None:
        self._base, self._style, self._ids = content.base, bot.style, count(1)
        tactics = bot.tactics_for(content.base.engine)
        strategy = unpractised_strategy(content.base.engine, bot.style)
        self.rules = packed(content.base.engine)
        self.strategy = packed(replace(strategy, tactics=tactics, tactic_count=len(tactics)))
        self._base_perks = self._packed(content.base.settings.perks, content.base.settings)
        self._frame, self._perks_of = cache(self._new_frame), cache(self._new_perks)
        kept, many_kept = lru_cache(KEPT), lru_cache(32 * KEPT)
        self._playbook, self._tables = kept(self._new_playbook), kept(self._new_tables)
        self._deck, self._matching = kept(self._new_deck), kept(self._new_matching)
        self._ways, self._perk = kept(self._new_ways), many_kept(self._new_perk)
        self._calls, self._cards = many_kept(self._new_calls), many_kept(self._new_cards)

    def setting(self, lineup: Lineup) -> Setting:
        parts, frame = lineup.parts, self._frame(lineup.stage, lineup.boss)
        playbook, deck = self._playbook(plays_in(parts)), self._deck(deck_of(parts))
        perks = self._base_perks + [perk for part in parts for perk in self._perks_of(part)]
        ways = self._ways(tuple([perk for perk in perks if perk.changes_matching]))
        ids, matchings = zip(*[self._matching(deck, way) for way in ways], strict=True)
        records, sets = [], [0, 0, 0]
        for number, perk in enumerate(perks):
            cards = self._cards(perk.faces, deck) if perk.faces else 0
            its_ways = ways if perk.changes_matching else ()
            records.append(self._perk(perk, self._calls(perk, playbook), cards, its_ways))
            sets[perk.moment] |= 1 << number
        first = span(Rules, "cards.matchings").start
        rules = [*frame.rules, self._tables(playbook, lineup.stage), deck.patch]
        rules += [(first + at * len(record), record) for at, record in enumerate(matchings)]
        rules.append(numbers_at(Rules, "perks.count", (len(perks), *sets)))
        rules.append((span(Rules, "perks.each").start, b"".join(records)))
        if lineup.head_start and frame.settings.start:
            ours = frame.settings.start.score[0] + lineup.head_start
            rules.append(numbers_at(Rules, "start.score", [ours]))
        study = [numbers_at(Study, "snaps.table.matching_ids", ids)]
        return Setting(rules, frame.strategy + playbook.strategy, study)

    def _piece(self, rules: RuleSet, of_rules: list[str], of_strategy: tuple[str, ...]) -> Piece:
        strategy = patches(unpractised_strategy(rules.engine, self._style), *of_strategy)
        return Piece(patches(rules.engine, *of_rules), strategy, rules.settings)

    def _new_frame(self, stage: Stage, boss: Boss | None) -> Piece:
        """All that no reward can change."""
        fixed = [name for name in stored_fields(Rules) if name not in REWARDED]
        return self._piece(self._base.with_layers(*stage_layers(stage, boss)), fixed, UNPRACTISED)

    def _new_playbook(self, plays: tuple[Reward, ...]) -> Piece:
        rules = self._base.with_layers(*play_layers(self._base, plays))
        return self._piece(rules, ["playbook"], ("calls", "guesses"))

    def _new_tables(self, playbook: Piece, stage: Stage) -> Patch:
        [(start, record)] = playbook.rules
        moved = np.frombuffer(record, record_type(Playbook)).copy()
        moved["calls"]["offense"]["yards"] += stage.offense_yards
        for guess in ("right_guess", "wrong_guess"):
            moved["calls"][guess]["yards"] -= stage.defense_yards
        return start, moved.tobytes()

    def _new_deck(self, deck: Deck) -> PackedDeck:
        pack = pack_of(deck, self._base.engine.cards.penalty_cards)
        return PackedDeck(pack, (span(Rules, "cards.pack").start, packed(pack).tobytes()))

    def _new_ways(self, changing: tuple[PackedPerk, ...]) -> Ways:
        perks = {str(number): perk.written for number, perk in enumerate(changing)}
        return tuple(match_rules(self._base.settings.cards.match, perks))

    def _new_matching(self, deck: PackedDeck, way: MatchRule) -> tuple[int, bytes]:
        """A number that no other matching has, and its record."""
        return next(self._ids), packed_matching(deck.pack, way).tobytes()

    def _new_perks(self, part: Part) -> list[PackedPerk]:
        return self._packed(part.perks, self._playbook(plays_in([part])).settings)

    def _packed(self, perks: dict[str, PerkSchema], settings: RulesSchema) -> list[PackedPerk]:
        found = []
        for perk in (perk for perk in perks.values() if perk.enabled):
            when = build_when(perk.when, settings, self._base.engine.cards.pack)
            then = replace(build_then(perk.then, []), matchings=list(range(MAX_MATCHINGS)))
            named = range(FIRST_PENALTY if when.by_card else 0)
            faces = frozenset(face for face in named if face_fits(face, perk.when))
            record, changes = (
                packed(Perk("", "", when, then)).tobytes(),
                perk.then.match is not None,
            )
            found.append(PackedPerk(perk, record, SET_OF[when.at], faces, changes))
        return found

    def _new_calls(self, perk: PackedPerk, playbook: Piece) -> int:
        return calls_named(perk.written.when, playbook.settings)

    def _new_cards(self, faces: frozenset[int], deck: PackedDeck) -> int:
        return cards_where(deck.pack.faces, faces.__contains__)

    def _new_perk(self, perk: PackedPerk, calls: int, cards: int, ways: Ways) -> bytes:
        record = bytearray(perk.record)
        matchings = build_then(perk.written.then, ways).matchings if ways else []
        meant = ("when.calls", [calls]), ("when.cards", [cards]), ("then.matchings", matchings)
        for start, contents in (numbers_at(Perk, *field) for field in meant):
            record[start : start + len(contents)] = contents
        return bytes(record)
