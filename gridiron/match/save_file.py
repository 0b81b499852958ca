"""The text of a saved game: its rules and fixture, a snapshot of the state, and the event log."""

import json
from typing import TYPE_CHECKING, Any, TypeVar

from gridiron.engine import events
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.game import Game
from gridiron.engine.matchup import Matchup, Site, Weather
from gridiron.engine.state import State
from gridiron.errors import InputError
from gridiron.match.consistency import check_state
from gridiron.match.fixture import Fixture
from gridiron.match.log_checks import check_log
from gridiron.match.match import Marks, Match
from gridiron.match.ranges import decode
from gridiron.match.save_migrations import open_mechanics
from gridiron.storage.json_files import Format, part
from gridiron.storage.json_values import DamageError, encode, require
from gridiron.teams.team import Team

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

T = TypeVar("T")

# Both hold a game of MOST_PLAYS plays in which every hand goes through the whole deck.
FORMAT = Format(most_bytes=512 * 2**20, migrations=[open_mechanics])
MOST_EVENTS = 1_000_000

# Stored names are spelled out, so that renaming a class cannot break a save.
EVENT_KINDS: dict[str, type[events.Event]] = {
    "toss": events.Toss,
    "ball_placed": events.BallPlaced,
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


class SaveWriter:
    """Writes one match again and again. Only the state and the marks are encoded each time."""

    def __init__(self, match: Match) -> None:
        self.match = match
        rules = match.rules
        self._rules = _json(
            {"name": rules.name, "difficulty": rules.difficulty, "values": rules.values}
        )
        self._fixture = _json(_fixture_values(match.fixture))
        self._events: list[str] = []
        self._scoreboard: dict[str, object] = {}
        self._catch_up()

    def text(self) -> str:
        self._catch_up()
        state = _json(encode(self.match._game.state))
        marks = _json(encode(self.match.marks))
        log = ",\n".join(self._events)
        return (
            f'{{"format":{FORMAT.number},"seed":{self.match.seed},"marks":{marks},\n'
            f'"fixture":{self._fixture},\n'
            f'"rules":{self._rules},\n"state":{state},\n"events":[\n{log}\n]}}\n'
        )

    def _catch_up(self) -> None:
        for event in self.match.events[len(self._events) :]:
            entry = {"kind": EVENT_NAMES[type(event)], **encode(event)}
            # Most events change little on the scoreboard, so only the changes are stored.
            before, self._scoreboard = self._scoreboard, entry["after"]
            entry["after"] = {k: v for k, v in self._scoreboard.items() if before.get(k) != v}
            self._events.append(_json(entry))


def resumed(stored: dict[str, Any]) -> Match:
    """The match that `FORMAT` has read. Raises DamageError."""
    rules = read_rules(part(stored, "rules"))
    seed, marks, log, fixture = read_history(stored)
    state = decode(State, part(stored, "state"), "state")
    follows = state.visible.matchup == fixture.matchup()
    require(follows, "state.visible.matchup does not follow from the fixture")
    check_state(rules.engine, state, log)
    return Match(rules, seed, Game.resume(rules.engine, state, log), marks, fixture)


def read_history(stored: dict[str, Any]) -> tuple[int, Marks, list[events.Event], Fixture]:
    """The seed, marks, events and fixture, none of which needs the rules. Raises DamageError."""
    seed = decode(int, part(stored, "seed"), "seed")
    require(0 <= seed <= MAX_SEED, "seed is out of range")
    marks = decode(Marks, part(stored, "marks"), "marks")
    return seed, marks, _events(part(stored, "events")), _fixture(part(stored, "fixture"))


def _fixture_values(fixture: Fixture) -> dict[str, object]:
    return {
        "teams": [team.to_values() for team in fixture.teams],
        "site": encode(fixture.site),
        "weather": encode(fixture.weather),
        "occasion": fixture.occasion,
    }


def _fixture(stored: object) -> Fixture:
    def read(kind: type[T], key: str) -> T:
        return decode(kind, part(stored, key, "fixture."), f"fixture.{key}")

    listed = part(stored, "teams", "fixture.")
    if not isinstance(listed, list) or len(listed) != len(Matchup().sides):
        raise DamageError("fixture.teams is not a list of two")
    try:
        ours, theirs = (
            Team.from_values(values, f"fixture.teams[{at}]") for at, values in enumerate(listed)
        )
    except InputError as error:
        reason = str(error).splitlines()[0].rstrip(".")
        raise DamageError(f"a team is not valid ({reason})") from error
    return Fixture(
        (ours, theirs), read(Site, "site"), read(Weather, "weather"), read(str, "occasion")
    )


def read_names(stored: object) -> tuple[str, str]:
    name = decode(str, part(stored, "name", "rules."), "rules.name")
    difficulty = decode(str, part(stored, "difficulty", "rules."), "rules.difficulty")
    return name, difficulty


def read_rules(stored: object) -> "RuleSet":
    # The rules bring pydantic, which a launch with no saved game should not wait for.
    from gridiron.rules import RuleSet

    name, difficulty = read_names(stored)
    values = part(stored, "values", "rules.")
    if not isinstance(values, dict):
        raise DamageError("rules.values is not a record")
    try:
        return RuleSet.from_values(name, difficulty, values)
    except InputError as error:
        reason = str(error).splitlines()[0].rstrip(".")
        raise DamageError(f"its rules are not valid ({reason})") from error


def _events(stored: object) -> list[events.Event]:
    if not isinstance(stored, list):
        raise DamageError("events is not a list")
    require(len(stored) <= MOST_EVENTS, f"it has more than {MOST_EVENTS:,} events")
    log = []
    scoreboard: dict[str, object] = {}
    for at, entry in enumerate(stored):
        place = f"events[{at}]"
        name = decode(str, part(entry, "kind", f"{place}."), f"{place}.kind")
        if name not in EVENT_KINDS:
            raise DamageError(f"{place}.kind is not a known event")
        del entry["kind"]
        if isinstance(entry.get("after"), dict):
            entry["after"] = scoreboard = scoreboard | entry["after"]
        log.append(decode(EVENT_KINDS[name], entry, place))
    check_log(log)
    return log


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
