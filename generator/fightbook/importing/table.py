"""Finds the header in a grid, and says what each column and row is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import fold, key_name, slug
from fightbook.rules import limits
from fightbook.rules.catalog import unknown
from fightbook.rules.model import System
from fightbook.rules.problems import FightbookError

from .grids import Cell, Grid
from .questions import Questions

STAT = "stats."  # A column's field is a maneuver's key, or this and a stat's name.
KEYS = ("name", "kind", "summary", "text", "requires", "tags")
_ALSO_HEADED = {
    "name": ("maneuver", "manoeuvre", "technique", "skill", "move"),
    "kind": ("type", "category"),
    "text": ("description",),
    "requires": ("requirements", "requirement", "prerequisites", "prerequisite"),
    "tags": ("tag",),
}
_WITH_UNIT = re.compile(r"(.+?)\s*[(\[](.+)[)\]]", re.S)


@dataclass(frozen=True)
class Row:
    number: int  # As the spreadsheet counts.
    cells: dict[str, Cell]  # By field.
    headings: dict[str, str]  # By field.

    def column(self, field: str) -> tuple[str, str]:
        """The names by which `--read` may call a field's column."""
        return self.headings[field], field.removeprefix(STAT)

    def text(self, field: str) -> str:
        """The field's cell, on one line."""
        return " ".join(self.cells.get(field, Cell()).text.split())


class Headings:
    """The field that a heading stands for. In a game that is yet to be made, any unknown heading is a stat."""

    def __init__(self, system: System | None, renamed: Mapping[str, str]) -> None:
        self._system = system
        self._renamed = {fold(heading): to for heading, to in renamed.items()}
        self._fields = {key: key for key in KEYS}
        for name, stat in system.stats.items() if system else ():
            for heading in (name, stat.label, f"{name} {stat.unit}", f"{stat.label} {stat.unit}"):
                self._fields.setdefault(fold(heading), STAT + name)
        self._usual = {other: key for key, others in _ALSO_HEADED.items() for other in others}
        if system:
            self._usual[fold(system.noun)] = "name"
            for to in filter(None, renamed.values()):
                if fold(to) not in self._fields:
                    raise FightbookError(f"--column: {unknown('key or stat', to, [*KEYS, *system.stats])}")

    def known(self, cells: list[Cell]) -> list[str]:
        """Each cell's field as a heading, or nothing. 'Move' or 'Type' counts only if no column has the proper name."""
        headings = [fold(self._renamed.get(fold(cell.text), cell.text)) for cell in cells]
        fields = [self._fields.get(heading, "") for heading in headings]
        for heading, key in self._usual.items():
            if heading in headings and key not in fields and not fields[headings.index(heading)]:
                fields[headings.index(heading)] = key
        return fields

    def fields(self, cells: list[Cell]) -> list[str]:
        def new_stat(heading: str) -> str:
            name = key_name(label_and_unit(self._renamed.get(fold(heading), heading))[0])
            return STAT + name if name and not self._system else ""

        return [known or new_stat(cell.text) for known, cell in zip(self.known(cells), cells, strict=True)]

    def weight(self, cells: list[Cell]) -> int:
        """How much a row looks like the header. A title has one cell, and a header usually more."""
        fields = self.known(cells)
        return "name" in fields and sum(map(bool, fields)) + (sum(bool(cell.text) for cell in cells) > 1)

    def hint(self, heading: str) -> str:
        return did_you_mean(heading, [*KEYS, *(self._system.stats if self._system else ())])


def label_and_unit(heading: str) -> tuple[str, str]:
    found = _WITH_UNIT.fullmatch(heading)
    return (found[1], found[2]) if found else (heading, "")


