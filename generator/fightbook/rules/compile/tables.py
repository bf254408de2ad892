"""Tables: their rows for formulas and steps, their cells for showing, and the checks on their ranges and totals."""

from contextlib import suppress

from fightbook.engine.dice.codes import Dice, parse_dice, shown
from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.definition import Outcome, Program, Row, Step, outcome_step
from fightbook.engine.program.formulas import Value, to_json
from fightbook.engine.program.inputs import read_number, read_yes_no
from fightbook.engine.program.text import capitalized, in_sentence, shown_value, typographic
from fightbook.engine.wording.phrases import Phrases
from fightbook.rules import limits
from fightbook.rules.catalog import UnknownError, unknown
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.reading.markdown import escaped, has_markup
from fightbook.rules.schema.entries import ColumnShape, RowShape, TableShape
from fightbook.rules.schema.rolls import ModifierShape

from .context import Context, TableData, one_of
from .ranges import read_ranges, shown_span
from .rolls.follow_ups import FollowUps, endings, naming_step, table_step
from .rolls.scope import Scope
from .types import DICE, NONE, SIMPLE_TYPES, Column, FormulaError, Type


def read_table(context: Context, table_id: str, shape: TableShape) -> TableData | None:
    columns = context.by_name(shape, "columns", shape.columns)
    options: dict[str, str] = {}
    if len(shape.rows) > limits.TABLE_ROWS or len(columns) > limits.TABLE_COLUMNS:
        message = f"The table is past the limit of {limits.TABLE_ROWS:,} rows and {limits.TABLE_COLUMNS} columns."
        context.report.error(shape.place("rows"), "limit", message)
        return None
    cells: dict[str, dict[str, Value]] = {name: {} for name in columns}
    row_ids = [slug(row.id or row.label) or f"row-{number}" for number, row in enumerate(shape.rows, 1)]
    for row_id, row in zip(row_ids, shape.rows, strict=True):
        if row_id in options and (row.id or not row.range):
            context.report.error(row.place(), "duplicate-id", f"The row id '{row_id}' is used twice.")
        options[row_id] = _plain_label(context, row) or row.range or row_id
        for written, text in (row.model_extra or {}).items():
            with context.at(row, written):
                if (name := key_name(written)) not in columns:
                    raise unknown("column", written, [*columns, "range", "id", "label"])
                if sum(key_name(other) == name for other in row.model_extra or {}) > 1:
                    raise FormulaError(f"'{written}' is given twice, in different spellings.", "duplicate-key")
                if text is not None:
                    cells[name][row_id] = _read_cell(context, columns[name], text)
    spans = read_ranges(context, shape)
    rows = [Row(low=low, high=high, id=key) for key, own in zip(row_ids, spans, strict=True) for low, high in own]
    ranges = [", ".join(shown_span(*span) for span in own) for own in spans]
    _check_totals(context, shape, columns)
    typed = {name: _column(column, cells[name]) for name, column in columns.items()}
    return TableData(shape, Type("choice", options, typed, table=table_id), rows, row_ids, ranges)


def shown_table(data: TableData, scope: Scope) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """The headings, and the rows with each cell as prose."""
    shape = data.shape
    if shape.modifiers:
        return ("Modifier", shape.heading or "For"), tuple(_checklist(shape.modifiers, scope))
    lines = [[shape.dice or shape.by, shape.heading, *(column.label for column in shape.columns.values())]]
    all_ranged = all(row.range for row in shape.rows)
    for row, span in zip(shape.rows, data.ranges, strict=True):
        cells = [_shown_cell(column, _cell_of(row, name)) for name, column in shape.columns.items()]
        lines.append([span if all_ranged else "", row.label if has_markup(row.label) else escaped(row.label), *cells])
    kept = [index for index in range(len(lines[0])) if index > 1 or any(line[index] for line in lines[1:])]
    grid = [tuple(line[index] for index in kept) for line in lines]
    if shape.side_by_side:
        turned = list(zip(*grid, strict=True))
        headings = (shape.heading, *(_plain_label(scope.context, row) for row in shape.rows))
        return headings, tuple((escaped(line[0]), *line[1:]) for line in turned[1:])
    return grid[0], tuple(grid[1:])


