"""The race for the playoffs, the playoffs themselves, and the look back at a season."""

from collections.abc import Iterator
from itertools import count

from gridiron.league.model import LAST_WEEK, PLAYOFF_PLACES, WEEKS, LeagueGame, Round
from gridiron.league.museum.records import season_records
from gridiron.league.museum.seasons import season_teams
from gridiron.league.newspaper import words
from gridiron.league.newspaper.clinching import Fate
from gridiron.league.newspaper.facts import NewsItem, WeekFacts
from gridiron.league.newspaper.games import game_seen_by
from gridiron.league.newspaper.patterns import thresholds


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


def playoff_items(facts: WeekFacts, game: LeagueGame) -> Iterator[NewsItem]:
    if game.winner is None or game.loser is None:
        return
    won = game_seen_by(facts, game, game.winner)
    if game.loser == facts.holder:
        yield game_seen_by(facts, game, game.loser).on("dethroned")
    if game.round == Round.CHAMPIONSHIP:
        yield _title(facts, won)
        return
    seed = "higher_seed" if game.winner == game.home else "lower_seed"
    stage = "to_final" if game.round == Round.FINAL else "early_round"
    yield won.on("playoff_win", seed, stage, extra=3 * (seed == "lower_seed"))


def _title(facts: WeekFacts, won: NewsItem) -> NewsItem:
    years = facts.title_years(won.team)
    recent = [year for year in years if facts.season - year < thresholds().dynasty_seasons]
    titles = words.number(len(years))
    if len(years) == 1:
        return won.on("first_title", "inaugural" if facts.season == 1 else "")
    run = next(back for back in count() if facts.season - back not in years)
    if run >= thresholds().dynasty_titles:
        return won.on("dynasty", "in_a_row", count=words.number(run))
    if len(recent) >= thresholds().dynasty_titles:
        span = words.number(facts.season - recent[0] + 1)
        return won.on("dynasty", "with_gaps", count=words.number(len(recent)), span=span)
    wait = facts.season - years[-2]
    if wait == 1:
        return won.on("repeat", titles=titles)
    if wait >= thresholds().drought_seasons:
        return won.on("drought_ended", years=wait, last=years[-2])
    return won.on("title", titles=titles, nth=words.nth(len(years)))


def round_items(facts: WeekFacts) -> Iterator[NewsItem]:
    """The stories beside the games, from the end of the regular season on."""
    if facts.week >= WEEKS:
        yield from (_matchup(facts, game) for game in facts.coming)
    if facts.week == LAST_WEEK - 1:
        yield from _scoring(facts)
    if facts.week == LAST_WEEK:
        yield _runner_up(facts)
        yield from _swings(facts)
        yield from _drought(facts)
        yield from _finishes(facts)


def _matchup(facts: WeekFacts, game: LeagueGame) -> NewsItem:
    met = [
        team_game for team_game in facts.team_games[game.home] if team_game.opponent == game.away
    ][-1]
    result = {1: "beat_them", -1: "lost_to_them", 0: "tied_them"}[met.result]
    score = words.score(met.points, met.allowed)
    final = "final" if game.neutral else ""
    return facts.about(*game.teams).on("matchup", result, final, score=score)


def _runner_up(facts: WeekFacts) -> NewsItem:
    team = str(facts.games[0].loser)
    lost = 1 + sum(final.runner_up == team for final in facts.past_finals)
    return facts.about(team).on("runner_up", "again" if lost > 1 else "", nth=words.nth(lost))


def _scoring(facts: WeekFacts) -> Iterator[NewsItem]:
    rows = [row for table in facts.tables.values() for row in table]
    most, fewest = season_records(facts.league, facts.season)
    for topic, sign, old, figures in (
        ("best_offense", 1, most, {row.team: row.points_for for row in rows}),
        ("best_defense", -1, fewest, {row.team: row.points_against for row in rows}),
    ):
        best, second = sorted(figures, key=lambda team: -sign * figures[team])[:2]
        if figures[best] != figures[second]:
            record = old is not None and sign * figures[best] > sign * old
            condition, old = ("record", old) if record else ("no_record", None)
            yield facts.about(best).on(topic, condition, figure=figures[best], old=old)


def _swings(facts: WeekFacts) -> Iterator[NewsItem]:
    before = season_teams(facts.league, facts.season - 1)
    change = {team: facts.record(team).wins - last.record.wins for team, last in before.items()}
    for topic, sign in (("turnaround", 1), ("collapse", -1)):
        team = max(change, key=lambda team: sign * change[team], default=None)
        if team is not None and sign * change[team] >= thresholds().swing_wins:
            yield facts.about(team).on(topic, record_before=before[team].record)


def _drought(facts: WeekFacts) -> Iterator[NewsItem]:
    """Teams that have never won take turns, year by year, with those that have."""
    every = {team: max(facts.title_years(team), default=0) for team in facts.teams}
    last = {team: year for team, year in every.items() if year or facts.season % 2 == 0}
    longest = [team for team in last if last[team] == min(last.values())]
    team = longest[facts.season // 2 % len(longest)]
    if (years := facts.season - last[team]) >= thresholds().drought_seasons:
        condition = "once" if last[team] else "never"
        yield facts.about(team).on("drought", condition, years=years, last=last[team] or None)


def _finishes(facts: WeekFacts) -> Iterator[NewsItem]:
    """The worst record, and the best one that did not reach the championship game."""
    order = sorted(facts.teams, key=lambda team: facts.record(team).share)
    if facts.record(order[0]).share < facts.record(order[1]).share:
        yield facts.about(order[0]).on("cellar")
    best = [team for team in order if team not in facts.games[0].teams][-1]
    last = facts.team_games[best][-1]
    if last.week > WEEKS:
        yield facts.about(best, last.opponent).on("fell_short")
