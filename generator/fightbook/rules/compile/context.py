"""The state of one system while it is built, and the place at which errors are reported."""

from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self, TypeVar

from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name, label_from, slug
from fightbook.engine.program.definition import Row
from fightbook.rules import limits
from fightbook.rules.catalog import Catalog, Target, UnknownError, unknown
from fightbook.rules.checks.prose_links import ProseChecker
from fightbook.rules.model import Change
from fightbook.rules.problems import AlreadyReportedError, Place, Problem, Report
from fightbook.rules.reading.nodes import Map
from fightbook.rules.schema.entries import EntryShape, RollShape, TableShape
from fightbook.rules.schema.rolls import ProcedureShape
from fightbook.rules.schema.shapes import Shape
from fightbook.rules.schema.system import SystemShape

from .types import FormulaError, Type

Item = TypeVar("Item")
StepWatcher = Callable[[Place, set[str]], None]  # Called with each step's place, and the names set before the step.


class Wanted(NamedTuple):
    """The part of a system that a command needs. Standard procedures and examples are always left out."""

    rolls: Set[str]  # The ids of those whose steps are compiled.
    answers: bool = False  # Also the reactions and, if `rolls` has any, the rolls that reactions call for.
    odds_only: bool = False  # Leaves out the rolls' words, notes, effects and fills, which decide no outcome.


@dataclass(frozen=True)
class TableData:
    """A table as formulas and steps see it."""

    shape: TableShape
    type: Type
    rows: list[Row]  # Empty unless it has ranges.
    row_ids: list[str]  # One for each row as written, like `ranges`.
    ranges: list[str]  # Ready to show.


@dataclass
class Context:
    id: str
    system: SystemShape
    catalog: Catalog
    report: Report
    prose: ProseChecker
    procedures: dict[str, ProcedureShape] = field(default_factory=dict)
    watch_step: StepWatcher | None = None
    changes: Sequence[Change] = ()  # By this system's house rules.
    wanted: Wanted | None = None  # None for the whole system.
    odds_only: bool = False  # As `wanted` says.
    tables: dict[str, TableData] = field(default_factory=dict)
    used_excuses: set[tuple[Place, str]] = field(default_factory=set)  # By the entry's place.
    house_steps_reached: dict[Place, bool] = field(default_factory=dict)  # Whether any roll gets to each such step.
    rolls: dict[str, RollShape] = field(default_factory=dict)  # Maneuvers too, by id.
    _places: list[tuple[Shape, tuple[str | int, ...], str]] = field(default_factory=list)  # Of the open `at` blocks.

    @property
    def place(self) -> Place:
        """Where what is being compiled was written."""
        return self._places[-1][0].place(*self._places[-1][1]) if self._places else self.system.place()

    @property
    def node(self) -> Map:
        """The step, modifier or declaration that is being compiled, as it was written."""
        return (self._places[-1][0] if self._places else self.system).node

    def unreported(self) -> "Context":
        """A copy whose problems nobody is shown."""
        return replace(self, report=Report())

    def find(self, text: str, category: str) -> Target:
        return self.catalog.find(self.id, text, category)

    def table(self, text: str) -> tuple[Target, TableData]:
        target = self.find(text, "table")
        if target.banned:
            raise FormulaError(
                f"The table {target.name} is banned by a house rule, but this needs it.", "house-rule-stranded"
            )
        if target.id not in self.tables:
            raise AlreadyReportedError
        return target, self.tables[target.id]

    def at(self, shape: Shape, *path: str | int, rule: str = "value") -> Self:
        """For a `with` block: a fault raised inside is reported at this place, and work goes on after the block."""
        self._places.append((shape, path, rule))
        return self

    def __enter__(self) -> None:
        """Not a `contextmanager`, which costs three times as much: a load enters a hundred thousand blocks."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        shape, path, rule = self._places.pop()
        if error is None:
            return False
        if isinstance(error, AlreadyReportedError):
            self.report.error_count += 1
        elif isinstance(error, FormulaError):
            self.report.error(shape.place(*path), error.rule, str(error))
        elif isinstance(error, UnknownError):
            self.report.error(shape.place(*path), "unknown-reference", str(error))
        elif isinstance(error, RollError):
            self.report.error(shape.place(*path), rule, str(error))
        else:
            return False
        return True

    def read(self, shape: Shape, key: str, reader: Callable[[str], Item], default: Item) -> Item:
        """What `reader` makes of a key's text. `default` if the key is left out, or has a fault, which is reported."""
        if text := getattr(shape, key):
            with self.at(shape, key):
                return reader(text)
        return default

    def read_each(self, shape: Shape, key: str, reader: Callable[[Any], Item]) -> list[Item]:
        """What `reader` makes of each item in a key's list. A faulty item is reported and left out."""
        found = []
        for index, item in enumerate(getattr(shape, key)):
            with self.at(shape, key, index):
                found.append(reader(item))
        return found

    def report_unless_house_ruled(self, problem: Problem) -> None:
        """For a fault that the game can live with if a house rule causes it, such as a foe's banned maneuver."""
        if self.changes:
            self.report.in_doubt.add(problem.place)
        else:
            self.report.add(problem)

    def warn_unless_excused(self, entry: EntryShape, rule: str, message: str, *path: str | int) -> None:
        if any(rule in ruling.excuses for ruling in entry.rulings):
            self.used_excuses.add((entry.place(), rule))
        else:
            self.report.warn(entry.place(*path), rule, message)

    def by_name(self, shape: Shape, key: str, items: dict[str, Item], *, ids: bool = False) -> dict[str, Item]:
        """A mapping with its keys as formulas write them, or as ids."""
        result: dict[str, Item] = {}
        if len(items) > limits.DECLARATIONS:
            self.report.error(shape.place(key), "limit", f"'{key}' is past the limit of {limits.DECLARATIONS} items.")
            return result
        for written, item in items.items():
            name = slug(written) if ids else key_name(written)
            if not name or name in result:
                problem = "is given twice, in different spellings" if name else "needs a letter or digit"
                self.report.error(shape.place(key, written), "duplicate-key", f"'{written}' {problem}.")
            else:
                result[name] = item
        return result


def one_of(what: str, known: Collection[str], written: str, spelling: Callable[[str], str] = key_name) -> str:
    """The known name that is written here. Any other is an error, with a hint."""
    if (name := spelling(written)) not in known:
        raise unknown(what, written, known)
    return name


def labelled(options: dict[str, str]) -> dict[str, str]:
    """Labels by id, for a list of options or kinds."""
    result = {
        slug(option): label or (option if option != slug(option) else label_from(option))
        for option, label in options.items()
    }
    if len(result) < len(options) or "" in result:
        raise FormulaError("Each option needs an id of its own, made of letters or digits.", "duplicate-key")
    return result
