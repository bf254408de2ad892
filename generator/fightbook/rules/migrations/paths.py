"""Reads each path of a house rule as the released game did, and rewrites the path if its item has moved.

A path is first followed through the released lists (`_List`), which gives the item that its author meant. The Locator
finds that item in today's game, and the path is spelt anew from there.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from fightbook.engine.names import Index, fold, key_name, slug
from fightbook.rules.catalog import CATEGORIES, UnknownError
from fightbook.rules.house_rules.edits import ACTIONS, INSERTIONS, Action, Edit, Editor, edits_in, handle_of
from fightbook.rules.house_rules.handles import handles, name_in, position_in
from fightbook.rules.problems import Place
from fightbook.rules.reading.files import Source
from fightbook.rules.reading.nodes import Map, Node, Route, Seq, child, maps_in, node_in, text_of, written_key

from .draft import Draft, mapping, target_of
from .locating import Locator, Spot
from .released import GONE, SECTIONS, folded, release_of

# A path that stays true while house rules add and remove items: keys, and for each item the place where it is written.
_Trail = tuple[str | Place, ...]


@dataclass
class _Item:
    """An item of a released list, or one that a house rule has added to it."""

    path: str  # Empty for an added item.
    names: set[str]
    added_at: list[tuple[str, _Trail]] = field(default_factory=list)  # For an added item: its places today, with refs.


@dataclass
class _List:
    """A released list, as the house rules so far have left it."""

    numbered: list[_Item]  # What positions count.
    others: list[_Item]  # Found only by name, as positions count the first release's list, which lacked them.
    counts_insertions: bool  # Whether `before` and `after` move the positions.


def follow_paths(draft: Draft, game: str) -> None:
    follower = Follower(draft, game)
    for rule in draft.house_rules(game):
        follower.follow(rule)


class Follower:
    """Applies each edit on the way, because a position in a later edit counts the items that earlier edits left."""

    def __init__(self, draft: Draft, game: str) -> None:
        self._draft, self._game, self._release = draft, game, release_of(game)
        self._locator = Locator(self._release, draft.shipped_entries(game))
        self._nodes = dict(self._locator.nodes)  # With the edits so far.
        self._lists: dict[tuple[str, str], _List] = {}
        self._replaced: set[tuple[str, str]] = set()  # Lists and items that a house rule has set whole.
        self._values_set: dict[tuple[str, _Trail], tuple[str, str, Node]] = {}  # Each with its released ref and path.
        self._indexes = {category: Index() for category in (*CATEGORIES, "procedure")}
        for entry in (*draft.shipped_entries(game), *draft.own_entries(game)):
            if entry.category in self._indexes:
                source = Source(entry.node, entry.node.place, None)
                self._indexes[entry.category].add(entry.id, source.name, source.aliases)

    def follow(self, rule: Map) -> None:
        ref, prefix = self._target(self._draft.targets.get(rule.place) or target_of(rule))
        if ref not in self._release.entries:
            return
        if text_of(rule, "ban"):
            if self._release.moved(ref, "rows") == [GONE]:
                self._draft.drop(rule.place, "what this bans as an entry of its own")
                self._draft.replace_rule(rule, [])
            return
        home = self._release.ref_today(ref)
        by_target: dict[tuple[str, tuple[str, ...]], list[Edit]] = {(home, prefix): []}
        has_moved = False
        for action in ACTIONS:
            for edit in edits_in(action, mapping(rule, action), prefix):
                followed = self._followed(ref, edit)
                has_moved |= followed != [(home, edit)]
                for target, new in followed:
                    start = prefix if target == home and new.path[: len(prefix)] == prefix else ()
                    by_target.setdefault((target, start), []).append(replace(new, path=new.path[len(start) :]))
        if has_moved:
            rules = [
                self._rewritten(rule, "" if target == (home, prefix) else target[0], each)
                for target, edits in by_target.items()
                for each in _without_repeats(edits)
            ]
            self._draft.replace_rule(rule, rules)

    def _target(self, address: str) -> tuple[str, tuple[str, ...]]:
        """The ref of what a rule changes, and the path that its own paths start from."""
        rest = address.partition("/")[2]
        category, _, name = rest.rpartition(":")
        if not rest or slug(category) in SECTIONS:
            return "system", (SECTIONS[slug(category)], name) if rest else ()
        categories = [slug(category)] if slug(category) in self._indexes else list(self._indexes)
        by_id = (f"{each}:{slug(name)}" for each in categories)
        by_name = (f"{each}:{self._indexes[each].find(name)}" for each in categories)
        own = {entry.ref for entry in self._draft.own_entries(self._game)}
        return next((ref for ref in (*by_id, *by_name) if ref in own or ref in self._release.entries), ""), ()

    def by_todays_paths(self, ref: str, edit: Edit) -> list[tuple[str, Edit]]:
        """The edit for each place where its item stands today, with that entry's ref. Empty if the item is gone."""
        path, item, rest, _ = self._released(ref, edit)
        trails = item.added_at if item and not item.path else map(self._trail, self._locator.spots(ref, path))
        followed = []
        for target, trail in trails:
            new = self._fitted(ref, path, self._respelt(edit, target, trail, rest), target)
            if new and not self._deletes_a_lost_key(ref, path, new, target):
                followed.append((target, new))
        return followed

    def _followed(self, ref: str, edit: Edit) -> list[tuple[str, Edit]]:
        """Like `by_todays_paths`, but also applies the edit and notes what has moved."""
        removes = edit.action == "remove"
        path, item, rest, home = self._released(ref, edit)
        ends_at_item = item is not None and not rest and (not item.path or item.path == path)
        followed = [each for each in self.by_todays_paths(ref, edit) if not self._has_a_rival(ref, path, *each)]
        made = [trail for target, new in followed for trail in self._make(target, new)]
        if not followed:
            self._draft.drop(edit.place, f"'{'.'.join(edit.path)}'" if not removes else f"'{handle_of(edit.value)}'")
        for target, new in followed:
            if (target, new.path) != (self._release.ref_today(ref), edit.path) or new.value is not edit.value:
                before, after = (".".join(each.path + (handle_of(each.value),) * removes) for each in (edit, new))
                where = "" if target == self._release.ref_today(ref) else f" in {self._game}/{target}"
                self._draft.note(edit.place, f"'{before}' is now '{after}'{where}.")
        self._keep_up(ref, path, item if ends_at_item else None, home, edit, made)
        if item and edit.action == "set" and path.rpartition(".")[0] == item.path and isinstance(edit.value, str):
            item.names |= set(map(self._locator.same, handles(Map({path.rpartition(".")[2]: edit.value}))))
        return followed

    def _released(self, ref: str, edit: Edit) -> tuple[str, _Item | None, tuple[str, ...], _List | None]:
        """Follows the edit's path through the released entry for as long as the release knows the way.

        Returns the released path so far, the last list item on it, the parts left over, and the last item's list.
        """
        parts = (*edit.path, handle_of(edit.value)) if edit.action == "remove" else edit.path
        path, item, home = "", None, None
        for depth, part in enumerate(parts):
            if (ref, path) in self._replaced or (item and not item.path):
                return path, item, parts[depth:], home
            if (listed := self._list(ref, path)) is None:
                start = f"{path}.{part}".lstrip(".")
                path = next((each for each in self._starts(ref, start) if folded(each) == folded(start)), start)
                continue
            name, index = self._locator.same(part), position_in(listed.numbered, part)
            named = [each for each in listed.numbered if name in each.names]
            named = named or ([] if index is None else [listed.numbered[index]])
            named = named or [each for each in listed.others if name in each.names]
            if len({each.path for each in named}) != 1:
                return path, item, parts[depth:], home
            item, home = named[0], listed
            path = item.path or path
        return path, item, (), home

    def _starts(self, ref: str, like: str) -> list[str]:
        """The entry's released paths, each cut to as many parts as `like` has."""
        entry = self._release.entries[ref]
        paths = [*entry.get("items", {}), *entry.get("first", {})]
        return [".".join(path.split(".")[: like.count(".") + 1]) for path in paths]

    def _list(self, ref: str, path: str) -> _List | None:
        if (ref, path) not in self._lists:
            entry = self._release.entries[ref]
            second = [item for item in entry.get("items", {}) if item.rpartition(".")[0] == path]
            first = [name if "." in name else f"{path}.{name}" for name in entry.get("first", {}).get(path, ())]
            if not (first or second):
                return None
            items = {
                each: _Item(each, set(map(self._locator.same, self._locator.names_of(ref, each))))
                for each in (*first, *second)
            }
            others = [items[each] for each in second if first and each not in first]
            self._lists[ref, path] = _List([items[each] for each in first or second], others, not first)
        return self._lists[ref, path]

    def _trail(self, spot: Spot) -> tuple[str, _Trail]:
        return spot.ref, _trail_along(self._locator.nodes[spot.ref], spot.route)

    def _respelt(self, edit: Edit, target: str, trail: _Trail, rest: tuple[str, ...]) -> Edit:
        """The edit with a path that follows `trail`. An edit whose path already does is returned as it is."""
        node, parts, route = self._nodes[target], list[str](), list[str | int]()
        for step in trail:
            if isinstance(step, str):
                node = node.get(step) if isinstance(node, Map) else None
                parts.append(step)
                route.append(step)
            elif isinstance(node, Seq) and step in (places := [place for _, place in node.placed()]):
                parts.append(name_in(node, index := places.index(step), self._locator.same))
                route.append(index)
                node = node[index]
            else:
                return edit  # Another house rule has taken it away, and applying the rules will say so.
        path = (*parts, *rest)
        new = replace(edit, path=path)
        if edit.action == "remove":
            new = replace(edit, path=path[:-1], value=edit.value if rest or not route else path[-1])
        was, now = self._route(target, edit), self._route(target, new)
        return edit if now == was and (now or folded(".".join(new.path)) == folded(".".join(edit.path))) else new

    def _route(self, target: str, edit: Edit) -> Route:
        """Where the edit would be made today, or nothing if it would fail."""
        editor = Editor(edit, self._locator.same)
        with suppress(UnknownError):
            editor.applied(self._nodes[target])
            return editor.route
        return ()

    def _has_a_rival(self, ref: str, path: str, target: str, edit: Edit) -> bool:
        """Two released items may be one today. If house rules set them differently, the first rule stands."""
        if edit.action != "set" or not (route := self._route(target, edit)):
            return False
        trail = _trail_along(self._nodes[target], route)
        *source, value = self._values_set.setdefault((target, trail), (ref, path, edit.value))
        return source != [ref, path] and value != edit.value

    def _deletes_a_lost_key(self, ref: str, path: str, edit: Edit, target: str) -> bool:
        """Whether the edit deletes a key that the released item had, and that today's item lacks."""
        owner, _, key = path.rpartition(".")
        had = key_name(key) in self._release.entries[ref].get("items", {}).get(owner, "").split()
        deletes = edit.action == "set" and edit.value is None
        return had and deletes and not self._route(target, edit)

    def _fitted(self, ref: str, path: str, edit: Edit, target: str) -> Edit | None:
        """A cell that was free text must now be a row's label. Gives the edit with the label that it starts with."""
        if not (path.startswith("rows.") and self._release.moved(ref, path) and isinstance(edit.value, str)):
            return edit
        table, route = self._nodes[target], self._route(target, edit)
        labels = [text_of(row, "label") for row in maps_in(child(table, "rows"))]
        if node_in(table, route) not in labels or edit.value in labels:
            return edit
        meant = max((label for label in labels if fold(edit.value).startswith(fold(label))), key=len, default="")
        return replace(edit, value=meant) if meant else None

    def _make(self, target: str, edit: Edit) -> list[tuple[str, _Trail]]:
        """Applies the edit, and returns the trail of the list or item that was edited."""
        editor, before = Editor(edit, self._locator.same), self._nodes[target]
        try:
            node = self._nodes[target] = editor.applied(before)
        except UnknownError:
            return []
        trail = _trail_along(before, editor.route)
        # An item that is set whole takes the house rule's place, but later paths must still find it.
        if edit.action == "set" and edit.value is not None and isinstance(trail[-1], Place):
            items = node_in(node, editor.route[:-1])
            assert isinstance(items, Seq)
            items.places[editor.route[-1]] = trail[-1]
        return [(target, trail)]

    def _keep_up(
        self, ref: str, path: str, item: _Item | None, home: _List | None, edit: Edit, made: list[tuple[str, _Trail]]
    ) -> None:
        """Makes the edit in the released lists too. `item` is where the edit's path ends, and `home` is its list."""

        def added(value: Node, place: Place, cut: int | None = None) -> _Item:
            trails = [(target, (*trail[:cut], place)) for target, trail in made]
            return _Item("", set(map(self._locator.same, handles(value))), trails)

        if edit.action == "add":
            if (ref, path) not in self._replaced and not item and (listed := self._list(ref, path)):
                listed.numbered.append(added(edit.value, edit.place))
        elif not (item and home):
            if edit.action == "set" and self._list(ref, path):
                self._replaced.add((ref, path))
        elif edit.action in INSERTIONS and isinstance(edit.value, Seq):
            new = [added(value, edit.value.place_of(index), -1) for index, value in enumerate(edit.value)]
            if home.counts_insertions and item in home.numbered:
                at = home.numbered.index(item) + (edit.action == "after")
                home.numbered[at:at] = new
            else:
                home.others += new
        elif edit.action == "remove" or edit.value is None:
            home.numbered = [each for each in home.numbered if each is not item]
        else:
            self._replaced.add((ref, path))

    def _rewritten(self, rule: Map, target: str, edits: list[Edit]) -> Map:
        """The rule with these edits in place of its own, and with another target if one is given."""
        new = rule.clone()
        if target:
            new[written_key(rule, "change") or "change"] = f"{self._game}/{target}".removesuffix("/system")
        for action in ACTIONS:
            key, own = written_key(rule, action) or action, [edit for edit in edits if edit.action == action]
            if own:
                new[key] = _changes(action, own, mapping(rule, action), rule.place_of(key))
            else:
                new.pop(key, None)
        return new


