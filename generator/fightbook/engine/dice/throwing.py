"""One pool of dice, thrown face by face."""

from collections.abc import Callable
from typing import NamedTuple, NotRequired, TypedDict

from fightbook.engine import limits
from fightbook.engine.errors import RollError

from .codes import Dice, shown


class Face(TypedDict):
    value: int
    sides: int
    wild: NotRequired[bool]
    extra: NotRequired[bool]  # Thrown because the face before it exploded.
    dropped: NotRequired[bool]
    counted: NotRequired[bool]  # A success, in a pool that counts them.


class Options(NamedTuple):
    wild: str = "off"
    explode: bool = False
    keep_highest: int = 0
    keep_lowest: int = 0
    count_from: int = 0

    @property
    def keep(self) -> int:
        return self.keep_highest or self.keep_lowest


class Throw(NamedTuple):
    faces: list[Face]
    natural: int
    wild: int = 0
    ones: int = 0


def throwable(pool: Dice, options: Options) -> tuple[tuple[int, int], ...]:
    """The pool's (sides, count) groups, or none if modifiers took every die."""
    if pool.count < 1:
        return ()
    if pool.count > limits.POOL_DICE:
        raise RollError(f"{pool.count} dice are too many for one throw. The limit is {limits.POOL_DICE}.")
    explodes = options.explode or options.wild != "off"
    if len(pool.groups) > 1:
        if any(count < 0 for _, count in pool.groups):
            raise RollError(f"{shown(pool)} takes away dice of another size. Roll those in a step of their own.")
        if options.keep or options.wild != "off":
            raise RollError(f"{shown(pool)} mixes sizes, so it can neither keep some dice nor have a wild die.")
    if explodes and pool.groups[-1][0] == 1:
        raise RollError("A one-sided die can't explode.")
    if options.keep_highest and options.keep_lowest:
        raise RollError("A throw can't keep both its highest and its lowest dice.")
    if min(options.keep_highest, options.keep_lowest, options.count_from) < 0:
        raise RollError("A throw can't keep or count a negative number.")
    return pool.groups


def throw(pool: Dice, options: Options, next_face: Callable[[int], int]) -> Throw:
    faces: list[Face] = []
    has_wild = options.wild != "off"
    for sides, count in throwable(pool, options):
        for _ in range(count):
            wild = has_wild and not faces
            value = next_face(sides)
            faces.append({"value": value, "sides": sides, "wild": True} if wild else {"value": value, "sides": sides})
            while value == sides and (wild or options.explode):
                value = next_face(sides)
                faces.append({"value": value, "sides": sides, "extra": True})
                if wild:
                    faces[-1]["wild"] = True
    first_wild = faces[0]["value"] if has_wild and faces else 0
    for face in _dropped(faces, options, first_wild):
        face["dropped"] = True
    kept = [face for face in faces if "dropped" not in face]
    if not options.count_from:
        return Throw(faces, sum([face["value"] for face in kept]), first_wild)
    counted = [face for face in kept if face["value"] >= options.count_from]
    for face in counted:
        face["counted"] = True
    return Throw(faces, len(counted), ones=sum(face["value"] == 1 and "extra" not in face for face in faces))


def natural_range(pool: Dice, options: Options) -> tuple[int, int | None]:
    """The least and most that the dice can give; None if they explode."""
    count = min(options.keep or pool.count, pool.count)
    low = 0 if options.count_from else max(count - 2, 0) if options.wild == "cancel" else count
    if options.explode or options.wild != "off":
        return low, None
    if options.count_from:
        return low, count
    return low, count * pool.sides if options.keep else pool.highest - pool.pips


def _dropped(faces: list[Face], options: Options, first_wild: int) -> list[Face]:
    if options.wild == "cancel" and first_wild == 1:
        return [faces[0], *sorted(faces[1:], key=lambda face: -face["value"])[:1]]
    if options.keep:
        return sorted(faces, key=lambda face: face["value"], reverse=bool(options.keep_highest))[options.keep :]
    return []
