"""Rules being edited: where they started, and the way back."""

from collections.abc import Hashable, Mapping

from gridiron.errors import InputError
from gridiron.rules import RuleSet, load_rules, locate


class RulesDraft:
    def __init__(self, name: str, difficulty: str) -> None:
        self.base = locate(name)
        self.start = self.rules = load_rules(self.base, difficulty)
        # The rules as some file last held them.
        self.kept = self.start
        self.past: list[RuleSet] = []
        self.future: list[RuleSet] = []
        self._gesture: Hashable = None

    @property
    def edited(self) -> bool:
        return self.rules.values != self.start.values

    @property
    def unsaved(self) -> bool:
        return self.edited and self.rules.values != self.kept.values

    def tried(self, settings: Mapping[str, object]) -> RuleSet:
        """The rules with these changes, or an `InputError` that gives the schema's reason."""
        try:
            return self.rules.changed(settings)
        except InputError as error:
            raise InputError(str(error).splitlines()[0].removeprefix("override: ")) from None

    def change(self, settings: Mapping[str, object], gesture: Hashable = None) -> None:
        """Changes in a row that name the same `gesture`, such as one drag, are undone together."""
        self._become(self.tried(settings), gesture)

    def reset(self) -> None:
        self._become(self.start, None)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _become(self, rules: RuleSet, gesture: Hashable) -> None:
        if rules.values != self.rules.values:
            if gesture is None or gesture != self._gesture:
                self.past.append(self.rules)
            self.rules, self.future, self._gesture = rules, [], gesture

    def _travel(self, towards: list[RuleSet], behind: list[RuleSet]) -> None:
        if towards:
            behind.append(self.rules)
            self.rules, self._gesture = towards.pop(), None
