"""The way in: a project's folder to its rulebook."""

from collections import Counter
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fightbook.engine.names import slug

from .catalog import ROLLED, Catalog, UnknownError
from .checks.default_rolls import try_default_rolls
from .compile.context import StepWatcher, Wanted
from .compile.system_cache import SystemCache
from .compile.systems import build_system
from .house_rules.blame import blamed
from .house_rules.overlay import HouseRules, applied, catalog_of
from .load_cache import LoadCache
from .migrations.format_1 import Format1Report, migrated
from .model import Project, Rulebook, System
from .player_words import read_questions, read_vocabulary
from .problems import AlreadyReportedError, Place, Problem, Report, RulesError, shown_path
from .project import read_project
from .reading.files import RulesFiles, SystemFiles, find_files, gathered
from .reading.nodes import without_keys
from .reading.yaml_reader import FORMAT
from .shipped import RULES_FOLDER

_WantedOf = Callable[[SystemFiles, Catalog], Wanted]


@dataclass(frozen=True)
class Checked:
    book: Rulebook | None  # None if there are errors.
    problems: list[Problem]
    files: int
    counts: dict[str, int]  # How many systems, house rules and entries of each category were read.


def load(
    folder: Path | str | None = None, *, try_odds: bool = True, only: str = "", cache: LoadCache | None = None
) -> Rulebook:
    """The rulebook of the project in `folder`. Without one: of the project here, or else the shipped rules."""
    checked = _checked(folder, try_odds, slug(only), cache or LoadCache())
    if checked.book is None:
        raise RulesError(checked.problems)
    return checked.book


def load_for_roll(folder: Path | str | None, address: str, *, with_party: bool = False) -> Rulebook:
    """Just enough to make the roll SYSTEM/ID. Compiling steps is most of a load, so other rolls get none.

    A party may mix games, so `with_party` reads every game. It also compiles the rolls that a target may answer with.
    """
    game, _, name = address.partition("/")

    def wanted(system: SystemFiles, catalog: Catalog) -> Wanted:
        if system.id == slug(game):
            with suppress(UnknownError, AlreadyReportedError):
                return Wanted({catalog.link(system.id, name, ROLLED).id}, answers=with_party)
        return Wanted(set(), answers=with_party)

    only = "" if with_party else slug(game)
    checked = _checked(folder, False, only, LoadCache(), wanted)
    if checked.book is None or slug(game) not in checked.book.systems:
        # There are errors to report in full, or links to a game that was left unread, or the game goes by its name.
        return load(folder, try_odds=False, only=only)
    return checked.book


def check(folder: Path | str | None = None, *, try_odds: bool = True, only: str = "") -> Checked:
    """Every problem in the rules. `try_odds` also tries each roll and its odds with the default inputs,
    and finds the sentences that house rules change. Both are needed only to check or publish the whole book.

    If `only` is a system's id, the others are left out, which is quicker.
    """
    try:
        return _checked(folder, try_odds, slug(only), LoadCache())
    except RulesError as too_many:
        return Checked(None, too_many.problems, 0, {})


def open_project(folder: Path | str | None) -> tuple[Project, Report]:
    """The project's settings, and the report that is to gather its problems."""
    project = read_project(Path(folder) if folder else None, report := Report())
    return project, Format1Report(**vars(report)) if project.format < FORMAT else report


def read_files(project: Project, report: Report, cache: LoadCache | None = None, only: str = "") -> RulesFiles:
    """The project's entries, in the present format."""
    cache = cache or LoadCache()
    found = find_files(project, report, cache, only)
    if project.format < FORMAT:
        found.own = migrated(found.own, found.shipped, report).own
        for file in found.own:  # A migrated file can change because another file has.
            file.stamp = cache.get_or_make(("migrated", file.path), (file.stamp, file.node), object)
    return gathered(found, report)


