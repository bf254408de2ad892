"""Finds a project's rules files and reads them. Nothing but editor and OS litter is passed over in silence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import fold, slug
from fightbook.rules import limits
from fightbook.rules.load_cache import LoadCache
from fightbook.rules.model import Project
from fightbook.rules.problems import Place, Report, shown_path
from fightbook.rules.shipped import RULES_FOLDER, SHIPPED

from .images import IMAGES
from .nodes import Map, Node, Seq, as_list, child, text_of
from .yaml_reader import parse_yaml, saved_bytes

# The category of what each folder holds, one to a file, and of what each file holds, one to a key.
FOLDERS = {"maneuvers": "maneuver", "rolls": "roll", "chapters": "chapter"}
COLLECTIONS = {"tables": "table", "styles": "style", "glossary": "term", "procedures": "procedure", "foes": "foe"}
HOUSE_RULES = "house-rules"
VOCABULARY, QUESTIONS = "vocabulary", "questions"
_LITTER = re.compile(r"^[.#~]|~$|\.(bak|tmp|swp|swo|orig|rej)$|^(thumbs\.db|desktop\.ini|__macosx|icon\r)$", re.I)
_NOTES = re.compile(r"^(readme|license|licence|notes)(\.(md|txt))?$", re.I)


@dataclass
class RulesFile:
    """One file as it was read. `node` is None if it could not be."""

    path: Path
    system: str  # Empty for a file outside a system's folder.
    holds: str  # A category, "system", HOUSE_RULES, QUESTIONS or VOCABULARY.
    node: Node
    stamp: object  # The same object for as long as `node` stays the same.


@dataclass
class Found:
    """Every file that a project reads, before its entries are gathered by id."""

    shipped: list[RulesFile] = field(default_factory=list)  # Of the games that it builds on.
    own: list[RulesFile] = field(default_factory=list)
    folders: dict[str, list[Path]] = field(default_factory=dict)  # By system.
    unread: set[str] = field(default_factory=set)  # Systems that were passed over.


@dataclass
class Source:
    """One entry as it was read. `node` is None if its file could not be."""

    node: Node
    place: Place
    stamp: object  # The same object for as long as its file stays the same.

    @property
    def name(self) -> str:
        return " ".join(text_of(self.node, "name").split())

    @property
    def aliases(self) -> list[str]:
        return self.texts("aliases")

    def texts(self, key: str) -> list[str]:
        return [text for text in as_list(child(self.node, key)) if isinstance(text, str)]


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

    def nodes(self, *categories: str) -> list[Node]:
        """The nodes of system.yaml and of the entries in these categories, or else in all."""
        entries = (source for category in categories or self.entries for source in self.entries[category].values())
        return [source.node for source in (self.system, *entries) if source]


@dataclass
class RulesFiles:
    systems: dict[str, SystemFiles] = field(default_factory=dict)
    house_rules: list[Source] = field(default_factory=list)
    vocabulary: list[Source] = field(default_factory=list)
    count: int = 0
    unread: set[str] = field(default_factory=set)

    def copy(self) -> "RulesFiles":
        """For house rules to change. The nodes are shared, since a house rule replaces a node and never alters one."""
        systems = {}
        for key, system in self.systems.items():
            entries = {
                category: {entry_id: replace(source) for entry_id, source in sources.items()}
                for category, sources in system.entries.items()
            }
            systems[key] = replace(system, system=system.system and replace(system.system), entries=entries)
        return replace(self, systems=systems)


def find_files(project: Project, report: Report, cache: LoadCache, only: str = "") -> Found:
    """With `only`, the files of other systems are left unread."""
    reader = _Reader(report, cache, only)
    if project.root != SHIPPED:
        reader.read(SHIPPED / RULES_FOLDER / f"{VOCABULARY}.yaml", "", VOCABULARY)
        for system in project.builds_on:
            reader.read_system(SHIPPED / RULES_FOLDER / system, SHIPPED)
    reader.found.shipped, reader.found.own = reader.found.own, []
    reader.read_project(project.root)
    return reader.found


def gathered(found: Found, report: Report) -> RulesFiles:
    """The files' entries, by system, category and id."""
    files = RulesFiles({key: SystemFiles(key, folders) for key, folders in found.folders.items()}, unread=found.unread)
    for file in (*found.shipped, *found.own):
        files.count += file.holds != VOCABULARY or file in found.own
        source = Source(file.node, _start(file.path), file.stamp)
        if file.holds in (HOUSE_RULES, VOCABULARY):
            (files.house_rules if file.holds == HOUSE_RULES else files.vocabulary).append(source)
            continue
        system = files.systems[file.system]
        if file.holds in COLLECTIONS.values():
            _add_collection(system, file.holds, source, report)
        elif file.holds == QUESTIONS:
            system.questions.append(source)
        elif file.holds != "system":
            _add(system, file.holds, file.path.stem, source, report)
        elif system.system:
            _report_duplicate(source, f"The system '{system.id}'", system.system, report)
        else:
            system.system = source
    return files


def _start(path: Path) -> Place:
    return Place(shown_path(path))


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and path.is_file()