def table_program(context: Context, table_id: str, data: TableData) -> Program | None:
    """Throwing on a dice table. Its rows are its outcomes, or else those of the tables that they call for."""
    if not data.shape.dice or not data.rows:
        return None
    follow_ups = FollowUps(context)
    outcomes: dict[str, Outcome] = {}
    ways = endings(follow_ups.follow("row", data), outcomes)
    last: list[Step] = [{**outcome_step(value, when), "reads": [], "show": follow_ups.thrown} for when, value in ways]
    program: Program = {
        "address": f"{context.id}/{table_id}",
        "name": context.find(table_id, "table").name,
        "die": context.system.die,
        "throws": True,
        "inputs": [],
        "names": {"row": data.type.named(data.shape.heading or "Result", "the result"), **follow_ups.words},
        "outcomes": outcomes,
        "steps": [table_step(context, naming_step("row", otherwise=NONE), table_id), *follow_ups.steps, *last],
    }
    result: Program = to_json(program)
    return result


def _plain_label(context: Context, row: RowShape) -> str:
    return context.prose.plain(row.label) if has_markup(row.label) else row.label


def _cell_of(row: RowShape, column: str) -> str:
    cells = (text for written, text in (row.model_extra or {}).items() if key_name(written) == key_name(column))
    return " ".join(str(next(cells, None) or "").split())


def _read_cell(context: Context, column: ColumnShape, text: object) -> Value:
    if not isinstance(text, str):
        raise RollError("A cell must be text. Text that starts with '[' or '{' needs quotes.")
    if column.type in ("dice", "throw"):
        return parse_dice(text, context.system.die)
    if column.type == "table":
        return context.find(text, "table").id
    if column.type == "text":
        return context.prose.plain(text)
    return read_number(text) if column.type == "number" else read_yes_no(text)


def _column(shape: ColumnShape, cells: dict[str, Value]) -> Column:
    if shape.type == "throw":
        return Column(shape.label, DICE, cells, "throw")
    if shape.type == "table":
        return Column(shape.label, Type("choice", {str(each): str(each) for each in cells.values()}), cells, "table")
    if shape.type != "text":
        return Column(shape.label, SIMPLE_TYPES[shape.type], cells)
    options = {slug(str(text)): str(text) for text in cells.values()}
    return Column(shape.label, Type("choice", options), {row: slug(str(text)) for row, text in cells.items()})


def _shown_cell(column: ColumnShape, text: str) -> str:
    if column.type == "text":
        return text
    if column.type == "table":
        return text and f"[[table:{slug(text)}]]"
    if column.type == "yes-no":
        with suppress(RollError):  # Reading the table reports a cell that is neither.
            return capitalized(shown_value(read_yes_no(text), 0))
    return typographic(text)


def _check_totals(context: Context, shape: TableShape, columns: dict[str, ColumnShape]) -> None:
    for name, column in columns.items():
        with context.at(column, "running_total_of"):
            if not column.running_total_of:
                continue
            one_of("column", columns, column.running_total_of)
            total = 0
            for index, row in enumerate(shape.rows):
                total += read_number(_cell_of(row, column.running_total_of) or "0")
                if (stated := read_number(_cell_of(row, name) or str(total))) != total:
                    message = f"{column.label} is given as {stated}, but the rows so far add up to {total}."
                    context.warn_unless_excused(shape, "table-total", message, "rows", index, name)
                    total = stated


def _checklist(modifiers: list[ModifierShape], scope: Scope) -> list[tuple[str, str]]:
    rows = []
    for modifier in modifiers:
        if not modifier.from_:
            label = f"Each {in_sentence(modifier.each)}" if modifier.each else modifier.for_ or modifier.if_
            is_stale = "add" in modifier.node.amended and "shown" not in modifier.node.amended
            amount = typographic(modifier.shown) if modifier.shown and not is_stale else _amount(modifier.add, scope)
            rows.append((escaped(amount), escaped(label)))
            continue
        with scope.context.at(modifier, "from"):
            target, _ = scope.context.table(modifier.from_)
            rows.append(("", f"Everything in [[table:{target.id}]]"))
    return rows


def _amount(formula: str, scope: Scope) -> str:
    try:
        amount = scope.typed(formula).formula
    except (FormulaError, UnknownError, AlreadyReportedError):
        return formula  # It reads a step's name, or is faulty; the rolls that use it report that.
    if isinstance(amount, int | Dice):
        return shown(amount, scope.roll.die, signed=True)
    return capitalized(Phrases(scope.roll.inputs.words, scope.roll.die).value(amount))
