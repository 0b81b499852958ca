"""What matters about each call or guess that the player may choose, in figures and in words."""

from dataclasses import dataclass
from statistics import fmean

from gridiron.engine.card_play import slots_for, try_target
from gridiron.engine.cpu import player_menu
from gridiron.engine.game import NAMED_VERBS
from gridiron.engine.perk_rules import When
from gridiron.engine.playbook import GainTable, PlayCall, look_up
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Stage, View, on_offense
from gridiron.story.terms import counted, members, minus, name_words, title_of
from gridiron.ui.screens.playbook_words import MOST_NAMED, few
from gridiron.ui.screens.wording import USUAL_MATCHES, percent, signed

PAIR_SAMPLES = (0, 3, 6)
CHAIN_SAMPLES = (3, 6, 12)
KINDS = {Call.RUN: "Carry the ball.", Call.PASS: "Throw the ball."}


@dataclass(frozen=True, slots=True)
class PlayNotes:
    """A tile has room for the `summary`, the `figures` and the `facts`. A bubble has `details`."""

    summary: str
    # Each is a label and a number.
    figures: tuple[tuple[str, str], ...]
    facts: tuple[str, ...]
    details: tuple[str, ...]
    # What the labels and the numbers are, where they do not say so themselves.
    legend: tuple[str, str] | None = None
    # The chains that the play allows, or 0 for any number.
    chains: int = 0


def is_plain(view: View, rules: Rules) -> bool:
    """Whether the choice is between a run and a pass that differ only in their tables."""
    playbook, cards = rules.playbook, rules.cards
    usual = (1 << len(NAMED_VERBS)) - 1
    if player_menu(view, rules).player != usual:
        return False
    calls, guesses = playbook.calls[: len(NAMED_VERBS)], playbook.guesses[: len(NAMED_VERBS)]
    if on_offense(view):
        own = {
            (it.description, it.turnover_odds, it.chains, it.open_slots, it.covered_slots)
            for it in calls
        }
        return own == {("", 0, 0, cards.open_slots, cards.covered_slots)}
    simple = all(it.covers == 1 << at and not it.description for at, it in enumerate(guesses))
    return simple and playbook.call_menu.cpu == usual


def notes_for(view: View, rules: Rules, number: int) -> PlayNotes:
    return (_call_notes if on_offense(view) else _guess_notes)(view, rules, number)


def _call_notes(view: View, rules: Rules, number: int) -> PlayNotes:
    call, playbook = rules.playbook.calls[number], rules.playbook
    covered, free = (slots_for(view, rules, call, right, 0) for right in (True, False))
    stoppers = [
        name_words(playbook.guesses[guess].name)
        for guess in members(playbook.guess_menu.cpu)
        if playbook.guesses[guess].covers >> number & 1
    ]
    deal = f"You are dealt {free} cards"
    if not stoppers:
        covered, deal = free, f"{deal}. None of their guesses covers it"
    elif covered != free:
        deal += f", or {covered} against {few(stoppers, 'or', 'guesses')}"
    facts, details, legend = [f"{_span(covered, free)} cards"], [f"{deal}."], None
    if call.chains:
        facts.insert(0, counted(call.chains, "chain"))
        details.append(f"You may play {counted(call.chains, 'chain')}, and Big Play may buy more.")
    if view.stage == Stage.TWO_POINT:
        figures, legend = _try_figures(view, rules, "Right", "Wrong"), ("Guess", "Matches")
    else:
        samples = _samples(rules, call, free)
        figures = tuple((str(count), signed(look_up(call.offense, count))) for count in samples)
        legend = "Matches", "Yards"
        if any(shifts := _shifts(call.offense)):
            facts.append(f"start {_signed_span(shifts)}")
            details.append(f"Each snap adds {_signed_span(shifts)} yards, drawn at the deal.")
        if call.turnover_odds:
            facts.append(f"{percent(call.turnover_odds)} risk")
            details.append(f"It loses the ball {percent(call.turnover_odds)} of the time.")
    details += _perks(view, rules, 1 << number, playbook.guess_menu.cpu)
    summary = _one_line(call.description) or KINDS[call.kind]
    return PlayNotes(summary, figures, tuple(facts), (summary, *details), legend, call.chains)


def _samples(rules: Rules, call: PlayCall, slots: int) -> tuple[int, ...]:
    """Numbers of matches that the call's hand and its chains can make."""
    usual = CHAIN_SAMPLES if rules.cards.longest_chain > 2 else PAIR_SAMPLES
    if not call.chains:
        return usual
    most = call.chains * (min(slots, rules.cards.longest_chain) - 1)
    step = max(1, min(usual[1] // 2, most // len(usual)))
    return tuple(range(step, most + 1, step))[: len(usual)]


def _guess_notes(view: View, rules: Rules, number: int) -> PlayNotes:
    guess, playbook = rules.playbook.guesses[number], rules.playbook
    calls = [playbook.calls[at] for at in members(guess.covers & playbook.call_menu.cpu)]
    names = few([name_words(call.name) for call in calls], "and", "calls")
    covers = f"Right against {names}." if calls else "It covers none of their calls."
    details = [*filter(None, [_one_line(guess.description)]), covers]
    if view.stage == Stage.TWO_POINT:
        figures, facts = _try_figures(view, rules, "If right", "If wrong"), ["matches to stop them"]
        summary = " ".join(details)
    else:
        figures = tuple((name_words(call.name), minus(str(yards_saved(call)))) for call in calls)
        facts, summary = ["yards saved, on average"] * bool(calls), details[0]
        details += map(_saving_words, calls[:MOST_NAMED])
    details += _perks(view, rules, playbook.call_menu.cpu, 1 << number)
    return PlayNotes(summary, figures, tuple(facts), tuple(details))


def _one_line(description: str) -> str:
    return " ".join(description.split())


def _try_figures(view: View, rules: Rules, right: str, wrong: str) -> tuple[tuple[str, str], ...]:
    return tuple(
        (label, str(try_target(view, rules, covered)))
        for label, covered in ((right, True), (wrong, False))
    )


def _shifts(table: GainTable) -> list[int]:
    return table.shifts[: table.shift_count] or [0]


def yards_saved(call: PlayCall) -> int:
    """The yards that a right guess saves, over the numbers of matches that most hands make."""
    right, wrong = (
        fmean(table.yards[: USUAL_MATCHES + 1]) + fmean(_shifts(table))
        for table in (call.right_guess, call.wrong_guess)
    )
    return round(wrong - right)


def _saving_words(call: PlayCall) -> str:
    right, wrong = (
        _span(*(table.yards[0] + shift for shift in _shifts(table)))
        for table in (call.right_guess, call.wrong_guess)
    )
    chains = f" You get {counted(call.chains, 'chain')}." if call.chains else ""
    return f"{title_of(call.name)} starts at {right} yards, in place of {wrong}.{chains}"


def _span(*numbers: int) -> str:
    return minus(" to ".join(map(str, sorted({min(numbers), max(numbers)}))))


def _signed_span(numbers: list[int]) -> str:
    return " to ".join(map(signed, sorted({min(numbers), max(numbers)})))


def _perks(view: View, rules: Rules, calls: int, guesses: int) -> list[str]:
    def may_fire(when: When) -> bool:
        ours = when.sides >> on_offense(view) & when.downs >> view.down & 1
        return bool(ours and when.calls & calls and when.guesses & guesses)

    names = [name_words(perk.name) for perk in rules.perks.each if may_fire(perk.when)]
    return [f"{title_of(few(names, 'and', 'perks'))} may fire as well."] if names else []
