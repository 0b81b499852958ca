"""A league with a long and eventful past, whose games are invented so that it is quick to make."""

from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gridiron.league import progress
from gridiron.league.games import GameStats
from gridiron.league.league import League
from gridiron.league.model import SeasonPhase
from gridiron.match.box_score import TeamStats, Yardage
from tests.league.leagues import short, talents

CHAMPIONS = ["owls", "wolves", "wolves", "wolves", "foxes", "wolves", "makos", "stags", "makos"]
CHAMPIONS += ["bison", "comets", "owls"]
# The season, and the team that loses every game in it.
HOPELESS = {4: "rattlers", 5: "rattlers"}


def _invented(dice, game):
    """Scores rise with the years, so that records keep falling."""
    lines, deficits = ([0] * 4, [0] * 4), [0, 0]
    pace, bias = dice.randint(0, 3 + game.season // 3), dice.uniform(0.2, 0.8)
    for quarter in range(4):
        for _ in range(dice.randint(pace // 2, pace)):
            lines[dice.random() > bias][quarter] += dice.choice((3, 7, 7, 8))
            lead = sum(lines[0]) - sum(lines[1])
            deficits = [max(deficits[0], -lead), max(deficits[1], lead)]
    if sum(lines[0]) == sum(lines[1]):
        for line, points in zip(lines, dice.choice([(3, 0), (0, 6), (0, 0)]), strict=True):
            line.append(points)
    most = 280 + 10 * game.season
    stats = (
        TeamStats(
            line,
            rushing=Yardage(30, dice.randint(20, most)),
            passing_yards=dice.randint(20, most),
            interceptions=dice.randint(0, 4),
        )
        for line in lines
    )
    return GameStats(tuple(stats), tuple(deficits))


def _rigged(dice, game):
    """The champion wins every playoff game and most others, and in its second year all."""
    champion, hopeless = CHAMPIONS[game.season - 1], HOPELESS.get(game.season)
    winner = game.opponent(hopeless) if hopeless in game.teams else None
    if champion in game.teams and (game.week > 4 or game.season == 3 or dice.random() < 0.6):
        winner = champion if game.week != 9 or game.season == 3 else winner
    while True:
        sheet = _invented(dice, game)
        lead = sheet.stats[0].points - sheet.stats[1].points
        if winner is None or lead:
            return (
                sheet if winner is None or (lead > 0) == (winner == game.home) else sheet.swapped()
            )


@cache
def _saga():
    dice = Random(5)
    with TemporaryDirectory() as folder:
        path = Path(folder, "saga.league")
        league = League.create(path, short(), player="herons", seed=3, talents=talents())
        with league, league.file.writing() as db:
            while league.status() != (len(CHAMPIONS), 18, SeasonPhase.OFFSEASON):
                if not league.pending():
                    league.finish_offseason(spend=True)
                for game in league.pending():
                    progress.record_game(db, league, game, _rigged(dice, game))
        return path.read_bytes()


def saga(path):
    path.write_bytes(_saga())
    return League(path)
