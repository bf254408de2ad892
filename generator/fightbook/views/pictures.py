"""A maneuver's drawing as SVG paths, in a frame of 4 by 3."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from fightbook.engine.collecting import grouped
from fightbook.rules.drawing import Bone, Curve, Drawing, Layer, Tone
from fightbook.rules.model import Maneuver, System
from fightbook.rules.poses.library import shipped_drawing

_LEAST_HEIGHT = 112  # So that fighters are of one size, unless a pose needs more room.
_MARGIN = 3
_LINE, _OUTLINE = 1.7, 2.6


class Paths(NamedTuple):
    tone: Tone
    filled: str
    stroked: str
    is_outlined: bool


class Picture(NamedTuple):
    name: str  # Of a shipped pose, or "own".
    shows: str
    scale: int  # SVG units to one of the drawing's.
    width: int
    height: int
    ground: str  # A path.
    layers: tuple[Paths, ...]

    @property
    def widths(self) -> list[float]:
        """Of a line, of a shape's outline, and of a line with its outline."""
        return [round(width * self.scale, 1) for width in (_LINE, _OUTLINE, _LINE + _OUTLINE)]


def of(maneuver: Maneuver, *, small: bool = False) -> Picture | None:
    """A small picture has coarser numbers, which keeps a long list light."""
    if not maneuver.pose:
        return None
    if isinstance(maneuver.pose, str):
        return shipped(maneuver.pose, small=small)
    return _framed("own", maneuver.pose, maneuver.pose.shows or f"A fighter shows {maneuver.name}.", small)


@lru_cache(maxsize=1024)
def shipped(name: str, *, small: bool = False) -> Picture:
    drawing = shipped_drawing(name)
    return _framed(name, drawing, drawing.shows, small)


def for_cover(systems: list[System], count: int) -> list[Picture]:
    """Up to `count` different pictures, taken from each game and kind in turn, the hardest to learn first."""
    by_game = []
    for system in systems:
        hardest_first = sorted(system.maneuvers.values(), key=lambda each: (-each.cost, each.free))
        by_game.append(_in_turn(grouped((each.kind, each) for each in hardest_first if each.pose).values()))
    return list(dict.fromkeys(filter(None, map(of, _in_turn(by_game)))))[:count]


def _in_turn(lists: Iterable[list[Maneuver]]) -> list[Maneuver]:
    return [each for row in zip_longest(*lists) for each in row if each]


def _framed(name: str, drawing: Drawing, shows: str, small: bool) -> Picture:
    left, top, right, bottom = drawing.bounds
    height = max(_LEAST_HEIGHT, bottom - top + 2 * _MARGIN, (right - left + 2 * _MARGIN) * 3 / 4)
    corner = complex((left + right) / 2 - height * 2 / 3, bottom + _MARGIN - height)
    scale = 1 if small else 10
    pen = _Pen(corner, scale)
    layers = tuple(pen.paths(layer) for layer in drawing.layers)
    width = round(scale * height * 4 / 3)
    ground = f"M{scale} {round(scale * (0.6 - corner.imag))}H{width - scale}"
    return Picture(name, shows, scale, width, round(scale * height), ground, layers)


class _Pen(NamedTuple):
    corner: complex
    scale: int

    def paths(self, layer: Layer) -> Paths:
        filled = [*map(self._bone, layer.bones), *map(self._polygon, layer.polygons)]
        stroked = map(self._curve, layer.curves)
        return Paths(layer.tone, "".join(filled).replace(" -", "-"), "".join(stroked), layer.is_outlined)

    def _placed(self, points: tuple[complex, ...]) -> list[tuple[int, int]]:
        exact = [(point - self.corner) * self.scale for point in points]
        return [(round(point.real), round(point.imag)) for point in exact]

    def _curve(self, curve: Curve) -> str:
        return "M{}C{} {} {}".format(*[f"{x} {y}" for x, y in self._placed(curve)])

    def _steps(self, points: tuple[complex, ...]) -> list[str]:
        """The first point, and then the step to each next one."""
        steps = pairwise([(0, 0), *self._placed(points)])
        return [f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in steps]

    def _polygon(self, points: tuple[complex, ...]) -> str:
        start, *steps = self._steps(points)
        return f"M{start}l{' '.join(steps)}z"

    def _bone(self, bone: Bone) -> str:
        """SVG enlarges an arc's radius of 1 until the arc is a half circle."""
        along = bone.end - bone.start or 1
        near, far = (1j * along / abs(along) * radius for radius in (bone.start_radius, bone.end_radius))
        corners = (bone.start + near, bone.start - near, bone.end - far, bone.end + far)
        return "M{}a1 1 0 0 1 {}l{}a1 1 0 0 1 {}z".format(*self._steps(corners))
