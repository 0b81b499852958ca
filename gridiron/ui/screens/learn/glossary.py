"""The rules in brief and the terms of data/glossary.yaml, and finding those terms in a text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from gridiron.data import read_yaml
from gridiron.engine.matchup import Weather
from gridiron.engine.playbook import look_up
from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN, Call
from gridiron.story.terms import clock_text, counted
from gridiron.ui.screens.wording import gain_text, percent, telling_guess, weather_effect

FILE = "glossary.yaml"
NUMBER = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    name: str
    template: str

    def text(self, rules: Rules) -> str:
        return self.template.format_map(figures(rules))


@dataclass(frozen=True, slots=True)
class Mention:
    """A term, at `start` to `end` in a line of text."""

    entry: GlossaryEntry
    start: int
    end: int


def rules_in_brief(rules: Rules) -> list[GlossaryEntry]:
    """Whatever the rules add to plain pairs comes after matching."""
    aim, matching, *rest = (
        GlossaryEntry(name, words) for name, words in read_yaml(FILE)["rules"].items()
    )
    extras = {
        "chain": rules.cards.longest_chain > 2,
        "preview": rules.cards.preview,
        "lock": rules.cards.wilds_wait,
        "kick": rules.kicks.cards.slots,
    }
    added = (first_time(name) for name in extras if extras[name])
    return [aim, matching, *added, *rest, first_time("edge")]


def first_time(name: str) -> GlossaryEntry:
    tip = read_yaml(FILE)["extras"][name]
    return GlossaryEntry(tip["title"], tip["says"])


def keys() -> list[GlossaryEntry]:
    return _entries("keys")


def _entries(section: str) -> list[GlossaryEntry]:
    return [GlossaryEntry(name, words) for name, words in read_yaml(FILE)[section].items()]


def terms_among(lines: Iterable[str]) -> list[GlossaryEntry]:
    """Each term that the lines mention, in order of name."""
    found = {mention.entry for line in lines for mention in mentions(line)}
    return [entry for entry in terms() if entry in found]


def terms() -> list[GlossaryEntry]:
    return sorted(set(_forms().values()), key=lambda entry: entry.name.lower())


@cache
def _forms() -> dict[str, GlossaryEntry]:
    forms = {}
    for name, term in read_yaml(FILE)["terms"].items():
        for form in term.get("only") or (name, *term.get("also", ())):
            forms[form.lower()] = GlossaryEntry(name, term["says"])
    return forms


@cache
def _pattern() -> re.Pattern[str]:
    """The longest form first, so that "first down" is not taken for "down"."""
    forms = sorted(_forms(), key=len, reverse=True)
    choices = "|".join(re.escape(form).replace(r"\#", r"\d+") for form in forms)
    return re.compile(rf"\b({choices})s?\b", re.IGNORECASE | re.ASCII)


@lru_cache(1024)
def mentions(line: str) -> tuple[Mention, ...]:
    return tuple(Mention(_entry(hit[1].lower()), *hit.span()) for hit in _pattern().finditer(line))


def _entry(words: str) -> GlossaryEntry:
    forms = _forms()
    # "2nd & 12" keeps its first number.
    shapes = words, NUMBER.sub("#", words), words[0] + NUMBER.sub("#", words[1:])
    return next(forms[shape] for shape in shapes if shape in forms)


def figures(rules: Rules) -> dict[str, str]:
    """What each {name} in the file stands for."""
    call, right, wrong = telling_guess(rules)
    yards = {
        "first_down": rules.first_down,
        "max_loss": rules.max_loss,
        "kneel_loss": rules.kneel_loss,
        "hail_mary_range": rules.hail_mary.range,
        "right_start": right,
        "wrong_start": wrong,
    }
    gains = {
        f"{call.name.lower()}_{matches}": gain_text(
            look_up(rules.playbook.calls[call - Call.RUN].offense, matches)
        )
        for call in (Call.RUN, Call.PASS)
        for matches in (3, 6)
    }
    gaining = (at for at, gain in enumerate(rules.playbook.calls[1].offense.yards) if gain > 0)
    enough = rules.cards.matches_to_complete
    scores = "touchdown", "field_goal", "safety", "extra_point", "two_point"
    return {
        **gains,
        "guessed_call": call,
        **{sky.name.lower(): weather_effect(sky, rules) or "nothing changes" for sky in Weather},
        "slot_odds": percent(rules.ratings.slot_odds),
        "wild_odds": percent(rules.ratings.wild_odds),
        "edge_odds": percent(rules.ratings.card_odds),
        "home_points": str(rules.ratings.home_points),
        "kick_point": f"{rules.ratings.kick_yards / CERTAIN:g}",
        **{name: counted(number, "yard") for name, number in yards.items()},
        **{name: counted(getattr(rules.points, name), "point") for name in scores},
        "wilds": str(rules.cards.wilds or "none"),
        "penalty_cards": str(rules.cards.penalty_cards or "none"),
        "open_slots": str(rules.cards.open_slots),
        "covered_slots": str(rules.cards.covered_slots),
        "to_complete": counted(min(enough, next(gaining, enough)), "match", "matches"),
        "stuffed_odds": percent(rules.turnovers.stuffed_run_odds),
        "failed_odds": percent(rules.turnovers.failed_pass_odds),
        "kick_slots": str(rules.kicks.cards.slots),
        "preview": counted(rules.cards.preview, "card"),
        "two_point_matches": counted(rules.two_point.open_matches, "match", "matches"),
        "card_odds": percent(rules.big_play.card_odds[0]),
        "defense_presses": str(rules.big_play.defense_presses),
        "hail_mary_odds": percent(rules.hail_mary.touchdown_odds),
        "onside_odds": percent(rules.kicks.onside.odds),
        "touchback": str(rules.kicks.kickoff.touchback),
        "memory": str(rules.coach.memory),
        "quarter": counted(rules.clock.quarter_minutes, "minute"),
        "run_seconds": counted(rules.clock.run_seconds, "second"),
        "complete_seconds": counted(rules.clock.complete_seconds, "second"),
        "timeouts": str(rules.clock.timeouts),
        "warning": clock_text(rules.clock.warning_seconds),
    }
