"""CSS columns for WeasyPrint, laid out once.

WeasyPrint's own version lays every page out at least twice, and balances columns a few pixels at a time, with a full
layout for each try. It also leaves a heading behind when a spanning table moves on. This one covers what the book
needs: `column-count`, `column-gap`, `column-span` and balancing. It uses private names, hence the pinned version.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.layout.column import _create_column_box

# Where layout goes on: {index of a child: the same for that child, or None for its start}.
Resume = dict[int, Any] | None

_FIRST_SLACK = 10  # Pixels. Balancing doubles it until the text fits.
_LEAST_OPENING = 80  # Pixels. With less room than this, columns and their heading start on the next page.
_LEAST_UNDER_HEADING = 115  # The same, under a heading that spans the columns.
_LEAST_BALANCED = 30  # Pixels. Columns any shorter would each hold a stray line.


@dataclass
class _Run:
    """Neighbouring children that share a number of columns, from `top` down."""

    context: Any
    container: Any
    children: list[Any]
    count: int
    top: float
    start: Resume
    absolute: list[Any] = field(default_factory=list)  # Of the latest fill. List bullets are among them.

    def fill(self, height: float, forced: bool) -> tuple[list[Any], Resume]:
        """The columns, and what is left over. Only if `forced` may a column break where it should not."""
        box = self.container
        gap = box.style["column_gap"].value
        width = (box.width - gap * (self.count - 1)) / self.count
        bottom_space = self.context.page_bottom - self.top - height
        columns: list[Any] = []
        resume, self.absolute = self.start, []
        for index in range(self.count):
            column = _create_column_box(box, box, self.children, width, self.top)
            column.position_x += (self.count - 1 - index if box.style["direction"] == "rtl" else index) * (width + gap)
            laid_out, rest, *_ = block.block_box_layout(
                self.context, column, bottom_space, resume, box, forced, self.absolute, [], *(None,) * 3, False, None
            )
            if laid_out is None:
                return columns, resume or {0: None}
            if self.count > 1:
                _drop_top_margin(laid_out)
            columns.append(laid_out)
            if (resume := rest) is None:
                break
        return columns, resume

    def balanced(self, height: float, forced: bool) -> tuple[list[Any], Resume]:
        columns, rest = self.fill(height, forced)
        if rest or self.count == 1:
            return columns, rest
        even = sum(_bottom(column) - self.top for column in columns) / self.count
        if even < _LEAST_BALANCED and self.start:
            return columns, rest
        slack = _FIRST_SLACK
        while even + slack < height:
            columns, rest = self.fill(even + slack, forced=False)
            if rest is None:
                return columns, None
            slack *= 2
        # A try moves boxes that the first result shares, so that result can't be kept.
        return self.fill(height, forced)


class _Heading(NamedTuple):
    """A heading across the columns, and how things stood before it. It moves on if nothing fits under it."""

    child: int
    top: float
    placed: int
    absolute: int


def columns_layout(
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Resume,
    containing_block: Any,
    page_is_empty: bool,
    absolute_boxes: list[Any],
    _fixed_boxes: list[Any],
    adjoining_margins: list[float],
    *_first_line_styles: Any,
) -> tuple[Any, Resume, dict[str, Any], list[float], bool]:
    box = box.copy_with_children(box.children)
    box.position_y += block.collapse_margin(adjoining_margins)
    block.block_level_width(box, containing_block)
    ((first, inner),) = (skip_stack or {0: None}).items()
    top = box.content_box_y()
    placed: list[Any] = []
    resume = None
    heading: _Heading | None = None
    for indexes, spans in _runs(box.children, first):
        children = [box.children[index] for index in indexes]
        start = {0: inner} if inner and indexes[0] == first else None
        run = _Run(context, box, children, 1 if spans else box.style["column_count"], top, start)
        room = context.page_bottom - bottom_space - top
        columns, rest = run.balanced(room, page_is_empty and not placed)
        if rest and room < _LEAST_OPENING and not (placed or page_is_empty):
            break
        if rest and heading and (room < _LEAST_UNDER_HEADING or not columns):
            del placed[heading.placed :], absolute_boxes[heading.absolute :]
            top, resume = heading.top, {heading.child: None}
            break
        may_move = _is_spanning_heading(children[-1]) and (placed or not page_is_empty)
        heading = _Heading(indexes[0], top, len(placed), len(absolute_boxes)) if may_move else None
        placed += columns
        absolute_boxes += run.absolute
        top = max(map(_bottom, columns), default=top)
        if rest:
            resume = {indexes[0] + index: within for index, within in rest.items()}
            break
    next_page = {"break": "any", "page": None}
    if box.children and not placed:
        return None, {0: None}, next_page, [], False
    box.children = placed
    box.height = top - box.content_box_y()
    return box, resume, next_page, [], False


def _runs(children: list[Any], first: int) -> Iterator[tuple[list[int], bool]]:
    """Whatever must stay with a spanning child, such as its heading, spans too."""
    spans = {len(children): False}
    for index in reversed(range(first, len(children))):
        child = children[index]
        own = (child.get_wrapped_table() if child.is_table_wrapper else child).style["column_span"] == "all"
        spans[index] = own or (child.style["break_after"] == "avoid" and spans[index + 1])
    for (spanning, _), indexes in groupby(
        range(first, len(children)), lambda index: (spans[index], _is_spanning_heading(children[index]))
    ):
        yield list(indexes), spanning


def _is_spanning_heading(child: Any) -> bool:
    return bool(child.style["column_span"] == "all" and child.style["break_after"] == "avoid")


def _drop_top_margin(column: Any) -> None:
    """Columns start level, whatever comes first in them."""
    if column.children and isinstance(first := column.children[0], boxes.BlockLevelBox):
        margin = first.border_box_y() - column.position_y
        for child in column.children:
            child.translate(dy=-margin)
        column.height -= margin


def _bottom(column: Any) -> float:
    return float(column.position_y + column.height)
