"""Compiled formulas: a constant, or a node tagged with its "op". Types were checked when they loaded.

A walker's last case hands the node on as an `Operation`, so mypy names each walker that a new kind of node reaches.
"""

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, TypedDict, TypeGuard

from fightbook.engine.dice.codes import NO_DICE, Dice, product, some_dice
from fightbook.engine.dice.faces import Die, checked_sides, die_code, read_die
from fightbook.engine.errors import RollError

from .several import held_in, labels_of

Value = int | bool | str | Dice
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]
Operator = Literal[
    Comparison,
    "not", "in",
    "+", "-", "neg", "*", "/", "divide_up", "min", "max", "abs", "bounded",
    "pool", "dice", "as_dice", "times", "repeated", "pooled", "count", "pips", "sides", "highest", "step_up",
    "order", "later", "earlier", "pair", "call",
    "among", "first_held", "how_many", "labels",
]  # fmt: skip
Branching = Literal["if", "and", "or"]


class Reference(TypedDict):
    op: Literal["name"]
    name: str


class Branch(TypedDict):
    """Its first operand decides which of the others is worked out."""

    op: Branching
    of: list["Formula"]


class Cell(TypedDict):
    """A table's column, read at the row that its one operand names."""

    op: Literal["cell"]
    of: list["Formula"]
    heading: str
    cells: Mapping[str, "Formula"]  # These and `missing` read no names.
    missing: "Formula"


class Operation(TypedDict):
    op: Operator
    of: list["Formula"]


Node = Reference | Branch | Cell | Operation
Formula = Value | Node
Function = Callable[[Any], Any]  # A formula, made ready to be evaluated many times.
_PLAIN = {str, int, bool, type(None)}


def _divide(left: int, right: int) -> int:
    if not right:
        raise RollError("A calculation divides by zero.")
    return left // right


@lru_cache(maxsize=256)
def _pool(pips: int, *terms: Any) -> Dice:
    """Undoes `to_json`."""
    dice = [die if isinstance(die, int) else read_die(die) for die in terms[::3]]
    return Dice.of(zip(dice, terms[1::3], terms[2::3], strict=True), pips)


def _step_up(dice: Dice, *ladder: int) -> Dice:
    def next_larger(die: Die) -> Die:
        if not isinstance(die, int):
            return die
        return checked_sides(min((size for size in ladder if size > die), default=die))

    return Dice.of([(next_larger(die), count, factor) for die, count, factor in dice.terms], dice.pips)


def _order(option: str, *options: str) -> int:
    return options.index(option) if option in options else -1


def paired(row: str, column: str) -> str:
    """One key for a look-up by two."""
    return f"{row}/{column}"


