"""A roll step's `dice` that would not do what they seem to say. Each is refused with the line to write."""

import ast
import re

from fightbook.engine.dice.codes import Dice
from fightbook.engine.program.definition import RollStep
from fightbook.rules.compile.types import FormulaError

from .parsing import parse
from .written import source_of, terms_in

_NUMBER_LESS_DICE = re.compile(r"[\d\s]*[-−–]\s*\d+[dw]\s*", re.IGNORECASE)


def refuse_slips(written: str, step: RollStep, die: int) -> None:
    if _NUMBER_LESS_DICE.fullmatch(written) and not step["modifiers"]:
        cure = f"To throw them and subtract what they show, write {written.strip()[:-1]}d{die}."
        raise FormulaError(f"'{written}' takes dice out of a pool that has none. {cure}", "dice")
    if step["options"].get("count_from") and (bonus := plain_bonus(written)):
        dice = step["value"]
        sides = dice.sides if isinstance(dice, Dice) else "SIDES"
        raise FormulaError(
            f"With 'count_from', the {bonus:+} in '{written}' could be dice or successes. For dice, write "
            f"dice({bonus}, {sides}) in its place. For successes, write "
            f"modifiers: [{{add: {bonus:+}, for: Successes}}]",
            "dice",
        )


def plain_bonus(formula: str) -> int:
    """The sum of the numbers that it adds as they stand: 2 for "5d10 + 2"."""
    terms = terms_in(parse(formula))
    return sum([sign * int(source_of(term)) for sign, term in terms if is_number(term)])


def is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int
