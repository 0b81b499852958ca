"""The names and figures that fill a line's blanks. A blank that would mislead is left out."""

from random import Random

from gridiron.engine.events import (
    BallPlaced,
    Event,
    FlagThrown,
    PeriodEnded,
    PlayEnded,
    Situation,
    TwoMinuteWarning,
)
from gridiron.engine.state import Call, is_kick
from gridiron.story.cast import NamedTeams, surname
from gridiron.story.moments import goes_on_from_here
from gridiron.story.plays import PLAIN, perk_yards
from gridiron.story.terms import (
    DOWN_NAMES,
    clock_text,
    listed,
    matches_text,
    name_words,
    period_name,
    spot_text,
    warning_name,
    yards_text,
)

# Squaring a random share leans it towards the first of a group, who is its best.
FIRST_BIAS = 2
# More perks than this on one play are too many to say aloud.
MOST_PERKS = 2


def team_blanks(sides: NamedTeams, team: int) -> dict[str, str]:
    ours, theirs = sides[team], sides[1 - team]
    return {
        "team": ours.name,
        "city": ours.city,
        "other": theirs.name,
        "other_city": theirs.city,
        "passer": surname(ours.roster.quarterback),
    }


def blanks(event: Event, sides: NamedTeams, team: int, dice: Random) -> dict[str, str]:
    after = event.after
    high, low = max(after.score), min(after.score)
    filled = team_blanks(sides, team) | {"score": f"{high}-{low}"}
    if not after.clockless:
        filled["clock"] = clock_text(after.clock)
    if isinstance(event, TwoMinuteWarning):
        filled["warning"] = warning_name(event.seconds)
    if isinstance(event, BallPlaced) and after.down:
        filled["spot"] = _spot(after, sides)
    if high > low:
        filled["margin"] = "1 point" if high - low == 1 else f"{high - low} points"
    if isinstance(event, PeriodEnded):
        filled["quarter"] = f"{period_name(event.period)} quarter"
    if isinstance(event, PlayEnded | FlagThrown) and event.penalty:
        filled["foul"] = name_words(event.penalty.name)
        if event.penalty.yards:
            filled["walk"] = yards_text(event.penalty.yards)
    if isinstance(event, PlayEnded):
        filled |= _figures(event, sides)
        if not event.play.wiped_out:
            filled |= _players(event.play.call, sides, team, dice)
    return filled


def _figures(event: PlayEnded, sides: NamedTeams) -> dict[str, str]:
    play, after = event.play, event.after
    yardages = {
        "yards": abs(play.yards),
        "length": play.flight,
        "runback": play.runback,
        # A goal line may have cut short what the event added.
        "extra": abs(event.big_play_yards) if play.gain == play.yards else 0,
        "perk_yards": abs(perk_yards(play)),
        "need": after.distance if after.down and after.offense == play.offense else 0,
    }
    filled = {name: yards_text(yards) for name, yards in yardages.items() if yards}
    if play.matches:
        filled["matches"] = matches_text(play.matches)
    if event.big_play:
        filled["event"] = name_words(event.big_play)
    if 0 < len(event.all_perks) <= MOST_PERKS:
        # A perk's name may be any phrase, which reads badly in a sentence without its quotes.
        filled["perks"] = listed([f'"{name_words(perk)}"' for perk in event.all_perks], "and")
    for blank, name in (("call", play.call_name), ("guess", play.guess_name)):
        if name not in PLAIN:
            filled[blank] = name_words(name)
    for blank, down in (("down", play.down), ("next_down", after.down)):
        if down:
            filled[blank] = f"{DOWN_NAMES[down]} down"
    if after.down and (goes_on_from_here(event) or not after.clockless):
        filled["spot"] = _spot(after, sides)
    return filled


def _spot(after: Situation, sides: NamedTeams) -> str:
    names, length = (sides[0].name, sides[1].name), after.field_length
    line = spot_text(after.offense, after.yards_to_goal, names, length)
    return "midfield" if 2 * after.yards_to_goal == length else f"the {line}"


def _players(call: Call, sides: NamedTeams, team: int, dice: Random) -> dict[str, str]:
    def one_of(group: tuple[str, ...]) -> str:
        return surname(group[int(dice.random() ** FIRST_BIAS * len(group))])

    ours, theirs = sides[team].roster, sides[1 - team].roster
    if is_kick(call):
        return {
            "kicker": surname(ours.punter if call == Call.PUNT else ours.kicker),
            "returner": surname(theirs.returner),
            "coverer": one_of(ours.defenders),
        }
    players = {"defender": one_of(theirs.defenders)}
    if call == Call.RUN:
        players["runner"] = players["carrier"] = one_of(ours.runners)
    elif call in (Call.PASS, Call.HAIL_MARY):
        players["receiver"] = players["carrier"] = one_of(ours.receivers)
    return players
