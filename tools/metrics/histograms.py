"""The distributions behind the charts. Like the engine, this runs both interpreted and compiled.

They need no intervals, so they are kept once rather than for each group of games. A list is indexed
by the value that it counts, and its last entry takes all that lies beyond.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any

from gridiron.cards.matching import matchable
from gridiron.engine.card_play import matching_of
from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS, Rules
from gridiron.engine.state import (
    AWAY,
    HOME,
    MAX_PLAYBOOK,
    QUARTERS,
    Call,
    Play,
    Score,
    Turnover,
    View,
    lead_of,
    uses_cards,
)

MATCHES = 32
# Gains are indexed by their yards plus the first, and margins by their points plus the second.
MOST_LOSS = 20
MOST_MARGIN = 80
GAINS = MOST_LOSS + LONGEST_FIELD + 1
MARGINS = 2 * MOST_MARGIN + 1
POINTS = 121
LEAD_CHANGES = 16


class DriveEnd(IntEnum):
    """How a drive with at least one snap ended."""

    TOUCHDOWN = 0
    FIELD_GOAL = 1
    MISSED_FIELD_GOAL = 2
    PUNT = 3
    TURNOVER = 4
    DOWNS = 5
    SAFETY = 6
    END_OF_HALF = 7
    ROUGE = 8


ENDINGS = len(DriveEnd)


def _each(length: int, make: type = int) -> Callable[[], list[Any]]:
    return lambda: [make() for _ in range(length)]


@dataclass(slots=True)
class DownHistograms:
    snaps: Annotated[list[int], LONGEST_FIELD] = field(default_factory=_each(LONGEST_FIELD))


@dataclass(slots=True)
class GuessHistograms:
    """One team's runs and passes after one kind of guess."""

    # With no turnover, and before the goal line cuts a gain short: up to the field's length.
    gains: Annotated[list[int], GAINS] = field(default_factory=_each(GAINS))
    # The yards to go after a full-length first down.
    second_downs: Annotated[list[int], LONGEST_FIELD] = field(default_factory=_each(LONGEST_FIELD))


@dataclass(slots=True)
class TableHistograms:
    """The plays of one call after one kind of guess, and what perks added, by their matches."""

    matches: Annotated[list[int], MATCHES] = field(default_factory=_each(MATCHES))
    perk_yards: Annotated[list[int], MATCHES] = field(default_factory=_each(MATCHES))


@dataclass(slots=True)
class CallHistograms:
    """One team's plays of one call of the playbook."""

    # After a wrong guess, and after a right one.
    tables: Annotated[list[TableHistograms], 2] = field(default_factory=_each(2, TableHistograms))
    # By the guess that it met.
    plays: Annotated[list[int], MAX_PLAYBOOK] = field(default_factory=_each(MAX_PLAYBOOK))
    yards: Annotated[list[int], MAX_PLAYBOOK] = field(default_factory=_each(MAX_PLAYBOOK))
    turnovers: Annotated[list[int], MAX_PLAYBOOK] = field(default_factory=_each(MAX_PLAYBOOK))


@dataclass(slots=True)
class SideHistograms:
    """Plays and drives belong to the team with the ball."""

    downs: Annotated[list[DownHistograms], MAX_DOWNS] = field(
        default_factory=_each(MAX_DOWNS, DownHistograms)
    )
    # After a wrong guess, and after a right one.
    guesses: Annotated[list[GuessHistograms], 2] = field(default_factory=_each(2, GuessHistograms))
    calls: Annotated[list[CallHistograms], MAX_PLAYBOOK] = field(
        default_factory=_each(MAX_PLAYBOOK, CallHistograms)
    )
    # The yards credited on runs and kneels, and on passes, spikes and Hail Marys.
    run_yards: Annotated[list[int], GAINS] = field(default_factory=_each(GAINS))
    pass_yards: Annotated[list[int], GAINS] = field(default_factory=_each(GAINS))
    # Two-point tries and plays that a penalty wiped out were dealt too.
    deals: int = 0
    dead_deals: int = 0
    drives: Annotated[list[int], ENDINGS] = field(default_factory=_each(ENDINGS))
    points: Annotated[list[int], POINTS] = field(default_factory=_each(POINTS))
    # Wins, by the most that the team had trailed by.
    comebacks: Annotated[list[int], POINTS] = field(default_factory=_each(POINTS))


@dataclass(slots=True)
class LeadHistory:
    """The game under way. It is all zeros between games, and so adds nothing to a total."""

    # The home team's lead when the scores last differed, and the period since when it has held.
    last_lead: int = 0
    led_since: int = 0
    drive: int = 0
    leads_taken: Annotated[list[int], 2] = field(default_factory=_each(2))
    worst_deficit: Annotated[list[int], 2] = field(default_factory=_each(2))


