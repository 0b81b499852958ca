import random
import re
from collections import Counter
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from itertools import combinations

import pytest

from gridiron.data import DATA
from gridiron.engine import events as kinds
from gridiron.engine.actions import Verb
from gridiron.engine.state import Call, KickHand, Play, Result, Score, Turnover
from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.story.blanks import blanks
from gridiron.story.cast import NamedTeam, Roster
from gridiron.story.commentary import Commentary, load_script
from gridiron.story.moments import GOOD_HAND, conditions, moment_of
from gridiron.story.report import describe
from tests.match.chained import finished
from tests.match.opened import opened_games

SIDES = (
    NamedTeam("Hometown", "Hawks", Roster("A Homer")),
    NamedTeam("Faraway", "Owls", Roster("A Rover")),
)
NAMES = "Hawks", "Owls"
SKIES = ("day", "night", "rain", "snow", "wind", "indoors")
LINES = [line for lines in load_script().values() for line in lines]
DIGITS = re.compile(r"\d+")
FIGURES = re.compile(r"(?:Hawks |Owls )?\d+(?:[-:]\d+|(?:st|rd) quarter| yard| point| match)?")
WILD = [
    "first_down=10",
    "clock.quarter_minutes=4",
    "penalties.during_play_odds=0.3",
    "penalties.before_snap_odds=0.1",
    "turnovers.cpu_run_odds=0.2",
    "turnovers.touchdown_odds=0.3",
    "kicks.kickoff.fumble_odds=0.2",
    "kicks.kickoff.breakaway_odds=0.4",
    "big_play.offense_events.breakaway.yards=-9",
    "big_play.defense_events.big_hit.yards=9",
]


def played(seed):
    """Bots play the even seeds, and dice the odd. Every third game has wild rules."""
    match, dice = Match.new(rules_for(seed % 3 == 0), seed), random.Random(seed)
    while not match.over:
        if seed % 2 == 0:
            match.act(match.bot_action())
            continue
        legal = match.legal_actions()
        usual = [it for it in legal if it.verb in (Verb.MATCH, Verb.RUN, Verb.PASS)]
        match.act(dice.choice(usual if usual and dice.random() < 0.8 else legal))
    return match.events


@cache
def rules_for(wild):
    return load_rules(overrides=WILD if wild else [])


@cache
def games():
    return [played(seed) for seed in range(48)]


def fitting(event, sky):
    """Every line that could be said of an event, and its words."""
    moment, team = moment_of(event)
    facts, filled = (
        conditions(event, team, 0) | {sky, "away" if team else "home"},
        blanks(event, SIDES, team, random.Random(0)),
    )
    fits = [it for it in load_script()[moment] if it.when <= facts and it.blanks <= set(filled)]
    return [(line, line.text.format_map(filled)) for line in fits]


def claims(event, sky):
    """Words, and whether they would be true. This is worked out apart from the conditions."""
    after, ended = event.after, isinstance(event, kinds.PlayEnded)
    snap = event.play if ended else Play()
    play = Play() if snap.wiped_out else snap
    level = after.score[0] == after.score[1]
    flagged = getattr(event, "penalty", None) is not None
    a_try = play.down == 0 and play.call in (Call.EXTRA_POINT, Call.RUN, Call.PASS)
    erased = snap.wiped_out and snap.yards == snap.yards_to_goal
    lead = after.score[play.offense] - after.score[1 - play.offense]
    return {
        r"touchdown(?! is wiped)": play.score == Score.TOUCHDOWN or a_try,
        r"touchdown is wiped": erased,
        r"(?<!to )\bscores\b": play.score == Score.TOUCHDOWN,
        r"first down(?! brings)|set of downs": snap.first_down,
        r"second down": 2 in (play.down, after.down),
        r"one down left": after.down == after.downs,
        r"no second chance|all or nothing": play.down == after.downs,
        r"rouge": play.score == Score.ROUGE,
        r"get nothing": play.score == Score.NONE,
        r"two-minute": getattr(event, "seconds", 0) == 120,
        r"three-minute": getattr(event, "seconds", 0) == 180,
        r"will receive|easy kick|greedy|punter|take over at": not after.clockless,
        r"no clock|take turns|another round": after.clockless,
        r"wins it|ends it!|has won it|game is won": getattr(event, "wins", False),
        r"deep shot": snap.call_name == "deep_shot",
        r"blitz": snap.guess_name == "blitz",
        r"guessed right|good guess": play.covered,
        r"wrong guess": not play.covered,
        r"ground game": "ground_game" in getattr(event, "all_perks", ()),
        r"first down brings": play.down == 1,
        r"third down": 3 in (play.down, after.down),
        r"fourth.down": 4 in (play.down, after.down),
        r"incomplete": play.result == Result.INCOMPLETE,
        r"\bsack": play.result == Result.SACK,
        r"intercept|picked off|picks (it|him) off": play.turnover == Turnover.INTERCEPTION,
        r"fumble": play.turnover == Turnover.FUMBLE,
        r"safety": play.score == Score.SAFETY,
        r"field goal": play.score == Score.FIELD_GOAL,
        r"no good|missed": play.result == Result.NO_GOOD,
        r"is good": play.result == Result.GOOD,
        r"touchback": play.result == Result.TOUCHBACK,
        r"fair catch": play.result == Result.FAIR_CATCH,
        r"\bpunt\b": play.call == Call.PUNT,
        r"hail mary": play.call == Call.HAIL_MARY,
        r"a loss|loses \d": play.yards < 0,
        r"good start|right foot with": play.down == 1 and play.yards >= 0.4 * play.distance,
        r"plenty still to do": after.distance > play.distance / 2,
        r"just \d+ yard|gets only|held to|nibble": play.yards < play.distance,
        r"strolls by|waves as he|chalkboard": 4 * play.yards >= play.distance,
        r"salvages|swallowed by": play.runback <= 15,
        r"bottom, grinning|fall on it": play.runback == 0,
        r"no gain": play.yards == 0,
        r"\bflag\b|penalty": flagged,
        r"wiped out|no play|cancels": snap.wiped_out,
        r"declined": flagged and ended and not snap.wiped_out,
        r"big play": play.big_plays > 0,
        r"guessed run|smelled run|looking for a run|line for a run": play.guess_name == "run",
        r"guessed pass|braced for a throw|expected the throw": play.guess_name == "pass",
        r"\blead\b|in front(?! of)|\btrail": not level,
        r"(go|noses|Hawks|Owls) in front|into the lead|snatches the lead": lead * play.lead <= 0,
        r"\btied?\b|ties it|all square|\blevel": level,
        r"overtime": after.period > 4,
        r"sudden death|next score wins": after.sudden_death,
        r"shutout|first point\b": min(after.score) == 0,
        r"last timeout": 0 in after.timeouts,
        r"\brain\b|puddle|\bwet (ball|turf|hand)|\bmud\b|pouring": sky == "rain",
        r"snow|frozen": sky == "snow",
        r"\bgale\b|\bgust|breeze|the wind": sky == "wind",
        r"\b(to)?night\b|floodlight": sky == "night",
        r"\bsun\b|afternoon": sky == "day",
    }


