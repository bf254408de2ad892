"""Formula text in, a typed formula out. Python's parser reads it; only the forms listed here are accepted."""

import ast
import re
import warnings
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any, ClassVar, Literal, Protocol

from fightbook.engine.dice.codes import LISTED_FACES, NO_DICE, Dice, parse_dice, plain_signs
from fightbook.engine.dice.details import showing
from fightbook.engine.dice.other_notations import refuse_options, refuse_range
from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.limits import PRODUCT
from fightbook.engine.names import option_for, slug
from fightbook.engine.program.formulas import Comparison, Formula, Operator, combine, depth, size
from fightbook.rules import limits
from fightbook.rules.compile.types import DICE, NONE, NUMBER, YES_NO, FormulaError, Type, Typed, common_type

from .look_ups import looked_up
from .shared import Shared
from .ties import with_ties_spelled_out

CONSTANTS = {
    **dict.fromkeys(("yes", "true"), Typed(True, YES_NO)),
    **dict.fromkeys(("no", "false"), Typed(False, YES_NO)),
    "none": Typed(NO_DICE, DICE),
}
DICE_CODE = re.compile(rf"(?<![\w.])(?:\d*d{LISTED_FACES}|\d+[dw](?:\d+|[%f])?|d(?:\d+|%))(?!\w)")
_DICE_UNLESS_A_NAME = re.compile(r"df|w\d+")
_QUOTED = re.compile(r"""('[^']*'|"[^"]*")""")
_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "≥": ">=", "≤": "<=", "≠": "!=", "÷": "/"})
_SIGNS: dict[type, Comparison] = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_SIGNATURES: dict[Operator, tuple[tuple[Type, ...], Type]] = {
    "abs": ((NUMBER,), NUMBER),
    "divide_up": ((NUMBER, NUMBER), NUMBER),
    "count": ((DICE,), NUMBER),
    "pips": ((DICE,), NUMBER),
    "sides": ((DICE,), NUMBER),
    "highest": ((DICE,), NUMBER),
    "dice": ((NUMBER, NUMBER), DICE),
}


class Names(Protocol):
    """What a formula reads its names from."""

    shared: Shared

    def is_roll(self, name: str) -> bool:
        """Whether the name is that of a 'roll' step."""

    def table(self, text: str) -> tuple[str, Type]:
        """A table's name, and its rows and columns."""

    def look_up(self, path: list[str]) -> Typed:
        """The value of a name and its attributes: ["attack", "natural"]."""


def compile_formula(text: str, names: Names) -> Typed:
    shared, outer_depth = names.shared, names.shared.depth
    try:
        try:
            tree, levels = parse(text)
            if levels > 1:  # A parameter's levels count on top of those of the formula that reads it.
                shared.depth += levels
                _check_depth(shared.depth)
            result = _Compiler(names).typed(tree)
        except FormulaError:
            refuse_options(text)
            raise
    except RollError as error:
        raise FormulaError(error.message, "dice") from None
    finally:
        shared.depth = outer_depth
    terms = size(result.formula) if isinstance(result.formula, dict) else 0
    shared.spend(terms + 1)
    if terms > limits.FORMULA_DEPTH:  # With fewer it can't be that deep.
        _check_depth(depth(result.formula))
    return result


def _check_depth(levels: int) -> None:
    if levels > limits.FORMULA_DEPTH:
        raise FormulaError(f"The formula is nested past the limit of {limits.FORMULA_DEPTH} levels.", "limit")


def _compared(sign: Comparison, left: Typed, right: Typed) -> Formula:
    if "several" in (left.type.name, right.type.name):
        raise FormulaError("Several options can't be compared. Write 'fire' in NAME, or count(NAME) > 0.")
    shared = left.type if left.type is right.type else common_type(left.type, right.type)
    sides = [left.as_type(shared), right.as_type(shared)]
    if shared.name == "dice" and sign in ("==", "!=") and NO_DICE not in sides:
        sides = [combine("pooled", side) for side in sides]  # So that 2D equals 2d6.
    if shared.name == "choice" and sign not in ("==", "!="):
        sides = [combine("order", side, *shared.options) for side in sides]
    return combine(sign, *sides)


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


