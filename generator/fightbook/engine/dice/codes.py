"""Dice codes such as 2d6+1 and 4D+2: reading, arithmetic and showing."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from fightbook.engine import limits
from fightbook.engine.errors import RollError

MINUS = "−"
# Typographic and full-width signs, as word processors and phone keyboards put them in.
_SIGNS = str.maketrans({**dict.fromkeys("−–—‐‑‒﹣－", "-"), "＋": "+", "×": "*"})
_TERM = r"\s*([+-]?)\s*(?:(\d{0,9})\s*d\s*(\d{0,9}|%)|(\d{1,9}))\s*(?=[+-]|$)"


@dataclass(frozen=True, order=True, slots=True)
class Dice:
    """Dice and a plain bonus. The fields are in the order that sorts dice codes: 2D, 2D+1, 2D+2, 3D."""

    weight: int
    pips: int
    groups: tuple[tuple[int, int], ...]  # (sides, count), largest die first. A modifier's count may be negative.

    @staticmethod
    def of(groups: Iterable[tuple[int, int]] = (), pips: int = 0) -> "Dice":
        counts: dict[int, int] = {}
        weight = 0
        for sides, count in groups:
            counts[sides] = counts.get(sides, 0) + count
            weight += (sides + 1) * count
        return Dice(weight, pips, tuple(sorted([group for group in counts.items() if group[1]], reverse=True)))

    @property
    def count(self) -> int:
        return sum([count for _, count in self.groups])

    @property
    def sides(self) -> int:
        return self.groups[0][0] if self.groups else 0

    @property
    def highest(self) -> int:
        return sum([sides * count for sides, count in self.groups]) + self.pips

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
        return Dice.of([(sides, product(count, factor)) for sides, count in self.groups], product(self.pips, factor))

    def code(self, die: int) -> str:
        """As typed: "4D+2" where `die` is the game's own, otherwise "4d6+2"."""
        terms = [f"{count:+}D" if sides == die else f"{count:+}d{sides}" for sides, count in self.groups]
        if self.pips or not terms:
            terms.append(f"{self.pips:+}")
        return "".join(terms).removeprefix("+")


NO_DICE = Dice(0, 0, ())


def product(left: int, right: int) -> int:
    result = left * right
    if abs(result) > limits.PRODUCT:
        raise RollError(f"A calculation passes the limit of {limits.PRODUCT:,}.")
    return result


def plain_signs(text: str) -> str:
    return text.translate(_SIGNS)


@lru_cache(maxsize=256)
def parse_dice(text: str, die: int) -> Dice:
    """Reads "4D+2", "4d + 2", "4d6+2", "d20", "-1D" or a plain number."""
    code = plain_signs(unicodedata.normalize("NFKC", text[:200])).strip().lower()
    example = "4D+2" if die else "2d6+1"
    groups: list[tuple[int, int]] = []
    pips = position = 0
    while position < len(code) or not position:
        term = re.compile(_TERM).match(code, position) if len(code) <= 60 else None
        if not term:
            raise RollError(f"'{text[:60]}' is not a dice code. Write it like {example}.")
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            pips += sign * int(term[4])
        elif not term[3] and not (die and term[2]):
            raise RollError(f"'{text}' doesn't say which dice. Write it like {example}.")
        else:
            sides = 100 if term[3] == "%" else int(term[3] or die)
            groups.append((checked_sides(sides), sign * int(term[2] or 1)))
        position = term.end()
    return Dice.of(groups, pips)


def checked_sides(sides: int) -> int:
    if not 1 <= sides <= limits.SIDES:
        raise RollError(f"A die has 1 to {limits.SIDES} sides, not {sides}.")
    return sides


def shown(amount: int | Dice, die: int = 0, *, signed: bool = False) -> str:
    """A number or dice for reading, with a typographic minus."""
    text = amount.code(die) if isinstance(amount, Dice) else str(amount)
    if signed and not text.startswith("-"):
        text = f"+{text}"
    return text.replace("-", MINUS)
