"""One play in plain words, as the play-by-play and `--plays` give it.

A team's name is never the subject of a verb ("Hawks run", "cpu punt of 44 yards"), so that
singular and plural names read equally well.
"""

from typing import NamedTuple

from gridiron.engine.events import Penalty
from gridiron.engine.state import Call, KickHand, Play, Result, Score, Turnover
from gridiron.story.terms import Names, listed, matches_text, name_words, spot_text, yards_text

KICK_NAMES = {Call.KICKOFF: "kickoff", Call.PUNT: "punt", Call.ONSIDE_KICK: "onside kick"}
# A call or a guess of these names needs no mention.
PLAIN = ("", "run", "pass")
# A line names this many perks at most.
MOST_PERKS = 4


class _Field(NamedTuple):
    names: Names
    length: int


def describe_play(
    play: Play,
    big_play: str,
    big_play_yards: int,
    penalty: Penalty | None,
    names: Names,
    field_length: int,
    perks: tuple[str, ...] = (),
) -> str:
    """A finished play, its Big Play event, the `perks` that fired, its flag and what came of it."""
    field = _Field(names, field_length)
    if penalty and play.result == Result.NONE:
        return f"Penalty on {_foul(play, penalty, field)}."
    asides = _big_play(play, big_play, big_play_yards, penalty) + _bonus(play, perks)
    sentences = [_action(play, field) + asides]
    if penalty and play.wiped_out:
        sentences += [f"Penalty on {_foul(play, penalty, field)}", "No play"]
    else:
        sentences += _outcome(play, field)
        if penalty:
            foul = name_words(penalty.name)
            sentences.append(f"Penalty on {names[penalty.team]} declined: {foul}")
    return ". ".join(sentences) + "."


def describe_flag(play: Play, penalty: Penalty, names: Names, field_length: int) -> str:
    """A flag that has yet to be accepted or declined."""
    return f"Flag on {_foul(play, penalty, _Field(names, field_length))}."


def _choices(play: Play) -> str:
    """The call and the guess, where the playbook has more to say than run or pass."""
    call = "" if play.call_name in PLAIN else name_words(play.call_name)
    guess = "" if play.guess_name in PLAIN else f"against {name_words(play.guess_name)}"
    return f" ({f'{call} {guess}'.strip()})" if call or guess else ""


def _bonus(play: Play, perks: tuple[str, ...]) -> str:
    """The perks that fired, and the yards that they added to the offense's gain, if it shows."""
    if not perks:
        return ""
    label = "perk" if len(perks) == 1 else "perks"
    yards = f", {_signed(perk_yards(play))}" if perk_yards(play) else ""
    return f" ({label}: {_perk_names(perks)}{yards})"


def _perk_names(perks: tuple[str, ...]) -> str:
    names = [name_words(perk) for perk in perks]
    if len(names) > MOST_PERKS:
        names[MOST_PERKS - 1 :] = [f"{len(names) - MOST_PERKS + 1} more"]
    return listed(names, "and")


def perk_yards(play: Play) -> int:
    """What perks added to the offense's gain, or 0 if a goal line or a loose ball hides it."""
    lost_ball = play.turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE)
    loose = lost_ball or play.result == Result.INCOMPLETE
    return 0 if play.target or loose or play.yards != play.gain else play.bonus - play.shift


def _signed(yards: int) -> str:
    return f"{'+' if yards > 0 else ''}{yards_text(yards)}"


def _action(play: Play, field: _Field) -> str:
    team = field.names[play.offense]
    good = "good" if play.result == Result.GOOD else "no good"
    if play.call in KICK_NAMES:
        length = yards_text(play.flight) + _cards(play, KickHand.PUNT)
        runback = _cards(play, KickHand.RETURN) + _cards(play, KickHand.COVERAGE, " in coverage")
        return f"{team} {KICK_NAMES[play.call]} of {length}{_kick(play, runback, field)}"
    if play.call == Call.FIELD_GOAL:
        length = yards_text(play.flight) + _cards(play, KickHand.FIELD_GOAL)
        return f"{team} field goal from {length} is {good}"
    if play.call == Call.EXTRA_POINT:
        return f"{team} extra point is {good}"
    if play.down == 0:
        kind = "run" if play.call == Call.RUN else "pass"
        return f"{team} two-point {kind}{_choices(play)} is {good}"
    if play.call == Call.SPIKE:
        return f"{team} spike to stop the clock"
    return f"{team} {_scrimmage(play, field)}"


