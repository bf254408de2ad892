"""Numbers that need not be whole: a maneuver's stats, and prices."""

import re
import unicodedata

from fightbook.engine.dice.codes import plain_signs
from fightbook.engine.errors import RollError
from fightbook.engine.learning.amounts import HUNDREDTHS, tidy
from fightbook.engine.program.inputs import read_number

_DECIMAL = re.compile(r"([+-]?) ?(\d{0,9})\.(\d{1,9})")
_FRACTION = re.compile(r"([+-]?) ?(?:(\d{1,9}) )?(\d{1,9}) ?[/⁄] ?([1-9]\d{0,8})")


def read_amount(text: str) -> float:
    """3, 1.5, 1/2, 1 1/2 or 1½. A whole one is an int."""
    spelt = re.sub("[¼-¾⅐-⅞]", lambda sign: f" {unicodedata.normalize('NFKC', sign[0])}", plain_signs(text))
    spelt = " ".join(spelt.split())
    if found := _DECIMAL.fullmatch(spelt):
        if len(found[3]) > 2:  # 1.000 may be a thousand.
            raise RollError(f"'{text}' has more than two decimals. Round it, or write thousands without a point.")
        above, below = int(found[3]), 10 ** len(found[3])
    elif found := _FRACTION.fullmatch(spelt):
        above, below = int(found[3]), int(found[4])
        if above * HUNDREDTHS % below:
            raise RollError(f"'{text}' can't be added up exactly. Write it with two decimals, as in 0.33.")
    elif re.fullmatch(r"[+-]? ?\d+", spelt):
        return read_number(spelt)
    else:
        raise RollError(f"'{text[:60]}' is not a number. Write it like 2, 1.5 or 1/2.")
    amount = read_number(found[2] or "0") + above / below
    return tidy(-amount if found[1] == "-" else amount)
