"""Reading a goals file."""

from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import pairwise
from pathlib import Path
from typing import Annotated

from pydantic import Field

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.rules import RuleSet, load_rules, locate
from gridiron.rules.loading import DIFFICULTY_NAME, MAX_DIFFICULTIES
from gridiron.rules.ruleset import VETERAN
from gridiron.rules.sources import folder_of, is_file, rule_files
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import Document, KeyPath, dotted, printable, suggestion
from gridiron.storage.yaml.messages import describe
from gridiron.storage.yaml.reading import check_format, read_written, validated
from gridiron.storage.yaml.sections import Section
from gridiron.tools.compare.defaults import spelled_out
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.tuning.goal_schema import GoalFile, GoalsSchema, Number
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.players import SKILLED, Players
from gridiron.tools.tuning.shapes import ShapeReader
from gridiron.tools.tuning.tables import out_of_step, table_holding, table_paths
from gridiron.tools.tuning.varied import VariedNumber, VariedTable, read_varied

# The version of goals files.
FORMAT = 1
MAX_VARIED = 200
# In `allow`, this stands for every warning.
ANY_WARNING = "all"
BUILT_IN_GOALS = DATA / "goals"

EXAMPLES = {
    "vary": "a setting and its bounds, such as `first_down: [30, 50]`",
    "goals": "a metric and its target, such as `win_rate: {value: 0.5, within: 0.02}`",
    "ladder": "names and their goals, such as `easy: {win_rate: {value: 0.8, within: 0.02}}`",
}

Bounds = Annotated[list[Number], Field(min_length=2, max_length=2)]


class TaskSchema(Section):
    format: int = FORMAT
    rules: str = "classic"
    difficulty: str = VETERAN
    player: str = SKILLED
    vary: dict[str, Bounds] = Field(max_length=MAX_VARIED)
    goals: GoalsSchema | None = None
    ladder: dict[str, GoalsSchema] | None = Field(default=None, max_length=MAX_DIFFICULTIES)
    allow: list[str] = Field(default=[], max_length=MAX_VARIED)
    trade_off: list[str] | None = Field(default=None, min_length=2, max_length=2)
    trade_off_points: int = Field(default=5, ge=2, le=12)


@dataclass(frozen=True)
class DifficultyTask:
    """One difficulty to tune: its starting rules, what may change, and what is wanted."""

    rules: RuleSet
    numbers: list[VariedNumber]
    tables: list[VariedTable]
    goals: list[Goal]

    @property
    def name(self) -> str:
        return self.rules.difficulty

    @property
    def paths(self) -> list[KeyPath]:
        """Every setting that may change."""
        numbers = [path for number in self.numbers for path in number.paths]
        return numbers + [path for table in self.tables for path in table.paths]

    @property
    def tables_touched(self) -> set[KeyPath]:
        return {table for path in self.paths if (table := table_holding(path))}


@dataclass(frozen=True)
class TuningTask:
    """A goals file. Its `difficulties` are easiest first, and without a ladder there is one."""

    path: Path
    rules_path: Path
    player: str
    difficulties: list[DifficultyTask]
    is_ladder: bool
    players: Players = field(default_factory=Players, compare=False)
    # The ids of the warnings that the answer may bring.
    allowed: frozenset[str] = frozenset()
    # Two goals to draw the curve between, or none, and the most points that it may have.
    trade_off: tuple[Goal, ...] = ()
    trade_off_points: int = 0

    @property
    def anchor(self) -> int:
        """Which to tune first: the one with most goals, or else veteran, or else the middle."""
        difficulties, middle = self.difficulties, (len(self.difficulties) - 1) / 2
        return max(
            range(len(difficulties)),
            key=lambda at: (
                len(difficulties[at].goals),
                difficulties[at].name == VETERAN,
                -abs(at - middle),
            ),
        )

    @property
    def references(self) -> list[Path]:
        """The play-by-play files that goals name."""
        shapes = [
            goal.shape
            for difficulty in self.difficulties
            for goal in difficulty.goals
            if goal.shape
        ]
        return [path for shape in shapes for path in shape.files]

    def named(self, difficulty: str, name: str) -> str:
        return f"{difficulty}.{name}" if self.is_ladder else name


def load_task(source: str | Path) -> TuningTask:
    """Read a goals file, by its path or by the name of a built-in one."""
    path = _locate_goals(source)
    return read_task(read_written(path, TaskSchema), path)


def read_task(document: Document, path: Path, start: RuleSet | None = None) -> TuningTask:
    """The goals in a document that stands at `path`. `start` takes the place of its rules."""
    check_format(document, FORMAT)
    _check_sections(document)
    written = validated(TaskSchema, document)
    folder, players = folder_of(path), Players()
    player = players.read(document, ("player",), written.player, folder)
    try:
        rules_path = locate(written.rules, beside=folder)
    except InputError as error:
        raise InputError(f"{document.place('rules')}: rules: {error}") from None
    allowed = _allowed(document, written.allow)
    task = TuningTask(path, rules_path, player, [], written.ladder is not None, players, allowed)
    goal_file = GoalFile(document, folder, players, player, ShapeReader(document, folder))
    difficulties = _starting_rules(document, written, rules_path, start)
    for written_rules, key in zip(
        difficulties, written.ladder or [written.difficulty], strict=True
    ):
        name = written_rules.difficulty
        rules = reduce(spelled_out, written.vary, written_rules)
        numbers, tables = read_varied(document, written.vary, rules)
        blocks: dict[KeyPath, GoalsSchema] = {("goals",): written.goals} if written.goals else {}
        if written.ladder:
            blocks["ladder", key] = written.ladder[key]
        goals = goal_file.goals(blocks, rules.engine.downs)
        for bot in players.values():
            bot.check(rules.engine)
        if not goals:
            raise document.error(list(blocks)[-1], f"is empty. Give it {EXAMPLES['goals']}.")
        named = [replace(goal, name=task.named(name, goal.name)) for goal in goals]
        task.difficulties.append(DifficultyTask(rules, numbers, tables, named))
    _check_fixed_tables(document, task.difficulties)
    pair = _trade_off(document, written, task)
    return replace(task, trade_off=pair, trade_off_points=written.trade_off_points * bool(pair))


