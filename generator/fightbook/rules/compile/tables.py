"""Tables: their rows for formulas and steps, their cells for showing, and the checks on their ranges and totals."""

from contextlib import suppress

from fightbook.engine.dice.codes import Dice, parse_dice, shown
from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.definition import Name, NamingStep, Outcome, Program, Row, Step, outcome_step, unworded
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

from .context import Context, TableData
from .ranges import check_ranges, shown_spans, spans_of
from .rolls.follow_ups import FollowUps, endings, table_step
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
    ranges: list[tuple[Row, RowShape]] = []
    for number, row in enumerate(shape.rows, 1):
        row_id = slug(row.id or row.label) or f"row-{number}"
        if row_id in options and (row.id or not row.range):
            context.report.error(row.place(), "duplicate-id", f"The row id '{row_id}' is used twice.")
        label = context.prose.plain(row.label) if has_markup(row.label) else row.label
        options[row_id] = label or row.range or row_id
        for written, text in (row.model_extra or {}).items():
            with context.at(row, written):
                if key_name(written) not in columns:
                    raise unknown("column", written, [*columns, "range", "id", "label"])
                if sum(key_name(other) == key_name(written) for other in row.model_extra or {}) > 1:
                    raise FormulaError(f"'{written}' is given twice, in different spellings.", "duplicate-key")
                if text is not None:
                    cells[key_name(written)][row_id] = _read_cell(context, columns[key_name(written)], text)
        with context.at(row, "range", rule="table-range"):
            if shape.dice or shape.by or row.range:
                spans = spans_of(context, shape, row)
                ranges += [({"low": low, "high": high, "id": row_id}, row) for low, high in spans]
    if ranges and len({id(row) for _, row in ranges}) == len(shape.rows):
        with context.at(shape, "dice", rule="dice"):
            check_ranges(context, shape, ranges)
    _check_totals(context, shape, columns)
    typed = {name: _column(column, cells[name]) for name, column in columns.items()}
    return TableData(shape, Type("choice", options, typed, table=table_id), [row for row, _ in ranges])


def shown_table(data: TableData, scope: Scope) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """The headings, and the rows with each cell as prose."""
    shape = data.shape
    if shape.modifiers:
        return ("Modifier", shape.heading or "For"), tuple(_checklist(shape.modifiers, scope))
    lines = [[shape.dice or shape.by, shape.heading, *(column.label for column in shape.columns.values())]]
    all_ranged = all(row.range for row in shape.rows)
    for row in shape.rows:
        span = shown_spans(scope.shared.context, shape, row) if all_ranged else ""
        cells = [_shown_cell(column, _cell_of(row, name)) for name, column in shape.columns.items()]
        lines.append([span, row.label if has_markup(row.label) else escaped(row.label), *cells])
    kept = [index for index in range(len(lines[0])) if index > 1 or any(line[index] for line in lines[1:])]
    grid = [tuple(line[index] for index in kept) for line in lines]
    if shape.side_by_side:
        plain = scope.shared.context.prose.plain
        turned = list(zip(*grid, strict=True))
        headings = (shape.heading, *(plain(row.label) if has_markup(row.label) else row.label for row in shape.rows))
        return headings, tuple((escaped(line[0]), *line[1:]) for line in turned[1:])
    return grid[0], tuple(grid[1:])


def table_program(context: Context, table_id: str, data: TableData) -> Program | None:
    """Throwing on a dice table. Its rows are its outcomes, or else those of the tables that they call for."""
    if not data.shape.dice or not data.rows:
        return None
    target, options = context.find(table_id, "table"), data.type.options
    follow_ups = FollowUps(context)
    outcomes: dict[str, Outcome] = {}
    ways = endings(follow_ups.follow("row", data), outcomes)
    last: list[Step] = [{**outcome_step(value, when), "reads": [], "show": follow_ups.thrown} for when, value in ways]
    row: Name = {"label": data.shape.heading or "Result", "called": "the result", "options": options}
    naming: NamingStep = {**unworded(), "name": "row", "value": 0, "otherwise": NONE, "worked": ""}
    program: Program = {
        "address": f"{context.id}/{table_id}",
        "name": target.name,
        "die": context.system.die,
        "throws": True,
        "inputs": [],
        "names": {"row": row, **follow_ups.words},
        "outcomes": outcomes,
        "steps": [table_step(context, naming, table_id), *follow_ups.steps, *last],
    }
    result: Program = to_json(program)
    return result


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
            if key_name(column.running_total_of) not in columns:
                raise unknown("column", column.running_total_of, columns)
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
        with scope.shared.context.at(modifier, "from"):
            target, _ = scope.shared.context.table(modifier.from_)
            rows.append(("", f"Everything in [[table:{target.id}]]"))
    return rows


def _amount(formula: str, scope: Scope) -> str:
    try:
        amount = scope.typed(formula).formula
    except (FormulaError, UnknownError, AlreadyReportedError):
        return formula  # It reads a step's name, or is faulty; the rolls that use it report that.
    if isinstance(amount, int | Dice):
        return shown(amount, scope.shared.die, signed=True)
    return capitalized(Phrases(scope.shared.inputs.words, scope.shared.die).value(amount))