class _Reader:
    def __init__(self, report: Report, cache: LoadCache, only: str) -> None:
        self._report, self._cache, self._only = report, cache, only
        self.found = Found()

    def read_project(self, root: Path) -> None:
        for path in self._listed(root):
            if path.name == RULES_FOLDER and path.is_dir():
                if self._may_follow(path, root):
                    self._read_rules_folder(path, root)
            elif fold(path.name) == fold(RULES_FOLDER) and path.is_dir():
                self._skip(path, f"Rename it to {RULES_FOLDER}.")
            elif slug(path.stem) == HOUSE_RULES and _is_yaml(path):
                self._skip(path, f"Move it into {RULES_FOLDER}.")

    def _read_rules_folder(self, folder: Path, root: Path) -> None:
        for path in self._children(folder, root):
            if slug(path.stem) == HOUSE_RULES and (path.is_dir() or _is_yaml(path)):
                for file in self._yaml_under(path, root):
                    self.read(file, "", HOUSE_RULES)
            elif slug(path.stem) == VOCABULARY and _is_yaml(path):
                self.read(path, "", VOCABULARY)
            elif not path.is_dir():
                self._skip(path, f"Rules go in a system's folder, and house rules in {HOUSE_RULES}.yaml.")
            elif slug(path.name) in self.found.folders or any(self._yaml_under(path, root)):
                self.read_system(path, root)

    def read_system(self, folder: Path, root: Path) -> None:
        system = slug(folder.name)
        if self._only not in ("", system) and not any(slug(path.stem) == HOUSE_RULES for path in self._listed(folder)):
            self.found.unread.add(system)
            return
        self.found.folders.setdefault(system, []).append(folder)
        for path in self._children(folder, root):
            name = slug(path.stem)
            if path.is_dir() and name in FOLDERS:
                for file in self._yaml_under(path, root):
                    self.read(file, system, FOLDERS[name])
            elif _is_yaml(path) and name in (*COLLECTIONS, "system", HOUSE_RULES, QUESTIONS):
                self.read(path, system, COLLECTIONS.get(name, name))
            else:
                known = [*(f"{stem}.yaml" for stem in ("system", *COLLECTIONS, QUESTIONS)), *FOLDERS]
                hint = did_you_mean(path.name, known).strip() or f"A system's folder holds {', '.join(known)}."
                for file in self._yaml_under(path, root) if path.is_dir() else [path]:
                    self._skip(file, hint)

    def _listed(self, folder: Path) -> list[Path]:
        try:
            return [path for path in sorted(folder.iterdir()) if not _LITTER.search(path.name)]
        except OSError as error:
            self._report.error(_start(folder), "unreadable", f"It can't be opened: {error.strerror}.")
            return []

    def _children(self, folder: Path, root: Path) -> Iterator[Path]:
        for path in self._listed(folder):
            is_notes = _NOTES.match(path.name) and not path.is_dir()
            if not is_notes and path.suffix.lower() not in IMAGES and self._may_follow(path, root):
                yield path

    def _may_follow(self, path: Path, root: Path) -> bool:
        if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(root)):
            message = "This is a link, and a link is followed only to a file inside the project."
            self._report.error(_start(path), "outside-project", message)
            return False
        return True

    def _yaml_under(self, path: Path, root: Path) -> Iterator[Path]:
        if _is_yaml(path):
            yield path
        elif path.is_dir() and len(path.relative_to(root).parts) > limits.NESTING:
            self._report.error(_start(path), "limit", f"Folders are nested past the limit of {limits.NESTING}.")
        elif path.is_dir():
            for inner in self._children(path, root):
                yield from self._yaml_under(inner, root)
        else:
            self._skip(path, "Rules files end in .yaml or .yml; rename it if it is one.")

    def _skip(self, path: Path, hint: str) -> None:
        what = "folder" if path.is_dir() else "file"
        self._report.warn(_start(path), "skipped-file", f"This {what} is not read. {hint}")

    def read(self, path: Path, system: str, holds: str) -> None:
        saved = saved_bytes(path)
        node, stamp = self._cache.get_or_make(
            str(path), saved, lambda: (parse_yaml(saved, shown_path(path), self._report), object())
        )
        self.found.own.append(RulesFile(path, system, holds, node, stamp))


def _add_collection(system: SystemFiles, category: str, source: Source, report: Report) -> None:
    node = source.node
    if isinstance(node, Map):
        for key, value in node.items():
            place = node.key_places[key]
            entry = Map().at(place) if value is None else value
            _add(system, category, key, Source(entry, place, source.stamp), report)
        return
    system.unreadable.add(category)
    if node is not None:
        place = node.place if isinstance(node, Seq) else source.place
        report.error(place, "shape", f"This file maps each {category}'s id to its keys; it is not a list.")


def _add(system: SystemFiles, category: str, written: str, source: Source, report: Report) -> None:
    entry_id, entries = slug(written), system.entries[category]
    if not 0 < len(entry_id) <= limits.ID_LENGTH:
        message = f"'{written}' can't be an id, which needs 1 to {limits.ID_LENGTH} letters or digits."
        report.error(source.place, "bad-id", message)
    elif entry_id in entries:
        _report_duplicate(source, f"The {category} '{entry_id}'", entries[entry_id], report)
    else:
        entries[entry_id] = source


def _report_duplicate(source: Source, what: str, first: Source, report: Report) -> None:
    message = f"{what} is already in {first.place.file}. Rename this one, or change the other with a house rule."
    report.error(source.place, "duplicate-id", message)
