"""The way in: a project's folder to its rulebook."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fightbook.engine.names import slug

from .checks.default_rolls import try_default_rolls
from .compile.context import StepWatcher
from .compile.recollection import Recollection
from .compile.systems import build_system
from .house_rules.blame import blamed
from .house_rules.overlay import HouseRules, applied, catalog_of
from .memory import Memory
from .migrations.format_1 import migrated
from .model import Project, Rulebook
from .player_words import read_questions, read_vocabulary
from .problems import Place, Problem, Report, RulesError, shown_path
from .project import read_project
from .reading.files import RulesFiles, find_files, gathered
from .reading.yaml_reader import FORMAT
from .shipped import RULES_FOLDER


@dataclass(frozen=True)
class Checked:
    book: Rulebook | None  # None if there are errors.
    problems: list[Problem]
    files: int
    counts: dict[str, int]  # How many systems, house rules and entries of each category were read.


def load(
    folder: Path | str | None = None, *, try_odds: bool = True, only: str = "", memory: Memory | None = None
) -> Rulebook:
    """The rulebook of the project in `folder`. Without one: of the project here, or else the shipped rules."""
    checked = _checked(folder, try_odds, slug(only), memory or Memory())
    if checked.book is None:
        raise RulesError(checked.problems)
    return replace(checked.book, warnings=tuple(checked.problems))


def check(folder: Path | str | None = None, *, try_odds: bool = True, only: str = "") -> Checked:
    """Every problem in the rules. `try_odds` also tries each roll and its odds with the default inputs,
    and finds the sentences that house rules change. Both are needed only to check or publish the whole book.

    If `only` is a system's id, the others are left out, which is quicker.
    """
    try:
        return _checked(folder, try_odds, slug(only), Memory())
    except RulesError as too_many:
        return Checked(None, too_many.problems, 0, {})


def read_files(project: Project, report: Report, memory: Memory | None = None) -> RulesFiles:
    """The project's entries, in the present format."""
    memory = memory or Memory()
    found = find_files(project, report, memory)
    if project.format < FORMAT:
        found.own = migrated(found.own, found.shipped, report).own
        for file in found.own:  # A migrated file can change because another file has.
            file.stamp = memory.recall(("migrated", file.path), (file.stamp, file.node), object)
    return gathered(found, report)


def without_house_rules(book: Rulebook) -> Rulebook:
    """The systems that house rules change, as they would be without any. A roll that needs one has no program."""
    report = Report()
    files = read_files(book.project, report)
    changed = {change.system for change in book.changes}
    files.systems = {key: system for key, system in files.systems.items() if key in changed}
    try:
        return built(book.project, applied(files, report, 0), report)
    except RulesError:
        return replace(book, systems={})


def built(
    project: Project,
    house_rules: HouseRules,
    report: Report,
    *,
    only: str = "",
    tell: bool = False,
    advise: bool = False,
    watch_step: StepWatcher | None = None,
    memory: Memory | None = None,
) -> Rulebook:
    """`tell` also finds the sentences that each house rule changes. `advise` looks for slips that only warn."""
    files, changes = house_rules.files, house_rules.changes
    catalog = catalog_of(files, house_rules.banned) if changes else house_rules.catalog
    found = []
    for key, system in files.systems.items():
        if key == only or only not in files.systems:
            own = [each for each in changes if each.system == key]
            revisions = house_rules.revisions_of(key) if tell else []
            earlier = Recollection(memory or Memory(), system, files.house_rules, own, project, catalog)
            build = partial(build_system, system, project, catalog, own, revisions, report, earlier, advise, watch_step)
            catalog.answers = earlier.setting.answers
            # A system holds its changes, and those are new at each load.
            found.append(build() if own else earlier.whole(build))
    catalog.answers = {}
    systems = [system for _, system in sorted(filter(None, found), key=lambda pair: (pair[0], pair[1].id))]
    return Rulebook(project, {system.id: system for system in systems}, catalog, tuple(changes))


def _checked(folder: Path | str | None, try_odds: bool, only: str, memory: Memory) -> Checked:
    report = Report()
    memory.start_load()
    project = read_project(Path(folder) if folder else None, report)
    files = read_files(project, report, memory)
    read_errors = {problem for problem in report.problems if problem.severity == "error"}

    def tried(house_rules: HouseRules, report: Report, tell: bool, memory: Memory) -> Rulebook:
        book = built(project, house_rules, report, only=only, tell=tell, advise=True, memory=memory)
        # A table with a gap would be reported again by every roll that uses it.
        if try_odds and not any(problem.rule in ("table-gap", "table-range") for problem in report.problems):
            try_default_rolls(book, report, memory)
        return book

    def with_first(count: int) -> set[Problem]:
        trial = Report()
        tried(applied(files, trial, count), trial, False, Memory())
        return read_errors | set(trial.problems)

    house_rules = applied(files, report)
    book = tried(house_rules, report, try_odds, memory)
    if not only:
        vocabulary, questions = read_vocabulary(files.vocabulary, report), read_questions(files, book.catalog, report)
        for target, source in house_rules.banned:  # Nothing else is left to find a banned rule by its other names.
            questions[target.ref] = (*source.aliases, *questions.get(target.ref, ()))
        book = replace(book, vocabulary=vocabulary, questions=questions)
    if report.in_doubt:
        for problem in with_first(0):
            if problem.place in report.in_doubt:
                report.add(problem)
    if not files.systems and not report.error_count:
        message = "There are no rules yet. Add a system's folder here, or list one under 'builds_on' in mkdocs.yml."
        report.warn(Place(shown_path(project.root / RULES_FOLDER)), "no-system", message)
    counts = {"system": len(files.systems)}
    for system_files in house_rules.files.systems.values():
        for category, entries in system_files.entries.items():
            counts[category] = counts.get(category, 0) + len(entries)
    counts["house rule"] = len(house_rules.places)
    if not report.error_count:
        memory.keep_load()
        return Checked(book, report.problems, files.count, counts)
    problems = blamed(report, house_rules.places, with_first) if house_rules.changes else report.problems
    return Checked(None, problems, files.count, counts)