@dataclass(slots=True)
class Histograms:
    actions: int = 0
    sides: Annotated[list[SideHistograms], 2] = field(default_factory=_each(2, SideHistograms))
    # The home team's final lead.
    margins: Annotated[list[int], MARGINS] = field(default_factory=_each(MARGINS))
    lead_changes: Annotated[list[int], LEAD_CHANGES] = field(default_factory=_each(LEAD_CHANGES))
    # Games by the quarter in which the winner went ahead for good. 0 is a tie, and 5 overtime.
    decided_in: Annotated[list[int], QUARTERS + 2] = field(default_factory=_each(QUARTERS + 2))
    leads: LeadHistory = field(default_factory=LeadHistory)


def bump(counts: list[int], value: int) -> None:
    counts[max(0, min(value, len(counts) - 1))] += 1


def loses_ball(play: Play) -> bool:
    return play.turnover == Turnover.INTERCEPTION or play.turnover == Turnover.FUMBLE


def ends_drive(play: Play) -> bool:
    return play.score != Score.NONE or play.turnover != Turnover.NONE or play.call >= Call.PUNT


def sets_up_second_down(play: Play, rules: Rules) -> bool:
    """Whether a play was a full-length first down, and left a second with yards to go."""
    opening = play.down == 1 and play.distance == rules.first_down
    goes_on = play.score == Score.NONE and play.turnover == Turnover.NONE
    return opening and goes_on and not play.first_down


def note_deal(histograms: Histograms, view: View, rules: Rules) -> None:
    side = histograms.sides[view.play.offense]
    side.deals += 1
    side.dead_deals += matchable(matching_of(view, rules), view.hand.held) == 0


def note_play(histograms: Histograms, view: View, rules: Rules) -> None:
    play = view.play
    if play.score != Score.NONE:
        note_score(histograms.leads, view)
    if play.down == 0 or play.wiped_out:
        return
    side = histograms.sides[play.offense]
    side.downs[play.down - 1].snaps[play.distance] += 1
    if play.call < Call.PUNT:
        running = play.call == Call.RUN or play.call == Call.KNEEL
        bump(side.run_yards if running else side.pass_yards, play.yards + MOST_LOSS)
    if uses_cards(play.call):
        note_call(side.calls[play.call_number], play)
        note_gain(side.guesses[play.covered], play, rules)
    # A drive counts as ended by the half until it ends some other way.
    side.drives[DriveEnd.END_OF_HALF] += play.drive != histograms.leads.drive
    histograms.leads.drive = play.drive
    if ends_drive(play):
        side.drives[DriveEnd.END_OF_HALF] -= 1
        side.drives[ending_of(play)] += 1


def note_call(call: CallHistograms, play: Play) -> None:
    table, matches = call.tables[play.covered], min(play.matches, MATCHES - 1)
    table.matches[matches] += 1
    table.perk_yards[matches] += play.bonus - play.shift
    call.plays[play.guess_number] += 1
    call.yards[play.guess_number] += play.yards
    call.turnovers[play.guess_number] += loses_ball(play)


def note_gain(guesses: GuessHistograms, play: Play, rules: Rules) -> None:
    if not loses_ball(play):
        bump(guesses.gains, min(play.gain, rules.field_length) + MOST_LOSS)
        if sets_up_second_down(play, rules):
            guesses.second_downs[play.distance - play.yards] += 1


def ending_of(play: Play) -> DriveEnd:
    if play.score == Score.ROUGE:
        return DriveEnd.ROUGE
    if play.call == Call.PUNT:
        return DriveEnd.PUNT
    if play.call == Call.FIELD_GOAL:
        return DriveEnd.MISSED_FIELD_GOAL if play.score == Score.NONE else DriveEnd.FIELD_GOAL
    if loses_ball(play):
        return DriveEnd.TURNOVER
    if play.turnover == Turnover.DOWNS:
        return DriveEnd.DOWNS
    return DriveEnd.SAFETY if play.score == Score.SAFETY else DriveEnd.TOUCHDOWN


def note_score(leads: LeadHistory, view: View) -> None:
    """Follow the lead. A tie in between does not undo a change of lead."""
    lead = lead_of(view, HOME)
    if lead == 0:
        leads.led_since = 0
        return
    ahead = HOME if lead > 0 else AWAY
    changed = lead * leads.last_lead < 0
    leads.leads_taken[ahead] += changed
    if changed or leads.led_since == 0:
        leads.led_since = view.period
    leads.last_lead = lead
    leads.worst_deficit[1 - ahead] = max(leads.worst_deficit[1 - ahead], abs(lead))


def note_game(histograms: Histograms, view: View) -> None:
    leads = histograms.leads
    bump(histograms.margins, lead_of(view, HOME) + MOST_MARGIN)
    bump(histograms.lead_changes, leads.leads_taken[HOME] + leads.leads_taken[AWAY])
    bump(histograms.decided_in, leads.led_since)
    for team in range(2):
        bump(histograms.sides[team].points, view.teams[team].score)
        if lead_of(view, team) > 0:
            bump(histograms.sides[team].comebacks, leads.worst_deficit[team])
        leads.leads_taken[team] = leads.worst_deficit[team] = 0
    leads.last_lead = leads.led_since = leads.drive = 0
