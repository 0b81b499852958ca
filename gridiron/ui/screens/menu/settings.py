"""The settings screen. Every change takes effect and is stored at once."""

from collections.abc import Callable
from functools import partial

from gridiron.cards.names import card_named
from gridiron.match.fixture import usual_fixture
from gridiron.storage.settings import FULL_VOLUME, PACES, VARIED
from gridiron.ui.art import cards
from gridiron.ui.art.stadium import draw_backdrop, stadium
from gridiron.ui.art.venue import SKIES, STADIUMS, venue_for
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dials import Dial, Slider, Stepper, Switch
from gridiron.ui.kit.motion import Cue, ease_out, span
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.preferences import Preferences

SHEET = (1200, 776)
ROW_HEIGHT = 53
ROW_GAP = 4
NOTE_HEIGHT = 110
VOLUME_STEP = 5
SAMPLE_CARDS = ("QH", "KS", "10D", "9C")
SAMPLE_SEED = 0
CARD_SIZE = (92, 127)
DEAL_SECONDS = 0.6
ANY = {VARIED: "Varies by game"}
OPTIONS = {
    "deck": {name: deck.label for name, deck in cards.DECKS.items()},
    "stadium": ANY | STADIUMS,
    "sky": ANY | SKIES,
    "animation": {name: name for name in PACES},
}
NOTES = {"stadium": "For games on neutral ground", "sky": "For games in clear weather"}
AIDS = {
    "coach": ("Coach", "Advise at every choice. Such games stay out of your progress"),
    "win_chance": ("Win chance", "Show your chance of winning on the scoreboard"),
    "hints": ("Hints", "Ask the coach about one choice. That counts as advice too"),
    "no_match_signal": ("No-match signal", "Say when no match is left on the table"),
    "end_play_check": ("End-play check", "Ask before you end a play with a match showing"),
    "auto_end": ("Auto-end", "End a play by itself when nothing is left to decide"),
    "details": ("Details", "Show the ladder, the odds and the facts of each play"),
}


def _rows(top: Box, count: int) -> list[Box]:
    return top.split_y(count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP)[0].rows(count, ROW_GAP)


class _SettingsPlaces:
    def __init__(self, stage: Box) -> None:
        self.title, body = Box.around(stage.centre, *SHEET).split_y(56, 36)
        left, right = body.columns(2, 28)
        left, self.note = left.split_y(-NOTE_HEIGHT, 12)
        self.preview, below = left.split_y(-(4 * (ROW_HEIGHT + ROW_GAP) - ROW_GAP), 12)
        self.look = _rows(below, 4)
        self.system = _rows(right, 3)
        self.aids = _rows(right.split_y(3 * ROW_HEIGHT, 56)[1], len(AIDS))
        self.done = right.split_y(-ROW_HEIGHT)[1]


class SettingsScreen(Screen):
    """`show_backup` is None while a game is open, since an import might change its save."""

    def __init__(
        self, stack: Stack, preferences: Preferences, show_backup: Callable[[], None] | None
    ) -> None:
        self._show_backup = show_backup
        self.stack, self.preferences, self.settings = stack, preferences, preferences.settings
        self._deal = Cue()

    def ambience(self) -> int:
        """Something to set the volume by."""
        return 1

    def _change(self, name: str, value: object) -> None:
        self.preferences.change(name, value)
        if name in ("deck", "animation"):
            self._deal.start(DEAL_SECONDS)
            self.preferences.speaker.play("deal")
        elif name in ("volume", "muted"):
            self.preferences.speaker.play("match 5")

    def _stepper(self, name: str, box: Box) -> Stepper:
        values = list(OPTIONS[name])
        return Stepper(
            name=name,
            box=box,
            label=name,
            note=NOTES.get(name, ""),
            options=list(OPTIONS[name].values()),
            chosen=values.index(getattr(self.settings, name)),
            choose=lambda at: self._change(name, values[at]),
        )

    def _switch(
        self, name: str, box: Box, label: str, note: str = "", shortcut: Key | None = None
    ) -> Switch:
        on = getattr(self.settings, name)
        flip = partial(self._change, name, not on)
        return Switch(
            name=name, box=box, label=label, note=note, shortcut=shortcut, on=on, press=flip
        )

    def widgets(self, stage: Box) -> list[Widget]:
        places = _SettingsPlaces(stage)
        volume, mute, fullscreen = places.system
        fill_screen = self._switch("fullscreen", fullscreen, "Fullscreen", shortcut=Key.F11)
        dials: list[Dial] = [
            *(self._stepper(name, box) for name, box in zip(OPTIONS, places.look, strict=True)),
            Slider(
                name="volume",
                box=volume,
                label="Volume",
                value=self.settings.volume,
                most=FULL_VOLUME,
                step=VOLUME_STEP,
                choose=partial(self._change, "volume"),
            ),
            self._switch("muted", mute, "Mute", shortcut=Key.F10),
            *[fill_screen] * abilities.FULLSCREEN,
            *(self._switch(n, box, *AIDS[n]) for n, box in zip(AIDS, places.aids, strict=True)),
        ]
        done = Button(
            name="done",
            box=places.done,
            label="Done",
            key=Key.ESCAPE,
            tone=Tone.PRIMARY,
            size=30,
            press=self.stack.pop,
        )
        if self._show_backup is None:
            return [*dials, done]
        box, done.box = places.done.columns(2, theme.GAP)
        backup = Button(
            name="backup", box=box, label="Export or import", key=Key.E, press=self._show_backup
        )
        return [*dials, backup, done]

    def draw(self, canvas: Canvas) -> None:
        places = _SettingsPlaces(canvas.stage)
        draw_backdrop(canvas)
        canvas.text("SETTINGS", theme.HEADLINE.sized(56), places.title.centre, Align.CENTRE)
        for words, box in (
            ("LOOK", places.preview),
            ("SOUND AND SCREEN", places.system[0]),
            ("LEARNING AIDS", places.aids[0]),
        ):
            canvas.text(words, theme.HEADING, (box.x + 4, box.y - 22))
        self._draw_preview(canvas, places.preview)
        canvas.panel(places.note)
        words, style = self._note()
        canvas.paragraph(words, style, places.note.inset(18, 12))

    def _note(self) -> tuple[str, theme.Style]:
        if self.preferences.problem:
            return self.preferences.problem, theme.NOTE.tinted(theme.BAD)
        words = "Changes are saved as you make them. None of them changes the rules or the deals."
        if not self.preferences.speaker.working:
            words += "\nNo audio device was found, so the game is silent."
        return words, theme.NOTE.sized(18)

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        venue = venue_for(SAMPLE_SEED, self.settings, usual_fixture())
        canvas.plate(box, theme.EDGE, radius=4)
        canvas.picture(stadium(canvas.pixels(box.inset(2)), venue=venue), box.centre)
        deck, dealt = cards.deck_named(self.settings.deck), self._deal.share(canvas)
        row = box.inset(20, 18).split_y(-CARD_SIZE[1])[1]
        pile, *slots = row.columns(len(SAMPLE_CARDS) + 1, 14, CARD_SIZE[0])
        size = canvas.pixels(pile)
        for at, (name, slot) in enumerate(zip(SAMPLE_CARDS, slots, strict=True)):
            flown = ease_out(span(dealt, at / 8, at / 8 + 0.6))
            place = pile.moved((slot.x - pile.x) * flown, 0)
            canvas.halo(place.moved(0, 5), (*theme.BLACK, 170), 12)
            canvas.picture(cards.face(card_named(name), size, deck), place.centre)
        canvas.picture(cards.back(size, deck), pile.centre)
