"""Keeps a house rule's path meaning what it meant in the first release, although the lists have changed since.

A game's released-paths.yaml gives each list as it then was. An item is the name that it has today, or a list of that
name and its others in the release:

    procedure:attack:
      steps: [attack-roll, foe-defends, hit]
      steps.2.steps: [[block, Foe's block], blocked]

In place of today's name, "(3)" is the list's third item today, and "(gone)" is an item that the rules have lost.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fightbook.engine.names import fold
from fightbook.rules.catalog import UnknownError
from fightbook.rules.reading.nodes import Map, Node, Seq

from .edits import INSERTIONS, Edit, Found, Route, handle_of
from .handles import RANKS, Same, handles, is_named, items_named, position_in


@dataclass(eq=False)
class _Item:
    then: Route | None  # None for an item that a house rule added.
    now: Route | None  # None for an item that is gone.
    names: set[str]
    node: Node = None  # As the rules have it, before house rules.


@dataclass
class _List:
    owner: _Item
    keys: Route  # From its owner to the list.
    items: list[_Item]

    @property
    def now(self) -> Route | None:
        return None if self.owner.now is None else (*self.owner.now, *self.keys)


class ReleasedPaths:
    """The released lists of one entry. `node` is the entry before any house rule has changed it."""

    def __init__(self, lists: Node, node: Node, same: Same) -> None:
        self._same = same
        self._entry = _Item((), (), set())
        self._lists: dict[Route, _List] = {}
        owners = {self._entry.then: self._entry}
        for path, written in lists.items() if isinstance(lists, Map) else ():
            parts: Route = tuple(int(part) - 1 if part.isdecimal() else part for part in path.split("."))
            start = max((depth + 1 for depth, part in enumerate(parts) if isinstance(part, int)), default=0)
            if isinstance(written, Seq) and (owner := owners.get(_folded(parts[:start]))):
                released = self._lists[_folded(parts)] = _List(owner, parts[start:], [])
                for index, spelt in enumerate(written):
                    names = [str(name) for name in (spelt if isinstance(spelt, Seq) and spelt else [spelt])]
                    now = None if released.now is None else self._find(node, released.now, names[0])
                    known_as = {same(name) for name in names if not name.startswith("(")}
                    item = _Item(_folded((*parts, index)), now, known_as, _at(node, now) if now else None)
                    released.items.append(owners.setdefault(item.then, item))

    def _find(self, node: Node, home: Route, name: str) -> Route | None:
        """Looks in the item's old list, at any depth, and then ever farther out."""
        if name.startswith("("):
            index = position_in(_items_at(node, home), name.strip("()"))
            return None if index is None else (*home, index)
        everywhere = list(_items_in(_at(node, home[:1]), home[:1]))
        for end in range(len(home), 0, -1):
            routes = [route for route in everywhere if _is_within(route, home[:end])]
            for keys in RANKS:
                found = [route for route in routes if is_named(_at(node, route), name, self._same, keys)]
                if found:
                    nearest = [route for route in found if len(route) == min(map(len, found))]
                    return nearest[0] if len(nearest) == 1 else None
        return None

    def followed(self, edit: Edit, node: Node) -> Edit | None:
        """The same edit by today's path, or None if what it names is gone."""
        removing = edit.action == "remove"
        written = (*edit.path, handle_of(edit.value)) if removing else edit.path
        owner, keys = self._entry, tuple[str, ...]()
        for part in written:
            item = self._item(owner, keys, part, node)
            if item and item.now is None:
                return None
            owner, keys = (item, ()) if item else (owner, (*keys, part))
        if edit.value is None and len(keys) == 1 and _lacks(owner, node, keys[0]):
            return None
        path = (*(Found(str(part + 1), part) if isinstance(part, int) else part for part in owner.now or ()), *keys)
        if not removing:
            return replace(edit, path=path)
        last = path[-1]
        return replace(
            edit, path=path[:-1], value=Found(written[-1], last.at) if isinstance(last, Found) else edit.value
        )

    def _item(self, owner: _Item, keys: Route, written: str, node: Node) -> _Item | None:
        released = None if owner.then is None else self._lists.get(_folded((*owner.then, *keys)))
        if not released or released.now is None:
            return None
        named = [item for item in released.items if self._same(written) in item.names]
        if len({item.now for item in named}) == 1:
            return named[0]
        if (index := position_in(released.items, written)) is not None and not named:
            return released.items[index]
        today = _items_at(node, released.now)
        found = items_named(today, written, self._same)
        if not found and re.fullmatch("[0-9]+", written) and len(today) != len(released.items):
            count = len(released.items)
            raise UnknownError(f"Positions count this list's {count} first-released items. Name the item instead.")
        now = (*released.now, *found)
        return next((item for item in released.items if item.now == now), None)

    def keep_up(self, edit: Edit, route: Route, before: Node, after: Node) -> None:
        """Follows an edit that was made at `route`, because a later position counts what it added or removed."""
        items = [item for released in self._lists.values() for item in released.items]
        if edit.action in INSERTIONS and isinstance(edit.value, Seq) and isinstance(anchor := route[-1], int):
            for item in items:
                item.now = item.now and _shifted(
                    item.now, route[:-1], anchor + (edit.action == "after"), len(edit.value)
                )
            return
        if edit.action == "add":
            now = (*route, len(_items_at(after, route)) - 1)
            for released in self._lists.values():
                if released.now == route:
                    released.items.append(_Item(None, now, self._names(edit.value)))
            return
        self._lists = {path: each for path, each in self._lists.items() if not _is_within(each.now, route)}
        removed = route[-1] if edit.action == "remove" or edit.value is None else None
        if isinstance(removed, int):
            for released in self._lists.values():
                released.items = [item for item in released.items if item.now != route]
        for item in items:
            if item.now is None:
                continue
            if item.now != route and _is_within(item.now, route):
                item.now = None
            elif isinstance(removed, int):
                item.now = _shifted(item.now, route[:-1], removed + 1, -1)
            elif item.now in (route, route[:-1]):
                old, new = self._names(_at(before, item.now)), self._names(_at(after, item.now))
                item.names = (item.names - (old - new)) | (new - old)

    def _names(self, item: Node) -> set[str]:
        return set(map(self._same, handles(item)))


