"""Imports a sheet into a copy of the project, checks the copy, and only then changes the project."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from fightbook.engine.collecting import grouped
from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import slug
from fightbook.publish import disk
from fightbook.rules import load
from fightbook.rules.model import Project, Rulebook, System
from fightbook.rules.problems import FightbookError, Problem, Report, RulesError, shown_path
from fightbook.rules.project import find_project, shipped_systems
from fightbook.rules.reading.images import IMAGES
from fightbook.rules.shipped import RULES_FOLDER, SHIPPED

from .changes import Comparer, Entry
from .grids import read_grids
from .new_game import system_file
from .questions import Questions
from .table import STAT, Headings, Row, read_rows
from .writing import Writer, is_shipped
from .yaml_files import Block, YamlFile


@dataclass(frozen=True)
class Request:
    file: Path
    system: str
    answers: list[tuple[str, str]]
    renamed: dict[str, str]
    tab: str
    encoding: str
    is_new: bool
    dry_run: bool


def import_sheet(folder: Path | None, request: Request) -> list[str]:
    """Gives the lines that say what was done."""
    project = find_project(folder)
    if project.root == SHIPPED:
        raise FightbookError("A sheet is imported into a project of your own. 'fightbook new' makes one.")
    with disk.alone_in(project.root), TemporaryDirectory(prefix="fightbook-") as name:
        draft = _Draft(project, Path(name).resolve(), slug(request.system))
        lines = list(_import(draft, request))
        if draft.files and not request.dry_run:
            disk.change(project.root, draft.files)
    return [*lines, "This was a dry run, so nothing was written."] if request.dry_run else lines


class _Draft:
    """A copy of all that the project's rules can read."""

    def __init__(self, project: Project, root: Path, system: str) -> None:
        self.project, self.root, self.system = project, root, system
        self.files: dict[str, bytes] = {}
        self.warnings: list[str] = []
        _copy_rules(project, root)
        before = load.check(root, try_odds=False, only=system)
        # The copy hides a link that leads out of the project, so the project's own files are read as well.
        load.read_files(project, reading := Report(), only=system)
        if not before.book or reading.error_count:
            errors = RulesError(reading.problems if reading.error_count else before.problems)
            raise FightbookError(f"{self.real(str(errors))}\nMend the project's rules before importing.")
        self.book, self._known = before.book, {(problem.rule, problem.message) for problem in before.problems}

    def write(self, files: dict[Path, bytes], rows: dict[Path, str]) -> None:
        """Checks the copy with these files in it. `rows` says where in the sheet a file's problems come from."""
        for path, content in files.items():
            disk.write(path, content)
            # A rules file may be a link to another in the project.
            real = (self.project.root / path.relative_to(self.root)).resolve()
            self.files[real.relative_to(self.project.root).as_posix()] = content

        def told(problem: Problem) -> str:
            row = rows.get(Path(problem.place.file).resolve())
            return f"{row}: {problem.severity} [{problem.rule}] {problem.message}" if row else str(problem)

        checked = load.check(self.root, only=self.system)
        new = [self.real(told(each)) for each in checked.problems if (each.rule, each.message) not in self._known]
        if not checked.book:
            raise FightbookError("\n".join([*new, "Nothing was written."]))
        self.book, self.warnings = checked.book, new

    def real(self, text: str) -> str:
        """The text with the project's paths in place of the copy's."""
        return text.replace(shown_path(self.root / RULES_FOLDER), shown_path(self.project.root / RULES_FOLDER))


def _copy_rules(project: Project, root: Path) -> None:
    for folder, folders, names in os.walk(project.root):
        folders[:] = [each for each in folders if each[0] != "." and each not in ("node_modules", "venv", root.name)]
        for file in (Path(folder, name) for name in names):
            if (file.suffix.lower() in (".yaml", ".yml", *IMAGES) or file in project.fonts) and file.is_file():
                disk.write(root / file.relative_to(project.root), file)


