"""The study as a Markdown page. Every figure and verdict on it comes from the games."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from urllib.parse import quote

from gridiron.tools.metrics.formulas import Estimate, estimate
from gridiron.tools.study import claims, figures
from gridiron.tools.study.claims import (
    NUMBER,
    POINTS,
    SHARE,
    YARDS,
    Claim,
    ClaimResult,
    NumberFormat,
    span,
)
from gridiron.tools.study.figures import BAND_YARDS, RIGHT, WRONG, Figure, metric
from gridiron.tools.study.samples import BLOCKS, STARTS, RuleSetCounts, Study, Versions

WIDTH = 100
CLAIMS = (*claims.DESIGNER, *claims.PROTOTYPE)
RULE_SETS = ("`legacy`", "`legacy`, levelled", "`classic`")


def _measured(figure: Figure) -> Callable[[RuleSetCounts], Estimate | None]:
    return lambda sample: estimate(figure(sample))


FIGURES: dict[str, tuple[Callable[[RuleSetCounts], Estimate | None], NumberFormat]] = {
    "Player's win rate": (_measured(metric("win_rate")), SHARE),
    "Gain explained by the guess": (_measured(metric("guess_share")), SHARE),
    "Gain explained by the matches": (_measured(figures.card_share), SHARE),
    "Median second down, right guess": (partial(figures.median_distance, guess=RIGHT), YARDS),
    "Median second down, wrong guess": (partial(figures.median_distance, guess=WRONG), YARDS),
    "Overlap of the two": (_measured(metric("guess_overlap")), SHARE),
    f"Second and {span(claims.GAP)}": (_measured(claims.gap_share), SHARE),
    "Second-down distance, standard deviation": (_measured(figures.second_down_spread), NUMBER),
    "Variety of later downs": (_measured(figures.situations), NUMBER),
    "CPU's points": (_measured(metric("cpu_points")), NUMBER),
    "CPU's points, standard deviation": (_measured(metric("cpu_points_sd")), NUMBER),
    "Final margin, standard deviation": (_measured(figures.margin_spread), NUMBER),
}


def page(study: Study, player: str, command: str, picture: str) -> str:
    """`command` is what remakes the page, and `picture` names the chart's file beside it."""
    blocks = [
        "# The 1.3 study",
        _prose(
            "Version 1.3 of Gridiron Solitaire changed the defense's "
            "yardage table. `legacy` has the old table and `classic` the new one. This page checks "
            f"what has been said of the change, in {study.games:,} games under each by `{player}`. "
            "Parentheses give 95% intervals. One command writes the page and its chart:"
        ),
        f"```sh\n{command}\n```",
        "## Verdict",
        *_summary(study),
        f"![The CPU's second-down distances after a right and a wrong guess]({quote(picture)})",
        "## The tables",
        *_tables(study),
        "## The designer's claims",
        "These restate the account that the original's designer gave of the change.",
        _claims(study, claims.DESIGNER, 1),
        "## What a prototype predicted",
        "A simpler model of the game, with a bot that guessed at random, suggested these.",
        _claims(study, claims.PROTOTYPE, len(claims.DESIGNER) + 1),
        "## The figures",
        _figures(study),
        "## Method",
        "\n".join(_prose(point, "- ") for point in _method(study)),
    ]
    return "\n\n".join(blocks) + "\n"


def _summary(study: Study) -> Iterator[str]:
    outcomes = [claim.outcome(claim.measure(study.published)) for claim in CLAIMS]
    held = outcomes.count(ClaimResult.HOLDS)
    yield f"With the tables as published, {held} of the {len(CLAIMS)} claims hold."
    doubts, changes = [], []
    for number, (claim, outcome) in enumerate(zip(CLAIMS, outcomes, strict=True), start=1):
        if outcome is not ClaimResult.HOLDS:
            doubts.append(_verdict(number, claim, study.published))
        if not claim.published_only and claim.outcome(claim.measure(study.level)) is not outcome:
            changes.append(_verdict(number, claim, study.level))
    if doubts:
        yield "\n".join(doubts)
    yield f"At equal win rates, {'these verdicts change:' if changes else 'no verdict changes.'}"
    if changes:
        yield "\n".join(changes)


