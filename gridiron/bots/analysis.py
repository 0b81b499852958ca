"""What a practised player learns of a rule set: what its downs and its gambles are worth.

This runs once, in ordinary Python, so that a bot's rules of thumb follow any tables.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from gridiron.bots.practice import practise
from gridiron.bots.strategy import LONGEST, YARD, BotStyle, Down, Outlook, Risk, Strategy
from gridiron.cards.faces import SUITS
from gridiron.engine.big_play import total_weight
from gridiron.engine.perk_rules import Moment, When
from gridiron.engine.playbook import GainTable
from gridiron.engine.rules import BigPlayEvent, Effect, Foul, Rules, Timing, Unit
from gridiron.engine.state import CERTAIN, FIELD_LENGTH, LAST_DOWN
from gridiron.rules.inherited_clock import plan_seconds

PRACTICE_DEALS = 600
ROUGHLY = CERTAIN // 10
# Outcomes and their odds, in parts of PRACTICE_DEALS.
Spread = tuple[tuple[int, int], ...]


def build_strategy(rules: Rules, style: BotStyle) -> Strategy:
    cards = rules.cards
    open_, covered, defending = (
        practise(cards, slots, PRACTICE_DEALS)
        for slots in (cards.open_slots, cards.covered_slots, cards.defense_slots)
    )
    run, pass_ = rules.playbook.calls[:2]
    own = [
        gains(table, matches)
        for table in (run.offense, pass_.offense)
        for matches in (open_.spread, covered.spread)
    ]
    cpu = [
        gains(table, defending.spread)
        for table in (run.wrong_guess, run.right_guess, pass_.wrong_guess, pass_.right_guess)
    ]
    fouls, big_play = rules.penalties.fouls, rules.big_play
    risks = rules.turnovers.stuffed_run_odds, rules.turnovers.failed_pass_odds
    own_downs = solve_series(own, style, risks)
    return Strategy(
        style=suited(style, rules),
        own=outlook(own_downs, big_play.offense_events, fouls, open_.streak_odds),
        cpu=outlook(
            solve_series(cpu, style), big_play.defense_events, fouls, defending.streak_odds
        ),
        guess_pass_above=guess_threshold(cpu),
        card_perks=card_perks(rules),
    )


def card_perks(rules: Rules) -> int:
    """The set of perks that could fire for one choice of chain and not for another."""
    chains = rules.cards.longest_chain > 2

    def tells_apart(when: When) -> bool:
        by_suits = when.suits.least > 0 or when.suits.most < SUITS
        return when.at != Moment.DEAL and (chains or when.by_card or by_suits)

    return sum(tells_apart(perk.when) << n for n, perk in enumerate(rules.perks.each))


def suited(style: BotStyle, rules: Rules) -> BotStyle:
    """The style with its plan fitted to these rules' clock and series."""
    plan, series = style.plan, min(rules.first_down, style.long_series)
    plan = replace(
        plan,
        go_own_half=plan.go_own_half * series // style.long_series,
        go_midfield=plan.go_midfield * series // style.long_series,
        go_in_range=plan.go_in_range * series // style.long_series,
    )
    seconds: dict[str, Any] = plan_seconds(asdict(plan), asdict(style.pace), asdict(rules.clock))
    return replace(style, plan=replace(plan, **seconds))


def gains(table: GainTable, matches: Spread) -> Spread:
    yards: Counter[int] = Counter()
    for count, deals in matches:
        yards[table.yards[count]] += deals
    return tuple(yards.items())


def solve_series(
    plays: Sequence[Spread], style: BotStyle, risks: tuple[int, int] = (0, 0)
) -> list[Down]:
    """Work back from fourth down: each situation's worth, and when a pass is the better call.

    `plays` is the gains of a run that fools the defense, of one that does not, and of two passes.
    `risks` is the odds that a run, and a pass, that gains nothing loses the ball.
    """
    return _solved(tuple(plays), risks, style.possession_yards * YARD, style.punt_yards * YARD)