def _allowed(document: Document, written: list[str]) -> frozenset[str]:
    known = [*thresholds().faults, ANY_WARNING]
    ids = [spelt(id, known) for id in written]
    for at, id in enumerate(ids):
        if id not in known:
            problem = f"must be a warning's id, not {describe(id)}. {suggestion(id, known)}"
            raise document.error(("allow", at), problem)
    return frozenset(known if ANY_WARNING in ids else ids)


def _trade_off(document: Document, written: TaskSchema, task: TuningTask) -> tuple[Goal, ...]:
    """The two goals that `trade_off` names, or else two that are both to be pushed."""
    goals = {goal.name: goal for goal in task.difficulties[0].goals}
    aims = max(([g.name for g in each.goals if g.aim] for each in task.difficulties), key=len)
    names = [spelt(name, goals) for name in written.trade_off or (aims if aims[1:] else ())]
    key = ("trade_off" if written.trade_off else "ladder" if task.is_ladder else "goals",)
    if names and task.is_ladder:
        raise document.error(key, "asks for a trade-off, which is for one difficulty at a time.")
    if names and (set(aims) - set(names) or len(set(names)) != 2):
        problem = "must leave two different goals to trade, and no other to maximize or minimize."
        raise document.error(key, problem)
    for at, name in enumerate(names):
        if name not in goals:
            problem = f"must be one of the goals, not {describe(name)}. {suggestion(name, goals)}"
            raise document.error((*key, at), problem)
    return tuple(goals[name] for name in names)


def _locate_goals(source: str | Path) -> Path:
    path = Path(source)
    if is_file(path) or str(source) != path.name or not path.name:
        return path
    built_in = rule_files(BUILT_IN_GOALS)
    for each in built_in:
        if path.name.lower() in (each.name, each.stem):
            return each
    if path.suffix or not built_in:
        return path
    advice = suggestion(path.name, [each.stem for each in built_in])
    raise InputError(f'There is no goals file named "{printable(path.name)}". {advice}')


def _check_sections(document: Document) -> None:
    for key, example in EXAMPLES.items():
        if key in document.data and document.data[key] in (None, {}, []):
            raise document.error((key,), f"is empty. Give it {example}.")
    if not document.data.keys() & {"goals", "ladder"}:
        validated(TaskSchema, document)
        raise document.error(("goals",), f"is missing. Give it {EXAMPLES['goals']}.")
    if document.data.keys() >= {"difficulty", "ladder"}:
        raise document.error(("difficulty",), "cannot go with ladder, which names difficulties.")


def _starting_rules(
    document: Document, written: TaskSchema, path: Path, start: RuleSet | None
) -> list[RuleSet]:
    known = load_rules(path).difficulties
    if written.ladder is None:
        if spelt(written.difficulty, known) not in known:
            raise document.error(
                ("difficulty",),
                f"must be a difficulty of {path.stem}, not {describe(written.difficulty)}. "
                f"{suggestion(written.difficulty, known)}",
            )
        return [start or load_rules(path, written.difficulty)]
    names = [spelt(name, known) for name in written.ladder]
    if len({*names, *known} - {VETERAN}) > MAX_DIFFICULTIES:
        problem = f"would give the rules more than {MAX_DIFFICULTIES} difficulties."
        raise document.error(("ladder",), problem)
    rules = []
    for at, name in enumerate(names):
        if not DIFFICULTY_NAME.fullmatch(name):
            problem = "is not a usable name. Use up to 40 letters and digits."
            raise document.error(("ladder", name), problem)
        # A new difficulty starts as the nearest old one, so that the ladder starts in order.
        old = [(abs(at - place), each) for place, each in enumerate(names) if each in known]
        like = start or load_rules(path, min(old)[1] if old else VETERAN)
        rules.append(replace(like, difficulty=name))
    return rules


def _check_fixed_tables(document: Document, difficulties: list[DifficultyTask]) -> None:
    for easier, harder in pairwise(difficulties):
        if lone := sorted(map(dotted, set(easier.paths) ^ set(harder.paths))):
            fault = f"names {lone[0]}, which only one of {easier.name} and {harder.name} has."
            raise document.error(("vary",), f"{fault} Name settings that every rung has.")
        fixed = [path for path in table_paths(easier.rules) if path not in easier.tables_touched]
        if problem := out_of_step(easier.rules, harder.rules, fixed):
            advice = "List the easiest rung first, or vary that table."
            raise document.error(("ladder", harder.name), f"is out of order: {problem} {advice}")
