"""House rules: overlays that change the nodes of other files before those are checked."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from fightbook.engine.names import fold, key_name, label_from, slug
from fightbook.rules import limits
from fightbook.rules.catalog import CATEGORIES, Catalog, Target, UnknownError, unknown
from fightbook.rules.model import Change, Telling
from fightbook.rules.problems import AlreadyReportedError, Place, Report
from fightbook.rules.reading.files import RulesFiles, Source, SystemFiles
from fightbook.rules.reading.nodes import Map, Node, Seq, folded_key
from fightbook.rules.schema.house_rules import HouseRuleShape, HouseRulesShape
from fightbook.rules.schema.shapes import shaped

from .edits import ACTIONS, INSERTIONS, Edit, Editor, described, edits_in
from .marks import mark_as_new
from .telling import heading, is_plain

_MANEUVER_LISTS = ("maneuvers", "also_allows")
_IN_SYSTEM = {"input": "inputs", "outcome": "outcomes"}


@dataclass(frozen=True)
class _Made:
    """A change already made, to compare later ones with."""

    trail: tuple[str, ...]  # Its path, folded.
    action: str
    value: Node
    place: Place
    rule: HouseRuleShape


class _Subject(NamedTuple):
    """The entry or system.yaml that a house rule changes."""

    system: SystemFiles
    source: Source
    ref: str
    title: str


@dataclass
class Revision:
    """An entry, procedure or system.yaml before and after one house rule that changes its logic."""

    ref: str
    before: Node
    after: Node
    telling: Telling


@dataclass
class HouseRules:
    """Applies the house rules to `files`, which `catalog` lists as they were before."""

    files: RulesFiles
    catalog: Catalog
    report: Report
    changes: list[Change] = field(default_factory=list)
    banned: list[tuple[Target, Source]] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # Of the rules, in the order applied.
    _own_words: dict[HouseRuleShape, Telling] = field(default_factory=dict)  # All of a rule's changes share one.
    _revisions: dict[HouseRuleShape, Revision] = field(default_factory=dict)
    _made: dict[str, list[_Made]] = field(default_factory=dict)  # By the ref of what was changed.

    def apply(self, count: int | None = None) -> None:
        """Applies every house rule, or the first `count`."""
        rules = [rule for source in self.files.house_rules for rule in self._rules_in(source)]
        rules = [rule for rule in rules if slug((rule.change or rule.ban).partition("/")[0]) not in self.files.unread]
        edits = (edit for rule in rules for edit in _edits_of(rule))
        if one_more := next(islice(edits, limits.HOUSE_RULE_CHANGES, None), None):
            message = f"The house rules are past the limit of {limits.HOUSE_RULE_CHANGES:,} changes."
            self.report.error(one_more.place, "limit", message)
            return
        for rule in sorted(rules, key=lambda rule: bool(rule.ban))[:count]:
            self.places.append(rule.place("ban" if rule.ban else "change"))
            with self._reported_at(self.places[-1]):
                (self._ban if rule.ban else self._change)(rule)

    @contextmanager
    def _reported_at(self, place: Place) -> Iterator[None]:
        try:
            yield
        except UnknownError as error:
            self.report.error(place, "house-rule-target", str(error))
        except AlreadyReportedError:
            pass

    def _rules_in(self, source: Source) -> list[HouseRuleShape]:
        node = Map({"house_rules": source.node}).at(source.place) if isinstance(source.node, Seq) else source.node
        shape = shaped(HouseRulesShape, node, self.report, source.place)
        return shape.house_rules if shape else []

    def _system(self, address: str) -> SystemFiles:
        written = address.partition("/")[0]
        if slug(written) not in self.files.systems:
            hint = "" if "/" in address else " Write SYSTEM/ID."
            raise UnknownError(f"{unknown('system', written, self.files.systems)}{hint}")
        return self.files.systems[slug(written)]

    def _ban(self, rule: HouseRuleShape) -> None:
        system, place = self._system(rule.ban), rule.place("ban")
        if "/" not in rule.ban:
            raise UnknownError("A whole system can't be banned. Take it out of 'builds_on' in mkdocs.yml.")
        target = self.catalog.link(system.id, rule.ban.partition("/")[2])
        if target.id in system.entries[target.category]:
            self._agrees(target.ref, _Made((), "ban", None, place, rule))
            self.banned.append((replace(target, banned=place), system.entries[target.category].pop(target.id)))
            telling = Telling("own words", now=rule.says) if rule.says else Telling("value")
            self.changes.append(Change(system.id, target.ref, target.name, "ban", "", "", "", rule.reason, telling))

    def _change(self, rule: HouseRuleShape) -> None:
        system, rest = self._system(rule.change), rule.change.partition("/")[2]
        category, _, name = rest.partition(":")
        section = _IN_SYSTEM.get(slug(category))
        if rest and not section:
            target = self.catalog.link(system.id, rest, [*CATEGORIES, "procedure"])
            subject = _Subject(system, system.entries[target.category][target.id], target.ref, target.name)
        elif system.system:
            subject = _Subject(system, system.system, system.id, system.system.name)
            if section and _child(declared := _child(system.system.node, section), name) is None:
                raise unknown(slug(category), name, list(declared) if isinstance(declared, Map) else [])
        else:
            return
        for edit in _edits_of(rule, (section, name) if section else ()) if isinstance(subject.source.node, Map) else ():
            with self._reported_at(edit.place):
                self._edit(rule, subject, edit)

    def _edit(self, rule: HouseRuleShape, subject: _Subject, edit: Edit) -> None:
        def same(text: str) -> str:
            return fold(self._name_of(subject.system, text))

        def is_new(*trail: str) -> bool:
            return self._agrees(subject.ref, _Made(trail, edit.action, edit.value, edit.place, rule))

        mark_as_new(edit.value)
        editor = Editor(edit, same)
        try:
            node = editor.applied(subject.source.node)
        except UnknownError:
            # What the edit looks for may be missing just because another house rule took it away.
            if is_new(*map(fold, editor.trail), *map(same, edit.path[len(editor.trail) :])):
                raise
            return
        if is_new(*map(fold, editor.trail)):
            if edit.action == "add" and key_name(edit.path[-1]) in _MANEUVER_LISTS:
                self._note_listed(rule, subject.system, edit)
            earlier, subject.source.node = subject.source.node, node
            self.changes.append(self._told(rule, subject, edit, editor, earlier))

    def _told(self, rule: HouseRuleShape, subject: _Subject, edit: Edit, editor: Editor, earlier: Node) -> Change:
        """An edit that has just been made, in a reader's words. `earlier` is the subject's node before it."""
        system, source, ref, title = subject
        path, options = editor.trail[: len(edit.path)], None
        if ref == system.id and len(path) > 2 and path[0].lower() in _IN_SYSTEM.values():
            # The change is listed under its input or outcome, and not under the whole system.
            category, name, declared = path[0].lower().removesuffix("s"), path[1], _child(source.node, *path[:2])
            ref = f"{system.id}/{category}:{key_name(name) if category == 'input' else slug(name)}"
            title, options, path = _label(declared, name), _child(declared, "options"), path[2:]

        def name_of(text: str) -> str:
            return label if isinstance(label := _child(options, text), str) else self._name_of(system, text)

        shown = path
        if path[0].lower() == "stats" and path[1:] and system.system:
            shown = [_label(_child(system.system.node, "stats", path[1]), path[1]), *path[2:]]
        labels = [label_from(name_of(part)) for part in shown]
        action: Literal["set", "add", "remove"] = edit.action if edit.action in ("set", "remove") else "add"
        before = "" if action == "add" else described(editor.before, name_of)
        after = "" if action == "remove" else described(edit.value, name_of)
        if rule.says:
            telling = self._own_words.setdefault(rule, Telling("own words", now=rule.says))
        elif key_name(path[0]) == "pose":
            telling = Telling("own words", now="The picture has changed.")
        elif is_plain(path, before, after):
            # A choice without a `default` has its first option.
            first_option = next(iter(options), None) if isinstance(options, Map | Seq) else None
            unwritten = described(first_option, name_of) if first_option and key_name(path[-1]) == "default" else ""
            where = heading(labels[:-1] if edit.action in INSERTIONS else labels)
            telling = Telling("value", where, unwritten if editor.before is None else before, after)
        else:
            revision = self._revisions.setdefault(rule, Revision(subject.ref, earlier, None, Telling("sentences")))
            revision.after, telling = source.node, revision.telling
        return Change(system.id, ref, title, action, " › ".join(labels), before, after, rule.reason, telling)

    def revisions_of(self, system: str) -> list[Revision]:
        return [revision for revision in self._revisions.values() if revision.ref.partition("/")[0] == system]

    def _note_listed(self, rule: HouseRuleShape, system: SystemFiles, edit: Edit) -> None:
        """Putting a maneuver in a style disagrees with banning it."""
        name = _child(edit.value, "maneuver") or edit.value
        with suppress(UnknownError, AlreadyReportedError):  # The style's own check reports that.
            ref = self.catalog.find(system.id, name if isinstance(name, str) else "", "maneuver").ref
            self._made.setdefault(ref, []).append(_Made(("in a style",), "add", None, edit.place, rule))

    def _agrees(self, ref: str, new: _Made) -> bool:
        """Whether the change is still to be made: no other house rule made it, or contradicts it."""
        for old in self._made.setdefault(ref, []):
            shared = min(len(old.trail), len(new.trail))
            if old.rule is not new.rule and old.trail[:shared] == new.trail[:shared]:
                is_alike = (old.trail, old.action) == (new.trail, new.action)
                if not is_alike or (new.action == "set" and old.value != new.value):
                    message = f"This disagrees with the house rule at {old.place}. Keep one of the two."
                    self.report.error(new.place, "house-rule-conflict", message)
                return False
        self._made[ref].append(new)
        return True

    def _name_of(self, system: SystemFiles, text: str) -> str:
        target = self.catalog.exact(system.id, "maneuver", slug(text)) if len(text) < 100 else None
        return target.name if target else text


def applied(files: RulesFiles, report: Report, count: int | None = None) -> HouseRules:
    """A copy of the files with the house rules applied, or just the first `count`."""
    house_rules = HouseRules(files.copy(), catalog_of(files, []), report)
    house_rules.apply(count)
    return house_rules


def catalog_of(files: RulesFiles, banned: list[tuple[Target, Source]]) -> Catalog:
    """Built from the nodes, so that an entry with a fault can still be referred to."""
    catalog = Catalog()
    for key, system in files.systems.items():
        catalog.add_system(key, system.unreadable)
        for category, entries in system.entries.items():
            for entry_id, source in entries.items():
                catalog.add(Target(key, category, entry_id, source.name or entry_id), source.aliases)
    for target, source in banned:
        catalog.add(target, source.aliases)
        catalog.banned_tags[target] = source.texts("tags")
    return catalog


def _edits_of(rule: HouseRuleShape, prefix: tuple[str, ...] = ()) -> Iterator[Edit]:
    for action in ACTIONS:
        if isinstance(node := rule.node.get(action), Map):
            yield from edits_in(action, node, prefix)


def _child(node: Node, *path: str) -> Node:
    for part in path:
        node = node.get(folded_key(node, part)) if isinstance(node, Map) else None
    return node


def _label(node: Node, name: str) -> str:
    label = _child(node, "label")
    return label if isinstance(label, str) else label_from(name)
