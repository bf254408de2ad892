"""A maneuver's stats: one written value gives what is shown, exported, sorted by and rolled with."""

import re
from dataclasses import dataclass, replace
from typing import cast

from fightbook.engine.dice.codes import MINUS, Dice, parse_dice, plain_signs, shown
from fightbook.engine.errors import RollError
from fightbook.engine.names import key_name, label_from, slug
from fightbook.engine.program.definition import Input
from fightbook.engine.program.formulas import Formula, Value, combine
from fightbook.engine.program.inputs import read_option, read_yes_no
from fightbook.engine.program.text import capitalized, shown_value
from fightbook.rules.model import Stat, StatColumn
from fightbook.rules.reading.amounts import read_amount
from fightbook.rules.schema.entries import RollShape
from fightbook.rules.schema.fighting import ConditionShape
from fightbook.rules.schema.rolls import InputShape
from fightbook.rules.schema.system import StatShape

from .context import Context, labelled, one_of
from .types import NUMBER, SIMPLE_TYPES, Type

_Declaration = StatShape | InputShape | ConditionShape
_WRITTEN = re.compile(r"(?P<first>[^,(]*)(?:,\s*then\b(?P<then>[^,(]+))?(?:\((?P<note>.+)\))?", re.I)
_TEXT = Type("choice", written=True)


@dataclass(frozen=True)
class StatValue:
    """A stat as formulas see it."""

    type: Type
    value: Value
    then: Value
    given: bool = False
    signed: bool = False
    stat: Stat | None = None
    fractions: tuple[float, float] | None = None  # The value and the later one, if either is not whole.

    def exactly(self) -> "StatValue":
        """For a cost, which is worked out before any roll, and so may hold fractions."""
        if not self.fractions:
            return self
        value, then = cast(tuple[Value, Value], self.fractions)
        return replace(self, type=NUMBER, value=value, then=then)


def declared_type(context: Context, shape: _Declaration) -> Type:
    listing = stat[1] if (stat := stat_to_choose_from(context, shape)) else shape
    if listing.from_ or listing.options:
        choice = context.table(listing.from_)[1].type if listing.from_ else Type("choice", labelled(listing.options))
        return Type("several", choice.options) if shape.type == "several" else choice
    if listing.type in ("choice", "several"):
        raise RollError("A choice needs 'options' or 'from'.")
    return SIMPLE_TYPES.get(shape.type, _TEXT)


def stat_to_choose_from(context: Context, shape: _Declaration) -> tuple[str, InputShape] | None:
    """For `from: you.weapons`, that stat's name and declaration."""
    subject, dot, written = shape.from_.partition(".")
    if not (dot and subject.lower() == "you"):
        return None
    inputs = {key_name(name): each for name, each in context.system.inputs.items()}
    stat = inputs.get(key_name(written))
    if not stat or (stat.type, stat.whose) != ("several", "you") or shape.type == "several":
        raise RollError(
            f"'from: {shape.from_}' picks one option of an input that has 'type: several' and 'whose: you'."
        )
    return key_name(written), stat


def narrow(spec: Input, stat: str, held: Formula, *, has_default: bool) -> None:
    """Limits a choice to the options that a fighter holds, starting at the first. A default is always on offer."""
    spec["among"] = {"stat": stat, "always": str(spec["default"]) if has_default else ""}
    spec["default"] = combine("first_held", held, spec["default"])


class Stats:
    """The stats that a system declares."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._shapes = context.by_name(context.system, "stats", context.system.stats)
        self._values: dict[tuple[str, str], StatValue] = {}  # By name and text, which many maneuvers have in common.
        self._defaults: dict[str, StatValue] = {}
        self.columns: dict[str, StatColumn] = {}
        for name, shape in self._shapes.items():
            with context.at(shape):
                kind = declared_type(context, shape)
                self._defaults[name] = StatValue(kind, kind.zero, kind.zero)
                self.columns[name] = StatColumn(
                    shape.label or label_from(name),
                    "text" if kind is _TEXT or kind.name == "several" else kind.name,
                    shape.help,
                    key_name(shape.gate),
                    shape.better,
                    shape.unit,
                    shape.default,
                    dict(kind.options),
                )
                with context.at(shape, "default"):
                    if shape.default:
                        self._defaults[name] = self._read(name, shape.default)

    def of(self, entry: RollShape | None) -> dict[str, StatValue | None]:
        """None stands for a stat whose declaration is faulty."""
        values = {name: self._defaults.get(name) for name in self._shapes}
        if entry is None:
            return values
        for name, text in self._context.by_name(entry, "stats", entry.stats).items():
            with self._context.at(entry, "stats", name, rule="stat"):
                if values[one_of("stat", values, name)] and text:
                    if (name, text) not in self._values:
                        self._values[name, text] = self._read(name, " ".join(text.split()))
                    values[name] = self._values[name, text]
        return values

    def _read(self, name: str, text: str) -> StatValue:
        kind = self._defaults[name].type
        if kind is _TEXT:
            kind = Type("choice", {slug(text): text}, written=True)
            return StatValue(kind, slug(text), slug(text), True, stat=Stat(text, text, None))
        if kind.name == "choice":
            option = read_option(kind.options, text)
            label, order = kind.options[option], list(kind.options).index(option)
            return StatValue(kind, option, option, True, stat=Stat(label, label, (order,)))
        if kind.name == "yes-no":
            flag = read_yes_no(text)
            return StatValue(kind, flag, flag, True, stat=Stat(capitalized(shown_value(flag, 0)), flag, (int(flag),)))
        return self._read_amount(kind, self._shapes[name].unit, text)

    def _read_amount(self, kind: Type, unit: str, text: str) -> StatValue:
        written = _WRITTEN.fullmatch(text) if len(text) <= 200 else None
        if not written or not (written["first"].strip() or written["note"]):
            raise RollError(f"'{text[:60]}' is not a value. Write it like +2, 1.5, '+2, then +1' or '2 (a note)'.")
        note = written["note"]
        if not written["first"].strip():
            return StatValue(kind, kind.zero, kind.zero, stat=Stat(note, note, None))
        amounts: list[float | Dice] = []
        texts = []
        for part in filter(None, (written["first"], written["then"])):
            code = plain_signs(part).strip()
            code = code[: -len(unit)] if unit and code.lower().endswith(unit.lower()) else code
            amounts.append(parse_dice(code, self._context.system.die) if kind.name == "dice" else read_amount(code))
            if isinstance(amount := amounts[-1], int | Dice):
                number = shown(amount, self._context.system.die, signed=code.startswith("+"))
            else:
                number = code.strip().replace("-", MINUS)
            texts.append(f"{number} {unit}".strip())
        first, last = amounts[0], amounts[-1]
        full = ", then ".join(texts) + (f" ({note})" if note else "")
        is_bare = full == number and not full.startswith("+")
        exported = first if is_bare and not isinstance(first, Dice) else full.replace(MINUS, "-")
        order = (first.weight, first.pips) if isinstance(first, Dice) else (first,)
        signed = plain_signs(text).startswith(("+", "-"))
        stat = Stat(full, exported, order)
        if isinstance(first, int | Dice) and isinstance(last, int | Dice):
            return StatValue(kind, first, last, True, signed, stat)
        # Rolls count in whole numbers. To them it is words, which they can show but not reckon with.
        called = f"a stat of {full}, and rolls count in whole numbers"
        words = Type("choice", {slug(full): full}, written=True, called=called)
        return StatValue(words, slug(full), slug(full), True, signed, stat, cast(tuple[float, float], (first, last)))
