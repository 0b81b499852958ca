"""A perk as one sentence: when it fires, and then what it does."""

from gridiron.cards.faces import MAX_EXTRAS
from gridiron.cards.hand import MAX_PREVIEW
from gridiron.cards.matching import Colours, Matching
from gridiron.engine.perk_rules import Bounds, Moment, Perk, Previous, Then, When
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, QUARTERS, Call
from gridiron.story.card_words import card_kind_words, distances_words
from gridiron.story.terms import counted, listed, members, minus, name_words, ordinal

# The sets of `When.sides`, and of `When.covered`.
DEFENSE, OFFENSE, EITHER = 0b01, 0b10, 0b11
WRONG, RIGHT = 0b01, 0b10
# No rule file can give a bound as large as this, so one that is has been left out.
UNBOUNDED = 1_000_000
PAIR = 2
AT_WHISTLE = "at the whistle"
PREVIOUS_WORDS = {
    Previous.RUN: "a run",
    Previous.PASS: "a pass",
    Previous.SAME_CALL: "the same call",
    Previous.OTHER_CALL: "a different call",
    Previous.COVERED: "a right guess",
    Previous.OPEN: "a wrong guess",
    Previous.GAIN: "a gain",
    Previous.NO_GAIN: "a play that did not gain",
    Previous.FIRST_DOWN: "a play that made a first down",
    Previous.PENALTY: "a penalty",
    Previous.TURNOVER: "a turnover",
    Previous.KICK: "a kick",
}
HALVES = {(1, 2): "the first half", (3, 4): "the second half", (1, 2, 3, 4): "regulation"}
COLOUR_CHANGES = {
    Colours.OPPOSITE: "matches need opposite colours",
    Colours.SAME: "matches need the same colour",
    Colours.ANY: "any colours match",
}


def perk_words(perk: Perk, rules: Rules) -> str:
    """A sentence for the player, such as `On your runs, for each club matched: +2 yards.`"""
    when = perk.when
    if _never_fires(when, rules):
        return "It never fires under these rules."
    cue, changes = _cue(when, rules), _match_changes(perk.then, rules)
    does = listed(_gifts(perk.then, when.sides) + changes, "and") or "nothing"
    if changes and cue:
        does += " for the rest of the play"
    if cue == AT_WHISTLE:
        cue, does = "", f"{does} {cue}"
    conditions = filter(None, [*_choices(when, rules), *_situation(when, rules), cue])
    text = f"{', '.join(conditions) or 'on every run or pass'}: {does}."
    return text[0].upper() + text[1:]


def _never_fires(when: When, rules: Rules) -> bool:
    downs = when.downs & (2 << rules.downs) - 1
    return not (downs and when.quarters and when.calls and (when.cards or not when.by_card))


def _choices(when: When, rules: Rules) -> list[str]:
    """The side, the call and the guess."""
    calls, guesses = rules.playbook.calls, rules.playbook.guesses
    chosen = members(when.calls)
    kinds = {
        word: [number for number, call in enumerate(calls) if call.kind == kind]
        for word, kind in (("runs", Call.RUN), ("passes", Call.PASS))
    }
    kind = next((word for word, numbers in kinds.items() if numbers == chosen), "")
    if len(chosen) == len(calls):
        call = {OFFENSE: "on offense", DEFENSE: "on defense", EITHER: ""}[when.sides]
    elif kind:
        whose = {OFFENSE: "on your", DEFENSE: "against", EITHER: "on either team's"}
        call = f"{whose[when.sides]} {kind}"
    else:
        who = {OFFENSE: "you call", DEFENSE: "the CPU calls", EITHER: "either team calls"}
        call = f"when {who[when.sides]} {listed([name_words(calls[n].name) for n in chosen], 'or')}"
    names = [name_words(guesses[number].name) for number in members(when.guesses)]
    guess = listed(names, "or") if len(names) < len(guesses) else ""
    verdict = {RIGHT: "right", WRONG: "wrong", EITHER: ""}[when.covered]
    if not guess and not verdict:
        return [call]
    guesser = {OFFENSE: "the CPU guesses", DEFENSE: "you guess", EITHER: "the defense guesses"}
    clause = f"{guesser[when.sides]} {guess or verdict}"
    if guess and verdict:
        clause += f" and {'are' if when.sides == DEFENSE else 'is'} {verdict}"
    if call.startswith("when"):
        return [f"{call} and {clause}"]
    return [call if kind else "", f"when {clause}"]


