"""Dice codes such as 2d6+1 and 4D+2: reading, arithmetic and showing."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, total_ordering

from fightbook.engine import limits
from fightbook.engine.errors import RollError

from .faces import Die, die_code, faces_of, read_die
from .other_notations import refuse_options, refuse_range

MINUS = "−"
# Typographic and full-width signs, as word processors and phone keyboards put them in.
_SIGNS = str.maketrans({**dict.fromkeys("−–—‐‑‒﹣－", "-"), "＋": "+", "×": "*"})
LISTED_FACES = r"\[[^\[\]]*\]"
# German books write W, for Würfel.
_TERM = rf"\s*([+-]?)\s*(?:(\d{{0,9}})\s*[dw]\s*({LISTED_FACES}|[%f]|\d{{0,9}})|(\d{{1,9}}))\s*(?=[+-]|$)"
_LONGEST = 200

Groups = tuple[tuple[Die, int], ...]


@total_ordering
@dataclass(frozen=True, slots=True)
class Dice:
    """Dice and a plain bonus. They sort as dice codes do: 2D, 2D+1, 2D+2, 3D."""

    weight: int  # Twice the dice's average.
    pips: int
    # (die, count) in the order thrown: added dice before subtracted ones, and larger before smaller.
    # Beside added dice, a negative count is thrown and subtracted. Alone, it is dice to take from another pool.
    groups: Groups

    @staticmethod
    def of(groups: Iterable[tuple[Die, int]] = (), pips: int = 0) -> "Dice":
        counts: dict[Die, int] = {}
        weight = 0
        for die, count in groups:
            counts[die] = counts.get(die, 0) + count
            weight += (die + 1 if isinstance(die, int) else 2 * sum(die) // len(die)) * count
        left = [group for group in counts.items() if group[1]]
        if len(left) > 1:
            left.sort(key=lambda group: (group[1] > 0, _size(group[0])), reverse=True)
        return Dice(weight, pips, tuple(left))

    @property
    def count(self) -> int:
        """How many dice are added. If none are, it is zero or less."""
        if len(self.groups) == 1:
            return self.groups[0][1]
        return sum([count for _, count in self.groups if count > 0] or [count for _, count in self.groups])

    @property
    def sides(self) -> int:
        return len(faces_of(self.groups[0][0])) if self.groups else 0

    @property
    def highest(self) -> int:
        throws = self.count > 0
        return self.pips + sum([faces_of(die)[0 if throws and count < 0 else -1] * count for die, count in self.groups])

    def __lt__(self, other: "Dice") -> bool:
        return self._order() < other._order()

    def _order(self) -> tuple[object, ...]:
        return self.weight, self.pips, [(_size(die), count) for die, count in self.groups]

    def __bool__(self) -> bool:
        return bool(self.groups or self.pips)

    def __add__(self, other: "Dice") -> "Dice":
        if not other.groups:
            return Dice(self.weight, self.pips + other.pips, self.groups)
        return Dice.of(self.groups + other.groups, self.pips + other.pips)

    def __sub__(self, other: "Dice") -> "Dice":
        return self + -other

    def __neg__(self) -> "Dice":
        return self.times(-1)

    def times(self, factor: int) -> "Dice":
        if not factor:
            return NO_DICE
        return Dice.of([(die, product(count, factor)) for die, count in self.groups], product(self.pips, factor))

    def code(self, die: int) -> str:
        """As typed: "4D+2" where `die` is the game's own, otherwise "4d6+2"."""
        terms = [f"{count:+}D" if each == die else f"{count:+}d{die_code(each)}" for each, count in self.groups]
        if self.pips or not terms:
            terms.append(f"{self.pips:+}")
        return "".join(terms).removeprefix("+")


NO_DICE = Dice(0, 0, ())


def _size(die: Die) -> tuple[int, tuple[int, ...]]:
    return (die, ()) if isinstance(die, int) else (len(die), die)


def product(left: int, right: int) -> int:
    result = left * right
    if abs(result) > limits.PRODUCT:
        raise RollError(f"A calculation passes the limit of {limits.PRODUCT:,}.")
    return result


def plain_signs(text: str) -> str:
    return text.translate(_SIGNS)


@lru_cache(maxsize=256)
def parse_dice(text: str, die: int) -> Dice:
    """Reads "4D+2", "4d + 2", "4d6+2", "d20", "-1D", "4dF", "2d[0,0,1]" or a plain number."""
    code = plain_signs(unicodedata.normalize("NFKC", text[: _LONGEST + 1])).strip().lower()
    example = "4D+2" if die else "2d6+1"
    if old_style := re.match(r"(\d{1,4})\s*(?:-|to)\s*(\d{1,4})\s*(?:[+-]\s*\d+)?$", code):
        refuse_range(text, int(old_style[1]), int(old_style[2]))
    groups: list[tuple[Die, int]] = []
    pips = position = 0
    while position < len(code) or not position:
        term = re.compile(_TERM).match(code, position) if len(code) <= _LONGEST else None
        if not term:
            refuse_options(text)
            raise RollError(f"'{text[:60]}' is not a dice code. Write it like {example}.")
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            pips += sign * int(term[4])
        elif not term[3] and not (die and term[2]):
            raise RollError(f"'{text}' doesn't say which dice. Write it like {example}.")
        else:
            groups.append((read_die(term[3]) if term[3] else die, sign * int(term[2] or 1)))
        position = term.end()
    return Dice.of(groups, pips)


@lru_cache(maxsize=1024, typed=True)
def shown(amount: int | Dice, die: int = 0, *, signed: bool = False) -> str:
    """A number or dice for reading, with a typographic minus."""
    text = amount.code(die) if isinstance(amount, Dice) else str(amount)
    if signed and not text.startswith("-"):
        text = f"+{text}"
    return text.replace("-", MINUS)
