"""Drawing the estimate of a player's strength, and the tables that were tuned for it."""

from gridiron.advice.jobs import CustomDifficulty, Strength
from gridiron.editor.jobs import Figure
from gridiron.editor.tables import TABLES
from gridiron.rules import RuleSet
from gridiron.rules.ruleset import yards_in
from gridiron.story.terms import minus
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.screens.wording import chance_text, signed

# The level up to which each holds.
STANDINGS = (
    (-0.15, "Below the casual bot"),
    (0.15, "Like the casual bot"),
    (0.85, "Between casual and skilled"),
    (1.15, "Like the skilled bot"),
    (float("inf"), "Above the skilled bot"),
)
MATCHES_SHOWN = (0, 1, 2, 4, 6, 8)


def rate_text(rate: Figure) -> str:
    return f"{chance_text(rate.value)} (likely {chance_text(rate.low)} to {chance_text(rate.high)})"


def draw_strength(canvas: Canvas, box: Box, strength: Strength) -> None:
    title, rest = box.split_y(52)
    scale, rest = rest.split_y(104, 8)
    parts, words = rest.split_y(190, 14)
    standing = next(name for most, name in STANDINGS if strength.level.value <= most)
    style = theme.HEADLINE.sized(34).tinted(theme.GOLD)
    canvas.text(standing.upper(), style, title.centre, Align.CENTRE, title.w)
    _draw_scale(canvas, scale.inset(24, 0), strength.level)
    head, *rows = parts.rows(len(strength.parts) + 2)
    canvas.text("Points that you gain in 100 plays", theme.NOTE, (head.x + 10, head.cy))
    lines: list[tuple[str, ...]] = [("", "ON CASUAL", "ON SKILLED")]
    lines += [(name, *(signed(x, 1) for x in pair)) for name, pair in strength.parts.items()]
    for at, (cells, row) in enumerate(zip(lines, rows, strict=True)):
        if at % 2:
            canvas.plate(row, theme.STRIPE, radius=6)
        name, *figures = row.inset(10, 0).columns(3)
        canvas.text(cells[0], theme.BODY.sized(20), (name.x, name.cy))
        for figure, cell in zip(cells[1:], figures, strict=True):
            style = theme.STRONG.sized(20) if at else theme.LABEL
            canvas.text(figure, style, (cell.right, cell.cy), Align.RIGHT)
    basis = (
        f"Judged from {strength.decisions:,} decisions in your last {strength.games} unaided "
        "games with these cards, and not from who won them. The band is where your level "
        "probably lies."
    )
    canvas.squeezed(basis, theme.QUIET, words.inset(10, 0))


def _draw_scale(canvas: Canvas, box: Box, level: Figure) -> None:
    low, high = min(-0.4, level.low - 0.1), max(1.4, level.high + 0.1)
    track = Box(box.x, box.cy - 4, box.w, 8)

    def across(value: float) -> float:
        return track.x + track.w * (value - low) / (high - low)

    canvas.plate(track, theme.WELL, radius=4, edge=theme.EDGE)
    band = Box(across(level.low), track.cy - 11, max(4, across(level.high) - across(level.low)), 22)
    canvas.plate(band, (*theme.GOLD, 110), radius=5)
    crowded = across(1) - across(0) < 60
    for value, name in enumerate(("CASUAL", "SKILLED")):
        canvas.plate(Box.around((across(value), track.cy), 3, 30), theme.SKY, radius=1)
        at = across(value), track.cy + 30 + 18 * (crowded and value)
        canvas.text(name, theme.LABEL.tinted(theme.SKY), at, Align.CENTRE)
    canvas.dot((across(level.value), track.cy), 14, theme.GOLD)
    style = theme.HEADING.sized(22).tinted(theme.GOLD)
    canvas.text("YOU", style, (across(level.value), track.cy - 30), Align.CENTRE)


def draw_changes(
    canvas: Canvas, box: Box, rules: RuleSet, tuned: RuleSet, made: CustomDifficulty
) -> None:
    title, rest = box.split_y(44)
    table, words = rest.split_y(-72, 8)
    style = theme.HEADLINE.sized(32).tinted(theme.GOOD if made.met else theme.AMBER)
    headline = f"You should win {rate_text(made.win_rate)}"
    canvas.text(headline.upper(), style, title.centre, Align.CENTRE, title.w)
    tables = [each for each in TABLES if each.is_cpus]
    head, *rows = table.rows(len(tables) + 1)
    label, cells = head.inset(10, 0).split_x(176)
    canvas.text("CPU YARDS, BY MATCHES", theme.LABEL, (label.x, label.cy), width=label.w)
    for matches, cell in zip(MATCHES_SHOWN, cells.columns(len(MATCHES_SHOWN)), strict=True):
        canvas.text(str(matches), theme.LABEL, cell.centre, Align.CENTRE)
    for at, (each, row) in enumerate(zip(tables, rows, strict=True)):
        if at % 2 == 0:
            canvas.plate(row, theme.STRIPE, radius=6)
        label, cells = row.inset(10, 0).split_x(176)
        name = f"{each.call.title()}, {each.group.removeprefix('CPU ball, ')}"
        canvas.text(name, theme.BODY, (label.x, label.cy), width=label.w)
        before, after = yards_in(rules, each.key), yards_in(tuned, each.key)
        for matches, cell in zip(MATCHES_SHOWN, cells.columns(len(MATCHES_SHOWN)), strict=True):
            was, now = (minus(str(yards[matches])) for yards in (before, after))
            if was == now:
                canvas.text(now, theme.QUIET, cell.centre, Align.CENTRE)
                continue
            style = theme.STRONG.sized(20).tinted(theme.GOLD)
            canvas.text(now, style, (cell.cx, cell.cy - 9), Align.CENTRE)
            canvas.text(f"was {was}", theme.NOTE.sized(14), (cell.cx, cell.cy + 11), Align.CENTRE)
    if not made.met:
        note = "That is as near as the CPU's four tables could bring it."
    elif made.settings:
        note = "Only the CPU's four tables differ."
    else:
        note = "These rules give you that already, so there is nothing to change."
    caveat = " It supposes an even matchup, and that you play on as you have been."
    canvas.squeezed(note + caveat, theme.QUIET, words.inset(10, 0))
