"""The Gauntlet's parts in a player's words, written from their data so that they cannot drift."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise

from gridiron.cards.faces import RANKS
from gridiron.engine.clock import game_seconds
from gridiron.engine.playbook import PlayCall
from gridiron.engine.state import HOME
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.decks import faces_in
from gridiron.gauntlet.lineup import opening_score, rules_alone
from gridiron.gauntlet.parts import Boss, Part, Rank, Reward, Stage, section
from gridiron.gauntlet.schema import DeckChangeSchema, PlaySchema
from gridiron.rules import RuleSet
from gridiron.rules.fields import listed as as_list
from gridiron.rules.ruleset import leaves
from gridiron.rules.schema_plays import LineSchema
from gridiron.storage.yaml.document import dotted
from gridiron.story.card_words import SPAN, faces_words, rank_word
from gridiron.story.perk_words import perk_words
from gridiron.story.terms import clock_text, counted, listed, minus, name_words

# How a boss's settings read. Any other is shown as its key and value.
SETTINGS = {
    "downs": "Each team has {} downs.",
    "first_down": "A first down takes {} yards.",
    "points.touchdown": "A touchdown is worth {} points.",
    "points.field_goal": "A field goal is worth {} points.",
    "big_play.defense_presses": "You have {} presses of Big Play on defense.",
    "coach.memory": "The CPU remembers your last {} choices.",
}


@lru_cache(1024)
def describe(content: Content, part: Part) -> list[str]:
    """What a part does, in sentences. Do not change the list."""
    rules = rules_alone(content.base, part)
    lines, names = [], part.perks
    if isinstance(part, Stage):
        sides = ("Your", part.offense_yards), ("Their", -part.defense_yards)
        lines.append(situation_words(rules))
        lines += [f"{whose} plays gain {_more(yards, 'yard')}." for whose, yards in sides if yards]
    if isinstance(part, Boss):
        keys = [dotted(path) for path in leaves(section(part.source, "rules").data, ()) if path]
        lines += [SETTINGS.get(key, key + " is {}.").format(rules.value(key)) for key in keys]
    if isinstance(part, Reward) and part.play:
        lines += _play_words(part.play, rules.engine.playbook.calls[-1])
    if part.deck:
        lines += _deck_words(part.deck)
    lines += [perk_words(it, rules.engine) for it in rules.engine.perks.each if it.name in names]
    if isinstance(part, Rank):
        rematches = counted(part.rematches, "rematch", "rematches")
        lines.append(f"You have {rematches if part.rematches else 'no rematch'}.")
    return lines


def kind_words(content: Content, part: Part) -> str:
    """Such as `a star (RB 34) for Ground Game`."""
    if not isinstance(part, Reward):
        return {Boss: "a boss", Rank: "a rank", Stage: "a stage"}.get(type(part), "a starting team")
    kinds = {"star": f"a star ({part.position} {part.number})", "deck": "a deck change"}
    build = f" for {content.builds[part.build].name}" if part.build else ""
    return kinds.get(part.kind, "a play") + build


def situation_words(rules: RuleSet) -> str:
    """Such as `Down 3 with 2:30 left. Your ball, 42 yards out.`"""
    start = rules.engine.start
    score = _standing(start.score[0] - start.score[1]).capitalize()
    left = clock_text(game_seconds(rules.engine, start.period, start.clock))
    whose = "Your" if start.offense == HOME else "Their"
    return f"{score} with {left} left. {whose} ball, {counted(start.yards_to_goal, 'yard')} out."


def rest_words(content: Content, stage: int, boss: Boss, head_start: int) -> str:
    """Such as `Take nothing, and start against The Fog up 1 instead of down 2.`"""
    ours, theirs = opening_score(content.stages[stage])
    lead = ours - theirs + head_start
    change = f"{_standing(lead + content.rest_points)} instead of {_standing(lead)}"
    return f"Take nothing, and start against {boss.name} {change}."


def _standing(lead: int) -> str:
    return f"{'up' if lead > 0 else 'down'} {abs(lead)}" if lead else "tied"


def _more(count: int, noun: str) -> str:
    return counted(abs(count), f"{'more' if count > 0 else 'fewer'} {noun}")


def _play_words(play: PlaySchema, call: PlayCall) -> list[str]:
    guesses = listed([name_words(name) for name in as_list(play.covered_by)], "or")
    covered = f", or {call.covered_slots} if they guess {guesses}"
    if call.covered_slots == call.open_slots:
        covered = ", whatever they guess"
    lines = [f"A {play.kind} of {counted(play.chains, 'chain')}: {call.open_slots} cards{covered}."]
    table = play.yards
    if isinstance(table, LineSchema) and not table.after:
        each = minus(f"{table.per_match:+}")
        lines.append(f"It starts at {counted(table.start, 'yard')}, and each match is {each}.")
    else:
        count = len(table) if isinstance(table, list) else table.after + 4
        lines.append(_table_words(call.offense.yards[:count]))
    if play.turnover_odds:
        lines.append(f"It loses the ball {play.turnover_odds:.0%} of the time.")
    return lines


def _table_words(yards: list[int]) -> str:
    """
    >>> _table_words([-2, 0, 0, 15, 18, 21])
    'Nothing before 3 matches, then 15 yards, and +3 for each more.'
    """
    first = next((at for at, gain in enumerate(yards) if gain > 0), 0)
    steps = {later - gain for gain, later in pairwise(yards[first:])}
    if first < 2 or len(steps) != 1:
        return f"Yards by matches, from none: {minus(', '.join(map(str, yards)))}."
    then = f"{counted(yards[first], 'yard')}, and {minus(f'{steps.pop():+}')} for each more"
    return f"Nothing before {first} matches, then {then}."


def _deck_words(change: DeckChangeSchema) -> list[str]:
    lines, copies = [], Counter(faces_in(change.add))
    if change.remove:
        lines.append(f"Takes out the {_cards_words(faces_in(change.remove))}.")
    for count in sorted(set(copies.values())):
        faces = [face for face in copies if copies[face] == count]
        if len(faces) == 1:
            more = "another" if count == 1 else f"{count} more copies of the"
        else:
            more = "another set of the" if count == 1 else f"{count} more sets of the"
        lines.append(f"Adds {more} {_cards_words(faces)}.")
    return lines


def _cards_words(faces: list[int]) -> str:
    """
    >>> _cards_words(faces_in(["K", "5H", "6H", "5S", "6S", "2C", "3C", "4C", "5C"]))
    'kings, the 5 and 6 of spades and hearts, and the 2 to 5 of clubs'
    """
    names = [name.partition(" of ") for name in faces_words(faces)]
    by_ranks: dict[str, list[str]] = {}
    for suit in dict.fromkeys(suit for _, _, suit in names if suit):
        ranks = _ranks_words([rank for rank, _, of in names if of == suit])
        by_ranks.setdefault(ranks, []).append(suit)
    whole = listed([name for name, _, suit in names if not suit], "and")
    singles = [f"{ranks} of {listed(suits, 'and')}" for ranks, suits in by_ranks.items()]
    *most, last = filter(None, [whole, *singles])
    return f"{', the '.join(most)}, and the {last}" if most else last


def _ranks_words(ranks: list[str]) -> str:
    """A run of ranks, in which the ace may be low or high, is given by its ends."""
    ladder = [rank_word(rank) for rank in (*range(1, RANKS + 1), 1)]
    for first in range(len(ladder) - len(ranks) + 1):
        run = ladder[first : first + len(ranks)]
        if len(ranks) >= SPAN and set(run) == set(ranks):
            return f"{run[0]} to {run[-1]}"
    return listed(ranks, "and")
