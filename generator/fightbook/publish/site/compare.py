"""The pages that compare: a system's maneuvers, its styles, and the systems with each other."""

from functools import partial
from typing import Any

from fightbook.rules.model import System
from fightbook.views.comparisons.across import aspects
from fightbook.views.comparisons.controls import assumed, details, filters, stat_fields
from fightbook.views.comparisons.curves import offer
from fightbook.views.comparisons.style_matrix import style_matrix
from fightbook.views.comparisons.table import comparison, rank_tables
from fightbook.views.comparisons.worth import worth
from fightbook.views.requirements import needs

from .context import SiteContext


def add_to(context: SiteContext) -> None:
    for system in context.book.systems.values():
        _add_comparisons(context, system)
    if len(context.book.systems) > 1:
        _add_across(context)


def _add_comparisons(context: SiteContext, system: System) -> None:
    add_page, folder = partial(context.add_page, system=system), f"{system.id}/reference"
    if system.maneuvers:
        about = f"All {system.short_name} {system.nouns} in one table, to sort and filter."
        table = partial(_table_values, context, system)
        add_page(f"{folder}/compare.html", "compare", f"Compare {system.nouns}", table, description=about, wide=True)
        context.add_data(
            f"compare/{system.id}", lambda: {key: details(system, each) for key, each in system.maneuvers.items()}
        )
        add_page(
            f"{folder}/curves.html",
            "curves",
            "Curves",
            lambda: {"offer": offer(system), "stats": stat_fields(system)},
            description=f"How the odds of {system.short_name} {system.nouns} change with a stat.",
        )
    if system.styles:
        add_page(
            f"{folder}/styles.html",
            "style-matrix",
            "Compare styles",
            lambda: {"matrix": style_matrix(system)},
            description=f"Which {system.short_name} style teaches what, and at what price.",
            wide=True,
        )


def _table_values(context: SiteContext, system: System) -> dict[str, Any]:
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


def _add_across(context: SiteContext) -> None:
    context.add_page(
        "across/index.html",
        "across",
        "Across the systems",
        lambda: {"aspects": aspects(context.book), "moves": context.moves.values()},
        description="How each game handles a fight, and the moves that they share.",
        wide=True,
    )
    for move in context.moves.values():
        title, about = f"{move.name} across the systems", f"{move.name}, as each game has it."
        values = partial(dict[str, Any], move=move, needs=needs)
        context.add_page(move.url, "across-move", title, values, description=about, wide=True)
