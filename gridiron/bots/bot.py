"""The bots by name, from data/bots.yaml."""

from difflib import get_close_matches
from typing import Any, Literal

from gridiron.bots.analysis import build_strategy
from gridiron.bots.choose import choose, luck_for
from gridiron.bots.roster import roster
from gridiron.bots.strategy import BotStyle, Level, Pace, Pressing, Strategy, Weights
from gridiron.engine.game import Action, Game
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call
from gridiron.errors import InputError
from gridiron.rules import Odds, PlanSchema, build_plan, parts
from gridiron.storage.yaml.sections import Section


class StyleSchema(Section):
    level: Literal["random", "casual", "skilled", "expert"]
    only_call: Literal["none", "run", "pass"]
    pressing: Literal["judged", "always", "never"]
    stalls: bool
    possession_yards: int
    punt_yards: int
    stop_percent: int
    caution_yards: int
    reserve_yards: int
    clock_lean: Odds
    long_series: int
    rounds: int
    decks: int
    doubt_hundredths: int
    shortlist: int
    margin: int
    depth: int
    trust: int
    weights: dict[str, int]
    pace: dict[str, int]
    plan: PlanSchema


class Bot:
    """A player that can take over any game at any point."""

    def __init__(self, name: str, style: BotStyle) -> None:
        self.name = name
        self.style = style
        self._latest: tuple[Rules, Strategy] | None = None

    def strategy_for(self, rules: Rules) -> Strategy:
        latest = self._latest
        if latest is None or latest[0] is not rules:
            latest = self._latest = rules, build_strategy(rules, self.style)
        return latest[1]

    def choose(self, game: Game) -> Action:
        strategy = self.strategy_for(game.rules)
        action = choose(game.view, game.rules, strategy, luck_for(game.state, strategy))
        return Action.unpack(action, game.view, game.rules)


def bot_names() -> list[str]:
    return list(roster()["bots"])


def bot_named(name: str) -> Bot:
    if name not in roster()["bots"]:
        close = get_close_matches(name, bot_names(), n=1)
        hint = f"Did you mean {close[0]}? " if close else ""
        raise InputError(f"There is no bot called {name}. {hint}Bots: {', '.join(bot_names())}.")
    base, own = roster()["base"], roster()["bots"][name]
    return Bot(name, build_style(base | own | {"plan": base["plan"] | own.get("plan", {})}))


def build_style(values: dict[str, Any]) -> BotStyle:
    written = StyleSchema.model_validate(values)
    converted: dict[str, Any] = {
        "level": Level[written.level.upper()],
        "only_call": Call[written.only_call.upper()],
        "pressing": Pressing[written.pressing.upper()],
        "clock_lean": parts(written.clock_lean),
        "weights": Weights(**written.weights),
        "pace": Pace(**written.pace),
        "plan": build_plan(written.plan),
    }
    return BotStyle(**dict(written) | converted)
