"""The procedures that a game explains once, each compiled for no entry in particular."""

from collections.abc import Mapping

from fightbook.engine.names import key_name, label_from
from fightbook.engine.program.definition import Name, Program
from fightbook.engine.program.formulas import Formula, simplify, to_json
from fightbook.engine.program.rewriting import specialized, walk
from fightbook.engine.program.text import in_sentence
from fightbook.engine.wording.by_hand import taken_for_granted
from fightbook.engine.wording.open_stats import open_name
from fightbook.rules.model import Procedure
from fightbook.rules.reading.nodes import Map, Seq
from fightbook.rules.schema.entries import RollShape
from fightbook.rules.schema.rolls import ProcedureShape, StandardShape
from fightbook.rules.schema.shapes import shaped

from .context import Context
from .rolls.programs import Compiled, Programs
from .rolls.state import Purpose
from .stats import StatValue


def standard_procedures(context: Context, programs: Programs) -> dict[str, Procedure]:
    if context.changes:
        # A house rule may suit every entry and still not the typical one. The entries then give their steps in full.
        context = context.unreported()
        programs = Programs(context)
    found = {}
    for key, shape in context.procedures.items():
        if (standard := shape.standard) and (compiled := typical(context, programs, key)):
            found[key] = Procedure(
                system=context.id,
                id=key,
                name=compiled.program["name"],
                text=standard.text,
                place=shape.place(),
                changes=tuple(change for change in context.changes if change.target in compiled.depends_on),
                links=(*context.prose.links(standard.text, standard, "text"), *compiled.links),
                called=standard.called or in_sentence(compiled.program["name"]),
                program=compiled.program,
            )
    return found


def stat_values(stats: Mapping[str, StatValue | None]) -> dict[str, Formula]:
    """What an entry's stats make of the names that a standard procedure leaves open."""
    values: dict[str, Formula] = {}
    for name, stat in stats.items():
        if stat:
            text = stat.stat.shown if stat.type.written and stat.stat else ""
            details = {"": text or stat.value, "then": text or stat.then, "given": stat.given, "signed": stat.signed}
            values |= {open_name(name, detail): to_json(value) for detail, value in details.items()}
    return values


def typical(context: Context, programs: Programs, key: str) -> Compiled | None:
    """A standard procedure, as its typical entry uses it."""
    shape = context.procedures[key]
    written = shape.standard and _typical_entry(key, shape.name or label_from(key), shape.standard, shape)
    entry = written and shaped(RollShape, written, context.report)
    return with_open_stats(context, programs, key, entry) if entry else None


def with_open_stats(context: Context, programs: Programs, key: str, entry: RollShape) -> Compiled | None:
    """The program names the entry's stats where it would hold their values.

    A stat's value still decides the conditions that read it, unless the entry leaves the stat empty.
    """
    scope = programs.scope_of(entry)
    roll = scope.roll
    undecided = {key_name(stat) for stat, value in entry.stats.items() if not value}
    for stat in map(key_name, entry.stats):
        roll.open_stats[stat] = Purpose.CONDITION if stat in undecided else Purpose.VALUE
    if not (compiled := programs.compile(key, entry, scope, must_end=False)):
        return None
    for stat, column in programs.stats.columns.items():
        compiled.program["names"] |= _words_for(stat, column.label, column.unit, context.system.noun)
    decided = {stat: value for stat, value in roll.stats.items() if stat not in undecided}
    _settle_conditions(compiled.program, stat_values(decided))
    return compiled


def _words_for(stat: str, label: str, unit: str, noun: str) -> dict[str, Name]:
    own = f"the {noun}'s modifier {in_sentence(label)}" if label.startswith("To ") else f"the {noun}'s {label}"
    return {
        open_name(stat): {"label": label, "called": own, "unit": unit},
        open_name(stat, "then"): {"label": label, "called": f"the {noun}'s later {label}", "unit": unit},
        open_name(stat, "given"): {"label": label, "called": f"{own} is listed", "opposite": f"{own} is not listed"},
        open_name(stat, "signed"): {"label": label, "called": f"{own} has a sign", "opposite": f"{own} has no sign"},
    }


def _settle_conditions(program: Program, typical: dict[str, Formula]) -> None:
    """Decides the conditions that read a stat by way of an earlier step."""
    known = taken_for_granted(program) | typical
    specialized(program["steps"], known)
    for step in walk(program["steps"]):
        step["when"] = simplify(step["when"], known)
        for modifier in step["modifiers"] if step["kind"] == "roll" or step["kind"] == "let" else ():
            modifier["when"] = simplify(modifier["when"], known)


def _typical_entry(key: str, name: str, standard: StandardShape, procedure: ProcedureShape) -> Map:
    """An entry that does nothing but use the procedure."""
    place = procedure.place("standard")
    step = Map({"use": key}).at(place)
    entry = Map({"name": name, "steps": Seq([step]).at(place)}).at(place)
    for written in standard.node.keys() - {"called", "text"}:
        (step if written == "with" else entry).take(standard.node, written)
    if isinstance(stats := entry.get("stats"), Map):
        entry["stats"] = stats = stats.clone()
        for stat in [stat for stat, value in stats.items() if str(value).lower() == "any"]:
            stats[stat] = ""
    return entry
