"""The game being played. Every action goes through here, to be saved and told to the listeners."""

from collections.abc import Callable, Sequence
from copy import copy

from gridiron.cards.faces import NO_CARD
from gridiron.cards.hand import MAX_PREVIEW
from gridiron.engine.actions import Verb, is_legal
from gridiron.engine.card_play import playable
from gridiron.engine.clock import hurry_up
from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.gains import gain_at_whistle
from gridiron.engine.game import Action
from gridiron.engine.overtime import must_go_for_two
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Score, State, View, on_offense
from gridiron.match.match import Match, Span
from gridiron.storage.settings import Settings
from gridiron.ui.art.markings import Markings
from gridiron.ui.art.team_colours import uniforms_for
from gridiron.ui.art.venue import Venue, venue_for
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.screens.game.layout import Layout, slot_boxes

HURRY = Action(Verb.HURRY)


class Session:
    # Whether it all ends with the next play, whatever the down.
    one_play = False

    def __init__(self, match: Match, settings: Settings, keep: Callable[[Match], None]) -> None:
        self.match = match
        self.settings = settings
        self.uniforms = uniforms = uniforms_for(match.fixture.teams)
        self.names = uniforms[0].name, uniforms[1].name
        rules = match.rules.engine
        posts = min(rules.kicks.field_goal.post_yards, rules.end_zone)
        self.markings = Markings(rules.field_length, rules.end_zone, posts)
        self.listeners: list[Callable[[Event], None]] = []
        # The engine's hurry-up lasts one snap and cannot be undone, so it is sent with each call.
        self.hurrying = False
        # What the last action brought about or, on resuming, the last play and what followed it.
        self.latest = _since_last_play(match.events)
        # The cards that a hint points to.
        self.hint: tuple[int, ...] = ()
        # The cards that have been picked up, in order, and the pointer if it is dragging them.
        self.chain: tuple[int, ...] = ()
        self.dragged_to: Point | None = None
        # True while events are told in bulk, when sound and animation should stay quiet.
        self.skipping = False
        # A play whose kick is still in the air, or whose chain is not yet tight. The field says.
        self.awaited: PlayEnded | None = None
        # Whether a tile has its bubble up, which leaves no room for a term's.
        self.explaining = False
        self._keep = keep

    @property
    def view(self) -> View:
        return self.match.view

    @property
    def rules(self) -> Rules:
        return self.match.rules.engine

    @property
    def has_chains(self) -> bool:
        return self.rules.cards.longest_chain > 2

    @property
    def chaining(self) -> bool:
        """Whether a chain is being built. With pairs alone, a picked card is not one."""
        return self.has_chains and bool(self.chain)

    @property
    def out_of_chains(self) -> bool:
        return self.view.chains_left == 0

    @property
    def detailed(self) -> bool:
        """Whether the screen shows every figure, or only those that the next choice needs."""
        return self.settings.details

    @property
    def preview(self) -> int:
        """How many places the preview has, with any that a perk has added or taken."""
        places = min(self.rules.cards.preview + self.view.boost.preview, MAX_PREVIEW)
        return max(places, self.view.hand.shown)

    @property
    def gain(self) -> int:
        """That of the play under way, with all that the whistle would add."""
        view = self.view
        return gain_at_whistle(view, self.rules) if view.phase == Phase.CARDS else view.play.gain

    @property
    def forced_to_try(self) -> bool:
        """Whether a touchdown has just been scored, whose try the rules say must be for two."""
        last = self.latest[-1] if self.latest else None
        scored = isinstance(last, PlayEnded) and last.play.score == Score.TOUCHDOWN
        return scored and must_go_for_two(self.view, self.rules)

    def face_of(self, card: int) -> int:
        return NO_CARD if card == NO_CARD else self.rules.cards.pack.faces[card]

    def is_locked(self, card: int) -> bool:
        """Whether this card on the table is a wild that has to wait."""
        waiting = card != NO_CARD and not playable(self.view, self.rules) >> card & 1
        return waiting and not self.out_of_chains

    def slot_boxes(self, layout: Layout) -> list[Box]:
        return slot_boxes(layout.table, self.view.hand.size, self.preview > 0)

    @property
    def venue(self) -> Venue:
        return venue_for(self.match.seed, self.settings, self.match.fixture)

    @property
    def suspense(self) -> PlayEnded | None:
        """The play whose result is not to be shown yet. Any action ends the wait."""
        return self.awaited if any(self.awaited is event for event in self.latest) else None

    def allows(self, verb: Verb) -> bool:
        return self.match.allows(Action(verb))

    def toggle_hurry(self) -> None:
        self.hurrying = not self.hurrying

    def paced_view(self) -> View:
        """The view as it will be once any hurry-up has been sent."""
        return self.hurried_view() if self.hurrying and self.match.allows(HURRY) else self.view

    def hurried_view(self) -> View:
        trial = State(copy(self.view))
        hurry_up(trial, self.rules)
        return trial.visible

    def act(self, action: Action) -> None:
        hurried = self.match.act(HURRY) if self._hurries(action.verb) else []
        self.latest = self.match.act(action)
        if not self._may_keep_hurrying():
            self.hurrying = False
        self._keep(self.match)
        self._tell((*hurried, *self.latest))

    def mark_advised(self) -> None:
        """It is stored at once, so that leaving before the next move does not lose it."""
        if not self.match.marks.advised:
            self.match.marks.advised = True
            self._keep(self.match)

    def finish_by_bot(self, span: Span) -> None:
        """Let a bot play out the drive, the quarter or the game."""
        events = self.match.finish_by_bot(span)
        if not events:
            return
        self.latest, self.hurrying = _since_last_play(events), False
        self._keep(self.match)
        self.skipping = True
        self._tell(events)
        self.skipping = False

    def _tell(self, events: Sequence[Event]) -> None:
        self.hint, self.chain, self.dragged_to, self.explaining = (), (), None, False
        for event in events:
            for hear in self.listeners:
                hear(event)

    def _hurries(self, verb: Verb) -> bool:
        wanted = self.hurrying and verb not in (Verb.KNEEL, Verb.TIMEOUT, Verb.HURRY)
        return wanted and self.match.allows(HURRY) and is_legal(self.paced_view(), self.rules, verb)

    def _may_keep_hurrying(self) -> bool:
        in_a_play = self.view.phase in (Phase.CARDS, Phase.FLAG)
        return on_offense(self.view) and (in_a_play or self.view.hurry or self.match.allows(HURRY))


def _since_last_play(events: Sequence[Event]) -> Sequence[Event]:
    plays = [at for at, event in enumerate(events) if isinstance(event, PlayEnded)]
    return events[max(plays, default=0) :]
