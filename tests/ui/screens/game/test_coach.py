import re
from copy import deepcopy

import pygame
import pytest

from gridiron.advice.coach import advise
from gridiron.advice.jobs import Advice, WeighedAction
from gridiron.cards.names import card_named
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action, Game
from gridiron.engine.huddle import choose_for
from gridiron.engine.redeal import redeal
from gridiron.engine.state import AWAY, CERTAIN, Phase
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.rules import load_rules
from gridiron.storage.settings_file import SettingsFile
from gridiron.ui.saved_games import Competition
from gridiron.ui.screens.game.coach.buttons import TAG_HEIGHT
from gridiron.ui.screens.game.coach.tendency import tendency_of
from gridiron.ui.screens.game.coach.verdict import match_advice
from gridiron.ui.screens.game.huddle import button_name
from gridiron.worker.messages import JobStatus, Reply
from tests.advice.other_rules import other_rules
from tests.match.fixtures import AWAY_IN_SNOW
from tests.ui.conftest import sensible
from tests.ui.screens.game.rule_files import extreme, first_game_where
from tests.ui.screens.game.test_hints import matching, stuck
from tests.ui.screens.game.test_motion import about_to_kick_a_field_goal
from tests.ui.test_drawing import assert_tidy


@pytest.fixture(autouse=True)
def coach_turned_on():
    file = SettingsFile()
    file.settings.coach = True
    file.save()


def at(phase):
    return lambda match: match.view.phase == phase


def fourth_down(match):
    return match.view.down == 4 and match.allows(Action(Verb.FIELD_GOAL))


def advised(person):
    person.look()
    person.app.worker.work()
    return person.look()


def answer(person, chance, *options):
    """Reply in the worker's place. An option is an action or a verb, its chance and its margin."""
    worker = person.app.worker
    worker.become(JobStatus.READY)
    person.window.draw()
    listed = tuple(
        WeighedAction(
            act if isinstance(act, Action) else Action(act), odds, 0.01, margin, 3.0, 9.0, 0.5
        )
        for act, odds, margin in options
    )
    worker.channel.reply(Reply(worker.waiting[-1].number, Advice(chance, listed), done=True))
    person.window.draw()
    return " ".join(words for words, _ in person.window.canvas.words)


def tag_on(person, name):
    box = person.widget(name).box
    tags = (
        (w, place)
        for w, place in person.window.canvas.words
        if re.search(r"\d\.\d%", w) is not None
    )
    return [words for words, place in tags if box.inset(0, -3).holds(place.centre)]


def test_the_experts_match_is_marked_with_a_reason_and_the_chance(sit_down, game_where):
    person = sit_down(match := game_where(matching))
    screen, truth = advised(person), advise(match.rules.engine, match.view)
    assert person.screen.session.hint == truth.best.action.cards
    assert f"WIN CHANCE {truth.chance:.0%}" in screen
    assert f"you gain {round(truth.best.yards)} yards" in screen
    assert f"{truth.best.enough:.0%} of the time" in screen


@pytest.mark.parametrize(
    ("moment", "verbs"),
    [
        (stuck, "BIG_PLAY END_PLAY"),
        (fourth_down, "RUN PASS PUNT FIELD_GOAL"),
        (at(Phase.GUESS), "RUN PASS"),
        (at(Phase.TRY), "EXTRA_POINT GO_FOR_TWO"),
        (at(Phase.KICKOFF), "KICKOFF ONSIDE_KICK"),
        (at(Phase.FLAG), "ACCEPT DECLINE"),
    ],
)
def test_each_choices_chance_is_on_its_button(sit_down, game_where, moment, verbs):
    person = sit_down(match := game_where(moment), (800, 500))
    advised(person)
    chances = {o.action.verb.name: o.chance for o in advise(match.rules.engine, match.view).options}
    for verb in verbs.split():
        [tag] = tag_on(person, verb)
        assert f"{chances[verb]:.1%}" in tag
    assert_tidy(person)


def test_a_gap_within_the_noise_is_about_the_same(sit_down, game_where):
    person = sit_down(game_where(fourth_down))
    answer(person, 0.5, (Verb.RUN, 0.5, 0), (Verb.PASS, 0.49, 0.02), (Verb.PUNT, 0.48, 0.01))
    assert tag_on(person, "RUN") == ["WIN 50.0%"]
    assert tag_on(person, "PASS") == ["49.0%: ABOUT THE SAME"]
    assert tag_on(person, "PUNT") == ["WIN 48.0%"]


def test_close_advice_gives_one_verdict(sit_down, game_where):
    person = sit_down(game_where(stuck))
    screen = answer(person, 0.5, (Verb.END_PLAY, 0.5, 0), (Verb.BIG_PLAY, 0.495, 0.02))
    assert "It is a close call: your chance is about the same with Big Play." in screen
    assert "not worth it" not in screen
    person = sit_down(game_where(stuck))
    person.app.play(game_where(stuck))
    screen = answer(person, 0.5, (Verb.END_PLAY, 0.5, 0), (Verb.BIG_PLAY, 0.4, 0.02))
    assert "not worth it" in screen
    assert "about the same" not in screen.lower()


