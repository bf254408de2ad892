"""The names that one roll's formulas can read: stats, inputs, parameters and what earlier steps have set."""

import keyword
import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fightbook.engine.dice.codes import MINUS, Dice, shown
from fightbook.engine.dice.details import counted_face
from fightbook.engine.errors import did_you_mean
from fightbook.engine.names import key_name
from fightbook.engine.program.definition import Part
from fightbook.engine.program.formulas import Formula, cell, is_constant, name_of, reference
from fightbook.engine.program.rewriting import public_name
from fightbook.engine.program.text import flat, in_sentence, shown_value
from fightbook.engine.wording.open_stats import is_open, open_name
from fightbook.rules.catalog import unknown
from fightbook.rules.compile.conditions import FIGHTER, SUBJECTS
from fightbook.rules.compile.types import NONE, YES_NO, FormulaError, Type, Typed
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.reading.markdown import LINK
from fightbook.rules.schema.shapes import Shape

from .formulas import CONSTANTS, compile_formula
from .lacking import lacking
from .parsing import DICE_CODE
from .quoting import GONE, Quoter, has_quote
from .shared import Binding, Gives, Purpose, Shared

INNER = "inner_"  # Before a name, reads one that a procedure sets and does not give.
_SEARCHED_PER_TERM = 20
_SIGN = re.compile(r"(?<![^\s(])-(?=\d|$)")
_TEXT = re.compile(rf"{LINK.pattern}|\{{([^{{}}]+)\}}")


class Argument(NamedTuple):
    """A parameter's value. It is compiled where it is used, in the scope where it was written."""

    node: Any
    scope: "Scope"
    holder: Any  # The shape that it was written in, and the path to it there.
    path: tuple[str, ...]


