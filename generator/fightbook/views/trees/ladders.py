"""What a system without prerequisites gets in place of a tree: its maneuvers on rungs, by kind or by a stat."""

from fightbook.engine.collecting import grouped
from fightbook.rules.model import Maneuver, System

from .layout import MARGIN, MAX_HEIGHT, SPACING, Box, Node, Panel, box, box_height

_WIDTH = 98  # Three rungs stand side by side on a small phone.
_ROOM_FOR_TITLE = 40


def rungs(system: System) -> dict[str, list[Maneuver]]:
    """The maneuvers under each rung's label, lowest first. Those that have no place on the ladder come last."""
    kinds = list(system.kinds)

    def place(maneuver: Maneuver) -> tuple[tuple[float, ...], str]:
        if system.ladder == "kind":
            if maneuver.kind:
                return (0, kinds.index(maneuver.kind)), system.kinds[maneuver.kind]
        elif stat := maneuver.stats.get(system.ladder):
            column = system.stats[system.ladder]
            label = stat.shown if column.type in ("choice", "text") else f"{column.label} {stat.shown}"
            return (1,) if stat.order is None else (0, *stat.order), label
        return (2,), "Free" if maneuver.free else "Other" if kinds or system.ladder != "kind" else "All"

    return grouped((place(each)[1], each) for each in sorted(system.maneuvers.values(), key=place))


def rung_panels(label: str, nodes: list[Node]) -> list[Panel]:
    """A column of boxes, or several if one would be too tall."""
    columns: list[list[Box]] = [[]]
    top = float(MARGIN)
    for node in nodes:
        height = box_height(node, _WIDTH)
        if columns[-1] and top + height > MAX_HEIGHT - _ROOM_FOR_TITLE:
            columns.append([])
            top = MARGIN
        columns[-1].append(box(node, MARGIN, top, _WIDTH, height))
        top += height + SPACING
    return [
        Panel(_WIDTH + 2 * MARGIN, boxes[-1].y + boxes[-1].height + MARGIN, tuple(boxes), title=label)
        for boxes in columns
    ]
