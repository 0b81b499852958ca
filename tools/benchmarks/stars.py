"""What stars do to a league's balance, and to the games of a player who has them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from gridiron.bots.bot import bot_named
from gridiron.cli.league import runner_for
from gridiron.cli.printing import print_json, print_lines, table
from gridiron.cli.progress import progress_bar
from gridiron.league.games import Runner
from gridiron.league.league import League
from gridiron.league.model import WEEKS
from gridiron.league.stars.talents import gauntlet_talents, with_talents
from gridiron.match.fixture import Fixture
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.benchmarks.league import ERA, balance

REPEATS = 8
LABELS = {
    "champions": "Teams that win a title",
    "most_titles": "Most titles",
    "defended": "Titles won by the holder",
    "lowest_mean": "League's mean rating, lowest",
    "highest_mean": "League's mean rating, highest",
    "early_gap": "Best less worst, first half",
    "late_gap": "Best less worst, second half",
    "simulated": "Wins in a simulated game, %",
    "benched": "The same without its own stars, %",
    "played": "Wins when it holds the cards, %",
}
METHOD = f"""\
Both leagues play {ERA} seasons of arena at veteran from seed 1, with the built-in teams and the
Gauntlet's stars. For the wins, the skilled bot plays each team's last regular season {REPEATS} more
times, on the same deals in every row. A tie is half a win."""


def measure_stars(as_json: bool) -> None:
    runner = runner_for(ERA)
    figures: dict[str, dict[str, Any]] = {}
    with TemporaryDirectory() as folder, progress_bar("Seasons", 2 * ERA) as show:
        for name, talents in (("without", []), ("with", gauntlet_talents()[0])):
            path, rules = Path(folder, name), load_rules("arena")
            with League.create(path, rules, seed=1, talents=talents) as league:
                for season in range(ERA):
                    league.simulate_season(runner)
                    show(ERA * len(figures) + season + 1)
                figures[name] = _titles(league) | _wins(league, runner)
    if as_json:
        print_json(figures)
        return
    rows = [
        [label, *(f"{round(each[key], 1):g}" for each in figures.values())]
        for key, label in LABELS.items()
    ]
    print_lines([*table([["", "Without stars", "With stars"], *rows]), "", METHOD])


def _titles(league: League) -> dict[str, Any]:
    era, champions = balance(league), [season.champion for season in league.seasons()]
    return {
        "champions": era["champions"],
        "most_titles": era["most_titles"],
        "defended": sum(last == this for last, this in pairwise(champions)),
        **dict(zip(("lowest_mean", "highest_mean"), era["mean_ratings"], strict=True)),
        **dict(zip(("early_gap", "late_gap"), era["gaps"], strict=True)),
    }


def _wins(league: League, runner: Runner) -> dict[str, float]:
    bot, season = bot_named(league.config.bot), league.status().season

    def share(rules: RuleSet, fixtures: Iterable[Fixture], take_turns: bool, first: int) -> float:
        matchups = [fixture.matchup(take_turns) for fixture in fixtures] * REPEATS
        games = runner(rules.engine, bot, [(it, first + at) for at, it in enumerate(matchups)])
        ends = (plays[-1] for plays in games)
        return 100 * fmean((ours > theirs) + (ours == theirs) / 2 for _, ours, theirs in ends)

    shares: dict[str, list[float]] = {"simulated": [], "benched": [], "played": []}
    for at, team in enumerate(league.teams()):
        own = [league.fixture(game, team.id) for game in league.games(team=team.id)[:WEEKS]]
        whole = (replace(fixture, teams=(team, fixture.teams[1])) for fixture in own)
        talents = [contract.star.talent for contract in league.contracts(season, team.id)]
        first = at * WEEKS * REPEATS
        shares["simulated"].append(share(league.rules, whole, True, first))
        shares["benched"].append(share(league.rules, own, True, first))
        shares["played"].append(share(with_talents(league.rules, talents), own, False, first))
    return {name: fmean(each) for name, each in shares.items()}
