"""Steps and formulas as their author wrote them: what wording can quote."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from fightbook.engine.dice.codes import plain_signs
from fightbook.engine.names import key_name
from fightbook.rules.reading.nodes import Map
from fightbook.rules.schema.rolls import DICE_OPTIONS

from .parsing import DICE_CODE, SIGNS, parse

_FORMULA_KEYS = {
    *("when", "dice", "be", "against", "add", "at", "repeat", "until", "otherwise", "outcome_of", "default"),
    *("start", "next", "sum", "highest", "to", "rounds", "turns", "after", *DICE_OPTIONS),
}
_ARGUMENTS = ("with", "parameters")
# A minus is a number's sign unless something to subtract from stands before it.
_NUMBER = re.compile(
    rf"""'[^']*'|"[^"]*"|(?P<sign>(?:^|[(,<>=*/+]|\b(?:if|else|and|or))\s*-\s*)?"""
    rf"(?P<size>{DICE_CODE.pattern}|(?<![\w.])\d+(?!\w))",
    re.I,
)


@dataclass(frozen=True)
class Compared:
    left: ast.expr
    sign: str
    right: ast.expr


def numbers_in(formula: str) -> list[str]:
    """The formula's numbers and dice codes, in the order written."""
    found = _NUMBER.finditer(plain_signs(formula).strip())
    return [("-" if each["sign"] else "") + each["size"] for each in found if each["size"]]


def comparisons_in(formula: str) -> list[Compared]:
    """The comparisons of amounts, in the order written. `aim == 'arm'` and `parry != none` don't count."""
    found = []
    for node in ast.walk(parse(formula)):
        if isinstance(node, ast.Compare):
            for left, sign, right in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
                if type(sign) in SIGNS and not (_is_option(left) or _is_option(right)):
                    found.append(Compared(left, SIGNS[type(sign)], right))
    return sorted(found, key=lambda each: each.right.col_offset)


def terms_in(node: ast.expr, sign: int = 1) -> list[tuple[int, ast.expr]]:
    """What a formula adds (1) and subtracts (-1), in the order written."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        return terms_in(node.left, sign) + terms_in(node.right, sign if isinstance(node.op, ast.Add) else -sign)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.UAdd | ast.USub):
        return terms_in(node.operand, sign if isinstance(node.op, ast.UAdd) else -sign)
    return [(sign, node)]


def plain_bonus(formula: str) -> int:
    """The sum of the numbers that it adds as they stand: 2 for "5d10 + 2"."""
    terms = terms_in(parse(formula))
    return sum([sign * int(source_of(term)) for sign, term in terms if is_number(term)])


def is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int


def source_of(node: ast.expr) -> str:
    return re.sub(r"\bb'([^']*)'", r"\1", ast.unparse(node))


def own_formulas(node: Map) -> Iterator[tuple[Map, str]]:
    """Where the formulas of a step, modifier or procedure are, arguments included: the mapping, and the key in it."""
    for key, value in node.items():
        if isinstance(value, str) and key_name(key) in _FORMULA_KEYS:
            yield node, key
        elif isinstance(value, Map) and key_name(key) in _ARGUMENTS:
            yield from ((value, name) for name, argument in value.items() if isinstance(argument, str))


def _is_option(node: ast.expr) -> bool:
    if isinstance(node, ast.Name):
        return node.id == "none"
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
