"""The playoffs, the title, and the look back at a season."""

from collections.abc import Iterator
from itertools import count

from gridiron.league import LAST_WEEK, WEEKS, LeagueGame, Round
from gridiron.league.museum.records import season_records
from gridiron.league.museum.seasons import season_teams
from gridiron.league.newspaper import words
from gridiron.league.newspaper.angle import Angle
from gridiron.league.newspaper.desk import Desk
from gridiron.league.newspaper.games import game_seen_by
from gridiron.league.newspaper.standards import standards


def playoff_angles(desk: Desk, game: LeagueGame) -> Iterator[Angle]:
    if game.winner is None or game.loser is None:
        return
    won = game_seen_by(desk, game, game.winner)
    if game.loser == desk.holder:
        yield game_seen_by(desk, game, game.loser).on("dethroned")
    if game.round == Round.CHAMPIONSHIP:
        yield _title(desk, won)
        return
    seed = "higher_seed" if game.winner == game.home else "lower_seed"
    stage = "to_final" if game.round == Round.FINAL else "early_round"
    yield won.on("playoff_win", seed, stage, extra=3 * (seed == "lower_seed"))


def _title(desk: Desk, won: Angle) -> Angle:
    years = desk.title_years(won.team)
    recent = [year for year in years if desk.season - year < standards().dynasty_seasons]
    titles = words.number(len(years))
    if len(years) == 1:
        return won.on("first_title", "inaugural" if desk.season == 1 else "")
    run = next(back for back in count() if desk.season - back not in years)
    if run >= standards().dynasty_titles:
        return won.on("dynasty", "in_a_row", count=words.number(run))
    if len(recent) >= standards().dynasty_titles:
        span = words.number(desk.season - recent[0] + 1)
        return won.on("dynasty", "with_gaps", count=words.number(len(recent)), span=span)
    wait = desk.season - years[-2]
    if wait == 1:
        return won.on("repeat", titles=titles)
    if wait >= standards().drought_seasons:
        return won.on("drought_ended", years=wait, last=years[-2])
    return won.on("title", titles=titles, nth=words.nth(len(years)))


def round_angles(desk: Desk) -> Iterator[Angle]:
    """The stories beside the games, from the end of the regular season on."""
    if desk.week >= WEEKS:
        yield from (_matchup(desk, game) for game in desk.coming)
    if desk.week == LAST_WEEK - 1:
        yield from _scoring(desk)
    if desk.week == LAST_WEEK:
        yield _runner_up(desk)
        yield from _swings(desk)
        yield from _drought(desk)
        yield from _finishes(desk)


def _matchup(desk: Desk, game: LeagueGame) -> Angle:
    met = [outing for outing in desk.outings[game.home] if outing.opponent == game.away][-1]
    result = {1: "beat_them", -1: "lost_to_them", 0: "tied_them"}[met.result]
    score = words.score(met.points, met.allowed)
    final = "final" if game.neutral else ""
    return desk.about(*game.teams).on("matchup", result, final, score=score)


def _runner_up(desk: Desk) -> Angle:
    team = str(desk.games[0].loser)
    lost = 1 + sum(final.runner_up == team for final in desk.past_finals)
    return desk.about(team).on("runner_up", "again" if lost > 1 else "", nth=words.nth(lost))


def _scoring(desk: Desk) -> Iterator[Angle]:
    rows = [row for table in desk.tables.values() for row in table]
    most, fewest = season_records(desk.league, desk.season)
    for topic, sign, old, figures in (
        ("best_offense", 1, most, {row.team: row.points_for for row in rows}),
        ("best_defense", -1, fewest, {row.team: row.points_against for row in rows}),
    ):
        best, second = sorted(figures, key=lambda team: -sign * figures[team])[:2]
        if figures[best] != figures[second]:
            record = old is not None and sign * figures[best] > sign * old
            condition, old = ("record", old) if record else ("no_record", None)
            yield desk.about(best).on(topic, condition, figure=figures[best], old=old)


def _swings(desk: Desk) -> Iterator[Angle]:
    before = season_teams(desk.league, desk.season - 1)
    change = {team: desk.record(team).wins - last.record.wins for team, last in before.items()}
    for topic, sign in (("turnaround", 1), ("collapse", -1)):
        team = max(change, key=lambda team: sign * change[team], default=None)
        if team is not None and sign * change[team] >= standards().swing_wins:
            yield desk.about(team).on(topic, record_before=before[team].record)


def _drought(desk: Desk) -> Iterator[Angle]:
    """Teams that have never won take turns, year by year, with those that have."""
    every = {team: max(desk.title_years(team), default=0) for team in desk.teams}
    last = {team: year for team, year in every.items() if year or desk.season % 2 == 0}
    longest = [team for team in last if last[team] == min(last.values())]
    team = longest[desk.season // 2 % len(longest)]
    if (years := desk.season - last[team]) >= standards().drought_seasons:
        condition = "once" if last[team] else "never"
        yield desk.about(team).on("drought", condition, years=years, last=last[team] or None)


def _finishes(desk: Desk) -> Iterator[Angle]:
    """The worst record, and the best one that did not reach the championship game."""
    order = sorted(desk.teams, key=lambda team: desk.record(team).share)
    if desk.record(order[0]).share < desk.record(order[1]).share:
        yield desk.about(order[0]).on("cellar")
    best = [team for team in order if team not in desk.games[0].teams][-1]
    last = desk.outings[best][-1]
    if last.week > WEEKS:
        yield desk.about(best, last.opponent).on("fell_short")
