"""Checked settings into the engine's playbook: the tables written out, and the CPU's shares."""

from collections.abc import Iterable, Mapping, Sequence

from gridiron.engine.playbook import (
    TABLE_LENGTH,
    GainTable,
    Guess,
    Menu,
    Playbook,
    PlayCall,
    Scenario,
    Shares,
)
from gridiron.engine.state import CERTAIN, Call
from gridiron.rules.fields import listed, one_line, parts
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_playbook import CallSchema, GuessSchema, ShiftSchema
from gridiron.rules.schema_plays import TableSchema

SCENARIO_NAMES = tuple(scenario.name.lower() for scenario in Scenario)
KINDS = ("run", "pass")
# Odds by the name of a call or a guess.
Mix = dict[str, float]


def usable_calls(rules: RulesSchema, side: str) -> dict[str, CallSchema]:
    return {name: call for name, call in rules.calls.items() if call.is_for(side)}


def usable_guesses(rules: RulesSchema, side: str) -> dict[str, GuessSchema]:
    """Nobody is offered a guess that covers nothing that the other side can call."""
    faced = usable_calls(rules, "cpu" if side == "player" else "player")
    return {
        name: guess
        for name, guess in rules.guesses.items()
        if guess.is_for(side) and faced.keys() & listed(guess.covers)
    }


def in_order(names: Iterable[str]) -> list[str]:
    """The names of the calls, or of the guesses, by their numbers in the engine."""
    return list(dict.fromkeys([*KINDS, *names]))


def set_of(names: Sequence[str], chosen: Iterable[str]) -> int:
    return sum(1 << names.index(name) for name in set(chosen))


def build_playbook(rules: RulesSchema) -> Playbook:
    calls, guess_names = in_order(rules.calls), in_order(rules.guesses)
    guesses = [_guess(rules, name, calls) for name in guess_names]
    call_menu = Menu(
        count=len(calls),
        player=set_of(calls, usable_calls(rules, "player")),
        cpu=set_of(calls, usable_calls(rules, "cpu")),
        beats=[
            set_of(guess_names, (guess.name for guess in guesses if not guess.covers >> call & 1))
            for call in range(len(calls))
        ],
        scenarios=[
            _shares(calls, [_call_mix(rules, "cpu", kind, scenario) for kind in KINDS])
            for scenario in SCENARIO_NAMES
        ],
    )
    guess_menu = Menu(
        count=len(guesses),
        player=set_of(guess_names, usable_guesses(rules, "player")),
        cpu=set_of(guess_names, usable_guesses(rules, "cpu")),
        beats=[guess.covers for guess in guesses],
        scenarios=[
            _shares(guess_names, [_guess_mix(rules, kind, scenario) for kind in KINDS])
            for scenario in SCENARIO_NAMES
        ],
    )
    return Playbook([_call(rules, name) for name in calls], guesses, call_menu, guess_menu)


def _call(rules: RulesSchema, name: str) -> PlayCall:
    call, cards, shifts = rules.calls[name], rules.cards, rules.shifts
    own, right, wrong = (
        tables.by_call().get(name, [0])
        for tables in (rules.offense, rules.defense.right_guess, rules.defense.wrong_guess)
    )

    def shifted(yards: list[int], by_call: Mapping[str, ShiftSchema]) -> GainTable:
        shift = by_call.get(name, [])
        drawn = list(shift if isinstance(shift, list) else range(shift.least, shift.most + 1))
        return GainTable(yards, drawn, len(drawn), shifts.keep_incomplete and call.kind == "pass")

    return PlayCall(
        name=name,
        description=one_line(call.description),
        kind=Call[call.kind.upper()],
        open_slots=call.open_slots or cards.open_slots,
        covered_slots=call.covered_slots or cards.covered_slots,
        defense_slots=call.defense_slots or cards.defense_slots,
        chains=cards.chains_per_play if call.chains is None else call.chains,
        turnover_odds=parts(call.turnover_odds),
        offense=shifted(written_out(own), shifts.offense),
        right_guess=shifted(_rewinding(right, rules.max_loss), shifts.right_guess),
        wrong_guess=shifted(_rewinding(wrong, rules.max_loss), shifts.wrong_guess),
    )


def _guess(rules: RulesSchema, name: str, calls: Sequence[str]) -> Guess:
    guess = rules.guesses[name]
    covers = listed(guess.covers)
    kind = Call[rules.calls[covers[0]].kind.upper()]
    return Guess(name, one_line(guess.description), kind, set_of(calls, covers))


def written_out(table: TableSchema) -> list[int]:
    if isinstance(table, list):
        return table + table[-1:] * (TABLE_LENGTH - len(table))
    start, per_match, after = table.start, table.per_match, table.after
    return [start + per_match * max(0, matches - after) for matches in range(TABLE_LENGTH)]


def _rewinding(table: TableSchema, max_loss: int) -> list[int]:
    """On defense, a line stops at zero for one match, and goes no lower than the largest loss."""
    yards = written_out(table)
    if isinstance(table, list):
        return yards
    for matches in range(1, TABLE_LENGTH):
        if yards[matches - 1] > 0 >= yards[matches]:
            yards[matches] = 0
            break
    return [max(gain, -max_loss) for gain in yards]


def _mix(weights: Mapping[str, float]) -> Mix:
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items() if weight}


def _call_mix(rules: RulesSchema, side: str, kind: str, scenario: str) -> Mix:
    """A side's calls of one kind, by their weights. If it has none, the other kind stands in."""
    calls = usable_calls(rules, side)
    weights = {name: call.weight_in(scenario) for name, call in calls.items()}
    of_kind = {name: weight for name, weight in weights.items() if calls[name].kind == kind}
    return _mix(of_kind) or _mix(weights) or _mix(dict.fromkeys(calls, 1))


def _guess_mix(rules: RulesSchema, kind: str, scenario: str) -> Mix:
    """The CPU's guesses when it expects a kind: each call's odds go to those that cover it."""
    guesses = usable_guesses(rules, "cpu")
    weights = {name: guess.weight_in(scenario) for name, guess in guesses.items()}
    odds = dict.fromkeys(guesses, 0.0)
    for call, expected in _call_mix(rules, "player", kind, scenario).items():
        covering = {name: weights[name] for name in guesses if call in listed(guesses[name].covers)}
        for name, share in _mix(covering).items():
            odds[name] += expected * share
    return _mix(odds) or _mix(weights)


def _shares(names: Sequence[str], mixes: Sequence[Mix]) -> Shares:
    runs, passes = ([int(mix.get(name, 0) * CERTAIN) for name in names] for mix in mixes)
    return Shares(set_of(names, [name for mix in mixes for name in mix]), runs, passes)
