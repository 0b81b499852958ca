"""What a practised player learns of a rule set: what its downs and its gambles are worth.

This runs once, in ordinary Python, so that a bot's rules of thumb follow any tables.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from gridiron.bots.calling import PASS, RUN
from gridiron.bots.practice import PRACTICE_DEALS, practise
from gridiron.bots.series import numbers_in, solve_series, solve_try
from gridiron.bots.snaps import Snaps, card_perks
from gridiron.bots.strategy import (
    LONGEST,
    YARD,
    BotStyle,
    CallWorth,
    Down,
    Options,
    Outlook,
    Risk,
    Strategy,
    down_index,
)
from gridiron.engine.big_play import total_weight
from gridiron.engine.playbook import Guess, PlayCall
from gridiron.engine.rules import BigPlayEvent, Effect, Foul, Rules, Timing, Unit
from gridiron.engine.state import CERTAIN, Call
from gridiron.rules.inherited_clock import plan_seconds

USUAL_FIELD = 100
ROUGHLY = CERTAIN // 10


def build_strategy(rules: Rules, style: BotStyle, deals: int | None = None) -> Strategy:
    """Given `deals`, it practises on exactly so many."""
    practice = (deals, deals) if deals else ()
    strategy = unpractised_strategy(rules, style)
    own, cpu = Snaps(rules, True, *practice), Snaps(rules, False, *practice)
    for outlook, snaps in ((strategy.own, own), (strategy.cpu, cpu)):
        learn(outlook, rules, style, snaps, snaps is own)
        slots = rules.cards.open_slots if snaps is own else rules.cards.defense_slots
        outlook.streak_odds += practise(rules.cards, slots, deals or PRACTICE_DEALS).streak_odds
    strategy.guess_pass_above = guess_threshold(cpu) if strategy.simple else 0
    return strategy


def unpractised_strategy(rules: Rules, style: BotStyle) -> Strategy:
    """All that can be read straight from the rules. It lacks what each down and call is worth."""
    playbook = rules.playbook
    return Strategy(
        style=suited(style, rules),
        own=event_risks(rules, rules.big_play.offense_events),
        cpu=event_risks(rules, rules.big_play.defense_events),
        calls=options(playbook.calls, playbook.call_menu.player, style.only_call),
        guesses=options(playbook.guesses, playbook.guess_menu.player, style.only_call),
        simple=is_simple(rules),
        guess_pass_above=0,
        card_perks=card_perks(rules),
        gift_perks=gift_perks(rules),
    )


def gift_perks(rules: Rules) -> int:
    effects = [perk.then for perk in rules.perks.each]
    giving = sum(1 << number for number, then in enumerate(effects) if then.cards or then.wilds)
    return giving & rules.perks.at_chain


def is_simple(rules: Rules) -> bool:
    playbook = rules.playbook
    menus = playbook.call_menu, playbook.guess_menu
    return (
        (rules.cards.longest_chain, rules.cards.preview, rules.perks.count) == (2, 0, 0)
        and not any([rules.cards.chains_per_play, *(call.chains for call in playbook.calls)])
        and all(menu.player == menu.cpu == 1 << RUN | 1 << PASS for menu in menus)
        and all(playbook.guesses[number].covers == 1 << number for number in (RUN, PASS))
    )


def options(entries: Sequence[PlayCall | Guess], allowed: int, only: Call) -> Options:
    """Where the playbook has nothing of a kind, anything else has to do."""

    def of_kind(kind: Call) -> int:
        return sum(1 << n for n in numbers_in(allowed) if entries[n].kind == kind) or allowed

    if only == Call.NONE:
        return Options(allowed, of_kind(Call.RUN), of_kind(Call.PASS))
    chosen = allowed & 1 << (RUN if only == Call.RUN else PASS) or of_kind(only)
    return Options(chosen, chosen, chosen)


def suited(style: BotStyle, rules: Rules) -> BotStyle:
    """The style with its plan fitted to these rules' clock and series."""
    # On a short field a kick gains less ground, so it goes for it from further back.
    long = max(1, style.long_series * min(rules.field_length, USUAL_FIELD) // USUAL_FIELD)
    plan, series = style.plan, min(rules.first_down, style.long_series)
    plan = replace(
        plan,
        go_own_half=plan.go_own_half * series // long,
        go_midfield=plan.go_midfield * series // long,
        go_in_range=plan.go_in_range * series // long,
    )
    seconds: dict[str, Any] = plan_seconds(asdict(plan), asdict(style.pace), asdict(rules.clock))
    return replace(style, plan=replace(plan, **seconds))


def guess_threshold(cpu: Snaps) -> int:
    """The odds of a pass at which either guess gives up about as much as the other.

    It is rounded because a finer figure wins nothing, and would flip many guesses whenever a table
    moved by a yard, which would drown that yard's own effect in a comparison.
    """
    run_cost = cpu.prospect(1, False, RUN, PASS).mean - cpu.prospect(1, False, RUN, RUN).mean
    pass_cost = cpu.prospect(1, False, PASS, RUN).mean - cpu.prospect(1, False, PASS, PASS).mean
    if run_cost + pass_cost <= 0:
        return CERTAIN // 2
    return round(run_cost * CERTAIN / (run_cost + pass_cost) / ROUGHLY) * ROUGHLY


def pass_limits(run: CallWorth, pass_: CallWorth) -> list[int]:
    """At each distance, the odds of a guess of pass at which the two calls are worth the same."""
    worths = zip(run.open, run.covered, pass_.open, pass_.covered, strict=True)
    return [
        (open_pass - covered_run)
        * CERTAIN
        // max(1, open_run - covered_run + open_pass - covered_pass)
        for open_run, covered_run, open_pass, covered_pass in worths
    ]


def learn(outlook: Outlook, rules: Rules, style: BotStyle, snaps: Snaps, own: bool) -> None:
    possession, punt = style.possession_yards * YARD, style.punt_yards * YARD
    downs = solve_series(rules, snaps, own, possession, punt)
    if not own and not is_simple(rules):
        # The further the CPU's series go, the more it is worth to stop one.
        fresh = downs[down_index(1, False)].worth[min(rules.first_down, LONGEST)]
        possession += max(0, fresh) * style.stop_percent // 100
        downs = solve_series(rules, snaps, own, possession, punt)
    if own and is_simple(rules):
        for down in downs[: down_index(rules.downs + 1, False)]:
            down.pass_below = pass_limits(down.calls[RUN], down.calls[PASS])
    outlook.downs, outlook.possession = downs, possession
    outlook.two_point = solve_try(rules, snaps, own)


def event_risks(rules: Rules, events: list[BigPlayEvent]) -> Outlook:
    def odds_of(chosen: Iterable[BigPlayEvent]) -> int:
        return sum(event.weight for event in chosen) * CERTAIN // total_weight(events)

    def having(effect: Effect) -> list[BigPlayEvent]:
        return [event for event in events if event.effect == effect]

    gains = [event for event in having(Effect.YARDS) if event.yards > 0]
    losses = [event for event in having(Effect.YARDS) if event.yards < 0]
    fouls = [foul for foul in rules.penalties.fouls if foul.by == Unit.OFFENSE]
    fouls = [foul for foul in fouls if foul.when != Timing.BEFORE_SNAP]
    return Outlook(
        downs=[],
        possession=0,
        two_point=Down([], []),
        gain=Risk(odds_of(gains), usual_yards(gains)),
        loss=Risk(odds_of(losses), usual_yards(losses)),
        flag=Risk(odds_of(having(Effect.OFFENSE_FLAG)) if fouls else 0, -usual_yards(fouls)),
        turnover_odds=odds_of(having(Effect.TURNOVER)),
        streak_odds=[],
    )


def usual_yards(entries: Sequence[BigPlayEvent | Foul]) -> int:
    total = max(1, sum(entry.weight for entry in entries))
    return round(sum(entry.weight * entry.yards for entry in entries) / total)