def _changes(action: Action, edits: list[Edit], written: Map, place: Place) -> Map:
    changes = Map().at(place)
    key_places = {written.place_of(key): written.key_places[key] for key in written}
    for edit in edits:
        key, value = ".".join(edit.path), edit.value
        if action in ("add", "remove"):
            value = changes[key] if key in changes else Seq().at(edit.place)
            assert isinstance(value, Seq)
            value.add(edit.value, edit.place)
        changes.put(key, value, edit.place, key_places.get(edit.place))
    return changes


def _without_repeats(edits: list[Edit]) -> list[list[Edit]]:
    """Runs of edits that each fit in one rule. A rule has each path once, and edits to one path follow each other."""
    runs: list[list[Edit]] = []
    for edit in edits:
        paths = [each.path for each in runs[-1] if each.action == edit.action] if runs else []
        if not runs or (edit.path in paths and (edit.action not in ("add", "remove") or paths[-1] != edit.path)):
            runs.append([])
        runs[-1].append(edit)
    return runs


def _trail_along(node: Node, route: Route) -> _Trail:
    trail: list[str | Place] = []
    for depth, part in enumerate(route):
        holder = node_in(node, route[:depth])
        trail.append(holder.place_of(part) if isinstance(holder, Seq) else str(part))
    return tuple(trail)
