"""The race for the playoffs."""

from collections.abc import Iterator

from gridiron.league import PLAYOFF_PLACES, WEEKS, LeagueGame
from gridiron.league.newspaper import words
from gridiron.league.newspaper.angle import Angle
from gridiron.league.newspaper.desk import Desk
from gridiron.league.newspaper.fates import Fate
from gridiron.league.newspaper.games import game_seen_by
from gridiron.league.newspaper.standards import standards


def fates_sealed(desk: Desk, game: LeagueGame) -> Iterator[Angle]:
    """What the week has settled for the teams in a game."""
    for team in game.teams:
        if (fate := desk.fates[team]) not in (Fate.OPEN, desk.last_fates[team]):
            reach = "out_of_reach" if _is_out_of_reach(desk, team) else ""
            yield game_seen_by(desk, game, team).on(fate.value, reach)


def _is_out_of_reach(desk: Desk, team: str) -> bool:
    """Whether no rival can even draw level. A top seed may be sure only through the tiebreakers."""
    table = desk.tables[desk.teams[team].conference]
    net = {row.team: row.record.wins - row.record.losses for row in table}
    left = {row.team: WEEKS - row.record.games for row in table}
    return all(net[it] + left[it] < net[team] - left[team] for it in net if it != team)


def race_angles(desk: Desk) -> Iterator[Angle]:
    """The state of one conference: they take a week each."""
    if not standards().leaders_from <= desk.week < WEEKS:
        return
    table = list(desk.tables.values())[desk.week % len(desk.tables)]
    fate, left = desk.fates, words.counted(WEEKS - desk.week, "game")
    inside, outside = table[PLAYOFF_PLACES - 1 : PLAYOFF_PLACES + 1]
    near = desk.week >= standards().bubble_from and inside.record.wins - outside.record.wins <= 1
    if near and fate[inside.team] == fate[outside.team] == Fate.OPEN:
        yield desk.about(inside.team, outside.team).on("bubble", left=left)
    elif fate[table[0].team] != Fate.TOP_SEED:
        first, second = table[:2]
        level = "shared" if first.record.share == second.record.share else "alone"
        yield desk.about(first.team, second.team).on("leader", level, left=left)
