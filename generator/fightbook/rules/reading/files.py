"""Finds a project's rules files and reads them. Nothing but editor and OS litter is passed over in silence."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import fold, slug
from fightbook.rules import limits
from fightbook.rules.catalog import CATEGORIES
from fightbook.rules.memory import Memory
from fightbook.rules.model import Project
from fightbook.rules.problems import Place, Report, shown_path
from fightbook.rules.shipped import RULES_FOLDER, SHIPPED

from .gained_ids import clashes, repoint
from .images import IMAGES
from .nodes import Map, Node, Seq
from .yaml_reader import read_yaml

# The category of what each folder holds, one to a file, and of what each file holds, one to a key.
FOLDERS = {"maneuvers": "maneuver", "rolls": "roll", "chapters": "chapter"}
COLLECTIONS = {"tables": "table", "styles": "style", "glossary": "term", "procedures": "procedure", "foes": "foe"}
HOUSE_RULES = "house-rules"
VOCABULARY, QUESTIONS = "vocabulary", "questions"
RELEASED_PATHS = "released-paths"
_LITTER = re.compile(r"^[.#~]|~$|\.(bak|tmp|swp|swo|orig|rej)$|^(thumbs\.db|desktop\.ini|__macosx|icon\r)$", re.I)
_NOTES = re.compile(r"^(readme|license|licence|notes)(\.(md|txt))?$", re.I)


@dataclass
class Source:
    """One entry as it was read. `node` is None if its file could not be."""

    node: Node
    place: Place
    stamp: object  # The same object for as long as its file stays the same.

    @property
    def name(self) -> str:
        name = self._get("name")
        return " ".join(name.split()) if isinstance(name, str) else ""

    @property
    def aliases(self) -> list[str]:
        return self.texts("aliases")

    def texts(self, key: str) -> list[str]:
        listed = self._get(key)
        return [text for text in (listed if isinstance(listed, Seq) else [listed]) if isinstance(text, str)]

    def _get(self, key: str) -> Node:
        pairs = self.node.items() if isinstance(self.node, Map) else ()
        return next((value for written, value in pairs if written.lower() == key), None)


@dataclass
class SystemFiles:
    id: str
    folders: list[Path] = field(default_factory=list)
    system: Source | None = None
    entries: dict[str, dict[str, Source]] = field(
        default_factory=lambda: {category: {} for category in (*FOLDERS.values(), *COLLECTIONS.values())}
    )
    questions: list[Source] = field(default_factory=list)
    unreadable: set[str] = field(default_factory=set)  # Categories with a file whose ids are therefore unknown.
    moved_aside: list[tuple[str, str]] = field(default_factory=list)  # Each one's category and former id.
    released_paths: Path | None = None  # Read only if the project changes the system or adds to it.


@dataclass
class RulesFiles:
    systems: dict[str, SystemFiles] = field(default_factory=dict)
    house_rules: list[Source] = field(default_factory=list)
    vocabulary: list[Source] = field(default_factory=list)
    count: int = 0

    def copy(self) -> "RulesFiles":
        """For house rules to change. They replace nodes and never alter one, so the nodes are shared."""
        systems = {}
        for key, system in self.systems.items():
            entries = {
                category: {entry_id: replace(source) for entry_id, source in sources.items()}
                for category, sources in system.entries.items()
            }
            systems[key] = replace(system, system=system.system and replace(system.system), entries=entries)
        return replace(self, systems=systems)


def read_files(project: Project, report: Report, memory: Memory | None = None) -> RulesFiles:
    reader = _Reader(report, memory or Memory())
    if project.root != SHIPPED:
        reader.files.vocabulary.append(reader._recalled(SHIPPED / RULES_FOLDER / f"{VOCABULARY}.yaml"))
    for system in project.builds_on:
        if project.root != SHIPPED:
            reader.read_system(SHIPPED / RULES_FOLDER / system, SHIPPED)
    reader.read_project(project.root)
    return reader.files


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and path.is_file()


def _move_aside(system: SystemFiles, category: str, old: str) -> None:
    new = f"{old}-{system.id}"
    bare_links = category == next((each for each in CATEGORIES if old in system.entries[each]), "")
    entries = system.entries[category]
    renamed = {new if key == old else key: source for key, source in entries.items()}
    entries.clear()
    entries.update(renamed)
    system.moved_aside.append((category, old))
    for source in (system.system, *(source for each in system.entries.values() for source in each.values())):
        if source and source.place.is_shipped:
            source.node = deepcopy(source.node)  # The original is remembered as its file's.
            repoint(source.node, category, old, new, bare_links=bare_links)


class _Reader:
    def __init__(self, report: Report, memory: Memory) -> None:
        self._report, self._memory = report, memory
        self.files = RulesFiles()
        self._gained: dict[str, dict[str, set[str]]] = {}  # By system, once the project adds to it.

    def read_project(self, root: Path) -> None:
        for path in self._listed(root):
            if path.name == RULES_FOLDER and path.is_dir():
                if self._may_follow(path, root):
                    self._read_rules_folder(path, root)
            elif fold(path.name) == fold(RULES_FOLDER) and path.is_dir():
                self._report.warn(
                    Place(shown_path(path)), "skipped-file", f"This folder is not read. Rename it to {RULES_FOLDER}."
                )
            elif slug(path.stem) == HOUSE_RULES and _is_yaml(path):
                self._skip(path, f"Move it into {RULES_FOLDER}.")

    def _read_rules_folder(self, folder: Path, root: Path) -> None:
        for path in self._children(folder, root):
            if slug(path.stem) == HOUSE_RULES and (path.is_dir() or _is_yaml(path)):
                self.files.house_rules += map(self._read, self._yaml_under(path, root))
            elif slug(path.stem) == VOCABULARY and _is_yaml(path):
                self.files.vocabulary.append(self._read(path))
            elif not path.is_dir():
                self._skip(path, f"Rules go in a system's folder, and house rules in {HOUSE_RULES}.yaml.")
            elif slug(path.name) in self.files.systems or any(self._yaml_under(path, root)):
                self.read_system(path, root)

    def read_system(self, folder: Path, root: Path) -> None:
        system_id = slug(folder.name)
        system = self.files.systems.setdefault(system_id, SystemFiles(system_id))
        if system.released_paths and len(system.folders) == 1:
            self._gained[system_id] = self._gained_ids(system, system.released_paths)
        system.folders.append(folder)
        for path in self._children(folder, root):
            name = slug(path.stem)
            if path.is_dir() and name in FOLDERS:
                for file in self._yaml_under(path, root):
                    self._add(system, FOLDERS[name], file.stem, self._read(file))
            elif _is_yaml(path) and name in COLLECTIONS:
                self._add_collection(system, COLLECTIONS[name], self._read(path))
            elif _is_yaml(path) and name == "system":
                source = self._read(path)
                if system.system:
                    self._duplicate(source, f"The system '{system_id}'", system.system)
                system.system = system.system or source
            elif _is_yaml(path) and name == HOUSE_RULES:
                self.files.house_rules.append(self._read(path))
            elif _is_yaml(path) and name == QUESTIONS:
                system.questions.append(self._read(path))
            elif _is_yaml(path) and name == RELEASED_PATHS:
                system.released_paths = path
            else:
                known = [*(f"{stem}.yaml" for stem in ("system", *COLLECTIONS, QUESTIONS)), *FOLDERS]
                hint = did_you_mean(path.name, known).strip() or f"A system's folder holds {', '.join(known)}."
                for file in self._yaml_under(path, root) if path.is_dir() else [path]:
                    self._skip(file, hint)

    def _gained_ids(self, system: SystemFiles, file: Path) -> dict[str, set[str]]:
        """By category: the ids of a shipped game that it didn't have when it was first released."""
        lists = self._recalled(file).node
        released = lists.get("ids") if isinstance(lists, Map) else None
        if not isinstance(released, Map):
            return {}
        return {
            key: set(ids) - set(str(released.get(key)).split()) for key, ids in system.entries.items() if key != "foe"
        }

    def _listed(self, folder: Path) -> list[Path]:
        try:
            return [path for path in sorted(folder.iterdir()) if not _LITTER.search(path.name)]
        except OSError as error:
            self._report.error(Place(shown_path(folder)), "unreadable", f"It can't be opened: {error.strerror}.")
            return []

    def _children(self, folder: Path, root: Path) -> Iterator[Path]:
        for path in self._listed(folder):
            is_notes = _NOTES.match(path.name) and not path.is_dir()
            if not is_notes and path.suffix.lower() not in IMAGES and self._may_follow(path, root):
                yield path

    def _may_follow(self, path: Path, root: Path) -> bool:
        if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(root)):
            message = "This is a link, and a link is followed only to a file inside the project."
            self._report.error(Place(shown_path(path)), "outside-project", message)
            return False
        return True

    def _yaml_under(self, path: Path, root: Path) -> Iterator[Path]:
        if _is_yaml(path):
            yield path
        elif path.is_dir() and len(path.relative_to(root).parts) > limits.NESTING:
            self._report.error(
                Place(shown_path(path)), "limit", f"Folders are nested past the limit of {limits.NESTING}."
            )
        elif path.is_dir():
            for child in self._children(path, root):
                yield from self._yaml_under(child, root)
        else:
            self._skip(path, "Rules files end in .yaml or .yml; rename it if it is one.")

    def _skip(self, path: Path, hint: str) -> None:
        self._report.warn(Place(shown_path(path)), "skipped-file", f"This file is not read. {hint}")

    def _read(self, path: Path) -> Source:
        self.files.count += 1
        return self._recalled(path)

    def _recalled(self, path: Path) -> Source:
        name = shown_path(path)
        try:
            with path.open("rb") as file:
                saved: object = file.read(limits.FILE_BYTES + 1)
        except OSError:
            saved = object()
        node, stamp = self._memory.recall(str(path), saved, lambda: (read_yaml(path, self._report, name), object()))
        return Source(node, Place(name), stamp)

    def _add_collection(self, system: SystemFiles, category: str, source: Source) -> None:
        node = source.node
        if isinstance(node, Map):
            for key, value in node.items():
                place = node.key_places[key]
                entry = Map().at(place) if value is None else value
                self._add(system, category, key, Source(entry, place, source.stamp))
            return
        system.unreadable.add(category)
        if node is not None:
            place = node.place if isinstance(node, Seq) else source.place
            self._report.error(place, "shape", f"This file maps each {category}'s id to its keys; it is not a list.")

    def _add(self, system: SystemFiles, category: str, written: str, source: Source) -> None:
        entry_id, entries = slug(written), system.entries[category]
        for other, gained in self._gained.get(system.id, {}).items():
            if entry_id in gained and clashes(category, other):
                gained.remove(entry_id)
                _move_aside(system, other, entry_id)
        if not 0 < len(entry_id) <= limits.ID_LENGTH:
            message = f"'{written}' can't be an id, which needs 1 to {limits.ID_LENGTH} letters or digits."
            self._report.error(source.place, "bad-id", message)
        elif entry_id in entries:
            self._duplicate(source, f"The {category} '{entry_id}'", entries[entry_id])
        else:
            entries[entry_id] = source

    def _duplicate(self, source: Source, what: str, first: Source) -> None:
        message = f"{what} is already in {first.place.file}. Rename this one, or change the other with a house rule."
        self._report.error(source.place, "duplicate-id", message)