def read_rows(grids: list[Grid], tab: str, headings: Headings, questions: Questions) -> list[Row]:
    grid = _chosen(grids, tab, headings, questions)
    weights = list(map(headings.weight, grid.rows))
    start = next(at for at, weight in enumerate(weights) if weight >= min(3, max(weights)))
    rows, passed_over, left_out = [], [], dict[str, None]()
    header, fields = list[Cell](), list[str]()
    for number, cells in enumerate(grid.rows[start:], start + 1):
        # A book repeats the header over each of its tables.
        if not header or weights[number - 1] >= 3 or cells == header:
            header, fields = cells, headings.fields(cells)
            titles = {field: " ".join(cell.text.split()) for field, cell in zip(fields, header, strict=True) if field}
            for field in titles:
                if len(twins := [cell.text for cell, its in zip(header, fields, strict=True) if its == field]) > 1:
                    questions.fault(
                        number, "", f"The columns {' and '.join(twins)} are the same. Rename or delete one."
                    )
            continue
        filled = [at for at, cell in enumerate(cells) if cell.text or cell.damage]
        padded = [*cells, *[Cell()] * len(fields)]
        row = Row(number, {field: cell for field, cell in zip(fields, padded, strict=False) if field}, titles)
        name = row.text("name")
        if not filled:
            continue
        if (len(filled) == 1 and not _is_bare_maneuver(name, fields, grid)) or fold(name) in ("total", "totals"):
            words = " ".join(cells[filled[0]].text.split())
            passed_over.append(f"{number} ({words})" if len(words) <= 40 else str(number))
        elif filled[-1] >= len(header):
            questions.fault(number, "", "It has more cells than the header. Quote any cell that holds the separator.")
        else:
            rows.append(row)
            left_out |= {header[at].text or get_column_letter(at + 1): None for at in filled if not fields[at]}
    questions.notes += [f"Left out the column '{heading}'.{headings.hint(heading)}" for heading in left_out]
    if passed_over:
        listed = ", ".join(passed_over)
        questions.notes.append(f"Left out the rows that have only one cell, or are totals: {listed}.")
    if len(rows) > limits.SHEET_ROWS:
        raise FightbookError(f"{questions.file} is past the limit of {limits.SHEET_ROWS:,} rows.")
    if not rows:
        questions.fault(start + 1, "", "There is nothing to import under this header.")
    questions.raise_if_any()
    return rows


def _is_bare_maneuver(name: str, fields: list[str], grid: Grid) -> bool:
    """A name alone is a section's title or a remark, unless the sheet has no stats or another row requires it."""
    if not slug(name) or not any(field.startswith(STAT) for field in fields):
        return bool(slug(name))
    if "requires" not in fields:
        return False
    at = fields.index("requires")
    return any(f"-{slug(name)}-" in f"-{slug(cells[at].text)}-" for cells in grid.rows if cells[at:])


def _chosen(grids: list[Grid], tab: str, headings: Headings, questions: Questions) -> Grid:
    tabs = [grid.tab for grid in grids if grid.tab]
    if tab and not (grids := [grid for grid in grids if fold(grid.tab) == fold(tab)]):
        raise FightbookError(f"{questions.file}: {unknown('tab', tab, tabs)}")
    headed = [grid for grid in grids if any(map(headings.weight, grid.rows))]
    if not headed:
        cure = 'Head the column of names Name, or say which it is: --column "HEADING=Name".'
        raise FightbookError(f"{questions.file} has no header row with a Name. {cure}")
    if headed[1:]:
        choices = " or ".join(f'--tab "{grid.tab}"' for grid in headed)
        raise FightbookError(f"Several tabs of {questions.file} have a Name column. Import one at a time: {choices}.")
    [grid] = headed
    if not tab:
        questions.notes += [f"Left out the tab '{each.tab}'." for each in grids if each is not grid and each.rows]
    if not grid.tab and not grid.encoding.lower().startswith("utf"):
        odd = {word for row in grid.rows for cell in row for word in cell.text.split() if not word.isascii()}
        if odd:
            sample = ", ".join(sorted(odd)[:3])
            questions.notes.append(f"Read it as {grid.encoding}. If these look wrong, give --encoding: {sample}")
    return grid
