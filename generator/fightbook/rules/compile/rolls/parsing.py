"""Formula text in, Python's syntax tree out."""

import ast
import re
import warnings
from functools import lru_cache

from fightbook.engine.dice.codes import LISTED_FACES, plain_signs
from fightbook.engine.dice.other_notations import refuse_range
from fightbook.engine.program.formulas import Comparison
from fightbook.rules import limits
from fightbook.rules.compile.types import FormulaError

DICE_CODE = re.compile(rf"(?<![\w.])(?:\d*d{LISTED_FACES}|\d+[dw](?:\d+|[%f])?|d(?:\d+|%))(?!\w)")
_QUOTED = re.compile(r"""('[^']*'|"[^"]*")""")
_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "≥": ">=", "≤": "<=", "≠": "!=", "÷": "/"})
SIGNS: dict[type, Comparison] = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_TO_WIN = re.compile(r"""(?<![\w.])to_win\(\s*('[^']*'|"[^"]*")\s*\)(?:\.(verbs?)\b)?""", re.IGNORECASE)
# For the side that wins a tie, and for the other.
_LEADS = {"": ("0", "1"), "verb": ("'reach'", "'beat'"), "verbs": ("'reaches'", "'beats'")}


@lru_cache(maxsize=4096)
def parse(text: str) -> ast.expr:
    if len(text) > limits.FORMULA_LENGTH:
        raise FormulaError(f"The formula is past the limit of {limits.FORMULA_LENGTH} characters.", "limit")
    if old_style := re.fullmatch(r"([1-9]\d{0,3})-(\d{1,4})", plain_signs(text)):
        refuse_range(text, int(old_style[1]), int(old_style[2]))
    pieces = _QUOTED.split(_TO_WIN.sub(_lead_to_win, " ".join(text.translate(_TYPOGRAPHY).split())))
    for index in range(0, len(pieces), 2):
        if "#" in pieces[index]:
            raise FormulaError(f"'{text}' is not a formula: it has a '#'.")
        # Dice become bytes literals, which a formula has no other use for.
        pieces[index] = DICE_CODE.sub(lambda code: f"b'{code[0]}'", plain_signs(pieces[index]).lower())
    source = "".join(pieces)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = " Write == to compare." if re.search(r"(?<![=!<>])=(?!=)", source) else ""
        if source.count("(") != source.count(")"):
            hint = " Its brackets don't match."
        raise FormulaError(f"'{text}' is not a formula that can be read.{hint}") from None


def _lead_to_win(call: re.Match[str]) -> str:
    """Spells out `to_win('attacker')` in the text, so that wording which quotes a comparison sees both leads."""
    wins_ties, loses_ties = _LEADS[(call[2] or "").lower()]
    return f"({wins_ties} if ties == {call[1]} else {loses_ties})"
