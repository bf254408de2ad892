"""Guesses, by counting letters, how a table is best set. WeasyPrint would starve a short column beside a long one."""

from collections.abc import Sequence

from fightbook.rules.model import Table

# About what a line of a table holds.
_COLUMN_LETTERS = 58
_PAGE_LETTERS = 120
_PADDING_LETTERS = 2
# How far a long cell may be narrowed: before its table spans the page, for the sake of names, and of other cells.
_WRAPPED_LETTERS = 18
_WRAPPED_FOR_NAMES = 8
_WRAPPED_FOR_OTHERS = 28
_LONGEST_UNWRAPPED = 26


def is_wide(table: Table) -> bool:
    """Whether it would be cramped in one column of the page."""
    return sum(_widths(table.headings, table.rows, _WRAPPED_LETTERS)) > _COLUMN_LETTERS


def unwrapped(headings: Sequence[str], rows: Sequence[Sequence[str]], wide: bool) -> set[int]:
    """The columns that have room to keep each cell on one line. The first, which names the rows, has first call."""
    room = _PAGE_LETTERS if wide else _COLUMN_LETTERS
    roomy = _widths(headings, rows, _WRAPPED_FOR_OTHERS)
    short = {column for column, width in enumerate(roomy) if width <= _LONGEST_UNWRAPPED + _PADDING_LETTERS}
    if sum(roomy) <= room:
        return short
    return short & {0} if roomy[0] + sum(_widths(headings, rows, _WRAPPED_FOR_NAMES)[1:]) <= room else set()


def _widths(headings: Sequence[str], rows: Sequence[Sequence[str]], wrap_at: int) -> list[int]:
    """Headings wrap at each word."""
    return [
        max([0, *map(len, heading.split()), *(min(len(cell), wrap_at) for cell in cells)]) + _PADDING_LETTERS
        for heading, *cells in zip(headings, *rows, strict=True)
    ]
