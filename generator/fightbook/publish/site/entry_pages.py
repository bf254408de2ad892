"""A page for each maneuver, roll, style and chapter, also for one that is banned."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Any

from fightbook.engine.addresses import entry_url
from fightbook.rules.model import Entry, Maneuver, Style, System
from fightbook.views import entries
from fightbook.views.comparisons.across import Move, moves_of, shared_moves
from fightbook.views.comparisons.controls import assumed, stat_fields
from fightbook.views.comparisons.table import comparison
from fightbook.views.paths.cheapest import Paths
from fightbook.views.requirements import needs, unlocks
from fightbook.views.trees.panels import Trees

from .context import SiteContext, SiteFiles


def files(context: SiteContext) -> SiteFiles:
    moves = cache(lambda: shared_moves(context.book))
    users = cache(lambda: entries.used_by(context.book))
    pages: SiteFiles = {}
    for system in context.book.systems.values():
        facts = _Facts(system, moves, users)
        for row in _rows(system):
            for before, entry, after in zip([None, *row], row, [*row[1:], None], strict=False):
                pages |= context.page(
                    entry_url(entry.ref),
                    f"site/{entry.category}.html.j2",
                    entry.title,
                    partial(facts.of, entry, before, after),
                    system=system,
                    description=entry.summary,
                    wide=entry.category == "style",
                )
        for ban in system.bans:
            if "#" not in (path := entry_url(ban.target)) and path not in pages:
                values = partial(dict[str, Any], ban=ban)
                pages |= context.page(path, "site/banned.html.j2", ban.target_name, values, system=system)
    return pages


def _rows(system: System) -> Iterator[Sequence[Entry]]:
    """The entries that have pages, in the orders in which a reader leafs through them."""
    yield [maneuver for group in entries.by_kind(system) for maneuver in group.maneuvers]
    for group in (system.styles, system.rolls, system.chapters):
        yield list(group.values())


class _Facts:
    """What the templates need, for the entries of one system."""

    def __init__(
        self, system: System, moves: Callable[[], dict[str, Move]], users: Callable[[], dict[str, list[Entry]]]
    ) -> None:
        self._system, self._moves, self._users = system, moves, users

    @cached_property
    def _paths(self) -> Paths:
        return Paths(self._system)

    @cached_property
    def _trees(self) -> Trees:
        return Trees(self._system)

    def of(self, entry: Entry, before: Entry | None, after: Entry | None) -> dict[str, Any]:
        system = self._system
        facts = {"entry": entry, "before": before, "after": after, "used_by": self._users().get(entry.ref, [])}
        if isinstance(entry, Maneuver):
            return {
                **facts,
                "needs": needs(system, entry),
                "unlocks": unlocks(system, entry),
                "cheapest": self._paths.to(entry),
                "tree": self._trees.around(entry),
                "moves": moves_of(entry, self._moves()),
            }
        if isinstance(entry, Style):
            basis = {"stats": stat_fields(system), "assumed": assumed(system)}
            return {**facts, **basis, "table": comparison(system, style=entry), "tree": self._trees.of_style(entry)}
        return facts