def _lacks(item: _Item, entry: Node, key: str) -> bool:
    """Whether neither the rules nor a house rule give the item this key, which it may once have had."""
    nodes = (item.node, _at(entry, item.now or ()))
    return all(isinstance(node, Map) and fold(key) not in map(fold, node) for node in nodes)


def _folded(route: Route) -> Route:
    return tuple(fold(part) if isinstance(part, str) else part for part in route)


def _is_within(route: Route | None, outer: Route) -> bool:
    return route is not None and route[: len(outer)] == outer


def _shifted(route: Route, in_list: Route, first: int, by: int) -> Route:
    """The route after the list's items from `first` on have moved."""
    depth = len(in_list)
    index = route[depth] if len(route) > depth and _is_within(route, in_list) else None
    return (*in_list, index + by, *route[depth + 1 :]) if isinstance(index, int) and index >= first else route


def _at(node: Node, route: Route) -> Node:
    for part in route:
        if isinstance(part, int):
            node = node[part] if isinstance(node, Seq) and part < len(node) else None
        else:
            node = node.get(part) if isinstance(node, Map) else None
    return node


def _items_at(node: Node, route: Route) -> list[Node]:
    items = _at(node, route)
    return items if isinstance(items, Seq) else []


def _items_in(node: Node, route: Route) -> Iterator[Route]:
    """The items of every list, at any depth. Plain text among steps, as in `show`, is no item."""
    if isinstance(node, Map):
        for key, value in node.items():
            yield from _items_in(value, (*route, key))
    elif isinstance(node, Seq):
        for index, item in enumerate(node):
            if isinstance(item, Map) or route[0] != "steps":
                yield (*route, index)
            yield from _items_in(item, (*route, index))
