"""A page for each maneuver, roll, style and chapter."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from fightbook.engine.addresses import entry_url
from fightbook.rules.model import Entry, System
from fightbook.views import entries
from fightbook.views.comparisons.across import Move, moves_of, shared_moves
from fightbook.views.comparisons.controls import assumed, stat_fields
from fightbook.views.comparisons.table import comparison
from fightbook.views.paths.cheapest import Paths
from fightbook.views.requirements import needs, unlocks
from fightbook.views.trees.panels import Trees

from .context import SiteContext, SiteFiles

AnyEntry = TypeVar("AnyEntry", bound=Entry)


def files(context: SiteContext) -> SiteFiles:
    moves = shared_moves(context.book)
    users = entries.used_by(context.book)
    pages: SiteFiles = {}
    for system in context.book.systems.values():
        for entry, values in _entries(system, moves):
            pages |= context.page(
                entry_url(entry.ref),
                f"site/{entry.category}.html.j2",
                entry.title,
                system=system,
                description=entry.summary,
                wide=entry.category == "style",
                entry=entry,
                used_by=users.get(entry.ref, []),
                **values,
            )
    return pages


def _entries(system: System, moves: dict[str, Move]) -> Iterator[tuple[Entry, dict[str, Any]]]:
    """Each entry that has a page, with what its template needs."""
    paths, trees = Paths(system), Trees(system)
    in_index_order = [maneuver for group in entries.by_kind(system) for maneuver in group.maneuvers]
    for maneuver, neighbours in _with_neighbours(in_index_order):
        values = {
            "needs": needs(system, maneuver),
            "unlocks": unlocks(system, maneuver),
            "cheapest": paths.to(maneuver),
            "tree": trees.around(maneuver),
            "moves": moves_of(maneuver, moves),
        }
        yield maneuver, values | neighbours
    basis = {"stats": stat_fields(system), "assumed": assumed(system)}
    for style, neighbours in _with_neighbours(list(system.styles.values())):
        yield style, {"table": comparison(system, style=style), "tree": trees.of_style(style), **basis, **neighbours}
    yield from _with_neighbours(list(system.rolls.values()))
    yield from _with_neighbours(list(system.chapters.values()))


def _with_neighbours(row: Sequence[AnyEntry]) -> Iterator[tuple[AnyEntry, dict[str, Any]]]:
    for before, entry, after in zip([None, *row], row, [*row[1:], None], strict=False):
        yield entry, {"before": before, "after": after}
