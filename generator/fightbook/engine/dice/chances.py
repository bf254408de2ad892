"""The chance of each result of one pool of dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from math import comb

from fightbook.engine import limits
from fightbook.engine.errors import RollError

from .throwing import Options

Chances = dict[int, float]
Groups = tuple[tuple[int, int], ...]

_SCALE = 2**60
_SLOT = 16  # Bytes: room for a sum of products of two scaled chances.


def too_much_work() -> RollError:
    return RollError("Exact odds for this roll are past the limit on work. Use fewer or smaller dice.")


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
    unpack, unit = int.from_bytes, 1 / _SCALE**2
    weights = [unpack(packed[start : start + _SLOT], "little") for start in range(0, len(packed), _SLOT)]
    return {total: weight * unit for total, weight in enumerate(weights, low) if weight}


def _packed(chances: Chances) -> int:
    totals = range(min(chances), max(chances) + 1)
    slots = [int(chances.get(total, 0.0) * _SCALE).to_bytes(_SLOT, "little") for total in totals]
    return int.from_bytes(b"".join(slots), "little")


def mixture(*weighted: tuple[float, Chances]) -> Chances:
    mixed: Chances = {}
    for weight, chances in weighted:
        for total, chance in chances.items():
            mixed[total] = mixed.get(total, 0.0) + weight * chance
    return mixed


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


def extra_work(groups: Groups, options: Options, *, details: bool) -> int:
    """What a pool costs beyond its number of results. It is known in advance, so a refusal is quick."""
    sides, count = groups[0] if groups else (0, 0)
    if 0 < options.keep < count:
        return sides * sides * options.keep**3 // 4
    if options.wild == "cancel" or (details and options.wild != "off"):
        return 6 * sides * sides * count
    return 0


@lru_cache(maxsize=512)
def naturals(groups: Groups, options: Options) -> Chances:
    """What the dice give before any plain bonus. The result is shared, so callers must not change it."""
    if not groups:
        return {0: 1.0}
    sides, count = groups[0]
    if options.wild != "off":
        return _with_wild(sides, count, options.wild, range(1, sides + 1))
    if 0 < options.keep < count:
        return _kept(sides, count, options)
    total: Chances = {0: 1.0}
    for sides, count in groups:
        total = convolve(total, _several(sides, count, options.explode, options.count_from))
    return total


@lru_cache(maxsize=64)
def detailed(groups: Groups, options: Options) -> dict[tuple[int, int, int], float]:
    """Chances by (natural, first face of the wild die, number of ones), for rules that look at those."""
    if groups and options.wild != "off":
        sides, count = groups[0]
        return {
            (natural, face, 0): chance
            for face in range(1, sides + 1)
            for natural, chance in _with_wild(sides, count, options.wild, range(face, face + 1)).items()
        }
    if not options.count_from:
        return {(natural, 0, 0): chance for natural, chance in naturals(groups, options).items()}
    # One number holds both counts, so that dice still combine by adding.
    base = sum(count for _, count in groups) + 1
    total: Chances = {0: 1.0}
    for sides, count in groups:
        score = _scorer(options.count_from)
        die = mixture(
            *(
                (1 / sides, {(score(face) + more) * base + (face == 1): chance for more, chance in after.items()})
                for face in range(1, sides + 1)
                for after in [_one(sides, True, options.count_from) if options.explode and face == sides else {0: 1.0}]
            )
        )
        total = convolve(total, _power(die, count))
    return {(both // base, 0, both % base): chance for both, chance in total.items()}


def _scorer(count_from: int) -> Callable[[int], int]:
    return (lambda face: int(face >= count_from)) if count_from else int


def _one(sides: int, explode: bool, count_from: int = 0) -> Chances:
    score = _scorer(count_from)
    chances: Chances = {}
    carried, chance = 0, 1 / sides
    while True:
        again = explode and chance >= limits.EXPLOSION_CHANCE
        for face in range(1, sides if again else sides + 1):
            chances[carried + score(face)] = chances.get(carried + score(face), 0.0) + chance
        if not again:
            return chances
        carried, chance = carried + score(sides), chance / sides


def _power(die: Chances, count: int) -> Chances:
    if count < 2:
        return die if count else {0: 1.0}
    half = _power(die, count // 2)
    doubled = convolve(half, half)
    return convolve(doubled, die) if count % 2 else doubled


@lru_cache(maxsize=512)
def _several(sides: int, count: int, explode: bool = False, count_from: int = 0) -> Chances:
    return _power(_one(sides, explode, count_from), count)


def _with_wild(sides: int, count: int, mode: str, first_faces: range) -> Chances:
    """The share of the pool's chances in which the wild die first shows one of `first_faces`."""
    cancels = mode == "cancel" and 1 in first_faces
    wild = {
        total: chance
        for total, chance in _one(sides, True).items()
        if min(total, sides) in first_faces and not (cancels and total == 1)
    }
    added = convolve(wild, _several(sides, count - 1))
    return mixture((1.0, added), (1 / sides, _without_highest(sides, count - 1))) if cancels else added


def _without_highest(sides: int, count: int) -> Chances:
    if count < 2:
        return {0: 1.0}
    result: Chances = {}
    below: Chances = {}
    for highest in range(1, sides + 1):
        at_most = mixture(((highest / sides) ** count, _several(highest, count)))
        for total, chance in at_most.items():
            if (exactly := chance - below.get(total, 0.0)) > 0 and total - highest >= count - 1:
                result[total - highest] = result.get(total - highest, 0.0) + exactly
        below = at_most
    return result


def _kept(sides: int, count: int, options: Options) -> Chances:
    """Deals the faces out from the best to the worst, until enough dice are kept."""
    keep, score = options.keep, _scorer(options.count_from)
    faces = range(sides, 0, -1) if options.keep_highest else range(1, sides + 1)
    done: Chances = {}
    undecided: dict[tuple[int, int], float] = {(0, 0): 1.0}
    for faces_left, face in zip(range(sides, 0, -1), faces, strict=True):
        following: dict[tuple[int, int], float] = {}
        hit = 1 / faces_left
        for (placed, total), chance in undecided.items():
            left, enough = count - placed, 1.0
            for showing in range(keep - placed):
                share = comb(left, showing) * hit**showing * (1 - hit) ** (left - showing)
                key = (placed + showing, total + showing * score(face))
                following[key] = following.get(key, 0.0) + chance * share
                enough -= share
            final = total + (keep - placed) * score(face)
            done[final] = done.get(final, 0.0) + chance * max(enough, 0.0)
        undecided = following
    return done
