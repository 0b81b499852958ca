"""The sound of one game: what each moment calls for. The crowd backs the player."""

from gridiron.engine import events
from gridiron.engine.events import Event
from gridiron.engine.matchup import Site
from gridiron.engine.state import (
    QUARTERS,
    Call,
    Phase,
    Play,
    Result,
    Score,
    Turnover,
    View,
    is_kick,
    lead_of,
)
from gridiron.ui.screens.game.card_table import CardTable
from gridiron.ui.screens.game.foresight import earned
from gridiron.ui.screens.game.kicking import RETURNS
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.shots import LONG_GAIN, is_breakaway
from gridiron.ui.screens.game.tray import GREAT_CHAIN, LONG_CHAIN
from gridiron.ui.sound.names import MATCHES, Group, group_of
from gridiron.ui.sound.speaker import Speaker

# What the crowd takes for the goal in reach, the closing minutes and a close game.
NEAR_GOAL = 20
LATE_SECONDS = 120
CLOSE_LEAD = 8
# The crowd's answer to bad and good news, by its size.
REACTIONS = {-3: "groan", -2: "groan", -1: "sigh", 1: "applause", 2: "cheer", 3: "roar"}
# Of the sounds of one group that an action brings, the weightiest is heard, or else the last.
WEIGHTS = {"victory": 4, "fanfare": 3, "takeaway": 3, "roar": 3, "groan": 3, "great chain": 2}
WEIGHTS |= {"cheer": 2, "thud": 2, "whoosh": 2, "chain": 1, **dict.fromkeys(MATCHES, 1)}


def note_for(matches: int) -> str:
    return MATCHES[min(matches, len(MATCHES)) - 1]


def sounds_for(event: events.Event, player: int, away: bool = False) -> list[str]:
    fired = isinstance(event, events.Dealt | events.Matched | events.PlayEnded) and event.perks
    return ["perk"] * bool(fired) + _sounds_of_play(event, player, away)


def _sounds_of_play(event: events.Event, player: int, away: bool) -> list[str]:
    fans = 1 - player if away else player
    match event:
        case events.Dealt():
            return ["kick" if event.play.kick_hand in RETURNS else "deal"]
        case events.Matched():
            if len(event.cards) >= GREAT_CHAIN:
                return [note_for(event.matches), "great chain", *["cheer"] * (not away)]
            return [note_for(event.matches), *["chain"] * (len(event.cards) >= LONG_CHAIN)]
        case events.CardAdded():
            return ["perk" if event.free else "flick"]
        case events.PlayEnded():
            return _after_play(event, player, fans)
        case events.Toss():
            return ["cheer"]
        case events.BallPlaced():
            return ["whistle"] if event.after.down else ["drum roll"]
        case events.FlagThrown() | events.TimeoutCalled() | events.TwoMinuteWarning():
            return ["double whistle"]
        case events.PeriodEnded():
            return ["long whistle"]
        case events.GameEnded():
            lead = event.after.score[player] - event.after.score[1 - player]
            verdict = "roar" if (lead > 0) != away else "groan"
            return ["long whistle", verdict if lead else "applause", *["victory"] * (lead > 0)]
    return []


def _after_play(event: events.PlayEnded, player: int, fans: int) -> list[str]:
    play = event.play
    if play.wiped_out and event.penalty is not None:
        return ["double whistle", "sigh" if event.penalty.team == fans else "applause"]
    sounds = (
        ["kick", "whistle"] if is_kick(play.call) and play.kick_hand not in RETURNS else ["whistle"]
    )
    sounds += ["thud"] * (play.result == Result.SACK)
    if play.turnover != Turnover.NONE and play.offense != player:
        sounds.append("takeaway")
    if play.score != Score.NONE:
        size = {Score.TOUCHDOWN: 3, Score.EXTRA_POINT: 1, Score.ROUGE: 1}.get(play.score, 2)
        news = size if play.scorer == fans else -size
        if play.score == Score.TOUCHDOWN and play.scorer == player:
            sounds.append("fanfare")
        elif play.score == Score.ROUGE:
            sounds.append("horn")
    else:
        news = _news_for_offense(play, event.after.downs) * (1 if play.offense == fans else -1)
    return [*sounds, REACTIONS[news]] if news else sounds


def _news_for_offense(play: Play, downs: int) -> int:
    """How a play without a score went, from -3 to 3."""
    if play.turnover != Turnover.NONE:
        return -3
    if play.result == Result.RECOVERED:
        return 3
    if play.result in (Result.NO_GOOD, Result.SACK):
        return -2
    if is_kick(play.call) or play.call in (Call.KNEEL, Call.SPIKE):
        return 0
    if play.yards >= LONG_GAIN or (play.first_down and play.down == downs):
        return 2
    if play.first_down:
        return 1
    if play.down in (0, downs - 1):
        return -2 if play.down == 0 else -1
    return -1 if play.yards < 0 else 0


def excitement(view: View, downs: int) -> int:
    """How many layers of the crowd are heard, from 1 to 3."""
    if view.phase == Phase.OVER:
        return 1
    late = view.period > QUARTERS or (view.period == QUARTERS and view.clock <= LATE_SECONDS)
    stakes = max(0, view.down - (max(downs, 2) - 2))
    stakes += view.down > 0 and view.yards_to_goal <= NEAR_GOAL
    stakes += late and abs(lead_of(view, view.holder)) <= CLOSE_LEAD
    return 1 + min(stakes, 2)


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
        due: dict[Group, str] = {}
        player, away = self.session.view.holder, self.session.match.fixture.site == Site.AWAY
        for each in self.session.latest:
            names = sounds_for(each, player, away)
            if isinstance(each, events.PlayEnded) and is_breakaway(
                each, self.session.rules.first_down
            ):
                names.append("whoosh")
            for name in names:
                if WEIGHTS.get(name, 0) >= WEIGHTS.get(due.get(group_of(name), ""), 0):
                    due[group_of(name)] = name
        if self.session.forced_to_try:
            due[Group.TABLE] = "drum roll"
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
            for name in self._sounds_of_pick(self._picked[0]):
                self.speaker.play(name)
            self._picked = picked
        return excitement(self.session.view, self.session.rules.downs)

    def _sounds_of_pick(self, before: tuple[int, ...]) -> list[str]:
        """Each link is the note of the match that it will make, so a chain climbs the scale."""
        view, rules, chain = self.session.view, self.session.rules, self.session.chain
        if self.table.complaint:
            return ["refusal"]
        if len(chain) <= max(1, len(before)):
            return ["flick"]
        had = earned(view, rules, before)
        earns = any(perk not in had for perk in earned(view, rules, chain))
        return [note_for(view.play.matches + len(chain) - 1), *["perk"] * earns]
