"""Each system's index and reference pages. One that would be empty is left out."""

from collections.abc import Callable
from functools import cache
from typing import Any

from fightbook.engine.addresses import system_url
from fightbook.rules.model import System
from fightbook.views import conditions, entries
from fightbook.views.meanings import input_meanings, stat_meanings
from fightbook.views.trees.panels import Trees, whole_title
from fightbook.views.trees.sections import tree_index, tree_sections

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    users = cache(lambda: {"users": entries.used_by(context.book)})
    pages: SiteFiles = {}
    for system in context.book.systems.values():
        pages |= context.page(
            system_url(system.id),
            "site/system.html.j2",
            system.name,
            system=system,
            description=system.summary,
            wide=True,
        )
        pages |= _reference(context, system, users)
    return pages


def _reference(context: SiteContext, system: System, users: Callable[[], dict[str, Any]]) -> SiteFiles:
    pages: SiteFiles = {}

    def add(name: str, title: str, values: Callable[[], dict[str, Any]] = dict, *, wide: bool = False) -> None:
        path = f"{system.id}/reference/{name}.html"
        pages.update(context.page(path, f"site/{name}.html.j2", title, values, system=system, wide=wide))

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
        add("tables", "Tables", users, wide=True)
    stats = [*stat_meanings(system), *input_meanings(context.book, system)]
    if system.terms or stats or "term" in banned:
        add("glossary", "Glossary", lambda: {**users(), "stats": stats})
    if ruled := entries.with_rulings(system):
        add("rulings", "Rulings", lambda: {"ruled": ruled})
    return pages