@pytest.mark.parametrize("size", [(800, 500), (1440, 864), (1600, 960), (1920, 1080)])
@pytest.mark.parametrize("moment", [stuck, fourth_down])
def test_the_tags_on_the_bottom_buttons_are_clear_of_the_windows_edge(
    sit_down, game_where, size, moment
):
    person = sit_down(match := game_where(moment, fixture=AWAY_IN_SNOW), size)
    answer(person, 0.5, *((action, 0.5, 0.01) for action in match.legal_actions()))
    canvas = person.window.canvas
    tags = [place for words, place in canvas.words if "50.0%" in words]
    assert max(tag.cy for tag in tags) > canvas.stage.bottom - 30
    for tag in tags:
        assert tag.cy + TAG_HEIGHT / 2 <= canvas.stage.bottom - 6
        assert tag.x >= canvas.stage.x + 6


@pytest.mark.parametrize("moment", [matching, stuck, at(Phase.CALL), at(Phase.GUESS)])
def test_nothing_shown_depends_on_the_deck_or_the_cpus_pending_call(sit_down, game_where, moment):
    def screens(match):
        person.app.play(match)
        person.press("h")
        return person.look(), advised(person), person.screen.session.hint

    match, person = game_where(moment), sit_down(size=(800, 500))
    state = deepcopy(known := match._game.state)
    if match.view.phase == Phase.CARDS:
        redeal(state, match.rules.engine, 99, 0)
        assert state.deck != known.deck
    else:
        choose_for(state, match.rules.engine, AWAY, 1 - max(state.call_number, state.guess_number))
        assert state != known
    game = Game.resume(match.rules.engine, state, list(match.events))
    assert screens(match) == screens(Match(match.rules, match.seed, game, match.marks))


def test_an_answer_is_never_shown_for_a_later_situation(sit_down, game_where):
    person = sit_down(game_where(at(Phase.CALL)))
    worker = person.app.worker
    [late] = worker.waiting
    person.click("RUN")
    worker.channel.reply(Reply(late.number, advise(*late.arguments), done=True))
    assert "WIN CHANCE Warming up" in person.look()
    assert person.screen.advice_feed.verdict is None
    advised(person)
    assert person.screen.advice_feed.verdict
    person.do(sensible(person.match), person.click)
    screen = person.look()
    assert (person.screen.advice_feed.verdict, person.screen.session.hint) == (None, ())
    assert "WIN CHANCE Thinking" in screen
    assert len(worker.waiting) == 1


def test_a_kick_in_the_air_is_not_given_away(sit_down, game_where):
    person = sit_down(game_where(about_to_kick_a_field_goal))
    answer(person, 0.41, (Verb.FIELD_GOAL, 0.41, 0))
    person.click("FIELD_GOAL")
    screen = answer(person, 0.77, (Verb.KICKOFF, 0.77, 0), (Verb.ONSIDE_KICK, 0.7, 0))
    assert "THE KICK IS UP" in screen
    assert "WIN CHANCE 41%" in screen
    assert "77" not in screen
    for _ in range(4):
        screen = person.look()
    assert "WIN CHANCE 77%" in screen
    assert "WIN 77.0%" in screen


def test_the_game_plays_on_and_says_so_without_the_worker(sit_down, game_where):
    person = sit_down(game_where(matching))
    worker = person.app.worker
    for status, cause, label in (
        (JobStatus.COMPILING, "Compiling the simulator", "WARMING UP"),
        (JobStatus.DEAD, "stopped: it fell over. F5 restarts it", "UNAVAILABLE"),
    ):
        worker.become(status, "it fell over")
        assert cause in person.look()
        person.press("h")
        assert label in person.look()
        usual, known = person.match.bot_action(), len(person.match.events)
        assert person.screen.advice_feed.verdict.action == usual
        person.do(usual, person.click)
        assert len(person.match.events) > known
    person.press(pygame.K_F5)
    assert re.search(r"WIN CHANCE \d+%", advised(person))
    assert person.screen.advice_feed.verdict.choices


def test_the_coach_and_the_win_chance_are_turned_off_apart_and_stay_off(sit_down, game_where):
    person = sit_down(game_where(matching))
    advised(person)
    person.click("coach")
    person.look()
    assert not person.screen.advice_feed.speaking
    assert not person.screen.session.hint
    assert "WIN CHANCE" in person.look()
    person.press("w")
    person.do(sensible(person.match), person.click)
    assert "WIN CHANCE" not in person.look()
    assert not person.app.worker.waiting
    person.press("c")
    assert "TURN OFF" in advised(person)
    settings = sit_down().app.settings
    assert (settings.coach, settings.win_chance) == (True, False)


