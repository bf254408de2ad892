"""Adding, mixing and comparing numbers that are known only by their chances."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from struct import Struct, iter_unpack

from fightbook.engine import limits
from fightbook.engine.errors import RollError, TooMuchWorkError

Chances = dict[int, float]

_SCALE = 2.0**60
_SLOT = 16  # Bytes: room for a sum of products of two scaled chances.
_LOWER, _UPPER = 1 / _SCALE**2, 2.0**64 / _SCALE**2  # What a 1 is worth in each half of such a slot.
_in_slot = Struct("<Q8x").pack


def too_much_work() -> RollError:
    return TooMuchWorkError("Exact odds for this roll are past the limit on work. Use fewer or smaller dice.")


def convolve(left: Chances, right: Chances) -> Chances:
    """The chances of each sum.

    Each side is packed into one long integer, so that a single multiplication does all the pairs.
    Scaling to 60 bits loses less than 1e-18 of a chance.
    """
    pairs = len(left) * len(right)
    if not pairs:
        return {}
    low = min(left) + min(right)
    span = max(left) + max(right) - low + 1
    if pairs < 4 * span:
        if pairs > limits.ODDS_WORK:
            raise too_much_work()
        sums: Chances = {}
        for first, first_chance in left.items():
            for second, second_chance in right.items():
                sums[first + second] = sums.get(first + second, 0.0) + first_chance * second_chance
        return sums
    if span > limits.POOL_TOTALS:
        raise too_much_work()
    packed = (_packed(left) * _packed(right)).to_bytes(span * _SLOT, "little")
    weights = enumerate(iter_unpack("<QQ", packed), low)
    return {total: upper * _UPPER + lower * _LOWER for total, (lower, upper) in weights if lower or upper}


def _packed(chances: Chances) -> int:
    totals, chance_of = range(min(chances), max(chances) + 1), chances.get
    return int.from_bytes(b"".join([_in_slot(int(chance_of(total, 0.0) * _SCALE)) for total in totals]), "little")


def mixture(*weighted: tuple[float, Chances]) -> Chances:
    mixed: Chances = {}
    for weight, chances in weighted:
        for total, chance in chances.items():
            mixed[total] = mixed.get(total, 0.0) + weight * chance
    return mixed


def scaled(chances: Chances, factor: int) -> Chances:
    return chances if factor == 1 else {total * factor: chance for total, chance in chances.items()}


def power(die: Chances, count: int) -> Chances:
    if count < 2:
        return die if count else {0: 1.0}
    half = power(die, count // 2)
    doubled = convolve(half, half)
    return convolve(doubled, die) if count % 2 else doubled


class Ranking:
    """Answers "how often is it below, at or above this number?" without going through every result."""

    def __init__(self, chances: Chances) -> None:
        self._chances = chances
        self._totals = sorted(chances)
        self._below = [0.0, *accumulate(chances[total] for total in self._totals)]
        self._above = [0.0, *accumulate(chances[total] for total in reversed(self._totals))][::-1]

    def signs(self, others: Chances) -> Chances:
        """The chances that another number, less this one, is negative (-1), zero (0) or positive (1)."""
        signs = dict.fromkeys((-1, 0, 1), 0.0)
        for number, chance in others.items():
            signs[-1] += chance * self._above[bisect_right(self._totals, number)]
            signs[0] += chance * self._chances.get(number, 0.0)
            signs[1] += chance * self._below[bisect_left(self._totals, number)]
        return {sign: chance for sign, chance in signs.items() if chance}
