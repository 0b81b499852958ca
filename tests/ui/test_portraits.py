import pygame
import pytest

from gridiron.story.cast import PARTS, Star
from gridiron.teams.storage import builtin_teams
from gridiron.ui.art.portraits import BUILDS, boss_portrait, portrait

TEAMS = builtin_teams()
NAMES = [name for team in TEAMS for name in (team.roster.quarterback, *team.roster.runners)]


def pixels(picture):
    return pygame.image.tobytes(picture._surface, "RGBA")


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


@pytest.mark.parametrize("size", [40, 120])
def test_no_two_stars_look_alike_in_the_same_jersey(size):
    faces = [portrait(Star(name, "RB", 20), TEAMS[0].colours, size) for name in NAMES]
    assert {face.size for face in faces} == {(size, size)}
    assert len(set(map(pixels, faces))) == len(NAMES)


def test_a_star_keeps_his_face_when_he_changes_teams():
    star, nose = Star("Dex Marlowe", "RB", 28), (42, 44, 16, 14)
    one, other = (portrait(star, team.colours, 100) for team in TEAMS[:2])
    assert pixels(one) != pixels(other)
    assert pixels(one.part(nose)) == pixels(other.part(nose))


def test_every_position_has_a_build():
    assert BUILDS.keys() == PARTS.keys()


def test_bosses_differ_by_name():
    helmets = {pixels(boss_portrait(name, TEAMS[0].colours, 48)) for name in NAMES[:10]}
    assert len(helmets) == 10
