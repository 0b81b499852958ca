"""An issue: the week's news, ranked and written up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, WEEKS, LeagueGame, SeasonPhase, Standing
from gridiron.league.newspaper.clinching import Fate
from gridiron.league.newspaper.facts import NewsItem, WeekFacts
from gridiron.league.newspaper.games import game_items, game_seen_by
from gridiron.league.newspaper.playoffs import fates_sealed, playoff_items, race_items, round_items
from gridiron.league.newspaper.preview import preview_items
from gridiron.league.newspaper.writer import Writer, joined
from gridiron.teams.team import Team

STORIES = 6
EARLIER_CHAMPIONS = 5
# How many of a game's angles get a sentence, in the lead story and in the others.
LEAD_ITEMS, OTHER_ITEMS = 4, 2
# What a story gains by being about the player's team.
HOME_TOWN_WEIGHT = 8


@dataclass(frozen=True, slots=True)
class Story:
    """`team` is the one that the headline's `topic` is true of."""

    topic: str
    team: str
    headline: str
    text: str
    game: LeagueGame | None = None


@dataclass(frozen=True, slots=True)
class Issue:
    """Week 0 is the preview of a season."""

    season: int
    week: int
    lead: Story
    stories: tuple[Story, ...]
    teams: dict[str, Team]
    # The week's games, and the next week's.
    games: tuple[LeagueGame, ...]
    coming: tuple[LeagueGame, ...]
    # Each team's points in each period of its game.
    lines: dict[str, tuple[int, ...]]
    tables: dict[str, list[Standing]]
    fates: dict[str, Fate]
    # With the championship, some earlier seasons and their champions, from the latest.
    champions: tuple[tuple[int, str], ...]


class News(NamedTuple):
    """What could become one story: its angles, the biggest first."""

    items: list[NewsItem]
    game: LeagueGame | None = None


def latest_date(league: League) -> tuple[int, int]:
    """The season and week of the newest issue. One comes out when a week's last game is over."""
    season, week, phase = league.status()
    return season, LAST_WEEK if phase == SeasonPhase.OFFSEASON else week - 1


def latest_issue(league: League) -> Issue:
    return read_issue(league, *latest_date(league))


def read_issue(league: League, season: int, week: int) -> Issue:
    with league.file.reading():
        if not (season >= 1 and 0 <= week <= LAST_WEEK and (season, week) <= latest_date(league)):
            raise InputError(f"There is no newspaper for week {week} of season {season}.")
        facts = WeekFacts(league, season, week)
        lead, *stories = _stories(facts)
        finals = facts.past_finals[::-1][:EARLIER_CHAMPIONS] if week == LAST_WEEK else []
    return Issue(
        season,
        week,
        lead,
        tuple(stories),
        facts.teams,
        tuple(facts.games),
        tuple(facts.coming),
        {team: figures.line for team, figures in facts.figures.items()},
        facts.tables,
        facts.fates,
        tuple((final.season, final.champion) for final in finals),
    )


def gather(facts: WeekFacts) -> Iterator[News]:
    """Everything that is true of a week."""
    if facts.week == 0:
        yield from (News([item]) for item in preview_items(facts))
        return
    for game in facts.games:
        stakes = fates_sealed if facts.week <= WEEKS else playoff_items
        items = [*game_items(facts, game), *stakes(facts, game)]
        yield News(sorted(items, key=lambda item: -item.weight), game)
    yield from (News([item]) for item in (*race_items(facts), *round_items(facts)))


def _stories(facts: WeekFacts) -> Iterator[Story]:
    player = facts.league.player

    def ours(news: News) -> bool:
        return player in (news.game.teams if news.game else (news.items[0].team,))

    ranked = sorted(gather(facts), key=lambda it: -it.items[0].weight - HOME_TOWN_WEIGHT * ours(it))
    # The player's game is always reported.
    late = [news for news in ranked[STORIES:] if news.game and ours(news)]
    writer, topics = Writer(facts.league.seed, facts.season, facts.week), list[str]()
    for news in ranked[: STORIES - len(late)] + late:
        items = _varied(news.items, topics) if facts.week <= WEEKS else news.items
        found = ((item, writer.headline(item)) for item in items)
        if chosen := next((pair for pair in found if pair[1]), None):
            item, headline = chosen
            others = [other for other in news.items if other is not item]
            sentences = _sentences(facts, writer, News([item, *others], news.game), not topics)
            topics.append(item.topic)
            text = joined(sentences, [team.name for team in facts.teams.values()])
            yield Story(item.topic, item.team, headline, text, news.game)


def _varied(items: Sequence[NewsItem], topics: Sequence[str]) -> list[NewsItem]:
    """A topic is worth half as much each time that the issue has already headlined it."""
    return sorted(items, key=lambda item: -item.weight / 2 ** topics.count(item.topic))


def _sentences(facts: WeekFacts, writer: Writer, news: News, lead: bool) -> Iterator[str]:
    items, game = news
    if game is None:
        yield writer.note(items[0], needed=True)
        return
    seen = game_seen_by(facts, game, game.winner or game.home)
    yield writer.note(seen.on("result"), needed=True)
    room = LEAD_ITEMS if lead else OTHER_ITEMS
    for item in items:
        if room and (note := writer.note(item, needed=item is items[0])):
            room -= 1
            yield note
    for topic in ("flow", "yards") if lead else ("yards", "flow")[:room]:
        yield writer.note(seen.on(topic))
    if game.neutral:
        first, second = (
            facts.teams[it.opponent].name for it in facts.team_games[seen.team][WEEKS:-1]
        )
        yield writer.note(seen.on("route", first=first, second=second))
    if lead or room:
        yield writer.note(seen.on("outlook"))
