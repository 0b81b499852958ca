"""Help on what a rule file names for itself: its calls, its guesses and its perks."""

from gridiron.engine.perk_rules import Perk
from gridiron.engine.playbook import GainTable, Guess, PlayCall, look_up
from gridiron.engine.rules import Rules
from gridiron.story.rule_words import perk_words
from gridiron.story.terms import counted, listed, members, minus, title_of
from gridiron.ui.screens.learn.figures import table_words
from gridiron.ui.screens.playbook_words import names_of
from gridiron.ui.screens.wording import percent

CALL, GUESS, PERK = "Call", "Guess", "Perk"
# Its kind, its title, and what there is to say of it.
Named = tuple[str, str, str]


def named_in(rules: Rules) -> list[Named]:
    """Whatever either side may use."""
    playbook = rules.playbook
    calls, guesses = playbook.call_menu, playbook.guess_menu
    found: list[tuple[str, PlayCall | Guess | Perk, str]] = [
        *((CALL, playbook.calls[n], _call(n, rules)) for n in members(calls.player | calls.cpu)),
        *(
            (GUESS, playbook.guesses[n], _guess(n, rules))
            for n in members(guesses.player | guesses.cpu)
        ),
        *((PERK, perk, perk_words(perk, rules)) for perk in rules.perks.each),
    ]
    return [
        (kind, title_of(it.name), f"{words} {it.description}".strip()) for kind, it, words in found
    ]


def _call(number: int, rules: Rules) -> str:
    menu, call = rules.playbook.call_menu, rules.playbook.calls[number]
    own, theirs = menu.player >> number & 1, menu.cpu >> number & 1
    only = "" if own and theirs else f" for {'you' if own else 'the CPU'} alone"
    chains = f", with {counted(call.chains, 'chain')}" * bool(call.chains)
    sentences = [f"A {call.kind.name.lower()}{only}{chains}."]
    if own:
        sentences.append(f"{table_words(call).capitalize()}.")
    if theirs:
        right, wrong = _start(call.right_guess), _start(call.wrong_guess)
        sentences.append(f"Theirs starts at {right} yards if you cover it, and {wrong} if not.")
    if call.turnover_odds:
        sentences.append(f"It adds {percent(call.turnover_odds)} to the risk of a turnover.")
    return " ".join(sentences)


def _start(table: GainTable) -> str:
    shifts = table.shifts[: table.shift_count] or [0]
    ends = dict.fromkeys(look_up(table, 0) + shift for shift in (min(shifts), max(shifts)))
    return minus(" to ".join(map(str, ends)))


def _guess(number: int, rules: Rules) -> str:
    playbook = rules.playbook
    own, theirs = playbook.guess_menu.player >> number & 1, playbook.guess_menu.cpu >> number & 1
    faced = playbook.call_menu.cpu * own | playbook.call_menu.player * theirs
    covered = listed(names_of(playbook.calls, playbook.guesses[number].covers & faced), "and")
    only = "" if own and theirs else f" Only {'you' if own else 'the CPU'} can use it."
    return f"It is right against {covered}.{only}"