def _verdict(number: int, claim: Claim, versions: Versions) -> str:
    found = claim.measure(versions)
    return _prose(
        f'**{claim.outcome(found).value}:** claim {number}, "{claim.statement}". The claim needs '
        f"{claim.test} to be {_range(claim)}, and it is {_written(found, claim.unit)}.",
        "- ",
    )


def _samples(study: Study) -> tuple[RuleSetCounts, ...]:
    return study.published.before, study.level.before, study.published.after


def _tables(study: Study) -> Iterator[str]:
    rows = [["The CPU's gain: start, per match", *RULE_SETS]]
    for key in sorted(STARTS, key=lambda key: "wrong" in key):
        line = key.removesuffix(".start")
        lines = [sample.rules.value(line) for sample in _samples(study)]
        rows.append([f"`{line}`", *(f"{each['start']}, {each['per_match']}" for each in lines)])
    yield _table(rows)
    gap = claims.change(metric("win_rate"))
    yield _prose(
        "A change in difficulty could move the other figures by itself. So the study also plays a "
        '"levelled" `legacy`, which the player wins about as often as `classic`. A search finds it '
        "by moving the CPU's four starting gains in turn, a yard at a time. On games that the "
        "search never saw, `classic`'s win rate minus `legacy`'s is "
        f"{_written(gap(study.published), POINTS)} as published, and "
        f"{_written(gap(study.level), POINTS)} once levelled."
    )


def _claims(study: Study, some: Sequence[Claim], first: int) -> str:
    rows = [["", "Claim", "Test", "As published", "At equal win rates"]]
    for number, claim in enumerate(some, start=first):
        test = f"{claim.test[0].upper()}{claim.test[1:]} is {_range(claim)}"
        level = "Does not apply" if claim.published_only else _result(claim, study.level)
        rows.append([str(number), claim.statement, test, _result(claim, study.published), level])
    return _table(rows)


def _result(claim: Claim, versions: Versions) -> str:
    found = claim.measure(versions)
    return f"**{claim.outcome(found).value}**: {_written(found, claim.unit)}"


def _figures(study: Study) -> str:
    rows = [
        [name, *(_written(measure(sample), unit) for sample in _samples(study))]
        for name, (measure, unit) in FIGURES.items()
    ]
    return _table([["", *RULE_SETS], *rows])


def _method(study: Study) -> list[str]:
    return [
        "A claim holds if its whole interval passes its test, and does not hold if none of it "
        'does. The claims were made in words, so the bars for "far", "rare" and "a little" are '
        "ours. The figures are there for a reader who would set them elsewhere.",
        f"Each rule set plays the same {BLOCKS} seeds of {study.games // BLOCKS:,} games, at "
        "veteran. Intervals come from leaving each seed out in turn, from both rule sets at once.",
        "The second downs are the CPU's, and only those that follow a full-length first down. "
        "Their overlap is the area that their distributions after a right and a wrong guess share.",
        "Gain explained is a share of the variance in the CPU's gain. The matches' part is the "
        "variance of the table's yards, within each call and guess. "
        "Big Play's events and the call make up the rest.",
        "The variety of later downs is the number of equally common situations with the same "
        f"entropy as the CPU's second to fourth downs, in bands of {BAND_YARDS} yards.",
        "A match's credit is the yards that it takes off the CPU's gain. To test that credit "
        "alone, the study plays `legacy` with `classic`'s credit after a wrong guess.",
        "Only the yardage tables are the original's. The clock, Big Play's odds, the CPU's calls "
        "and the bot are ours, so the original's own figures would differ.",
    ]


def _range(claim: Claim) -> str:
    unit = replace(claim.unit, places=0, signed=False)
    least, most = unit.number(claim.least), unit.number(claim.most)
    if claim.most == inf:
        return "above zero" if claim.least == 0 else f"at least {least}{unit.suffix}"
    if claim.least == -inf:
        return "below zero" if claim.most == 0 else f"at most {most}{unit.suffix}"
    return f"{least} to {most}{unit.suffix}"


def _written(found: Estimate | None, unit: NumberFormat) -> str:
    if found is None or found.low is None or found.high is None:
        return "undefined"
    value, low, high = map(unit.number, (found.value, found.low, found.high))
    return f"{value}{unit.suffix} ({low} to {high})"


def _table(rows: Sequence[Sequence[str]]) -> str:
    heading, *lines = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([heading, "|---" * len(rows[0]) + "|", *lines])


def _prose(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(
        text, WIDTH, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )
