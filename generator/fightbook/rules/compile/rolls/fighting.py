"""A system's `condition` and `fight`, in the form that the engine reads."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Literal

from fightbook.engine.fight.relevance import Relevant, effects_of
from fightbook.engine.fighters.fighting import FOE, YOU, Action, Condition, Fighting, MoveRules, Order
from fightbook.engine.names import key_name
from fightbook.engine.program.definition import Row
from fightbook.engine.program.formulas import Formula, combine, is_constant, name_of, names_in, reference, size, to_json
from fightbook.engine.program.inputs import read_value
from fightbook.rules import limits
from fightbook.rules.compile.conditions import FIGHTER
from fightbook.rules.compile.context import one_of
from fightbook.rules.compile.stats import declared_type, narrow, stat_to_choose_from
from fightbook.rules.compile.types import DICE, NONE, NUMBER, YES_NO, FormulaError, Type, Typed
from fightbook.rules.model import Roll, Table
from fightbook.rules.schema.fighting import ActionShape, ConditionShape, OrderShape
from fightbook.rules.schema.shapes import Shape

from .dependencies import dependencies_of
from .effects import compile_effects
from .inputs import input_spec
from .moves import action_rules, tool_rules
from .scope import Scope
from .state import RollState

_ENDS: tuple[Literal["min", "max"], ...] = ("min", "max")


class FightingCompiler:
    """The constructor compiles the conditions at once, because every `fill` and effect needs their types."""

    def __init__(self, roll: RollState) -> None:
        self._scope = Scope(roll, reads="you")
        self._context = roll.context
        self._fighters = roll.fighters
        self._conditions: dict[str, Condition] = {}
        self._costs: dict[str, int] = {}
        for name, shape in self._fighters.declared.items():
            kind = None
            with self._context.at(shape):
                kind = self._condition(name, shape)
            self._fighters.types[name] = kind
        # A badge may read any condition, its own among them.
        for name, condition in self._conditions.items():
            self._badge(self._fighters.declared[name], condition)

    def compiled(self, rolls: Mapping[str, Roll], tables: Mapping[str, Table]) -> Fighting:
        context, scope, shape = self._context, self._scope, self._context.system.fight
        actions = context.by_name(shape, "actions", shape.actions, ids=True)
        when_out = context.read_each(shape, "rolls_when_out", lambda name: context.find(name, "roll"))
        fighting: Fighting = {
            "conditions": self._conditions,
            "round": shape.round,
            "out": scope.formula_at(shape, "out", YES_NO, False),
            "defeated": scope.formula_at(shape, "defeated" if shape.defeated else "out", YES_NO, False),
            "dead": scope.formula_at(shape, "dead", YES_NO, False),
            "harm": self._named(shape, "harm", "a number or a choice", _is_measure),
            "goes_on": scope.formula_at(shape, "goes_on", YES_NO, False),
            "counter": self._named(shape, "counter", "a fighter", itemgetter("holds_fighter")),
            "round_number": self._named(shape, "round_number", "a number", _holds("number")),
            "no_answer": context.read(shape, "no_answer", scope.parts, []),
            "rolls_when_out": [each.id for each in when_out if each.id in rolls],  # A house rule may ban one.
            "order": None,
            "round_end": compile_effects(shape.round_end, scope),
            "turn_start": compile_effects(shape.turn_start, scope),
            "consequences": compile_effects(shape.consequences, scope),
            "actions": {key: self._action(key, action) for key, action in actions.items()},
            "rolls": {},
        }
        if shape.order:
            with self._context.at(shape.order):
                fighting["order"] = self._order(shape.order, rolls)
        compiled: Fighting = to_json(fighting)
        compiled["dependencies"] = dependencies_of(compiled)
        toward_defeat = Relevant(compiled, [FOE])
        toward_defeat.read(FOE, "", compiled["defeated"])
        measures = (
            name for name, each in self._conditions.items() if (FOE, name) in toward_defeat and _is_measure(each)
        )
        compiled["harm"] = compiled["harm"] or next(measures, "")
        for name, rounds in _usual_rounds(rolls.values()).items():
            compiled["conditions"][name]["rounds"] = rounds
        compiled["rolls"] = _linked(rolls, toward_defeat)
        compiled["rolls"] |= {key: tool_rules(table.name) for key, table in tables.items() if table.program}
        return compiled

    def _condition(self, name: str, shape: ConditionShape) -> Type:
        self._scope.new_name(name)
        if name in self._fighters.stats:
            raise FormulaError(f"'{name}' is a stat. Choose another name, such as '{name}_left'.", "name")
        worked_out = self._scope.typed(shape.be) if shape.be else self._row(shape) if shape.at else None
        if worked_out:
            kind = replace(worked_out.type, written=False)
        else:
            kind = FIGHTER if shape.type == "fighter" else declared_type(self._context, shape)
        ends = {end: self._scope.formula_at(shape, end, NUMBER, None) for end in _ENDS}
        varying = {end: limit for end, limit in ends.items() if not (limit is None or is_constant(limit))}
        field = input_spec(self._context, name, shape, kind, tuple(ends.values()))
        field["or_none"] = field["or_total"] = True
        if worked_out:
            field["default"] = worked_out.formula
        elif shape.default:
            field["default"] = read_value(field, shape.default, self._scope.roll.die)
        elif shape.default_from:
            field["default"] = self._scope.formula(shape.default_from, kind)
        if (held := stat_to_choose_from(self._context, shape)) and not (worked_out or shape.default_from):
            narrow(field, held[0], reference(f"{YOU}.{held[0]}"), has_default=bool(shape.default))
        formulas = [field["default"], *varying.values()]
        # Each read works the other condition out afresh, so a chain of them could double at every link.
        read = (part for each in names_in(*formulas) for part in each.split("."))
        self._costs[name] = sum(map(size, formulas)) + sum(self._costs.get(part, 0) for part in read)
        if self._costs[name] > limits.CONDITION_SIZE:
            message = f"With the conditions that it reads, it is past the limit of {limits.CONDITION_SIZE:,} terms."
            raise FormulaError(message, "limit")
        self._conditions[name] = {
            "field": field,
            "limits": varying,
            "holds_fighter": kind == FIGHTER,
            "worked_out": bool(worked_out),
            "per_round": shape.per_round,
            "hidden": shape.shown.lower() in ("no", "false"),
            "shown": [],
        }
        if shape.account != "no":
            stat = name_of(field["default"]).removeprefix(f"{YOU}.")
            if worked_out or kind.name != "number" or stat not in self._fighters.stats:
                raise FormulaError("An account is a number whose 'default_from' is one stat, such as you.points.")
            self._conditions[name]["account"] = {"stat": stat, "pays_learning": shape.account == "learning"}
        return kind

    def _row(self, shape: ConditionShape) -> Typed:
        target, table = self._context.table(shape.from_)
        if not table.rows:
            raise FormulaError(f"'at' needs a table whose rows have a 'range', and those of {target.name} don't.")
        rows = sorted(table.rows, key=lambda row: -math.inf if row["low"] is None else row["low"])
        return Typed(_row_at(rows, self._scope.formula(shape.at, NUMBER)), table.type)

    def _badge(self, shape: ConditionShape, condition: Condition) -> None:
        if not condition["hidden"]:
            condition["shown"] = self._context.read(shape, "shown", self._scope.parts, [])
        if shape.shown_when:
            condition["shown_when"] = self._scope.formula_at(shape, "shown_when", YES_NO, False)

    def _named(self, shape: Shape, key: str, wanted: str, suits: Callable[[Condition], bool]) -> str:
        """The condition that a key names, if it is given."""
        with self._context.at(shape, key):
            if name := key_name(getattr(shape, key)):
                self._fighters.type_of(name)  # Raises for an unknown name.
                if not (condition := self._conditions.get(name)) or condition["worked_out"] or not suits(condition):
                    raise FormulaError(f"'{key}' names a condition that stores {wanted}.")
            return name
        return ""

    def _action(self, key: str, shape: ActionShape) -> Action:
        self._scope.formula_at(shape, "when", YES_NO, True)  # An action has no foe, so refuse foe.NAME.
        effects = compile_effects(shape.effects, self._scope)
        return {**action_rules(key, shape, self._scope), "rest": shape.rest, "effects": effects}

    def _order(self, shape: OrderShape, rolls: Mapping[str, Roll]) -> Order | None:
        target, value = self._context.find(shape.roll, "roll"), key_name(shape.value)
        if target.banned:
            return None  # The GM sets the order.
        declared = self._named(shape, "declared", "a number", _holds("number"))
        usual_passes = reference(f"{YOU}.{declared}") if declared else 1
        order: Order = {
            "roll": target.id,
            "value": value,
            "lowest_first": shape.first == "lowest",
            "once": shape.once,
            "follows_changes": shape.follows_changes,
            "simultaneous": shape.simultaneous,
            "tied": self._named(shape, "tied", "yes or no", _holds("yes-no")),
            "interrupts": shape.interrupts,
            "declared": declared,
            "declared_value": self._named(shape, "declared_value", "a number or dice", _holds("number", "dice")),
            "declared_fact": self._named(shape, "declared_fact", "yes or no", _holds("yes-no")),
            "passes": self._scope.formula_at(shape, "passes", NUMBER, usual_passes),
            "spent": self._scope.formula_at(shape, "spent", NUMBER, 0),
        }
        with self._context.at(shape, "value"):
            if target.id in rolls and (program := rolls[target.id].program):
                amounts = [name for name, words in program["names"].items() if "options" not in words]
                one_of(f"number or dice in {target.name} called", amounts, value)
        with self._context.at(shape, "declared_value"):
            if shape.declared_value and not shape.declared:
                raise FormulaError("'declared_value' needs 'declared'.")
        with self._context.at(shape, "declared_fact"):
            if (fact := order["declared_fact"]) and fact not in map(key_name, self._context.system.fight.attack):
                raise FormulaError(f"'declared_fact' needs a fact called '{fact}' under 'attack'.")
        if shape.by_side:
            order["by_side"] = self._scope.formula_at(shape, "by_side", DICE, 0)
        return order


def _usual_rounds(rolls: Iterable[Roll]) -> dict[str, int]:
    """The length of each condition that every roll brings on for the same number of rounds."""
    lengths: dict[str, list[Formula]] = {}
    for effect in (each for roll in rolls if roll.program for each in effects_of(roll.program)):
        if effect["value"] not in (0, False):
            lasts = effect["lasts"]
            length = lasts["length"] if lasts and lasts["unit"] == "rounds" and not lasts["after"] else 0
            lengths.setdefault(effect["condition"], []).append(length)
    return {
        name: first
        for name, (first, *others) in lengths.items()
        if isinstance(first, int) and first > 0 and all(other == first for other in others)
    }


def _linked(rolls: Mapping[str, Roll], toward_defeat: Relevant) -> dict[str, MoveRules]:
    """Each roll's rules, with what follows from the rest of the game."""
    reactions = {key: each for key, roll in rolls.items() if (each := roll.rules["reaction"])}
    linked: dict[str, MoveRules] = {}
    for key, roll in rolls.items():
        rules, program = roll.rules, roll.program
        inputs = {spec["name"] for spec in program["inputs"]} if program else set()
        is_attack = rules["aimed"] and rules["role"] in ("action", "free")
        answers = [
            each
            for each, reaction in reactions.items()
            if (inputs & reaction["sets"].keys() if reaction["sets"] else is_attack)
        ]
        harms = any(toward_defeat.is_changed_by(each, YOU, FOE) for each in (effects_of(program) if program else ()))
        aimed, facts = rules["aimed"] or bool(answers), rules["facts"] if answers else {}
        linked[key] = {**rules, "aimed": aimed, "harms": harms, "answers": answers, "facts": facts}
    return linked


def _is_measure(condition: Condition) -> bool:
    return not condition["worked_out"] and (condition["field"]["type"] == "number" or "options" in condition["field"])


def _holds(*types: str) -> Callable[[Condition], bool]:
    return lambda condition: condition["field"]["type"] in types


def _row_at(rows: list[Row], number: Formula) -> Formula:
    """Halves the rows at each level, so that a long table doesn't make a deep formula."""
    middle = len(rows) // 2
    low, high = rows[middle]["low"], rows[middle]["high"]
    above = low is None or combine(">=", number, low)
    if middle:
        return combine("if", above, _row_at(rows[middle:], number), _row_at(rows[:middle], number))
    below = high is None or combine("<=", number, high)
    return combine("if", combine("and", above, below), rows[0]["id"], NONE)
