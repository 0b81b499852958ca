"""What each {name} in data/glossary.yaml stands for, under the rules in play."""

from collections.abc import Iterable

from gridiron.cards.faces import RANKS, is_red, rank_of
from gridiron.cards.matching import Colours
from gridiron.cards.names import card_named
from gridiron.engine.matchup import Weather
from gridiron.engine.playbook import PlayCall, look_up
from gridiron.engine.rules import Cards, Rules
from gridiron.engine.state import CERTAIN, Call
from gridiron.story.card_words import rank_word
from gridiron.story.rule_words import deck_words, matching_words, overtime_words
from gridiron.story.terms import clock_text, counted, listed, members, name_words
from gridiron.ui.screens.playbook_words import call_words, few, names_of
from gridiron.ui.screens.wording import gain_text, percent, telling_guess, weather_effect

COUNTS = ("one", "two", "three", "four", "five", "six")
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
# An example of a match starts from this card, if it can.
EXAMPLE = card_named("7H")


def figures(rules: Rules) -> dict[str, str]:
    return _card_figures(rules.cards) | _playbook_figures(rules) | _football(rules) | _odds(rules)


def _card_figures(cards: Cards) -> dict[str, str]:
    matching, chain = cards.matchings[0], _example_chain(cards)
    row = ", ".join(chain).capitalize()
    if matching.colours == Colours.ANY:
        # To name the colours would suggest that they matter.
        row = "Any " + ", ".join(card.split()[-1] for card in chain)
    ace = "The ace is next to the 2 and to the king." if matching.wrap else "The ace is low."
    clearing = ", and only a wild clears a penalty card" * bool(cards.penalty_cards)
    wild_rule = f"A wild matches anything{clearing}."
    if not cards.wilds:
        wild_rule = "A penalty card matches nothing but a wild." * bool(cards.penalty_cards)
    limit = f"Here a chain may have up to {cards.longest_chain} cards."
    return {
        "matching": matching_words(matching),
        "pair": f"a {chain[0]} and a {chain[1]}",
        "chain": row if chain[2:] else "A row of three cards that match",
        "chain_limit": limit if cards.longest_chain > 2 else "These rules have pairs alone.",
        "ace": ace,
        "wild_rule": wild_rule,
        "deck": deck_words(cards),
        "wilds": str(cards.wilds or "none"),
        "penalty_cards": str(cards.penalty_cards or "none"),
        "locking": "do" if cards.wilds_wait else "do not",
        "preview": counted(cards.preview, "card") if cards.preview else "cards",
        "shown": str(cards.preview or "none"),
    }


def _example_chain(cards: Cards) -> list[str]:
    """Three cards of this deck that make a chain, rising if they can, or else two that match."""
    pack, partners = cards.pack, cards.matchings[0].partners

    def after(*chain: int) -> list[int]:
        rank = rank_of(pack.faces[chain[-1]])
        free = (card for card in members(partners[chain[-1]] & pack.plain) if card not in chain)
        return sorted(free, key=lambda card: (rank_of(pack.faces[card]) - rank - 1) % RANKS)

    firsts = sorted(members(pack.plain), key=lambda card: card != EXAMPLE)
    pairs = [(first, second) for first in firsts for second in after(first)[:1]]
    chain = next(((*pair, third) for pair in pairs for third in after(*pair)), pairs[0])
    faces = (pack.faces[card] for card in chain)
    return [f"{'red' if is_red(face) else 'black'} {rank_word(rank_of(face))}" for face in faces]


def table_words(call: PlayCall) -> str:
    three, six = (gain_text(look_up(call.offense, matches)) for matches in (3, 6))
    return f"three matches {three} and six {six}"


def chain_limits(rules: Rules) -> set[int]:
    """The limits on a play's chains, of the calls in use that have one."""
    menu = rules.playbook.call_menu
    return {rules.playbook.calls[n].chains for n in members(menu.player | menu.cpu)} - {0}


