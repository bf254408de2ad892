"""One pool of dice, thrown face by face."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple, NotRequired, TypedDict

from fightbook.engine import limits
from fightbook.engine.errors import RollError

from .codes import MINUS, Dice, Groups, shown
from .faces import D66, D666, FATE, Die, die_code, faces_of


class Face(TypedDict):
    value: int
    sides: int
    die: NotRequired[str]  # For a die with listed faces: "dF".
    text: NotRequired[str]  # What such a die shows: "+" for the 1 of a Fate die.
    tens: NotRequired[bool]  # The tens of a d66 or d666.
    times: NotRequired[int]  # What it is multiplied by, if by more than 1.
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
    explode_from: int = 0  # Where dice explode, the lowest face that does. 0 means each die's highest.

    @property
    def keep(self) -> int:
        return self.keep_highest or self.keep_lowest

    @property
    def explodes(self) -> bool:
        return self.explode or self.explode_kept

    def explodes_on(self, die: Die, face: int) -> bool:
        return face >= (self.explode_from or faces_of(die)[-1])

    def score(self, face: int) -> int:
        return int(face >= self.count_from) if self.count_from else face

    def rerolls(self, face: int) -> bool:
        return self.reroll_up_to is not None and face <= self.reroll_up_to

    def rank(self, die: Die, first: int, total: int, score: int) -> tuple[int, ...]:
        """Where a die stands when some are kept. `total` and `score` include its extra throws so far."""
        return (first, self.explodes_on(die, first)) if self.explode_kept else (total, first, score)


class Throw(NamedTuple):
    faces: list[Face]
    natural: int
    firsts: Sequence[int] = ()  # Each main die's face after any reroll and before it explodes, kept or not.


def main_groups(groups: Groups) -> Groups:
    """The dice that may be dropped, wild or looked at: the added ones or, as in "10 - 2d6", all. They come first."""
    return groups if not groups or groups[-1][2] > 0 else tuple([group for group in groups if group[2] > 0]) or groups


@lru_cache(maxsize=256)
def throwable(pool: Dice, options: Options) -> Groups:
    """The pool's groups, or none if modifiers took every die."""
    if not (main := main_groups(pool.groups)):
        return ()
    if (count := sum([count for _, count, _ in pool.groups])) > limits.POOL_DICE:
        raise RollError(f"{count} dice are too many for one throw. The limit is {limits.POOL_DICE}.")
    if (options.keep or options.wild != "off") and main[0][2] != main[-1][2]:
        raise RollError(f"{shown(pool)} multiplies only some of its dice, so none can be dropped or wild.")
    if options.wild != "off":
        if len(main) > 1:
            raise RollError(f"{shown(pool)} mixes sizes, so it can't have a wild die.")
        if not isinstance(die := main[0][0], int):
            raise RollError(f"A d{die_code(die)} can't be a wild die, whose faces count up from 1.")
        _check_explodes(die, options)
    if options.explodes:
        for die, _, _ in pool.groups:
            _check_explodes(die, options)
    if options.keep_highest and options.keep_lowest:
        raise RollError("A throw can't keep both its highest and its lowest dice.")
    if options.explode and options.explode_kept:
        raise RollError("A throw can't explode both before and after it drops dice.")
    if min(options.keep_highest, options.keep_lowest, options.count_from, options.explode_from) < 0:
        raise RollError("A throw can't keep or count a negative number, or explode from one.")
    return pool.groups


def _check_explodes(die: Die, options: Options) -> None:
    if die == 1:
        raise RollError("A one-sided die can't explode.")
    faces = faces_of(die)
    exploding = sum([options.explodes_on(die, face) for face in faces])
    if options.explode_from and exploding > limits.EXPLODING_SHARE * len(faces):
        raise RollError(f"A d{die_code(die)} can't explode from {options.explode_from}, as it would hardly ever stop.")
    if not options.explode_from and 2 * exploding > len(faces):
        raise RollError(f"A d{die_code(die)} can't explode, as more than half of its faces are its highest.")


