"""One system's files in, a checked and linked System out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from fightbook.engine.names import key_name, slug
from fightbook.rules import limits
from fightbook.rules.catalog import Catalog
from fightbook.rules.checks.ids import check_ids, check_names
from fightbook.rules.checks.prose_links import ProseChecker
from fightbook.rules.checks.tags import check_tags
from fightbook.rules.checks.wording import check_wording
from fightbook.rules.house_rules.overlay import Revision
from fightbook.rules.model import Change, Learning, OddsColumn, Project, System
from fightbook.rules.problems import Place, Report, shown_path
from fightbook.rules.reading.files import SystemFiles
from fightbook.rules.reading.images import read_cover
from fightbook.rules.schema.entries import (
    ChapterShape,
    EntryShape,
    ManeuverShape,
    RollShape,
    StyleShape,
    TableShape,
    TermShape,
)
from fightbook.rules.schema.rolls import ProcedureShape
from fightbook.rules.schema.shapes import Shape, shaped
from fightbook.rules.schema.system import SystemShape

from .context import Context, StepWatcher, Wanted, one_of
from .entries import Entries, linked_back
from .example_fights import with_fights
from .foes import sample_foes
from .prose_filling import fill_prose
from .rolls.literals import check_literals
from .rolls.never_run import NEVER_RUNS, check_never_run
from .rolls.programs import Programs
from .sentences_changed import tell_revisions
from .standards import standard_procedures
from .system_cache import SystemCache
from .tables import read_table

_Shape = TypeVar("_Shape", bound=Shape)
# These would collide with the site's own pages and folders.
_RESERVED_SYSTEMS = ("across", "assets", "print", "rulebook")


def build_system(
    files: SystemFiles,
    project: Project,
    catalog: Catalog,
    changes: Sequence[Change],
    revisions: list[Revision],
    report: Report,
    system_cache: SystemCache,
    advise: bool,
    watch_step: StepWatcher | None,
    wanted: Wanted | None,
) -> tuple[int, System] | None:
    """The system and its position, or None if too much is wrong to go on."""

    def shapes(category: str, model: type[_Shape]) -> dict[str, _Shape]:
        sources = {key: source for key, source in files.entries[category].items() if source.node is not None}
        found = {
            key: system_cache.entry("shape", category, key, partial(shaped, model, source.node, report, source.place))
            for key, source in sources.items()
        }
        return {key: shape for key, shape in found.items() if shape}

    maneuver_shapes, roll_shapes = shapes("maneuver", ManeuverShape), shapes("roll", RollShape)
    chapter_shapes, term_shapes = shapes("chapter", ChapterShape), shapes("term", TermShape)
    table_shapes, style_shapes = shapes("table", TableShape), shapes("style", StyleShape)
    procedures = shapes("procedure", ProcedureShape)
    shape = system_cache.part("shape", partial(_system_shape, files, report))
    if shape is None:
        return None
    check_ids(files, table_shapes, report)
    prose = ProseChecker(files.id, catalog, files.folders, project.root, report, system_cache.dependencies.pictures)
    prose.pictures.update(filter(None, [shape.cover]))
    context = Context(files.id, shape, catalog, report, prose, procedures, watch_step, changes, wanted)
    context.rolls = {**maneuver_shapes, **roll_shapes}
    context.odds_only = bool(wanted and wanted.odds_only)
    context.tables = system_cache.part(
        "tables",
        lambda: {key: data for key, table in table_shapes.items() if (data := read_table(context, key, table))},
    )
    entry_shapes: dict[str, Mapping[str, EntryShape]] = {"maneuver": maneuver_shapes, "roll": roll_shapes}
    entry_shapes |= {"chapter": chapter_shapes, "term": term_shapes, "table": table_shapes, "style": style_shapes}
    fill_prose(context, entry_shapes, system_cache)
    programs = Programs(context)
    entries = Entries(context, programs, project.language, system_cache)
    maneuvers = entries.maneuvers(maneuver_shapes)
    styles = {key: entries.style(key, style, maneuvers) for key, style in style_shapes.items()}
    for field in ("credit", "quick_reference"):
        prose.links(getattr(shape, field), shape, field)
    for aspect, text in shape.aspects.items():
        prose.links(text, shape, "aspects", aspect)
    own_outcomes = [slug(key) for entry in maneuver_shapes.values() for key in entry.outcomes]
    rolls = entries.rolls(roll_shapes)
    standards = partial(standard_procedures, context, programs)
    stat = partial(one_of, "stat", programs.stats.columns)
    system = System(
        id=files.id,
        name=shape.name,
        short_name=shape.short_name or shape.name,
        summary=shape.summary,
        credit=shape.credit,
        fan_work=shape.fan_work,
        accent=project.accents.get(files.id) or shape.accent or project.accent,
        cover=read_cover(shape.cover, files.folders, project.root, shape.place("cover"), report),
        die=shape.die,
        noun=shape.noun,
        nouns=shape.nouns or f"{shape.noun}s",
        folders=tuple(files.folders),
        kinds=programs.kinds,
        stats=programs.stats.columns,
        columns=tuple(dict.fromkeys(context.read_each(shape, "columns", stat) or programs.stats.columns)),
        odds_columns=_odds_columns(context, [*programs.outcomes, *own_outcomes]),
        inputs=programs.inputs,
        learning=Learning(learning.unit, learning.units or learning.unit) if (learning := shape.learning) else None,
        ladder="kind" if key_name(shape.ladder) == "kind" else context.read(shape, "ladder", stat, "kind"),
        aspects={slug(aspect): text for aspect, text in shape.aspects.items()},
        quick_reference=shape.quick_reference,
        maneuvers=linked_back(maneuvers, styles),
        rolls=rolls,
        chapters=entries.chapters(chapter_shapes),
        tables=(tables := entries.tables()),
        styles=styles,
        terms=entries.terms(term_shapes),
        procedures={} if wanted is not None else standards() if changes else system_cache.part("standards", standards),
        fighting=programs.fighting.compiled({**maneuvers, **rolls}, tables),
        bans=tuple(change for change in changes if change.action == "ban"),
    )
    if files.entries["foe"] and not report.error_count:
        system = replace(system, foes=tuple(sample_foes(context, files.entries["foe"], system.syllabus)))
    if wanted is None and not report.error_count:
        system = replace(system, chapters=with_fights(context, system, chapter_shapes))
    if revisions and not report.error_count:
        tell_revisions(revisions, system, context)
    if advise:
        check_names(maneuver_shapes, report)
        check_tags(files, context.rolls.values(), report)
        check_wording(files, report)
        check_literals(files, report)
        check_never_run(files, report)
    if wanted is None and system_cache.is_first_load and not report.error_count:
        _check_house_steps(context)
    # An entry that comes from the cache uses none of its excuses.
    if advise and system_cache.is_first_load and not changes and not report.error_count:
        _check_excuses(context, [entry for group in entry_shapes.values() for entry in group.values()])
    return shape.position, system


def _system_shape(files: SystemFiles, report: Report) -> SystemShape | None:
    if files.system is None:
        message = (
            "This folder has no system.yaml. If it adds to a shipped system, name the folder after that system "
            "and list it under 'builds_on' in mkdocs.yml."
        )
        report.error(Place(shown_path(files.folders[-1])), "no-system", message)
        return None
    if not 0 < len(files.id) <= limits.ID_LENGTH or files.id in _RESERVED_SYSTEMS:
        report.error(files.system.place, "bad-id", f"A system can't have the id '{files.id}'. Rename its folder.")
    return shaped(SystemShape, files.system.node, report, files.system.place)


def _odds_columns(context: Context, outcomes: list[str]) -> tuple[OddsColumn, ...]:
    if not context.system.given("odds_columns"):
        return (OddsColumn("Success", ()),)
    outcome = partial(one_of, "outcome", list(dict.fromkeys(outcomes)), spelling=slug)
    columns = context.system.odds_columns
    return tuple(OddsColumn(each.label, tuple(context.read_each(each, "outcomes", outcome))) for each in columns)


def _check_house_steps(context: Context) -> None:
    for place in (place for place, is_reached in context.house_steps_reached.items() if not is_reached):
        message = "No roll ever gets to this step. Put it before the outcome that ends the roll, with 'before'."
        context.report.error(place, NEVER_RUNS, message)


def _check_excuses(context: Context, entries: list[EntryShape]) -> None:
    for entry in entries:
        for ruling in entry.rulings:
            for excuse in ruling.excuses:
                if (entry.place(), excuse) not in context.used_excuses:
                    message = f"{entry.name} has no '{excuse}' warning to excuse. Remove the excuse."
                    context.report.warn(ruling.place("excuses"), "unneeded-excuse", message)
