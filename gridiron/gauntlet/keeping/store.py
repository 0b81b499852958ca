"""A run's way from its save to its record, in an order that survives a kill.

The save is written first, then the record, and the save is deleted last. Each step can be taken
again, so whatever was left undone is finished at the next visit.
"""

from gridiron.errors import InputError
from gridiron.gauntlet.keeping.formats import folder
from gridiron.gauntlet.keeping.records import Records
from gridiron.gauntlet.keeping.saved_run import SavedRun, read_run
from gridiron.storage.slots import Slot


class RunStore:
    """One running program's runs. `saved` is the one under way, or the one that has just ended."""

    def __init__(self) -> None:
        self.slot = Slot(folder(), "run", read_run)
        self.records = Records()
        self.saved: SavedRun | None = None
        # Whether the file is as far on as `saved`.
        self.saving = True

    def load(self) -> list[str]:
        """Find the run under way, and return what was wrong with any file that was passed over."""
        problems = self.records.load()
        while self.saved is None:
            try:
                if (saved := self.slot.load()) is None:
                    break
                abandoned = self.records.has(saved.notes.id) and not saved.ended
                self.saved = None if abandoned else saved
                if abandoned or saved.ended:
                    self._finish(saved)
            except InputError as error:
                problems.append(str(error))
        return problems

    def release(self) -> None:
        """Leave the run for any copy of the program to load, unless that would lose moves."""
        if self.saving:
            self.slot.close()
            self.saved = None

    def begin(self, saved: SavedRun) -> None:
        """Replace the run under way which, once it has begun, is recorded as abandoned."""
        before, self.saved = self.saved, saved
        try:
            if before is not None and before.begun and not before.ended:
                self._finish(before)
        except InputError:
            # The old run stays in its file, and the new one gets another.
            self.keep()
            raise
        self.keep()

    def keep(self) -> None:
        """Store the run after a move. Raises InputError, and the next call tries again."""
        if (saved := self.saved) is None:
            return
        saved.settle()
        saved.notes.moves += 1
        self.saving = False
        try:
            self.slot.write(saved.text())
        except InputError:
            # The record may have room where the save has none.
            if not saved.ended:
                raise
        if saved.ended:
            self._finish(saved)
        self.saving = True

    def _finish(self, saved: SavedRun) -> None:
        try:
            self.records.note(saved)
            self.slot.clear()
        except InputError:
            self.slot.pass_over()
            raise