@cache
def claims_in(words):
    return [claim for claim in claims(games()[0][0], "day") if re.search(claim, words, re.I)]


def check_figures(event, words):
    after, play = event.after, getattr(event, "play", Play())
    true = {after.distance, getattr(getattr(event, "penalty", None), "yards", 0)}
    if not play.wiped_out:
        true |= {abs(play.yards), play.flight, play.runback}
        true |= {abs(getattr(event, "big_play_yards", 0)), abs(play.bonus - play.shift)}
    own_half = 2 * after.yards_to_goal > after.field_length
    side = NAMES[after.offense if own_half else 1 - after.offense]
    allowed = [
        f"{max(after.score)}-{min(after.score)}",
        None if after.clockless else f"{after.clock // 60}:{after.clock % 60:02}",
        f"{side} {after.field_length - after.yards_to_goal if own_half else after.yards_to_goal}",
        f"{max(after.score) - min(after.score)} point",
        {1: "1st quarter", 3: "3rd quarter"}.get(getattr(event, "period", 0)),
        f"{play.matches} match",
        *(f"{yards} yard" for yards in true if yards),
    ]
    for figure in FIGURES.findall(words):
        assert figure in allowed or figure.partition(" ")[2] in allowed, (figure, words, event)


def check_game(events, sky):
    for event in filter(moment_of, events):
        truths = claims(event, sky)
        said = fitting(event, sky)
        assert said, event
        for _, words in said:
            for claim in claims_in(DIGITS.sub("0", words)):
                assert truths[claim], (claim, words, event)
        check_figures(event, " ".join(words for _, words in said))


