"""A tree too long to scan, cut into headed sections, with an index of where each maneuver is drawn."""

from collections import Counter
from typing import NamedTuple

from fightbook.rules.model import Maneuver, System

from .layout import Panel
from .panels import Tree

MOST_WHOLE = 24  # A tree of no more panels than this stays in one piece.
MOST_IN_SECTION = 8


class TreeSection(NamedTuple):
    id: str
    title: str
    tree: Tree


def tree_sections(system: System, tree: Tree) -> list[TreeSection]:
    """Cuts a ladder by its rungs, and a tree by the commonest kind in each panel. Empty for a short tree."""
    if len(tree.panels) <= MOST_WHOLE:
        return []
    groups: dict[str, list[Panel]] = {} if tree.ladder else {label: [] for label in system.kinds.values()}
    position = {key: at for at, key in enumerate(system.maneuvers)}
    # A part is titled after its first maneuver, so the parts of a kind go in order of name.
    by_name = sorted(tree.panels, key=lambda panel: [position[each.id] for each in _maneuvers(panel)[:1]])
    for panel in tree.panels if tree.ladder else by_name:
        groups.setdefault(_group(system, tree, panel), []).append(panel)
    found: list[TreeSection] = []
    for label, panels in groups.items():
        for start in range(0, len(panels), MOST_IN_SECTION):
            own = tuple(panels[start : start + MOST_IN_SECTION])
            title = f"{label}, from {_maneuvers(own[0])[0].title}" if start else label
            drawn = {maneuver.id for panel in own for maneuver in _maneuvers(panel)}
            rows = tuple(row for row in tree.rows if (row.maneuver.id in drawn if row.maneuver else row.label == title))
            part = tree._replace(panels=own, rows=rows, standalone=())
            found.append(TreeSection(f"part-{len(found) + 1}", title, part))
    return found


def tree_index(system: System, tree: Tree, sections: list[TreeSection]) -> list[tuple[Maneuver, TreeSection]]:
    """In order of name. A box that appears again is listed where the whole tree first draws it."""
    section_of = {id(panel): section for section in sections for panel in section.tree.panels}
    panels = reversed(tree.panels) if sections else ()
    homes = {maneuver.id: section_of[id(panel)] for panel in panels for maneuver in _maneuvers(panel)}
    return [(maneuver, homes[maneuver.id]) for maneuver in system.maneuvers.values() if maneuver.id in homes]


def _group(system: System, tree: Tree, panel: Panel) -> str:
    if tree.ladder:
        return panel.title
    kind = Counter(maneuver.kind for maneuver in _maneuvers(panel)).most_common(1)[0][0]
    return system.kinds.get(kind) or system.nouns.capitalize()


def _maneuvers(panel: Panel) -> list[Maneuver]:
    return [box.maneuver for box in panel.boxes if box.maneuver]
