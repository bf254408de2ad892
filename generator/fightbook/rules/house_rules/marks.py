"""The marks that an edit leaves in `Map.amended`, from which compiling learns what wording has gone stale."""

from fightbook.engine.names import key_name
from fightbook.rules.reading.nodes import Map, Node, mappings_in

WAS_SILENT = "(was silent)"  # The step had `reads: no`, so a neighbour's sentence covered it.
LOST_SILENT = "(lost a silent item)"  # A step or modifier with `reads: no` was removed from inside.
_WORDING = frozenset(
    {"id", "name", "label", "called", "opposite", "unit", "worked", "quiet", "reads", "if_reads", "say", "show"}
    | {"note", "ask", "for", "shown", "gives", WAS_SILENT}
)


def has_new_logic(node: Map) -> bool:
    return not node.amended <= _WORDING


def is_silent(node: Node) -> bool:
    return isinstance(node, Map) and str(node.get("reads")).lower() in ("no", "false")


def mark_as_new(node: Node) -> None:
    """For what a house rule writes in full."""
    for mapping in mappings_in(node):
        mapping.amended = frozenset(map(key_name, mapping))
