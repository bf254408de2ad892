"""Nodes and links in, one small drawing out.

layers.py puts the nodes in layers and orders each layer. Here they get their sizes. Every layer is a band, an
edge has a lane of its own through each band that it passes, and it bends only between bands: so it can't cross a box.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from fightbook.rules.model import Maneuver

from .layers import Layers, arrange
from .wrapping import text_width, wrap

# In CSS pixels: a panel fits a small phone or one printed column without being scaled.
MAX_WIDTH = 324
MAX_HEIGHT = 800
MARGIN = 2
SPACING = 8  # Between neighbours in a layer.
NAME_SIZE = 13
NOTE_SIZE = 11
_NARROWEST, _WIDEST = 88, 134
_PADDING = 6
_GUTTER_ACROSS, _GUTTER_DOWN, _WIDEST_GUTTER = 26, 30, 52
_ARROW = 6
_BADGE_RADIUS = 9

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Node:
    kind: Literal["maneuver", "outside", "stat", "joint"]
    name: str
    notes: tuple[str, ...] = ()
    maneuver: Maneuver | None = None
    either: bool = False  # Any one of the links into it will do.
    counts: bool = False  # It takes as many of those as its name says.


class Link(NamedTuple):
    source: Node
    target: Node


class Line(NamedTuple):
    text: str
    y: float
    is_name: bool


class Box(NamedTuple):
    node: Node
    x: float
    y: float
    width: float
    height: float
    lines: tuple[Line, ...]

    @property
    def maneuver(self) -> Maneuver | None:
        return self.node.maneuver


class Edge(NamedTuple):
    path: str
    arrow: str  # A triangle's path; empty where the edge ends at a joint or a badge.
    optional: bool


class Panel(NamedTuple):
    width: float
    height: float
    boxes: tuple[Box, ...]
    edges: tuple[Edge, ...] = ()
    badges: tuple[Point, ...] = ()  # The centre of each "or" that sits against a box.
    title: str = ""

    @property
    def fits(self) -> bool:
        return self.width <= MAX_WIDTH and self.height <= MAX_HEIGHT


def box(node: Node, x: float, y: float, width: float, height: float) -> Box:
    lines = _lines(node, width)
    top = y + (height - _text_height(lines)) / 2
    placed = []
    for text, size in lines:
        placed.append(Line(text, round(top + size, 1), size == NAME_SIZE))
        top += size + 2
    return Box(node, round(x, 1), round(y, 1), width, height, tuple(placed))


def box_height(node: Node, width: float) -> float:
    return 18 if node.kind == "joint" else max(36, _text_height(_lines(node, width)) + 2 * _PADDING)


def lay_out(links: Sequence[Link]) -> "Layout":
    """Arranges one connected graph, left to right or else top to bottom. If neither fits, the narrower is returned."""
    nodes = list(dict.fromkeys(node for link in links for node in link))
    numbers = {node: number for number, node in enumerate(nodes)}
    layers, hops = arrange([(numbers[source], numbers[target]) for source, target in links])
    across = Layout(nodes, layers, hops, across=True)
    if across.fits:
        return across
    down = Layout(nodes, layers, hops, across=False)
    return down if down.fits or down.width < across.width else across


class Layout:
    """Knows its size at once, and draws its panel only when asked.

    It works in depth, which grows from layer to layer, and breadth, which runs along a layer.
    """

    def __init__(self, nodes: list[Node], layers: Layers, hops: list[tuple[int, int]], across: bool) -> None:
        self._layers, self._hops, self._across = layers, hops, across
        self._nodes = dict(enumerate(nodes))  # Higher numbers stand for the lanes of edges that pass through a layer.
        self._gutter = _GUTTER_ACROSS if across else _GUTTER_DOWN
        width = max(_NARROWEST, min(_WIDEST, self._room_for_a_box()))
        widths = [_joint_width(node) if node.kind == "joint" else width for node in nodes]
        self._sizes = {number: (widths[number], box_height(node, widths[number])) for number, node in enumerate(nodes)}
        self._bands: dict[int, Point] = {}
        self._centres: dict[int, float] = {}
        self._widest_layer = max(sum(self._breadth(each) + SPACING for _, each in layer) for layer in layers) - SPACING
        thicknesses = [max(self._depth(number) for _, number in layer) for layer in layers]
        if across:
            # Width that the boxes don't need goes to the gutters, where it keeps the edges apart.
            spare = (MAX_WIDTH - 2 * MARGIN - int(sum(thicknesses))) // (len(thicknesses) - 1)
            self._gutter = max(self._gutter, min(_WIDEST_GUTTER, spare))
        depth = float(MARGIN)
        for layer, thickness in zip(layers, thicknesses, strict=True):
            self._bands |= {number: (depth, depth + thickness) for _, number in layer}
            depth += thickness + self._gutter
        self.width, self.height = self._turned(depth - self._gutter + MARGIN, self._widest_layer + 2 * MARGIN)
        self.fits = self.width <= MAX_WIDTH and self.height <= MAX_HEIGHT

    @cached_property
    def panel(self) -> Panel:
        self._spread()
        onward = {source: target for source, target in self._hops if source not in self._nodes}
        entered = {target for _, target in self._hops}
        return Panel(
            self.width,
            self.height,
            boxes=tuple(self._box(number) for layer in self._layers for _, number in layer if number in self._nodes),
            edges=tuple(self._edge(*hop, onward) for hop in self._hops if hop[0] in self._nodes),
            badges=tuple(
                self._turned(self._span(number)[0] - _BADGE_RADIUS + 3, self._centres[number])
                for number, node in self._nodes.items()
                if node.either and node.kind != "joint" and number in entered
            ),
        )

    def _room_for_a_box(self) -> int:
        room = MAX_WIDTH - 2 * MARGIN
        widths = [[_fixed_width(self._nodes.get(number)) for _, number in layer] for layer in self._layers]
        # Across, what has to fit side by side is each layer's widest member.
        rows, gap = ([list(map(max, widths))], self._gutter) if self._across else (widths, SPACING)
        shares = []
        for row in rows:
            fixed = [width for width in row if width < MAX_WIDTH]
            if len(row) > len(fixed):
                shares.append(int(room - gap * (len(row) - 1) - sum(fixed)) // (len(row) - len(fixed)))
        return min(shares)

    def _spread(self) -> None:
        """Puts each node as near to its suggested place as its neighbours and the panel's sides allow."""
        suggested = [along for layer in self._layers for along, _ in layer]
        low, high = min(suggested), max(suggested)
        inset = min(self._breadth(number) for number, node in self._nodes.items() if node.kind != "joint") / 2
        for layer in self._layers:
            limit = 0.0
            for along, number in layer:
                share = (along - low) / (high - low) if high > low else 0.5
                half = self._breadth(number) / 2
                self._centres[number] = max(inset + share * (self._widest_layer - 2 * inset), limit + half)
                limit = self._centres[number] + half + SPACING
            limit = self._widest_layer
            for _, number in reversed(layer):
                half = self._breadth(number) / 2
                centre = min(self._centres[number], limit - half)
                self._centres[number] = centre + MARGIN
                limit = centre - half - SPACING

    def _box(self, number: int) -> Box:
        x, y = self._turned(self._span(number)[0], self._centres[number] - self._breadth(number) / 2)
        return box(self._nodes[number], x, y, *self._sizes[number])

    def _edge(self, source: int, target: int, onward: dict[int, int]) -> Edge:
        def at(depth: float, number: int) -> str:
            return "{:g} {:g}".format(*self._turned(depth, self._centres[number]))

        passed = [source, target]
        while passed[-1] not in self._nodes:
            passed.append(onward[passed[-1]])
        target, node = passed[-1], self._nodes[passed[-1]]
        lead_in = 0 if node.kind == "joint" else 2 * _BADGE_RADIUS - 3 if node.either else _ARROW
        path = f"M{at(self._span(source)[1], source)}"
        for one, other in pairwise(passed):
            start, end = self._bands[one][1], self._bands[other][0] - lead_in * (other == target)
            middle = (start + end) / 2
            path += f"L{at(start, one)}C{at(middle, one)} {at(middle, other)} {at(end, other)}"
        tip, centre = self._span(target)[0], self._centres[target]
        corners = [(tip, centre), (tip - _ARROW, centre - 3.5), (tip - _ARROW, centre + 3.5)]
        arrow = "M{}Z".format("L".join("{:g} {:g}".format(*self._turned(*corner)) for corner in corners))
        return Edge(f"{path}L{at(tip - lead_in, target)}", arrow if lead_in == _ARROW else "", node.either)

    def _span(self, number: int) -> Point:
        """Where a node starts and ends in depth. It sits in the middle of its band."""
        middle, half = sum(self._bands[number]) / 2, self._depth(number) / 2
        return middle - half, middle + half

    def _depth(self, number: int) -> float:
        return self._sizes.get(number, (0, 0))[not self._across]

    def _breadth(self, number: int) -> float:
        return self._sizes.get(number, (0, 0))[self._across]

    def _turned(self, depth: float, breadth: float) -> Point:
        depth, breadth = round(depth, 1), round(breadth, 1)
        return (depth, breadth) if self._across else (breadth, depth)


def _fixed_width(node: Node | None) -> float:
    """A lane has no width and a joint has its own. A box takes what there is."""
    return 0 if node is None else _joint_width(node) if node.kind == "joint" else MAX_WIDTH


def _joint_width(node: Node) -> int:
    return int(text_width(node.name, NOTE_SIZE)) + 2 * _PADDING


def _lines(node: Node, width: float) -> list[tuple[str, int]]:
    if node.kind == "joint":
        return [(node.name, NOTE_SIZE)]
    room = width - 8
    names = [(line, NAME_SIZE) for line in wrap((node.name,), NAME_SIZE, room)]
    return names + [(line, NOTE_SIZE) for line in wrap(node.notes, NOTE_SIZE, room)]


def _text_height(lines: list[tuple[str, int]]) -> float:
    return sum(size + 2 for _, size in lines) + 2
