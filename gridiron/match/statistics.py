"""Lifetime statistics, added up from the results of first attempts."""

from collections.abc import Iterable
from dataclasses import dataclass

from gridiron.match.match import Marks
from gridiron.match.results import GameResult, Outcome
from gridiron.story.terms import title_of

NOTHING = "–"
# Ratings, home field or weather make a difficulty mean something else.
UNEVEN = "  ·  With edges"


def setup_name(rules: str, difficulty: str, changed: bool) -> str:
    return f"{title_of(rules)}{' (changed)' if changed else ''}  ·  {title_of(difficulty)}"


def help_notes(marks: Marks) -> list[str]:
    return ["With advice"] * marks.advised + ["Helped by bot"] * bool(marks.bot_actions)


@dataclass(frozen=True)
class Lifetime:
    """Games that count, oldest first. Averages and bests leave out any that a bot helped."""

    games: list[GameResult]

    def count(self, *outcomes: Outcome) -> int:
        return sum(game.outcome in outcomes for game in self.games)

    @property
    def record(self) -> tuple[int, int, int]:
        losses = self.count(Outcome.LOSS, Outcome.ABANDONED)
        return self.count(Outcome.WIN), losses, self.count(Outcome.TIE)

    @property
    def win_rate(self) -> str:
        wins, _, ties = self.record
        return _share(wins + ties / 2, len(self.games))

    @property
    def streaks(self) -> tuple[int, int]:
        """The current run, negative for losses, and the longest run of wins."""
        run = longest = 0
        for game in self.games:
            if game.outcome == Outcome.TIE:
                run = 0
            elif game.outcome != Outcome.WIN:
                run = min(run, 0) - 1
            else:
                # A win with a bot's help ends a losing run, but adds nothing to a winning one.
                run = max(run, 0) + (not game.marks.bot_actions)
            longest = max(longest, run)
        return run, longest

    def rows(self) -> list[tuple[str, str]]:
        """Totals, averages and bests, each with its label. Those of a game need a whole one."""
        helped = [game for game in self.games if game.marks.bot_actions]
        advised = [game for game in self.games if game.marks.advised]
        own = [g for g in self.games if not g.marks.bot_actions and g.outcome != Outcome.ABANDONED]
        whole = [game for game in own if not game.midway]
        wins = [game for game in whole if game.outcome == Outcome.WIN]
        best = max(wins, key=lambda game: game.points - game.points_against, default=None)

        def total(name: str) -> int:
            return sum(getattr(game, name) for game in own)

        def mean(name: str) -> str:
            return _mean(sum(getattr(game, name) for game in whole), len(whole))

        return [
            ("Games", str(len(self.games))),
            ("Abandoned", str(self.count(Outcome.ABANDONED))),
            ("Helped by bot", str(len(helped))),
            ("Wins with bot", str(Lifetime(helped).record[0])),
            ("With advice", str(len(advised))),
            ("Wins with advice", str(Lifetime(advised).record[0])),
            ("Points a game", mean("points")),
            ("Points allowed a game", mean("points_against")),
            ("Yards a game", mean("yards")),
            ("Matches a play", _mean(total("matches"), total("card_plays"))),
            ("Right guesses", _share(total("right_guesses"), total("guesses"))),
            ("Biggest win", f"{best.points}-{best.points_against}" if best else NOTHING),
            ("Most points", str(max((game.points for game in whole), default=NOTHING))),
            ("Fewest allowed", str(min((game.points_against for game in whole), default=NOTHING))),
            ("Most yards", str(max((game.yards for game in whole), default=NOTHING))),
            ("Most matches", str(max((game.matches for game in whole), default=NOTHING))),
        ]


def lifetimes(results: Iterable[GameResult]) -> dict[str, Lifetime]:
    """By name: all games, the daily games if any, then each rule set and difficulty played."""
    games = [result for result in results if result.counts]
    found = {"All games": Lifetime(games)}
    if dailies := [game for game in games if game.marks.daily]:
        found["Daily games"] = Lifetime(dailies)
    setups: dict[str, list[GameResult]] = {}
    for game in games:
        name = setup_name(game.rules, game.difficulty, game.marks.changed)
        name += "" if game.even else UNEVEN
        setups.setdefault(name, []).append(game)
    return found | {name: Lifetime(setups[name]) for name in sorted(setups)}


def _mean(total: int, count: int) -> str:
    return f"{total / count:.1f}" if count else NOTHING


def _share(some: float, every: int) -> str:
    return f"{some / every:.0%}" if every else NOTHING
