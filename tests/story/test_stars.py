import random
import re
from dataclasses import replace
from functools import cache

import pytest

from gridiron.engine.events import PlayEnded
from gridiron.engine.state import Call
from gridiron.errors import InputError
from gridiron.match.fixture import usual_fixture
from gridiron.match.match import Match
from gridiron.match.save_file import FORMAT, SaveWriter, resumed
from gridiron.rules import load_rules
from gridiron.story.blanks import blanks
from gridiron.story.cast import Star, surname
from gridiron.story.commentary import Commentary, load_script
from gridiron.story.moments import conditions, moment_of
from gridiron.story.report import describe
from gridiron.story.stars import with_star
from gridiron.teams.team import Team
from tests.story.test_commentary import SIDES, check_figures, claims

PERKS = {
    "club_sandwich": {"when": {"at": "chain", "side": "offense", "suit": "clubs", "kind": "run"}},
    "soft_hands": {"when": {"at": "chain", "side": "offense", "suit": "hearts", "down": [1, 3]}},
    "cool_head": {"when": {"at": "deal", "side": "offense", "kind": "pass", "down": 2}},
    "road_grader": {"when": {"at": "chain", "side": "offense", "rank": "K"}},
    "heat_seeker": {"when": {"at": "chain", "side": "defense", "suit": "spades"}},
}
OURS = (
    Star("Dex Marlowe", "RB", 28, ("club_sandwich",)),
    Star("Ike Tolliver", "WR", 81, ("soft_hands",)),
    Star("Cal Winslade", "QB", 12, ("cool_head",)),
    Star("Bo Okonkwo", "OL", 66, ("road_grader",)),
    Star("Rex Vantongeren", "LB", 55, ("heat_seeker",)),
)
THEIRS = (Star("Zeke Ambrose", "RB", 22), Star("Ty Quillfeather", "CB", 24))
STARRED = tuple(
    replace(side, roster=side.roster.led_by(stars), stars=stars)
    for side, stars in zip(SIDES, (OURS, THEIRS), strict=True)
)


@cache
def game(seed):
    perks = {name: perk | {"then": {"yards": 2}} for name, perk in PERKS.items()}
    rules = load_rules(overrides=["first_down=20"]).changed({"perks": perks})
    first, second = usual_fixture().teams
    teams = replace(first, stars=OURS), replace(second, stars=THEIRS)
    match = Match.new(rules, seed, replace(usual_fixture(), teams=teams))
    match.finish_by_bot("game")
    return match


def plays():
    events = (event for seed in range(4) for event in game(seed).events)
    return [it for it in events if isinstance(it, PlayEnded) and not it.play.wiped_out]


def test_the_play_by_play_names_the_star_whose_perk_fired():
    run = next(it for it in plays() if it.all_perks == ("club_sandwich",))
    assert "(perk: Marlowe's club sandwich" in describe(run, ("Hawks", "Owls"), OURS)
    assert "(perk: club sandwich" in describe(run, ("Hawks", "Owls"))


def test_a_runner_whose_perk_fires_is_the_one_with_the_ball():
    runs = [it for it in plays() if it.all_perks == ("club_sandwich",)]
    runs = [it for it in runs if moment_of(it)[0] == "run" and it.play.yards > 0]
    assert len(runs) > 5
    for seed, run in enumerate(runs):
        words = Commentary(seed, "day", STARRED).on([run])[0].words
        assert "Marlowe" in words and "Pellam" not in words


def test_every_star_is_heard_of_in_a_game_with_or_without_a_perk():
    said = " ".join(it.words for it in Commentary(1, "day", STARRED).on(game(0).events))
    assert all(said.count(surname(star.name)) >= 2 for star in OURS + THEIRS)


def test_a_receiver_never_carries_a_run_and_a_defender_never_plays_on_offense():
    for event in plays():
        filled = blanks(event, STARRED, event.play.offense, random.Random(0))
        star, _, facts = with_star(event, STARRED, filled, random.Random(0))
        if "star_receiver" in facts:
            assert event.play.call != Call.RUN
        if "star_defender" in facts:
            assert star in STARRED[1 - event.play.offense].stars


def test_no_line_about_a_star_contradicts_its_play():
    heard = set()
    for at, event in enumerate(plays()[::2]):
        (moment, team), dice = moment_of(event), random.Random(at)
        _, filled, facts = with_star(event, STARRED, blanks(event, STARRED, team, dice), dice)
        facts |= conditions(event, team, 0)
        lines = [it for it in load_script()[moment] if it.fits(facts, filled.keys())]
        truths = claims(event, "day")
        for line in (line for line in lines if any("star" in name for name in line.when)):
            heard.add(line)
            words = re.sub(r"number \d+", "him", line.text.format_map(filled))
            check_figures(event, words)
            assert all(true for claim, true in truths.items() if re.search(claim, words, re.I))
    assert len(heard) > 70


def test_a_resumed_game_still_has_its_stars():
    again = resumed(FORMAT.parse(SaveWriter(game(0)).text().encode()))
    assert again.fixture.stars == OURS + THEIRS


def test_a_stored_star_with_no_such_position_is_refused():
    values = game(0).fixture.teams[0].to_values()
    values["stars"][0]["position"] = "GK"
    with pytest.raises(InputError, match=r"stars\.0\.position"):
        Team.from_values(values)
