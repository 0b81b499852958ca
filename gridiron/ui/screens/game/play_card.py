"""Beside the cards, in place of the play-by-play: the call, and the perks that it may set off."""

from collections.abc import Collection

from gridiron.engine.perk_rules import Moment, Perk
from gridiron.engine.state import NONE, KickHand, Phase, on_offense
from gridiron.story.terms import members, name_words
from gridiron.ui.art import icons
from gridiron.ui.art.diagrams import call_drawing, diagram
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import LEADING, Align, Canvas
from gridiron.ui.screens.game.foresight import earned
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.perk_brief import perk_brief
from gridiron.ui.screens.game.perk_rail import FIRED, IDLE, LIVE, fired_on_last_play

HEAD_HEIGHT = 58
NAME_HEIGHT = 24
WORDS = theme.NOTE.sized(15)
MOST_LINES = 3


class PlayCard(Part):
    # The names of perks to list before the others, since there may not be room for all.
    foremost: Collection[str] = ()

    @property
    def showing(self) -> bool:
        view = self.session.view
        from_playbook = view.play.kick_hand == KickHand.NONE and view.play.call_number != NONE
        return view.phase == Phase.CARDS and from_playbook and not self.session.detailed

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        state = self, layout.log, len(self.session.match.events), self.session.chain
        canvas.still("play card", state, lambda: self._draw(canvas, layout.log))

    def _draw(self, canvas: Canvas, box: Box) -> None:
        view, rules = self.session.view, self.session.rules
        canvas.panel(box)
        room, number = box.inset(8), view.play.call_number
        perks = [rules.perks.each[at] for at in members(view.boost.live)]
        if view.play.target:
            # Yards count for nothing on a try.
            perks = [perk for perk in perks if not perk.then.yards or perk.then.matches]
        # Those that the player can go after come first.
        perks.sort(key=lambda perk: (perk.name not in self.foremost, perk.when.at == Moment.DEAL))
        head, room = room.split_y(min(room.h, HEAD_HEIGHT), 5)
        drawing, name = call_drawing(rules.playbook, number), rules.playbook.calls[number].name
        if perks or room.h < HEAD_HEIGHT:
            board, head = head.split_x(head.h, 10)
        else:
            board = Box.around(room.centre, *[min(room.w, room.h)] * 2)
        canvas.plate(board, theme.WELL, theme.PANEL, radius=6)
        canvas.picture(diagram(drawing, canvas.px(board.w * 0.9)), board.centre)
        title = f"{'Your' if on_offense(view) else 'Their'} {name_words(name)}".upper()
        canvas.text(title, theme.HEADLINE.sized(32), head.centre, Align.CENTRE, head.w)
        in_hand = earned(view, rules, self.session.chain)
        fired = fired_on_last_play(self.session.match.events)
        for perk in perks:
            words = " ".join(perk.description.split()) or perk_brief(perk, rules, on_offense(view))
            lines = min(MOST_LINES, len(canvas.wrap(words, WORDS, room.w - 16)))
            if (height := NAME_HEIGHT + 3 + lines * WORDS.size * LEADING) > room.h:
                break
            place, room = room.split_y(height, 4)
            colours = FIRED if perk in in_hand else LIVE if perk.name in fired else IDLE
            _draw_perk(canvas, place, perk, words, colours)


def _draw_perk(
    canvas: Canvas, box: Box, perk: Perk, words: str, colours: tuple[theme.Colour, ...]
) -> None:
    fill, edge, ink = colours
    canvas.plate(box, fill, radius=6, edge=edge)
    head, body = box.inset(8, 0).split_y(NAME_HEIGHT)
    star, name = head.moved(0, 1).split_x(14, 5)
    bright = theme.VIOLET if colours == IDLE else ink
    canvas.picture(icons.star(canvas.px(14), bright), star.centre)
    style = theme.HEADING.sized(19).tinted(bright)
    canvas.text(name_words(perk.name).upper(), style, (name.x, name.cy), width=name.w)
    canvas.paragraph(words, WORDS.tinted(ink), body.moved(0, -2))
