"""Why the coach takes a chain, a call or a guess. Each reason is checked against the rules."""

from collections.abc import Iterable

from gridiron.cards.chains import cards_of, longest_chain
from gridiron.cards.faces import is_penalty, is_wild
from gridiron.cards.matching import matchable
from gridiron.cards.pack import WILDS, faces_of
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.gains import gain_at, gain_for, score_after, score_now
from gridiron.engine.playbook import TABLE_LENGTH, PlayCall, covers, look_up
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Call, Stage, View, lead_of, on_offense
from gridiron.story.terms import counted, listed, members, name_words
from gridiron.ui.screens.playbook_words import call_words, few, helpful_perks, names_of
from gridiron.ui.screens.wording import USUAL_MATCHES, percent


def chain_reason(cards: tuple[int, ...], view: View, rules: Rules) -> str:
    hand, free, used = view.hand, playable(view, rules), _set_of(cards)
    matching = matching_of(view, rules)
    if len(cards) == 2 and matchable(matching, free) == used:
        return "It is the only match."
    if perks := helpful_perks(cards, view, rules):
        return f"It sets off {few(perks, 'and', 'perks')}{_perk_yards(used, view, rules)}."
    kept = hand.held & ~used
    plain = kept & ~WILDS
    coming = _set_of(hand.coming[: min(hand.shown, len(cards))])
    longest = len(cards_of(longest_chain(matching, free, rules.cards.longest_chain)))
    faces = faces_of(rules.cards.pack, cards)
    reasons = (
        (any(map(is_penalty, faces)), "It clears the penalty card, and frees its place."),
        (len(cards) >= longest > 2, "No chain here is longer."),
        (kept & WILDS, "It saves a wild for when you are stuck."),
        (matchable(matching, plain), "It leaves another match on the table."),
        (
            matchable(matching, plain | coming) & plain,
            "It keeps a card that the next cards will match.",
        ),
        (len(cards) < longest, "A longer chain would leave worse cards."),
        (
            any(map(is_wild, faces)) and not matchable(matching, hand.held & ~WILDS),
            "Only a wild can match now.",
        ),
    )
    return next((words for holds, words in reasons if holds), "It leaves the best cards behind.")


def _set_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def _perk_yards(used: int, view: View, rules: Rules) -> str:
    """What a chain's perks add to the yards that its matches alone would bring."""
    plain = gain_at(view, rules, view.play.matches + used.bit_count() - 1)
    extra = gain_for(view, rules, score_after(view, rules, score_now(view), used)) - plain
    extra *= 1 if on_offense(view) else -1
    return f", worth {counted(extra, 'yard')}" if extra > 0 else ""


def guess_reason(number: int, view: View, rules: Rules) -> str:
    playbook = rules.playbook

    def right(guess: int) -> int:
        return sum(view.cpu_odds[call] for call in members(playbook.guesses[guess].covers))

    guess, often = playbook.guesses[number], f"{percent(right(number))} of the time in this spot"
    covered = names_of(playbook.calls, guess.covers & playbook.call_menu.cpu)
    why = f"It covers {few(covered, 'and', 'calls')}, which they call {often}."
    if covered == [name_words(guess.name)]:
        why = f"They {'call ' * (guess.name not in ('run', 'pass'))}{covered[0]} {often}."
    if right(number) < max(map(right, members(playbook.guess_menu.player))):
        why += " Missing it would cost you more."
    return why


def call_reason(number: int, view: View, rules: Rules) -> str:
    playbook = rules.playbook
    call = playbook.calls[number]
    rivals = [playbook.calls[n] for n in members(playbook.call_menu.player & ~(1 << number))]
    if not rivals:
        return "It is your only call."
    missing = [n for n in members(playbook.guess_menu.cpu) if not covers(playbook, n, number)]
    missed = sum(view.cpu_odds[guess] for guess in missing)
    if 2 * missed > CERTAIN:
        if len(missing) > 2:
            return f"They are {percent(missed)} likely to guess wrong, so fool them."
        wrong = listed([name_words(playbook.guesses[guess].name) for guess in missing], "or")
        return f"They are {percent(missed)} likely to guess {wrong}, so fool them."
    return f"They may expect it, but {_merit(call, rivals, view, rules)}."


def _merit(call: PlayCall, rivals: list[PlayCall], view: View, rules: Rules) -> str:
    def first_gain(each: PlayCall, yards: int) -> int:
        enough = (at for at, gain in enumerate(each.offense.yards) if gain >= yards)
        return next(enough, TABLE_LENGTH)

    def is_quickest(yards: int) -> bool:
        return first_gain(call, yards) < min(first_gain(each, yards) for each in rivals)

    if view.stage == Stage.TWO_POINT:
        return "your matches decide a two-point try"
    name, clock = call_words(call.name), rules.clock
    most = max(look_up(each.offense, USUAL_MATCHES) for each in rivals)
    slow = call.kind == Call.RUN and clock.run_seconds > clock.complete_seconds
    goal = "score" if view.distance >= view.yards_to_goal else "make a first down"
    merits = (
        (look_up(call.offense, USUAL_MATCHES) > most, f"{name} gains more from many matches"),
        (is_quickest(view.distance), f"{name} needs the fewest matches to {goal}"),
        (
            slow and lead_of(view, view.holder) > 0 and not view.clockless,
            f"{name} uses up time while you lead",
        ),
        (is_quickest(1), f"{name} needs fewer matches to gain"),
    )
    return next((words for holds, words in merits if holds), f"{name} still does best from here")
