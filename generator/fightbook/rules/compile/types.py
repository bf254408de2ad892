"""The types of a formula's values."""

from dataclasses import dataclass, field, replace
from typing import Literal

from fightbook.engine.dice.codes import NO_DICE
from fightbook.engine.program.definition import Name, Option
from fightbook.engine.program.formulas import Formula, Value, cell, combine

NONE = "none"  # The option that a choice holds when its step was skipped.
_ZEROS: dict[str, Value] = {"number": 0, "dice": NO_DICE, "yes-no": False, "choice": NONE, "several": NONE}
_CALLED = {
    "number": "a number",
    "dice": "dice",
    "yes-no": "a yes/no",
    "choice": "a choice",
    "several": "several options",
}


class FormulaError(Exception):
    """A fault in a formula or step."""

    def __init__(self, message: str, rule: str = "formula") -> None:
        super().__init__(message)
        self.rule = rule


@dataclass(frozen=True)
class Column:
    label: str
    type: "Type"
    cells: dict[str, Value]
    calls_for: Literal["", "throw", "table"] = ""  # What is done with a cell when its row comes up.


@dataclass(frozen=True, eq=False)
class Type:
    name: Literal["number", "dice", "yes-no", "choice", "several"]
    options: dict[str, str] = field(default_factory=dict)  # Labels by id, lowest first.
    columns: dict[str, Column] = field(default_factory=dict)
    written: bool = False  # Options that were written in quotes, rather than declared.
    table: str = ""
    called: str = ""  # In messages, where its name would mislead.

    def __eq__(self, other: object) -> bool:
        """The order of the options counts, since formulas compare by it."""
        return self is other or (
            isinstance(other, Type) and self.__dict__ == other.__dict__ and [*self.options] == [*other.options]
        )

    @property
    def zero(self) -> Value:
        return _ZEROS[self.name]

    @property
    def start(self) -> Value:
        """The default of an input or a condition that gives none."""
        return next(iter(self.options), NONE) if self.name == "choice" else self.zero

    @property
    def listed(self) -> list[Option]:
        return [{"id": option, "label": label} for option, label in self.options.items()]

    def named(self, label: str, called: str, opposite: str = "", unit: str = "") -> Name:
        """How results and sentences speak of a value of this type."""
        words: Name = {"label": label, "called": called}
        if opposite:
            words["opposite"] = opposite
        if unit:
            words["unit"] = unit
        if self.options:
            words["options"] = self.options
        return words

    def __str__(self) -> str:
        return self.called or _CALLED[self.name]


NUMBER, DICE, YES_NO = Type("number"), Type("dice"), Type("yes-no")
SIMPLE_TYPES = {"number": NUMBER, "dice": DICE, "yes-no": YES_NO}


@dataclass(slots=True)
class Typed:
    formula: Formula
    type: Type

    def as_type(self, wanted: Type) -> Formula:
        """A number also serves as dice: a plain bonus."""
        if self.type.name == wanted.name:
            return self.formula
        if (self.type.name, wanted.name) == ("number", "dice"):
            return combine("as_dice", self.formula)
        hint = " A formula doesn't throw dice: use a 'roll' step, or count()." if self.type.name == "dice" else ""
        raise FormulaError(f"Expected {wanted} here, but this is {self.type}.{hint}")

    def label(self) -> Formula:
        """The formula to show: for a choice, its option's label."""
        if self.type.name == "several":
            return combine("labels", self.formula, *(part for pair in self.type.options.items() for part in pair))
        if self.type.name != "choice":
            return self.formula
        return cell(self.formula, "", self.type.options, NONE)


def common_type(first: Type, second: Type) -> Type:
    if first.name != second.name:
        if {first.name, second.name} == {"number", "dice"}:
            return DICE
        raise FormulaError(f"One side is {first} and the other is {second}; they must be alike.")
    if first.name != "choice" or first is second:
        return first
    main, other = sorted((first, second), key=lambda kind: (kind.written, -len(kind.options)))
    extra = {key: label for key, label in other.options.items() if key not in main.options and key != NONE}
    return replace(main, options=main.options | extra) if extra else main
