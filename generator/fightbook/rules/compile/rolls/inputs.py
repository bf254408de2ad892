"""The inputs of one roll: the system's, the entry's changes to them, and those that modifiers make."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from fightbook.engine.dice.codes import Dice
from fightbook.engine.names import label_from
from fightbook.engine.program.definition import Input, Name
from fightbook.engine.program.formulas import Formula, name_of, names_in, reference, to_json
from fightbook.engine.program.inputs import fitted, read_value
from fightbook.engine.program.text import in_sentence, with_article
from fightbook.rules import limits
from fightbook.rules.compile.conditions import FIGHTER, FighterNames
from fightbook.rules.compile.context import Context, one_of
from fightbook.rules.compile.stats import declared_type, narrow, stat_to_choose_from
from fightbook.rules.compile.types import FormulaError, Type, Typed
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.fighting import ConditionShape
from fightbook.rules.schema.rolls import InputShape


class _Scope(Protocol):
    @property
    def with_fighters(self) -> "_Scope": ...

    def formula(self, text: str, wanted: Type) -> Formula: ...


class Declaration(NamedTuple):
    """The part of an input that is the same in every roll: all but its formulas."""

    spec: Input
    type: Type
    words: Name


class Inputs:
    """Each input is compiled when it is first read, because most rolls read few of their system's."""

    def __init__(
        self, context: Context, fighters: FighterNames, own: dict[str, InputShape], usual: Mapping[str, Declaration]
    ) -> None:
        """`own` are the entry's inputs, and its changes to the system's. `usual` are the system's."""
        self._context, self._fighters = context, fighters
        self.declarations = {name: each for name, each in usual.items() if name not in own}
        changed = {name: _changed(fighters.inputs.get(name), shape) for name, shape in own.items()}
        self.declared = fighters.inputs | changed
        self.own = list(own)
        self.specs: dict[str, Input] = {}
        self.words: dict[str, Name] = {}
        self.compiled: dict[str, Typed | None] = {}  # A constant for one that is `fixed`, and None for a faulty one.
        self._open: list[str] = []

    def typed(self, name: str, scope: _Scope) -> Typed:
        if typed := self.compiled.get(name):
            return typed
        if name in self._open:
            raise FormulaError(f"Defaults depend on one another: {' → '.join([*self._open, name])}.")
        if len(self._open) > limits.DEFAULT_DEPTH:
            message = f"Defaults depend on one another past the limit of {limits.DEFAULT_DEPTH} in a row."
            raise FormulaError(message, "limit")
        if name not in self.compiled:
            self.compiled[name] = None
            self._open.append(name)
            with self._context.at(shape := self.declared[name]):
                self.compiled[name] = self._compile(name, shape, scope)
            self._open.pop()
        if (typed := self.compiled[name]) is None:
            raise AlreadyReportedError
        return typed

    def ordered(self, wanted: Iterable[str]) -> list[Input]:
        """The inputs in the order declared, except that each comes after the inputs that its formulas read."""
        wanted = set(wanted)
        specs: dict[str, Input] = {}
        self._gather([name for name in self.declared if name in wanted], specs)
        return [
            {**spec, "hidden": name not in wanted, "default": to_json(spec["default"])} for name, spec in specs.items()
        ]

    def fixed_statements(self) -> dict[str, bool]:
        """The yes/no inputs that the entry pins."""
        return {name: each.formula for name, each in self.compiled.items() if each and isinstance(each.formula, bool)}

    def _gather(self, names: list[str], specs: dict[str, Input]) -> None:
        for name in names:
            if name not in specs and (spec := self.specs.get(name)):
                self._gather(names_in(spec["default"], spec.get("fill", 0)), specs)
                specs[name] = spec

    def _has_own_die(self, default: Formula) -> bool:
        if isinstance(default, Dice):
            return all(sides == self._context.system.die for sides, _, _ in default.terms)
        return bool(name_of(default)) and self.specs[name_of(default)].get("own_die", False)

    def _declaration(self, name: str, shape: InputShape) -> Declaration:
        context, kind = self._context, declared_type(self._context, shape)
        spec = input_spec(context, name, shape, kind, (shape.min, shape.max))
        spec.update({"whose": shape.whose, "main": shape.main, "by_hand": shape.by_hand})
        if kind.name == "dice":
            has_default = shape.default or shape.default_from or shape.fixed
            spec.update({"or_none": shape.or_none or not has_default, "or_total": shape.or_total})
        if shape.known:
            with context.at(shape, "known"):
                if not (target := context.find(shape.known, "maneuver")).banned:
                    spec["known"] = target.id
        if shape.fixed or shape.default:
            with context.at(shape, "fixed" if shape.fixed else "default"):
                spec["default"] = read_value(spec, shape.fixed or shape.default, context.system.die)
        called = shape.called or _called(spec["label"], shape, kind)
        return Declaration(spec, kind, kind.named(spec["label"], called, shape.opposite))

    def _compile(self, name: str, shape: InputShape, scope: _Scope) -> Typed:
        if name not in self.declarations:
            self.declarations[name] = self._declaration(name, shape)
        context, (declared, kind, words) = self._context, self.declarations[name]
        spec = declared.copy()
        if shape.fixed:
            return Typed(spec["default"], kind)
        if shape.default_from and not shape.default:
            with context.at(shape, "default_from"):
                spec["default"] = scope.formula(shape.default_from, kind)
        if not shape.default_from and (stat := stat_to_choose_from(context, shape)):
            narrow(spec, stat[0], scope.formula(stat[0], Type("several")), has_default=bool(shape.default))
        if shape.fill and not context.odds_only:
            with context.at(shape, "fill"):
                spec["fill"] = to_json(scope.with_fighters.formula(shape.fill, kind))
        if shape.foe_stat:
            with context.at(shape, "foe_stat"):
                like = one_of("stat", self._fighters.stats, shape.foe_stat)
                if declared_type(context, self._fighters.stats[like]).name != kind.name:
                    raise FormulaError(f"This input is {kind}, and the stat '{like}' is not.")
                spec["foe_stat"] = like
        if isinstance(spec["default"], Dice) and not spec["default"]:
            spec["or_none"] = True
        if kind.name == "dice" and context.system.die and self._has_own_die(spec["default"]):
            spec["own_die"] = True
        self.specs[name], self.words[name] = spec, words
        return Typed(reference(name), kind)


