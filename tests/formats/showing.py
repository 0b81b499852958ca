"""All that the games in the home folder show, as JSON."""

import json

from gridiron.advice.turns import replay_turns
from gridiron.errors import InputError
from gridiron.league import export
from gridiron.league.league import League
from gridiron.match.box_score import box_score
from gridiron.match.game_store import GameStore, kept_replays
from gridiron.match.match import Match
from gridiron.match.replay import Playback, Replay, load_replay
from gridiron.rules import load_rules
from gridiron.storage.paths import home
from gridiron.story.commentary import Commentary
from gridiron.story.report import transcript
from gridiron.teams.storage import builtin_teams
from tests.engine.situations import frozen


def game_shown(replay):
    teams, events, playback, views = replay.fixture.teams, replay.events, Playback(replay), []
    for at in range(1, playback.end + 1):
        playback.go_to(at)
        views.append(repr(playback.view))
    return {
        "rules": replay.rules.values,
        "teams": [team.to_values() for team in teams],
        "score": events[-1].after.score,
        "box score": repr(box_score(events)),
        "play-by-play": transcript(events, [team.name for team in teams]),
        "cards": views,
    }


def resumed(match):
    """It goes on to an end, and keeps its past."""
    shown, past = game_shown(Replay.of(match)) | {"view": repr(match.view)}, list(match.events)
    match.finish_by_bot("game")
    assert match.over and match.events[: len(past)] == past
    return shown


def review_of(replay):
    try:
        list(
            replay_turns(replay.rules.engine, replay.fixture.matchup(), replay.seed, replay.events)
        )
    except InputError as error:
        return str(error)
    return "possible"


def show():
    """What is `stored` should never change. What is `new` is of this version's making."""
    game_store, (replay,) = GameStore(), map(load_replay, kept_replays().values())
    assert game_store.load() == []
    with League(home() / "my.league") as league:
        games = [game.id for game in league.games() if game.over]
        played = league.games(team=league.player)[0].id
        stored = {
            "save": resumed(game_store.saved),
            "replay": game_shown(replay),
            "results": repr(game_store.results.read()),
            "league": [export.summary(league), league.rules.values, league.config.values],
            "league's teams": [team.to_values() for team in league.teams()],
            "league's box scores": [repr(league.box_score(game)) for game in games],
            "league's replay": game_shown(league.replay(played)),
            "league's save": resumed(league.start_game()),
        }
    game_store.slot.close()
    fresh, sides = Match.new(frozen(), 1), [team.cast() for team in replay.fixture.teams]
    fresh.finish_by_bot("drive")
    new = {
        "tables": [load_rules(name).value("offense") for name in ("classic", "pro")],
        "teams": [team.to_values() for team in builtin_teams()],
        "commentary": [it.words for it in Commentary(1, "day", sides).on(replay.events)],
        "engine": repr(fresh.events),
        "review": review_of(replay),
    }
    return json.dumps({"stored": stored, "new": new})
