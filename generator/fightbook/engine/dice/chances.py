"""The chance of each result of one pool of dice. Results are shared, so callers must not change them."""

from collections.abc import Callable
from functools import lru_cache

from .arithmetic import Chances, convolve, mixture, power, scaled
from .codes import Groups
from .dealing import dealt
from .faces import Die
from .single import by_first_face, scores
from .throwing import Options, main_groups

Detailed = dict[tuple[int, ...], float]
Spend = Callable[[int], None]  # Told of the work beyond the number of results, in advance where that is known.

_PLAIN, _EXPLODING = Options(), Options(explode=True)


def naturals(groups: Groups, options: Options, spend: Spend = lambda _: None) -> Chances:
    """What the dice give before any plain bonus."""
    if not groups:
        return {0: 1.0}
    if main_groups(groups) != groups:
        added, taken = _apart(groups, options)
        return convolve(naturals(added, options, spend), taken)
    if _drops(groups, options):
        return _dealt(groups, options, (), spend)[()]
    if options.wild == "cancel":
        spend(_wild_work(groups))
    return _summed(groups, options)


def detailed(
    groups: Groups, options: Options, details: tuple[str, ...], spend: Spend = lambda _: None, *, total: bool = True
) -> Detailed:
    """Chances by (natural, *details). Without `total` the natural may be left at 0, which is far less work."""
    if not groups:
        return {(0,) * (1 + len(details)): 1.0}
    added, taken = _apart(groups, options)
    if details == ("wild",) and options.wild != "off":
        spend(_wild_work(added))
        by_details = _by_wild_face(added, options.wild)
    elif details == ("wild",):
        by_details = {(0,): naturals(added, options, spend)}
    elif details == ("ones",) and options.count_from and not _drops(added, options):
        by_details = _by_ones(added, options)
    else:
        by_details = _dealt(added, options, details, spend, total=total)
    if total and added != groups:
        spend(len(taken) * sum(map(len, by_details.values())) // 10)
        by_details = {seen: convolve(totals, taken) for seen, totals in by_details.items()}
    return {(natural, *seen): chance for seen, totals in by_details.items() for natural, chance in totals.items()}


def _apart(groups: Groups, options: Options) -> tuple[Groups, Chances]:
    """The main dice, and what the subtracted ones take away. Those are never dropped or wild."""
    main = main_groups(groups)
    return main, _summed(groups[len(main) :], _each(options))


def _each(options: Options) -> Options:
    """Those that act on every die by itself."""
    return options._replace(wild="off", explode=options.explodes, explode_kept=False, keep_highest=0, keep_lowest=0)


def _drops(groups: Groups, options: Options) -> bool:
    return 0 < options.keep < sum([count for _, count, _ in groups])


def _dealt(
    groups: Groups, options: Options, details: tuple[str, ...], spend: Spend, *, total: bool = True
) -> dict[tuple[int, ...], Chances]:
    foreseen = 0
    if total and len(groups) == 1 and isinstance(sides := groups[0][0], int) and _drops(groups, options):
        spend(foreseen := (1 if options.count_from else sides) * sides * options.keep**3 // 4)
    by_details, work = dealt(groups, options, details, total)
    spend(max(work - foreseen, 0))
    return by_details


@lru_cache(maxsize=512)
def _summed(groups: Groups, options: Options) -> Chances:
    if options.wild != "off":
        sides, count = _wild_pool(groups)
        return scaled(_with_wild(sides, count, options.wild, range(1, sides + 1)), groups[0][2])
    total: Chances = {0: 1.0}
    for die, count, factor in groups:
        total = convolve(total, scaled(_several(die, count, _each(options)), factor))
    return total


@lru_cache(maxsize=512)
def _several(die: Die, count: int, options: Options = _PLAIN) -> Chances:
    return power(scores(die, options), count)


@lru_cache(maxsize=64)
def _by_ones(groups: Groups, options: Options) -> dict[tuple[int, ...], Chances]:
    # One number holds both counts, so that dice still combine by adding.
    base = sum(count for _, count, _ in groups) + 1
    total: Chances = {0: 1.0}
    for die, count, factor in groups:
        faces = [
            (chance, {score * factor * base + (face == 1): share for score, share in after.items()})
            for face, chance, after in by_first_face(die, options)
        ]
        total = convolve(total, power(mixture(*faces), count))
    by_ones: dict[tuple[int, ...], Chances] = {}
    for both, chance in total.items():
        by_ones.setdefault((both % base,), {})[both // base] = chance
    return by_ones


def _wild_pool(groups: Groups) -> tuple[int, int]:
    sides, count, _ = groups[0]
    assert isinstance(sides, int), "`throwable` refuses any other wild die."
    return sides, count


def _wild_work(groups: Groups) -> int:
    sides, count = _wild_pool(groups)
    return 6 * sides * sides * count


@lru_cache(maxsize=64)
def _by_wild_face(groups: Groups, mode: str) -> dict[tuple[int, ...], Chances]:
    sides, count = _wild_pool(groups)
    by_face = {face: _with_wild(sides, count, mode, range(face, face + 1)) for face in range(1, sides + 1)}
    return {(face,): scaled(totals, groups[0][2]) for face, totals in by_face.items()}


def _with_wild(sides: int, count: int, mode: str, first_faces: range) -> Chances:
    """The share of the pool's chances in which the wild die first shows one of `first_faces`."""
    cancels = mode == "cancel" and 1 in first_faces
    wild = {
        total: chance
        for total, chance in scores(sides, _EXPLODING).items()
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
