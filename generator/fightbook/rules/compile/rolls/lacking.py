"""When shared steps or a shared outcome read a name that one roll lacks, the error belongs to that roll."""

from collections.abc import Iterable

from fightbook.engine.names import key_name
from fightbook.rules.reading.nodes import Map, child, mappings_in, text_of
from fightbook.rules.schema.rolls import NAMING_KINDS
from fightbook.rules.schema.shapes import Shape

from .state import RollState


def report_lacking(roll: RollState, name: str) -> bool:
    """Reports an unknown name if other rolls supply it. False if none does: the name is then a typo where it stands."""
    context, entry = roll.context, roll.entry
    if not entry or context.node.amended or context.place.file == entry.place().file:
        return False
    in_procedures = name in _names_in([context.system, *context.procedures.values()])
    if roll.outcome and (in_procedures or name in _names_in(context.rolls.values())):
        reader = f"{entry.name} can end in '{roll.outcome}', and that outcome reads '{name}' ({context.place})."
        cure = f"Set '{name}' in an earlier step, or end in an outcome of the roll's own."
    elif not in_procedures and name in _names_in(context.rolls.values()):
        reader = f"{entry.name} uses steps that read '{name}' ({context.place})."
        cure = f"Set '{name}' in an earlier step, or declare it under 'inputs'."
    else:
        return False
    context.report.error(entry.place("steps"), "formula", f"{reader} {cure}")
    return True


def _names_in(shapes: Iterable[Shape]) -> set[str]:
    """What their steps set, and the inputs that they declare."""
    names: set[str] = set()
    for node in mappings_in(*(shape.node for shape in shapes)):
        names.update(text_of(node, kind) for kind in NAMING_KINDS)
        for key in ("keep", "inputs"):
            names.update(declared if isinstance(declared := child(node, key), Map) else ())
    return set(map(key_name, names))
