"""The text of a saved game: its rules, a snapshot of the state, and the event log."""

import json
from typing import Any

from gridiron.engine import events
from gridiron.engine.game import Game
from gridiron.engine.state import State
from gridiron.errors import InputError
from gridiron.match.codec import DamageError, decode, encode
from gridiron.match.match import Match
from gridiron.match.soundness import check_game
from gridiron.rules import RuleSet

FORMAT = 1

# Stored names are spelled out, so that renaming a class cannot break a save.
EVENT_KINDS: dict[str, type[events.Event]] = {
    "toss": events.Toss,
    "dealt": events.Dealt,
    "matched": events.Matched,
    "card_added": events.CardAdded,
    "flag_thrown": events.FlagThrown,
    "play_ended": events.PlayEnded,
    "timeout_called": events.TimeoutCalled,
    "hurried": events.Hurried,
    "two_minute_warning": events.TwoMinuteWarning,
    "period_ended": events.PeriodEnded,
    "game_ended": events.GameEnded,
}
EVENT_NAMES = {kind: name for name, kind in EVENT_KINDS.items()}


class NewerFormatError(ValueError):
    """A later version of the program wrote the file."""


class SaveWriter:
    """Writes one match again and again. The rules and each event are encoded only once."""

    def __init__(self, match: Match) -> None:
        self.match = match
        rules = match.rules
        self._rules = _json(
            {"name": rules.name, "difficulty": rules.difficulty, "values": rules.values}
        )
        self._events: list[str] = []
        self._catch_up()

    def text(self) -> str:
        self._catch_up()
        state = _json(encode(self.match._game.state))
        log = ",\n".join(self._events)
        return (
            f'{{"format":{FORMAT},"seed":{self.match.seed},\n"rules":{self._rules},\n'
            f'"state":{state},\n"events":[\n{log}\n]}}\n'
        )

    def _catch_up(self) -> None:
        for event in self.match.events[len(self._events) :]:
            self._events.append(_json({"kind": EVENT_NAMES[type(event)], **encode(event)}))


def read_save(content: bytes) -> Match:
    """The match that `content` holds. Raises DamageError or NewerFormatError."""
    try:
        stored = json.loads(content)
    except json.JSONDecodeError as error:
        raise DamageError(f"it is not JSON at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise DamageError("it is not JSON") from error
    version = decode(int, _part(stored, "format"), "format")
    if version > FORMAT:
        raise NewerFormatError
    if version != FORMAT:
        raise DamageError(f"there is no format {version}")
    rules = _read_rules(_part(stored, "rules"))
    seed = decode(int, _part(stored, "seed"), "seed")
    state = decode(State, _part(stored, "state"), "state")
    log = _read_events(_part(stored, "events"))
    check_game(rules.engine, seed, state, log)
    return Match(rules, seed, Game.resume(rules.engine, state, log))


def _read_rules(stored: object) -> RuleSet:
    name = decode(str, _part(stored, "name", "rules."), "rules.name")
    difficulty = decode(str, _part(stored, "difficulty", "rules."), "rules.difficulty")
    values = _part(stored, "values", "rules.")
    if not isinstance(values, dict):
        raise DamageError("rules.values is not a record")
    try:
        return RuleSet.from_values(name, difficulty, values)
    except InputError as error:
        reason = str(error).splitlines()[0].rstrip(".")
        raise DamageError(f"its rules are not valid ({reason})") from error


def _read_events(stored: object) -> list[events.Event]:
    if not isinstance(stored, list):
        raise DamageError("events is not a list")
    log = []
    for at, entry in enumerate(stored):
        place = f"events[{at}]"
        name = decode(str, _part(entry, "kind", f"{place}."), f"{place}.kind")
        if name not in EVENT_KINDS:
            raise DamageError(f"{place}.kind is not a known event")
        del entry["kind"]
        log.append(decode(EVENT_KINDS[name], entry, place))
    return log


def _part(stored: object, key: str, within: str = "") -> Any:
    if not isinstance(stored, dict) or key not in stored:
        raise DamageError(f"{within}{key} is missing")
    return stored[key]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
