"""What further matches would bring in the play under way, as numbers and in plain words."""

from dataclasses import dataclass, replace

from gridiron.cards.matching import matchable
from gridiron.engine.card_play import matching_of, playable
from gridiron.engine.copying import shallow
from gridiron.engine.field import spot_ball, within_goal_lines
from gridiron.engine.gains import gain_at
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.outcomes import result_of, turnover_odds
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    KickHand,
    Result,
    Score,
    State,
    View,
    on_offense,
)
from gridiron.story.terms import counted
from gridiron.ui.screens.game import kicking
from gridiron.ui.screens.game.foresight import after_chain, at_whistle, endings
from gridiron.ui.screens.wording import percent, signed

FIRST_DOWN = "FIRST DOWN"
TOUCHDOWN = "TOUCHDOWN"
TWO_POINTS = "TWO POINTS"
SAFETY = "SAFETY"
NO_CHAINS = "No chains left"


@dataclass(frozen=True, slots=True)
class LadderRung:
    """The play, were it to end with this many matches. `prize` is what the offense would win."""

    matches: int
    yards: int
    prize: str
    # The odds of losing the ball, and those of a field goal.
    risk: int = 0
    odds: int | None = None
    # What the CPU would gain beyond the goal line, which matches have to take back first.
    spare: int = 0


@dataclass(frozen=True, slots=True)
class PlayTarget:
    words: str
    reached: bool = False


def match_showing(view: View, rules: Rules) -> bool:
    """Whether there is a match that may be played."""
    return matchable(matching_of(view, rules), playable(view, rules)) != 0


def risk_of(view: View, rules: Rules) -> int:
    """The odds that the player loses the ball by ending the play as it stands."""
    return _risk(at_whistle(view, rules), rules)


def _risk(ended: View, rules: Rules) -> int:
    return turnover_odds(ended, rules) if on_offense(ended) else 0


def _rung(view: View, rules: Rules, matches: int) -> LadderRung:
    play, length = view.play, rules.field_length
    if play.kick_hand == KickHand.NONE:
        yards = within_goal_lines(rules, view.yards_to_goal, play.gain)
        spare = 0 if on_offense(view) or play.target else max(0, play.gain - yards)
        prize = _prize(view, rules, yards)
        return LadderRung(matches, yards, prize, _risk(view, rules), spare=spare)
    prize = TOUCHDOWN if kicking.return_scores(play, play.gain, length) else ""
    rung = LadderRung(matches, kicking.kick_yards(play, play.gain, length), prize)
    if play.kick_hand == KickHand.FIELD_GOAL:
        return replace(rung, odds=field_goal_odds(view, rules, play.gain))
    return rung


def standing(view: View, rules: Rules) -> str:
    """The result, were the play to end now."""
    return _result(at_whistle(view, rules), rules)


def price_of_ending(view: View, rules: Rules) -> str:
    """What ending the play now would give away, beyond yards. Empty if nothing."""
    if view.play.kick_hand != KickHand.NONE:
        return ""
    ended = at_whistle(view, rules)
    prize = _rung(ended, rules, view.play.matches).prize
    if view.play.target or not on_offense(view):
        lost = view.play.target or prize == TOUCHDOWN
        return _result(ended, rules) if lost else ""
    if prize == SAFETY:
        return "You give up a safety"
    return "Short: you lose the ball" if view.down == rules.downs and not prize else ""


def _result(view: View, rules: Rules) -> str:
    if view.play.kick_hand != KickHand.NONE:
        return kicking.kick_standing(view, rules, view.play.gain)
    if view.play.target:
        made = (view.play.matches >= view.play.target) == on_offense(view)
        return (
            f"{'You' if on_offense(view) else 'They'} score the two points"
            if made
            else "The try fails"
        )
    yards = within_goal_lines(rules, view.yards_to_goal, view.play.gain)
    who = "You" if on_offense(view) else "They"
    if yards == view.yards_to_goal:
        return f"{who} reach the end zone"
    if result_of(view, rules, view.play.gain) == Result.INCOMPLETE:
        return "The pass is incomplete"
    if yards == 0:
        return f"{who} gain nothing"
    return f"{who} {'gain' if yards > 0 else 'lose'} {counted(abs(yards), 'yard')}"


