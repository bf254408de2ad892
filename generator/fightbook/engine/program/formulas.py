"""Compiled formulas: a constant, or a list of an operator and its operands. Types were checked when they loaded."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from fightbook.engine.dice.codes import NO_DICE, Dice, checked_sides, product
from fightbook.engine.errors import RollError

from .definition import Formula

Value = int | bool | str | Dice


def _divide(left: int, right: int) -> int:
    if not right:
        raise RollError("A calculation divides by zero.")
    return left // right


@lru_cache(maxsize=256)
def _pool(pips: int, *pairs: int) -> Dice:
    return Dice.of(zip(pairs[::2], pairs[1::2], strict=True), pips)


def _step_up(dice: Dice, *ladder: int) -> Dice:
    def next_larger(sides: int) -> int:
        return checked_sides(min((size for size in ladder if size > sides), default=sides))

    return Dice.of([(next_larger(sides), count) for sides, count in dice.groups], dice.pips)


def _order(option: str, *options: str) -> int:
    return options.index(option) if option in options else -1


def _cell(option: str, _heading: str, missing: Value, *pairs: Any) -> Any:
    position = _order(option, *pairs[::2])
    return missing if position < 0 else pairs[2 * position + 1]


COMPARISONS: dict[str, Callable[..., Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# "name", "if", "and" and "or" are not here, because they don't evaluate all of their operands.
OPERATORS: dict[str, Callable[..., Any]] = {
    **COMPARISONS,
    "+": operator.add,
    "-": operator.sub,
    "neg": operator.neg,
    "*": product,
    "/": _divide,
    "divide_up": lambda left, right: -_divide(-left, right),
    "not": operator.not_,
    "in": lambda value, *values: value in values,
    "min": min,
    "max": max,
    "abs": abs,
    "pool": _pool,
    "dice": lambda count, sides: Dice.of([(checked_sides(sides), count)] if count else []),
    "as_dice": lambda pips: Dice(0, pips, ()),
    "times": Dice.times,
    "count": operator.attrgetter("count"),
    "pips": operator.attrgetter("pips"),
    "sides": operator.attrgetter("sides"),
    "highest": operator.attrgetter("highest"),
    "step_up": _step_up,
    "order": _order,
    "later": lambda left, right, *options: max(left, right, key=lambda option: _order(option, *options)),
    "earlier": lambda left, right, *options: min(left, right, key=lambda option: _order(option, *options)),
    "cell": _cell,
    "bounded": lambda value: value.times(1) if isinstance(value, Dice) else product(value, 1),
}


def is_constant(formula: Formula) -> bool:
    return formula.__class__ is not list


def evaluate(formula: Formula, values: Mapping[str, Value]) -> Any:
    if formula.__class__ is not list:
        return formula
    head = formula[0]
    if head == "name":
        return values[formula[1]]
    if head == "if":
        return evaluate(formula[2] if evaluate(formula[1], values) else formula[3], values)
    if head == "and":
        return evaluate(formula[1], values) and evaluate(formula[2], values)
    if head == "or":
        return evaluate(formula[1], values) or evaluate(formula[2], values)
    return OPERATORS[head](*[evaluate(part, values) if part.__class__ is list else part for part in formula[1:]])


def as_function(formula: Formula, layout: Sequence[str]) -> Callable[[tuple[Any, ...]], Any]:
    """For evaluating many times over: a function of a tuple that holds the values of `layout`."""
    if is_constant(formula):
        return lambda _: formula
    head = formula[0]
    if head == "name":
        return operator.itemgetter(layout.index(formula[1]))
    parts = [as_function(part, layout) for part in formula[1:]]
    first, last = parts[0], parts[-1]
    if head == "if":
        chosen = parts[1]
        return lambda state: chosen(state) if first(state) else last(state)
    if head == "and":
        return lambda state: first(state) and last(state)
    if head == "or":
        return lambda state: first(state) or last(state)
    apply = OPERATORS[head]
    if all(map(is_constant, formula[2:])):
        constants = formula[2:]
        return lambda state: apply(first(state), *constants)
    if len(parts) == 2:
        return lambda state: apply(first(state), last(state))
    return lambda state: apply(*[part(state) for part in parts])


def simplify(formula: Formula, known: Mapping[str, Formula]) -> Formula:
    """Puts in what is known, works out what can be, and drops zero terms and untaken branches."""
    if formula.__class__ is not list:
        return formula
    head = formula[0]
    if head == "name":
        return known.get(formula[1], formula)
    first = simplify(formula[1], known)
    if first.__class__ is not list:
        if head == "if":
            return simplify(formula[2] if first else formula[3], known)
        if head == "and":
            return first and simplify(formula[2], known)
        if head == "or":
            return first or simplify(formula[2], known)
    return combine(head, first, *[simplify(part, known) if part.__class__ is list else part for part in formula[2:]])


def combine(head: str, *parts: Formula) -> Formula:
    """One operation on operands that are as simple as they get."""
    first, last = parts[0], parts[-1]
    if head == "if":
        if is_constant(first):
            return parts[1] if first else last
        return last if parts[1] == last else [head, *parts]
    if head in ("and", "or"):
        for constant, other in ((first, last), (last, first)):
            if is_constant(constant):
                return other if constant == (head == "and") else constant
        return [head, *parts]
    if list not in map(type, parts):
        try:
            return OPERATORS[head](*parts)
        except RollError:
            return [head, *parts]  # Only a fault if the roll gets this far.
    if head in ("+", "-") and not last:
        return first
    if head in ("+", "-") and not first:
        return last if head == "+" else ["neg", last]
    if head in ("*", "times") and not (first and last):
        return 0 if head == "*" else NO_DICE
    if head in ("*", "times", "/", "divide_up") and last == 1:
        return first
    if head == "*" and first == 1:
        return last
    return [head, *parts]


def names_in(formula: Formula) -> Iterator[str]:
    """Each use of a name, repeats included."""
    if formula.__class__ is list:
        if formula[0] == "name":
            yield formula[1]
        else:
            for part in formula[1:]:
                if part.__class__ is list:
                    yield from names_in(part)


def size(formula: Formula) -> int:
    return 1 if formula.__class__ is not list else sum(map(size, formula))


def depth(formula: Formula) -> int:
    return 0 if formula.__class__ is not list else 1 + max(map(depth, formula))


def to_json(value: Any) -> Any:
    """A formula, or anything that holds formulas, with its dice written out."""
    if isinstance(value, Dice):
        return ["pool", value.pips, *(number for group in value.groups for number in group)]
    if isinstance(value, list):
        return [to_json(part) for part in value]
    if isinstance(value, dict):
        return {key: to_json(part) for key, part in value.items()}
    return value