def test_no_line_that_fits_an_event_contradicts_it():
    for seed, events in enumerate(games()):
        check_game(events, SKIES[seed // 6 % len(SKIES)])


def test_no_line_contradicts_another_code_of_football_or_a_playbook():
    moments, blanks_used = set(), set()
    for seed, match in enumerate(opened_games()):
        check_game(match.events, SKIES[seed % len(SKIES)])
        for event in filter(moment_of, match.events):
            moments.add(moment_of(event)[0])
            blanks_used.update(*(line.blanks for line, _ in fitting(event, "day")))
    assert moments >= {"start", "turn", "rouge", "missed_extra_point", "overtime", "warning"}
    assert blanks_used >= {"call", "guess", "perks", "perk_yards", "down", "next_down"}


def test_a_good_hand_on_a_kick_is_praised_and_no_line_contradicts_it():
    praised = set()
    for seed in range(8):
        events = finished(seed).events
        check_game(events, SKIES[seed % len(SKIES)])
        for event in filter(moment_of, events):
            if any("matches" in line.blanks for line, _ in fitting(event, "day")):
                assert event.play.matches >= GOOD_HAND
                praised.add(event.play.kick_hand)
    assert praised >= {KickHand.COVERAGE, KickHand.RETURN}


def test_a_long_run_is_never_told_as_a_mere_first_down():
    plays = (it for game in games() for it in game if isinstance(it, kinds.PlayEnded))
    runs = (it for it in plays if moment_of(it)[0] == "run" and not it.big_play)
    run = next(it for it in runs if it.play.first_down and it.play.yards >= 20)
    for seed in range(40):
        (remark,) = Commentary(seed, "day", SIDES).on([run])
        assert f"{run.play.yards} yards" in remark.words or remark.line.when & {"long", "huge"}


def test_a_line_that_gives_a_big_plays_yards_gives_the_plays_own_too():
    assert all("yards" in line.blanks for line in LINES if "extra" in line.blanks)


def test_a_gain_that_is_driven_back_to_a_loss_is_told_with_both_figures():
    plays = (it for game in games() for it in game if isinstance(it, kinds.PlayEnded))
    event = next(it for it in plays if (it.play.yards, it.big_play_yards) == (-6, -10))
    assert "(Big Play: driven back, -10 yards from a gain of 4)" in describe(event, NAMES)


def test_there_are_six_hundred_lines_and_no_heading_hides_another():
    text = "".join(path.read_text("utf-8") for path in (DATA / "commentary").glob("*.yaml"))
    assert len({line.text for line in LINES}) == len(re.findall(r"(?m)^ {6}\S", text)) >= 600
    assert not any(re.search(r"\d", line.text) for line in LINES)


def test_no_two_lines_are_nearly_the_same():
    for lines in load_script().values():
        for one, other in combinations([line.text.split() for line in lines], 2):
            assert SequenceMatcher(None, one, other).ratio() < 0.7, (one, other)


def test_every_moment_has_a_line_that_needs_nothing():
    always_there = {"team", "city", "other", "other_city", "score", "clock", "passer", "quarter"}
    always_there |= {"runner", "receiver", "defender", "kicker", "returner", "coverer", "foul"}
    always_there |= {"warning"}
    for moment, lines in load_script().items():
        needs = always_there | (
            {"spot"} if moment in ("run", "catch", "kickoff", "onside") else set()
        )

        assert any(not line.when and line.blanks <= needs for line in lines), moment


def test_whatever_the_log_describes_gets_a_remark():
    for events in games()[:6]:
        remarks = Commentary(1, "day", SIDES).on(events)
        assert [it.event for it in remarks] == [it for it in events if describe(it, NAMES)]


def test_no_line_comes_back_while_another_fits():
    for seed, events in enumerate(games()[:12]):
        used = set()
        for remark in Commentary(seed, "rain", SIDES).on(events):
            if remark.line in used:
                assert {line for line, _ in fitting(remark.event, "rain")} <= used
            used.add(remark.line)


def test_a_game_reads_the_same_told_at_once_bit_by_bit_or_after_stepping_back():
    events, stepped = games()[2], Commentary(5, "snow", SIDES)
    whole = Commentary(5, "snow", SIDES).on(events)
    stepped.welcome()
    for end in (10, 200, 90, 91, len(events)):
        so_far = stepped.on(events[:end])
        assert so_far == whole[: len(so_far)]
    assert so_far == whole != Commentary(6, "snow", SIDES).on(events)


def test_a_named_call_has_lines_of_its_own_and_is_never_told_as_another_play():
    plays = (it for game in games() for it in game if isinstance(it, kinds.PlayEnded))
    run = next(it for it in plays if moment_of(it)[0] == "run" and it.play.yards > 0)
    dive = replace(run, play=replace(run.play, call_name="dive"))
    plain, named = (" ".join(words for _, words in fitting(it, "day")) for it in (run, dive))
    assert "pitch it wide" in plain and "up the gut" not in plain
    assert "up the gut" in named and "pitch it wide" not in named and "sweep" not in named


def test_an_event_from_a_users_rule_file_is_usually_called_by_name():
    plays = (it for game in games() for it in game if isinstance(it, kinds.PlayEnded))
    run = next(it for it in plays if moment_of(it)[0] == "run" and it.big_play_yards > 0)
    event = replace(run, big_play="banana_peel")
    said = [Commentary(seed, "day", SIDES).on([event])[0].words for seed in range(200)]
    assert Counter("banana peel" in words for words in said).most_common(1)[0][0]


@pytest.mark.parametrize(
    ("moments", "complaint"),
    [
        ("{dance: {always: Hi.}}", "dance is not a moment"),
        ("{run: {hail: Hi.}}", "hail is not a condition"),
        ("{toss: {always: 'Hi {runner}.'}}", "{runner} is not a blank here"),
        ("{run: {always: 3}}", "moments.run.always"),
        ("{run: [", "not valid YAML"),
        ("{run: {always: Hi., always: Ho.}}", "always"),
        ("{run: {always: '{yards:d}'}}", "more than a name"),
    ],
)
def test_a_mistake_in_the_lines_names_its_file_and_cause(tmp_path, moments, complaint):
    (tmp_path / "mine.yaml").write_text(f"format: 1\nmoments: {moments}\n")
    with pytest.raises(InputError, match=rf"mine\.yaml.*{re.escape(complaint)}"):
        load_script(tmp_path)
