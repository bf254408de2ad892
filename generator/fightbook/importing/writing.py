"""Puts each changed value in the house rule that sets it, or in the project's own file, or else in a new rule."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from fightbook.engine.names import fold, slug
from fightbook.rules.catalog import CATEGORIES, UnknownError
from fightbook.rules.house_rules.edits import ACTIONS, listed_rules, with_rule_replaced
from fightbook.rules.load import read_files
from fightbook.rules.model import Rulebook
from fightbook.rules.problems import FightbookError, Place, Report, shown_path
from fightbook.rules.reading.files import HOUSE_RULES
from fightbook.rules.reading.nodes import Map, Node, child, maps_in, section, text_of
from fightbook.rules.reading.yaml_reader import with_plain_spaces
from fightbook.rules.shipped import RULES_FOLDER, SHIPPED

from .yaml_files import Block, YamlFile

_REASON = "From our spreadsheet."


class Writer:
    def __init__(self, book: Rulebook, system: str) -> None:
        self._book, self._system = book, system
        self._rules_folder = book.project.root / RULES_FOLDER
        self._opened = cache(YamlFile)
        self._touched: set[Path] = set()
        files = read_files(book.project, Report())
        self._rule_files = [_path(source.place) for source in files.house_rules]
        source = files.systems[system].system if system in files.systems else None
        self.system_place = source.place if source else Place(str(self._rules_folder / system / "system.yaml"))
        own = [folder for folder in book.systems[system].folders if folder.is_relative_to(self._rules_folder)]
        folder = own[0] if own else self._rules_folder / system
        self._maneuvers = next(
            (path for path in folder.glob("*/") if slug(path.name) == "maneuvers"), folder / "maneuvers"
        )

    def files(self) -> dict[Path, bytes]:
        return {path: self._opened(path).saved() for path in sorted(self._touched)}

    def add(self, maneuver: str, values: dict[str, Any]) -> Path:
        self._touched.add(file := self._maneuvers / f"{maneuver}.yaml")
        for key, value in values.items():
            _put(self._opened(file).top, key.split("."), value)
        return file

    def change(self, maneuver: str, place: Place, key: str, value: Any, *, is_original: bool) -> Path | None:
        """Gives the file that it changed. No `maneuver` means the system itself.

        `is_original` says that the value is what it would be without house rules.
        """
        path = key.split(".")
        rules = self._rules_on(maneuver)
        if setting := [(file, rule) for file, rule in rules if _find(child(rule, "set"), path)]:
            if not is_original and all(_holds(child(rule, "set"), path, value) for _, rule in setting):
                return None
            for file, rule in setting:
                self._amend(file, rule, path, value, is_original=is_original)
        elif is_shipped(place):
            ours = (pair for pair in rules if text_of(pair[1], "reason") == _REASON)
            file, rule = next(ours, None) or self._new_rule(maneuver)
            self._amend(file, rule, path, value, is_original=False)
        # The book shows prose with its braces filled in, so only the file can tell that it is unchanged.
        elif _holds(top := self._opened(file := _path(place)).top, path, value):
            return None
        elif value or key == "text":
            _put(top, path, value)
        else:
            _delete(top, path)
        self._touched.add(file)
        return file

    def _amend(self, file: Path, rule: Map, path: list[str], value: Any, *, is_original: bool) -> None:
        if text_of(rule, "says"):
            place = f"{shown_path(file)}:{rule.place.line}"
            raise FightbookError(f"The house rule at {place} sets {path[-1]}, and 'says' so in words. Change it there.")
        self._touched.add(file)
        if not is_original:
            _put(section(rule, "set"), path, value if value or path == ["text"] else None)
            return
        _delete(rule, ["set", *path])
        if not any(child(rule, action) for action in ACTIONS):
            self._opened(file).node = with_rule_replaced(self._opened(file).node, rule, [])

    def _rules_on(self, maneuver: str) -> list[tuple[Path, Map]]:
        found = []
        for file in self._rule_files:
            for rule in maps_in(listed_rules(self._opened(file).node)):
                system, _, name = text_of(rule, "change").partition("/")
                with suppress(UnknownError):  # It changes an input or an outcome.
                    if slug(system) == self._system:
                        target = name and self._book.catalog.link(self._system, name, [*CATEGORIES, "procedure"]).ref
                        if target == (maneuver and f"{self._system}/maneuver:{maneuver}"):
                            found.append((file, rule))
        return found

    def _new_rule(self, maneuver: str) -> tuple[Path, Map]:
        file = self._rules_folder / HOUSE_RULES / "imported.yaml"
        if file not in self._rule_files:
            self._rule_files.append(file)
        place, target = Place(str(file)), f"{self._system}/{maneuver}".rstrip("/")
        rule = Map(change=target, set=Block().at(place), reason=_REASON).at(place)
        self._opened(file).node = with_rule_replaced(self._opened(file).node, None, [rule])
        return file, rule


def is_shipped(place: Place) -> bool:
    """Whether the file comes with Fightbook, so that only a house rule can change what it says."""
    return _path(place).is_relative_to(SHIPPED / RULES_FOLDER)


def _path(place: Place) -> Path:
    return Path(place.file).resolve()


def _find(node: Node, path: Sequence[str]) -> tuple[Map, str] | None:
    """The mapping that holds a path's value, and its key there. Keys may be in any case, and may be dotted."""
    if isinstance(node, Map):
        for key, value in node.items():
            parts = list(map(fold, key.split(".")))
            if parts == list(map(fold, path)):
                return node, key
            if parts == list(map(fold, path[: len(parts)])) and (found := _find(value, path[len(parts) :])):
                return found
    return None


def _holds(node: Node, path: Sequence[str], value: Any) -> bool:
    written = found[0][found[1]] if (found := _find(node, path)) else None
    return bool((written.strip() if isinstance(written, str) else written or "") == value)


def _put(node: Map, path: Sequence[str], value: Any) -> None:
    holder, key = _find(node, path) or (section(node, *path[:-1]), path[-1])
    is_paragraphs = isinstance(value, str) and "\n" in value
    holder.put(key, with_plain_spaces(value) + "\n" if is_paragraphs else value)


def _delete(node: Map, path: Sequence[str]) -> None:
    """A mapping that this empties goes too."""
    if found := _find(node, path):
        del found[0][found[1]]
        for end in range(len(path) - 1, 0, -1):
            if (outer := _find(node, path[:end])) and not outer[0][outer[1]]:
                del outer[0][outer[1]]
