"""Changes to an entry's nodes. The originals stay as they are, because YAML anchors may share them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from fightbook.engine.names import fold, key_name
from fightbook.rules import limits
from fightbook.rules.catalog import UnknownError, unknown
from fightbook.rules.problems import Place
from fightbook.rules.reading.markdown import LINK
from fightbook.rules.reading.nodes import Map, Node, Seq

Action = Literal["set", "add", "remove"]
# The keys by which an item in a list of steps, rows, modifiers, offers or requirements is known.
_HANDLES = (
    *("roll", "table", "let", "outcome", "use", "id", "label", "range"),
    *("for", "if", "each", "input", "maneuver", "stat", "other"),
)
_LISTS = ("steps", "modifiers", "rows", "requires", "maneuvers", "rulings", "examples")


@dataclass(frozen=True)
class Edit:
    action: Action
    path: tuple[str, ...]
    value: Node
    place: Place


def edits_in(action: Action, node: Map, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    """Nested mappings and dotted keys both spell a path."""
    for key, value in node.items():
        inner = (*path, *key.split("."))
        is_item = action != "set" and isinstance(value, Map) and any(key_name(key) in _HANDLES for key in value)
        if isinstance(value, Map) and not is_item:
            yield from edits_in(action, value, inner)
        elif isinstance(value, Seq) and action != "set":
            yield from (Edit(action, inner, item, value.place_of(index)) for index, item in enumerate(value))
        else:
            yield Edit(action, inner, value, node.place_of(key))


class Editor:
    """`same` gives equal text for two spellings of one thing, such as a maneuver's id and its name."""

    def __init__(self, edit: Edit, same: Callable[[str], str]) -> None:
        self._edit = edit
        self._same = same
        self.before: Node = None
        self.trail: list[str] = []  # The path as it was found, alike however it was spelt.

    def applied(self, node: Node, depth: int = 0) -> Node:
        edit = self._edit
        if depth > limits.NESTING:
            raise UnknownError(f"The path is past the limit of {limits.NESTING} levels.")
        if depth == len(edit.path):
            return self._changed(node)
        if isinstance(node, Seq):
            index = self._index(node, edit.path[depth])
            self.trail.append(next(self._handles(node[index]), str(index + 1)))
            items, item = node.without(set()), node[index]
            if isinstance(item, str) and depth + 1 < len(edit.path):
                item = Map().at(node.place_of(index))
                item.put("maneuver", node[index], item.place, item.place)
            items[index] = self.applied(item, depth + 1)
            if depth + 1 == len(edit.path):
                items.places[index] = edit.place
            return items.without({index}) if items[index] is None else items
        if node is None and depth and key_name(edit.path[depth - 1]) in _LISTS:
            hint = " A roll without steps of its own uses the system's." if edit.path[depth - 1] == "steps" else ""
            raise UnknownError(f"It has no '{edit.path[depth - 1]}', so there is no '{edit.path[depth]}'.{hint}")
        if isinstance(node, str):
            raise UnknownError(f"'{edit.path[depth - 1]}' is a single value, so it has no '{edit.path[depth]}'.")
        pairs = Map().at(edit.place) if node is None else node.clone()
        key = next((key for key in pairs if fold(key) == fold(edit.path[depth])), edit.path[depth])
        self.trail.append(key)
        value = self.applied(pairs.get(key), depth + 1)
        if value is None:
            pairs.pop(key, None)
        elif key in pairs and depth + 1 < len(edit.path):
            pairs[key] = value
        else:
            pairs.put(key, value, edit.place, edit.place)
        return pairs

    def _changed(self, node: Node) -> Node:
        edit = self._edit
        if edit.action == "set":
            if node is None and edit.value is None:
                raise UnknownError(f"There is no '{edit.path[-1]}' to delete.")
            self.before = node
            return edit.value
        items = node.without(set()) if isinstance(node, Seq) else Seq().at(edit.place)
        if node is not None and not isinstance(node, Seq):
            items.add(node, edit.place)
        handle = next(self._handles(edit.value), described(edit.value))
        self.trail.append(self._same(handle))
        if edit.action == "add":
            items.add(edit.value, edit.place)
            return items
        index = self._index(items, handle)
        self.before = items[index]
        return items.without({index})

    def _handles(self, item: Node) -> Iterator[str]:
        pairs = {key_name(key): value for key, value in item.items()} if isinstance(item, Map) else {"id": item}
        values = map(pairs.get, _HANDLES)
        return (value for value in values if isinstance(value, str))

    def _index(self, items: Seq, written: str) -> int:
        wanted = self._same(written)
        found = [index for index, item in enumerate(items) if wanted in map(self._same, self._handles(item))]
        if len(found) > 1:
            positions = " or ".join(str(index + 1) for index in found)
            raise UnknownError(f"'{written}' fits several items of this list. Give its position instead: {positions}.")
        if found:
            return found[0]
        if re.fullmatch("[0-9]{1,5}", written) and 1 <= int(written) <= len(items):
            return int(written) - 1
        raise unknown("item", written, [handle for item in items for handle in list(self._handles(item))[:1]])


def described(node: Node, name_of: Callable[[str], str] = str) -> str:
    """A value as plain text, for saying what a house rule changed."""
    if isinstance(node, Map):
        if node.keys() == {"stat", "at_least"}:
            return f"{name_of(str(node['stat']))} {node['at_least']}"
        if node.keys() in ({"add", "for"}, {"add", "if"}, {"add", "each"}):
            [(key, label)] = (pair for pair in node.items() if pair[0] != "add")
            return f"{described(node['add'])} ({'' if key == 'for' else f'{key}: '}{described(label)})"
        if node.keys() == {"maneuver"}:
            return described(node["maneuver"], name_of)
        return ", ".join(f"{key.replace('_', ' ')} {described(value, name_of)}" for key, value in node.items())
    if isinstance(node, Seq):
        return "; ".join(described(item, name_of) for item in node) or "none"
    if node is None:
        return "none"
    return name_of(LINK.sub(lambda link: link[3] or name_of(link[2].rpartition(":")[2]), " ".join(node.split())))
