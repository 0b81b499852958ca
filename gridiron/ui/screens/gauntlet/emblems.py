"""The picture, the colour and the title that stand for each part of a run."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from gridiron.cards.faces import FIRST_WILD
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.decks import faces_in
from gridiron.gauntlet.keeping.saved_run import team_of
from gridiron.gauntlet.lineup import rules_alone
from gridiron.gauntlet.parts import Boss, Part, Reward, StartingTeam
from gridiron.story.terms import title_of
from gridiron.teams.branding import Colours
from gridiron.teams.storage import builtin_teams
from gridiron.ui.art import cards, icons
from gridiron.ui.art.diagrams import Drawing, call_drawing, diagram
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.portraits import draw_boss, draw_portrait
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.paint import disc, fade, stamp
from gridiron.ui.kit.theme import Colour

BOSS_RED = (226, 58, 66)
CARD_SHAPE = 1.38


class Kind(NamedTuple):
    one: str
    many: str
    colour: Colour
    # What the buttons say for taking one, and for letting one go.
    take: str
    drop: str


KINDS = {
    "star": Kind("Star", "Stars", theme.AMBER, "Sign", "Release"),
    "play": Kind("New play", "Plays", theme.SKY, "Learn", "Forget"),
    "deck": Kind("Deck change", "Deck changes", theme.GOOD, "Take", "Give up"),
}


def colour_of(part: Part) -> Colour:
    if isinstance(part, Reward):
        return KINDS[part.kind].colour
    return BOSS_RED if isinstance(part, Boss) else theme.VIOLET


def title_for(part: Part) -> str:
    """A star goes by his nickname, which is what a game shows when he makes a play."""
    return title_of(part.id) if is_star(part) else part.name


def is_star(part: Part) -> bool:
    return isinstance(part, Reward) and part.kind == "star"


def subtitle_for(content: Content, part: Part) -> str:
    if isinstance(part, Reward):
        person = f"{part.name}, {part.position} #{part.number}"
        return person if is_star(part) else KINDS[part.kind].one
    if isinstance(part, StartingTeam):
        return content.builds[part.build].name if part.build else "Starting team"
    return "Boss" if isinstance(part, Boss) else "Rank"


def draw_emblem(canvas: Canvas, content: Content, part: Part, colours: Colours, box: Box) -> None:
    """As large as fits. A deck change spreads its cards over a wide box."""
    square = Box.around(box.centre, *[min(box.w, box.h)] * 2)
    if isinstance(part, Boss):
        teams = builtin_teams()
        draw_boss(canvas, part.name, teams[crc32(part.id.encode()) % len(teams)].colours, square)
    elif isinstance(part, StartingTeam):
        draw_logo(canvas, team_of(part), square)
    elif not isinstance(part, Reward):
        canvas.picture(icons.crown(canvas.px(square.w * 0.8), theme.VIOLET, 3), box.centre)
    elif part.kind == "star":
        draw_portrait(canvas, part, colours, square)
    elif part.kind == "play":
        canvas.plate(square, (14, 52, 44), (8, 28, 28), radius=square.w / 10)
        canvas.picture(diagram(_drawing(content, part), canvas.px(square.w * 0.88)), box.centre)
    else:
        _draw_deck_change(canvas, part, box)


@lru_cache(256)
def _drawing(content: Content, play: Reward) -> Drawing:
    playbook = rules_alone(content.base, play).engine.playbook
    return call_drawing(playbook, [call.name for call in playbook.calls].index(play.id))


def _draw_deck_change(canvas: Canvas, change: Reward, box: Box) -> None:
    gone = faces_in(change.deck.remove) if change.deck else []
    added = faces_in(change.deck.add) if change.deck else []
    groups = [(faces, lost) for faces, lost in ((gone, True), (added, False)) if faces]
    groups = groups[-1:] if box.w < 1.5 * box.h else groups
    groups = groups or [([FIRST_WILD], False)]
    for (faces, lost), place in zip(groups, box.columns(len(groups), 4), strict=True):
        width = canvas.px(min(place.w / 1.75, place.h / 1.62))
        canvas.picture(_fan(_three_of(faces), width, lost), place.centre)


def _three_of(faces: Sequence[int]) -> tuple[int, ...]:
    return tuple(dict.fromkeys((faces[0], faces[len(faces) // 2], faces[-1])))


@cached(64)
def _fan(faces: tuple[int, ...], width: int, lost: bool) -> Picture:
    """A few cards, with a minus if they leave the deck and a plus if they join it."""
    height = round(width * CARD_SHAPE)
    picture = Picture.blank((width * 2, round(height * 1.25)))
    for at, face in enumerate(faces):
        place = at - (len(faces) - 1) / 2
        card = Picture.blank((width + 4, height + 4))
        card.draw(cards.face(face, (width, height), cards.DECKS["traditional"]), (2, 2))
        centre = width * (1 + place * 0.3), height * (0.6 + abs(place) * 0.03)
        stamp(picture, card.turned(-9 * place), centre)
    if lost:
        fade(picture, 190)
    side, centre = max(2, width // 2), (width * 1.55, height * 1.02)
    stamp(picture, disc(side, BOSS_RED if lost else (20, 150, 84)), centre)
    bar = max(1, side * 3 // 5), max(1, side // 7)
    for size in (bar,) if lost else (bar, bar[::-1]):
        stamp(picture, Picture.blank((size[0], size[1]), theme.WHITE), centre)
    return picture
