"""One pool of dice, thrown face by face."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, NotRequired, TypedDict

from fightbook.engine import limits
from fightbook.engine.errors import RollError

from .codes import MINUS, Dice, Groups, shown
from .faces import D66, FATE, Die, die_code, faces_of


class Face(TypedDict):
    value: int
    sides: int
    die: NotRequired[str]  # For a die with listed faces: "dF".
    text: NotRequired[str]  # What such a die shows: "+" for the 1 of a Fate die.
    tens: NotRequired[bool]  # The first half of a d66.
    subtracted: NotRequired[bool]
    wild: NotRequired[bool]
    extra: NotRequired[bool]  # Thrown because an earlier face exploded.
    rerolled: NotRequired[bool]  # The next face replaces it, so it is dropped too.
    dropped: NotRequired[bool]
    counted: NotRequired[bool]  # A success, in a pool that counts them.


class Options(NamedTuple):
    wild: str = "off"
    explode: bool = False
    keep_highest: int = 0
    keep_lowest: int = 0
    count_from: int = 0
    reroll_up_to: int | None = None
    explode_kept: bool = False  # Dice are dropped on their first faces, and only the others explode.

    @property
    def keep(self) -> int:
        return self.keep_highest or self.keep_lowest

    @property
    def explodes(self) -> bool:
        return self.explode or self.explode_kept

    def score(self, face: int) -> int:
        return int(face >= self.count_from) if self.count_from else face

    def rerolls(self, face: int) -> bool:
        return self.reroll_up_to is not None and face <= self.reroll_up_to

    def rank(self, die: Die, run: Sequence[int]) -> tuple[int, ...]:
        """Where a die stands when some are kept. `run` is its first face and its extra throws so far."""
        return (run[0], run[0] == faces_of(die)[-1]) if self.explode_kept else (sum(run), *run)


class Throw(NamedTuple):
    faces: list[Face]
    natural: int
    firsts: Sequence[int] = ()  # Each added die's face after any reroll and before it explodes, kept or not.


@lru_cache(maxsize=256)
def throwable(pool: Dice, options: Options) -> Groups:
    """The pool's groups, or none if modifiers took every die."""
    if pool.count < 1:
        return ()
    if (count := sum([abs(count) for _, count in pool.groups])) > limits.POOL_DICE:
        raise RollError(f"{count} dice are too many for one throw. The limit is {limits.POOL_DICE}.")
    if options.wild != "off":
        die, count = pool.groups[0]
        if count < pool.count:
            raise RollError(f"{shown(pool)} mixes sizes, so it can't have a wild die.")
        if not isinstance(die, int):
            raise RollError(f"A d{die_code(die)} can't be a wild die, whose faces count up from 1.")
        _check_explodes(die)
    if options.explodes:
        for die, _ in pool.groups:
            _check_explodes(die)
    if options.keep_highest and options.keep_lowest:
        raise RollError("A throw can't keep both its highest and its lowest dice.")
    if options.explode and options.explode_kept:
        raise RollError("A throw can't explode both before and after it drops dice.")
    if min(options.keep_highest, options.keep_lowest, options.count_from) < 0:
        raise RollError("A throw can't keep or count a negative number.")
    return pool.groups


def _check_explodes(die: Die) -> None:
    if die == 1:
        raise RollError("A one-sided die can't explode.")
    if not isinstance(die, int) and 2 * die.count(die[-1]) > len(die):
        raise RollError(f"A d{die_code(die)} can't explode, as more than half of its faces are its highest.")


def throw(pool: Dice, options: Options, next_face: Callable[[Die], int]) -> Throw:
    """Each die is followed at once by its reroll and its extra throws. With `explode_kept`, those extras come last."""
    groups = throwable(pool, options)
    if groups and isinstance(sides := groups[0][0], int):
        if len(groups) == 1 and options.reroll_up_to is None and not (options.explodes or options.keep):
            return _throw_ordinary(sides, groups[0][1], options, next_face)
        if options.wild != "off":
            own = _throw_ordinary(sides, groups[0][1], options, next_face)
            taken = _throw_each(groups[1:], Options(), next_face)
            return Throw(own.faces + taken.faces, own.natural + taken.natural, own.firsts)
    return _throw_each(groups, options, next_face)


