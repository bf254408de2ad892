"""Prerequisite trees: which maneuvers each one shows, cut into panels that fit a phone or a printed column."""

from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter
from itertools import accumulate, islice
from typing import NamedTuple

from fightbook.engine.collecting import grouped, reached
from fightbook.engine.program.definition import Part
from fightbook.rules.model import Maneuver, Style, System
from fightbook.views.requirements import learning_order, links, needs

from .graph import Graph, connected, has_links
from .ladders import rung_panels, rungs
from .layout import Link, Node, Panel, lay_out

# How many links a maneuver's own tree follows each way, and how many it may take for what it directly unlocks.
_REACH = 14
_DIRECT_REACH = 48
_MAX_LINKS = 40  # More than this never fits one panel.


class Row(NamedTuple):
    """One line of a tree's text equivalent: a maneuver and what it needs, or a ladder's rung and what is on it."""

    maneuver: Maneuver | None
    label: str
    parts: list[Part]


class Tree(NamedTuple):
    title: str
    panels: tuple[Panel, ...]
    rows: tuple[Row, ...]
    ladder: bool = False
    focus: Maneuver | None = None
    standalone: tuple[Part, ...] = ()  # Links to the maneuvers that need no other and lead to none.
    cut_short: bool = False  # The chains go on beyond what is drawn.

    @property
    def has_alternatives(self) -> bool:
        return any(edge.optional for panel in self.panels for edge in panel.edges)

    @property
    def has_counts(self) -> bool:
        return any(box.node.counts for panel in self.panels for box in panel.boxes)

    @property
    def has_outside(self) -> bool:
        return any(box.node.kind == "outside" for panel in self.panels for box in panel.boxes)

    @property
    def has_repeats(self) -> bool:
        drawn = [box.maneuver.id for panel in self.panels for box in panel.boxes if box.maneuver]
        return len(drawn) > len(set(drawn))


def whole_title(system: System) -> str:
    if has_links(system):
        return "Prerequisite tree"
    by = system.stats[system.ladder].label.lower() if system.ladder in system.stats else "kind"
    return f"{system.nouns.capitalize()} by {by}"


class Trees:
    """The trees of one system, which share their layouts."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._rank = {maneuver.id: rank for rank, maneuver in enumerate(learning_order(system))}
        self._graph = Graph(system, None, self._rank)
        self._needs = {
            key: list(dict.fromkeys(source.maneuver.id for source, _ in self._graph.links_into(key) if source.maneuver))
            for key in system.maneuvers
        }
        unlocking = grouped((prerequisite, key) for key, needed in self._needs.items() for prerequisite in needed)
        self._unlocks = {key: unlocking.get(key, []) for key in system.maneuvers}
        self._layout = cache(lay_out)

    def whole(self) -> Tree:
        """The system's tree, or its ladder if no maneuver has a prerequisite."""
        everything = list(self._system.maneuvers)
        return self._tree(whole_title(self._system), self._graph, everything, listed=everything) or self._ladder()

    def of_style(self, style: Style) -> Tree | None:
        """At the style's prices, with whatever it needs from outside itself."""
        shown = reached(style.prices, self._needs.__getitem__)
        return self._tree(f"{style.name} tree", Graph(self._system, style, self._rank), shown, listed=style.prices)

    def around(self, maneuver: Maneuver) -> Tree | None:
        """What leads to a maneuver and what it unlocks, nearest first and as far as is useful on one page."""
        earlier = list(islice(reached([maneuver.id], self._needs.__getitem__), 2 * _DIRECT_REACH))
        later = list(islice(reached(self._unlocks[maneuver.id], self._unlocks.__getitem__), 2 * _DIRECT_REACH))
        direct = self._within(self._unlocks[maneuver.id], _DIRECT_REACH)
        shown = [*self._within(earlier, _REACH), *max(direct, self._within(later, _REACH), key=len)]
        cut_short = any(self._graph.links_into(each) for each in {*earlier, *later} - set(shown))
        tree = self._tree(f"Tree of {maneuver.name}", self._graph, shown)
        return tree and tree._replace(focus=maneuver, cut_short=cut_short)

    def _tree(self, title: str, graph: Graph, shown: Iterable[str], listed: Iterable[str] = ()) -> Tree | None:
        """Any of the `listed` maneuvers that has no link is named below the drawing."""
        targets = self._in_reading_order([maneuver for maneuver in shown if graph.links_into(maneuver)])
        if not targets:
            return None
        families = [graph.links_into(maneuver) for maneuver in targets]
        panels = [panel for group in connected(families) for panel in self._panels(group)]
        drawn = {box.maneuver.id: box.maneuver for panel in panels for box in panel.boxes if box.maneuver}
        in_order = sorted(drawn.values(), key=lambda maneuver: self._rank[maneuver.id])
        rows = tuple(Row(each, each.name, [] if each.free else needs(self._system, each)) for each in in_order)
        standalone = links(self._system.maneuvers[each] for each in listed if each not in drawn)
        return Tree(title, tuple(panels), rows, standalone=tuple(standalone))

    def _panels(self, families: list[tuple[Link, ...]]) -> list[Panel]:
        """One panel if that fits. Otherwise each maneuver joins a recent panel that has one of its prerequisites."""
        whole = tuple(link for family in families for link in family)
        if len(whole) <= _MAX_LINKS and self._layout(whole).fits:
            return [self._layout(whole).panel]
        groups: list[tuple[Link, ...]] = []
        homes: dict[Node, list[int]] = {}
        for family in families:
            nodes = [node for link in family for node in link]
            for home in sorted({home for node in nodes for home in homes.get(node, ())})[-3:]:
                joined = groups[home] + family
                if len(joined) <= _MAX_LINKS and self._layout(joined).fits:
                    groups[home] = joined
                    break
            else:
                home = len(groups)
                groups.append(family)
            for node in nodes:
                homes[node] = [*homes.get(node, [])[-3:], home]
        return [self._layout(group).panel for group in groups]

    def _in_reading_order(self, maneuvers: list[str]) -> list[str]:
        """Each maneuver after its prerequisites, and a chain to its end before the next chain starts."""
        shown, rank, sorter = set(maneuvers), self._rank, TopologicalSorter[str]()
        for key in (key for key in self._needs if key in shown):
            sorter.add(key, *(needed for needed in self._needs[key] if needed in shown and rank[needed] < rank[key]))
        sorter.prepare()
        ready, ordered = sorted(sorter.get_ready(), reverse=True), []
        while ready:
            ordered.append(ready.pop())
            sorter.done(ordered[-1])
            ready += reversed(sorter.get_ready())
        return ordered

    def _within(self, maneuvers: list[str], reach: int) -> list[str]:
        """As many of the first maneuvers as have no more than `reach` links between them, and at least one."""
        counts = accumulate(len(self._graph.links_into(each)) for each in maneuvers)
        return maneuvers[: max(1, sum(count <= reach for count in counts))]

    def _ladder(self) -> Tree:
        panels: list[Panel] = []
        rows = []
        for label, members in rungs(self._system).items():
            panels += rung_panels(label, [self._graph.node(each.id) for each in members])
            rows.append(Row(None, label, links(members)))
        return Tree(whole_title(self._system), tuple(panels), tuple(rows), ladder=True)
