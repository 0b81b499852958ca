"""The news in one game: how it went, and what it did to streaks and records."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from gridiron.engine.matchup import Weather
from gridiron.engine.state import QUARTERS
from gridiron.league.model import WEEKS, LeagueGame
from gridiron.league.museum.records import WATCHED, beaten
from gridiron.league.museum.team_games import record_of, run_before
from gridiron.league.newspaper import words
from gridiron.league.newspaper.facts import NewsItem, WeekFacts
from gridiron.league.newspaper.patterns import thresholds

# What a rout or a comeback adds to its topic's weight, if it is twice what it had to be.
DOUBLED = 12
# A team's records mean more with each season, up to this many.
OLD_TEAM = 12
# The topic that a record would only say again.
TOLD_BY = {"rushing": "ground", "passing": "air", "deficit": "comeback"}


def game_seen_by(facts: WeekFacts, game: LeagueGame, team: str) -> NewsItem:
    """The blanks and conditions of a game, for one of its teams."""
    other = game.opponent(team)
    ours, theirs = facts.figures[team], facts.figures[other]
    points, allowed = game.score_for(team)
    halves = sum(ours.line[: QUARTERS // 2]), sum(theirs.line[: QUARTERS // 2])
    lead, more_yards = halves[0] - halves[1], ours.yards - theirs.yards
    holds = {
        "won": game.winner == team,
        "lost": game.loser == team,
        "tied": game.winner is None,
        "neutral": game.neutral,
        "home": not game.neutral and team == game.home,
        "road": not game.neutral and team == game.away,
        "opener": game.week == 1,
        "regular": game.week < WEEKS,
        "finale": game.week == WEEKS,
        "on_seeding": points == allowed and game.winner is not None,
        "one_point": points - allowed == 1,
        "wire_to_wire": ours.deficit == 0,
        "led_at_half": lead > 0,
        "trailed_at_half": lead < 0,
        "level_at_half": lead == 0,
        "over_by_half": lead > thresholds().rout.given(facts.usual.margin),
        "outgained": points > allowed and more_yards >= thresholds().yards_apart,
        "was_outgained": points > allowed and -more_yards >= thresholds().yards_apart,
    }
    yardages = {"rushing": ours.rushing, "passing": ours.passing}
    yardages |= {"yards": ours.yards, "other_yards": theirs.yards}
    if holds["on_seeding"]:
        holds["won"] = holds["lost"] = False
    return facts.about(team, other).on(
        "",
        *(fact for fact, true in holds.items() if true),
        score=words.score(points, allowed),
        half=words.score(*halves),
        other_points=allowed,
        margin=abs(points - allowed),
        total=points + allowed,
        # "Gained -40 yards" and "1 yards" are better left unsaid.
        **{name: yards for name, yards in yardages.items() if yards > 1},
    )


def game_items(facts: WeekFacts, game: LeagueGame) -> Iterator[NewsItem]:
    if game.winner is None or game.loser is None:
        yield game_seen_by(facts, game, game.home).on("tie")
        return
    winner, loser = (game_seen_by(facts, game, team) for team in (game.winner, game.loser))
    if "won" not in winner.conditions:
        return
    yield winner.on("win")
    records = list(_records(facts, game, winner))
    told = {TOLD_BY.get(mark) for record in records for mark in record.conditions}
    yield from records
    for item in (
        *_score(facts, game, winner, game.loser),
        *_manner(facts, game, winner, game.loser),
    ):
        if item.topic not in told:
            yield item
    yield from _upset(facts, winner, game.loser)
    yield from _hex(facts, winner)
    if game.week <= WEEKS:
        yield from _winning_run(facts, winner)
        yield from _losing_run(facts, loser)


def _score(facts: WeekFacts, game: LeagueGame, won: NewsItem, loser: str) -> Iterator[NewsItem]:
    points, allowed = game.score_for(won.team)
    ours, theirs = facts.figures[won.team], facts.figures[loser]
    bars, usual, margin = thresholds(), facts.usual, points - allowed
    if margin <= bars.close:
        yield won.on("close")
    if margin >= (rout := bars.rout.given(usual.margin)):
        yield won.on("rout", extra=DOUBLED * (margin / rout - 1))
    if allowed == 0:
        yield won.on("shutout")
    elif allowed >= bars.shootout.given(usual.points):
        yield won.on("shootout")
    elif points + allowed <= min(bars.low_score, usual.points):
        yield won.on("slugfest")
    if ours.deficit >= (hole := bars.comeback.given(usual.margin)):
        yield won.on("comeback", extra=DOUBLED * (ours.deficit / hole - 1), deficit=ours.deficit)
    if game.overtime:
        yield won.on("overtime", level=sum(ours.line[:QUARTERS]))
    elif sum(ours.line[: QUARTERS - 1]) < sum(theirs.line[: QUARTERS - 1]):
        yield won.on("late")


def _manner(facts: WeekFacts, game: LeagueGame, won: NewsItem, loser: str) -> Iterator[NewsItem]:
    ours, theirs = facts.figures[won.team], facts.figures[loser]
    bars, usual = thresholds(), facts.usual
    if game.weather != Weather.CLEAR:
        yield won.on("weather", game.weather.name.lower())
    if ours.rushing >= bars.big_day.given(usual.rushing) and ours.rushing > ours.passing:
        yield won.on("ground")
    if ours.passing >= bars.big_day.given(usual.passing) and ours.passing > ours.rushing:
        yield won.on("air")
    if (
        theirs.turnovers >= bars.giveaways.given(usual.turnovers)
        and theirs.turnovers > ours.turnovers
    ):
        yield won.on("giveaways", giveaways=words.number(theirs.turnovers))


def _upset(facts: WeekFacts, won: NewsItem, loser: str) -> Iterator[NewsItem]:
    earlier = min(facts.week - 1, WEEKS)
    ours, theirs = (record_of(facts.team_games[team][:earlier]) for team in (won.team, loser))
    gap = facts.teams[loser].overall - facts.teams[won.team].overall
    if (
        theirs.wins - ours.wins >= thresholds().upset_wins
        and theirs.wins > theirs.losses
        and gap > 0
    ):
        extra = theirs.wins - ours.wins
        yield won.on(
            "upset", "by_record", extra=extra, record_before=ours, other_record_before=theirs
        )
    elif gap >= thresholds().upset_rating and theirs.wins >= max(ours.wins, theirs.losses):
        yield won.on("upset", "by_ratings", extra=gap)


def _records(facts: WeekFacts, game: LeagueGame, won: NewsItem) -> Iterator[NewsItem]:
    """A record must have a season behind it, and no better mark from the same week."""
    if facts.season == 1:
        return
    first = facts.games[0].id
    for name, figure in _marks(facts, game, won.team).items():
        if (own := beaten(facts.league, WATCHED[name], figure, first, won.team) or 0) <= 0:
            continue
        best = beaten(facts.league, WATCHED[name], figure, first)
        week = [_marks(facts, each, team)[name] for each in facts.games for team in each.teams]
        if best and sum(mark >= figure for mark in week) == 1:
            yield won.on("league_record", name, figure=figure, old=best)
        else:
            extra = 2 * min(facts.season, OLD_TEAM)
            yield won.on("team_record", name, extra=extra, figure=figure, old=own)


def _marks(facts: WeekFacts, game: LeagueGame, team: str) -> dict[str, int]:
    (points, allowed), figures = game.score_for(team), facts.figures[team]
    return {
        "points": points,
        "margin": points - allowed,
        "deficit": figures.deficit * (points > allowed),
        "rushing": figures.rushing,
        "passing": figures.passing,
    }


def _run_of(results: Sequence[int], result: int) -> int:
    """How many results at the start are this one."""
    return len(list(takewhile(result.__eq__, results)))


def _running(item: NewsItem, topic: str, count: int, *conditions: str) -> NewsItem:
    blanks = {"count": words.number(count), "nth": words.nth(count)}
    return item.on(topic, *conditions, extra=min(count, WEEKS), **blanks)


def _hex(facts: WeekFacts, won: NewsItem) -> Iterator[NewsItem]:
    run = run_before(facts.league, facts.team_games[won.team][-1])
    if run + 1 >= thresholds().hex:
        yield _running(won, "hex", run + 1)
    if -run >= thresholds().hex:
        yield _running(won, "hex_broken", -run)


def _winning_run(facts: WeekFacts, won: NewsItem) -> Iterator[NewsItem]:
    results = [team_game.result for team_game in reversed(facts.team_games[won.team])]
    wins, losses = _run_of(results, 1), _run_of(results[1:], -1)
    if wins == facts.week >= thresholds().long_streak:
        yield _running(won, "unbeaten", wins)
    elif wins >= thresholds().streak:
        yield _running(won, "streak", wins, "begun" if wins == thresholds().streak else "long")
    if losses >= thresholds().long_streak:
        yield _running(won, "first_win" if losses == facts.week - 1 else "skid_snapped", losses)


def _losing_run(facts: WeekFacts, lost: NewsItem) -> Iterator[NewsItem]:
    results = [team_game.result for team_game in reversed(facts.team_games[lost.team])]
    losses, wins = _run_of(results, -1), _run_of(results[1:], 1)
    if losses >= thresholds().long_streak:
        yield _running(lost, "winless" if losses == facts.week else "skid", losses)
    if wins >= thresholds().long_streak:
        yield _running(lost, "first_loss" if wins == facts.week - 1 else "streak_snapped", wins)