def _import(draft: _Draft, request: Request) -> Iterator[str]:
    questions = Questions(str(request.file), request.answers)
    system = draft.book.systems.get(draft.system)
    if not system:
        _refuse_slips(draft.book, draft.system, request)
    grids = read_grids(request.file, request.encoding)
    rows = read_rows(grids, request.tab, Headings(system, request.renamed), questions)
    if not system:
        yield from _start_game(draft, rows, questions.file)
    before = draft.book.systems[draft.system]
    comparer = Comparer(before, rows, questions)
    try:
        files, places = _edited(draft.book, comparer)
    except FightbookError as error:
        raise FightbookError(draft.real(str(error))) from None
    named_rows = {entry.id: f"row {entry.row.number} ({entry.row.text('name')})" for entry in comparer.entries}
    sources = grouped((path, row) for key, row in named_rows.items() for path in places[key])
    if files:
        draft.write(files, {path: f"{questions.file}, {' or '.join(named)}" for path, named in sources.items()})
    changed = [entry for entry in comparer.entries if places[entry.id]]
    for entry in changed:
        where = draft.real(", ".join(map(shown_path, places[entry.id])))
        yield _told(entry, comparer, draft.book.systems[draft.system], where)
    yield from (f"Added the kind {label}." for label in comparer.new_kinds.values())
    yield from questions.notes
    yield from draft.warnings
    added = sum(not entry.existing for entry in changed)
    yield f"{added} added, {len(changed) - added} changed, {len(comparer.entries) - len(changed)} unchanged."


def _refuse_slips(book: Rulebook, system: str, request: Request) -> None:
    if not system:
        raise FightbookError("--system needs a game's id.")
    if system in shipped_systems():
        raise FightbookError(f"This project doesn't build on {system}. List it under 'builds_on' in mkdocs.yml.")
    if (hint := did_you_mean(system, book.systems)) and not request.is_new:
        raise FightbookError(f"There is no game '{system}'.{hint} To start one of that name, add --new.")


def _start_game(draft: _Draft, rows: list[Row], sheet: str) -> Iterator[str]:
    path = draft.root / RULES_FOLDER / draft.system / "system.yaml"
    keys, ending = system_file(draft.system, rows)
    file = YamlFile(path)
    for key, value in keys.items():
        file.top.put(key, Block(value) if key in ("kinds", "stats", "inputs") else value)
    draft.write({path: file.saved() + ending.encode()}, {path: f"{sheet}, the header"})
    stats = ", ".join(f"{stat['label']} ({stat['type']})" for stat in keys.get("stats", {}).values())
    yield f"Started the game {keys['name']}, with the stats {stats or 'still to come'}."
    yield f"Write its roll in {draft.real(shown_path(path))}.{' It takes D for a d6.' if 'die' in keys else ''}"


def _edited(book: Rulebook, comparer: Comparer) -> tuple[dict[Path, bytes], dict[str, list[Path]]]:
    """The new contents of files, and by maneuver the files that were changed for it."""
    system = comparer.system
    writer = Writer(book, system.id)
    original = book.without_house_rules({system.id: set()}).get(system.id) if book.without_house_rules else None
    for kind, label in comparer.new_kinds.items():
        writer.change("", writer.system_place, f"kinds.{kind}", label, is_original=False)
    places = {}
    for entry in comparer.entries:
        if not entry.existing:
            text = entry.values.pop("text", None) or entry.values.get("summary", "")
            places[entry.id] = [writer.add(entry.id, {"name": entry.row.text("name"), **entry.values, "text": text})]
            continue
        first = original.maneuvers.get(entry.id) if original else None
        paths = {
            key: writer.change(
                entry.id, entry.existing.place, key, value, is_original=bool(first) and comparer.has(first, key, value)
            )
            for key, value in entry.values.items()
        }
        entry.values = {key: value for key, value in entry.values.items() if paths[key]}
        places[entry.id] = list(dict.fromkeys(filter(None, paths.values())))
    return writer.files(), places


def _told(entry: Entry, comparer: Comparer, after: System, where: str) -> str:
    now = after.maneuvers[entry.id]
    if not entry.existing:
        return f"Added {now.name} in {where}."
    parts = []
    for key in entry.values:
        label = after.stats[key.removeprefix(STAT)].label if key.startswith(STAT) else key.capitalize()
        old, new = comparer.shown(entry.existing, key, comparer.system), comparer.shown(now, key, after)
        parts.append(label if key in ("text", "summary") else f"{label} {old or 'none'} → {new or 'none'}")
    return f"Changed {now.name}{' by a house rule' * is_shipped(entry.existing.place)} in {where}: {'; '.join(parts)}."