def input_spec(
    context: Context, name: str, shape: InputShape | ConditionShape, kind: Type, ends: tuple[Formula | None, ...]
) -> Input:
    """What a roll's input and a condition's field have in common. `ends` are its min and max, kept if constant."""
    spec: Input = {
        "name": name,
        "label": shape.label or label_from(name),
        "help": shape.help,
        "type": kind.name,
        "whose": "you",
        "main": False,
        "hidden": False,
        "by_hand": False,
        "default": kind.start,
    }
    if shape.aliases:
        spec["aliases"] = list(shape.aliases)
    if kind.options and kind != FIGHTER:
        spec["options"] = kind.listed
    low, high = ends
    if kind.name == "number":
        if isinstance(low, int):
            spec["min"] = low
        if isinstance(high, int):
            spec["max"] = high
            if spec.get("min", high) > high:
                context.report.error(shape.place("max"), "value", f"'max' is below 'min', which is {low}.")
        spec["default"] = fitted(spec, 0, 0)
    elif ends != (None, None):
        message = f"{spec['label']} is {kind}; only a number has 'min' and 'max'."
        context.report.error(shape.place("max" if low is None else "min"), "value", message)
    return spec


def _changed(original: InputShape | None, changes: InputShape) -> InputShape:
    replaced = {"default": ""} if changes.given("default_from") else {}
    return original.with_fields(replaced | changes.written, changes.node) if original else changes


def uncapitalized(label: str) -> str:
    first, space, rest = label.partition(" ")
    return in_sentence(first) + space + rest


def _called(label: str, shape: InputShape, kind: Type) -> str:
    if kind.name == "yes-no":
        return uncapitalized(label)
    has_owner = label.partition(" ")[0].lower() in ("your", "the", "foe's", "foe’s")
    return f"your {label}" if shape.whose == "you" and not has_owner else with_article(label)