def _situation(when: When, rules: Rules) -> list[str]:
    parts = []
    # Only a perk with no such condition has the bit for down 0, or for quarter 0.
    if not when.downs & 1:
        downs = [ordinal(down) for down in members(when.downs) if down <= rules.downs]
        parts.append(f"on {'any' if len(downs) == rules.downs else listed(downs, 'or')} down")
    if distance := _amount(when.distance, "yard"):
        parts.append(f"with {distance} to go")
    if away := _amount(when.yards_to_goal, "yard"):
        goal = "your goal line" if when.sides == DEFENSE else "the goal"
        near = when.yards_to_goal.least <= 1 < when.yards_to_goal.most < UNBOUNDED
        within = f"within {when.yards_to_goal.most} yards of {goal}"
        parts.append(within if near else f"{away} from {goal}")
    if not when.quarters & 1:
        parts.append(f"in {_quarters(members(when.quarters))}")
    if lead := _lead(when.lead):
        parts.append(f"while {lead}")
    if when.previous:
        traits = [PREVIOUS_WORDS[Previous(trait)] for trait in members(when.previous)]
        parts.append(f"after {listed(traits, 'or')}")
    return parts


def _quarters(quarters: list[int]) -> str:
    timed = tuple(quarter for quarter in quarters if quarter <= QUARTERS)
    parts = [HALVES.get(timed, f"the {listed(list(map(ordinal, timed)), 'or')} quarter")]
    return " or ".join(parts * bool(timed) + ["overtime"] * (len(timed) < len(quarters)))


def _lead(lead: Bounds) -> str:
    """
    >>> _lead(Bounds(-8, 0)), _lead(Bounds(1, UNBOUNDED)), _lead(Bounds(-UNBOUNDED, -9))
    ('you trail by up to 8 or are tied', 'you lead', 'you trail by 9 or more')
    """
    if lead.least <= -UNBOUNDED and lead.most >= UNBOUNDED:
        return ""
    parts = [_margin("trail", max(1, -lead.most), -lead.least)] if lead.least < 0 else []
    if lead.least <= 0 <= lead.most:
        parts.append("are tied")
    if lead.most > 0:
        parts.append(_margin("lead", max(1, lead.least), lead.most))
    return f"you {listed(parts, 'or')}"


def _margin(verb: str, least: int, most: int) -> str:
    if most >= UNBOUNDED:
        return verb if least == 1 else f"{verb} by {least} or more"
    if least == most:
        return f"{verb} by {least}"
    return f"{verb} by up to {most}" if least == 1 else f"{verb} by {least} to {most}"


def _amount(bounds: Bounds, one: str, many: str = "") -> str:
    """Empty if any amount will do."""
    least, most = bounds.least, bounds.most
    if least <= -UNBOUNDED:
        return "" if most >= UNBOUNDED else f"at most {counted(most, one, many)}"
    if most >= UNBOUNDED:
        return f"at least {counted(least, one, many)}"
    if least == most:
        return f"exactly {counted(least, one, many)}"
    return f"{minus(str(least))} to {minus(str(most))} {many or one + 's'}"


