import pygame

from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.backend.display import wake
from gridiron.worker.messages import JobStatus
from tests.ui.conftest import sensible
from tests.worker.chores import real_worker, until


def plays_on(person):
    before = len(person.match.events)
    for _ in range(3):
        person.do(sensible(person.match), person.click)
    return len(person.match.events) > before


def test_the_game_plays_on_and_says_so_while_the_worker_compiles_and_when_it_dies(sit_down):
    worker = real_worker("compile_for_ever", wake)
    person = sit_down(Match.new(load_rules(), 1), worker=worker)
    until(lambda: pygame.event.peek(pygame.USEREVENT))
    until(lambda: worker.status == JobStatus.COMPILING, person.window.draw)
    assert "PLAY ON" in person.look().upper()
    person.app.preferences.change("coach", True)
    assert "Compiling the simulator: 40%" in person.look()
    assert plays_on(person)
    worker.channel.process.kill()
    until(lambda: worker.status == JobStatus.DEAD, person.window.draw)
    assert "The simulator has stopped" in person.look()
    assert plays_on(person)
    person.app.show_title()
    assert "The simulator has stopped" in person.look()
    person.press(pygame.K_F5)
    until(lambda: worker.status == JobStatus.COMPILING, person.window.draw)
    process = worker.channel.process
    sit_down()
    assert process.poll() is not None
