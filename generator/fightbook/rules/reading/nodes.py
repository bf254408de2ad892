"""YAML as read: text, lists and mappings that remember where each value stood."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from fightbook.engine.names import key_name
from fightbook.rules.problems import Place


class _Located:
    place: Place
    places: dict[Any, Place]
    # The lines of each value's file. They are kept for each value, because house rules mix files.
    sources: dict[Any, Sequence[str]]

    def at(self, place: Place) -> Self:
        self.place, self.places, self.sources = place, {}, {}
        return self

    def place_of(self, key: Any, containing: str = "") -> Place:
        """Where a value is, or where within it some text first appears."""
        place = self.places.get(key, self.place)
        lines = self.sources.get(key, ()) if containing else ()
        for number in range(place.line, len(lines) + 1):
            column = lines[number - 1].find(containing, place.column - 1 if number == place.line else 0)
            if column >= 0:
                return Place(place.file, number, column + 1)
        return place


class Seq(list["Node"], _Located):
    def add(self, value: "Node", place: Place, source: Sequence[str] = ()) -> None:
        self.places[len(self)], self.sources[len(self)] = place, source
        self.append(value)

    def take(self, other: "Seq", index: int) -> None:
        self.add(other[index], other.place_of(index), other.sources.get(index, ()))

    def without(self, indexes: set[int]) -> "Seq":
        kept = Seq().at(self.place)
        for index in range(len(self)):
            if index not in indexes:
                kept.take(self, index)
        return kept


class Added(Seq):
    """A list that a house rule's `add` made where there was none. If none belongs there, `set` was meant."""


class Map(dict[str, "Node"], _Located):
    key_places: dict[str, Place]
    amended: frozenset[str] = frozenset()  # The keys that house rules have written or deleted.

    def at(self, place: Place) -> Self:
        self.key_places = {}
        return super().at(place)

    def put(self, key: str, value: "Node", key_place: Place, place: Place, source: Sequence[str] = ()) -> None:
        self[key] = value
        self.key_places[key], self.places[key], self.sources[key] = key_place, place, source

    def take(self, other: "Map", key: str, as_key: str | None = None) -> None:
        place = other.place_of(key)
        self.put(as_key or key, other[key], other.key_places.get(key, place), place, other.sources.get(key, ()))

    def clone(self) -> "Map":
        copy = Map().at(self.place)
        copy.amended = self.amended
        for key in self:
            copy.take(self, key)
        return copy


Node = str | Seq | Map | None


def written_key(node: Node, name: str) -> str | None:
    """A key as the file spells it: 'Default From' for default_from."""
    if not isinstance(node, Map):
        return None
    return name if name in node else next((key for key in node if key_name(key) == name), None)


def child(node: Node, *names: str) -> Node:
    for name in names:
        key = written_key(node, name)
        node = node[key] if isinstance(node, Map) and key is not None else None
    return node


def text_of(node: Node, *names: str) -> str:
    return value if isinstance(value := child(node, *names), str) else ""


def maps_in(node: Node) -> list[Map]:
    """The mappings in a list. A lone mapping stands for a list of one."""
    return [item for item in (node if isinstance(node, Seq) else [node]) if isinstance(item, Map)]


def mappings_in(*nodes: Node) -> list[Map]:
    """Every mapping among the nodes or inside them, in the order written."""
    found: list[Map] = []
    for node in nodes:
        if type(node) is Map:
            found += node, *mappings_in(*node.values())
        elif isinstance(node, Seq):
            found += mappings_in(*node)
    return found


def place_along(node: Node, place: Place, trail: Iterable[str | int]) -> Place:
    """Where these keys and positions lead, or as near as they get. `place` is the node's own."""
    for step in trail:
        if isinstance(node, Seq):
            place, node = node.place_of(step), node[int(step)]
        elif isinstance(node, Map) and step in node:
            place, node = node.place_of(step), node[str(step)]
    return place
