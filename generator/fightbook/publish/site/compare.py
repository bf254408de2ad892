"""The pages that compare: a system's maneuvers, its styles, and the systems with each other."""

from functools import partial
from typing import Any

from fightbook.rules.model import System
from fightbook.views.comparisons.across import aspects, shared_moves
from fightbook.views.comparisons.controls import assumed, details, filters, stat_fields
from fightbook.views.comparisons.curves import offer
from fightbook.views.comparisons.style_matrix import style_matrix
from fightbook.views.comparisons.table import comparison, rank_tables
from fightbook.views.comparisons.worth import worth
from fightbook.views.requirements import needs

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    found: SiteFiles = {}
    for system in context.book.systems.values():
        if system.maneuvers:
            found |= _comparison(context, system) | _curves(context, system)
        if system.styles:
            found |= _style_matrix(context, system)
    if len(context.book.systems) > 1:
        found |= _across(context)
    return found


def _comparison(context: SiteContext, system: System) -> SiteFiles:
    def values() -> dict[str, Any]:
        system_filters = filters(system, context.book.project.language)
        return {
            "table": comparison(system),
            "filters": system_filters,
            "kept": {
                each.key: {choice.value: choice.maneuvers for choice in (*each.choices, *each.limits)}
                for each in system_filters
            },
            "stats": stat_fields(system),
            "assumed": assumed(system),
            "worth": worth(system),
            "rank_tables": rank_tables(system),
        }

    page = context.page(
        f"{system.id}/reference/compare.html",
        "site/compare.html.j2",
        f"Compare {system.nouns}",
        values,
        system=system,
        description=f"All {system.short_name} {system.nouns} in one table, to sort and filter.",
        wide=True,
    )
    return page | context.data_file(
        f"compare/{system.id}", lambda: {key: details(system, maneuver) for key, maneuver in system.maneuvers.items()}
    )


def _curves(context: SiteContext, system: System) -> SiteFiles:
    return context.page(
        f"{system.id}/reference/curves.html",
        "site/curves.html.j2",
        "Curves",
        lambda: {"offer": offer(system), "stats": stat_fields(system)},
        system=system,
        description=f"How the odds of {system.short_name} {system.nouns} change with a stat.",
    )


def _style_matrix(context: SiteContext, system: System) -> SiteFiles:
    return context.page(
        f"{system.id}/reference/styles.html",
        "site/style-matrix.html.j2",
        "Compare styles",
        lambda: {"matrix": style_matrix(system)},
        system=system,
        description=f"Which {system.short_name} style teaches what, and at what price.",
        wide=True,
    )


def _across(context: SiteContext) -> SiteFiles:
    moves = shared_moves(context.book).values()
    found = context.page(
        "across/index.html",
        "site/across.html.j2",
        "Across the systems",
        lambda: {"aspects": aspects(context.book), "moves": moves},
        description="How each game handles a fight, and the moves that they share.",
        wide=True,
    )
    for move in moves:
        found |= context.page(
            move.url,
            "site/across-move.html.j2",
            f"{move.name} across the systems",
            partial(dict, move=move, needs=needs),
            description=f"{move.name}, as each game has it.",
            wide=True,
        )
    return found
