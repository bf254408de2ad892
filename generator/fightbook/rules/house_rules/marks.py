"""The marks that an edit leaves in `Map.amended`, from which compiling learns what wording has gone stale."""

from fightbook.engine.names import key_name
from fightbook.rules.reading.nodes import Map, Node, Seq

WAS_SILENT = "(was silent)"  # It had `reads: no`, so a neighbour's sentence spoke for it.
LOST_SILENT = "(lost a silent item)"  # Something inside it that had `reads: no` is gone.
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
    if isinstance(node, Map):
        node.amended = frozenset(map(key_name, node))
    for inner in node.values() if isinstance(node, Map) else node if isinstance(node, Seq) else ():
        mark_as_new(inner)
