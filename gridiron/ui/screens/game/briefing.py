"""What ratings, home field and weather do to the next play: the words, and drawing them."""

from dataclasses import dataclass, replace

from gridiron.engine import edges
from gridiron.engine.card_play import slots_for, wilds_for
from gridiron.engine.matchup import AVERAGE_RATING
from gridiron.engine.playbook import PlayCall
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, NONE, Call, Edge, Stage, View, on_offense
from gridiron.story.terms import counted, minus
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.screens.wording import DOT, signed

BAND_HEIGHT = 44
CHIP = theme.LABEL.sized(18).tinted(theme.NIGHT)
CHIP_HEIGHT = 21


@dataclass(frozen=True, slots=True)
class EdgeEffect:
    words: str
    helps: bool


@dataclass(frozen=True, slots=True)
class Briefing:
    """The `effects` in force on one choice, and the `sources` that they come from."""

    heading: str
    effects: tuple[EdgeEffect, ...]
    sources: str


def snap_briefing(view: View, rules: Rules, play: PlayCall) -> Briefing | None:
    """For a call of the playbook, from the player's side. None if nothing bears on it."""
    call = play.kind
    sources = _snap_sources(view, rules, call)
    if not sources:
        return None
    points = signed(edges.advantage(view, rules, call))
    heading = f"Edge {points}" if on_offense(view) else f"If they {call.name}: edge {points}"
    effects = card_effects(view, rules, play) + _odds_effects(view, call)
    return Briefing(heading, effects, sources)


def card_effects(view: View, rules: Rules, call: PlayCall) -> tuple[EdgeEffect, ...]:
    """The slot and the wild drawn in the huddle, if the rules' limits leave room for them."""
    edge = edges.edge_for(view, call.kind)
    effects = []
    if edge.slots or edge.wilds:
        level = replace(view, edges=[Edge() for _ in view.edges])
        if any(
            slots_for(view, rules, call, right, 0) != slots_for(level, rules, call, right, 0)
            for right in (True, False)
        ):
            effects.append(EdgeEffect(f"{signed(edge.slots)} slot", edge.slots > 0))
        if wilds_for(view, rules, call.kind, 0) != wilds_for(level, rules, call.kind, 0):
            effects.append(EdgeEffect(f"{signed(edge.wilds)} wild", edge.wilds > 0))
    return tuple(effects)


def deal_effects(view: View, rules: Rules) -> tuple[EdgeEffect, ...]:
    """What the edge and the varying start did to the play under way."""
    play = view.play
    if play.call_number == NONE:
        return ()
    effects = card_effects(view, rules, rules.playbook.calls[play.call_number])
    start = EdgeEffect(f"Start {signed(play.shift)}", (play.shift > 0) == on_offense(view))
    return (start, *effects) if play.shift else effects


def _odds_effects(view: View, call: Call) -> tuple[EdgeEffect, ...]:
    odds = edges.edge_for(view, call).card_odds
    if not odds or not (on_offense(view) or view.teams[view.holder].big_plays):
        return ()
    return (EdgeEffect(minus(f"Big Play {100 * odds / CERTAIN:+.3g}%"), odds > 0),)


def _snap_sources(view: View, rules: Rules, call: Call) -> str:
    matchup, you, kind = view.matchup, view.holder, call.name.lower()
    units = ("offense", "defense") if on_offense(view) else ("defense", "offense")
    yours, theirs = (
        getattr(matchup.sides[team].ratings, f"{kind}_{unit}")
        for team, unit in zip((you, 1 - you), units, strict=True)
    )
    crowd = edges.home_points(view, rules, you) - edges.home_points(view, rules, 1 - you)
    weather = edges.weather_change(matchup.weather, rules, call)
    return _sources(
        ("Ratings", yours - theirs, f" (your {yours}, their {theirs})"),
        ("Home field", crowd, ""),
        (matchup.weather.name.title(), weather if on_offense(view) else -weather, ""),
    )


def _sources(*parts: tuple[str, int, str]) -> str:
    return DOT.join(f"{name} {signed(size)}{why}" for name, size, why in parts if size)


def kick_briefing(view: View, rules: Rules) -> Briefing | None:
    """For a kickoff, a punt or a field goal by the team with the ball."""
    team, ours = view.offense, on_offense(view)
    yards = edges.kick_yards(view, rules, team)
    weather = edges.weather_change(view.matchup.weather, rules, Call.PUNT)
    rating = view.matchup.sides[team].ratings.special_teams
    kickers = "Special teams" + " at home" * bool(edges.home_points(view, rules, team))
    sources = _sources(
        ("Home field" if rating == AVERAGE_RATING else kickers, yards - weather, ""),
        (view.matchup.weather.name.title(), weather, ""),
    )
    if not sources:
        return None
    length = f"{'+' * (yards > 0)}{counted(yards, 'yard')}"
    effects = (EdgeEffect(length, (yards > 0) == ours),) if yards else ()
    kick = "kickoff" if view.stage == Stage.KICKOFF else "kick"
    return Briefing(f"{'Your' if ours else 'Their'} {kick}", effects, sources)


def draw_effects(canvas: Canvas, effects: tuple[EdgeEffect, ...], box: Box) -> Box:
    """Chips from the right end of a box. Returns the room that is left."""
    for effect in reversed(effects):
        words = effect.words.upper()
        box, place = box.split_x(-canvas.measure(words, CHIP) - 14, 5)
        chip = Box.around(place.centre, place.w, CHIP_HEIGHT)
        canvas.tag(words, CHIP, chip, theme.GOOD if effect.helps else theme.BAD)
    return box


def draw_band(canvas: Canvas, briefing: Briefing, box: Box) -> None:
    """Two lines: the effects, and under them their sources."""
    canvas.plate(box, theme.WELL, radius=7)
    upper, lower = box.inset(9, 2).split_y(24)
    room = draw_effects(canvas, briefing.effects, upper)
    canvas.text(briefing.heading.upper(), theme.HEADING.sized(20), (room.x, room.cy), width=room.w)
    canvas.text(briefing.sources, theme.NOTE.sized(15), (lower.x, lower.cy), width=lower.w)


def draw_line(canvas: Canvas, briefing: Briefing, box: Box) -> None:
    """One line, where there is no room for a heading."""
    canvas.plate(box, theme.WELL, radius=5, edge=theme.EDGE)
    room = draw_effects(canvas, briefing.effects, box.split_x(8)[1])
    canvas.text(briefing.sources, theme.NOTE.sized(15), (room.x, room.cy), width=room.w)
