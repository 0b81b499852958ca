"""Everything that decides a stage's rules, and the rule set that it comes to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gridiron.cards.names import card_name
from gridiron.gauntlet.decks import FULL_DECK, Deck, deck_after
from gridiron.gauntlet.parts import Boss, Part, Rank, Reward, Stage, StartingTeam, section
from gridiron.gauntlet.schema import PlaySchema
from gridiron.rules import RuleSet
from gridiron.rules.fields import listed
from gridiron.rules.schema_plays import TableSchema
from gridiron.storage.yaml.document import Document

NAME = "gauntlet"
CALL_KEYS = {"kind", "chains", "open_slots", "covered_slots", "turnover_odds"}


class Lineup(NamedTuple):
    stage: Stage
    boss: Boss | None
    rank: Rank
    team: StartingTeam
    held: tuple[Reward, ...]
    # Points added to the player's score.
    head_start: int

    @property
    def parts(self) -> tuple[Part, ...]:
        """Those with perks or a deck change, in the order in which they act."""
        ours = self.team, *self.held, self.rank
        return (*ours, self.boss) if self.boss else ours


def rules_for(base: RuleSet, lineup: Lineup) -> RuleSet:
    layers = [*stage_layers(lineup.stage, lineup.boss), *part_layers(base, lineup.parts)]
    layers.append(_tables_at(lineup.stage, base, plays_in(lineup.parts)))
    if lineup.head_start:
        ours, theirs = opening_score(lineup.stage)
        layers.append(Document(NAME, {"start": {"score": [ours + lineup.head_start, theirs]}}))
    return replace(base.with_layers(*layers), name=NAME)


def rules_alone(base: RuleSet, part: Part) -> RuleSet:
    """The rules with only this part. It raises InputError, at the part's line, if they are bad."""
    return base.with_layers(section(part.source, "rules"), *part_layers(base, [part]))


def stage_layers(stage: Stage, boss: Boss | None) -> list[Document]:
    return [section(part.source, "rules") for part in (stage, boss) if part]


def opening_score(stage: Stage) -> tuple[int, int]:
    ours, theirs = section(stage.source, "rules").data.get("start", {}).get("score", (0, 0))
    return ours, theirs


def part_layers(base: RuleSet, parts: Sequence[Part]) -> Iterator[Document]:
    yield from play_layers(base, plays_in(parts))
    yield Document(NAME, {"cards": {"deck": _deck_settings(deck_of(parts))}})
    for part in parts:
        yield replace(part.source, data={"perks": part.perk_settings})


def deck_of(parts: Iterable[Part]) -> Deck:
    return deck_after(tuple(part for part in parts if part.deck))


def plays_in(parts: Iterable[Part]) -> tuple[Reward, ...]:
    """In order of id, so that a playbook is the same however it was come by."""
    plays = [part for part in parts if isinstance(part, Reward) and part.play]
    return tuple(sorted(plays, key=lambda play: play.id))


def play_layers(base: RuleSet, plays: Sequence[Reward]) -> Iterator[Document]:
    covers = {name: listed(guess["covers"]) for name, guess in base.values["guesses"].items()}
    for reward in plays:
        written = reward.source.data["play"]
        call = PlaySchema.model_validate(written).model_dump(include=CALL_KEYS, exclude_none=True)
        call |= {"used_by": "player", "description": reward.text}
        guesses = listed(written["covered_by"])
        covers |= {name: [*covers[name], reward.id] for name in guesses}
        settings = {
            "calls": {reward.id: call},
            "offense": {reward.id: written["yards"]},
            "guesses": {name: {"covers": covers[name]} for name in guesses},
        }
        yield Document(reward.source.name, settings, {(): reward.source.place("play")})


def _tables_at(stage: Stage, base: RuleSet, plays: Sequence[Reward]) -> Document:
    """The yardage tables, moved by the stage's yards. A perk would be announced on every play."""
    own = base.settings.offense.by_call() | {it.id: it.play.yards for it in plays if it.play}
    offense = {name: _moved(table, stage.offense_yards) for name, table in own.items()}
    defense: dict[str, dict[str, object]] = {"right_guess": {}, "wrong_guess": {}}
    for call in base.engine.playbook.calls:
        for guess, tables in defense.items():
            yards = getattr(call, guess).yards
            end = next(at for at in range(len(yards)) if len(set(yards[at:])) == 1)
            tables[call.name] = _moved(yards[: end + 1], -stage.defense_yards)
    return Document(NAME, {"offense": offense, "defense": defense})


def _moved(table: TableSchema, yards: int) -> object:
    if isinstance(table, list):
        return [gain + yards for gain in table]
    return {"start": table.start + yards}


def _deck_settings(deck: Deck) -> dict[str, Any]:
    copies = [face for at, face in enumerate(deck) if face in deck[:at]]
    missing = [face for face in FULL_DECK if face not in deck]
    return {"remove": list(map(card_name, missing)), "add": list(map(card_name, copies))}
