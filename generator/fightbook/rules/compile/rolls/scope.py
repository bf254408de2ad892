"""The names that one roll's formulas can read: stats, inputs, parameters and what earlier steps have set."""

import keyword
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from fightbook.engine.dice.codes import MINUS, Dice, shown
from fightbook.engine.dice.details import counted_face
from fightbook.engine.errors import did_you_mean
from fightbook.engine.fighters.fighting import FOE, YOU
from fightbook.engine.names import key_name
from fightbook.engine.program.definition import Part
from fightbook.engine.program.formulas import Formula, cell, is_constant, name_of, names_in, reference
from fightbook.engine.program.rewriting import public_name
from fightbook.engine.program.text import flat, in_sentence, shown_value
from fightbook.engine.wording.open_stats import is_open, open_name
from fightbook.rules.catalog import unknown
from fightbook.rules.compile.conditions import FIGHTER, SUBJECTS
from fightbook.rules.compile.context import Context
from fightbook.rules.compile.types import NONE, YES_NO, FormulaError, Type, Typed
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.reading.markdown import LINK
from fightbook.rules.schema.shapes import Shape

from .formulas import CONSTANTS, compile_formula
from .lacking import report_lacking
from .parsing import DICE_CODE
from .quoting import GONE, Quoter, has_quote
from .state import Binding, Gives, Purpose, RollState

_Made = TypeVar("_Made")
INNER = "inner_"  # `inner_NAME` reads a name that a procedure sets and does not give.
_SEARCHED_PER_TERM = 20
_SIGN = re.compile(r"(?<![^\s(])-(?=\d|$)")
_TEXT = re.compile(rf"{LINK.pattern}|\{{([^{{}}]+)\}}")


class Argument(NamedTuple):
    """A parameter's value. It is compiled where it is used, in the scope where it was written."""

    node: Any
    scope: "Scope"
    holder: Shape  # The step or procedure in which it was written.
    path: tuple[str, ...]  # To the value, within `holder`.