def _cue(when: When, rules: Rules) -> str:
    """What sets it off, and how often."""
    card = card_kind_words(rules.cards.pack, when.cards) if when.by_card else ""
    length, suits = _amount(when.length, "card"), _amount(when.suits, "suit")
    matches = _amount(when.matches, "match", "matches")
    if when.at == Moment.DEAL:
        return ""
    if when.at == Moment.WHISTLE:
        tests = [
            f"the {words} {amount}"
            for words, amount in (
                ("play has", matches),
                ("gain is", _amount(when.gain, "yard")),
                ("longest chain had", length),
                ("cards left are in", suits),
            )
            if amount
        ]
        cue = f"for each {card} left {AT_WHISTLE}" if card else AT_WHISTLE
        return f"{cue}, if {listed(tests, 'and')}" if tests else cue
    chain = "chain" if rules.cards.longest_chain > PAIR else "match"
    shape = (f" of {length}" if length else "") + (f" in {suits}" if suits else "")
    if when.at == Moment.CHAIN:
        article = "an" if card.startswith(("a", "8")) else "a"
        cue = f"for each {chain}{shape}" + (f" with {article} {card}" if card else "")
    elif card:
        cue = f"for each {card} in a {chain}{shape}" if shape else f"for each {card} matched"
    else:
        cue = f"for each match in a chain{shape}" if chain == "chain" and shape else ""
        cue = cue or f"for each match{shape}"
    return f"{cue}, if the play then has {matches}" if matches else cue


def _gifts(then: Then, sides: int) -> list[str]:
    whose = {OFFENSE: "your", DEFENSE: "the CPU's", EITHER: "the offense's"}[sides]
    won = "the yards you take off" if sides == DEFENSE else "the yards you win"
    wilds = "no wilds" if then.deck_wilds == -MAX_EXTRAS else _signed(then.deck_wilds, "wild")
    shown = "no cards" if then.preview == -MAX_PREVIEW else _signed(then.preview, "card")
    gifts = [
        (then.yards, _yards(then.yards, sides)),
        (then.times != CERTAIN, f"×{then.times / CERTAIN:g} on {won}"),
        (then.matches, _signed(then.matches, "match", "matches")),
        (then.slots, f"{_signed(then.slots, 'card')} dealt"),
        (then.deck_wilds, f"{wilds} in the deck"),
        (then.cards, _free(then.cards, "card")),
        (then.wilds, _free(then.wilds, "wild")),
        (then.preview, f"{shown} in the preview"),
        (then.card_odds, f"{_percent(then.card_odds)} to Big Play's odds of a card"),
        (then.turnover_odds, f"{_percent(then.turnover_odds)} to {whose} risk of a turnover"),
    ]
    return [words for given, words in gifts if given]


def _yards(yards: int, sides: int) -> str:
    if sides == OFFENSE:
        return _signed(yards, "yard")
    if sides == DEFENSE:
        return f"{_signed(-yards, 'yard')} for the CPU"
    return f"{counted(abs(yards), 'yard')} {'your way' if yards > 0 else 'against you'}"


def _signed(count: int, one: str, many: str = "") -> str:
    return ("+" if count > 0 else "") + counted(count, one, many)


def _free(count: int, noun: str) -> str:
    return f"a free {noun}" if count == 1 else f"{count} free {noun}s"


def _percent(odds: int) -> str:
    return minus(f"{100 * odds / CERTAIN:+g}%")


def _match_changes(then: Then, rules: Rules) -> list[str]:
    """What it makes of the rule set's own matching or, if that stays, of another perk's."""
    matchings = rules.cards.matchings
    for number, changed in enumerate(then.matchings):
        if changed != number:
            return _differences(matchings[number], matchings[changed])
    return []


def _differences(old: Matching, new: Matching) -> list[str]:
    changes = [COLOUR_CHANGES[new.colours]] if new.colours != old.colours else []
    if old.distances & ~new.distances:
        changes.append(f"matches must be {distances_words(new.distances)}")
    elif added := new.distances & ~old.distances:
        changes.append(f"matches may also be {distances_words(added)}")
    if new.wrap != old.wrap:
        changes.append(f"the ace is {'' if new.wrap else 'not '}next to the king")
    return changes
