"""Whether the odds are true, the coach good and the review fair."""

from dataclasses import astuple
from typing import TYPE_CHECKING, Any

from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.errors import InputError
from gridiron.tools.benchmarks.choices import Advice
from gridiron.tools.benchmarks.figures import print_figures

if TYPE_CHECKING:
    from gridiron.editor.jobs import Figure
    from gridiron.tools.benchmarks.advice_cases import Mean, Tenth


GAMES = {Advice.CALIBRATION: 20_000, Advice.COACH: 200, Advice.REVIEWS: 200, Advice.SPEED: 2}
# Sets of 20 games, each of which gets a difficulty of its own.
GAMES[Advice.TAILORING] = 4
METHODS = {
    Advice.CALIBRATION: """\
Every snap of games by skilled that the model has not seen, by the tenth of the chance that the
scoreboard would show. A tie is half a win.""",
    Advice.COACH: """\
A bot takes the coach's first choice at every turn, and skilled plays the same seeds. A result less
its review's luck has the same mean and far less noise. That is set against a long run of skilled.
A tie is half a win, and ± is a 95% interval.""",
    Advice.REVIEWS: """\
Each bot's games are split as the review splits them. Results, skill and luck are in points of win
probability, a rating is in points scored per 100 plays, and ± is a 95% interval.""",
    Advice.SPEED: """\
Advice is asked at every turn of games by casual, and each game is then reviewed, in one thread.""",
    Advice.TAILORING: """\
Each row has a difficulty made for 50% from 20 games of its own, at the window's quarter length,
and then plays it on fresh games. Level 0 is casual and 1 is skilled. Ranges are 95% intervals.""",
}


def measure_advice(case: Advice, source: str, games: int | None, as_json: bool) -> None:
    if games == 1 and case in (Advice.COACH, Advice.REVIEWS):
        raise InputError(f"{case} needs at least 2 games, to give an interval.")
    from gridiron.rules import load_rules
    from gridiron.tools.benchmarks import advice_cases, tailoring

    rule_set = load_rules(source)
    rules = rule_set.engine
    games = games or GAMES[case]
    compile_engine()
    figures: Any
    steps = games * (len(advice_cases.RANKED) if case == Advice.REVIEWS else 1)
    steps += len(tailoring.BLENDS) if case == Advice.TAILORING else 0
    with progress_bar("Measuring", steps) as show:
        if case == Advice.CALIBRATION:
            figures = advice_cases.measure_calibration(rules, games, show)
            rows = [["Tenth", "Snaps", "Said", "Won", "Points out"]]
            rows += [_tenth(place, each) for place, each in enumerate(figures) if each.snaps]
        elif case == Advice.COACH:
            figures = advice_cases.measure_coach(rules, games, show)
            rows = [["Wins", "Points"]]
            rows += [[name.capitalize(), _text(mean)] for name, mean in figures.items()]
        elif case == Advice.REVIEWS:
            figures = advice_cases.measure_reviews(rules, games, show)
            rows = [["Bot", "Result", "Skill", "Luck", "Rating"]] + [
                [bot, *(_text(mean, 1 if part == "rating" else 100) for part, mean in of.items())]
                for bot, of in figures.items()
            ]
        elif case == Advice.TAILORING:
            figures = tailoring.measure_tailoring(rule_set, games, show)
            rows = [["Player", "Level", "Promised, %", "Won, %"]] + [
                [each.player, _range(each.level, 1, 2), _range(each.promised), _range(each.won)]
                for each in figures
            ]
        else:
            figures = advice_cases.measure_speed(rules, games, show)
            rows = [["Seconds", "By the clock", "Of CPU"]] + [
                [name.capitalize(), *(f"{seconds:.3f}" for seconds in pair)]
                for name, pair in figures.items()
            ]
    print_figures({"games": games, case.value: figures}, rows, METHODS[case], as_json)


def _tenth(place: int, tenth: "Tenth") -> list[str]:
    shares = f"{tenth.said:.1%}", f"{tenth.won:.1%}", f"{100 * (tenth.won - tenth.said):+.1f}"
    return [f"{10 * place} to {10 * place + 10}%", f"{tenth.snaps:,}", *shares]


def _range(figure: "Figure", scale: int = 100, places: int = 1) -> str:
    value, low, high = (f"{scale * part:.{places}f}" for part in astuple(figure))
    return f"{value} ({low} to {high})"


def _text(mean: "Mean", scale: int = 100) -> str:
    return f"{scale * mean.value:.1f} ± {scale * mean.margin:.1f}"
