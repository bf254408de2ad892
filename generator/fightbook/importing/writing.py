"""Puts each changed value in the house rule that sets it, or in the project's own file, or else in a new rule."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq

from fightbook.engine.names import slug
from fightbook.rules.catalog import CATEGORIES, UnknownError
from fightbook.rules.load import read_files
from fightbook.rules.model import Rulebook
from fightbook.rules.problems import FightbookError, Place, Report, shown_path
from fightbook.rules.reading.files import HOUSE_RULES
from fightbook.rules.shipped import RULES_FOLDER, SHIPPED

from .yaml_files import YamlFile, delete, find, get, put

_REASON = "From our spreadsheet."


class Writer:
    def __init__(self, book: Rulebook, system: str) -> None:
        self._book, self._system = book, system
        self._rules_folder = book.project.root / RULES_FOLDER
        self._opened: dict[Path, YamlFile] = {}
        self._touched: dict[Path, None] = {}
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
        return {path: self._opened[path].saved() for path in self._touched}

    def add(self, maneuver: str, values: dict[str, Any]) -> Path:
        path = self._maneuvers / f"{maneuver}.yaml"
        for key, value in values.items():
            put(self._file(path, touch=True).top, key.split("."), value)
        return path

    def change(self, maneuver: str, place: Place, key: str, value: Any, *, is_original: bool) -> Path | None:
        """Gives the file that it changed. No `maneuver` means the system itself.

        `is_original` says that the value is what it would be without house rules.
        """
        path = key.split(".")
        rules = self._rules_on(maneuver)
        if setting := [(file, rule) for file, rule in rules if find(get(rule, "set"), path)]:
            if not is_original and all(_is_written(get(rule, "set", *path), value) for _, rule in setting):
                return None
            for file, rule in setting:
                self._amend(file, rule, path, value, is_original=is_original)
            return file
        if is_shipped(place):
            file, rule = next((pair for pair in rules if get(pair[1], "reason") == _REASON), None) or self._new_rule(
                maneuver
            )
            self._amend(file, rule, path, value, is_original=False)
            return file
        file = _path(place)
        # The book shows prose with its braces filled in, so only the file can tell that it is unchanged.
        if _is_written(get(self._file(file).top, *path), value):
            return None
        top = self._file(file, touch=True).top
        if value or key == "text":
            put(top, path, value)
        else:
            delete(top, path)
        return file

    def _amend(self, file: Path, rule: CommentedMap, path: list[str], value: Any, *, is_original: bool) -> None:
        if get(rule, "says"):
            place = f"{shown_path(file)}:{rule.lc.line + 1}"
            raise FightbookError(f"The house rule at {place} sets {path[-1]}, and 'says' so in words. Change it there.")
        self._touched[file] = None
        if not is_original:
            put(get(rule, "set"), path, value if value or path == ["text"] else None)
            return
        delete(get(rule, "set"), path)
        if not get(rule, "set"):
            delete(rule, ["set"])
            if not any(get(rule, action) for action in ("add", "remove", "before", "after")):
                (rules := self._rules_in(file)).remove(rule)
                if not rules:  # An empty list would be written as [] below the list's comments, which is not YAML.
                    self._file(file).top = CommentedMap(house_rules=None)

    def _rules_on(self, maneuver: str) -> list[tuple[Path, CommentedMap]]:
        found = []
        for file in self._rule_files:
            for rule in self._rules_in(file):
                system, _, name = (get(rule, "change") or "").partition("/")
                with suppress(UnknownError):  # It changes an input or an outcome.
                    if slug(system) == self._system:
                        target = name and self._book.catalog.link(self._system, name, [*CATEGORIES, "procedure"]).ref
                        if target == (maneuver and f"{self._system}/maneuver:{maneuver}"):
                            found.append((file, rule))
        return found

    def _rules_in(self, file: Path) -> list[CommentedMap]:
        top = self._file(file).top
        rules = top if isinstance(top, list) else get(top, "house_rules")
        return rules if isinstance(rules, list) else [rules] if rules else []

    def _new_rule(self, maneuver: str) -> tuple[Path, CommentedMap]:
        file = self._rules_folder / HOUSE_RULES / "imported.yaml"
        if file not in self._rule_files:
            self._rule_files.append(file)
        rule = CommentedMap(change=f"{self._system}/{maneuver}".rstrip("/"), set=CommentedMap(), reason=_REASON)
        if rules := self._rules_in(file):
            rules.append(rule)
        else:
            self._file(file).top = CommentedMap(house_rules=CommentedSeq([rule]))
        return file, rule

    def _file(self, path: Path, *, touch: bool = False) -> YamlFile:
        if path not in self._opened:
            self._opened[path] = YamlFile(path)
        if touch:
            self._touched[path] = None
        return self._opened[path]


def is_shipped(place: Place) -> bool:
    """Whether the file comes with Fightbook, so that only a house rule can change what it says."""
    return _path(place).is_relative_to(SHIPPED / RULES_FOLDER)


def _path(place: Place) -> Path:
    return Path(place.file).resolve()


def _is_written(written: Any, value: Any) -> bool:
    return bool((written.strip() if isinstance(written, str) else written or "") == value)
