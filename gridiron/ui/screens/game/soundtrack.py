"""The sound of one game: it listens to the session and watches the table."""

from gridiron.engine.events import Event
from gridiron.engine.matchup import Site
from gridiron.ui.screens.game.card_table import CardTable
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.sound_cues import excitement, sounds_for
from gridiron.ui.sound.names import Group, group_of
from gridiron.ui.sound.speaker import Speaker


class Soundtrack:
    def __init__(self, session: Session, table: CardTable, speaker: Speaker) -> None:
        self.session, self.table, self.speaker = session, table, speaker
        self._picked = session.chain, table.complaint
        # The whistle and the crowd wait for a result that is not yet shown.
        self._held: list[str] = []
        session.listeners.append(self._hear)

    def _hear(self, event: Event) -> None:
        self._picked, self._held = ((), ""), []
        if self.session.skipping or not any(event is last for last in self.session.latest[-1:]):
            return
        # One action may bring several events. Of each group, the last sound is the one heard.
        due: dict[Group, str] = {}
        player, away = self.session.view.holder, self.session.match.fixture.site == Site.AWAY
        for each in self.session.latest:
            due |= {group_of(name): name for name in sounds_for(each, player, away)}
        for group, name in due.items():
            if self.session.suspense and group != Group.TABLE:
                self._held.append(name)
            else:
                self.speaker.play(name)

    def follow(self) -> int:
        """Sound any card just picked up or put down, and return the crowd's layers."""
        while self._held and not self.session.suspense:
            self.speaker.play(self._held.pop())
        if (picked := (self.session.chain, self.table.complaint)) != self._picked:
            self._picked = picked
            self.speaker.play("refusal" if self.table.complaint else "flick")
        return excitement(self.session.view)
