"""The issue before a season: the favorites, and the offseason's hits and busts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, astuple

from gridiron.league.museum.seasons import season_teams
from gridiron.league.newspaper import words
from gridiron.league.newspaper.facts import NewsItem, WeekFacts
from gridiron.league.newspaper.patterns import thresholds
from gridiron.league.stars.model import Contract
from gridiron.story.cast import POSITION_NAMES, surname
from gridiron.teams.team import RATINGS, Team


def preview_items(facts: WeekFacts) -> Iterator[NewsItem]:
    order = sorted(facts.teams.values(), key=lambda team: -team.overall)
    best, second, worst = order[0], order[1], order[-1]
    yield facts.about(best.id, second.id).on(
        "favorite", figure=f"{best.overall:.1f}", rating=_rating(best, max)
    )
    yield facts.about(worst.id).on(
        "long_shot", figure=f"{worst.overall:.1f}", rating=_rating(worst, min)
    )
    for team in order[1:]:
        rank = words.nth(1 + sum(other.overall > team.overall for other in order))
        if team.id == facts.holder:
            yield facts.about(team.id).on("defending", nth=rank)
        elif team.id == facts.league.player and team is not worst:
            yield facts.about(team.id).on("prospects", nth=rank, rating=_rating(team, max))
    pick = max(facts.coming, key=lambda game: sum(facts.teams[it].overall for it in game.teams))
    yield facts.about(*pick.teams).on("opener")
    yield from _characters(facts, order[1:-1])
    if facts.season > 1:
        yield from _changes(facts)
        yield from _cards(facts)
        yield from _stars(facts)


def _rating(team: Team, pick: Callable[..., str]) -> str:
    ratings = asdict(team.ratings)
    return RATINGS[pick(ratings, key=ratings.get)].lower()


def _characters(facts: WeekFacts, teams: Sequence[Team]) -> Iterator[NewsItem]:
    """The best rating and the boldest coach among the teams in the middle."""
    team = max(teams, key=lambda it: max(astuple(it.ratings)))
    figure = max(astuple(team.ratings))
    yield facts.about(team.id).on("best_unit", figure=figure, rating=_rating(team, max))
    team = max(teams, key=lambda it: it.coach.leanings.boldness)
    if team.coach.leanings.boldness > 0 and team.id != facts.league.player:
        yield facts.about(team.id).on("gambler")


def _changes(facts: WeekFacts) -> Iterator[NewsItem]:
    before = season_teams(facts.league, facts.season - 1)
    change = {
        key: round((team.overall - before[key].overall) * len(RATINGS))
        for key, team in facts.teams.items()
    }
    for topic, sign in (("improved", 1), ("declined", -1)):
        team = max(change, key=lambda team: sign * change[team])
        if (gain := sign * change[team]) >= thresholds().rating_change:
            points = words.spelled_count(gain, "point")
            yield facts.about(team).on(topic, gain=points, record=before[team].record)


def _cards(facts: WeekFacts) -> Iterator[NewsItem]:
    """The card that gained the most for the least, and the dearest one that went bust."""
    sql = "SELECT team, rating, title, cost, gained FROM cards WHERE season = ? AND gained {}"
    for topic, which in (
        ("hit", "> 0 ORDER BY gained DESC, cost, team, id LIMIT 1"),
        ("bust", "= 0 ORDER BY cost DESC, team, id LIMIT 1"),
    ):
        for team, rating, title, cost, gained in facts.league.query(
            sql.format(which), (facts.season - 1,)
        ):
            yield facts.about(team).on(
                topic,
                rating=RATINGS[rating].lower(),
                card=title.lower(),
                price=cost,
                gain=words.spelled_count(gained, "rating point") if gained else None,
            )


def _stars(facts: WeekFacts) -> Iterator[NewsItem]:
    """The dearest signing, and the oldest star to retire. The player's own come first."""
    league, season = facts.league, facts.season
    last = league.contracts(season - 1)
    signings = [it for it in league.contracts(season) if it.first_season == season]
    if signings:
        new = max(signings, key=lambda it: (it.team == league.player, it.cost))
        old = next((it.team for it in last if it.star == new.star), None)
        yield _about_star(facts, new, season, None if old == new.team else old).on(
            "signing",
            "newcomer" if old is None else "stays" if old == new.team else "moves",
            "rookie" * (new.star.first_season == season),
            price=new.cost,
            length=words.spelled_count(len(new.points), "season"),
        )
    if retired := [it for it in last if it.star.last_season < season]:
        gone = max(retired, key=lambda it: (it.team == league.player, it.star.age(season)))
        yield _about_star(facts, gone, season - 1).on("retirement")


def _about_star(
    facts: WeekFacts, contract: Contract, season: int, other: str | None = None
) -> NewsItem:
    star = contract.star
    return facts.about(contract.team, other).on(
        "",
        star=surname(star.name),
        star_name=star.name,
        position=POSITION_NAMES[star.position],
        age=star.age(season),
        rating=RATINGS[star.rating].lower(),
    )
