"""What a table's diagram shows of each row."""

from fightbook.engine.dice.codes import shown
from fightbook.rules.model import Diagram, Mark
from fightbook.rules.problems import Problem

from .context import Context, TableData
from .types import NUMBER

_MOST_MARKS = 8  # More would not fit across a column or a phone.


def table_diagram(context: Context, data: TableData) -> Diagram | None:
    shape = data.shape
    if not shape.diagram:
        return None
    column = next((each for each in data.type.columns.values() if each.type == NUMBER), None)
    marks = []
    for key, span in zip(data.row_ids, data.ranges, strict=True):
        cell = column.cells.get(key) if column else None
        value = span or (shown(cell) if isinstance(cell, int) else "")
        marks.append(Mark(key, data.type.options[key], value, _body_parts(key) if shape.diagram == "body" else ()))
    if not 2 <= len(marks) <= _MOST_MARKS:
        fault = f"A diagram takes 2 to {_MOST_MARKS} rows."
    elif shape.diagram == "body" and not any(mark.parts for mark in marks):
        fault = "No row can be placed on the figure. Give rows ids such as head, body, left-arm or legs."
    else:
        return Diagram(shape.diagram, tuple(marks))
    # A house rule may add or remove rows, and the table stands without its diagram.
    context.report_unless_house_ruled(Problem(shape.place("diagram"), "warning", "diagram", fault))
    return None


def _body_parts(row_id: str) -> tuple[str, ...]:
    words = {word.removesuffix("s") for word in row_id.split("-")}
    sides = [side for side in ("right", "left") if side in words] or ["right", "left"]
    limbs = [f"{side}-{limb}" for limb in ("arm", "leg") if limb in words for side in sides]
    return (*(["head"] if "head" in words else []), *(["body"] if words & {"body", "torso", "chest"} else []), *limbs)
