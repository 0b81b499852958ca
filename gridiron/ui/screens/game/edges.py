"""What ratings, home field and weather do to the next play, in words."""

from dataclasses import dataclass, replace

from gridiron.engine import edges
from gridiron.engine.card_play import slots_for, wilds_for
from gridiron.engine.matchup import AVERAGE_RATING
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import Call, Edge, Stage, View, on_offense
from gridiron.story.terms import minus
from gridiron.ui.screens.wording import DOT, counted, signed


@dataclass(frozen=True, slots=True)
class Effect:
    words: str
    helps: bool


@dataclass(frozen=True, slots=True)
class Briefing:
    """The `effects` in force on one choice, and the `sources` that they come from."""

    heading: str
    effects: tuple[Effect, ...]
    sources: str


def snap_briefing(view: View, rules: Rules, call: Call) -> Briefing | None:
    """For a run or a pass, from the player's side. None if nothing bears on it."""
    sources = _snap_sources(view, rules, call)
    if not sources:
        return None
    points = signed(edges.advantage(view, rules, call))
    heading = f"Edge {points}" if on_offense(view) else f"If they {call.name}: edge {points}"
    effects = card_effects(view, rules, call) + _odds_effects(view, call)
    return Briefing(heading, effects, sources)


def card_effects(view: View, rules: Rules, call: Call) -> tuple[Effect, ...]:
    """The slot and the wild drawn in the huddle, if the rules' limits leave room for them."""
    edge = edges.edge_for(view, call)
    effects = []
    if edge.slots or edge.wilds:
        called = replace(view, play=replace(view.play, call=call))
        level = replace(called, edges=[Edge() for _ in view.edges])
        if any(
            slots_for(called, rules, call, right) != slots_for(level, rules, call, right)
            for right in (True, False)
        ):
            effects.append(Effect(f"{signed(edge.slots)} slot", edge.slots > 0))
        if wilds_for(called, rules) != wilds_for(level, rules):
            effects.append(Effect(f"{signed(edge.wilds)} wild", edge.wilds > 0))
    return tuple(effects)


def _odds_effects(view: View, call: Call) -> tuple[Effect, ...]:
    odds = edges.edge_for(view, call).card_odds
    if not odds or not (on_offense(view) or view.teams[view.holder].big_plays):
        return ()
    return (Effect(minus(f"Big Play {100 * odds / CERTAIN:+.3g}%"), odds > 0),)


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
    effects = (Effect(length, (yards > 0) == ours),) if yards else ()
    kick = "kickoff" if view.stage == Stage.KICKOFF else "kick"
    return Briefing(f"{'Your' if ours else 'Their'} {kick}", effects, sources)
