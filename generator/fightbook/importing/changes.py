"""Compares a sheet's rows with the game, and says which values are to change."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.learning.assessment import phrase
from fightbook.engine.learning.requirements import as_written
from fightbook.engine.names import Index, fold, option_for, slug
from fightbook.rules import limits
from fightbook.rules.compile.prerequisites import tag_id
from fightbook.rules.model import Maneuver, System

from .questions import Choose, Questions, UnsettledError
from .requires_cells import RequiresCells, shortened
from .stat_cells import StatCells, is_dash
from .table import STAT, Row
from .writing import is_shipped


@dataclass
class Entry:
    """A row's maneuver."""

    id: str
    row: Row
    existing: Maneuver | None
    values: dict[str, Any] = field(default_factory=dict)  # The new values, by field. An empty one is to be deleted.


class Comparer:
    def __init__(self, system: System, rows: list[Row], questions: Questions) -> None:
        self.system, self._questions = system, questions
        self.new_kinds: dict[str, str] = {}
        self._names = Index.of({key: [each.name, *each.aliases] for key, each in system.maneuvers.items()})
        self.entries = self._entries(rows)
        for entry in self.entries:
            if not entry.existing:
                self._names.add(entry.id, entry.row.text("name"))
        self._requires = RequiresCells(system, self._names)
        files = (file for folder in system.folders for file in folder.rglob("*.y*ml") if file.is_file())
        rules_text = "".join(file.read_text("utf-8", "ignore").replace("\0", "") for file in files)
        self._stats = {
            key: StatCells(system, name, [row.cells[key] for row in rows if key in row.cells], rules_text)
            for name in system.stats
            if (key := STAT + name)
        }
        for entry in self.entries:
            for key in ("kind", "summary", *self._stats, "requires", "tags", "text"):
                if key in entry.row.cells:
                    self._compare(entry, key)
        questions.raise_if_any()

    def shown(self, maneuver: Maneuver, key: str, system: System) -> str:
        """A value in a reader's words."""
        if key in self._stats:
            return self._stats[key].present(maneuver)
        if key == "requires":
            return phrase(system.syllabus, maneuver.requires)
        return ", ".join(maneuver.tags) if key == "tags" else str(getattr(maneuver, key))

    def has(self, maneuver: Maneuver | None, key: str, value: Any) -> bool:
        if key in self._stats:
            return self._stats[key].same(value, self._stats[key].present(maneuver))
        if not maneuver:
            return not value
        if key == "requires":
            return sorted(map(repr, shortened(list(map(as_written, maneuver.requires))))) == sorted(map(repr, value))
        if key == "tags":
            return set(maneuver.tags) == set(value)
        return bool(getattr(maneuver, key).split() == value.split())

    def _entries(self, rows: list[Row]) -> list[Entry]:
        entries: dict[str, Entry] = {}
        banned = {fold(name) for key, ban in self.system.syllabus["banned"].items() for name in (key, ban["name"])}
        for row in rows:
            name = row.text("name")
            if fold(name) in banned:
                self._questions.notes.append(f"Left out row {row.number}, because a house rule bans {name}.")
                continue
            with suppress(UnsettledError):
                key = self._settled(row, "name", partial(self._id, name), lambda _: False)
                if twin := next((each for other, each in entries.items() if fold(other) == fold(key)), None):
                    self._questions.fault(row.number, row.headings["name"], f"{name} is in row {twin.row.number} too.")
                else:
                    entries[key] = Entry(key, row, self.system.maneuvers.get(key))
        return list(entries.values())

    def _id(self, name: str, choose: Choose) -> str:
        if not 0 < len(slug(name)) <= limits.ID_LENGTH:
            raise RollError(f"A name needs 1 to {limits.ID_LENGTH} letters or digits.")
        named = [key for key, each in self.system.maneuvers.items() if fold(each.name) == fold(name)]
        found = named or self._names.matches(name)
        if found[1:]:
            raise RollError(f"'{name}' fits {' and '.join(found)}. Use one of those ids.")
        if found and not named and fold(found[0]) != fold(name):
            doubt = f"'{name}' is also what {self.system.maneuvers[found[0]].name} is called."
            return str(choose(doubt, {"same": found[0], "new": slug(name)}))
        return found[0] if found else slug(name)

    def _settled(self, row: Row, key: str, read: Callable[[Choose], Any], is_present: Callable[[Any], bool]) -> Any:
        try:
            if row.cells[key].damage:
                raise RollError(row.cells[key].damage)
            return self._questions.settle(row.number, row.column(key), row.text(key), read, is_present)
        except RollError as error:
            self._questions.fault(row.number, row.headings[key], error.message)
            raise UnsettledError from None

    def _compare(self, entry: Entry, key: str) -> None:
        row, existing = entry.row, entry.existing
        present = self.shown(existing, key, self.system) if existing else ""
        is_answered = key in self._stats and self._questions.answers_for(row.column(key))
        if present and row.text(key) == " ".join(present.split()) and not is_answered:
            return

        def read(choose: Choose) -> Any:
            if row.text(key):
                return self._value(entry, key, choose)
            # An empty cell never clears a shipped maneuver's value, or any prose: a sheet often leaves those out.
            if not existing or is_shipped(existing.place) or key in ("text", "summary") or self.has(existing, key, ""):
                return None
            return choose(f"The cell is empty, but {existing.name} has {present}.", {"keep": None, "clear": ""})

        def is_present(value: Any) -> bool:
            return existing is not None and value is not None and self.has(existing, key, value)

        with suppress(UnsettledError):
            value = self._settled(row, key, read, is_present)
            if value is not None and (not self.has(existing, key, value) if existing else value):
                entry.values[key] = value

    def _value(self, entry: Entry, key: str, choose: Choose) -> Any:
        cell, line = entry.row.cells[key], entry.row.text(key)
        if key in self._stats:
            kind = entry.values.get("kind") or (entry.existing.kind if entry.existing else "")
            return self._stats[key].read(cell, kind, choose)
        if is_dash(line) or (key == "requires" and fold(line) == "none"):
            return ""
        if key == "kind":
            return self._kind(line, choose)
        if key == "requires":
            return shortened(self._requires.read(cell.text, choose))
        if key == "tags":
            return list(dict.fromkeys(filter(None, map(tag_id, re.split(r"[,;|\n]", cell.text)))))
        return cell.text if key == "text" else line

    def _kind(self, text: str, choose: Choose) -> str:
        kinds = self.system.kinds
        for spelling in (text, text.removesuffix("s"), text.removesuffix("es")):
            if kind := option_for(kinds, spelling):
                return kind
        hint = did_you_mean(text, kinds) or f" The game has {', '.join(kinds) or 'none'}."
        kind = str(choose(f"There is no kind '{text}'.{hint}", {"new": slug(text)}))
        self.new_kinds[kind] = text
        return kind
