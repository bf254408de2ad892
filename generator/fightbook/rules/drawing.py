"""A pictogram as plain shapes. A point is a complex number: x to the right, y down, and the ground at y = 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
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

    def extremes(self) -> Iterator[complex]:
        for bone in self.bones:
            for centre, radius in ((bone.start, bone.start_radius), (bone.end, bone.end_radius)):
                yield from (centre + radius * (1 + 1j), centre - radius * (1 + 1j))
        for polygon in self.polygons:
            yield from polygon
        for a, b, c, d in self.curves:
            for t in (step / 8 for step in range(9)):
                yield (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


@dataclass(frozen=True)
class Drawing:
    shows: str  # The text alternative.
    layers: tuple[Layer, ...]  # From the back to the front.

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, which is no higher than the ground."""
        points = [point for layer in self.layers for point in layer.extremes()]
        across, down = [point.real for point in points], [point.imag for point in points]
        return min(across), min(down), max(across), max(0, *down)
