"""Checks that the sections agree: every name is known, and every spot is on the field."""

from collections.abc import Iterable

from gridiron.engine.clock import MINUTE
from gridiron.engine.perk_rules import MAX_MATCHINGS
from gridiron.engine.state import Call
from gridiron.errors import InputError
from gridiron.rules.building_perks import TooManyMatchingsError, match_rules
from gridiron.rules.building_playbook import SCENARIO_NAMES, usable_calls, usable_guesses
from gridiron.rules.fields import in_words, listed
from gridiron.rules.schema import RulesSchema, StartSchema
from gridiron.storage.yaml.document import Document, KeyPath, dotted, suggestion

SLOT_KEYS = ("open_slots", "covered_slots", "defense_slots")
# The window and the play-by-play could not tell a call from the play that has its name.
TAKEN = {call.name.lower() for call in Call if call >= Call.HAIL_MARY}
SIDES = {"player": "the player", "cpu": "the CPU"}


def check_agreement(rules: RulesSchema, written: Document) -> None:
    """Raise InputError at the first disagreement among settings that are each valid."""
    _check_calls(rules, written)
    _check_tables(rules, written)
    _check_choices(rules, written)
    _check_perks(rules, written)
    _check_spots(rules, written)
    _check_start(rules, written)


def _check_known(
    written: Document, path: KeyPath, names: Iterable[str], known: Iterable[str], noun: str
) -> None:
    for name in names:
        if name not in known:
            advice = suggestion(name, known)
            raise written.error(path, f"names {name}, which is not a {noun}. {advice}")


def _last_written(written: Document, *paths: KeyPath) -> KeyPath:
    return next((path for path in reversed(written.places) if path in paths), paths[0])


def _check_calls(rules: RulesSchema, written: Document) -> None:
    for kind in ("run", "pass"):
        if rules.calls[kind].kind != kind:
            raise written.error(("calls", kind, "kind"), f"must be {kind}. Add a call instead.")
    for name, call in rules.calls.items():
        if name in TAKEN:
            raise written.error(("calls", name), "has the name of a built-in play. Choose another.")
        for key in SLOT_KEYS:
            if (getattr(call, key) or 0) > rules.cards.max_slots:
                most = f"cards.max_slots ({rules.cards.max_slots})"
                place = _last_written(written, ("calls", name, key), ("cards", "max_slots"))
                raise InputError(
                    f"{written.place(*place)}: calls.{name}.{key} must not be more than {most}."
                )
    for name, guess in rules.guesses.items():
        _check_known(
            written, ("guesses", name, "covers"), listed(guess.covers), rules.calls, "call"
        )


def _check_tables(rules: RulesSchema, written: Document) -> None:
    sections: dict[KeyPath, tuple[str, Iterable[str]]] = {
        ("offense",): ("player", rules.offense.by_call()),
        ("defense", "right_guess"): ("cpu", rules.defense.right_guess.by_call()),
        ("defense", "wrong_guess"): ("cpu", rules.defense.wrong_guess.by_call()),
    }
    named = {path: names for path, (_, names) in sections.items()}
    shifts = {("shifts", key): each for key, each in rules.shifts if isinstance(each, dict)}
    for path, names in (named | shifts).items():
        for name in names:
            if name not in rules.calls:
                advice = f"{suggestion(name, rules.calls)} A new call goes under calls as well."
                raise written.error((*path, name), f"is not a call. {advice}")
    for side, other in (("player", "cpu"), ("cpu", "player")):
        for name in usable_calls(rules, side):
            wanted = (path for path, (user, _) in sections.items() if user == side)
            if missing := [dotted((*path, name)) for path in wanted if name not in named[path]]:
                raise written.error(
                    ("calls", name),
                    f"has no table for when {SIDES[side]} calls it. "
                    f"Add {in_words(missing)}, or give the call `used_by: {other}`.",
                )