def _scrimmage(play: Play, field: _Field) -> str:
    throw = "Hail Mary" if play.call == Call.HAIL_MARY else f"pass{_choices(play)}"
    if play.turnover == Turnover.INTERCEPTION:
        caught = play.yards_to_goal - play.flight
        return f"{throw} intercepted {_at(play, caught, field)}{_runback(play, caught, field)}"
    if play.result == Result.INCOMPLETE:
        return f"{throw} incomplete"
    if play.result == Result.SACK:
        verb = f"quarterback sacked{_choices(play)}"
    elif play.result == Result.COMPLETE:
        verb = f"{throw} complete"
    else:
        verb = "kneel" if play.call == Call.KNEEL else f"run{_choices(play)}"
    ended = play.yards_to_goal - play.yards
    text = f"{verb} for {_gain(play.yards)}"
    if play.yards != 0:
        text += f" {_to(play, ended, field)}"
    if play.turnover == Turnover.FUMBLE:
        text += (
            f", fumble recovered by {field.names[1 - play.offense]}{_runback(play, ended, field)}"
        )
    return text


def _cards(play: Play, hand: KickHand, use: str = "") -> str:
    """The matches, to go beside the part of a kick that this hand decides."""
    return f" ({matches_text(play.matches)}{use})" if play.kick_hand == hand else ""


def _kick(play: Play, cards: str, field: _Field) -> str:
    landed = play.yards_to_goal - play.flight
    if play.result == Result.TOUCHBACK:
        return " into the end zone" + ("" if play.score == Score.ROUGE else ", touchback")
    if play.call == Call.ONSIDE_KICK:
        team = play.offense if play.result == Result.RECOVERED else 1 - play.offense
        return f", recovered by {field.names[team]} {_at(play, landed, field)}"
    if play.result != Result.RETURNED:
        ending = "fair catch" if play.result == Result.FAIR_CATCH else "downed"
        return f", {ending} {_at(play, landed, field)}"
    text = f" {_to(play, landed, field)}{_runback(play, landed, field) or ', no return'}{cards}"
    if play.turnover == Turnover.FUMBLE:
        text += f", fumble recovered by {field.names[play.offense]}"
    return text


def _runback(play: Play, start: int, field: _Field) -> str:
    if start <= 0:
        return ", touchback"
    if play.runback == 0:
        return ""
    return f", returned {yards_text(play.runback)} {_to(play, start + play.runback, field)}"


def _big_play(play: Play, name: str, yards: int, penalty: Penalty | None) -> str:
    if not name:
        return ""
    if play.gain < 0 < play.gain - yards:
        # Two figures for one loss would read as a mistake, without the gain that joins them.
        change = f"{yards_text(yards)} from a gain of {play.gain - yards}"
        return f" (Big Play: {name_words(name)}, {change})"
    if yards:
        return f" (Big Play: {name_words(name)}, {_signed(yards)})"
    # Any pass may be picked off, even after an event whose name tells of a catch.
    if play.turnover == Turnover.INTERCEPTION:
        return " (on a Big Play)"
    # An event that only ends the play may be named for a tackle, which these plays do not have.
    untouched = play.result == Result.INCOMPLETE or play.yards == play.yards_to_goal
    if untouched and not penalty:
        return " (Big Play: no card)"
    return f" (Big Play: {name_words(name)})"


def _outcome(play: Play, field: _Field) -> list[str]:
    if play.score == Score.TOUCHDOWN:
        return [f"Touchdown, {field.names[play.scorer]}"]
    if play.score == Score.SAFETY:
        return [f"Safety for {field.names[play.scorer]}"]
    if play.score == Score.ROUGE:
        return [f"Rouge for {field.names[play.scorer]}"]
    if play.turnover == Turnover.DOWNS:
        return ["Turnover on downs"]
    return ["First down"] if play.first_down else []


def _foul(play: Play, penalty: Penalty, field: _Field) -> str:
    room = field.length - play.yards_to_goal if penalty.team == play.offense else play.yards_to_goal
    walk = yards_text(penalty.yards)
    if penalty.yards == room // 2:
        walk = f"{walk} (half the distance)" if penalty.yards else "half the distance"
    first_down = " and a first down" if penalty.first_down else ""
    return f"{field.names[penalty.team]}: {name_words(penalty.name)}, {walk}{first_down}"


def _gain(yards: int) -> str:
    if yards < 0:
        return f"a loss of {yards_text(-yards)}"
    return yards_text(yards) if yards else "no gain"


def _at(play: Play, spot: int, field: _Field) -> str:
    inside = 0 < spot < field.length
    return f"at the {spot_text(play.offense, spot, *field)}" if inside else "in the end zone"


def _to(play: Play, spot: int, field: _Field) -> str:
    inside = 0 < spot < field.length
    return f"to the {spot_text(play.offense, spot, *field)}" if inside else "into the end zone"
