"""Dice codes such as 2d6+1 and 4D+2: reading, arithmetic and showing."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from fightbook.engine import limits
from fightbook.engine.errors import RollError

from .faces import Die, die_code, faces_of, read_die
from .other_notations import refuse_options, refuse_range

MINUS = "−"
# Typographic and full-width signs, as word processors and phone keyboards put them in.
_SIGNS = str.maketrans({**dict.fromkeys("−–—‐‑‒﹣－", "-"), "＋": "+", "×": "*"})
LISTED_FACES = r"\[[^\[\]]*\]"
# German books write W, for Würfel.
_TERM = (
    rf"\s*([+-]?)\s*(?:(\d{{0,9}})\s*[dw]\s*({LISTED_FACES}|[%f]|\d{{0,9}})(?:\s*\*\s*(\d{{1,9}}))?|(\d{{1,9}}))"
    r"\s*(?=[+-]|$)"
)
_LONGEST = 200

# (die, count, factor): so many dice are thrown, and what they show is multiplied by the factor. -1 subtracts them.
Group = tuple[Die, int, int]
Groups = tuple[Group, ...]
# In place of a factor, it marks dice such as the 3D of "3D - 1D". Arithmetic changes how many of those there are,
# so their count may be negative.
POOLED = 0


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice and a plain bonus. They sort as dice codes do: 2D, 2D+1, 2D+2, 3D."""

    terms: Groups  # As written. Both are in the order thrown: added dice first, then by factor, then by size.
    pips: int
    groups: Groups = field(compare=False)  # What is thrown: none is `POOLED`, and every count is positive.

    @staticmethod
    def of(terms: Iterable[Group] = (), pips: int = 0) -> "Dice":
        counts = _counted(terms)
        if len(counts) == 1:  # The usual case, made quick.
            (((die, factor), count),) = counts.items()
            return Dice(((die, count, factor),) if count else (), pips, ((die, count, factor or 1),) * (count > 0))
        for (die, factor), count in counts.items():
            if factor == POOLED and count < 0 and (taken := min(-count, counts.get((die, 1), 0))):
                counts[die, 1] -= taken
                counts[die, POOLED] += taken
        written = _in_order(counts)
        # Dice that can't be taken out of the pool, as it has only other sizes, are thrown and subtracted.
        has_added = any(count > 0 and factor >= 0 for _, count, factor in written)
        thrown = [(die, abs(n), factor or (1 if n > 0 else -1)) for die, n, factor in written if n > 0 or has_added]
        return Dice(written, pips, _in_order(_counted(thrown)))

    @property
    def count(self) -> int:
        """How many dice are added. If none are, it is zero or less."""
        added = sum([count for _, count, factor in self.groups if factor > 0])
        return added or -sum([abs(count) for _, count, _ in self.terms])

    @property
    def sides(self) -> int:
        return len(faces_of(self.terms[0][0])) if self.terms else 0

    @property
    def highest(self) -> int:
        groups = self.groups or self.terms
        return self.pips + sum([faces_of(die)[-(factor >= 0)] * count * (factor or 1) for die, count, factor in groups])

    @property
    def weight(self) -> int:
        """Twice the dice's average."""
        return sum([_twice_the_average(die) * count * (factor or 1) for die, count, factor in self.terms])

    def _order(self) -> tuple[object, ...]:
        return self.weight, self.pips, [(_size(die), count, factor) for die, count, factor in self.groups]

    def __lt__(self, other: "Dice") -> bool:
        return self._order() < other._order()

    def __le__(self, other: "Dice") -> bool:
        return self._order() <= other._order()

    def __bool__(self) -> bool:
        return bool(self.terms or self.pips)

    def __add__(self, other: "Dice") -> "Dice":
        if not other.terms:
            return Dice(self.terms, self.pips + other.pips, self.groups)
        return Dice.of(self.terms + other.terms, self.pips + other.pips)

    def __sub__(self, other: "Dice") -> "Dice":
        return self + -other

    def __neg__(self) -> "Dice":
        return self.times(-1)

    def times(self, number: int) -> "Dice":
        """Multiplies the total: 1d6 becomes 1d6×10. Pooled dice are multiplied in number: 1D becomes 10D."""
        if not number:
            return NO_DICE
        terms = [
            (die, product(count, number), POOLED) if factor == POOLED else (die, count, product(factor, number))
            for die, count, factor in self.terms
        ]
        return Dice.of(terms, product(self.pips, number))

    def repeated(self, number: int) -> "Dice":
        """Their sum, so many times over: -1d4 twice is -2d4."""
        if number < 0:
            return -self.repeated(-number)
        terms = [(die, product(count, number), factor) for die, count, factor in self.terms]
        return Dice.of(terms, product(self.pips, number))

    def pooled(self) -> "Dice":
        """The same dice, as ones that resize a pool. Multiplied dice stay as they are."""
        terms = [(die, n * factor, POOLED) if abs(factor) == 1 else (die, n, factor) for die, n, factor in self.terms]
        return Dice.of(terms, self.pips)

    def code(self, die: int) -> str:
        """As typed: "4D+2" for a pool of the game's own `die`, otherwise "4d6+2"."""
        plain = [(each, n, factor or int(each != die)) for each, n, factor in self.terms]
        terms = [_term_code(each, count, factor) for (each, factor), count in _counted(plain).items()]
        if self.pips or not terms:
            terms.insert(0 if self.pips > 0 > self.count and self.groups else len(terms), f"{self.pips:+}")
        return "".join(terms).removeprefix("+")


