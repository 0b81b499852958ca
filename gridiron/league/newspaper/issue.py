"""An issue: the week's news, ranked and written up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridiron.errors import InputError
from gridiron.league import LAST_WEEK, WEEKS, League, LeagueGame, Phase, Standing
from gridiron.league.newspaper.angle import Angle
from gridiron.league.newspaper.desk import Desk
from gridiron.league.newspaper.fates import Fate
from gridiron.league.newspaper.games import game_angles, game_seen_by
from gridiron.league.newspaper.playoffs import playoff_angles, round_angles
from gridiron.league.newspaper.preview import preview_angles
from gridiron.league.newspaper.race import fates_sealed, race_angles
from gridiron.league.newspaper.writer import Writer, joined
from gridiron.teams import Team

STORIES = 6
EARLIER_CHAMPIONS = 5
# How many of a game's angles get a sentence, in the lead story and in the others.
LEAD_ANGLES, OTHER_ANGLES = 4, 2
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

    angles: list[Angle]
    game: LeagueGame | None = None


def latest_date(league: League) -> tuple[int, int]:
    """The season and week of the newest issue. One comes out when a week's last game is over."""
    season, week, phase = league.status()
    return season, LAST_WEEK if phase == Phase.OFFSEASON else week - 1


def latest_issue(league: League) -> Issue:
    return read_issue(league, *latest_date(league))


def read_issue(league: League, season: int, week: int) -> Issue:
    with league.file.reading():
        if not (season >= 1 and 0 <= week <= LAST_WEEK and (season, week) <= latest_date(league)):
            raise InputError(f"There is no newspaper for week {week} of season {season}.")
        desk = Desk(league, season, week)
        lead, *stories = _stories(desk)
        finals = desk.past_finals[::-1][:EARLIER_CHAMPIONS] if week == LAST_WEEK else []
    return Issue(
        season,
        week,
        lead,
        tuple(stories),
        desk.teams,
        tuple(desk.games),
        tuple(desk.coming),
        {team: figures.line for team, figures in desk.figures.items()},
        desk.tables,
        desk.fates,
        tuple((final.season, final.champion) for final in finals),
    )


def gather(desk: Desk) -> Iterator[News]:
    """Everything that is true of a week."""
    if desk.week == 0:
        yield from (News([angle]) for angle in preview_angles(desk))
        return
    for game in desk.games:
        stakes = fates_sealed if desk.week <= WEEKS else playoff_angles
        angles = [*game_angles(desk, game), *stakes(desk, game)]
        yield News(sorted(angles, key=lambda angle: -angle.weight), game)
    yield from (News([angle]) for angle in (*race_angles(desk), *round_angles(desk)))


def _stories(desk: Desk) -> Iterator[Story]:
    player = desk.league.player

    def ours(news: News) -> bool:
        return player in (news.game.teams if news.game else (news.angles[0].team,))

    ranked = sorted(gather(desk), key=lambda it: -it.angles[0].weight - HOME_TOWN_WEIGHT * ours(it))
    # The player's game is always reported.
    late = [news for news in ranked[STORIES:] if news.game and ours(news)]
    writer, topics = Writer(desk.league.seed, desk.season, desk.week), list[str]()
    for news in ranked[: STORIES - len(late)] + late:
        angles = _varied(news.angles, topics) if desk.week <= WEEKS else news.angles
        found = ((angle, writer.headline(angle)) for angle in angles)
        if chosen := next((pair for pair in found if pair[1]), None):
            angle, headline = chosen
            others = [other for other in news.angles if other is not angle]
            sentences = _sentences(desk, writer, News([angle, *others], news.game), not topics)
            topics.append(angle.topic)
            text = joined(sentences, [team.name for team in desk.teams.values()])
            yield Story(angle.topic, angle.team, headline, text, news.game)


def _varied(angles: Sequence[Angle], topics: Sequence[str]) -> list[Angle]:
    """A topic is worth half as much each time that the issue has already headlined it."""
    return sorted(angles, key=lambda angle: -angle.weight / 2 ** topics.count(angle.topic))


def _sentences(desk: Desk, writer: Writer, news: News, lead: bool) -> Iterator[str]:
    angles, game = news
    if game is None:
        yield writer.note(angles[0], needed=True)
        return
    seen = game_seen_by(desk, game, game.winner or game.home)
    yield writer.note(seen.on("result"), needed=True)
    room = LEAD_ANGLES if lead else OTHER_ANGLES
    for angle in angles:
        if room and (note := writer.note(angle, needed=angle is angles[0])):
            room -= 1
            yield note
    for topic in ("flow", "yards") if lead else ("yards", "flow")[:room]:
        yield writer.note(seen.on(topic))
    if game.neutral:
        first, second = (desk.teams[it.opponent].name for it in desk.outings[seen.team][WEEKS:-1])
        yield writer.note(seen.on("route", first=first, second=second))
    if lead or room:
        yield writer.note(seen.on("outlook"))