def chain_worth(view: View, rules: Rules, chain: tuple[int, ...]) -> str:
    """The result, were the play to end after this chain."""
    if len(chain) < 2:
        return "Link another card first"
    result = _result(after_chain(view, rules, chain), rules)
    return _labelled(counted(len(chain) - 1, "match", "matches"), result)


def _labelled(label: str, words: str) -> str:
    return f"{label}: {words[0].lower()}{words[1:]}"


def rungs(view: View, rules: Rules, chain: tuple[int, ...] = ()) -> list[LadderRung]:
    """From the match before the last to the one that would decide the play, by way of `chain`."""
    now, ahead = view.play.matches, endings(view, rules, chain)
    found = [_rung(then, rules, matches) for matches, then in enumerate(ahead, now)]
    # What perks had done a match ago is not known.
    if now and not view.boost.live:
        earlier = replace(view.play, matches=now - 1, gain=gain_at(view, rules, now - 1))
        found.insert(0, _rung(replace(view, play=earlier), rules, now - 1))
    return found


def _prize(view: View, rules: Rules, yards: int) -> str:
    """Have the engine spot the ball in a copy of what the player sees."""
    play = replace(view.play, yards=yards)
    spot_ball(State(replace(view, play=play, teams=list(map(shallow, view.teams)))), rules)
    if play.score == Score.TOUCHDOWN:
        return TWO_POINTS if play.target else TOUCHDOWN
    return SAFETY if play.score == Score.SAFETY else FIRST_DOWN * play.first_down


def next_match(view: View, ladder: list[LadderRung]) -> str:
    """What the next match is worth."""
    play, ahead = view.play, _ahead(view, ladder)
    if play.target:
        return f"Next match: {play.matches + 1} of {play.target}"
    if ahead[0].odds is not None:
        better = next((rung for rung in ahead if rung.odds != ahead[0].odds), None)
        if better is None or better.odds is None:
            return "The odds can rise no more"
        return f"{_next(view, better)}: {percent(better.odds)} to score"
    if ahead[0].spare:
        return f"They score, {counted(ahead[0].spare, 'yard')} to spare"
    now = ahead[0].yards
    change = next((rung for rung in ahead if rung.yards != now), None)
    if change is None:
        return "Next match: no yards"
    return f"{_next(view, change)}: {_worth(view, change.yards - now)}"


def chain_adds(view: View, now: LadderRung, reach: LadderRung) -> str:
    """What the chain in the hand is worth, which would climb from one rung to the other."""
    if view.play.target:
        return f"This chain: {counted(reach.matches - now.matches, 'match', 'matches')}"
    if reach.odds is not None:
        return f"This chain: {percent(reach.odds)} to score"
    return f"This chain: {_worth(view, reach.yards + reach.spare - now.yards - now.spare)}"


def _worth(view: View, change: int) -> str:
    yards = counted(abs(change), "yard")
    if not change:
        return "no yards yet"
    if advancing(view):
        return f"{'+' if change > 0 else '−'}{yards}"
    return f"{yards} {'back' if change < 0 else 'more'}"


def figure_of(view: View, rung: LadderRung) -> str:
    """The one number that says how the play stands on this rung."""
    if view.play.target:
        return f"{rung.matches}/{view.play.target}"
    return signed(rung.yards) if rung.odds is None else percent(rung.odds)


def merit(view: View, rung: LadderRung) -> int:
    """The better the rung is for the player, the higher."""
    if rung.odds is not None:
        return rung.odds
    return rung.yards if advancing(view) else -rung.yards - rung.spare


def rung_after(view: View, rules: Rules, chain: tuple[int, ...]) -> LadderRung:
    return _rung(after_chain(view, rules, chain), rules, view.play.matches + len(chain) - 1)


def advancing(view: View) -> bool:
    """Whether the yards that are at stake are the player's. The kickers count as the offense."""
    return on_offense(view) != (view.play.kick_hand in kicking.RETURNS)


