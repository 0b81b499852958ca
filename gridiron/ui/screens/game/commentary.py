"""The one commentary that every screen of a game shares."""

from functools import lru_cache

from gridiron.engine.events import Event, PeriodEnded, PlayEnded
from gridiron.engine.state import QUARTERS
from gridiron.match.fixture import HOSTS, Fixture
from gridiron.match.match import Match
from gridiron.storage.settings import Settings
from gridiron.story import terms
from gridiron.story.commentary import Commentary
from gridiron.ui.art.venue import venue_for
from gridiron.ui.screens.wording import DOT, moment_text


def commentary_for(match: Match, settings: Settings) -> Commentary:
    venue = venue_for(match.seed, settings, match.fixture)
    return _commentary(match.seed, "indoors" if venue.indoors else venue.sky, match.fixture)


@lru_cache(2)
def _commentary(seed: int, sky: str, fixture: Fixture) -> Commentary:
    ours, theirs = (team.cast() for team in fixture.teams)
    return Commentary(seed, sky, (ours, theirs), HOSTS[fixture.site])


def stamp_of(event: Event) -> str:
    """When it happened and, for a play, on which down."""

    def moment(period: int, clock: int) -> str:
        clockless = event.after.clockless and period > QUARTERS
        return terms.period_name(period) if clockless else moment_text(period, clock)

    if isinstance(event, PeriodEnded):
        return moment(event.period, 0)
    if not isinstance(event, PlayEnded):
        return moment(event.after.period, event.after.clock)
    play = event.play
    down = terms.down_and_distance(play.down, play.distance, play.yards_to_goal)
    return DOT.join(filter(None, (moment(play.period, play.clock), down)))
