"""Help during a game: a tip when something first turns up, and a bubble for each term."""

from gridiron.engine.events import Event, Matched, PlayEnded
from gridiron.engine.state import NONE, KickHand, Phase
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Button, Look, Widget
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.learn import glossary
from gridiron.ui.screens.learn.tips import Tips

FEW_CHAINS = "\nA play has only a few chains, so plan each before you start it."


class TipCard(Button):
    """All of it is a button that puts it away."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.plate(self.box, theme.RAISED, theme.PANEL, edge=theme.SKY, line=2)
        head, rest = self.box.inset(14, 10).split_y(40)
        body, foot = rest.split_y(-40, 4)
        title = theme.HEADLINE.sized(30).tinted(theme.SKY)
        canvas.text(self.label.upper(), title, (head.x, head.cy), width=head.w)
        canvas.paragraph(self.note, theme.BODY, body)
        Button(name="got it", box=foot, label="Got it", key=self.key, size=22).draw(canvas, look)


class FirstTips(Part):
    """A tip holds nothing up, and goes for good once it is put away or has been acted on."""

    def _due(self) -> str:
        """The name of the tip to show, or empty."""
        session = self.session
        new = {
            "chain": session.rules.cards.longest_chain > 2,
            "kick": session.view.play.kick_hand != KickHand.NONE,
            "preview": session.preview > 0,
        }
        unseen = (name for name in new if not getattr(session.settings, f"{name}_tip_seen"))
        return next((name for name in unseen if new[name]), "")

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS and bool(self._due())

    def _put_away(self) -> None:
        if name := self._due():
            setattr(self.session.settings, f"{name}_tip_seen", True)

    def hear(self, event: Event) -> None:
        if self.session.skipping:
            return
        if self._due() == "chain":
            if isinstance(event, Matched) and len(event.cards) > 2:
                self._put_away()
        elif isinstance(event, PlayEnded) and event.play.matches:
            self._put_away()

    def widgets(self, layout: Layout) -> list[Widget]:
        tip = glossary.first_time(self._due())
        limited = self._due() == "chain" and self.session.view.chains_left != NONE
        return [
            TipCard(
                name="tip",
                box=layout.log,
                label=tip.name,
                note=tip.text(self.session.rules) + FEW_CHAINS * limited,
                key=Key.X,
                press=self._put_away,
            )
        ]


class Explainer(Part):
    """It comes last among the parts, so that it sees every word."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tips = Tips()

    def hear(self, event: Event) -> None:
        """The pointer rests on the button just pressed, whose bubble would cover the cards."""
        self._tips.hush()

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        self._tips.begin()

    def widgets(self, layout: Layout) -> list[Widget]:
        return [] if self.session.explaining else self._tips.widgets()

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        self._tips.finish(canvas, self.session.rules)
