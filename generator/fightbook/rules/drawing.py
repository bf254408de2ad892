"""A pictogram as plain shapes. A point is a complex number: x to the right, y down, and the ground at y = 0."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Tone = Literal["you", "foe", "before", "ink"]
Curve = tuple[complex, complex, complex, complex]  # A cubic Bézier curve.


class Bone(NamedTuple):
    """A tapering bar with round ends."""

    start: complex
    end: complex
    start_radius: float
    end_radius: float


@dataclass(frozen=True)
class Layer:
    tone: Tone
    bones: tuple[Bone, ...] = ()
    polygons: tuple[tuple[complex, ...], ...] = ()
    curves: tuple[Curve, ...] = ()
    is_outlined: bool = True  # In the paper's colour, to part the layer from those under it.


@dataclass(frozen=True)
class Drawing:
    shows: str  # The text alternative.
    layers: tuple[Layer, ...]  # From the back to the front.
