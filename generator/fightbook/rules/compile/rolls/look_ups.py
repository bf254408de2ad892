"""look_up(): a table's cell by two choices, one for its row and one for its column."""

from fightbook.engine.names import Index
from fightbook.engine.program.formulas import Value, cell, combine, is_constant, paired
from fightbook.rules import limits
from fightbook.rules.compile.types import NONE, Column, FormulaError, Type, Typed, common_type


def looked_up(
    title: str, table: Type, row: Typed, column: Typed, fallback: Typed | None = None, *, checked: bool
) -> Typed:
    """`fallback` is the value where there is no cell. Without one, `checked` keys need a place for each option."""
    strict = checked and fallback is None
    rows = _placed(row, table.options, f"{title} has no row", strict)
    headings = {name: each.label for name, each in table.columns.items()}
    places = _placed(column, headings, f"{title} has no column", strict)
    columns = {option: table.columns[name] for option, name in places.items()}
    if len(rows) * len(columns) > limits.LOOK_UP_CELLS:
        raise FormulaError(f"A look-up is past the limit of {limits.LOOK_UP_CELLS:,} cells.", "limit")
    # A cell may name any row, so the row key's own type serves only if it has them all.
    kinds = [row.type, table] if set(rows.values()) == set(table.options) else [table, row.type]
    kind, meanings = _cell_type(title, list(columns.values()), [*kinds, column.type])
    cells = {
        paired(across, down): meanings.get(held.cells[row_id], held.cells[row_id])
        for across, row_id in rows.items()
        for down, held in columns.items()
        if held.cells.get(row_id, "") != ""
    }
    keys = combine("pair", row.formula, column.formula)
    found = Typed(cell(keys, f"entry in {title}", cells, kind.zero), kind)
    if fallback is None:
        return found
    shared = common_type(kind, fallback.type)
    listed = cell(keys, "", dict.fromkeys(cells, True), False)
    return Typed(combine("if", listed, found.as_type(shared), fallback.as_type(shared)), shared)


def _placed(key: Typed, labels: dict[str, str], lacking: str, strict: bool) -> dict[str, str]:
    """The row or column for each option that the key may hold."""
    key.as_type(Type("choice"))
    index = Index.of({name: [label] for name, label in labels.items()})
    # A value that a loop keeps may start as one option in quotes, and come to hold any.
    may_hold_any = key.type.written and not is_constant(key.formula)
    options = {name.replace("_", "-"): label for name, label in labels.items()} if may_hold_any else {}
    placed = {}
    for option, label in (options | key.type.options).items():
        if place := index.find(option) or index.find(label):
            placed[option] = place
        elif strict and option != NONE:
            raise FormulaError(f"{lacking} for '{option}'. Add it, or give look_up() a value for such cases.")
    return placed


def _cell_type(title: str, columns: list[Column], candidates: list[Type]) -> tuple[Type, dict[Value, Value]]:
    """The cells' type and, where texts name the options of one of the candidates, the option that each names."""
    if len({column.type.name for column in columns}) != 1:
        raise FormulaError(f"The second choice must name columns of {title} that are all of one type.")
    if columns[0].type.name != "choice":
        return columns[0].type, {}
    texts = {key: text for column in columns for key, text in column.type.options.items() if key}
    for kind in candidates:
        index = Index.of({option: [label] for option, label in kind.options.items()})
        named: dict[Value, Value] = {key: option for key in texts if (option := index.find(key))}
        if len(named) == len(texts) and not kind.written:
            return kind, named
    return Type("choice", texts), {}
