"""The ladder as this player has it: the drills, their stars, and which to play next."""

from collections.abc import Callable

from gridiron.drills.drill import Drill
from gridiron.drills.files import Rung, ladder
from gridiron.drills.schema import STARS
from gridiron.drills.stars import Stars
from gridiron.errors import InputError


class Progress:
    """`tell` shows the player a title and a message."""

    def __init__(self, tell: Callable[[str, str], object]) -> None:
        self._tell = tell
        self._stars = Stars()
        # Whether the last attempt to use the stars' file worked. A failure is told once.
        self._keeping = True
        self.rungs: list[Rung] = []

    @property
    def drills(self) -> list[Drill]:
        return [drill for rung in self.rungs for drill in rung.drills]

    def stars(self, drill: Drill) -> int:
        return self._stars.of(drill.key)

    @property
    def due(self) -> Drill:
        """The first drill with no star or, failing that, the first that lacks one."""
        return min(self.drills, key=lambda it: (self.stars(it) > 0, self.stars(it) == STARS))

    def after(self, drill: Drill) -> Drill | None:
        drills = self.drills
        return next(iter(drills[drills.index(drill) + 1 :]), None)

    def read_ladder(self) -> None:
        """It is read at each visit, since a user may have edited their files meanwhile."""
        self.rungs = ladder()

    def load_stars(self) -> None:
        self._with_file("Your stars could not be read", self._stars.load)

    def earn(self, drill: Drill, stars: int) -> None:
        if stars > self.stars(drill):
            self._with_file("Your stars were not saved", lambda: self._stars.earn(drill.key, stars))

    def _with_file(self, title: str, use: Callable[[], None]) -> None:
        try:
            use()
        except InputError as error:
            if self._keeping:
                self._tell(title, str(error))
            self._keeping = False
        else:
            self._keeping = True
