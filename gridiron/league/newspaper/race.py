"""The race for the playoffs."""

from collections.abc import Iterator

from gridiron.league.model import PLAYOFF_PLACES, WEEKS, LeagueGame
from gridiron.league.newspaper import words
from gridiron.league.newspaper.clinching import Fate
from gridiron.league.newspaper.facts import WeekFacts
from gridiron.league.newspaper.games import game_seen_by
from gridiron.league.newspaper.news_item import NewsItem
from gridiron.league.newspaper.thresholds import thresholds


def fates_sealed(facts: WeekFacts, game: LeagueGame) -> Iterator[NewsItem]:
    """What the week has settled for the teams in a game."""
    for team in game.teams:
        if (fate := facts.fates[team]) not in (Fate.OPEN, facts.last_fates[team]):
            reach = "out_of_reach" if _is_out_of_reach(facts, team) else ""
            yield game_seen_by(facts, game, team).on(fate.value, reach)


def _is_out_of_reach(facts: WeekFacts, team: str) -> bool:
    """Whether no rival can even draw level. A top seed may be sure only through the tiebreakers."""
    table = facts.tables[facts.teams[team].conference]
    net = {row.team: row.record.wins - row.record.losses for row in table}
    left = {row.team: WEEKS - row.record.games for row in table}
    return all(net[it] + left[it] < net[team] - left[team] for it in net if it != team)


def race_items(facts: WeekFacts) -> Iterator[NewsItem]:
    """The state of one conference: they take a week each."""
    if not thresholds().leaders_from <= facts.week < WEEKS:
        return
    table = list(facts.tables.values())[facts.week % len(facts.tables)]
    fate, left = facts.fates, words.spelled_count(WEEKS - facts.week, "game")
    inside, outside = table[PLAYOFF_PLACES - 1 : PLAYOFF_PLACES + 1]
    near = facts.week >= thresholds().bubble_from and inside.record.wins - outside.record.wins <= 1
    if near and fate[inside.team] == fate[outside.team] == Fate.OPEN:
        yield facts.about(inside.team, outside.team).on("bubble", left=left)
    elif fate[table[0].team] != Fate.TOP_SEED:
        first, second = table[:2]
        level = "shared" if first.record.share == second.record.share else "alone"
        yield facts.about(first.team, second.team).on("leader", level, left=left)