COMPARISONS: dict[Comparison, Callable[..., Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPERATORS: dict[Operator, Callable[..., Any]] = {
    **{sign: compare for sign, compare in COMPARISONS.items()},  # noqa: C416 - widens the type of the keys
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
    "dice": lambda count, sides: some_dice(count, checked_sides(sides)) if count else NO_DICE,
    "as_dice": lambda pips: Dice((), pips, ()),
    "times": Dice.times,
    "repeated": Dice.repeated,
    "pooled": Dice.pooled,
    "count": operator.attrgetter("count"),
    "pips": operator.attrgetter("pips"),
    "sides": operator.attrgetter("sides"),
    "highest": operator.attrgetter("highest"),
    "step_up": _step_up,
    "pair": paired,
    "among": lambda option, several: option in held_in(several),
    "first_held": lambda several, otherwise: next(iter(held_in(several)), otherwise),
    "how_many": lambda several: len(held_in(several)),
    "labels": lambda several, *pairs: labels_of(several, dict(zip(pairs[::2], pairs[1::2], strict=True))),
    "call": operator.call,  # Odds use it to follow effects. No compiled roll holds one.
    "order": _order,
    "later": lambda left, right, *options: max(left, right, key=lambda option: _order(option, *options)),
    "earlier": lambda left, right, *options: min(left, right, key=lambda option: _order(option, *options)),
    "bounded": lambda value: value.times(1) if isinstance(value, Dice) else product(value, 1),
}


@lru_cache(maxsize=4096)
def reference(name: str) -> Reference:
    """Formulas never change, so all that read a name share one node."""
    return {"op": "name", "name": name}


def is_constant(formula: Formula) -> TypeGuard[Value]:
    return not isinstance(formula, dict)


def name_of(formula: Formula | None) -> str:
    """The name, if the formula is nothing but a name."""
    return formula["name"] if isinstance(formula, dict) and formula["op"] == "name" else ""


def operands(formula: Formula, *wanted: Operator | Branching) -> list[Formula]:
    """The formula's operands if it is one of these operations, and otherwise none."""
    return formula["of"] if isinstance(formula, dict) and formula["op"] != "name" and formula["op"] in wanted else []


def evaluate(formula: Formula, values: Mapping[str, Value]) -> Any:
    if not isinstance(formula, dict):
        return formula
    if formula["op"] == "name":
        return values[formula["name"]]
    parts = formula["of"]
    if formula["op"] == "pool":
        return _pool(*parts)
    # Most operands are names or constants, and a call for each would be much of a roll's time.
    first: Any = parts[0]
    if isinstance(operand := parts[0], dict):
        first = values[operand["name"]] if operand["op"] == "name" else evaluate(operand, values)
    match formula["op"]:
        case "and":
            return first and evaluate(parts[1], values)
        case "if":
            chosen = parts[1] if first else parts[2]
            return evaluate(chosen, values) if type(chosen) is dict else chosen
        case "or":
            return first or evaluate(parts[1], values)
        case "cell":
            return evaluate(formula["cells"].get(first, formula["missing"]), values)
        case _:
            apply = OPERATORS[formula["op"]]
            if len(parts) == 1:
                return apply(first)
            if len(parts) > 2:
                return apply(first, *[evaluate(part, values) if type(part) is dict else part for part in parts[1:]])
            if not isinstance(second := parts[1], dict):
                return apply(first, second)
            return apply(first, values[second["name"]] if second["op"] == "name" else evaluate(second, values))


def as_function(formula: Formula, reader: Callable[[str], Function]) -> Function:
    """For evaluating many times over. `reader` gives, for a name, a function of the same argument."""
    if not isinstance(formula, dict):
        return lambda _: formula
    if formula["op"] == "name":
        return reader(formula["name"])
    if formula["op"] == "pool":
        return as_function(evaluate(formula, {}), reader)
    parts = [as_function(part, reader) for part in formula["of"]]
    first, last = parts[0], parts[-1]
    match formula["op"]:
        case "if":
            chosen = parts[1]
            return lambda state: chosen(state) if first(state) else last(state)
        case "and":
            return lambda state: first(state) and last(state)
        case "or":
            return lambda state: first(state) or last(state)
        case "cell":
            cells = {row: evaluate(cell, {}) for row, cell in formula["cells"].items()}
            missing = evaluate(formula["missing"], {})
            return lambda state: cells.get(first(state), missing)
        case _:
            return _applying(OPERATORS[formula["op"]], parts, formula["of"][1:])


def _applying(apply: Callable[..., Any], parts: list[Function], others: list[Formula]) -> Function:
    """`others` are the operands after the first. Most are constants, which need no call."""
    first, last = parts[0], parts[-1]
    if not others:
        return lambda state: apply(first(state))
    if len(others) == 1:
        if is_constant(second := others[0]):
            return lambda state: apply(first(state), second)
        return lambda state: apply(first(state), last(state))
    if all(map(is_constant, others)):
        return lambda state: apply(first(state), *others)
    return lambda state: apply(*[part(state) for part in parts])


def simplify(formula: Formula, known: Mapping[str, Formula]) -> Formula:
    """Puts in what is known, works out what can be, and drops zero terms and untaken branches."""
    if not isinstance(formula, dict):
        return formula
    if formula["op"] == "name":
        return known.get(formula["name"], formula)
    if formula["op"] == "pool":
        dice: Dice = evaluate(formula, {})
        return dice
    parts = formula["of"]
    first = parts[0]
    if isinstance(first, dict):
        first = known.get(first["name"], first) if first["op"] == "name" else simplify(first, known)
    if not isinstance(first, dict):
        if formula["op"] == "if":
            return simplify(parts[1] if first else parts[2], known)
        if formula["op"] == "and":
            return first and simplify(parts[1], known)
        if formula["op"] == "or":
            return first or simplify(parts[1], known)
    if len(parts) == 2 and formula["op"] != "cell":
        second = simplify(parts[1], known) if type(parts[1]) is dict else parts[1]
        return formula if first is parts[0] and second is parts[1] else combine(formula["op"], first, second)
    return rebuilt(formula, [first, *[simplify(part, known) if type(part) is dict else part for part in parts[1:]]])


def rebuilt(node: Branch | Cell | Operation, parts: list[Formula]) -> Formula:
    """The same node over other operands."""
    match node["op"]:
        case "cell":
            return cell(parts[0], node["heading"], node["cells"], node["missing"])
        case _:
            return combine(node["op"], *parts)


def cell(row: Formula, heading: str, cells: Mapping[str, Formula], missing: Formula) -> Formula:
    if isinstance(row, dict):
        return {"op": "cell", "of": [row], "heading": heading, "cells": cells, "missing": missing}
    return simplify(cells.get(str(row), missing), {})


def combine(head: Operator | Branching, *parts: Formula) -> Formula:
    """One operation on operands that are as simple as they get."""
    first, last = parts[0], parts[-1]
    if head == "if":
        if is_constant(first):
            return parts[1] if first else last
        return last if parts[1] == last else {"op": head, "of": [*parts]}
    if head == "and" or head == "or":
        constant, other = (last, first) if isinstance(first, dict) else (first, last)
        if isinstance(constant, dict):
            return {"op": head, "of": [*parts]}
        return other if constant == (head == "and") else constant
    if dict not in map(type, parts):
        try:
            value: Value = OPERATORS[head](*parts)
        except RollError:
            return {"op": head, "of": [*parts]}  # Only a fault if the roll gets this far.
        return value
    if head in ("+", "-") and not last:
        return first
    if head in ("+", "-") and not first:
        return last if head == "+" else Operation(op="neg", of=[last])
    if head in ("*", "times", "repeated") and not (first and last):
        return 0 if head == "*" else NO_DICE
    if head in ("*", "times", "repeated", "/", "divide_up") and last == 1:
        return first
    if head == "*" and first == 1:
        return last
    return {"op": head, "of": [*parts]}


def names_in(*formulas: Formula) -> list[str]:
    """Each use of a name, repeats included."""
    found: list[str] = []
    _add_names(formulas, found)
    return found


def _add_names(formulas: Iterable[Formula], found: list[str]) -> None:
    for formula in formulas:
        if type(formula) is dict:
            if formula["op"] == "name":
                found.append(formula["name"])
            else:
                _add_names(formula["of"], found)


def size(formula: Formula) -> int:
    """How many terms it counts as against the limits."""
    if not isinstance(formula, dict):
        return 1
    match formula["op"]:
        case "name":
            return 2
        case "pool":
            return 1
        case "cell":
            return 3 + size(formula["of"][0]) + 2 * len(formula["cells"])
        case _:
            plain: Branch | Operation = formula
            total = 1
            for part in plain["of"]:  # Loading measures every formula, and most operands need no call.
                total += 1 if type(part) is not dict else 2 if part["op"] == "name" else size(part)
            return total


def depth(formula: Formula) -> int:
    if not isinstance(formula, dict):
        return 0
    return 1 if formula["op"] == "name" else 1 + max(map(depth, formula["of"]))


def to_json(value: Any) -> Any:
    """A formula, or anything that holds formulas, with its dice written out."""
    # Most values are plain, and a call for each would be a tenth of loading the rules.
    if isinstance(value, dict):
        if len(value) == 2 and type(op := value.get("op")) is str:
            if type(parts := value.get("of")) is list:
                written = [part if type(part) in _PLAIN else to_json(part) for part in parts]
                return value if written == parts else {"op": op, "of": written}
            if type(value.get("name")) is str:
                return value
        return {key: part if type(part) in _PLAIN else to_json(part) for key, part in value.items()}
    if isinstance(value, list):
        return [part if type(part) in _PLAIN else to_json(part) for part in value]
    if isinstance(value, Dice):
        terms = [(die if isinstance(die, int) else die_code(die), *rest) for die, *rest in value.terms]
        return {"op": "pool", "of": [value.pips, *(part for term in terms for part in term)]}
    return value
