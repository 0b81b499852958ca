"""`bots/snaps.py` in code that compiles: what each call can expect against each guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from gridiron.engine import perks
from gridiron.engine.card_play import slots_for, try_target, wilds_for
from gridiron.engine.gains import final_gain, score_after, score_now
from gridiron.engine.playbook import covers
from gridiron.engine.rules import MAX_DOWNS, Rules
from gridiron.engine.state import MAX_PLAYBOOK, Call, View, on_offense
from gridiron.tools.gauntlet.practice import DEALS, Practice, Table, practised

# One for each snap of both sides: any down or a try, goal to go or not, and any call and guess.
MOST_PROSPECTS = 2 * (MAX_DOWNS + 1) * 2 * MAX_PLAYBOOK**2


@dataclass(slots=True)
class Prospect:
    # What it is of. The snaps that wake the same perks share one.
    call: int
    covered: bool
    live: int
    # The first `count` gains, and how many of the `deals` ended on each.
    count: int
    gains: Annotated[list[int], DEALS]
    tallies: Annotated[list[int], DEALS]
    deals: int
    # In how many of them a two-point try would have been made.
    tries_made: int
    risk: int
    stuffed_risk: int


@dataclass(slots=True)
class Ending:
    """What a deal's chains came to, and the cards that they left."""

    matches: int
    yards: int
    times: int
    longest: int
    held: int


@dataclass(slots=True)
class Endings:
    """A practice, scored by a set of perks from a starting score. Many calls can share one."""

    practice: int
    perks: int
    matches: int
    yards: int
    times: int
    count: int
    each: Annotated[list[Ending], DEALS]


@dataclass(slots=True)
class Snaps:
    """One side's snaps in a level first quarter, with no play before them."""

    table: Table
    visible: View
    count: int
    prospects: Annotated[list[Prospect], MOST_PROSPECTS]
    # The set of perks that change a play's score. The others need not be tried on each deal.
    scoring: int
    scored: int
    endings: Annotated[list[Endings], MOST_PROSPECTS]


def prospect_for(
    snaps: Snaps, kept: Sequence[Practice], rules: Rules, snap: tuple[int, int, int, int]
) -> int:
    """Which of the prospects is that of a snap: its down, goal to go, call and guess."""
    view, call = snaps.visible, snap[2]
    line_up(view, rules, snap)
    covered = view.play.covered
    for index in range(snaps.count):
        known = snaps.prospects[index]
        if known.call == call and known.covered == covered and known.live == view.boost.live:
            return index
    perks.fire(view, rules, rules.perks.at_deal, 0, 0)
    boost, play_call = view.boost, rules.playbook.calls[call]
    extra = boost.slots + boost.free_cards + boost.free_wilds
    slots = slots_for(view, rules, play_call, covered, extra)
    wilds = wilds_for(view, rules, play_call.kind, boost.deck_wilds)
    kind = boost.matching, wilds, slots, play_call.chains
    practice = kept[practised(kept, snaps.table, rules.cards, kind)]
    prospect = snaps.prospects[snaps.count]
    prospect.call, prospect.covered, prospect.live = call, covered, boost.live
    boost.live &= snaps.scoring
    count_gains(prospect, snaps.endings[endings_for(snaps, practice, rules)], view, rules)
    snaps.count += 1
    return snaps.count - 1


def line_up(view: View, rules: Rules, snap: tuple[int, int, int, int]) -> None:
    down, goal_to_go, call, guess = snap
    play, series = view.play, min(rules.first_down, rules.field_length - 1)
    play.call = rules.playbook.calls[call].kind
    play.covered = covers(rules.playbook, guess, call)
    play.call_number, play.guess_number, play.offense = call, guess, view.offense
    play.period, play.down, play.matches = 1, down, 0
    play.distance = (series + 1) // 2 if goal_to_go or down > 1 else series
    play.yards_to_goal = (series + 1) // 2 if goal_to_go else max(rules.field_length // 2, series)
    perks.clear_boost(view.boost)
    perks.wake_perks(view, rules)


def endings_for(snaps: Snaps, practice: Practice, rules: Rules) -> int:
    view = snaps.visible
    due, start = view.boost.live & rules.perks.at_chain, score_now(view)
    for index in range(snaps.scored):
        known = snaps.endings[index]
        same_start = (known.matches, known.yards, known.times) == start
        if known.practice == practice.key and known.perks == due and same_start:
            return index
    endings = snaps.endings[snaps.scored]
    endings.practice, endings.perks, endings.count = practice.key, due, practice.count
    endings.matches, endings.yards, endings.times = start
    for number in range(practice.count):
        deal, ending = practice.deals[number], endings.each[number]
        score, longest, played = start, 0, 0
        while deal.chains[played]:
            score = score_after(view, rules, score, deal.chains[played])
            longest = max(longest, deal.chains[played].bit_count())
            played += 1
        ending.matches, ending.yards, ending.times = score
        ending.longest, ending.held = longest, deal.held
    snaps.scored += 1
    return snaps.scored - 1


def count_gains(prospect: Prospect, endings: Endings, view: View, rules: Rules) -> None:
    play, own = view.play, on_offense(view)
    prospect.deals, prospect.count, prospect.tries_made = endings.count, 0, 0
    target = try_target(view, rules, play.covered)
    for number in range(endings.count):
        ending = endings.each[number]
        score = ending.matches, ending.yards, ending.times
        prospect.tries_made += (ending.matches >= target) == own
        count_gain(prospect, final_gain(view, rules, score, ending.held, ending.longest))
    odds = rules.turnovers
    stuffed = odds.stuffed_run_odds if play.call == Call.RUN else odds.failed_pass_odds
    prospect.stuffed_risk = stuffed if own else 0
    prospect.risk = rules.playbook.calls[play.call_number].turnover_odds + view.boost.turnover_odds


def count_gain(prospect: Prospect, gain: int) -> None:
    index = prospect.count
    # Looking at them all is quicker than guessing wrongly where the search will stop.
    for known in range(prospect.count):
        index = known if prospect.gains[known] == gain else index
    if index == prospect.count:
        prospect.gains[index], prospect.tallies[index] = gain, 0
        prospect.count += 1
    prospect.tallies[index] += 1
