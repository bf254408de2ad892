"""Where a released item of a shipped game stands today: found by its name, or by a line in GAME.moved.yaml."""

from collections.abc import Iterator
from typing import NamedTuple

from fightbook.engine.names import fold, slug
from fightbook.rules.house_rules.handles import items_named, position_in
from fightbook.rules.reading.nodes import Map, Node, Route, Seq, folded_key, inside, node_in, text_of

from .draft import Entry, mapping
from .released import GONE, Release


class Spot(NamedTuple):
    """A node in one of today's entries."""

    ref: str
    route: Route


class LostError(Exception):
    """A line of GAME.moved.yaml leads nowhere."""


class Locator:
    def __init__(self, release: Release, shipped: list[Entry]) -> None:
        self.release = release
        self.nodes: dict[str, Node] = {entry.ref: entry.node for entry in shipped}
        self._maneuvers = {each.id: text_of(each.node, "name") for each in shipped if each.category == "maneuver"}
        self._spots: dict[tuple[str, str], list[Spot]] = {}

    def same(self, text: str) -> str:
        """Equal for two spellings of a name, and for a maneuver's id and its name."""
        return fold(self._maneuvers.get(slug(text), text))

    def node_at(self, spot: Spot) -> Node:
        return node_in(self.nodes.get(spot.ref), spot.route)

    def names_of(self, ref: str, item: str) -> list[str]:
        name = item.rpartition(".")[2]
        return [*([] if name.startswith("(") else [name]), *self.release.entries[ref].get("names", {}).get(item, ())]

    def spots(self, ref: str, path: str) -> list[Spot]:
        """Today's places of a released item, or of one of its keys. Empty if the item is gone."""
        if (ref, path) not in self._spots:
            self._spots[ref, path] = self._found(ref, path)
        return self._spots[ref, path]

    def _found(self, ref: str, path: str) -> list[Spot]:
        today = self.release.ref_today(ref)
        if not path:
            return [Spot(today, ())] if today in self.nodes else []
        if line := self.release.moved(ref, path):
            return [] if line == [GONE] else [self._written(each, today) for each in line]
        outer, _, last = path.rpartition(".")
        if path not in self.release.entries[ref].get("items", {}):
            # What says when a step runs, or speaks for all of it, stays on a `use` that has taken its place.
            holders = [] if last in ("when", "reads", "if_reads", "id") else self._contents(ref, outer)
            return [self._key(spot, last) for spot in holders or self.spots(ref, outer)]
        if self.release.moved(ref, outer) == [GONE]:
            return []
        homes = self.spots(ref, outer)
        if not homes and path.startswith("steps.") and outer.endswith("steps"):
            homes = [Spot(today, ("steps",))]  # The steps of a group outlive the group.
        find = self._by_start if last.startswith("(") else self._by_name
        found = [spot for home in homes if (spot := find(ref, path, home))]
        return found or [spot for home in self._contents(ref, outer) if (spot := find(ref, path, home))][:1]

    def _contents(self, ref: str, path: str) -> list[Spot]:
        """Where a line for PATH.* says that an item's keys, or a list's items, have gone."""
        return [self._written(line, self.release.ref_today(ref)) for line in self.release.moved(ref, f"{path}.*")]

    def _key(self, spot: Spot, written: str) -> Spot:
        return Spot(spot.ref, (*spot.route, folded_key(self.node_at(spot), written)))

    def _written(self, line: str, ref: str) -> Spot:
        """The place that a line gives: PATH, or REF PATH."""
        other, _, path = line.rpartition(" ")
        spot = Spot(other or ref, ())
        for part in path.split("."):
            if isinstance(node := self.node_at(spot), Seq):
                found = items_named(node, part, self.same) or [position_in(node, part.strip("()"))]  # type: ignore[list-item]
                if len(found) > 1 or found[0] is None:
                    raise LostError(f"In '{line}', '{part}' names no single item.")
                spot = Spot(spot.ref, (*spot.route, found[0]))
            elif node is None:
                raise LostError(f"In '{line}', there is nothing before '{part}'.")
            else:
                spot = self._key(spot, part)
        return spot

    def _by_name(self, ref: str, item: str, home: Spot) -> Spot | None:
        """Looks in the item's old list, at any depth, and then ever farther out."""
        for end in range(len(home.route), 0, -1):
            within = Spot(home.ref, home.route[:end])
            alike = {
                route: node
                for route, node in items_in(self.node_at(within), within.route)
                if route[:-1] == home.route or _is_step(route) == _is_step((*home.route, 0))
            }
            routes, nodes = list(alike), list(alike.values())
            for name in self.names_of(ref, item):
                if found := [routes[index] for index in items_named(nodes, name, self.same)]:
                    nearest = [route for route in found if len(route) == min(map(len, found))]
                    return Spot(home.ref, nearest[0]) if len(nearest) == 1 else None
        return None

    def _by_start(self, ref: str, item: str, home: Spot) -> Spot | None:
        """Finds a nameless item by its first words or, if those have been reworded, by its position."""
        outer, _, position = item.rpartition(".")
        entry = self.release.entries[ref]
        starts = entry.get("starts", {})
        then = {path: start for path, start in starts.items() if path.rpartition(".")[0] == outer}
        now = list(map(_start_of, items)) if isinstance(items := self.node_at(home), Seq) else []
        alike_then = [path for path, start in then.items() if start == starts.get(item)]
        alike_now = [index for index, start in enumerate(now) if start == starts.get(item)]
        index = position_in(now, position.strip("()"))
        if index in alike_now and len(now) == sum(path.rpartition(".")[0] == outer for path in entry["items"]):
            return Spot(home.ref, (*home.route, index))
        if alike_now and len(alike_now) == len(alike_then):
            return Spot(home.ref, (*home.route, alike_now[alike_then.index(item)]))
        if index is None or (item in then and (not is_prose(ref, item) or now[index] in then.values())):
            return None
        return Spot(home.ref, (*home.route, index))


def is_prose(ref: str, item: str) -> bool:
    """A ruling, a worked example, or part of a chapter. These are reworded freely, and no roll depends on them."""
    return ref.startswith("chapter:") or item.startswith(("rulings.", "examples."))


def _start_of(item: Node) -> str:
    key, value = next(iter(mapping(item).items()), ("", ""))
    return f"{key}: {' '.join(str(value).split())[:30]}"


def _is_step(route: Route) -> bool:
    """Keeps a step from being taken for a modifier of the same name. A parameter's list may hold either."""
    return route[-2] != "modifiers"


def items_in(node: Node, route: Route) -> Iterator[tuple[Route, Node]]:
    """The items of every list, at any depth. Plain text among steps, as in `show`, is no item."""
    for part, value in inside(node):
        if isinstance(node, Seq) and (isinstance(value, Map) or route[0] != "steps"):
            yield (*route, part), value
        yield from items_in(value, (*route, part))
