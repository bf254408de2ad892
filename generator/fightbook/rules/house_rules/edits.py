"""Changes to an entry's nodes. The originals stay as they are, because YAML anchors may share them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from fightbook.engine.names import key_name
from fightbook.rules import limits
from fightbook.rules.catalog import UnknownError, unknown
from fightbook.rules.problems import Place
from fightbook.rules.reading.markdown import LINK
from fightbook.rules.reading.nodes import Added, Map, Node, Route, Seq, child, folded_key, seq_of, written_key

from .handles import NAMING_KEYS, Same, first_handle, handles, items_named, position_in
from .marks import LOST_SILENT, WAS_SILENT, is_silent

Action = Literal["set", "add", "remove", "before", "after"]
ACTIONS: tuple[Action, ...] = ("set", "before", "after", "remove", "add")  # In the order in which a rule makes them.
INSERTIONS = ("before", "after")
_LISTS = ("steps", "cases", "modifiers", "rows", "requires", "maneuvers", "rulings", "examples")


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
        if action in INSERTIONS:
            yield Edit(action, inner, _as_seq(value, node.place_of(key)), node.place_of(key))
            continue
        is_item = action != "set" and isinstance(value, Map) and any(key_name(key) in NAMING_KEYS for key in value)
        if isinstance(value, Map) and not is_item and not is_pose(inner):
            yield from edits_in(action, value, inner)
        elif isinstance(value, Seq) and action != "set":
            yield from (Edit(action, inner, item, place) for item, place in value.placed())
        else:
            yield Edit(action, inner, value, node.place_of(key))


def _as_seq(node: Node, place: Place) -> Seq:
    return node if isinstance(node, Seq) else seq_of(place, [] if node is None else [(node, place)])


def listed_rules(file: Node) -> Seq:
    """A file of house rules lists them at its top, or under `house_rules`."""
    rules = child(file, "house_rules") if isinstance(file, Map) else file
    return _as_seq(rules, rules.place if isinstance(rules, Map) else Place(""))


def with_rule_replaced(file: Node, old: Map | None, new: list[Map]) -> Node:
    """A file of house rules, with other rules in place of one of them. If that is not there, they go last."""
    rules = listed_rules(file)
    at = next((index for index, rule in enumerate(rules) if rule is old), len(rules))
    rules = rules.spliced(at, at + 1, [(rule, rules.places.get(at, rule.place)) for rule in new])
    if isinstance(file, Seq) and rules:
        return rules
    top = file.clone() if isinstance(file, Map) else Map().at(rules.place)
    top.put(written_key(top, "house_rules") or "house_rules", rules or None)
    return top


def is_pose(path: tuple[str, ...]) -> bool:
    """A pose is set whole, as the one that it replaces is usually just a name."""
    return len(path) == 1 and key_name(path[0]) == "pose"


class Editor:
    """Makes one edit in a copy of a node, and records where."""

    def __init__(self, edit: Edit, same: Same) -> None:
        self._edit = edit
        self._same = same
        self.before: Node = None  # The value that was replaced or removed.
        self.route: Route = ()
        self.trail: list[str] = []  # The path as it was found, alike however it was spelt.

    def applied(self, node: Node, depth: int = 0) -> Node:
        edit = self._edit
        if depth > limits.NESTING:
            raise UnknownError(f"The path is past the limit of {limits.NESTING} levels.")
        if depth == len(edit.path):
            return self._changed(node)
        return self._in_list(node, depth) if isinstance(node, Seq) else self._in_mapping(node, depth)

    def _in_list(self, items: Seq, depth: int) -> Seq:
        edit, is_last = self._edit, depth + 1 == len(self._edit.path)
        index = self._index(items, edit.path[depth])
        item, place = items[index], items.place_of(index)
        self.trail.append(next(iter(handles(item)), str(index + 1)))
        self.route += (index,)
        if is_last and edit.action in INSERTIONS:
            if not isinstance(edit.value, Seq) or not edit.value:
                raise UnknownError(f"Give the step to insert {edit.action} it.")
            self.trail += [edit.action, described(edit.value)]
            at = index + (edit.action == "after")
            return items.spliced(at, at, edit.value.placed())
        if isinstance(item, str) and not is_last:  # A bare name stands for {maneuver: NAME}.
            item = Map({"maneuver": item}).at(place)
        new = self.applied(item, depth + 1)
        return items.spliced(index, index + 1, [] if new is None else [(new, edit.place if is_last else place)])

    def _in_mapping(self, node: Map | str | None, depth: int) -> Map:
        edit, is_last = self._edit, depth + 1 == len(self._edit.path)
        outer, part = edit.path[depth - 1], edit.path[depth]
        if is_last and edit.action in INSERTIONS:
            raise UnknownError(f"'{edit.action}' needs the path of an item in a list, such as steps.attack.")
        if node is None and depth and key_name(outer) in _LISTS:
            hint = " A roll without steps of its own uses the system's." if outer == "steps" else ""
            raise UnknownError(f"It has no '{outer}', so there is no '{part}'.{hint}")
        if isinstance(node, str):
            raise UnknownError(f"'{outer}' is a single value, so it has no '{part}'.")
        pairs = Map().at(edit.place) if node is None else node.clone()
        key = folded_key(pairs, part)
        self.trail.append(key)
        self.route += (key,)
        value = self.applied(pairs.get(key), depth + 1)
        if value is None:
            pairs.pop(key, None)
        elif key in pairs and not is_last:
            pairs[key] = value
        else:
            pairs.put(key, value, edit.place)
        self._mark(pairs, key_name(key), self.route[depth + 1 :], was_silent=is_silent(node))
        return pairs

    def _mark(self, pairs: Map, key: str, further: Route, *, was_silent: bool) -> None:
        """Notes in `pairs.amended` that this key has changed. `further` is the route from the key to the edit.

        An item in a list carries its own marks, so the mapping around the list is marked only when an item is removed.
        """
        edit = self._edit
        removes = edit.action == "remove" or (edit.action == "set" and edit.value is None)
        is_within_item = any(isinstance(part, int) for part in (further[:-1] if removes else further))
        if is_within_item or edit.action in ("add", *INSERTIONS):
            return
        pairs.amended |= {key}
        if key == "reads" and was_silent:
            pairs.amended |= {WAS_SILENT}
        if removes and is_silent(self.before):
            pairs.amended |= {LOST_SILENT}
        if key == "add" and "shown" not in pairs.amended:  # A checklist would go on printing the old amount.
            pairs.pop("shown", None)

    def _changed(self, node: Node) -> Node:
        edit = self._edit
        if edit.action == "set":
            if node is None and edit.value is None:
                raise UnknownError(f"There is no '{edit.path[-1]}' to delete.")
            self.before = node
            return edit.value
        items, handle = _as_seq(node, edit.place), handle_of(edit.value)
        self.trail.append(self._same(handle))
        if edit.action == "add":
            longer = items.spliced(len(items), len(items), [(edit.value, edit.place)])
            return longer if isinstance(node, Seq) else Added(longer).at(edit.place)
        index = self._index(items, handle)
        self.before = items[index]
        self.route += (index,)
        return items.spliced(index, index + 1)

    def _index(self, items: Seq, written: str) -> int:
        found = items_named(items, written, self._same)
        if len(found) > 1:
            ids = [own for index in found for own in handles(items[index], ["id"]) if own != written]
            by_id = len(set(ids)) == len(found)
            choices = " or ".join(ids if by_id else (str(index + 1) for index in found))
            kind = "id" if by_id else "position"
            raise UnknownError(f"'{written}' fits several items of this list. Give its {kind} instead: {choices}.")
        index = found[0] if found else position_in(items, written)
        if index is None:
            raise unknown("item", written, list(filter(None, map(first_handle, items))))
        return index


def handle_of(item: Node) -> str:
    """What an item in `add` or `remove` is known by."""
    return next(iter(handles(item)), described(item))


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
