"""Each system's index and reference pages. One that would be empty is left out."""

from typing import Any

from fightbook.engine.addresses import system_url
from fightbook.rules.model import Entry, System
from fightbook.views import entries
from fightbook.views.trees.panels import Trees
from fightbook.views.trees.sections import tree_index, tree_sections

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    users = entries.used_by(context.book)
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


def _reference(context: SiteContext, system: System, users: dict[str, list[Entry]]) -> SiteFiles:
    pages: SiteFiles = {}

    def add(name: str, title: str, **values: Any) -> None:
        path = f"{system.id}/reference/{name}.html"
        pages.update(context.page(path, f"site/{name}.html.j2", title, system=system, **values))

    if system.maneuvers:
        tree = Trees(system).whole()
        sections = tree_sections(system, tree)
        add("tree", tree.title, tree=tree, sections=sections, index=tree_index(system, tree, sections), wide=True)
    if system.quick_reference:
        add("quick", "Quick reference")
    if system.procedures:
        add("procedures", "Standard procedures")
    if system.foes:
        add("foes", "Sample foes")
    if system.tables:
        add("tables", "Tables", users=users, wide=True)
    if system.terms:
        add("glossary", "Glossary", users=users)
    if ruled := entries.with_rulings(system):
        add("rulings", "Rulings", ruled=ruled)
    return pages
