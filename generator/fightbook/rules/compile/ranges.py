"""The totals that a table's rows cover: reading them as books print them, showing them, and checking them."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from fightbook.engine.dice.chances import naturals
from fightbook.engine.dice.codes import NO_DICE, Dice, parse_dice, plain_signs, shown
from fightbook.engine.dice.faces import D66
from fightbook.engine.dice.throwing import Options, natural_range, throwable
from fightbook.engine.errors import RollError
from fightbook.rules import limits
from fightbook.rules.schema.entries import RowShape, TableShape

from .context import Context

Span = tuple[int | None, int | None]  # None is an open end.
_RANGE = re.compile(r"([+-]?\d{1,9})(?: ?(?:-|to) ?([+-]?\d{1,9})|( ?\+| or (?:more|higher))|( or (?:less|lower)))?")
_FAR = 10**10


def read_ranges(context: Context, table: TableShape) -> list[list[Span]]:
    """Each row's ranges, checked for gaps and overlaps. A row has none if it needs none, or if its range is faulty."""
    dice = None
    with context.at(table, "dice", rule="dice"):
        dice = parse_dice(table.dice, context.system.die) if table.dice else NO_DICE
    spans: list[list[Span]] = [[] for _ in table.rows]
    for index, row in enumerate(table.rows):
        with context.at(row, "range", rule="table-range"):
            if table.dice or table.by or row.range:
                spans[index] = _spans_of(row, dice or NO_DICE)
    with context.at(table, "dice", rule="dice"):
        if dice is not None and spans and all(spans):
            _check_ranges(context, table, dice, spans)
    return spans


def _spans_of(row: RowShape, dice: Dice) -> list[Span]:
    """Adjacent ranges are joined, so "1,2" is 1 to 2."""
    parts = re.split(r",| or (?=[+-]?\d)", " ".join(plain_signs(row.range).lower().split()))
    if len(parts) > limits.ROW_RANGES:
        raise RollError(f"The row is past the limit of {limits.ROW_RANGES} ranges.")
    if re.search(r"(?<!\d)\d{1,3},000\b", row.range):
        raise RollError(f"Write {row.range} without a comma in the thousands.")
    spans: list[Span] = []
    for part in parts:
        low, high = _span(part.strip(), dice)
        if spans and low is not None and spans[-1][1] == low - 1:
            low = spans.pop()[0]
        spans.append((low, high))
    return spans


def _check_ranges(context: Context, table: TableShape, dice: Dice, by_row: list[list[Span]]) -> None:
    spans = [
        (-_FAR if low is None else low, _FAR if high is None else high, row)
        for row, own in zip(table.rows, by_row, strict=True)
        for low, high in own
    ]
    spans.sort(key=lambda span: span[:2])
    if table.dice and not throwable(dice, Options()):
        raise RollError(f"'{table.dice}' has no dice. Write it like 1d20.")
    totals = _totals(dice) if dice else range(-_FAR, _FAR)

    def gap(low: int, high: int, where: RowShape) -> None:
        if missed := totals[bisect_left(totals, low) : bisect_left(totals, high + 1)]:
            context.report.error(
                where.place("range"), "table-gap", f"No row covers {shown_span(missed[0], missed[-1])}."
            )

    reached = spans[0][1]
    for (_, _, earlier), (low, high, where) in pairwise(spans):
        if low <= reached:
            both = shown_span(None if low == -_FAR else low, None if min(high, reached) == _FAR else min(high, reached))
            message = f"{both} is in two rows: this one and the one on line {earlier.place().line}."
            context.report.error(where.place("range"), "table-overlap", message)
        gap(reached + 1, low - 1, where)
        reached = max(reached, high)
    if not dice:
        return
    least, most = totals[0], totals[-1]
    gap(least, spans[0][0] - 1, spans[0][2])
    gap(reached + 1, most, spans[-1][2])
    for low, high, where in spans:
        unreachable = bisect_left(totals, low) == bisect_left(totals, high + 1)
        if unreachable or -_FAR < low < least or most < high < _FAR:
            gives = f"{shown(least)} to {shown(most)}{', but not every number between' * (most - least >= len(totals))}"
            message = f"{table.dice} gives {gives}, so it can't reach all of {where.range}."
            hint = " For 66 sides, write d[1..66]." if any(die == D66 for die, _, _ in dice.groups) else ""
            context.report.error(where.place("range"), "table-range", message + hint)


def _span(text: str, dice: Dice) -> Span:
    found = _RANGE.fullmatch(text)
    if not found:
        raise RollError("Each row needs a 'range', such as 3, 1-4, 16+, -1 or less, or 1, 3, 5.")
    # Percentile dice show 100 as 00, and a d10 shows 10 as 0.
    zeros = {"1d100": {"00": 100}, "1d10": {"0": 10}}.get(dice.code(0), {})
    low = int(found[1]) if found[2] or found[3] or found[4] else zeros.get(found[1], int(found[1]))
    high = {"00": 100, **zeros}.get(found[2], int(found[2] or low))
    if high < low:
        raise RollError(f"The range {text} runs backwards.")
    return None if found[4] else low, None if found[3] else high


def shown_span(low: int | None, high: int | None) -> str:
    if low is None or high is None:
        return f"{shown(high or 0)} or less" if low is None else f"{shown(low)} or more"
    return shown(low) if low == high else f"{shown(low)}{' to ' if low < 0 else '–'}{shown(high)}"


def _totals(dice: Dice) -> Sequence[int]:
    """All that the dice can give, lowest first."""
    if all(isinstance(die, int) and abs(factor) == 1 for die, _, factor in dice.groups):
        low, _ = natural_range(dice, Options())
        return range((low or 0) + dice.pips, dice.highest + 1)
    return sorted(natural + dice.pips for natural in naturals(dice.groups, Options()))