def test_a_hint_is_the_coach_for_one_choice_and_only_advice_marks_a_game(sit_down, game_where):
    person = sit_down()
    person.app.settings.coach = False
    person.app.play(match := game_where(at(Phase.CALL)))
    assert re.search(r"WIN CHANCE \d+%", advised(person))
    assert not match.marks.advised
    person.press("h")
    person.look()
    assert tag_on(person, "RUN")
    assert sit_down().app.games.saved.marks.advised
    person = sit_down()
    person.app.settings.coach = False
    person.app.play(match)
    person.press("h")
    person.click("RUN")
    assert "KEEP ON" not in advised(person)
    person.screen.session.finish_by_bot("game")
    assert person.app.games.store.results.of(match).marks.advised
    assert Replay.of(match).marks.advised
    assert not match.again().marks.advised


def test_a_staged_game_is_marked_through_its_competition(sit_down, game_where):
    person, kept = sit_down(), []
    competition = Competition(
        lambda match: kept.append(match.marks.advised), lambda: None, "League"
    )
    person.app.play(game_where(at(Phase.GUESS)), competition=competition)
    advised(person)
    assert kept == [False, True]


def test_a_drill_has_no_coach(sit_down):
    person = sit_down()
    for name in ("drills", "start", "start"):
        person.click(name)
    person.press("c")
    assert not re.search("WIN CHANCE|TURN OFF", person.look())
    assert person.app.worker.status == JobStatus.IDLE
    assert person.app.settings.coach


def test_the_causes_add_up_to_the_cpus_true_odds_in_a_whole_game():
    match = Match.new(load_rules("pro"), 2, AWAY_IN_SNOW)
    seen = ""
    while match.view.period < 3:
        if tendency := tendency_of(match.view, match.rules.engine):
            figures = (figure.replace("−", "-").strip("pas %") for _, figure in tendency.causes)
            assert sum(map(int, figures)) == tendency.passing
            assert tendency.passing == pytest.approx(
                match.view.cpu_odds[1] / CERTAIN * 100, abs=0.5
            )
            seen += " ".join(cause for cause, _ in tendency.causes)
        match.act(sensible(match))
    for cause in ("first down", "long way", "Their coach", "called run 8 times in 8", "guessed"):
        assert cause in seen


@pytest.mark.parametrize(
    ("table", "played", "why"),
    [
        ("7H 8S KD", "7H 8S", "only match"),
        ("wild penalty 7H 8S", "wild penalty", "clears the penalty card"),
        ("wild 7H 8S KD", "7H 8S", "saves a wild"),
        ("7H 8S QC KD", "7H 8S", "leaves another match"),
        ("7H 8S 9D KD", "7H 8S 9D", "No chain here is longer"),
        ("7H 8S 9D KD", "7H 8S", "A longer chain"),
    ],
)
def test_a_matchs_reason_is_true_of_the_table(table, played, why):
    match = Match.new(load_rules("pro", overrides=["cards.penalty_cards=1"]), 1)
    hand, cards = match.view.hand, [card_named(name) for name in table.split()]
    hand.size, hand.held = len(cards), sum(1 << card for card in cards)
    hand.slots[: len(cards)] = cards
    chain = tuple(map(card_named, played.split()))
    assert why in match_advice(chain, match.view, match.rules.engine)[1]


def test_it_fits_the_smallest_window_with_a_preview_and_edges(sit_down):
    person = sit_down(Match.new(load_rules("pro"), 2, AWAY_IN_SNOW), (800, 500))
    settings, match = person.app.settings, person.match
    settings.chain_tip_seen = settings.preview_tip_seen = settings.kick_tip_seen = True
    settings.animation = "none"
    for _ in range(14):
        legal = match.legal_actions()
        legal = [act for act in legal if act.verb == legal[0].verb][:3] if legal[0].cards else legal
        screen = answer(person, 0.5, *((action, 0.5, 0.01) for action in legal))
        assert person.screen.advice_feed.verdict.reason in screen
        assert_tidy(person)
        person.screen.session.act(match.bot_action())


@pytest.mark.parametrize("phase", [Phase.CALL, Phase.GUESS])
@pytest.mark.parametrize("rules", [lambda: other_rules("five-perks"), lambda: extreme(150, True)])
def test_each_call_and_guess_of_a_playbook_has_its_chance_on_its_tile(sit_down, rules, phase):
    person = sit_down(match := first_game_where(rules(), at(phase)), (800, 500))
    chances = {
        action: 0.5 - place / 100
        for place, action in enumerate(match.legal_actions())
        if action.verb <= Verb.CALL
    }
    screen = answer(person, 0.5, *((action, odds, 0.015) for action, odds in chances.items()))
    assert "THEIR GUESS" in screen if phase == Phase.CALL else "THEIR CALL" in screen
    for action, odds in chances.items():
        assert any(f"{odds:.1%}" in tag for tag in tag_on(person, button_name(action)))
