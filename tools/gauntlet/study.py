"""A bot's study of a stage's rules, in code that compiles.

`bots/analysis.py` takes a third of a second for each rule set, and 10,000 runs have 80,000. For the
rules that a run can have, a test shows that this learns exactly what that does from as many deals.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from gridiron.bots.strategy import (
    LONGEST,
    STREAK,
    YARD,
    CallWorth,
    Down,
    Outlook,
    Strategy,
    down_index,
)
from gridiron.cards.pack import lowest
from gridiron.engine.playbook import covers
from gridiron.engine.rules import LONGEST_FIELD, Rules
from gridiron.engine.state import AWAY, CERTAIN, HOME, MAX_PLAYBOOK, on_offense
from gridiron.tools.gauntlet.practice import DEALS, Practice, practised
from gridiron.tools.gauntlet.prospects import Prospect, Snaps, prospect_for


@dataclass(slots=True)
class Worths:
    prospect: int
    by_distance: Annotated[list[int], LONGEST_FIELD]
    # How the total worth, and the count of touchdowns, change from the distance before.
    steps: Annotated[list[int], LONGEST_FIELD + 1]
    scores: Annotated[list[int], LONGEST_FIELD + 1]


@dataclass(slots=True)
class Study:
    """Scratch paper."""

    snaps: Snaps
    # For the call under study, where its worths against each guess are, and their totals.
    places: Annotated[list[int], MAX_PLAYBOOK]
    worths: Annotated[list[Worths], MAX_PLAYBOOK]
    totals: Annotated[list[int], LONGEST_FIELD]


def study_rules(rules: Rules, strategy: Strategy, study: Study, kept: Sequence[Practice]) -> int:
    """Fill in what an `unpractised_strategy` lacks, and what follows from the perks."""
    style, perks, snaps = strategy.style, rules.perks, study.snaps
    strategy.card_perks = perks.at_chain | perks.at_whistle
    strategy.gift_perks = snaps.scoring = snaps.scored = 0
    for number in range(perks.count):
        then = perks.each[number].then
        strategy.gift_perks |= perks.at_chain & (then.cards + then.wilds > 0) << number
        scores = then.yards != 0 or then.matches != 0 or then.times != CERTAIN
        snaps.scoring |= scores << number
    for side in range(2):
        outlook = strategy.cpu if side else strategy.own
        snaps.visible.offense, snaps.count = AWAY if side else HOME, 0
        outlook.possession = style.possession_yards * YARD
        # The CPU's series are solved twice, first to learn what it is worth to stop one.
        for step in range(1 + side, 0, -1):
            solve_series(outlook, study, kept, rules, style.punt_yards * YARD, step)
            if step > 1:
                fresh = outlook.downs[0].worth[min(rules.first_down, LONGEST)]
                outlook.possession += max(0, fresh) * style.stop_percent // 100
        solve_try(outlook.two_point, study, kept, rules)
        cards = rules.cards
        slots = cards.defense_slots if side else cards.open_slots
        kind = 0, cards.wilds, slots, cards.chains_per_play
        practice = kept[practised(kept, snaps.table, cards, kind)]
        for length in range(STREAK):
            outlook.streak_odds[length] = practice.streak_odds[length]
    return 0


def options_of(study: Study, rules: Rules) -> tuple[int, int]:
    calls, guesses = rules.playbook.call_menu, rules.playbook.guess_menu
    if on_offense(study.snaps.visible):
        return calls.player, guesses.cpu
    return calls.cpu, guesses.player


def solve_series(
    outlook: Outlook, study: Study, kept: Sequence[Practice], rules: Rules, punt: int, step: int
) -> None:
    """Work back from the last down. With a `step` of 2, leave out the downs with goal to go."""
    calls, guesses = options_of(study, rules)
    reach, possession = rules.field_length, outlook.possession
    for goal_to_go in range(2):
        lost = outlook.downs[down_index(rules.downs + 1, goal_to_go == 1)]
        for distance in range(LONGEST_FIELD):
            lost.worth[distance] = -possession if distance else 0
    for index in range(2 * rules.downs - step, -1, -step):
        row, down, rest = outlook.downs[index], index // 2 + 1, calls
        while rest:
            call, after = lowest(rest), outlook.downs[index + 2]
            weigh_call(study, kept, rules, after, (down, index % 2, call), possession)
            sum_up(row.calls[call], study, rules, call, reach)
            keep_best(row, study, guesses, reach, rest == calls)
            rest &= rest - 1
        for distance in range(reach):
            best = row.worth[distance] // guesses.bit_count()
            row.worth[distance] = max(best, punt - possession) if down == rules.downs else best
        for distance in range(reach, LONGEST_FIELD):
            row.worth[distance] = row.worth[reach - 1]


def weigh_call(
    study: Study,
    kept: Sequence[Practice],
    rules: Rules,
    after: Down,
    snap: tuple[int, int, int],
    possession: int,
) -> None:
    """Work out a call's worths against each guess, but only once for each prospect."""
    down, goal_to_go, call = snap
    rest, count = options_of(study, rules)[1], 0
    while rest:
        guess, place = lowest(rest), 0
        met = prospect_for(study.snaps, kept, rules, (down, goal_to_go, call, guess))
        while place < count and study.worths[place].prospect != met:
            place += 1
        if place == count:
            count += 1
            study.worths[place].prospect = met
            terms = goal_to_go, 1 if down == rules.downs else 0, possession, rules.field_length
            expect(study.worths[place], study.snaps.prospects[met], after, terms)
        study.places[guess] = place
        rest &= rest - 1