@lru_cache(64)
def _solved(
    plays: tuple[Spread, ...], risks: tuple[int, int], possession: int, punt: int
) -> list[Down]:
    downs: list[Down] = []
    for goal_to_go in (False, True):
        series = [Down([0] + [-possession] * LONGEST, [0] * FIELD_LENGTH)]
        for down in range(LAST_DOWN, 0, -1):
            outcomes = [
                expectations(play, series[0].worth, goal_to_go, risks[index // 2], possession)
                for index, play in enumerate(plays)
            ]
            series.insert(0, best_calls(outcomes, punt - possession if down == LAST_DOWN else None))
        downs += series
    return downs


def expectations(
    play: Spread, next_down: list[int], goal_to_go: bool, risk: int, possession: int
) -> list[int]:
    """What a play is worth on average at each distance, from a yard up."""
    totals = [0] * LONGEST
    for gain, deals in play:
        made = max(0, min(gain, LONGEST))
        worths = [(distance if goal_to_go else gain) * YARD for distance in range(1, made + 1)]
        short = (next_down[1 + made - gain :] + next_down[-1:] * FIELD_LENGTH)[: LONGEST - made]
        worths += [gain * YARD + worth for worth in short]
        if risk and gain <= 0:
            worths = [worth - risk * (worth + possession) // CERTAIN for worth in worths]
        totals = [total + deals * worth for total, worth in zip(totals, worths, strict=True)]
    return [total // PRACTICE_DEALS for total in totals]


def best_calls(outcomes: Sequence[list[int]], punt: int | None) -> Down:
    down = Down([0], [0])
    for run_open, run_read, pass_open, pass_read in zip(*outcomes, strict=True):
        worth = max(run_open + run_read, pass_open + pass_read) // 2
        down.worth.append(worth if punt is None else max(worth, punt))
        at_stake = max(1, run_open - run_read + pass_open - pass_read)
        down.pass_below.append((pass_open - run_read) * CERTAIN // at_stake)
    return down


def guess_threshold(cpu: Sequence[Spread]) -> int:
    """The odds of a pass at which either guess gives up about as much as the other.

    It is rounded because a finer figure wins nothing, and would flip many guesses whenever a table
    moved by a yard, which would drown that yard's own effect in a comparison.
    """
    run_open, run_read, pass_open, pass_read = (sum(y * n for y, n in play) for play in cpu)
    run_cost, pass_cost = run_open - run_read, pass_open - pass_read
    if run_cost + pass_cost <= 0:
        return CERTAIN // 2
    return round(run_cost * CERTAIN / (run_cost + pass_cost) / ROUGHLY) * ROUGHLY


def outlook(
    downs: list[Down], events: list[BigPlayEvent], fouls: list[Foul], streak_odds: list[int]
) -> Outlook:
    def odds_of(chosen: Iterable[BigPlayEvent]) -> int:
        return sum(event.weight for event in chosen) * CERTAIN // total_weight(events)

    def having(effect: Effect) -> list[BigPlayEvent]:
        return [event for event in events if event.effect == effect]

    gains = [event for event in having(Effect.YARDS) if event.yards > 0]
    losses = [event for event in having(Effect.YARDS) if event.yards < 0]
    own = [foul for foul in fouls if foul.by == Unit.OFFENSE and foul.when != Timing.BEFORE_SNAP]
    return Outlook(
        downs=downs,
        gain=Risk(odds_of(gains), usual_yards(gains)),
        loss=Risk(odds_of(losses), usual_yards(losses)),
        flag=Risk(odds_of(having(Effect.OFFENSE_FLAG)) if own else 0, -usual_yards(own)),
        turnover_odds=odds_of(having(Effect.TURNOVER)),
        streak_odds=list(streak_odds),
    )


def usual_yards(entries: Sequence[BigPlayEvent | Foul]) -> int:
    total = max(1, sum(entry.weight for entry in entries))
    return round(sum(entry.weight * entry.yards for entry in entries) / total)