NO_DICE = Dice((), 0, ())


def some_dice(count: int, die: Die, game_die: int = 0) -> Dice:
    """A negative count takes dice out of a pool."""
    return Dice.of([(die, count, POOLED if die == game_die or count < 0 else 1)])


def _counted(terms: Iterable[Group]) -> dict[tuple[Die, int], int]:
    counts: dict[tuple[Die, int], int] = {}
    for die, count, factor in terms:
        counts[die, factor] = counts.get((die, factor), 0) + count
    return counts


def _in_order(counts: dict[tuple[Die, int], int]) -> Groups:
    groups = [(die, count, factor) for (die, factor), count in counts.items() if count]
    groups.sort(key=lambda each: (each[1] > 0 <= each[2], abs(each[2]) or 1, _size(each[0]), not each[2]), reverse=True)
    return tuple(groups)


def _term_code(die: Die, count: int, factor: int) -> str:
    if factor == POOLED:
        return f"{count:+}D"
    return f"{count if factor > 0 else -count:+}d{die_code(die)}" + (f"*{abs(factor)}" if abs(factor) > 1 else "")


def _twice_the_average(die: Die) -> int:
    return die + 1 if isinstance(die, int) else 2 * sum(die) // len(die)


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
    """Reads "4D+2", "4d + 2", "d20", "-1D", "4dF", "2d[0,0,1]", "1d20-1d4", "1d6*10" or a plain number.

    Where `die` is 6, "4d6+2" is 4D+2 and "-1d6" is -1D, but the last die of "4d6-1d6" is thrown and subtracted.
    """
    code = plain_signs(unicodedata.normalize("NFKC", text[: _LONGEST + 1])).strip().lower()
    if pooled := re.fullmatch(r"pool\(([^()]*)\)", code):
        return parse_dice(pooled[1], die).pooled()
    example = "4D+2" if die else "2d6+1"
    if old_style := re.match(r"(\d{1,4})\s*(?:-|to)\s*(\d{1,4})\s*(?:[+-]\s*\d+)?$", code):
        refuse_range(text, int(old_style[1]), int(old_style[2]))
    terms: list[Group] = []
    pips = position = 0
    while position < len(code) or not position:
        term = re.compile(_TERM).match(code, position) if len(code) <= _LONGEST else None
        if not term:
            refuse_options(text)
            raise RollError(f"'{text[:60]}' is not a dice code. Write it like {example}.")
        sign = -1 if term[1] == "-" else 1
        if term[5]:
            pips += sign * int(term[5])
        elif not term[3] and not (die and term[2]):
            raise RollError(f"'{text}' doesn't say which dice. Write it like {example}.")
        else:
            each, count, factor = read_die(term[3]) if term[3] else die, int(term[2] or 1), sign * int(term[4] or 1)
            is_pooled = not term[3] or (each == die and not term[4] and (sign > 0 or not position))
            terms.append((each, count * factor, POOLED) if is_pooled or not factor else (each, count, factor))
        position = term.end()
    return Dice.of(terms, pips)


@lru_cache(maxsize=1024, typed=True)
def shown(amount: int | Dice, die: int = 0, *, signed: bool = False) -> str:
    """A number or dice for reading, with a typographic minus."""
    text = amount.code(die) if isinstance(amount, Dice) else str(amount)
    if signed and not text.startswith("-"):
        text = f"+{text}"
    return text.replace("-", MINUS).replace("*", "×")
