"""Each system's index and reference pages. One that would be empty is left out."""

from collections.abc import Callable
from typing import Any

from fightbook.engine.addresses import system_url
from fightbook.rules.model import System
from fightbook.views import conditions, entries
from fightbook.views.meanings import input_meanings, stat_meanings
from fightbook.views.trees.panels import Trees, whole_title
from fightbook.views.trees.sections import tree_index, tree_sections

from .context import SiteContext


def add_to(context: SiteContext) -> None:
    for system in context.book.systems.values():
        path = system_url(system.id)
        context.add_page(path, "system", system.name, system=system, description=system.summary, wide=True)
        _add_reference(context, system)


def _add_reference(context: SiteContext, system: System) -> None:
    def add(name: str, title: str, values: Callable[[], dict[str, Any]] = dict, *, wide: bool = False) -> None:
        context.add_page(f"{system.id}/reference/{name}.html", name, title, values, system=system, wide=wide)

    def whole_tree() -> dict[str, Any]:
        tree = Trees(system).whole()
        sections = tree_sections(system, tree)
        return {"tree": tree, "sections": sections, "index": tree_index(system, tree, sections)}

    banned = {ban.target.partition("/")[2].partition(":")[0] for ban in system.bans}
    if system.maneuvers:
        add("tree", whole_title(system), whole_tree, wide=True)
    if system.quick_reference:
        add("quick", "Quick reference")
    if conditions.table(system):
        add("conditions", "Conditions", wide=True)
    if system.procedures:
        add("procedures", "Standard procedures")
    if system.foes:
        add("foes", "Sample foes")
    if system.tables or "table" in banned:
        add("tables", "Tables", lambda: {"users": context.users}, wide=True)
    stats = [*stat_meanings(system), *input_meanings(context.book, system)]
    if system.terms or stats or "term" in banned:
        add("glossary", "Glossary", lambda: {"users": context.users, "stats": stats})
    if ruled := entries.with_rulings(system):
        add("rulings", "Rulings", lambda: {"ruled": ruled})
