"""`upgrade`: writes the migration of a project's rules into its files."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq

from fightbook.publish import disk
from fightbook.rules.load import load
from fightbook.rules.load_cache import LoadCache
from fightbook.rules.migrations.draft import Moved
from fightbook.rules.migrations.format_1 import is_new_error, migrated
from fightbook.rules.model import Project
from fightbook.rules.problems import FightbookError, Report, RulesError, shown_path
from fightbook.rules.reading.files import find_files
from fightbook.rules.reading.nodes import Map, Node, Seq
from fightbook.rules.reading.yaml_reader import FORMAT, read_yaml

from .yaml_files import YamlFile, styled


def upgrade(project: Project) -> list[Moved]:
    """Changes every file or none. A project with errors is refused, since its meaning is in doubt."""
    root = project.root
    with disk.alone_in(root):
        warnings = load(root, try_odds=False).warnings
        if dead := [replace(each, severity="error") for each in warnings if is_new_error(each.rule, each.message)]:
            raise RulesError(dead)
        found = find_files(project, Report(), LoadCache())
        draft = migrated(found.own, found.shipped, Report())
        new, gone = {}, []
        for before, after in zip(found.own, draft.own, strict=True):
            is_same = repr(before.node) == repr(after.node)
            if not is_same or before.path != after.path:
                content = before.path.read_bytes() if is_same else _rewritten(before.path, before.node, after.node)
                new[after.path.relative_to(root).as_posix()] = content
            if before.path != after.path:
                gone.append(before.path.relative_to(root).as_posix())
        disk.change(root, {**new, project.config_name: _with_format(project.config)}, gone)
    return sorted(set(draft.moved))


def _with_format(config: Path) -> bytes:
    file = YamlFile(config)
    settings = file.top
    for key in ("extra", "fightbook"):
        settings[key] = settings.get(key) or CommentedMap()
        settings = settings[key]
    key = next((key for key in settings if key.lower() == "format"), "format")
    if key in settings:
        settings[key] = str(FORMAT)
    else:
        settings.insert(0, key, str(FORMAT))
    return file.saved()


def _rewritten(path: Path, before: Node, after: Node) -> bytes:
    file = YamlFile(path)
    file.top = _Editor().edited(file.top, before, after)
    if not _reads_as(file.saved(), after):
        # A change has reached further than it should through a '<<' merge, so the merges are written out.
        file.top = _written(after)
    if not _reads_as(saved := file.saved(), after):
        raise FightbookError(f"{shown_path(path)} can't be rewritten safely, so nothing was changed.")
    return saved


def _reads_as(content: bytes, wanted: Node) -> bool:
    with TemporaryDirectory() as folder:
        (trial := Path(folder, "trial.yaml")).write_bytes(content)
        return read_yaml(trial, Report()) == wanted


class _Editor:
    """Makes in ruamel's round-trip document the changes that lead from one node to another."""

    def __init__(self) -> None:
        self._holds: dict[int, Node] = {}  # What each list and mapping has been made to hold. Aliases share them.

    def edited(self, written: Any, before: Node, after: Node) -> Any:
        if id(written) in self._holds:
            return written if self._holds[id(written)] == after else _written(after)
        if isinstance(written, CommentedMap) and isinstance(before, Map) and isinstance(after, Map):
            self._holds[id(written)] = after
            self._edit_mapping(written, before, after)
        elif isinstance(written, CommentedSeq) and isinstance(before, Seq) and isinstance(after, Seq):
            self._holds[id(written)] = after
            self._edit_list(written, before, after)
        elif before != after:
            # Text keeps its quotes, or its block.
            keeps_style = isinstance(written, str) and isinstance(after, str) and type(written) is not str
            return type(written)(after) if keeps_style else _written(after)
        return written

    def _edit_mapping(self, written: CommentedMap, before: Map, after: Map) -> None:
        left = {before.key_places[key]: key for key in before if key not in after and key in written}
        for position, (key, value) in enumerate(after.items()):
            old = key if key in before else left.pop(after.key_places[key], None)
            if old is None:
                written.insert(min(position, len(written)), key, _written(value))
            elif old != key:
                written.insert(list(written).index(old), key, self.edited(written[old], before[old], value))
                if old in written.ca.items:
                    written.ca.items[key] = written.ca.items.pop(old)
                del written[old]
            elif key in written and (new := self.edited(written[key], before[key], value)) is not written[key]:
                written[key] = new
        for key in left.values():
            del written[key]

    def _edit_list(self, written: CommentedSeq, before: Seq, after: Seq) -> None:
        """An item is known by the place where it was written."""
        places = {after.place_of(index) for index in range(len(after))}
        for index in reversed(range(len(before))):
            if before.place_of(index) not in places:
                del written[index]
        kept = {before.place_of(index): item for index, item in enumerate(before)}
        for index, item in enumerate(after):
            if after.place_of(index) not in kept:
                written.insert(index, _written(item))
            elif (new := self.edited(written[index], kept.pop(after.place_of(index)), item)) is not written[index]:
                written[index] = new


def _written(node: Node) -> Any:
    """A list or mapping of plain values goes on one line."""
    if isinstance(node, Map) and any(isinstance(value, Map | Seq) for value in node.values()):
        return CommentedMap({key: _written(value) for key, value in node.items()})
    if isinstance(node, Seq) and any(isinstance(item, Map | Seq) for item in node):
        return CommentedSeq(map(_written, node))
    return styled(node)
