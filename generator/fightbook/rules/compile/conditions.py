"""What formulas can read of a fighter: `you.wound`, `foe.strength`, `foe.knows.jump`, `you.held_by.wound`."""

from fightbook.engine.fighters.fighting import FOE, NOBODY, YOU
from fightbook.engine.program.formulas import combine, reference
from fightbook.rules.catalog import unknown
from fightbook.rules.problems import AlreadyReportedError

from .context import Context
from .stats import declared_type
from .types import NUMBER, YES_NO, FormulaError, Type, Typed

FIGHTER = Type("choice", {NOBODY: "Nobody"}, table="a fighter")
SUBJECTS = ("you", "foe", "nobody")


class FighterNames:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.inputs = context.by_name(context.system, "inputs", context.system.inputs)
        self.stats = {name: shape for name, shape in self.inputs.items() if shape.whose == "you"}
        self.declared = context.by_name(context.system, "condition", context.system.condition)
        # Filled in from top to bottom, so that no default can read itself. None for one that is faulty.
        self.types: dict[str, Type | None] = {}

    def look_up(self, subject: str, path: tuple[str, ...], swapped: bool) -> tuple[Typed, tuple[str, ...]]:
        """The value, and the rest of the path, which names a table's columns."""
        if subject == "nobody":
            return Typed(NOBODY, FIGHTER), path
        name, kind = YOU if (subject == "you") != swapped else FOE, FIGHTER
        while path and kind.table == FIGHTER.table:
            attribute, path = path[0], path[1:]
            if attribute in ("knows", "times") and attribute not in self.declared:
                if len(path) != 1:
                    raise FormulaError(f"Write a maneuver after it: {subject}.{attribute}.flying_kick.")
                times = reference(f"{name}.times.{self._context.find(path[0], 'maneuver').id}")
                return Typed(combine(">", times, 0), YES_NO) if attribute == "knows" else Typed(times, NUMBER), ()
            name, kind = f"{name}.{attribute}", self.type_of(attribute)
            if path == ("rounds",) and attribute in self.declared and "rounds" not in kind.columns:
                return Typed(reference(f"{name}.rounds"), NUMBER), ()
            if path == ("given",) and attribute in self.stats and "given" not in kind.columns:
                return Typed(reference(f"{name}.given"), YES_NO), ()
        return Typed(reference(name), kind), path

    def type_of(self, name: str) -> Type:
        if name in self.types:
            if (kind := self.types[name]) is None:
                raise AlreadyReportedError
            return kind
        if name in self.declared:
            raise FormulaError(f"A condition can read only those above it, and '{name}' is not. Move it up.")
        if name not in self.stats:
            raise unknown("stat or condition", name, [*self.declared, *self.stats])
        self.types[name] = kind = declared_type(self._context, self.stats[name])
        return kind