def _multiplied(left: Typed, right: Typed) -> Typed:
    if right.type.name == "dice":
        left, right = right, left
    if left.type.name == "dice":
        return Typed(combine("times", left.formula, right.as_type(NUMBER)), DICE)
    return Typed(combine("*", left.as_type(NUMBER), right.as_type(NUMBER)), NUMBER)


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[ast.expr, int]:
    """The formula's tree, and how many levels it has."""
    if len(text) > limits.FORMULA_LENGTH:
        raise FormulaError(f"The formula is past the limit of {limits.FORMULA_LENGTH} characters.", "limit")
    if old_style := re.fullmatch(r"([1-9]\d{0,3})-(\d{1,4})", plain_signs(text)):
        refuse_range(text, int(old_style[1]), int(old_style[2]))
    pieces = _QUOTED.split(with_ties_spelled_out(" ".join(text.translate(_TYPOGRAPHY).split())))
    for index in range(0, len(pieces), 2):
        if "#" in pieces[index]:
            raise FormulaError(f"'{text}' is not a formula: it has a '#'.")
        # Dice become bytes literals, which a formula has no other use for.
        pieces[index] = DICE_CODE.sub(lambda code: f"b'{code[0]}'", plain_signs(pieces[index]).lower())
    source = "".join(pieces)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = " Write == to compare." if re.search(r"(?<![=!<>])=(?!=)", source) else ""
        if source.count("(") != source.count(")"):
            hint = " Its brackets don't match."
        raise FormulaError(f"'{text}' is not a formula that can be read.{hint}") from None
    level, levels = [tree], 0
    while level:
        level = [child for node in level for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        levels += 1
    return tree, levels


@lru_cache(maxsize=1024)
def _quoted(text: str) -> Typed:
    return Typed(slug(text), Type("choice", {slug(text): text}, written=True))


@lru_cache(maxsize=1024)
def dice_literal(code: str, die: int) -> Dice:
    """In a formula, only a bare "D" is pooled: "1d6" is thrown as written, whatever the game's die."""
    return parse_dice(code, die if code[-1] in "dw" else 0)


class _Compiler:
    def __init__(self, names: Names) -> None:
        self._names, self._shared = names, names.shared

    def typed(self, node: ast.expr) -> Typed:
        handler = self._HANDLERS.get(type(node))
        result = handler(self, node) if handler else None
        if result is None:
            raise FormulaError(f"A formula can't hold '{ast.unparse(node)[:60]}'.")
        return result

    def _constant(self, node: ast.Constant) -> Typed | None:
        value = node.value
        if type(value) is int:
            return Typed(value, NUMBER) if value <= PRODUCT else None
        if isinstance(value, bytes):
            return Typed(dice_literal(value.decode("latin-1"), self._shared.die), DICE)
        if isinstance(value, str) and value.isprintable():
            return _quoted(value)
        if isinstance(value, float):
            raise FormulaError(f"Numbers are whole, so {value} is not allowed. Multiply, and then divide.")
        return None

    def _name(self, node: ast.Name) -> Typed:
        try:
            return CONSTANTS.get(node.id) or self._names.look_up([node.id])
        except FormulaError:
            if not _DICE_UNLESS_A_NAME.fullmatch(node.id):
                raise
        return Typed(dice_literal(node.id, self._shared.die), DICE)

    def _attribute(self, node: ast.expr) -> Typed | None:
        path: list[str] = []
        while isinstance(node, ast.Attribute):
            path.insert(0, node.attr)
            node = node.value
        return self._names.look_up([node.id, *path]) if isinstance(node, ast.Name) else None

    def _unaryop(self, node: ast.UnaryOp) -> Typed | None:
        operand = self.typed(node.operand)
        if isinstance(node.op, ast.Not):
            return Typed(combine("not", operand.as_type(YES_NO)), YES_NO)
        if isinstance(node.op, ast.USub | ast.UAdd):
            return added("-" if isinstance(node.op, ast.USub) else "+", Typed(0, NUMBER), operand)
        return None

    def _binop(self, node: ast.BinOp) -> Typed | None:
        left, right = self.typed(node.left), self.typed(node.right)
        if isinstance(node.op, (ast.Add, ast.Sub)):
            return added("+" if isinstance(node.op, ast.Add) else "-", left, right)
        if isinstance(node.op, ast.Div | ast.FloorDiv):
            return Typed(combine("/", left.as_type(NUMBER), right.as_type(NUMBER)), NUMBER)
        return _multiplied(left, right) if isinstance(node.op, ast.Mult) else None

    def _boolop(self, node: ast.BoolOp) -> Typed:
        word: Literal["and", "or"] = "and" if isinstance(node.op, ast.And) else "or"
        result = self.typed(node.values[0]).as_type(YES_NO)
        for value in node.values[1:]:
            result = combine(word, result, self.typed(value).as_type(YES_NO))
        return Typed(result, YES_NO)

    def _ifexp(self, node: ast.IfExp) -> Typed:
        test, then, otherwise = self.typed(node.test).as_type(YES_NO), self.typed(node.body), self.typed(node.orelse)
        shared = common_type(then.type, otherwise.type)
        return Typed(combine("if", test, then.as_type(shared), otherwise.as_type(shared)), shared)

    def _compare(self, node: ast.Compare) -> Typed | None:
        result: Formula = True
        left = node.left
        for sign, right in zip(node.ops, node.comparators, strict=True):
            first, left = self.typed(left), right
            if comparison := _SIGNS.get(type(sign)):
                second = self._beside(self.typed(right), first)
                holds = _compared(comparison, self._beside(first, second), second)
            elif isinstance(sign, ast.In):
                holds = self._membership(first, right)
            elif isinstance(sign, ast.NotIn):
                holds = combine("not", self._membership(first, right))
            else:
                return None
            result = holds if result is True else combine("and", result, holds)
        return Typed(result, YES_NO)

    def _membership(self, value: Typed, group: ast.expr) -> Formula:
        if isinstance(group, ast.Name) and group.id == "tags" and isinstance(value.formula, str):
            return value.formula in self._shared.tags
        if not isinstance(group, ast.List | ast.Tuple) or not group.elts:
            is_tags = isinstance(group, ast.Name) and group.id == "tags"
            if is_tags or isinstance(group, ast.List | ast.Tuple) or (held := self.typed(group)).type.name != "several":
                raise FormulaError(
                    "After 'in' comes a list such as ['arm', 'leg'], an input that holds several options, "
                    "or 'tags' after a tag in quotes."
                )
            one = Typed(NONE, Type("choice", held.type.options))
            return combine("among", self._beside(value, one).as_type(one.type), held.formula)
        members = [self._beside(self.typed(member), value).as_type(value.type) for member in group.elts]
        return combine("in", value.formula, *members)

    def _beside(self, value: Typed, other: Typed) -> Typed:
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
        if value.formula != NONE and self._shared.checks_options:
            hint = did_you_mean(value.formula, other.type.options)
            raise FormulaError(f"'{value.formula}' is not one of {', '.join(other.type.options)}.{hint}")
        return value

    def _showing(self, arguments: list[ast.expr]) -> Typed:
        if len(arguments) == 2 and isinstance(arguments[0], ast.Name):
            face = self.typed(arguments[1]).as_type(NUMBER)
            if isinstance(face, int) and self.typed(arguments[0]).type == NUMBER:
                return self._names.look_up([arguments[0].id, showing(face)])
        raise FormulaError("showing() takes a 'roll' step's name and a fixed face: showing(attack, 6).")

    def _table_cell(self, arguments: list[ast.expr]) -> Typed:
        first = arguments[0] if len(arguments) in (3, 4) else None
        if not (isinstance(first, ast.Constant) and isinstance(first.value, str)):
            raise FormulaError("look_up() takes a table's id in quotes, and choices for its row and its column.")
        row, column, *fallback = map(self.typed, arguments[1:])
        title, table = self._names.table(first.value)
        return looked_up(title, table, row, column, next(iter(fallback), None), checked=self._shared.checks_options)

    def _call(self, node: ast.Call) -> Typed | None:
        if not isinstance(node.func, ast.Name) or node.keywords:
            return None
        name, arguments = node.func.id, node.args
        if name in ("min", "max") and len(arguments) > 1:
            which: Literal["min", "max"] = "min" if name == "min" else "max"
            return reduce(lambda left, right: extreme(which, left, right), map(self.typed, arguments))
        if name == "step_up" and len(arguments) == 2 and isinstance(arguments[1], ast.List):
            sizes = [self.typed(sides).as_type(NUMBER) for sides in arguments[1].elts]
            return Typed(combine("step_up", self.typed(arguments[0]).as_type(DICE), *sizes), DICE)
        if name == "pool" and len(arguments) == 1:
            amount = self.typed(arguments[0])
            return amount if amount.type == NUMBER else Typed(combine("pooled", amount.as_type(DICE)), DICE)
        if name == "dice" and len(arguments) == 2:
            count, sides = (self.typed(argument).as_type(NUMBER) for argument in arguments)
            made = combine("dice", count, sides)
            return Typed(combine("pooled", made) if sides == self._shared.die else made, DICE)
        if (
            name == "count"
            and arguments
            and isinstance(roll := arguments[0], ast.Name)
            and self._names.is_roll(roll.id)
        ):
            raise FormulaError(
                f"count() takes dice, and '{roll.id}' is what they came to. With 'count_from' that is the number of "
                f"successes already, so write {roll.id} in place of count({roll.id})."
            )
        if name == "count" and len(arguments) == 1:
            counted = self.typed(arguments[0])
            is_several = counted.type.name == "several"
            return Typed(
                combine("how_many", counted.formula) if is_several else combine("count", counted.as_type(DICE)), NUMBER
            )
        if name == "showing":
            return self._showing(arguments)
        if name == "look_up":
            return self._table_cell(arguments)
        if name == "to_win":
            raise FormulaError("to_win() takes an option of the input 'ties', in quotes: to_win('attacker').")
        functions = sorted([*_SIGNATURES, "look_up", "min", "max", "pool", "showing", "step_up", "to_win"])
        if name not in functions:
            hint = did_you_mean(name, functions) or f" The functions are {', '.join(functions)}."
            raise FormulaError(f"There is no function '{name}'.{hint}")
        wanted = {"step_up": "dice and a list", "pool": "dice"}.get(name, "two values or more")
        for function, (takes, gives) in _SIGNATURES.items():
            if function == name:
                if len(arguments) == len(takes):
                    return Typed(combine(function, *map(Typed.as_type, map(self.typed, arguments), takes)), gives)
                wanted = " and ".join(map(str, takes))
        raise FormulaError(f"{name}() takes {wanted}.")

    _HANDLERS: ClassVar[dict[type, Callable[["_Compiler", Any], Typed | None]]] = {
        ast.Constant: _constant,
        ast.Name: _name,
        ast.Attribute: _attribute,
        ast.UnaryOp: _unaryop,
        ast.BinOp: _binop,
        ast.BoolOp: _boolop,
        ast.IfExp: _ifexp,
        ast.Compare: _compare,
        ast.Call: _call,
    }
