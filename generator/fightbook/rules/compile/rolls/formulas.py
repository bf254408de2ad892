"""Formula text in, a typed formula out. Only the forms that `_translated` lists are accepted.

Many rolls share a formula, and its names mean something else in each. So its tree is walked once, and becomes a
function from a scope to the typed formula.
"""

import ast
import re
from collections.abc import Callable
from functools import lru_cache, partial, reduce
from typing import Literal, Protocol

from fightbook.engine.dice.codes import NO_DICE, Dice, parse_dice
from fightbook.engine.dice.details import showing
from fightbook.engine.dice.other_notations import refuse_options
from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.limits import PRODUCT
from fightbook.engine.names import option_for, slug
from fightbook.engine.program.formulas import Comparison, Operator, combine, depth, size
from fightbook.rules import limits
from fightbook.rules.compile.types import DICE, NONE, NUMBER, YES_NO, FormulaError, Type, Typed, common_type

from .look_ups import looked_up
from .parsing import SIGNS, parse
from .state import RollState

CONSTANTS = {
    **dict.fromkeys(("yes", "true"), Typed(True, YES_NO)),
    **dict.fromkeys(("no", "false"), Typed(False, YES_NO)),
    "none": Typed(NO_DICE, DICE),
}
_DICE_UNLESS_A_NAME = re.compile(r"df|w\d+")
# The functions that are one operation: the types of their arguments, and of their value.
_SIGNATURES: dict[Operator, tuple[tuple[Type, ...], Type]] = {
    "abs": ((NUMBER,), NUMBER),
    "divide_up": ((NUMBER, NUMBER), NUMBER),
    "pips": ((DICE,), NUMBER),
    "sides": ((DICE,), NUMBER),
    "highest": ((DICE,), NUMBER),
}
_TAKES = {
    **{str(name): " and ".join(map(str, takes)) for name, (takes, _) in _SIGNATURES.items()},
    "count": "dice",
    "dice": "a number and a number",
    "look_up": "a table's id in quotes, and choices for its row and its column",
    "max": "two values or more",
    "min": "two values or more",
    "pool": "dice",
    "showing": "a 'roll' step's name and a fixed face: showing(attack, 6)",
    "step_up": "dice and a list",
    "to_win": "an option of the input 'ties', in quotes: to_win('attacker')",
}
_AFTER_IN = (
    "After 'in' comes a list such as ['arm', 'leg'], an input that holds several options, "
    "or 'tags' after a tag in quotes."
)


class Names(Protocol):
    """The part of a Scope from which a formula reads its names."""

    roll: RollState

    def is_roll(self, name: str) -> bool: ...

    def look_up(self, name: str, attributes: tuple[str, ...] = ()) -> Typed: ...


_Term = Callable[[Names], Typed]


def compile_formula(text: str, scope: Names) -> Typed:
    roll, outer_depth = scope.roll, scope.roll.depth
    try:
        try:
            term, levels = _prepared(text)
            if levels > 1:  # A parameter's levels count on top of those of the formula that reads it.
                roll.depth += levels
                _check_depth(roll.depth)
            result = term(scope)
        except FormulaError:
            refuse_options(text)
            raise
    except RollError as error:
        raise FormulaError(error.message, "dice") from None
    finally:
        roll.depth = outer_depth
    terms = size(result.formula) if type(result.formula) is dict else 0
    roll.spend(terms + 1)
    if terms > limits.FORMULA_DEPTH:  # With fewer it can't be that deep.
        _check_depth(depth(result.formula))
    return result


def extreme(name: Literal["min", "max"], left: Typed, right: Typed) -> Typed:
    shared = common_type(left.type, right.type)
    sides = [left.as_type(shared), right.as_type(shared)]
    if shared.name == "choice":
        return Typed(combine("later" if name == "max" else "earlier", *sides, *shared.options), shared)
    if shared.name == "yes-no":
        return Typed(combine("or" if name == "max" else "and", *sides), shared)
    return Typed(combine(name, *sides), shared)


