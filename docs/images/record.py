"""Record the README's animation and the manual's screenshots from the real window.

Run `python docs/images/record.py`. It needs no screen, and leaves your saves and settings alone.
"""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from gridiron.editor.draft import RulesDraft
from gridiron.engine.actions import Verb
from gridiron.engine.edges import edge_for
from gridiron.engine.events import Event, Matched, PlayEnded
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase, Score, on_offense
from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.run import Run
from gridiron.league.folder import new_path
from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK
from gridiron.match.fixture import FixtureOptions
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.rules import load_rules
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.editor.screen import EditorScreen
from gridiron.ui.screens.game.huddle import button_name
from gridiron.ui.screens.league.router import FranchiseRouter

HERE = Path(__file__).parent
SIZE = (1280, 720)
FRAME_SECONDS = 0.05
LONG_PLAY = 20
CHAIN = 5


def find_touchdown() -> tuple[Match, list[Action]]:
    """A game of arena before a play that scores from far out, and the actions of that play.

    It takes two chains, of which the second is long and earns a perk.
    """
    rules = load_rules("arena")
    for seed in range(1000):
        match, actions, huddle = Match.new(rules, seed), [], 0
        while not match.over:
            if match.view.phase != Phase.CARDS:
                huddle = len(actions)
            actions.append(match.bot_action())
            first, second, *_ = *match.act(actions[-1]), None, None
            if not (isinstance(first, Matched) and isinstance(second, PlayEnded)):
                continue
            play, (call, *chains) = second.play, actions[huddle:]
            scored = play.score == Score.TOUCHDOWN and play.scorer == match.view.holder
            telling = first.perks and len(first.cards) >= CHAIN and play.yards >= LONG_PLAY
            if scored and telling and len(chains) == 2 and all(it.cards for it in chains):
                match = Match.new(rules, seed)
                for action in actions[:huddle]:
                    match.act(action)
                return match, [call, *chains]
    raise SystemExit("No game had such a touchdown.")


def find_chain() -> tuple[Match, tuple[int, ...]]:
    """A game of pro in which the player has the ball and a long chain, and that chain."""
    rules = load_rules("pro-short")
    for seed in range(1000):
        match = Match.new(rules, seed)
        while not match.over:
            chain = max((action.cards for action in match.legal_actions()), key=len)
            if len(chain) == CHAIN and on_offense(match.view) and match.view.period > 1:
                return match, chain
            match.act(match.bot_action())
    raise SystemExit("No game had such a chain.")


class Camera:
    """The window, on a clock that moves one frame at a time."""

    def __init__(self) -> None:
        self.now = 0.0
        self.frames: list[Image.Image] = []
        self.window = Window("Gridiron", SIZE, clock=lambda: self.now)

    def open_app(self) -> App:
        """Without the coach, whose answers would come in the middle of a recording."""
        app = App(self.window.stack)
        app.settings.coach = app.settings.win_chance = False
        app.settings.chain_tip_seen = app.settings.preview_tip_seen = True
        app.settings.kick_tip_seen = True
        return app

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.window.draw()
            pixels = pygame.image.tobytes(self.window.display._native.get_surface(), "RGB")
            self.frames.append(Image.frombytes("RGB", SIZE, pixels))
            self.now += FRAME_SECONDS

    def wait_for(self, answer: Callable[[], object]) -> None:
        """The worker answers by the real clock."""
        while not answer():
            self.window.draw()
            time.sleep(FRAME_SECONDS)

    def snap(self, name: str, app: App) -> None:
        """Save the screen once it is at rest, and close the window."""
        self.roll(0.5)
        self.frames[-1].save(HERE / f"{name}.png", optimize=True)
        app.games.store.slot.close()
        self.window.close()

    def press(self, name: str, seconds: float) -> None:
        key = next(widget.key for widget in self.window.widgets() if widget.name == name)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))
        self.window.handle(self.window.display.poll())
        self.roll(seconds)


def record() -> None:
    match, (call, *chains) = find_touchdown()
    camera = Camera()
    app = camera.open_app()
    app.settings.stadium, app.settings.sky = "harbour", "day"
    app.play(match)
    camera.roll(3)
    del camera.frames[:-20]
    camera.press(button_name(call), 1.6)
    for chain in chains:
        slots = [match.view.hand.slot_of[card] for card in chain.cards]
        for slot in slots[:-1]:
            camera.press(f"slot {slot}", 0.5)
        still = camera.frames[-1]
        camera.press(f"slot {slots[-1]}", 0.4)
        if app.stack.top.session.chaining:
            camera.press("play chain", 0.4)
        camera.roll(1.8)
    still.save(HERE / "game.png", optimize=True)
    camera.roll(0.3)
    app.games.store.slot.close()
    camera.window.close()
    opening, *others = camera.frames
    timing = {"duration": round(FRAME_SECONDS * 1000), "loop": 0, "kmax": 0}
    opening.save(HERE / "game.webp", save_all=True, append_images=others, quality=76, **timing)


