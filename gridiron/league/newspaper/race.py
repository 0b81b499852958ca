"""The race for the playoffs. A fate is called only when no run of results could change it."""

from collections.abc import Iterator, Sequence
from enum import Enum

from gridiron.league import PLAYOFF_PLACES, WEEKS, LeagueGame, Standing
from gridiron.league.newspaper import words
from gridiron.league.newspaper.angle import Angle
from gridiron.league.newspaper.desk import Desk
from gridiron.league.newspaper.games import game_seen_by

LEADERS_FROM, BUBBLE_FROM = 4, 10


class Fate(Enum):
    """Each but `OPEN` is a topic."""

    OPEN = "open"
    CLINCHED = "clinched"
    TOP_SEED = "top_seed"
    ELIMINATED = "eliminated"


def fates(table: Sequence[Standing]) -> dict[str, Fate]:
    """What is certain in a conference. Until the end, any tiebreaker might go either way."""
    over = all(row.record.games == WEEKS for row in table)
    # In half wins, so that a tie is a whole number.
    least = {row.team: 2 * row.record.wins + row.record.ties for row in table}
    most = {row.team: least[row.team] + 2 * (WEEKS - row.record.games) for row in table}
    found = {}
    for row in table:
        rivals = [other.team for other in table if other is not row]
        best = row.rank if over else 1 + sum(least[it] > most[row.team] for it in rivals)
        worst = row.rank if over else 1 + sum(most[it] >= least[row.team] for it in rivals)
        if worst <= PLAYOFF_PLACES:
            found[row.team] = Fate.TOP_SEED if worst == 1 else Fate.CLINCHED
        else:
            found[row.team] = Fate.ELIMINATED if best > PLAYOFF_PLACES else Fate.OPEN
    return found


def fates_sealed(desk: Desk, game: LeagueGame) -> Iterator[Angle]:
    """What the week has settled for the teams in a game."""
    for team in game.teams:
        conference = desk.teams[team].conference
        fate = fates(desk.tables[conference])[team]
        if fate != Fate.OPEN and fate != fates(desk.last_tables[conference])[team]:
            yield game_seen_by(desk, game, team).on(fate.value)


def race_angles(desk: Desk) -> Iterator[Angle]:
    """The state of one conference: they take a week each."""
    if not LEADERS_FROM <= desk.week < WEEKS:
        return
    table = list(desk.tables.values())[desk.week % len(desk.tables)]
    fate, left = fates(table), words.counted(WEEKS - desk.week, "game")
    inside, outside = table[PLAYOFF_PLACES - 1 : PLAYOFF_PLACES + 1]
    near = inside.record.wins - outside.record.wins <= 1
    if desk.week >= BUBBLE_FROM and near and fate[inside.team] == fate[outside.team] == Fate.OPEN:
        yield desk.about(inside.team, outside.team).on("bubble", left=left)
    elif fate[table[0].team] != Fate.TOP_SEED:
        first, second = table[:2]
        level = "shared" if first.record.share == second.record.share else "alone"
        yield desk.about(first.team, second.team).on("leader", level, left=left)
