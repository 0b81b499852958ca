"""Beside the hand: the next cards of the deck."""

from gridiron.cards.faces import is_wild
from gridiron.engine.events import CardAdded, Dealt, Event, Matched
from gridiron.engine.state import Phase
from gridiron.ui.art import cards
from gridiron.ui.kit import theme
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue
from gridiron.ui.screens.game.flights import DEAL_SECONDS, REFILL_GAP, draw_dealing, draw_moving
from gridiron.ui.screens.game.layout import Layout, preview_boxes, preview_panel
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session


class Preview(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._drawn = 0
        self._moving_up = Cue()

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS and self.session.preview > 0

    def hear(self, event: Event) -> None:
        match event:
            case Dealt() | Matched():
                self._drawn = len(event.cards)
            case CardAdded(free=True):
                self._drawn += not is_wild(event.card)
            case CardAdded():
                self._drawn = 1
        self._moving_up.start(DEAL_SECONDS, min(self._drawn, self.session.preview) * REFILL_GAP)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        session, hand = self.session, self.session.view.hand
        panel, boxes = preview_panel(layout.table), preview_boxes(layout.table, session.preview)
        deck, share = cards.deck_named(session.settings.deck), self._moving_up.share(canvas)
        canvas.panel(panel)
        title = "NEXT CARDS" if hand.shown else "DECK EMPTY"
        canvas.text(title, theme.LABEL.tinted(theme.TEXT), (panel.cx, panel.y + 16), Align.CENTRE)
        for box in boxes:
            canvas.plate(box, theme.NIGHT, radius=box.w * cards.CORNER)
        faces = map(session.face_of, hand.coming[: hand.shown])
        for at, (face, box) in enumerate(zip(faces, boxes, strict=False)):
            if share == 1:
                # These are the cards that the chain in the hand would bring.
                if len(session.chain) > max(at, 1):
                    canvas.plate(box.inset(-3), theme.GOLD, radius=box.w * cards.CORNER + 3)
                canvas.picture(cards.face(face, canvas.pixels(box), deck), box.centre)
            elif at + self._drawn < len(boxes):
                draw_moving(canvas, face, deck, boxes[at + self._drawn], box, share)
            else:
                draw_dealing(canvas, face, deck, box, 0, share)