def _playbook_figures(rules: Rules) -> dict[str, str]:
    playbook = rules.playbook
    own = [playbook.calls[number] for number in members(playbook.call_menu.player)]
    guessed, right, wrong = telling_guess(rules)
    gains = " ".join(f"On {call_words(call.name)}, {table_words(call)}." for call in own)
    enough = rules.cards.matches_to_complete
    completing = [
        min([enough, *(at for at, gain in enumerate(call.offense.yards) if gain > 0)])
        for call in own
        if call.kind == Call.PASS
    ]
    limits = chain_limits(rules)
    allowed = f"only {_span(limits or [0])} chain{'s' * (limits != {1})}"
    varies = ", depending on the call" * (len(limits) > 1)
    return {
        "chains_allowed": f"A play has {allowed}{varies}, and even a pair uses one up."
        if limits
        else "These rules set no limit.",
        "extra_chain": " If you have no chain left, the card comes with one." * bool(limits),
        "play_cards": "chain" if limits else "match",
        "calls": few([call_words(call.name) for call in own], "or", "plays"),
        "guesses": few(names_of(playbook.guesses, playbook.guess_menu.player), "or", "ways"),
        "gains": gains if len(own) <= 2 else "Each call gains in its own way: see the Playbook.",
        **{f"{kind.name.lower()}_gains": _gains_of(kind, own) for kind in (Call.RUN, Call.PASS)},
        "guessed_call": call_words(guessed),
        "right_start": counted(right, "yard"),
        "wrong_start": counted(wrong, "yard"),
        "open_slots": _span(call.open_slots for call in own),
        "covered_slots": _span(call.covered_slots for call in own),
        "to_complete": _span(completing or [enough]) + " match" + "es" * (set(completing) != {1}),
        "own_risk": " Some calls add a risk of their own." * any(c.turnover_odds for c in own),
    }


def _gains_of(kind: Call, own: list[PlayCall]) -> str:
    calls = [call for call in own if call.kind == kind]
    if len(calls) == 1:
        return f"On {call_words(calls[0].name)}, {table_words(calls[0])}."
    names = [name_words(call.name) for call in calls]
    return f"Your calls of this kind are {listed(names, 'and')}." if calls else "You have none."


def _span(numbers: Iterable[int]) -> str:
    least, *rest = sorted(set(numbers))
    return f"{least} to {rest[-1]}" if rest else str(least)


def _football(rules: Rules) -> dict[str, str]:
    yards = {
        "first_down": rules.first_down,
        "field_length": rules.field_length,
        "max_loss": rules.max_loss,
        "kneel_loss": rules.kneel_loss,
        "hail_mary_range": rules.hail_mary.range,
    }
    scores = "touchdown", "field_goal", "safety", "extra_point", "two_point"
    count, last, clock = COUNTS[rules.downs - 1], PLACES[rules.downs - 1], rules.clock
    downs = f"{count} down{'s' * (rules.downs > 1)}"
    rouge = (
        f"The kickers get {counted(rules.points.rouge, 'point')}, and the other team takes the "
        f"ball at its own {rules.kicks.rouge_spot}."
    )
    warning = f"Here it comes with {clock_text(clock.warning_seconds)} left in each half."
    kickoff, punt = rules.kicks.kickoff.touchback, rules.kicks.punt.touchback
    return {
        **{name: counted(number, "yard") for name, number in yards.items()},
        **{name: counted(getattr(rules.points, name), "point") for name in scores},
        "count": count,
        "downs": downs,
        "Downs": downs.capitalize(),
        "last": last,
        "Last": last.capitalize(),
        "midfield": str(rules.field_length // 2),
        "length": "by the end of the fourth quarter" if rules.start.period else "in four quarters",
        "overtime": overtime_words(rules),
        "rouge": rouge if rules.points.rouge else "These rules give nothing for it.",
        "touchback": f"{kickoff}-yard line"
        + f", or its {punt} after a punt" * (punt != kickoff and not rules.points.rouge),
        "kick_slots": str(rules.kicks.cards.slots),
        "two_point_matches": counted(rules.two_point.open_matches, "match", "matches"),
        "defense_presses": str(rules.big_play.defense_presses),
        "memory": str(rules.coach.memory),
        "quarter": counted(clock.quarter_minutes, "minute"),
        "run_seconds": counted(clock.run_seconds, "second"),
        "complete_seconds": counted(clock.complete_seconds, "second"),
        "timeouts": str(clock.timeouts),
        "warning": warning if clock.warning_seconds else "These rules have none.",
    }


def _odds(rules: Rules) -> dict[str, str]:
    kick = rules.kicks.extra_point_odds
    return {
        **{sky.name.lower(): weather_effect(sky, rules) or "nothing changes" for sky in Weather},
        "slot_odds": percent(rules.ratings.slot_odds),
        "wild_odds": percent(rules.ratings.wild_odds),
        "edge_odds": percent(rules.ratings.card_odds),
        "home_points": str(rules.ratings.home_points),
        "kick_point": f"{rules.ratings.kick_yards / CERTAIN:g}",
        "stuffed_odds": percent(rules.turnovers.stuffed_run_odds),
        "failed_odds": percent(rules.turnovers.failed_pass_odds),
        "card_odds": percent(rules.big_play.card_odds[0]),
        "hail_mary_odds": percent(rules.hail_mary.touchdown_odds),
        "onside_odds": percent(rules.kicks.onside.odds),
        "extra_point_odds": f"is good {percent(kick)} of the time"
        if kick < CERTAIN
        else "never misses",
    }