@dataclass(slots=True)
class Scope:
    """What a formula can read at one point of a roll. Each use of a procedure makes a new one."""

    roll: RollState
    parameters: dict[str, Argument] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ("",)  # From `as`, innermost first.
    procedures: tuple[str, ...] = ()
    within: tuple[Gives, ...] = ()  # The enclosing procedures that have `gives`, innermost first.
    # Formulas read a roll's inputs and steps; effects and fills also read the fighters. A move is judged before there
    # is a roll, so it reads the fighters and its `circumstances`. A condition reads only its own fighter.
    reads: Literal["roll", "roll and fighters", "move", "you"] = "roll"
    swapped: bool = False  # You and the foe have changed places.
    circumstances: dict[str, Binding] = field(default_factory=dict)  # Such as `role` and `on_turn`.

    def argument(self, node: Any, holder: Shape, *path: str) -> Argument:
        """A value under `with`, written in this scope. The bare name of a list parameter stands for that list."""
        passed_on = self.parameters.get(key_name(node)) if isinstance(node, str) else None
        return passed_on if passed_on and not isinstance(passed_on.node, str) else Argument(node, self, holder, path)

    def so_far(self) -> "Scope":
        """A copy that gains none of the parameters which this one is given later."""
        return Scope(self.roll, {**self.parameters}, self.prefixes, self.procedures, self.within, swapped=self.swapped)

    def passed(self, written: str) -> tuple[str, "Scope"]:
        """Follows a parameter that stands for an outcome or a roll: the name that was passed, and where."""
        argument = self.parameters.get(key_name(written))
        return argument.scope.passed(argument.node) if argument and isinstance(argument.node, str) else (written, self)

    @property
    def context(self) -> Context:
        return self.roll.context

    @property
    def with_fighters(self) -> "Scope":
        if self.reads != "roll":
            return self
        inherited = self.roll, self.parameters, self.prefixes, self.procedures, self.within
        return Scope(*inherited, "roll and fighters", self.swapped)

    def side(self, written: str) -> Literal["you", "foe"]:
        """Whom "you" or "foe" means here."""
        return "foe" if (written == "foe") != self.swapped else "you"

    def typed(self, text: str) -> Typed:
        typed = compile_formula(text, self)
        if self.reads == "you":
            self.roll.size = 0  # The limit on size is for one roll, and a game's conditions are many small things.
        if self.reads in ("you", "move"):
            for name in names_in(typed.formula):
                self._check_readable(name)
        return typed

    def _check_readable(self, name: str) -> None:
        subject = name.partition(".")[0]
        if self.reads == "you" and subject != YOU:
            raise FormulaError(f"Only you.NAME can be read here, not '{name.removeprefix('@')}'.")
        if name == "attack" or subject not in (YOU, FOE, *self.circumstances):
            others = ", ".join("attack.NAME" if each == "attack" else each for each in self.circumstances)
            readable = f"you.NAME, foe.NAME, kind, tags, stats, {others}"
            raise FormulaError(f"'{name}' can't be read here. These can: {readable}.")

    def formula(self, text: str, wanted: Type) -> Formula:
        return self.typed(text).as_type(wanted)

    def formula_at(self, shape: Shape, key: str, wanted: Type, default: _Made) -> Formula | _Made:
        """A key's formula. `default` if the key is left out, or has a fault, which is reported."""
        if text := getattr(shape, key):
            with self.context.at(shape, key):
                return self.formula(text, wanted)
        return default

    def condition(self, text: str) -> Formula:
        return not text or self._compiled_for(Purpose.CONDITION, self.typed, text).as_type(YES_NO)

    def condition_at(self, shape: Shape, key: str = "when", if_faulty: Formula = False) -> Formula:
        """A key's condition, which holds if the key is left out."""
        return not getattr(shape, key) or self.context.read(shape, key, self.condition, if_faulty)

    def _compiled_for(self, purpose: Purpose, compile_text: Callable[[str], _Made], text: str) -> _Made:
        before = self.roll.purpose
        self.roll.purpose = purpose if purpose > before else before
        try:
            return compile_text(text)
        finally:
            self.roll.purpose = before

    def is_roll(self, name: str) -> bool:
        """Whether the name is that of a `roll` step."""
        binding = None if name in self.parameters else self.roll.bindings.get(self.full_name(name))
        return bool(binding and binding.detail and binding.typed and binding.typed.type.name == "number")

    def has(self, name: str) -> bool:
        roll = self.roll
        return name in self.parameters or self.full_name(name) in roll.bindings or name in roll.inputs.declared

    def step_names(self) -> set[str]:
        """The names from earlier steps that a formula here can read, as the formula would write them."""
        marks = {"", *(gives.mark for gives in self.within)}
        offered = [public_name(name) for name in self.roll.bindings if name[len(public_name(name)) :] in marks]
        names = {name.removeprefix(prefix) for name in offered for prefix in self.prefixes if name.startswith(prefix)}
        return {name for name in names if name.isidentifier()}

    def new_name(self, written: str) -> str:
        """The key in `bindings` for a name that a step sets here."""
        name = key_name(written)
        if not name.isidentifier() or keyword.iskeyword(name) or DICE_CODE.fullmatch(name):
            raise FormulaError(f"'{written}' can't be a name in formulas. Use a word such as 'attack'.", "name")
        if name in CONSTANTS or name in ("stats", "tags", "kind"):
            raise FormulaError(f"'{written}' has a meaning in formulas already. Choose another name.", "name")
        name = self.prefixes[0] + name
        return name + next((gives.mark for gives in self.within if name not in gives.names), "")

    def full_name(self, name: str) -> str:
        """The key in `bindings` that a name means here, or else the name itself."""
        bindings = self.roll.bindings
        for prefix in self.prefixes:
            for gives in self.within:
                if prefix + name + gives.mark in bindings:
                    return prefix + name + gives.mark
            if prefix + name in bindings:
                return prefix + name
        if name not in self.roll.inputs.declared and name.startswith(INNER):
            return withheld[0] if (withheld := self._withheld(name.removeprefix(INNER))) else name
        return name

    def _withheld(self, name: str) -> tuple[str, Gives] | None:
        """Where a procedure last set this name without giving it: the key in `bindings`, and that procedure."""
        found = None
        for prefix in reversed(self.prefixes):
            for gives in self.roll.givers:
                binding = self.roll.bindings.get(prefix + name + gives.mark)
                if binding and not (found and binding.ruled_out):
                    found = prefix + name + gives.mark, gives
        return found

    def look_up(self, name: str, attributes: tuple[str, ...] = ()) -> Typed:
        """The value of `attack`, or of `attack.natural`."""
        roll = self.roll
        if name == "stats":
            typed, attributes = self._stat(attributes)
        elif self.reads != "roll" and name in SUBJECTS:
            typed, attributes = roll.fighters.look_up(name, attributes, self.swapped)
        elif name in self.parameters:
            return self._argument(self.parameters[name], attributes)
        elif binding := self.circumstances.get(name) or roll.bindings.get(self.full_name(name)):
            if binding.typed is None:
                raise AlreadyReportedError
            typed = binding.typed
            if attributes and binding.detail:
                typed, attributes = binding.detail(attributes[0]), attributes[1:]
        elif name == "kind":
            typed = roll.kind
        elif name in roll.inputs.declared:
            typed = roll.inputs.compiled.get(name) or roll.inputs.typed(name, Scope(roll))
        else:
            raise self._unknown(name, attributes)
        for attribute in attributes:
            typed = column_of(typed, attribute)
        return typed

    def _unknown(self, name: str, attributes: tuple[str, ...]) -> Exception:
        if withheld := self._withheld(name):
            fault = f"The procedure '{withheld[1].procedure}' sets '{name}' but doesn't give it."
            return FormulaError(f"{fault} Add it to its 'gives', or write {INNER}{name}.")
        if name in SUBJECTS:
            path = ".".join([name, *attributes])
            return FormulaError(f"Only effects and 'fill' read fighters. Make '{path}' the 'fill' of an input.")
        if report_lacking(self.roll, name):
            return AlreadyReportedError()
        known = [*self.parameters, *map(public_name, self.roll.bindings), *self.roll.inputs.declared]
        hint = f" A stat is written stats.{name}." if name in self.roll.stats else did_you_mean(name, known)
        return FormulaError(f"'{name}' is not an input or an earlier step.{hint or ' An option needs quotes.'}")

    def parts(self, text: str, before: str = "") -> list[Part]:
        """Text with [[links]] and {formulas}. `before` is the sentence so far."""
        parts: list[Part] = []
        position = 0
        for found in _TEXT.finditer(text):
            parts += _plain(text[position : found.start()])
            position = found.end()
            if found[4] and has_quote(found[4]):
                parts += self._quoted(found[4], before + flat(parts))
            elif found[4]:
                parts.append({"text": "…", "formula": self._shown(found[4], before + flat(parts))})
            else:
                target = self.context.catalog.link(self.context.id, found[2])
                parts.append({"text": found[3] or target.name})
                if not target.banned:
                    parts[-1]["ref"] = target.ref
        return parts + _plain(text[position:])

    def _shown(self, text: str, before: str) -> Formula:
        """A formula as a sentence shows it: an option by its label, which has a capital only at the start."""
        typed = self.typed(text)
        kind = typed.type
        if kind == FIGHTER or (kind.written and is_open(name_of(typed.formula))):
            return typed.formula  # Only a fight knows a fighter's name, and only an entry the text of its stat.
        if kind.options and not kind.written and before.strip()[-1:] not in ("", "."):
            kind = Type(kind.name, {option: in_sentence(label) for option, label in kind.options.items()})
        return Typed(typed.formula, kind).label()

    def wording(self, text: str) -> list[Part] | None:
        """The text of a `reads`. None if a house rule has changed a formula that the text quotes."""
        if self.context.odds_only or text.lower() in ("no", "false"):
            return []
        changes = self.roll.stale.changes
        parts = self.parts(text)
        return parts if self.roll.stale.changes == changes else None

    def _quoted(self, written: str, before: str) -> list[Part]:
        context, own = self.context, self.context.node
        steps = context.procedures[self.procedures[-1]].steps if self.procedures else self.roll.written
        quoter = Quoter(own, [step.node for step in steps], context.procedures, context.tables)
        is_house_wording = bool(own.amended & {"reads", "if_reads", "note", "say", "ask"})
        try:
            text, signed = quoter.text_for(written)
            parts = self.parts(text, before)
        except FormulaError:
            if is_house_wording or not quoter.meets_house_rule:
                raise
            parts, signed = [Part(text=GONE)], False
        self.roll.spend(quoter.searched // _SEARCHED_PER_TERM)
        self.roll.stale.changes += quoter.meets_house_rule and not is_house_wording
        if signed and isinstance(amount := parts[0].get("formula"), int | Dice):
            return [Part(text=shown(amount, self.roll.die, signed=True))]
        return parts

    def label(self, text: str) -> str:
        """Fills in a label. Its {formulas} must be constant, since a label is shown before any input is known."""
        if "{" not in text and "[[" not in text:
            return text
        words = []
        for part in self._compiled_for(Purpose.LABEL, self.parts, text):
            value = part.get("formula", part["text"])
            if not is_constant(value):
                raise FormulaError("A label's {formula} may read only stats and parameters.")
            words.append(shown_value(value, self.roll.die))
        return "".join(words)

    def _stat(self, path: tuple[str, ...]) -> tuple[Typed, tuple[str, ...]]:
        if not path or path[0] not in self.roll.stats:
            raise unknown("stat", path[0] if path else "", self.roll.stats)
        stat = self.roll.stats[path[0]]
        if stat is None:
            raise AlreadyReportedError
        detail = path[1] if path[1:] and path[1] in ("then", "given", "signed") else ""
        typed = Typed(getattr(stat, detail or "value"), YES_NO if detail in ("given", "signed") else stat.type)
        if open_up_to := self.roll.open_stats.get(path[0]):
            purpose = Purpose.CONDITION if detail in ("given", "signed") else Purpose.VALUE
            if max(self.roll.purpose, purpose) <= open_up_to:
                typed = Typed(reference(open_name(path[0], detail)), typed.type)
        return typed, path[2 if detail else 1 :]

    def _argument(self, argument: Argument, attributes: tuple[str, ...]) -> Typed:
        if not isinstance(argument.node, str):
            raise FormulaError(f"'{argument.path[-1]}' is a list, so a formula can't use it.")
        with self.context.at(argument.holder, *argument.path):
            if attributes and re.fullmatch(r"[\w.]+", argument.node):
                return compile_formula(".".join([argument.node, *attributes]), argument.scope)
            typed = compile_formula(argument.node, argument.scope)
            for attribute in attributes:
                typed = column_of(typed, attribute)
            return typed
        raise AlreadyReportedError


def _plain(text: str) -> list[Part]:
    """With typographic minus signs. Empty text is no part."""
    return [{"text": _SIGN.sub(MINUS, text) if "-" in text else text}] if text else []


def column_of(row: Typed, name: str) -> Typed:
    if counted_face(name) is not None and row.type.name == "number":
        raise FormulaError("Only a 'roll' step has faces to count.")
    if name not in row.type.columns:
        if row.type.columns:
            raise unknown("column", name, row.type.columns)
        raise FormulaError(f"This is {row.type}, so it has no '.{name}'.")
    column = row.type.columns[name]
    missing = NONE if column.type.name == "choice" else column.type.zero
    return Typed(cell(row.formula, column.label, column.cells, missing), column.type)
