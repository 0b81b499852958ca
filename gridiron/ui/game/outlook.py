"""What further matches would bring in the play under way, as numbers and in plain words."""

from dataclasses import dataclass, replace

from gridiron.cards.faces import matchable
from gridiron.engine.cardplay import gain_at, is_decided
from gridiron.engine.field import within_goal_lines
from gridiron.engine.rules import TABLE_LENGTH, Rules
from gridiron.engine.state import FIELD_LENGTH, LAST_DOWN, View, on_offense
from gridiron.ui.game.wording import counted

FIRST_DOWN = "FIRST DOWN"
TOUCHDOWN = "TOUCHDOWN"
TWO_POINTS = "TWO POINTS"
SAFETY = "SAFETY"


@dataclass(frozen=True, slots=True)
class Rung:
    """The play, were it to end with this many matches. `prize` is what the offense would win."""

    matches: int
    yards: int
    prize: str


@dataclass(frozen=True, slots=True)
class Aim:
    words: str
    reached: bool = False


def match_showing(view: View) -> bool:
    return matchable(view.hand.held) != 0


def rungs(view: View, rules: Rules) -> list[Rung]:
    """From no matches to the match that would decide the play."""
    found = []
    for matches in range(TABLE_LENGTH):
        gain = gain_at(view, rules, matches)
        yards = within_goal_lines(view.yards_to_goal, gain)
        found.append(Rung(matches, yards, _prize(view, yards)))
        if is_decided(replace(view, play=replace(view.play, matches=matches, gain=gain)), rules):
            break
    return found


def _prize(view: View, yards: int) -> str:
    if yards >= view.yards_to_goal:
        return TWO_POINTS if view.play.target else TOUCHDOWN
    if view.yards_to_goal - yards >= FIELD_LENGTH:
        return SAFETY
    return FIRST_DOWN if yards >= view.distance else ""


def next_match(view: View, ladder: list[Rung]) -> str:
    """What the next match is worth."""
    play, ahead = view.play, _ahead(view, ladder)
    if play.target:
        return f"Next match: {play.matches + 1} of {play.target}"
    now = ahead[0].yards
    change = next((rung for rung in ahead if rung.yards != now), None)
    if change is None:
        return "Next match: no yards"
    yards = counted(abs(change.yards - now), "yard")
    if on_offense(view):
        worth = f"{'+' if change.yards > now else '−'}{yards}"
    else:
        worth = f"{yards} {'back' if change.yards < now else 'more'}"
    if change is ahead[1]:
        return f"Next match: {worth}"
    return f"Next {change.matches - play.matches} matches: {worth}"


def aims(view: View, ladder: list[Rung]) -> list[Aim]:
    """The two things at most that the player is matching for, the nearer first."""
    if view.play.target:
        left = _matches(view, view.play.target)
        return [Aim(f"{left} to {'score' if on_offense(view) else 'stop them'}")]
    ahead = _ahead(view, ladder)
    found = _attack(view, ahead) if on_offense(view) else _defence(view, ahead)
    return found[:2]


def _ahead(view: View, ladder: list[Rung]) -> list[Rung]:
    return ladder[view.play.matches :] or ladder[-1:]


def _matches(view: View, total: int) -> str:
    more = "more " if view.play.matches else ""
    return counted(total - view.play.matches, f"{more}match", f"{more}matches")


def _aim(view: View, reaching: list[Rung], prize: str, done: str, never: str) -> Aim:
    if not reaching:
        return Aim(never)
    if reaching[0].matches <= view.play.matches:
        return Aim(done, reached=True)
    return Aim(f"{_matches(view, reaching[0].matches)} {prize}")


def _attack(view: View, ahead: list[Rung]) -> list[Aim]:
    scoring = [rung for rung in ahead if rung.prize == TOUCHDOWN]
    score = _aim(view, scoring, "for a touchdown", "Touchdown", "No touchdown from here")
    if view.distance >= view.yards_to_goal:
        return [score]
    enough = [rung for rung in ahead if rung.prize in (FIRST_DOWN, TOUCHDOWN)]
    made, never = "You have the first down", "No first down from here"
    return [_aim(view, enough, "for a first down", made, never), score]


def _defence(view: View, ahead: list[Rung]) -> list[Aim]:
    found = []
    if ahead[0].prize == TOUCHDOWN:
        saving = [rung for rung in ahead if rung.prize != TOUCHDOWN]
        found.append(_aim(view, saving, "to stop the touchdown", "", "They cannot be stopped"))
    if not found or view.distance < view.yards_to_goal:
        short = [rung for rung in ahead if rung.prize not in (FIRST_DOWN, TOUCHDOWN)]
        line = "the end zone" if view.distance >= view.yards_to_goal else "a first down"
        prize, done = "to stop the first down", f"They are short of {line}"
        if view.down == LAST_DOWN:
            prize, done = "to win the ball", "Stopped: you win the ball"
        found.append(_aim(view, short, prize, done, "Their first down is certain"))
    if ahead[0].yards > 0:
        held = [rung for rung in ahead if rung.yards <= 0]
        return [*found, _aim(view, held, "for no gain", "", "They will gain some yards")]
    return [*found, Aim("Further matches push them back")] if len(ahead) > 1 else found
