"""Blames a roll, and not what the roll shares with others, for a name that the shared part reads and the roll lacks."""

from collections.abc import Iterable

from fightbook.engine.names import key_name
from fightbook.rules.problems import Place
from fightbook.rules.reading.nodes import Map, child, mappings_in, text_of
from fightbook.rules.schema.rolls import NAMING_KINDS
from fightbook.rules.schema.shapes import Shape

from .shared import Shared


def lacking(shared: Shared, name: str) -> tuple[Place, str, str] | None:
    """The error for an unknown name, if other rolls supply that name. Otherwise it is a typo where it stands."""
    context, entry = shared.context, shared.entry
    if not entry or context.node.amended or context.place.file == entry.place().file:
        return None
    in_procedures = name in _names_in([context.system, *context.procedures.values()])
    if shared.outcome and (in_procedures or name in _names_in(context.rolls)):
        reader = f"{entry.name} can end in '{shared.outcome}', and that outcome reads '{name}' ({context.place})."
        cure = f"Set '{name}' in an earlier step, or end in an outcome of the roll's own."
    elif not in_procedures and name in _names_in(context.rolls):
        reader = f"{entry.name} uses steps that read '{name}' ({context.place})."
        cure = f"Set '{name}' in an earlier step, or declare it under 'inputs'."
    else:
        return None
    return entry.place("steps"), "formula", f"{reader} {cure}"


def _names_in(shapes: Iterable[Shape]) -> set[str]:
    """What their steps set, and the inputs that they declare."""
    names: set[str] = set()
    for node in mappings_in(*(shape.node for shape in shapes)):
        names.update(text_of(node, kind) for kind in NAMING_KINDS)
        for key in ("keep", "inputs"):
            names.update(declared if isinstance(declared := child(node, key), Map) else ())
    return set(map(key_name, names))
