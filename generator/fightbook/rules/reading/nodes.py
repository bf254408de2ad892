"""YAML as read: text, lists and mappings that remember where each value stood."""

from collections.abc import Iterable, Sequence, Set
from typing import Any, Self

from fightbook.engine.names import fold, key_name
from fightbook.rules.problems import Place

Route = tuple[str | int, ...]  # The keys and indexes that lead from one node to another inside it.


class FileName(str):
    """The name in a Place, with that file's lines. House rules mix values from several files in one mapping."""

    lines: Sequence[str]


def narrowed(place: Place, text: str) -> Place:
    """Where some text first appears, from the start of a value on."""
    lines = place.file.lines if text and isinstance(place.file, FileName) else ()
    for number in range(place.line, len(lines) + 1):
        column = lines[number - 1].find(text, place.column - 1 if number == place.line else 0)
        if column >= 0:
            return Place(place.file, number, column + 1)
    return place


class _Located:
    place: Place
    places: dict[Any, Place]  # Of its values, by key or index.

    def at(self, place: Place) -> Self:
        self.place, self.places = place, {}
        return self

    def place_of(self, key: Any) -> Place:
        return self.places.get(key, self.place)


class Seq(list["Node"], _Located):
    def add(self, value: "Node", place: Place) -> None:
        self.places[len(self)] = place
        self.append(value)

    def placed(self) -> list[tuple["Node", Place]]:
        return [(item, self.place_of(index)) for index, item in enumerate(self)]

    def spliced(self, start: int, stop: int, new: Iterable[tuple["Node", Place]] = ()) -> "Seq":
        """A copy, with the new items in place of those from `start` up to `stop`."""
        placed = self.placed()
        placed[start:stop] = new
        return seq_of(self.place, placed)


class Added(Seq):
    """A list that a house rule's `add` made where there was none. If none belongs there, `set` was meant."""


class Map(dict[str, "Node"], _Located):
    key_places: dict[str, Place]
    amended: frozenset[str] = frozenset()  # The keys that house rules have written or deleted.

    def at(self, place: Place) -> Self:
        self.key_places = {}
        return super().at(place)

    def put(self, key: str, value: "Node", place: Place | None = None, key_place: Place | None = None) -> None:
        """A value that no file holds has the place of the mapping."""
        place = place or self.place
        self[key], self.places[key], self.key_places[key] = value, place, key_place or place

    def take(self, other: "Map", key: str, as_key: str | None = None) -> None:
        self.put(as_key or key, other[key], other.place_of(key), other.key_places.get(key))

    def clone(self) -> "Map":
        copy = Map().at(self.place)
        copy.amended = self.amended
        for key in self:
            copy.take(self, key)
        return copy


Node = str | Seq | Map | None


def seq_of(place: Place, placed: Iterable[tuple[Node, Place]]) -> Seq:
    items = Seq().at(place)
    for item, item_place in placed:
        items.add(item, item_place)
    return items


def copied(node: Node, without: Set[Route] = frozenset(), route: Route = ()) -> Node:
    """A deep copy, less the values at the ends of these routes. A mapping keeps the places of the keys left out."""
    if isinstance(node, Seq):
        kept = (index for index in range(len(node)) if (*route, index) not in without)
        return seq_of(node.place, ((copied(node[at], without, (*route, at)), node.place_of(at)) for at in kept))
    if not isinstance(node, Map):
        return node
    pairs = node.clone()
    pairs.places |= node.places
    for key, value in node.items():
        if (*route, key) in without:
            del pairs[key]
        else:
            pairs[key] = copied(value, without, (*route, key))
    return pairs


def without_keys(node: Node, *names: str) -> Node:
    """A mapping less these keys, however it spells them. Its values are shared with the original."""
    if not isinstance(node, Map):
        return node
    rest = node.clone()
    for key in node:
        if key_name(key) in names:
            del rest[key]
    return rest


def inside(node: Node) -> list[tuple[Any, Node]]:
    """A mapping's values with their keys, or a list's with their indexes."""
    return list(node.items() if isinstance(node, Map) else enumerate(node) if isinstance(node, Seq) else ())


def as_list(node: Node) -> list[Node]:
    """A lone value stands for a list of one."""
    return node if isinstance(node, Seq) else [node]


def folded_key(node: Node, part: str) -> str:
    """The key that a part of a house rule's path means, whatever its case and punctuation. Or else the part itself."""
    return next((key for key in node if fold(key) == fold(part)), part) if isinstance(node, Map) else part


def written_key(node: Node, name: str) -> str | None:
    """A key as the file spells it: 'Default From' for default_from."""
    if not isinstance(node, Map):
        return None
    return name if name in node else next((key for key in node if key_name(key) == name), None)


def node_in(node: Node, route: Route) -> Node:
    """Unlike `child`, takes each key in one spelling only."""
    for part in route:
        if isinstance(part, int):
            node = node[part] if isinstance(node, Seq) and part < len(node) else None
        else:
            node = node.get(part) if isinstance(node, Map) else None
    return node


def child(node: Node, *names: str) -> Node:
    for name in names:
        key = written_key(node, name)
        node = node[key] if isinstance(node, Map) and key is not None else None
    return node


def section(holder: Map, *names: str) -> Map:
    """The mapping under these keys. It is made if it is missing."""
    for name in names:
        if not isinstance(inner := child(holder, name), Map):
            holder.put(written_key(holder, name) or name, inner := Map().at(holder.place))
        holder = inner
    return holder


def text_of(node: Node, *names: str) -> str:
    return value if isinstance(value := child(node, *names), str) else ""


def maps_in(node: Node) -> list[Map]:
    return [item for item in as_list(node) if isinstance(item, Map)]


def mappings_in(*nodes: Node) -> list[Map]:
    """Every mapping among the nodes or inside them, in the order written."""
    found: list[Map] = []
    for node in nodes:
        if type(node) is str:  # Most nodes are.
            continue
        if type(node) is Map:
            found += node, *mappings_in(*node.values())
        elif isinstance(node, Seq):
            found += mappings_in(*node)
    return found


def follow(node: Node, place: Place, path: Iterable[str | int]) -> tuple[Route, Node, Place]:
    """As much of a path as exists, with keys as the file spells them, and the node and the place at its end.

    `place` is that of the first node. An index is passed over where a lone value stands for a list.
    """
    route: Route = ()
    for part in path:
        if isinstance(node, Seq) and isinstance(part, int) and part < len(node):
            route, place, node = (*route, part), node.place_of(part), node[part]
        elif isinstance(node, Map) and isinstance(part, str):
            if (key := written_key(node, part)) is None:
                break
            route, place, node = (*route, key), node.place_of(key), node[key]
    return route, node, place


def place_along(node: Node, place: Place, path: Iterable[str | int]) -> Place:
    return follow(node, place, path)[2]
