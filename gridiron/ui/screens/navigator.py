"""The way from one screen to another. A screen asks for the next by name, and never imports it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from gridiron.match.match import Match
from gridiron.ui.kit.dialog import OK, Answer
from gridiron.ui.kit.screen import Stack
from gridiron.ui.saved_games import Competition

if TYPE_CHECKING:
    from gridiron.drills.drill import Drill
    from gridiron.gauntlet.run import Run
    from gridiron.match.replay import Replay
    from gridiron.rules import RuleSet


class Navigator(Protocol):
    """`App` is the real one. A screen pushes its own smaller screens on the `stack` itself."""

    stack: Stack

    def tell(self, title: str, message: str, answers: Sequence[Answer] = (OK,)) -> None:
        """Show a dialog over the current screen."""

    def start(self, match: Match) -> None:
        """Play a new game, asking first if it would abandon a saved one."""

    def start_even(self, rules: str, difficulty: str) -> None:
        """The same for a rule set by name, with nothing to favour either team, and no pregame."""

    def start_run(self, run: "Run") -> None:
        """Begin a run of the Gauntlet, asking first if it would abandon a saved one."""

    def play(
        self, match: Match, pregame: bool = False, competition: Competition | None = None
    ) -> None:
        """Put a game on screen, from wherever it has got to."""

    def leave_game(self) -> None:
        """Go back to the title screen, or the competition's. An unfinished game stays saved."""

    # These replace the screens that are open.
    def show_title(self) -> None: ...
    def show_setup(self) -> None: ...
    def show_drills(self) -> None: ...
    def show_drill(self, drill: "Drill") -> None: ...
    def show_gauntlet(self) -> None: ...
    def show_leagues(self) -> None: ...
    def show_editor(self) -> None: ...
    def show_daily(self) -> None: ...
    def show_code_entry(self) -> None: ...
    def show_statistics(self) -> None: ...
    def show_replays(self) -> None: ...
    def show_final(self, match: Match) -> None: ...

    # These open over the current screen, and come back to it.
    def show_settings(self) -> None: ...
    def show_help(self) -> None: ...
    def show_teams(self) -> None: ...
    def show_code(self, match: Match) -> None: ...
    def show_replay(self, replay: "Replay") -> None: ...
    def show_review(self, replay: "Replay") -> None: ...
    def show_custom_difficulty(self, rules: "RuleSet") -> None: ...
