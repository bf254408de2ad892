"""Guesses, by counting letters, how a table is best set. WeasyPrint would starve a short column beside a long one."""

from collections.abc import Sequence
from math import ceil

from fightbook.rules.model import Table

# About what a line of a table holds.
_COLUMN_LETTERS = 58
_PAGE_LETTERS = 120
_PADDING_LETTERS = 2
# How far a long cell may be narrowed.
_WRAPPED_BEFORE_SPANNING = 18
_WRAPPED_BEFORE_CUTTING = 15
_WRAPPED_FOR_NAMES = 8
_WRAPPED_FOR_OTHERS = 28
_LONGEST_UNWRAPPED = 27


def is_wide(table: Table) -> bool:
    """Whether it would be cramped in one column of the page."""
    return sum(_widths(table.headings, table.rows, _WRAPPED_BEFORE_SPANNING)) > _COLUMN_LETTERS


def is_wordy(table: Table) -> bool:
    """Whether, of three columns, only the last runs to several lines."""
    widths = _widths(table.headings, table.rows, _PAGE_LETTERS)
    return len(widths) == 3 and max(widths[:2]) <= _WRAPPED_BEFORE_SPANNING and widths[2] > _COLUMN_LETTERS


def unwrapped(headings: Sequence[str], rows: Sequence[Sequence[str]], wide: bool) -> set[int]:
    """The columns that have room to keep each cell on one line. The first, which names the rows, has first call."""
    room = _PAGE_LETTERS if wide else _COLUMN_LETTERS
    roomy = _widths(headings, rows, _WRAPPED_FOR_OTHERS)
    short = {column for column, width in enumerate(roomy) if width <= _LONGEST_UNWRAPPED + _PADDING_LETTERS}
    if sum(roomy) <= room:
        return short
    return short & {0} if roomy[0] + sum(_widths(headings, rows, _WRAPPED_FOR_NAMES)[1:]) <= room else set()


def side_by_side(headings: Sequence[str], rows: Sequence[Sequence[str]], repeated: int) -> list[list[int]]:
    """The columns of each table into which a wide one is cut. The first `repeated` are in them all."""
    widths = _widths(headings, rows, _WRAPPED_BEFORE_CUTTING)
    room, others = _PAGE_LETTERS - sum(widths[:repeated]), widths[repeated:]
    count = max(1, ceil(sum(others) / room))
    groups = [list(range(repeated)) for _ in range(count)]
    used = 0
    for column, width in enumerate(others, start=repeated):
        groups[int((used + width / 2) * count / sum(others))].append(column)
        used += width
    return groups


def _widths(headings: Sequence[str], rows: Sequence[Sequence[str]], wrap_at: int) -> list[int]:
    """Headings wrap at each word."""
    return [
        max([0, *map(len, heading.split()), *(min(len(cell), wrap_at) for cell in cells)]) + _PADDING_LETTERS
        for heading, *cells in zip(headings, *rows, strict=True)
    ]
