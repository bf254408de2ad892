"""A page for each maneuver, roll, style and chapter, also for one that is banned."""

from functools import cache, partial
from typing import Any

from fightbook.engine.addresses import entry_url
from fightbook.rules.model import Entry, Maneuver, Style, System
from fightbook.views import entries
from fightbook.views.comparisons.across import moves_of
from fightbook.views.comparisons.controls import assumed, stat_fields
from fightbook.views.comparisons.table import comparison
from fightbook.views.paths.cheapest import Paths
from fightbook.views.requirements import needs, unlocks
from fightbook.views.trees.panels import Trees

from .context import SiteContext


def add_to(context: SiteContext) -> None:
    for system in context.book.systems.values():
        _add_entries(context, system)
        for ban in system.bans:
            if "#" not in (path := entry_url(ban.target)) and path not in context.files:
                context.add_page(path, "banned", ban.target_name, partial(dict[str, Any], ban=ban), system=system)


def _add_entries(context: SiteContext, system: System) -> None:
    # Made when the first page is rendered: under `serve`, most systems have none rendered.
    paths, trees = cache(lambda: Paths(system)), cache(lambda: Trees(system))
    odds_basis = cache(lambda: {"stats": stat_fields(system), "assumed": assumed(system)})

    def values(entry: Entry, before: Entry | None, after: Entry | None) -> dict[str, Any]:
        found: dict[str, Any] = {"entry": entry, "before": before, "after": after}
        found["used_by"] = context.users.get(entry.ref, [])
        if isinstance(entry, Maneuver):
            found |= {"needs": needs(system, entry), "unlocks": unlocks(system, entry), "cheapest": paths().to(entry)}
            found |= {"tree": trees().around(entry), "moves": moves_of(entry, context.moves)}
        elif isinstance(entry, Style):
            found |= odds_basis() | {"table": comparison(system, style=entry), "tree": trees().of_style(entry)}
        return found

    # A reader leafs through each of these rows with Previous and Next.
    rows: list[list[Entry]] = [[maneuver for group in entries.by_kind(system) for maneuver in group.maneuvers]]
    rows += [list(group.values()) for group in (system.styles, system.rolls, system.chapters)]
    for row in rows:
        for before, entry, after in zip([None, *row], row, [*row[1:], None], strict=False):
            context.add_page(
                entry_url(entry.ref),
                entry.category,
                entry.title,
                partial(values, entry, before, after),
                system=system,
                description=entry.summary,
                wide=entry.category == "style",
            )
