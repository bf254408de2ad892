"""Modifier lines. Each is at once a term in the roll, a line of wording and, with `if` or `each`, a form control."""

from pydantic import BaseModel

from fightbook.engine.dice.codes import Dice
from fightbook.engine.names import key_name
from fightbook.engine.program.definition import Modifier, Part
from fightbook.engine.program.formulas import Formula, combine
from fightbook.engine.wording.by_hand import modifier_amount
from fightbook.rules import limits
from fightbook.rules.compile.types import DICE, NUMBER, YES_NO, FormulaError, Type, Typed
from fightbook.rules.house_rules.marks import has_new_logic
from fightbook.rules.reading.nodes import Map
from fightbook.rules.schema.rolls import InputShape, ModifierShape, StepShape
from fightbook.rules.schema.shapes import Many, shaped

from .inputs import uncapitalized
from .scope import Argument, Scope


class _Lists(BaseModel):
    modifiers: Many[ModifierShape] = []
    steps: Many[StepShape] = []


def listed_in(argument: Argument, key: str) -> _Lists:
    """A parameter's value as a list of "modifiers" or of "steps"."""
    if argument.node == []:
        return _Lists()
    holder = Map({key: argument.node}).at(argument.holder.place(*argument.path))
    return shaped(_Lists, holder, argument.scope.context.report) or _Lists()


def compile_modifiers(
    shapes: list[ModifierShape], scope: Scope, wanted: Type, condition: Formula = True, depth: int = 0
) -> list[Modifier]:
    context = scope.context
    result: list[Modifier] = []
    for shape in shapes:
        with context.at(shape):
            scope.roll.spend(1)
            when = combine("and", condition, scope.condition(shape.when))
            if not shape.from_:
                result.append(_modifier(shape, scope, wanted, when))
            elif depth > limits.STEP_DEPTH:
                message = f"Lists of modifiers include one another past the limit of {limits.STEP_DEPTH}."
                raise FormulaError(message, "limit")
            elif argument := scope.parameters.get(key_name(shape.from_)):
                listed = listed_in(argument, "modifiers").modifiers
                result += compile_modifiers(listed, argument.scope, wanted, when, depth + 1)
            else:
                target, table = context.table(shape.from_)
                if not table.shape.modifiers:
                    raise FormulaError(f"{target.name} is not a checklist of modifiers.", "step")
                if when is not False:
                    scope.roll.uses[target.ref] = True
                result += compile_modifiers(table.shape.modifiers, scope, wanted, when, depth + 1)
    result = [modifier for modifier in result if modifier["add"] and modifier["when"]]
    if len(result) > limits.MODIFIERS:
        raise FormulaError(f"The step is past the limit of {limits.MODIFIERS} modifiers.", "limit")
    return result


def _modifier(shape: ModifierShape, scope: Scope, wanted: Type, when: Formula) -> Modifier:
    amount = scope.typed(shape.add)
    box = scope.label(shape.if_ or shape.each)
    modifier = Modifier(add=amount.as_type(wanted), label=scope.label(shape.for_) or box, when=when, reads=None)
    if box:
        name = key_name(shape.input or box)
        if not name:
            raise FormulaError(f"'{box}' has no letters to make a name from. Give one with 'input'.", "name")
        if name not in (declared := scope.roll.inputs.declared):
            declared[name] = InputShape(label=box, type="yes-no") if shape.if_ else InputShape(label=box, min=0)
        value = scope.roll.inputs.typed(name, Scope(scope.roll))
        if shape.if_:
            modifier["when"] = combine("and", when, value.as_type(YES_NO))
        else:
            each = combine("repeated" if amount.type == DICE else "*", amount.formula, value.as_type(NUMBER))
            modifier["add"] = Typed(each, amount.type).as_type(wanted)
            if isinstance(amount.formula, int | Dice) and when is True and amount.type in (NUMBER, DICE):
                one = modifier_amount({**modifier, "add": amount.formula}, {}, scope.roll.die)
                modifier["reads"] = [Part(text=f"{one} for each {uncapitalized(box)}")]
    generated = modifier["reads"]
    if shape.reads and (written := scope.wording(shape.reads)) is not None:
        modifier["reads"] = written
    scope.roll.stale.note_modifier(modifier, shape.node)
    if has_new_logic(shape.node) and "reads" not in shape.node.amended:
        modifier["reads"] = generated
    modifier["label"] = modifier["label"] or "Modifier"
    return modifier