def _check_choices(rules: RulesSchema, written: Document) -> None:
    for side, who in SIDES.items():
        if not usable_calls(rules, side):
            path = _last_written(written, *(("calls", name, "used_by") for name in rules.calls))
            raise written.error(path, f"leaves {who} with no call. Let {who} use one.")
    for side, who in SIDES.items():
        if not usable_guesses(rules, side):
            options = ("guesses", rules.guesses), ("calls", rules.calls)
            path = _last_written(
                written,
                *(("guesses", name, "covers") for name in rules.guesses),
                *((key, name, "used_by") for key, names in options for name in names),
            )
            problem = f"leaves {who} with no guess that covers one of the other side's calls."
            raise written.error(path, f"{problem} Let {who} use one that does.")
    for key, usable in (("calls", usable_calls), ("guesses", usable_guesses)):
        for scenario in SCENARIO_NAMES:
            if not any(each.weight_in(scenario) for each in usable(rules, "cpu").values()):
                problem = f"leaves the CPU nothing to choose: every weight is 0 for {scenario}."
                raise written.error((key,), f"{problem} Give one of them some weight.")


def _check_perks(rules: RulesSchema, written: Document) -> None:
    for name, perk in rules.perks.items():
        when, path = perk.when, ("perks", name, "when")
        _check_known(written, (*path, "call"), listed(when.call), rules.calls, "call")
        _check_known(written, (*path, "guess"), listed(when.guess), rules.guesses, "guess")
    try:
        match_rules(rules.cards.match, rules.perks)
    except TooManyMatchingsError as error:
        raise written.error(
            ("perks", error.perk, "then", "match"),
            f"and the other perks combine into more than {MAX_MATCHINGS} ways of matching. "
            "Let fewer perks change what matches.",
        ) from None


def _check_spots(rules: RulesSchema, written: Document) -> None:
    kicks = rules.kicks
    spots: dict[KeyPath, int] = {
        ("kicks", "kickoff_from"): kicks.kickoff_from,
        ("kicks", "free_kick_from"): kicks.free_kick_from,
        ("kicks", "kickoff", "touchback"): kicks.kickoff.touchback,
        ("kicks", "punt", "touchback"): kicks.punt.touchback,
        ("kicks", "rouge_spot"): kicks.rouge_spot if rules.points.rouge else 0,
        ("two_point", "spot"): rules.two_point.spot,
        ("overtime", "spot"): rules.overtime.spot if rules.overtime.format == "alternating" else 0,
        ("start", "yards_to_goal"): (rules.start and rules.start.yards_to_goal) or 0,
    }
    for path, yards in spots.items():
        # An onside kick needs a yard to travel.
        most = rules.field_length - 1 - (path[-1] in ("kickoff_from", "free_kick_from"))
        if yards > most:
            raise InputError(
                f"{written.place(*_last_written(written, path, ('field_length',)))}: "
                f"{dotted(path)} is {yards}, which does not fit a field of {rules.field_length} "
                f"yards. Make it {most} or less, or raise field_length."
            )


def _check_start(rules: RulesSchema, written: Document) -> None:
    start = rules.start or StartSchema()
    to_goal = start.yards_to_goal or rules.field_length - rules.kicks.kickoff.touchback
    quarter = rules.clock.quarter_minutes * MINUTE
    # Each key's value, its limit, what the limit counts, and the setting that gives it.
    limits: dict[str, tuple[int, int, str, KeyPath]] = {
        "clock": (start.clock or 0, quarter, "seconds in a quarter", ("clock", "quarter_minutes")),
        "down": (start.down, rules.downs, "downs in a series", ("downs",)),
        "distance": (start.distance or 0, to_goal, "yards to the goal", ("start", "yards_to_goal")),
    }
    for key, (value, most, noun, limit) in limits.items():
        if value > most:
            raise InputError(
                f"{written.place(*_last_written(written, ('start', key), limit))}: start.{key} is "
                f"{value}, but there are only {most} {noun}. Lower it, or raise {dotted(limit)}."
            )