@dataclass(slots=True)
class Scope:
    """What a formula can read at one point of a roll. Each use of a procedure makes a new one."""

    shared: Shared
    parameters: dict[str, Argument] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ("",)  # From `as`, innermost first.
    procedures: tuple[str, ...] = ()
    within: tuple[Gives, ...] = ()  # The enclosing procedures that have `gives`, innermost first.
    reads_fighters: bool = False
    swapped: bool = False  # You and the foe have changed places.
    circumstances: dict[str, Binding] = field(default_factory=dict)  # Names that only a move's own rules read: `role`.

    def argument(self, node: Any, holder: Shape, *path: str) -> Argument:
        """For a value that was written in this scope. The bare name of a list parameter passes that list on."""
        passed_on = self.parameters.get(key_name(node)) if isinstance(node, str) else None
        return passed_on if passed_on and not isinstance(passed_on.node, str) else Argument(node, self, holder, path)

    @property
    def with_fighters(self) -> "Scope":
        inherited = self.shared, self.parameters, self.prefixes, self.procedures, self.within
        return Scope(*inherited, True, self.swapped, self.circumstances)

    def side(self, written: str) -> Literal["you", "foe"]:
        """Whom "you" or "foe" means here."""
        return "foe" if (written == "foe") != self.swapped else "you"

    def typed(self, text: str) -> Typed:
        return compile_formula(text, self)

    def is_roll(self, name: str) -> bool:
        binding = None if name in self.parameters else self.shared.bindings.get(self.full_name(name))
        return bool(binding and binding.detail and binding.typed and binding.typed.type.name == "number")

    def formula(self, text: str, wanted: Type) -> Formula:
        return compile_formula(text, self).as_type(wanted)

    def condition(self, text: str) -> Formula:
        return not text or self.shared.compiled_for(Purpose.CONDITION, self.typed, text).as_type(YES_NO)

    def fighter_formula(self, text: str, wanted: Type) -> Formula:
        return self.with_fighters.formula(text, wanted)

    def has(self, name: str) -> bool:
        shared = self.shared
        return name in self.parameters or self.full_name(name) in shared.bindings or name in shared.inputs.declared

    def step_names(self) -> set[str]:
        """The names from earlier steps that a formula here can read, as the formula would write them."""
        marks = {"", *(gives.mark for gives in self.within)}
        offered = [public_name(name) for name in self.shared.bindings if name[len(public_name(name)) :] in marks]
        names = {name.removeprefix(prefix) for name in offered for prefix in self.prefixes if name.startswith(prefix)}
        return {name for name in names if name.isidentifier()}

    def new_name(self, written: str) -> str:
        name = key_name(written)
        if not name.isidentifier() or keyword.iskeyword(name) or DICE_CODE.fullmatch(name):
            raise FormulaError(f"'{written}' can't be a name in formulas. Use a word such as 'attack'.", "name")
        if name in CONSTANTS or name in ("stats", "tags", "kind"):
            raise FormulaError(f"'{written}' has a meaning in formulas already. Choose another name.", "name")
        name = self.prefixes[0] + name
        return name + next((gives.mark for gives in self.within if name not in gives.names), "")

    def full_name(self, name: str) -> str:
        """The key in `bindings` that a name means here, or else the name itself."""
        bindings = self.shared.bindings
        for prefix in self.prefixes:
            for gives in self.within:
                if prefix + name + gives.mark in bindings:
                    return prefix + name + gives.mark
            if prefix + name in bindings:
                return prefix + name
        if name not in self.shared.inputs.declared and name.startswith(INNER):
            return withheld[0] if (withheld := self._withheld(name.removeprefix(INNER))) else name
        return name

    def _withheld(self, name: str) -> tuple[str, Gives] | None:
        """The latest value of this name that a procedure has set and not given: its full name, and the procedure."""
        found = None
        for prefix in reversed(self.prefixes):
            for gives in self.shared.givers:
                binding = self.shared.bindings.get(prefix + name + gives.mark)
                if binding and not (found and binding.ruled_out):
                    found = prefix + name + gives.mark, gives
        return found

    def look_up(self, name: str, *attributes: str) -> Typed:
        shared = self.shared
        if name == "stats":
            typed, attributes = self._stat(attributes)
        elif self.reads_fighters and name in SUBJECTS:
            typed, attributes = shared.fighters.look_up(name, attributes, self.swapped)
        elif name in self.parameters:
            return self._argument(self.parameters[name], attributes)
        elif binding := self.circumstances.get(name) or shared.bindings.get(self.full_name(name)):
            if binding.typed is None:
                raise AlreadyReportedError
            typed = binding.typed
            if attributes and binding.detail:
                typed, attributes = binding.detail(attributes[0]), attributes[1:]
        elif name == "kind":
            typed = shared.kind
        elif name in shared.inputs.declared:
            typed = shared.inputs.compiled.get(name) or shared.inputs.typed(name, Scope(shared))
        elif withheld := self._withheld(name):
            raise FormulaError(
                f"The procedure '{withheld[1].procedure}' sets '{name}' but doesn't give it. "
                f"Add it to its 'gives', or write {INNER}{name}."
            )
        elif name in SUBJECTS:
            raise FormulaError(
                f"Only effects and 'fill' read fighters. Make '{'.'.join([name, *attributes])}' the 'fill' of an input."
            )
        elif fault := lacking(self.shared, name):
            self.shared.context.report.error(*fault)
            raise AlreadyReportedError
        else:
            known = [*self.parameters, *map(public_name, self.shared.bindings), *self.shared.inputs.declared]
            hint = f" A stat is written stats.{name}." if name in self.shared.stats else did_you_mean(name, known)
            raise FormulaError(f"'{name}' is not an input or an earlier step.{hint or ' An option needs quotes.'}")
        for attribute in attributes:
            typed = column_of(typed, attribute)
        return typed

    def parts(self, text: str, before: str = "") -> list[Part]:
        """Text with [[links]] and {formulas}. `before` is what precedes it in its sentence."""
        if "{" not in text and "[[" not in text:
            return [{"text": _typeset(text)}] if text else []
        context = self.shared.context
        parts: list[Part] = []
        position = 0
        for found in _TEXT.finditer(text):
            parts.append({"text": _typeset(text[position : found.start()])})
            position = found.end()
            if found[4] and has_quote(found[4]):
                parts += self._quoted(found[4], before + flat(parts))
            elif found[4]:
                typed = self.typed(found[4])
                if typed.type == FIGHTER:  # Only a fight knows their name.
                    parts.append({"text": "…", "formula": typed.formula})
                    continue
                if (
                    typed.type.options
                    and not typed.type.written
                    and (before + flat(parts)).strip()[-1:] not in ("", ".")
                ):
                    labels = {option: in_sentence(label) for option, label in typed.type.options.items()}
                    typed = Typed(typed.formula, Type(typed.type.name, labels))
                is_open_text = typed.type.written and is_open(name_of(typed.formula))
                parts.append({"text": "…", "formula": typed.formula if is_open_text else typed.label()})
            else:
                target = context.catalog.link(context.id, found[2])
                parts.append({"text": found[3] or target.name})
                if not target.banned:
                    parts[-1]["ref"] = target.ref
        return [part for part in [*parts, Part(text=_typeset(text[position:]))] if part["text"]]

    def wording(self, text: str) -> list[Part] | None:
        """The text of a `reads`. None if a house rule has changed a formula that the text quotes."""
        if self.shared.context.odds_only or text.lower() in ("no", "false"):
            return []
        changes = self.shared.stale.changes
        parts = self.parts(text)
        return parts if self.shared.stale.changes == changes else None

    def _quoted(self, written: str, before: str) -> list[Part]:
        context = self.shared.context
        steps = context.procedures[self.procedures[-1]].steps if self.procedures else self.shared.written
        quoter = Quoter(context.node, [step.node for step in steps], context.procedures, context.tables)
        is_house_wording = bool(context.node.amended & {"reads", "if_reads", "note", "say", "ask"})
        try:
            text, signed = quoter.text_for(written)
            parts = self.parts(text, before)
        except FormulaError:
            if is_house_wording or not quoter.meets_house_rule:
                raise
            parts, signed = [Part(text=GONE)], False
        self.shared.spend(quoter.searched // _SEARCHED_PER_TERM)
        self.shared.stale.changes += quoter.meets_house_rule and not is_house_wording
        if signed and isinstance(amount := parts[0].get("formula"), int | Dice):
            return [Part(text=shown(amount, self.shared.die, signed=True))]
        return parts

    def label(self, text: str) -> str:
        """Fills in a label. Its {formulas} must be constant, since a label is shown before any input is known."""
        if "{" not in text and "[[" not in text:
            return text
        words = []
        for part in self.shared.compiled_for(Purpose.LABEL, self.parts, text):
            value = part.get("formula", part["text"])
            if not is_constant(value):
                raise FormulaError("A label's {formula} may read only stats and parameters.")
            words.append(shown_value(value, self.shared.die))
        return "".join(words)

    def _stat(self, path: tuple[str, ...]) -> tuple[Typed, tuple[str, ...]]:
        if not path or path[0] not in self.shared.stats:
            raise unknown("stat", path[0] if path else "", self.shared.stats)
        stat = self.shared.stats[path[0]]
        if stat is None:
            raise AlreadyReportedError
        detail = path[1] if path[1:] and path[1] in ("then", "given", "signed") else ""
        typed = Typed(getattr(stat, detail or "value"), YES_NO if detail in ("given", "signed") else stat.type)
        if open_up_to := self.shared.open_stats.get(path[0]):
            purpose = Purpose.CONDITION if detail in ("given", "signed") else Purpose.VALUE
            if max(self.shared.purpose, purpose) <= open_up_to:
                typed = Typed(reference(open_name(path[0], detail)), typed.type)
        return typed, path[2 if detail else 1 :]

    def _argument(self, argument: Argument, attributes: tuple[str, ...]) -> Typed:
        if not isinstance(argument.node, str):
            raise FormulaError(f"'{argument.path[-1]}' is a list, so a formula can't use it.")
        with self.shared.context.at(argument.holder, *argument.path):
            if attributes and re.fullmatch(r"[\w.]+", argument.node):
                return compile_formula(".".join([argument.node, *attributes]), argument.scope)
            typed = compile_formula(argument.node, argument.scope)
            for attribute in attributes:
                typed = column_of(typed, attribute)
            return typed
        raise AlreadyReportedError


def _typeset(text: str) -> str:
    return _SIGN.sub(MINUS, text) if "-" in text else text


def column_of(row: Typed, name: str) -> Typed:
    if counted_face(name) is not None and row.type.name == "number":
        raise FormulaError("Only a 'roll' step has faces to count.")
    if name not in row.type.columns:
        raise (
            unknown("column", name, row.type.columns)
            if row.type.columns
            else FormulaError(f"This is {row.type}, so it has no '.{name}'.")
        )
    column = row.type.columns[name]
    missing = NONE if column.type.name == "choice" else column.type.zero
    return Typed(cell(row.formula, column.label, column.cells, missing), column.type)
