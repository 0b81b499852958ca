"""Mistakes in the playbook, cards, perks, structure and start: refused, or else warned of."""

import pytest

from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.rules.difficulties import cautions

PLAYERS_CALL = "calls: {screen: {kind: pass, used_by: player}}\noffense: {screen: [5]}"


def perk(when="at: deal", then="yards: 1"):
    return f"perks: {{p: {{when: {{{when}}}, then: {{{then}}}}}}}"


def many(section, count, entry):
    return f"{section}: {{{', '.join(f'n{number}: {entry}' for number in range(count))}}}"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "guesses: {b: {covers: [run, pas]}}",
            "names pas, which is not a call. Did you mean pass?",
        ),
        ("guesses: {b: {covers: run, pass}}", "part of covers, put the whole list in square"),
        ("guesses: {b: {covers: run, description: Fast, risky}}", "put the whole text in quotes"),
        ("guesses: {b: {covers: 'run!'}}", 'has "run!", which is not a usable name'),
        ("guesses: {run: {used_by: cpu}, pass: {used_by: cpu}}", "the player with no guess"),
        ("offense: {screen: [1]}", "offense.screen is not a call. Choose from run, pass. A new"),
        ("offense: {rnu: {per_match: 3}}", "If rnu is not new, did you mean run?"),
        ("offense: {9x: [1]}", "offense.9x is not a usable name"),
        ("calls: {s: {kind: pass}}", "Add offense.s, or give the call `used_by: cpu`."),
        (
            "calls: {s: {kind: run, used_by: cpu}}",
            "Add defense.right_guess.s and defense.wrong_guess.s",
        ),
        ("calls: {pass: }", "to switch it off, `used_by: nobody`"),
        ("calls: {punt: {kind: run}}", "calls.punt has the name of a built-in play"),
        ("calls: {run: {kind: pass}}", "calls.run.kind must be run. Add a call instead."),
        ("calls: {run: {used_by: cpu}, pass: {used_by: cpu}}", "the player with no call"),
        ("calls: {run: {weight: 0}, pass: {weight: 0}}", "the CPU nothing to choose"),
        ("calls: {run: {open_slots: 12}}", "more than cards.max_slots (10)"),
        (many("calls", 9, "{kind: run}"), "at most 10 entries, not a mapping of 11"),
        (many("perks", 63, "{when: {at: deal}, then: {yards: 1}}"), "at most 62 entries"),
        ("shifts: {offense: {rnu: [1]}}", "is not a call. Did you mean run?"),
        ("shifts: {defense: {right_guess: {run: [1]}}}", "directly under shifts"),
        ("shifts: {offense: {run: {least: 3, most: -3}}}", "from 0 to 63 more than least (3)"),
        ("cards: {match: {ranks: []}}", "no two cards of this deck match"),
        ("cards: {deck: {remove: [red]}}", "no two cards of this deck match"),
        ("cards: {match: {ranks: [13]}}", "from 0 to 12, not 13"),
        ("cards: {match: {colors: any, colours: same}}", "is set twice, in two spellings"),
        ("cards: {deck: {remove: [KS, ks]}}", "KS is removed twice, but the deck has only one"),
        ("cards: {deck: {remove: [11H]}}", '"11H" is not a card. Write a card such as 10H'),
        ("cards: {deck: {add: [joker]}}", "Set cards.wilds."),
        ("cards: {deck: {add: [clubs]}}", "has 66 cards besides its wilds, and may have 59"),
        ("cards: {deck: {remove: [red, black]}}", "leaves 0 cards, and a deck needs 12"),
        ("cards: {remove: [KS]}", "Did you mean cards.deck.remove?"),
        (perk("at: deal, call: rnu"), "which is not a call. Did you mean run?"),
        (perk("at: deal, guess: blitz"), "which is not a guess. Choose from run, pass."),
        (perk("at: match, suit: clobs"), "Did you mean clubs?"),
        (perk("at: match, suits: clubs"), "Did you mean the key suit?"),
        (perk("at: deal, suit: clubs"), "Set when.at to match, chain or whistle."),
        (perk("at: chain, length: 3+"), 'or a mapping of least, most, not "3+"'),
        (perk("at: whistle", "slots: 1"), "then.slots cannot be used at the whistle"),
        (perk(then="yard: 1"), "Did you mean yards?"),
        (perk(then=""), "it does nothing"),
        ("perks: {p: {at: deal}}", "Did you mean perks.p.when.at?"),
        ("perks: {p: }", "to switch it off, `enabled: false`"),
        ("downs: 7", "from 1 to 6, not 7"),
        ("field_length: 30", "kicks.kickoff_from is 35, which does not fit a field of 30 yards"),
        ("start: {yards_to_goal: 100}", "Make it 99 or less, or raise field_length."),
        ("start: {clock: 20:00}", "only 900 seconds in a quarter"),
        ("start: {down: 5}", "only 4 downs in a series. Lower it, or raise downs."),
        ("start: {distance: 20, yards_to_goal: 5}", "only 5 yards to the goal"),
        ("start: {score: 17-21}", 'a list of 2 entries, not "17-21"'),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_placed_and_explained(write, line, message):
    with pytest.raises(InputError) as caught:
        load_rules(write(f"extends: classic\n\n{line}\nkneel_loss: 2"))
    assert str(caught.value).startswith("hard.yaml:3: ")
    assert message in str(caught.value)


def test_a_change_that_spoils_an_inherited_start_is_the_one_that_is_blamed(write):
    path = write("extends: classic\nstart: {down: 4}")
    with pytest.raises(InputError, match=r"^--set downs=3: start\.down is 4"):
        load_rules(path, overrides=["downs=3"])


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (
            perk("at: deal, down: 5"),
            "The perk p never fires. hard.yaml:2: the downs run from 1 to 4",
        ),
        (perk("at: deal, qtr: {least: 6}"), "the quarters run from 1 to 4"),
        (perk("at: chain, length: {least: 3}"), "cards.longest_chain, which is 2"),
        (perk("at: chain, suits: 3"), "at most 2 suits"),
        (perk("at: deal, call: run, kind: pass"), "no snap has its side, call, kind"),
        (perk("at: deal, call: run, guess: run, covered: false"), "no snap has"),
        (perk("at: match, suit: red, rank: wild"), "the deck has no card of its suit and rank"),
        (perk("at: deal, yards_to_goal: {least: 100}"), "yards_to_goal runs from 1 to 99"),
        (PLAYERS_CALL, "No guess is right for the call screen. hard.yaml:2:"),
        (
            PLAYERS_CALL + "\nguesses: {a: {covers: screen}, b: {covers: screen, used_by: player}}",
            "The guess b is never offered. hard.yaml:4:",
        ),
    ],
)
def test_a_part_that_never_comes_into_play_gets_a_warning(write, lines, message):
    [warning] = cautions(write(f"extends: classic\n{lines}"))
    assert message in str(warning)


def test_a_perk_that_fires_at_one_difficulty_gets_none(write):
    longer = "difficulties: {rookie: {cards: {longest_chain: 3}}}"
    assert cautions(write(f"extends: classic\n{perk('at: chain, length: 3')}\n{longer}")) == []
