"""What ratings, home field and weather do: slots, wilds, Big Play odds and kicks.

A whole slot decides too much to follow from a rating point. So an advantage gives the odds of one,
drawn in the huddle, where the player sees it before choosing.
"""

from gridiron.engine.chance import Purpose, happens
from gridiron.engine.matchup import AVERAGE_RATING, Site, Weather
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    AWAY,
    CERTAIN,
    HOME,
    Call,
    Edge,
    State,
    View,
    on_offense,
    uses_cards,
)


def home_points(view: View, rules: Rules, team: int) -> int:
    """What the crowd adds to each of a team's ratings."""
    site = view.matchup.site
    hosts = (site == Site.HOME and team == HOME) or (site == Site.AWAY and team == AWAY)
    return rules.ratings.home_points if hosts else 0


def weather_change(weather: Weather, rules: Rules, call: Call) -> int:
    """What the weather adds to a run's or a pass's offense in points, or to a kick in yards."""
    if weather == Weather.CLEAR:
        return 0
    kinds = rules.weather
    kind = kinds.rain if weather == Weather.RAIN else kinds.wind
    kind = kinds.snow if weather == Weather.SNOW else kind
    return kind.run if call == Call.RUN else kind.pass_ if call == Call.PASS else kind.kick_yards


def advantage(view: View, rules: Rules, call: Call) -> int:
    """The rating points by which the holder of the cards is the better, on a run or a pass."""
    matchup = view.matchup
    offense, defense = matchup.sides[view.offense].ratings, matchup.sides[1 - view.offense].ratings
    points = offense.pass_offense - defense.pass_defense
    if call == Call.RUN:
        points = offense.run_offense - defense.run_defense
    if matchup.site != Site.NEUTRAL:
        points += home_points(view, rules, view.offense)
        points -= home_points(view, rules, 1 - view.offense)
    points += weather_change(matchup.weather, rules, call)
    return points if on_offense(view) else -points


def draw_edges(state: State, rules: Rules) -> None:
    draw_edge(state, rules, Call.RUN)
    draw_edge(state, rules, Call.PASS)


def draw_edge(state: State, rules: Rules, call: Call) -> None:
    edge, per_point = edge_for(state.visible, call), rules.ratings
    points = advantage(state.visible, rules, call)
    edge.slots = edge.wilds = 0
    edge.card_odds = points * per_point.card_odds
    if points:
        sign = 1 if points > 0 else -1
        edge.slots = sign * happens(state.chance, Purpose.SLOT, abs(points) * per_point.slot_odds)
        edge.wilds = sign * happens(state.chance, Purpose.WILD, abs(points) * per_point.wild_odds)


def edge_for(view: View, call: Call) -> Edge:
    return view.edges[0 + (call if uses_cards(call) else Call.NONE)]


def kick_yards(view: View, rules: Rules, team: int) -> int:
    """How much further than usual a team kicks."""
    points = view.matchup.sides[team].ratings.special_teams - AVERAGE_RATING
    points += home_points(view, rules, team)
    yards = (abs(points) * rules.ratings.kick_yards + CERTAIN // 2) // CERTAIN
    weather = weather_change(view.matchup.weather, rules, Call.PUNT)
    return (yards if points > 0 else -yards) + weather