def _throw_ordinary(sides: int, count: int, options: Options, next_face: Callable[[Die], int]) -> Throw:
    """Dice of one size that are added or counted, one of them perhaps wild. Most throws are, so this is quick."""
    wild: list[Face] = []
    if options.wild != "off":
        wild.append({"value": next_face(sides), "sides": sides, "wild": True})
        while wild[-1]["value"] == sides:
            wild.append({"value": next_face(sides), "sides": sides, "extra": True, "wild": True})
    values = [next_face(sides) for _ in range(count - bool(wild))]
    others: list[Face] = [{"value": value, "sides": sides} for value in values]
    if options.count_from:
        counted = [face for face in others if face["value"] >= options.count_from]
        for face in counted:
            face["counted"] = True
        return Throw(others, len(counted), values)
    if not wild:
        return Throw(others, sum(values), values)
    natural = sum(values) + sides * (len(wild) - 1) + wild[-1]["value"]
    if options.wild == "cancel" and wild[0]["value"] == 1:
        for face in [wild[0], *sorted(others, key=lambda face: -face["value"])[:1]]:
            face["dropped"] = True
            natural -= face["value"]
    return Throw(wild + others, natural, [wild[0]["value"], *values])


def _throw_each(groups: Groups, options: Options, next_face: Callable[[Die], int]) -> Throw:
    faces: list[Face] = []
    thrown: list[_Thrown] = []
    for die, count in groups:
        for _ in range(abs(count)):
            one = _Thrown(die, count < 0)
            one.throw(next_face, faces)
            if options.rerolls(one.run[0]):
                one.discard()
                one.throw(next_face, faces)
            if options.explode:
                one.explode(next_face, faces)
            thrown.append(one)
    added = [one for one in thrown if not one.subtracted]
    firsts = [one.run[0] for one in added]
    if options.keep:
        added.sort(key=lambda one: options.rank(one.die, one.run), reverse=bool(options.keep_highest))
        for one in added[options.keep :]:
            one.drop()
    natural = 0
    for one in thrown:
        if options.explode_kept and one.run:
            one.explode(next_face, faces)
        score = one.count(options) if options.count_from else sum(one.run)
        natural += -score if one.subtracted else score
    return Throw(faces, natural, firsts)


class _Thrown:
    """One die on the table. `run` holds its faces that count, and `_drawn` how each of those is shown."""

    __slots__ = ("_drawn", "die", "run", "subtracted")

    def __init__(self, die: Die, subtracted: bool) -> None:
        self.die, self.subtracted = die, subtracted
        self.run: list[int] = []
        self._drawn: list[list[Face]] = []

    def throw(self, next_face: Callable[[Die], int], table: list[Face]) -> None:
        value = next_face(self.die)
        drawn = _drawn(self.die, value)
        for face in drawn:
            if self.subtracted:
                face["subtracted"] = True
            if self.run:
                face["extra"] = True
        self.run.append(value)
        self._drawn.append(drawn)
        table += drawn

    def explode(self, next_face: Callable[[Die], int], table: list[Face]) -> None:
        while self.run[-1] == faces_of(self.die)[-1]:
            self.throw(next_face, table)

    def discard(self) -> None:
        for face in self._drawn[0]:
            face["rerolled"] = True
        self.drop()

    def drop(self) -> None:
        for drawn in self._drawn:
            for face in drawn:
                face["dropped"] = True
        self.run, self._drawn = [], []

    def count(self, options: Options) -> int:
        successes = [drawn for value, drawn in zip(self.run, self._drawn, strict=True) if options.score(value)]
        for drawn in successes:
            for face in drawn:
                face["counted"] = True
        return len(successes)


def _drawn(die: Die, value: int) -> list[Face]:
    if isinstance(die, int):
        return [{"value": value, "sides": die}]
    if die == D66:
        return [{"value": value // 10, "sides": 6, "tens": True}, {"value": value % 10, "sides": 6}]
    return [{"value": value, "sides": len(die), "die": f"d{die_code(die)}", "text": face_text(die, value)}]


def face_text(die: Die, value: int) -> str:
    return (MINUS, "0", "+")[value + 1] if die == FATE else shown(value)


def natural_range(pool: Dice, options: Options) -> tuple[int | None, int | None]:
    """The least and most that the dice can give; None where exploding dice leave it open."""
    ends: list[tuple[float, float]] = []
    taken: list[tuple[float, float]] = []
    for die, count in pool.groups:
        faces = faces_of(die)
        low: float = 0 if options.count_from else faces[0]
        high: float = 1 if options.count_from else faces[-1]
        if options.explodes or (options.wild != "off" and count > 0):
            low, high = (low, _OPEN) if high >= 0 else (-_OPEN, high)
        (ends if count > 0 else taken).extend([(low, high)] * abs(count))
    keep = max(len(ends) - 2, 0) if options.wild == "cancel" else options.keep or len(ends)
    lows, highs = (sorted(side, reverse=bool(options.keep_highest))[:keep] for side in zip(*ends, strict=True))
    least = sum(lows) - sum([high for _, high in taken])
    most = _OPEN if options.wild != "off" else sum(highs) - sum([low for low, _ in taken])
    return None if least == -_OPEN else int(least), None if most == _OPEN else int(most)


_OPEN = float("inf")