def _next(view: View, rung: LadderRung) -> str:
    more = rung.matches - view.play.matches
    return "Next match" if more == 1 else f"Next {more} matches"


def kick_aims(view: View, rules: Rules) -> list[PlayTarget]:
    return [
        PlayTarget(_labelled("Now", standing(view, rules))),
        PlayTarget(kicking.kick_facts(view, rules)),
    ]


def aims(view: View, rules: Rules, ladder: list[LadderRung]) -> list[PlayTarget]:
    """The two things at most that the player is matching for, the nearer first."""
    if view.play.target:
        made = [LadderRung(view.play.target, 0, "")]
        prize, done = ("to score", "You score") if on_offense(view) else ("to stop them", "Stopped")
        return [_aim(view, made, prize, done, "")]
    ahead = _ahead(view, ladder)
    found = _attack(view, ahead) if on_offense(view) else _defence(view, rules, ahead)
    if ahead[0].risk and (safe := [rung for rung in ahead if not rung.risk]):
        found.insert(0, _aim(view, safe, "to keep the ball safe", "", ""))
    if view.chains_left == 0 and not (found and found[0].reached):
        return [PlayTarget(_shortfall(view, ahead[0]))]
    return found[:2]


def _shortfall(view: View, rung: LadderRung) -> str:
    """With no chain left, only Big Play can make this up."""
    if rung.prize == TOUCHDOWN and not on_offense(view):
        return "It is a touchdown"
    if not on_offense(view):
        return "They have the first down"
    line = "the end zone" if view.distance >= view.yards_to_goal else "a first down"
    return f"{counted(view.distance - rung.yards, 'yard')} short of {line}"


def _ahead(view: View, ladder: list[LadderRung]) -> list[LadderRung]:
    return [rung for rung in ladder if rung.matches >= view.play.matches]


def _matches(view: View, total: int) -> str:
    more = "more " if view.play.matches else ""
    return counted(total - view.play.matches, f"{more}match", f"{more}matches")


def _aim(view: View, reaching: list[LadderRung], prize: str, done: str, never: str) -> PlayTarget:
    if not reaching:
        # The ladder ends with the play's chains, and perks or Big Play may carry on from there.
        return PlayTarget(f"Too few cards {prize}" if view.chains_left > 0 else never)
    if reaching[0].matches <= view.play.matches:
        return PlayTarget(done, reached=True)
    return PlayTarget(f"{_matches(view, reaching[0].matches)} {prize}")


def _attack(view: View, ahead: list[LadderRung]) -> list[PlayTarget]:
    scoring = [rung for rung in ahead if rung.prize == TOUCHDOWN]
    score = _aim(view, scoring, "for a touchdown", "Touchdown", "No touchdown from here")
    if score.reached or view.distance >= view.yards_to_goal:
        return [score]
    enough = [rung for rung in ahead if rung.prize in (FIRST_DOWN, TOUCHDOWN)]
    made, never = "You have the first down", "No first down from here"
    return [_aim(view, enough, "for a first down", made, never), score]


def _defence(view: View, rules: Rules, ahead: list[LadderRung]) -> list[PlayTarget]:
    found = []
    if ahead[0].prize == TOUCHDOWN:
        saving = [rung for rung in ahead if rung.prize != TOUCHDOWN]
        found.append(_aim(view, saving, "to stop the touchdown", "", "They cannot be stopped"))
    if not found or view.distance < view.yards_to_goal:
        short = [rung for rung in ahead if rung.prize not in (FIRST_DOWN, TOUCHDOWN)]
        line = "the end zone" if view.distance >= view.yards_to_goal else "a first down"
        prize, done = "to stop the first down", f"They are short of {line}"
        if view.down == rules.downs:
            prize, done = "to win the ball", "Stopped: you win the ball"
        found.append(_aim(view, short, prize, done, "Their first down is certain"))
    if ahead[0].yards > 0:
        held = [rung for rung in ahead if rung.yards <= 0]
        return [*found, _aim(view, held, "for no gain", "", "They will gain some yards")]
    return [*found, PlayTarget("Further matches push them back")] if len(ahead) > 1 else found
