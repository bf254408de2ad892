"""What a table's rows call for once one has come up: dice to throw, or a throw on another table."""

from dataclasses import dataclass, field
from functools import reduce
from typing import Literal

from fightbook.engine.dice.codes import NO_DICE, parse_dice
from fightbook.engine.program.definition import Name, NamingStep, Outcome, Part, RollStep, Step, TableStep, unworded
from fightbook.engine.program.formulas import Formula, cell, combine, reference
from fightbook.engine.program.text import in_sentence
from fightbook.rules import limits
from fightbook.rules.compile.context import Context, TableData
from fightbook.rules.compile.types import NONE, NUMBER, Column, FormulaError, Type, Typed, common_type


@dataclass
class Called:
    """A table that has been thrown on or looked up, and what its rows go on to."""

    name: str  # Of the step that holds its row.
    data: TableData
    results: dict[str, Typed] = field(default_factory=dict)  # By column: the number thrown, or the other table's row.
    tables: dict[str, "Called"] = field(default_factory=dict)  # By the row that calls for each.


def naming_step(name: str, when: Formula = True, otherwise: Formula = 0) -> NamingStep:
    return {**unworded(when), "name": name, "value": otherwise, "otherwise": otherwise, "worked": ""}


def roll_step(naming: NamingStep, by: Literal["you", "foe"]) -> RollStep:
    """A plain throw of `naming`'s value."""
    return {
        **naming,
        "kind": "roll",
        "modifiers": [],
        "by": by,
        "against": None,
        "if_no_dice": "",
        "options": {},
        "details": [],
    }


def table_step(context: Context, naming: NamingStep, table: str, at: Formula | None = None) -> TableStep:
    """Looks the number `at` up in the table, or else throws the table's dice."""
    target, data = context.table(table)
    return {
        **naming,
        "kind": "table",
        "value": parse_dice(data.shape.dice, context.system.die) if at is None else at,
        "table": {"text": target.name, "ref": target.ref},
        "rows": data.rows,
        "thrown": at is None,
        "quiet": False,
    }


class FollowUps:
    """Collects the steps that follow one table's, and the words for their names."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.steps: list[Step] = []
        self.words: dict[str, Name] = {}
        self.thrown: list[str] = []  # The names of the throws of dice.

    def follow(self, name: str, data: TableData, trail: tuple[str, ...] = ()) -> Called:
        called, trail = Called(name, data), (*trail, data.type.table)
        for key, column in data.type.columns.items():
            if column.calls_for == "throw" and column.cells:
                called.results[key] = self._throw(name, key, column)
            elif column.calls_for == "table" and column.cells:
                called.results[key] = self._tables(called, key, column, trail)
        return called

    def _throw(self, row: str, key: str, column: Column) -> Typed:
        naming = self._naming(row, key, list(column.cells), column.label, NUMBER)
        dice = cell(reference(row), f"dice under {column.label}", column.cells, NO_DICE)
        self.steps.append(roll_step({**naming, "value": dice}, "you"))
        self.thrown.append(naming["name"])
        return Typed(reference(naming["name"]), NUMBER)

    def _tables(self, caller: Called, key: str, column: Column, trail: tuple[str, ...]) -> Typed:
        found: Formula = NONE
        kinds: list[Type] = []
        for table_id in dict.fromkeys(map(str, column.cells.values())):
            target, data = self._context.table(table_id)
            if table_id in trail:
                raise FormulaError(
                    f"Tables call for one another in a circle: {' → '.join([*trail, table_id])}.", "step"
                )
            if not (data.shape.dice and data.rows):
                raise FormulaError(f"A row of {trail[-1]} calls for {target.name}, which has no 'dice'.", "step")
            if len(trail) > limits.TABLE_CALLS or len(kinds) >= limits.TABLE_CALLS:
                raise FormulaError(f"Tables call for one another past the limit of {limits.TABLE_CALLS}.", "limit")
            rows = [row for row, wanted in column.cells.items() if wanted == table_id]
            naming = self._naming(caller.name, key, rows, target.name, data.type)
            self.steps.append(table_step(self._context, naming, table_id))
            caller.tables |= dict.fromkeys(rows, self.follow(naming["name"], data, trail))
            found = combine("if", naming["when"], reference(naming["name"]), found)
            kinds.append(data.type)
        return Typed(found, reduce(common_type, kinds))

    def _naming(self, row: str, key: str, rows: list[str], label: str, kind: Type) -> NamingStep:
        if len(self.steps) >= limits.ROLL_STEPS:
            raise FormulaError(f"What the rows call for is past the limit of {limits.ROLL_STEPS} steps.", "limit")
        public, _, mark = row.partition("#")
        name = f"{public}_{key}#{mark}-{len(self.steps)}"
        self.words[name] = kind.named(label, f"the {in_sentence(label)}")
        return naming_step(name, combine("in", reference(row), *rows), kind.zero)


def endings(
    called: Called, outcomes: dict[str, Outcome], path: tuple[tuple[TableData, str], ...] = ()
) -> list[tuple[Formula, Formula]]:
    """For rolling a table by itself: each way to end, as its condition and its outcome. Those go into `outcomes`."""
    found: list[tuple[Formula, Formula]] = []
    last: dict[str, Formula] = {}
    for row in called.data.type.options:
        rows = (*path, (called.data, row))
        if row in called.tables:
            here = combine("==", reference(called.name), row)
            found += [
                (combine("and", here, when), value) for when, value in endings(called.tables[row], outcomes, rows)
            ]
            continue
        last[row] = outcome = "-".join(each for _, each in rows)
        if outcome in outcomes:
            raise FormulaError(
                f"Two ways through the tables are both called '{outcome}'. Give a row another id.", "duplicate-id"
            )
        if len(outcomes) >= limits.TABLE_ROWS:
            raise FormulaError(
                f"With the tables that it calls for, it is past the limit of {limits.TABLE_ROWS:,} rows.", "limit"
            )
        label = ": ".join(data.type.options[each] for data, each in rows)
        words = " ".join(text for data, each in rows for text in _texts(data, each))
        text = [Part(text=words)] if words else []
        outcomes[outcome] = {"label": label, "short": label, "success": True, "text": text, "effects": []}
    return [*found, (True, cell(reference(called.name), "", last, NONE) if path else reference(called.name))]


def _texts(data: TableData, row: str) -> list[str]:
    columns = [column for column in data.type.columns.values() if column.type.name == "choice" and not column.calls_for]
    return [column.type.options[str(column.cells[row])] for column in columns if row in column.cells]