def expect(worths: Worths, play: Prospect, after: Down, terms: tuple[int, int, int, int]) -> None:
    """What a play is worth on average at each distance. Most of a study's time goes here.

    What is the same over a span of distances is noted only at the span's ends, and added up last.
    """
    goal_to_go, is_last, possession, reach = terms
    sums, steps, scores = worths.by_distance, worths.steps, worths.scores
    for distance in range(reach + 1):
        sums[min(distance, reach - 1)] = steps[distance] = scores[distance] = 0
    for index in range(play.count):
        gain, tally = play.gains[index], play.tallies[index]
        risk = max(0, min(play.risk + play.stuffed_risk * (gain <= 0), CERTAIN))
        short, loss = max(1, min(gain + 1, reach)), min(-gain, LONGEST_FIELD - reach)
        if not goal_to_go:
            made = tally * at_risk(gain * YARD, risk, possession)
            steps[1] += made
            steps[short] -= made
        elif risk:
            for distance in range(1, short):
                sums[distance] += tally * at_risk(distance * YARD, risk, possession)
        else:
            scores[1] += tally
            scores[short] -= tally
        if is_last:
            steps[short] += tally * at_risk(gain * YARD - possession, risk, possession)
        elif risk:
            for distance in range(short, reach):
                worth = gain * YARD + after.worth[distance + loss]
                sums[distance] += tally * at_risk(worth, risk, possession)
        else:
            for distance in range(short, reach):
                sums[distance] += tally * (gain * YARD + after.worth[distance + loss])
    level = scoring = 0
    for distance in range(reach):
        level, scoring = level + steps[distance], scoring + scores[distance]
        total = sums[distance] + level + scoring * distance * YARD
        # Dividing by a constant is far quicker.
        sums[distance] = total // DEALS if play.deals == DEALS else total // play.deals


def at_risk(worth: int, risk: int, possession: int) -> int:
    return worth - risk * (worth + possession) // CERTAIN if risk else worth


def sum_up(worth: CallWorth, study: Study, rules: Rules, call: int, reach: int) -> None:
    """Keep the worths against the first guess that is wrong for a call, and the first right one."""
    guesses, playbook = options_of(study, rules)[1], rules.playbook
    wrong = guesses & playbook.call_menu.beats[call]
    open_ = study.worths[study.places[lowest(wrong or guesses)]].by_distance
    covered = study.worths[study.places[lowest(guesses ^ wrong or guesses)]].by_distance
    for distance in range(reach):
        worth.open[distance], worth.covered[distance] = open_[distance], covered[distance]
    at = min(rules.first_down, reach - 1)
    for guess in range(playbook.guess_menu.count):
        worth.against[guess] = 0
        if guesses >> guess & 1:
            usual = covered[at] if covers(playbook, guess, call) else open_[at]
            worth.against[guess] = study.worths[study.places[guess]].by_distance[at] - usual


def keep_best(row: Down, study: Study, guesses: int, reach: int, is_first: bool) -> None:
    """A down is worth its best call. Here a call's worths against the guesses are added up."""
    totals = study.totals
    for distance in range(reach):
        totals[distance] = 0
    while guesses:
        worths = study.worths[study.places[lowest(guesses)]].by_distance
        for distance in range(reach):
            totals[distance] += worths[distance]
        guesses &= guesses - 1
    for distance in range(reach):
        total = totals[distance]
        row.worth[distance] = total if is_first else max(total, row.worth[distance])


def solve_try(row: Down, study: Study, kept: Sequence[Practice], rules: Rules) -> None:
    calls, guesses = options_of(study, rules)
    while calls:
        call, rest = lowest(calls), guesses
        while rest:
            guess = lowest(rest)
            play = study.snaps.prospects[
                prospect_for(study.snaps, kept, rules, (0, 1, call, guess))
            ]
            study.places[guess] = guess
            study.worths[guess].by_distance[0] = play.tries_made * CERTAIN // play.deals
            rest &= rest - 1
        sum_up(row.calls[call], study, rules, call, 1)
        calls &= calls - 1
