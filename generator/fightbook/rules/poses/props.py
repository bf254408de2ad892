"""Hands, weapons and signs. Each is drawn here pointing right, from the spot at which it is held or placed."""

from cmath import pi, rect
from itertools import pairwise

from fightbook.rules.drawing import Bone, Layer, Tone


def star(centre: complex, radius: float, points: int) -> tuple[complex, ...]:
    corners = range(2 * points)
    return tuple(centre + rect(radius * (0.5 if n % 2 else 1), n * pi / points - pi / 2) for n in corners)


def _ink(*bones: tuple[complex, complex, float, float]) -> Layer:
    return Layer("ink", tuple(Bone(*bone) for bone in bones))


def _zigzag(*corners: complex) -> Layer:
    return _ink(*((start, end, 1, 1) for start, end in pairwise(corners)))


def _rays(angles: range, inner: float, outer: float) -> Layer:
    return _ink(*((rect(inner, n * pi / 180), rect(outer, n * pi / 180), 0.6, 1.2) for n in angles))


_SHIELD = (-11 - 14j, -17j, 11 - 14j, 11 - 2j, 9.5 + 6j, 6 + 13j, 19j, -6 + 13j, -9.5 + 6j, -11 - 2j)
HANDS = {
    "fist": _ink((0, 0.8, 3.7, 3.7)),
    "open": _ink((0, 3, 2.6, 2.9), (3, 9, 2.9, 1.5)),
    "finger": _ink((0, 0.5, 3.4, 3.4), (-1.5j, 9 - 1.5j, 1.4, 1.1)),
    "knuckle": _ink((0, 0.5, 3.7, 3.7), (-1j, 5.5 - 1j, 2.2, 1.3)),
    "claw": _ink(*((0, tip, 2, 1) for tip in (6 - 6j, 9 - 2j, 9 + 2.5j, 5 + 6j))),
}
WEAPONS = {
    "dagger": _ink((-4, 5, 1.3, 1.3), (7.5 - 3.5j, 7.5 + 3.5j, 1, 1), (6, 24, 2.1, 0.5)),
    "sword": _ink((-6, 5, 1.3, 1.3), (7.5 - 5.5j, 7.5 + 5.5j, 1.1, 1.1), (6, 36, 2.1, 1.7), (36, 42, 1.7, 0.3)),
    "greatsword": _ink((-12, 6, 1.4, 1.4), (8 - 8j, 8 + 8j, 1.3, 1.3), (8, 52, 2.9, 2.3), (52, 60, 2.3, 0.3)),
    "staff": _ink((-22, 52, 1.5, 1.5)),
    "spear": _ink((-40, 36, 1.3, 1.3), (37, 50, 3.2, 0.3)),
    "shield": Layer("ink", polygons=(_SHIELD,)),
}
# How far from the hand the spot "weapon" is.
STRIKING_LENGTH = {"dagger": 16, "sword": 32, "greatsword": 46, "staff": 46, "spear": 50, "shield": 10}
PROPS = WEAPONS | {
    "arrow": Layer(
        "ink",
        (Bone(-17, 12, 0.9, 0.9), *(Bone(x, x - 4 + y, 0.8, 0.8) for x in (-16, -12) for y in (-3.5j, 3.5j))),
        ((18, 10 + 3j, 10 - 3j),),
    ),
    "wall": Layer(
        "foe",
        polygons=tuple((y, y + 20, y + 20 - 11j, y - 11j) for y in (row * -12.5j for row in range(8))),
    ),
    "crack": _zigzag(19 - 14j, 11 - 3j, 7 - 7j, 0, 8 + 6j, 7 + 12j, 17 + 19j),
    "stars": Layer("ink", polygons=(star(-12 - 10j, 4.4, 5), star(-15j, 4.4, 5), star(12 - 10j, 4.4, 5))),
    "bolt": Layer("ink", polygons=((0, 7 - 9j, 3.5 - 9j, 8 - 18j, 1 - 18j, -2.5 - 6.5j, 1.5 - 6.5j),)),
    "burst": Layer("ink", polygons=(star(0, 8, 8),)),
    "rays": _rays(range(-60, 61, 30), 11, 18),
    "waves": Layer(
        "ink",
        curves=tuple(
            (r * (0.8 - 0.55j), r * (1.06 - 0.2j), r * (1.06 + 0.2j), r * (0.8 + 0.55j)) for r in (12, 19, 26)
        ),
    ),
    "speed": _ink((-8j, -16 - 8j, 1.1, 0.4), (-4, -26, 1.1, 0.4), (8j, -16 + 8j, 1.1, 0.4)),
    "fireball": Layer("ink", (Bone(0, 0, 7, 7),), ((-7j, 7j, -15 + 9j, -10 + 3.5j, -24, -10 - 3.5j, -15 - 9j),)),
    "blindfold": _ink((-6, 6, 1.5, 1.5), (-8, -17 + 3j, 1.3, 0.8), (-8, -14 + 8j, 1.3, 0.8)),
    "ropes": _ink(*((-9 + y, 9 + y + 1.5j, 1.2, 1.2) for y in (-5j, 0, 5j))),
}


def placed(prop: Layer, at: complex, pointing: complex, facing: int = 1, tone: Tone | None = None) -> Layer:
    """`pointing` has a length of 1. A fighter who faces left holds the mirror image."""

    def moved(point: complex) -> complex:
        return at + pointing * (point if facing > 0 else point.conjugate())

    return Layer(
        tone or prop.tone,
        tuple(bone._replace(start=moved(bone.start), end=moved(bone.end)) for bone in prop.bones),
        tuple(tuple(map(moved, polygon)) for polygon in prop.polygons),
        tuple((moved(a), moved(b), moved(c), moved(d)) for a, b, c, d in prop.curves),
    )
