"""A bot as it was written, turned into what compiled code reads. This is ordinary Python."""

from collections.abc import Sequence
from typing import Any

from gridiron.bots.bot_schema import BotSchema, TacticSchema
from gridiron.bots.strategy import BotStyle, Level, Pace, Pressing, Weights
from gridiron.bots.tactic_rules import Move, Tactic
from gridiron.engine.actions import Verb, playbook_action
from gridiron.engine.playbook import Guess, PlayCall
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, Call
from gridiron.rules import build_plan, parts
from gridiron.rules.building_perks import bounds_of
from gridiron.storage.yaml.document import Document, KeyPath, suggestion

BOUNDED = ("down", "distance", "yards_to_goal", "lead", "qtr", "clock", "matches", "short_by")
EITHER = 0b11


def build_style(written: BotSchema) -> BotStyle:
    converted: dict[str, Any] = {
        "level": Level[written.level.upper()],
        "only_call": Call[written.only_call.upper()],
        "pressing": Pressing[written.pressing.upper()],
        "clock_lean": parts(written.clock_lean),
        "weights": Weights(**dict(written.weights)),
        "pace": Pace(**dict(written.pace)),
        "plan": build_plan(written.plan),
    }
    return BotStyle(**{key: getattr(written, key) for key in BotStyle.__slots__} | converted)


def build_tactics(written: Sequence[TacticSchema], rules: Rules, source: Document) -> list[Tactic]:
    """A tactic names calls and guesses, so it can be checked only against some rules."""
    return [_tactic(each, rules, source, ("tactics", at)) for at, each in enumerate(written)]


def _tactic(written: TacticSchema, rules: Rules, source: Document, at: KeyPath) -> Tactic:
    def number(name: str, options: Sequence[PlayCall | Guess], *keys: str) -> int:
        names = [option.name for option in options]
        if name not in names:
            problem = f"names {name}, which these rules lack. {suggestion(name, names)}"
            raise source.error((*at, *keys), problem)
        return names.index(name)

    when, book = written.when, rules.playbook
    if written.call:
        action = playbook_action(number(written.call, book.calls, "call"))
    elif written.guess:
        action = playbook_action(number(written.guess, book.guesses, "guess"))
    else:
        name = str(written.do).replace("random_guess", "random_call").upper()
        action = Move[name] if name in Move.__members__ else Verb[name]
    # Unless the file says otherwise, a bot plays its matches before it presses or stops.
    stuck = when.stuck if when.stuck is not None else action < Move.GO_FOR_IT
    return Tactic(
        action=int(action),
        odds=parts(written.odds),
        sides=1 << (written.side == "offense") if written.side else EITHER,
        stuck=1 << stuck,
        after=number(when.after, book.calls, "when", "after") if when.after else NONE,
        **{key: bounds_of(getattr(when, key)) for key in BOUNDED},
    )