def added(sign: Literal["+", "-"], left: Typed, right: Typed) -> Typed:
    shared = DICE if "dice" in (left.type.name, right.type.name) else NUMBER
    return Typed(combine(sign, left.as_type(shared), right.as_type(shared)), shared)


@lru_cache(maxsize=1024)
def dice_literal(code: str, die: int) -> Dice:
    """In a formula, only a bare "D" is pooled: "1d6" is thrown as written, whatever the game's die."""
    return parse_dice(code, die if code[-1] in "dw" else 0)


@lru_cache(maxsize=4096)
def _prepared(text: str) -> tuple[_Term, int]:
    """The formula as a function, and how many levels it has."""
    level, levels = [parse(text)], 0
    while level:
        level = [child for node in level for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        _check_depth(levels := levels + 1)
    return _translated(parse(text)), levels


def _check_depth(levels: int) -> None:
    if levels > limits.FORMULA_DEPTH:
        raise FormulaError(f"The formula is nested past the limit of {limits.FORMULA_DEPTH} levels.", "limit")


def _translated(node: ast.expr) -> _Term:
    match node:
        case ast.Constant(bytes(code)):
            return lambda scope: Typed(dice_literal(code.decode("latin-1"), scope.roll.die), DICE)
        case ast.Constant(str(text)) if text.isprintable():
            return _constant(Typed(slug(text), Type("choice", {slug(text): text}, written=True)))
        case ast.Constant(float(number)):
            raise FormulaError(f"Numbers are whole, so {number} is not allowed. Multiply, and then divide.")
        case ast.Constant(int(whole)) if whole <= PRODUCT:
            return _constant(Typed(whole, NUMBER))
        case ast.Name(name) if name in CONSTANTS:
            return _constant(CONSTANTS[name])
        case ast.Name(name) if _DICE_UNLESS_A_NAME.fullmatch(name):
            return partial(_name_or_dice, name)
        case ast.Name() | ast.Attribute() if path := _path(node):
            first, attributes = path[0], tuple(path[1:])
            return lambda scope: scope.look_up(first, attributes)
        case ast.UnaryOp(ast.Not(), operand):
            denied = _translated(operand)
            return lambda scope: Typed(combine("not", denied(scope).as_type(YES_NO)), YES_NO)
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return _of_two(partial(added, "-" if isinstance(sign, ast.USub) else "+"), ast.Constant(0), operand)
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
            return _of_two(partial(added, "+" if isinstance(operator, ast.Add) else "-"), left, right)
        case ast.BinOp(left, ast.Mult(), right):
            return _of_two(_multiplied, left, right)
        case ast.BinOp(left, ast.Div() | ast.FloorDiv(), right):
            return _operation("/", (NUMBER, NUMBER), NUMBER, [left, right])
        case ast.BoolOp(word, values):
            return partial(_joined, "and" if isinstance(word, ast.And) else "or", list(map(_translated, values)))
        case ast.IfExp(test, body, orelse):
            return partial(_either, _translated(test), _translated(body), _translated(orelse))
        case ast.Compare(left, signs, rights) if not any(isinstance(each, ast.Is | ast.IsNot) for each in signs):
            tests = list(map(_comparison, [left, *rights], signs, rights))
            return partial(_joined, "and", tests) if tests[1:] else tests[0]
        case ast.Call(ast.Name(name), arguments, []):
            return _call(name, arguments)
    raise FormulaError(f"A formula can't hold '{ast.unparse(node)[:60]}'.")


def _call(name: str, arguments: list[ast.expr]) -> _Term:
    match name, arguments:
        case "min" | "max", [_, _, *_]:
            pick, values = partial(extreme, "min" if name == "min" else "max"), list(map(_translated, arguments))
            return lambda scope: reduce(pick, [value(scope) for value in values])
        case "step_up", [dice, ast.List(sizes)]:
            return _operation("step_up", (DICE, *[NUMBER] * len(sizes)), DICE, [dice, *sizes])
        case "pool", [amount]:
            return partial(_pooled, _translated(amount))
        case "dice", [count, sides]:
            return partial(_dice, _translated(count), _translated(sides))
        case "count", [counted]:
            return partial(_count, ast.unparse(counted), _translated(counted))
        case "showing", [ast.Name(roll), face]:
            return partial(_showing, roll, _translated(face))
        case "look_up", [ast.Constant(str(table)), *keys] if len(keys) in (2, 3):
            return partial(_table_cell, table, list(map(_translated, keys)))
    for function, (takes, gives) in _SIGNATURES.items():
        if function == name and len(arguments) == len(takes):
            return _operation(function, takes, gives, arguments)
    if name in _TAKES:
        raise FormulaError(f"{name}() takes {_TAKES[name]}.")
    hint = did_you_mean(name, _TAKES) or f" The functions are {', '.join(sorted(_TAKES))}."
    raise FormulaError(f"There is no function '{name}'.{hint}")


def _comparison(left: ast.expr, sign: ast.cmpop, right: ast.expr) -> _Term:
    if type(sign) in SIGNS:
        return partial(_compared, SIGNS[type(sign)], _translated(left), _translated(right))
    is_in: _Term
    match right:
        case ast.Name("tags"):
            is_in = partial(_among_tags, _translated(left))
        case ast.List(members) | ast.Tuple(members):
            if not members:
                raise FormulaError(_AFTER_IN)
            is_in = partial(_among_listed, _translated(left), list(map(_translated, members)))
        case _:
            is_in = partial(_among_held, _translated(left), _translated(right))
    return is_in if isinstance(sign, ast.In) else lambda scope: Typed(combine("not", is_in(scope).formula), YES_NO)


def _path(node: ast.expr) -> list[str]:
    """["attack", "natural"] for `attack.natural`. Empty unless it starts with a name."""
    if isinstance(node, ast.Attribute):
        return (start := _path(node.value)) and [*start, node.attr]
    return [node.id] if isinstance(node, ast.Name) else []


def _constant(value: Typed) -> _Term:
    return lambda _: value


def _of_two(join: Callable[[Typed, Typed], Typed], left: ast.expr, right: ast.expr) -> _Term:
    first, second = _translated(left), _translated(right)
    return lambda scope: join(first(scope), second(scope))


def _operation(operator: Operator, takes: tuple[Type, ...], gives: Type, arguments: list[ast.expr]) -> _Term:
    terms = list(zip(map(_translated, arguments), takes, strict=True))
    return lambda scope: Typed(combine(operator, *[term(scope).as_type(kind) for term, kind in terms]), gives)


def _name_or_dice(name: str, scope: Names) -> Typed:
    try:
        return scope.look_up(name)
    except FormulaError:
        return Typed(dice_literal(name, scope.roll.die), DICE)


def _multiplied(left: Typed, right: Typed) -> Typed:
    if right.type.name == "dice":
        left, right = right, left
    if left.type.name == "dice":
        return Typed(combine("times", left.formula, right.as_type(NUMBER)), DICE)
    return Typed(combine("*", left.as_type(NUMBER), right.as_type(NUMBER)), NUMBER)


def _joined(word: Literal["and", "or"], terms: list[_Term], scope: Names) -> Typed:
    result = terms[0](scope).as_type(YES_NO)
    for term in terms[1:]:
        result = combine(word, result, term(scope).as_type(YES_NO))
    return Typed(result, YES_NO)


def _either(test: _Term, then: _Term, otherwise: _Term, scope: Names) -> Typed:
    holds, first, second = test(scope).as_type(YES_NO), then(scope), otherwise(scope)
    shared = common_type(first.type, second.type)
    return Typed(combine("if", holds, first.as_type(shared), second.as_type(shared)), shared)


def _compared(sign: Comparison, first: _Term, second: _Term, scope: Names) -> Typed:
    left, right = first(scope), second(scope)
    if left.type is NUMBER and right.type is NUMBER:
        return Typed(combine(sign, left.formula, right.formula), YES_NO)
    right = _beside(right, left, scope)
    left = _beside(left, right, scope)
    if "several" in (left.type.name, right.type.name):
        raise FormulaError("Several options can't be compared. Write 'fire' in NAME, or count(NAME) > 0.")
    shared = common_type(left.type, right.type)
    sides = [left.as_type(shared), right.as_type(shared)]
    if shared.name == "dice" and sign in ("==", "!=") and NO_DICE not in sides:
        sides = [combine("pooled", side) for side in sides]  # So that 2D equals 2d6.
    if shared.name == "choice" and sign not in ("==", "!="):
        sides = [combine("order", side, *shared.options) for side in sides]
    return Typed(combine(sign, *sides), YES_NO)


def _among_tags(term: _Term, scope: Names) -> Typed:
    if not isinstance(tag := term(scope).formula, str):
        raise FormulaError(_AFTER_IN)
    return Typed(tag in scope.roll.tags, YES_NO)


def _among_listed(term: _Term, members: list[_Term], scope: Names) -> Typed:
    value = term(scope)
    listed = [_beside(member(scope), value, scope).as_type(value.type) for member in members]
    return Typed(combine("in", value.formula, *listed), YES_NO)


def _among_held(term: _Term, several: _Term, scope: Names) -> Typed:
    value, held = term(scope), several(scope)
    if held.type.name != "several":
        raise FormulaError(_AFTER_IN)
    one = Typed(NONE, Type("choice", held.type.options))
    return Typed(combine("among", _beside(value, one, scope).as_type(one.type), held.formula), YES_NO)


def _beside(value: Typed, other: Typed, scope: Names) -> Typed:
    """Checks an option in quotes against the choice that it is compared with."""
    if value.type.name == "dice" and other.type.name == "number":
        raise FormulaError("Dice can't be compared with a number. Use count(), or name a 'roll' step's total.")
    if other.type.name != "choice":
        return value
    if value.type.name == "dice" and value.formula == NO_DICE:
        return Typed(NONE, other.type)
    if not value.type.written or other.type.written or not isinstance(value.formula, str):
        return value
    if (option := option_for(other.type.options, value.formula)) is not None:
        return Typed(option, other.type)
    if value.formula != NONE and scope.roll.checks_options:
        hint = did_you_mean(value.formula, other.type.options)
        raise FormulaError(f"'{value.formula}' is not one of {', '.join(other.type.options)}.{hint}")
    return value


def _pooled(term: _Term, scope: Names) -> Typed:
    amount = term(scope)
    return amount if amount.type == NUMBER else Typed(combine("pooled", amount.as_type(DICE)), DICE)


def _dice(count: _Term, sides: _Term, scope: Names) -> Typed:
    made = combine("dice", count(scope).as_type(NUMBER), die := sides(scope).as_type(NUMBER))
    return Typed(combine("pooled", made) if die == scope.roll.die else made, DICE)


def _count(written: str, term: _Term, scope: Names) -> Typed:
    if scope.is_roll(written):
        raise FormulaError(
            f"count() takes dice, and '{written}' is what they came to. With 'count_from' that is the number of "
            f"successes already, so write {written} in place of count({written})."
        )
    if (counted := term(scope)).type.name == "several":
        return Typed(combine("how_many", counted.formula), NUMBER)
    return Typed(combine("count", counted.as_type(DICE)), NUMBER)


def _showing(roll: str, term: _Term, scope: Names) -> Typed:
    if isinstance(face := term(scope).as_type(NUMBER), int) and scope.look_up(roll).type == NUMBER:
        return scope.look_up(roll, (showing(face),))
    raise FormulaError(f"showing() takes {_TAKES['showing']}.")


def _table_cell(table_id: str, keys: list[_Term], scope: Names) -> Typed:
    row, column, *fallback = (key(scope) for key in keys)
    target, table = scope.roll.context.table(table_id)
    scope.roll.uses[target.ref] = True
    return looked_up(target.name, table.type, row, column, *fallback, checked=scope.roll.checks_options)