def throw(pool: Dice, options: Options, next_face: Callable[[Die], int]) -> Throw:
    """Each die is followed at once by its reroll and its extra throws. With `explode_kept`, those extras come last."""
    groups = throwable(pool, options)
    if groups and isinstance(sides := groups[0][0], int):
        _, count, factor = groups[0]
        is_plain = options.reroll_up_to is None and not (options.explodes or options.keep)
        if is_plain and len(groups) == factor == 1:
            return _throw_ordinary(sides, count, options, next_face)
        if options.wild != "off":
            own = _throw_ordinary(sides, count, options, next_face)
            _mark_factor(own.faces, factor)
            taken = _throw_each(groups[1:], Options(), next_face)
            return Throw(own.faces + taken.faces, factor * own.natural + taken.natural, own.firsts)
    return _throw_each(groups, options, next_face)


def _mark_factor(faces: list[Face], factor: int) -> None:
    for face in faces:
        if factor < 0:
            face["subtracted"] = True
        if abs(factor) > 1:
            face["times"] = abs(factor) * face.get("times", 1)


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
    for die, count, factor in groups:
        for _ in range(count):
            one = _Thrown(die, factor)
            one.throw(next_face, faces)
            if options.rerolls(one.run[0]):
                one.discard()
                one.throw(next_face, faces)
            if options.explode:
                one.explode(options, next_face, faces)
            thrown.append(one)
    main = thrown[: sum([count for _, count, _ in main_groups(groups)])]
    firsts = [one.run[0] for one in main]
    if options.keep:
        main.sort(key=lambda one: one.rank(options), reverse=bool(options.keep_highest))
        for one in main[options.keep :]:
            one.drop()
    natural = 0
    for one in thrown:
        if options.explode_kept and one.run:
            one.explode(options, next_face, faces)
        natural += one.factor * (one.count(options) if options.count_from else sum(one.run))
    return Throw(faces, natural, firsts)


class _Thrown:
    """One die on the table. `run` holds its faces that count, and `_drawn` how each of those is shown."""

    __slots__ = ("_drawn", "die", "factor", "run")

    def __init__(self, die: Die, factor: int) -> None:
        self.die, self.factor = die, factor
        self.run: list[int] = []
        self._drawn: list[list[Face]] = []

    def throw(self, next_face: Callable[[Die], int], table: list[Face]) -> None:
        value = next_face(self.die)
        drawn = _drawn(self.die, value)
        _mark_factor(drawn, self.factor)
        for face in drawn if self.run else ():
            face["extra"] = True
        self.run.append(value)
        self._drawn.append(drawn)
        table += drawn

    def explode(self, options: Options, next_face: Callable[[Die], int], table: list[Face]) -> None:
        while options.explodes_on(self.die, self.run[-1]):
            self.throw(next_face, table)

    def rank(self, options: Options) -> tuple[int, ...]:
        return options.rank(self.die, self.run[0], sum(self.run), sum(map(options.score, self.run)))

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
    if die == D666:
        return [{"value": value // 100, "sides": 6, "times": 100}, *_drawn(D66, value % 100)]
    if die == D66:
        return [{"value": value // 10, "sides": 6, "tens": True}, {"value": value % 10, "sides": 6}]
    return [{"value": value, "sides": len(die), "die": f"d{die_code(die)}", "text": face_text(die, value)}]


def face_text(die: Die, value: int) -> str:
    return (MINUS, "0", "+")[value + 1] if die == FATE else shown(value)


def natural_range(pool: Dice, options: Options) -> tuple[int | None, int | None]:
    """The least and most that the dice can give; None where exploding dice leave it open."""
    main = main_groups(pool.groups)
    ends: list[tuple[float, float]] = []  # Of each die: the least and the most that it adds.
    for group in pool.groups:
        die, count, factor = group
        faces = faces_of(die)
        low: float = 0 if options.count_from else faces[0]
        high: float = 1 if options.count_from else faces[-1]
        if (options.explodes and options.explodes_on(die, faces[-1])) or (options.wild != "off" and group in main):
            low, high = (low, _OPEN) if high >= 0 else (-_OPEN, high)
        if options.wild == "cancel" and group in main:  # A 1 takes two dice away.
            low = low * max(count - 2, 0) / count
        ends += [(low * factor, high * factor) if factor > 0 else (high * factor, low * factor)] * count
    size = sum([count for _, count, _ in main])
    keeps_largest = bool(options.keep_highest) == (main[0][2] > 0)
    least, most = (
        fsum([*sorted(side[:size], reverse=keeps_largest)[: options.keep or size], *side[size:]])
        for side in zip(*ends, strict=True)
    )
    return None if least == -_OPEN else round(least), None if most == _OPEN else round(most)


_OPEN = float("inf")
