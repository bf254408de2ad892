"""Sorts a graph's nodes into layers, and orders each so that few edges cross: Sugiyama's method.

The libraries that do this either need a compiler on some computers, or are under the GPL.
"""

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Sequence
from graphlib import TopologicalSorter
from itertools import accumulate, pairwise

Edge = tuple[int, int]
Layers = list[list[tuple[float, int]]]  # Each node's suggested place along its layer, and its number.
_Neighbours = dict[int, list[int]]
_SWEEPS = 4
_MOST_SWAPPED = 60  # Swapping takes the square of a layer's size, and so wide a layer fits no panel.


def arrange(edges: Sequence[Edge]) -> tuple[Layers, list[Edge]]:
    """Gives each layer's places and nodes, and the hops between layers. Nodes are numbered from 0, with no cycle.

    An edge that passes through a layer has a node there too, with a higher number.
    """
    depths = _depths(edges)
    hops: list[Edge] = []
    for source, target in edges:
        lanes = {len(depths) + at: depth for at, depth in enumerate(range(depths[source] + 1, depths[target]))}
        depths |= lanes
        hops += pairwise([source, *lanes, target])
    before, after = _neighbours(hops)
    starts = sorted(depths), sorted(depths, reverse=True)
    tries = (_untangled(_layers(_walk(start, before, after), depths), before, after) for start in starts)
    layers = min(tries, key=lambda each: _crossings(each, after))
    places = _places(layers, before, after)
    return [[(places[node], node) for node in layer] for layer in layers], sorted(hops)


def _neighbours(edges: Sequence[Edge]) -> tuple[_Neighbours, _Neighbours]:
    before: _Neighbours = defaultdict(list)
    after: _Neighbours = defaultdict(list)
    for source, target in edges:
        before[target].append(source)
        after[source].append(target)
    return before, after


def _depths(edges: Sequence[Edge]) -> dict[int, int]:
    """Each node goes as early as it can, and then later if that makes its edges shorter in all."""
    before, after = _neighbours(edges)
    order = list(TopologicalSorter(before).static_order())
    depths: dict[int, int] = {}
    for node in order:
        depths[node] = max((depths[other] + 1 for other in before[node]), default=0)
    for node in reversed(order):
        if len(after[node]) >= len(before[node]):
            depths[node] = min(depths[other] for other in after[node]) - 1
    for node in order:
        if len(after[node]) <= len(before[node]):
            depths[node] = max(depths[other] for other in before[node]) + 1
    return depths


def _walk(nodes: list[int], before: _Neighbours, after: _Neighbours) -> list[int]:
    """Depth first, which draws a plain tree without a crossing."""
    seen: dict[int, None] = {}
    waiting = nodes[::-1]
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen[node] = None
            waiting += reversed(after[node] + before[node])
    return list(seen)


def _layers(nodes: list[int], depths: dict[int, int]) -> list[list[int]]:
    return [[node for node in nodes if depths[node] == depth] for depth in sorted(set(depths.values()))]


def _untangled(layers: list[list[int]], before: _Neighbours, after: _Neighbours) -> list[list[int]]:
    """Sweeps down and up, sorting each layer by where its neighbours are. Keeps the best order that it meets."""
    best, fewest = [*map(list, layers)], _crossings(layers, after)
    places = _ranks(layers)
    for sweep in range(_SWEEPS):
        if not fewest:
            break
        swept, pulls = (layers[::-1], after) if sweep % 2 else (layers, before)
        for layer in swept:
            layer.sort(key=lambda node: _middle(pulls[node] or [node], places))
            places |= _ranks([layer])
        for layer in swept:
            if len(layer) <= _MOST_SWAPPED:
                _swap_neighbours(layer, places, (before, after))
        if (count := _crossings(layers, after)) < fewest:
            best, fewest = [*map(list, layers)], count
    return best


def _swap_neighbours(layer: list[int], places: dict[int, float], sides: Sequence[_Neighbours]) -> None:
    def crossed(first: int, second: int) -> int:
        return sum(places[one] > places[other] for side in sides for one in side[first] for other in side[second])

    for end in range(1, len(layer)):
        for at in range(end, 0, -1):
            if crossed(layer[at], layer[at - 1]) >= crossed(layer[at - 1], layer[at]):
                break
            layer[at - 1], layer[at] = layer[at], layer[at - 1]
    places |= _ranks([layer])


def _middle(nodes: list[int], places: dict[int, float]) -> float:
    return sum([places[node] for node in nodes]) / len(nodes)


def _ranks(layers: list[list[int]]) -> dict[int, float]:
    """Places one apart, with each layer's middle at 0."""
    return {node: at - (len(layer) - 1) / 2 for layer in layers for at, node in enumerate(layer)}


def _crossings(layers: list[list[int]], after: _Neighbours) -> int:
    places, count = _ranks(layers), 0
    for layer in layers:
        ends: list[float] = []
        for node in layer:
            for end in sorted(places[other] for other in after[node]):
                count += len(ends) - bisect(ends, end)
                insort(ends, end)
    return count


def _places(layers: list[list[int]], before: _Neighbours, after: _Neighbours) -> dict[int, float]:
    """Draws each node towards its neighbours, keeping the order of its layer and a distance of one."""
    places = _ranks(layers)
    for layer in [*layers, *reversed(layers)] * _SWEEPS:
        wanted = [_middle(before[node] + after[node], places) for node in layer]
        pushed_on = accumulate(wanted, lambda last, place: max(place, last + 1))
        pushed_back = [*accumulate(reversed(wanted), lambda last, place: min(place, last - 1))][::-1]
        places |= {node: (on + back) / 2 for node, on, back in zip(layer, pushed_on, pushed_back, strict=True)}
    return {node: round(place, 2) for node, place in places.items()}