def record_chain() -> None:
    """A hand of pro with the details on, and all but the last card of a long chain picked up."""
    match, chain = find_chain()
    camera = Camera()
    app = camera.open_app()
    app.settings.stadium, app.settings.sky, app.settings.details = "city", "night", True
    app.play(match)
    for card in chain[:-1]:
        camera.press(f"slot {match.view.hand.slot_of[card]}", 0.5)
    camera.snap("pro", app)


def record_edges() -> None:
    """A call in which the run and the pass each have a slot or a wild at stake."""
    fixture = FixtureOptions("makos", "wolves", site="home", weather="wind").fixture()
    match = Match.new(load_rules("classic"), 1, fixture)
    view = match.view

    def telling(call: Call) -> bool:
        return bool(edge_for(view, call).slots or edge_for(view, call).wilds)

    while not (view.phase == Phase.CALL and telling(Call.RUN) and telling(Call.PASS)):
        if match.over:
            match = Match.new(match.rules, match.seed + 1, fixture)
            view = match.view
        match.act(match.bot_action())
    camera = Camera()
    app = camera.open_app()
    app.play(match)
    camera.press("other calls", 0.5)
    camera.snap("edges", app)


def record_playbook() -> None:
    """The huddle of a game with five calls, just after one of its perks has fired."""
    match = Match.new(load_rules(str(HERE.parent / "examples" / "five-perks.yaml")), 1)

    def telling(event: Event) -> bool:
        return isinstance(event, PlayEnded) and len(event.all_perks) > 1

    while not (match.view.phase == Phase.CALL and telling(match.events[-1])):
        match.act(match.bot_action())
        match = Match.new(match.rules, match.seed + 1) if match.over else match
    camera = Camera()
    app = camera.open_app()
    app.settings.details = True
    app.play(match)
    camera.snap("playbook", app)


def record_coach() -> None:
    """A fourth down on which a field goal is within reach."""
    rules = load_rules("classic")
    match = Match.new(rules, 1)
    while not (match.view.down == rules.engine.downs and match.allows(Action(Verb.FIELD_GOAL))):
        match.act(match.bot_action())
        match = Match.new(rules, match.seed + 1) if match.over else match
    camera = Camera()
    app = camera.open_app()
    app.settings.coach = app.settings.win_chance = True
    app.play(match)
    camera.wait_for(lambda: app.stack.top.advice_feed.verdict)
    camera.snap("coach", app)


def record_review() -> None:
    """The casual bot stands in for a player who makes mistakes."""
    match = Match.new(load_rules("classic"), 3)
    while not match.over:
        match.act(match.bot_action("casual"))
    camera = Camera()
    app = camera.open_app()
    app.show_review(Replay.of(match))
    camera.wait_for(lambda: app.stack.top.ticket.done)
    camera.snap("review", app)


def record_lab() -> None:
    camera, draft = Camera(), RulesDraft("classic", "veteran")
    draft.change({"offense.run.per_match": 5})
    app = camera.open_app()
    app.stack.show(lab := EditorScreen(app, app.preferences, app.worker, draft))
    camera.wait_for(lambda: lab.readings.worths and lab.readings.start_worths)
    camera.snap("rule-lab", app)


def record_league() -> None:
    """The hub in the middle of a season, and the offseason that follows."""
    path, rules = new_path("league"), load_rules()
    with League.create(path, rules, player="herons", seed=1, name="Herons league") as league:
        for name, last_week in (("franchise", 7), ("offseason", LAST_WEEK)):
            while games := [game for game in league.pending() if game.week <= last_week]:
                league.simulate_game(games[0].id)
            camera = Camera()
            franchise = FranchiseRouter(app := camera.open_app(), app.preferences.speaker, league)
            franchise.show_hub()
            if name == "offseason":
                franchise.show_offseason()
            camera.snap(name, app)


def record_gauntlet() -> None:
    """The fifth offer of a run that has taken a star whenever it could."""
    run = Run.new(built_in_content(), 5).scored(14, 7)
    for _ in range(4):
        run = run.take(min(run.offer(), key=lambda it: it.kind != "star").id).scored(21, 17)
    camera = Camera()
    app = camera.open_app()
    app.gauntlet.store.begin(SavedRun(run))
    app.show_gauntlet()
    camera.press("offer 2", 0.5)
    camera.snap("gauntlet", app)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    of_games = record, record_chain, record_edges, record_playbook, record_gauntlet
    for take in (*of_games, record_coach, record_review, record_lab, record_league):
        with tempfile.TemporaryDirectory() as home:
            os.environ["GRIDIRON_HOME"] = home
            take()