def _without_house_rules(project: Project, files: RulesFiles, ruled: Mapping[str, Set[str]]) -> dict[str, System]:
    """`ruled` has, by system, the rolls whose odds are wanted. A roll that fails without house rules has no program."""
    report = Report()
    files = replace(files, systems={key: files.systems[key] for key in ruled})
    wanted = {key: Wanted(rolls, odds_only=True) for key, rolls in ruled.items()}
    try:
        unruled = applied(files, report, 0)
        for key, system in unruled.files.systems.items():
            _keep_to_odds(system, ruled[key])
        return built(project, unruled, report, wanted=lambda each, _: wanted[each.id]).systems
    except RulesError:
        return {}


def _keep_to_odds(system: SystemFiles, rolls: Set[str]) -> None:
    """Drops what has no part in the odds of these rolls. The catalog still lists every entry, so links hold."""
    system.entries |= {category: {} for category in ("chapter", "term", "style", "foe")}
    if system.system:
        system.system.node = without_keys(system.system.node, "condition", "fight")
    for key, source in (*system.entries["maneuver"].items(), *system.entries["roll"].items()):
        if key in rolls:
            source.node = without_keys(source.node, "rulings", "examples", "pose", "requires")


def built(
    project: Project,
    house_rules: HouseRules,
    report: Report,
    *,
    only: str = "",
    tell: bool = False,
    advise: bool = False,
    watch_step: StepWatcher | None = None,
    cache: LoadCache | None = None,
    wanted: _WantedOf | None = None,
) -> Rulebook:
    """`tell` also finds the sentences that each house rule changes. `advise` looks for slips that only warn."""
    files, changes = house_rules.files, house_rules.changes
    catalog = catalog_of(files, house_rules.banned) if changes else house_rules.catalog
    found = []
    for key, system in files.systems.items():
        if key == only or only not in files.systems:
            own = [each for each in changes if each.system == key]
            revisions = house_rules.revisions_of(key) if tell else []
            system_cache = SystemCache(cache or LoadCache(), system, files.house_rules, own, project, catalog)
            part = wanted and wanted(system, catalog)
            build = partial(
                build_system, system, project, catalog, own, revisions, report, system_cache, advise, watch_step, part
            )
            catalog.answers = system_cache.dependencies.answers
            # A system with house rules holds this load's Change objects, so it is never cached whole.
            found.append(build() if own else system_cache.whole(build))
    catalog.answers = {}
    systems = [system for _, system in sorted(filter(None, found), key=lambda pair: (pair[0], pair[1].id))]
    return Rulebook(project, {system.id: system for system in systems}, catalog, tuple(changes))


def _checked(
    folder: Path | str | None, try_odds: bool, only: str, cache: LoadCache, wanted: _WantedOf | None = None
) -> Checked:
    cache.start_load()
    project, report = open_project(folder)
    files = read_files(project, report, cache, only if wanted else "")
    read_errors = {problem for problem in report.problems if problem.severity == "error"}

    def tried(house_rules: HouseRules, report: Report, tell: bool, cache: LoadCache) -> Rulebook:
        book = built(project, house_rules, report, only=only, tell=tell, advise=True, cache=cache, wanted=wanted)
        # A table with a gap would be reported again by every roll that uses it.
        if try_odds and not any(problem.rule in ("table-gap", "table-range") for problem in report.problems):
            try_default_rolls(book, report, cache)
        return book

    def with_first(count: int) -> set[Problem]:
        """The problems that there would be with only this many of the house rules."""
        trial = type(report)()
        tried(applied(files, trial, count), trial, False, LoadCache())
        return read_errors | set(trial.problems)

    house_rules = applied(files, report)
    book = tried(house_rules, report, try_odds, cache)
    if book.changes:
        book = replace(book, without_house_rules=partial(_without_house_rules, project, files))
    if not (only or wanted):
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
    counts = Counter(system=len(files.systems))
    for system in house_rules.files.systems.values():
        counts.update({category: len(entries) for category, entries in system.entries.items()})
    counts["house rule"] = len(house_rules.places)
    if not report.error_count:
        cache.commit_load()
        return Checked(replace(book, warnings=tuple(report.problems)), report.problems, files.count, counts)
    problems = blamed(report, house_rules.places, with_first) if house_rules.changes else report.problems
    return Checked(None, problems, files.count, counts)
