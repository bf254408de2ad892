"""The steps that name a value: roll, table, let and choose."""

from functools import partial

from fightbook.engine.dice.details import counted_face
from fightbook.engine.names import label_from
from fightbook.engine.program.definition import (
    AnyStep,
    ChooseStep,
    LetStep,
    Name,
    NamingStep,
    RollStep,
    Step,
    TableStep,
)
from fightbook.engine.program.formulas import combine, is_constant, reference
from fightbook.engine.program.rewriting import constant_of, public_name
from fightbook.engine.program.text import in_sentence, with_article
from fightbook.rules.compile.types import DICE, NUMBER, YES_NO, FormulaError, Type, Typed, common_type
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.rolls import CaseShape, KeptShape

from .choices import compile_choice
from .dice_options import compile_options
from .dice_slips import refuse_slips
from .follow_ups import FollowUps, roll_step, table_step
from .modifiers import compile_modifiers
from .scope import Scope, column_of
from .shared import Binding


def claim(scope: Scope, name: str, binding: Binding) -> bool:
    """Binds a name. False if the step is ruled out and an earlier step has bound the name already."""
    earlier = scope.shared.bindings.get(name)
    if earlier and not earlier.ruled_out:
        if binding.ruled_out or binding.typed is None:
            return False
        raise FormulaError(
            f"'{public_name(name)}' is set by an earlier step. Choose another name, or use 'as'.", "name"
        )
    if name in scope.shared.inputs.declared and binding.typed:
        raise FormulaError(f"'{name}' is an input. Choose another name.", "name")
    scope.shared.bindings[name] = binding
    return True


def words_for(shape: CaseShape | KeptShape, name: str, kind: Type, scope: Scope) -> Name:
    label = scope.label(shape.label) or label_from(public_name(name))
    called = in_sentence(label) if kind == YES_NO else with_article(label)
    words: Name = {"label": label, "called": scope.label(shape.called) or called}
    if isinstance(shape, CaseShape):
        if shape.let and shape.quiet and not shape.called:
            words["called"] = ""
        if shape.choose and kind == YES_NO and not shape.called:
            words["called"], words["opposite"] = f"you said yes to “{label}”", f"you said no to “{label}”"
        if shape.opposite:
            words["opposite"] = scope.label(shape.opposite)
        if shape.unit:
            words["unit"] = shape.unit
    if kind.options:
        words["options"] = kind.options
    return words


def compile_value(
    shape: CaseShape, name: str, start: AnyStep, scope: Scope, *, possible: bool, certain: bool
) -> list[Step]:
    """The step, and any that its table's rows call for. `possible` and `certain`: it can, or must, be reached."""
    context = scope.shared.context
    naming: NamingStep = {**start, "name": name, "value": DICE.zero, "otherwise": 0, "worked": ""}
    compiled: tuple[RollStep | TableStep | LetStep | ChooseStep, Type] | None
    if shape.roll:
        compiled = _roll(shape, naming, scope), NUMBER
    elif shape.choose:
        compiled = compile_choice(shape, naming, scope)
    else:
        compiled = _table(shape, naming, scope) if shape.table else _let(shape, naming, scope)
    if compiled is None:
        claim(scope, name, Binding(None, ruled_out=not possible))
        raise AlreadyReportedError
    step, kind = compiled
    step["otherwise"] = kind.zero
    if shape.otherwise:
        with context.at(shape, "otherwise"):
            otherwise = scope.typed(shape.otherwise)
            kind = NUMBER if shape.roll else common_type(kind, otherwise.type)
            if kind == DICE and step["kind"] == "let" and not step["of_dice"]:
                step["value"], step["of_dice"] = combine("as_dice", step["value"]), True
                for modifier in step["modifiers"]:
                    modifier["add"] = combine("as_dice", modifier["add"])
            step["otherwise"] = otherwise.as_type(kind)
    step["worked"] = scope.label(shape.worked)
    value = reference(name) if possible else step["otherwise"]
    if certain and (step["kind"] == "let" or step["kind"] == "table") and (constant := constant_of(step)) is not None:
        value = constant
    typed, follow_ups = Typed(value, kind), FollowUps(context)
    binding = Binding(typed, ruled_out=not possible)
    if step["kind"] == "roll":
        has_wild = bool(shape.wild or context.system.dice_options.wild)
        binding = Binding(typed, partial(_detail, shape, step, has_wild, possible), not possible)
    if step["kind"] == "table":
        with context.at(shape, "from"):
            results = follow_ups.follow(name, context.table(shape.from_)[1]).results
            binding = Binding(typed, partial(_cell_or_throw, typed, results, possible), not possible)
    if claim(scope, name, binding):
        scope.shared.words.update({name: words_for(shape, name, kind, scope), **follow_ups.words})
        if step["kind"] == "roll":
            scope.shared.throws[name] = binding, step
    return [step, *follow_ups.steps]


def _cell_or_throw(row: Typed, called_for: dict[str, Typed], possible: bool, column: str) -> Typed:
    """A row's cell or, where that calls for a throw, what was thrown."""
    if not (thrown := called_for.get(column)):
        return column_of(row, column)
    return thrown if possible else Typed(thrown.type.zero, thrown.type)


def _detail(shape: CaseShape, step: RollStep, has_wild: bool, possible: bool, detail: str) -> Typed:
    """What a formula can read of a throw besides its total: `attack.natural`, `attack.margin` and so on."""
    offered = ["natural", "highest", "lowest", "alike", "ones", *["wild"] * has_wild, *["margin"] * bool(shape.against)]
    if detail not in offered and counted_face(detail) is None:
        counting = f" To count a face, write showing({shape.roll}, 6)."
        raise FormulaError(f"'{shape.roll}' has {', '.join(offered)}, but no '{detail}'.{counting}")
    if detail == "margin":
        total = reference(step["name"]) if possible else step["otherwise"]
        return Typed(combine("-", total, step["against"] or 0), NUMBER)
    return Typed(reference(f"{step['name']}.{detail}") if possible else 0, NUMBER)


def _roll(shape: CaseShape, naming: NamingStep, scope: Scope) -> RollStep:
    context, step = scope.shared.context, roll_step(naming, scope.side(shape.by))
    with context.at(shape, "dice"):
        dice = scope.typed(shape.dice)
        if dice.type == NUMBER and is_constant(dice.formula):
            raise FormulaError(f"'{shape.dice}' has no dice. Write it like 1d20.", "dice")
        step["value"] = dice.as_type(DICE)
    step["modifiers"] = compile_modifiers(shape.modifiers, scope, DICE)
    if shape.against:
        with context.at(shape, "against"):
            step["against"] = scope.formula(shape.against, NUMBER)
    step["options"] = compile_options(shape, scope)
    if shape.node.amended.isdisjoint(("dice", "count_from")):  # A house rule can't reword the rest of the step.
        with context.at(shape, "dice"):
            refuse_slips(shape.dice, step, scope.shared.die)
    return step


def _table(shape: CaseShape, naming: NamingStep, scope: Scope) -> tuple[TableStep, Type] | None:
    context = scope.shared.context
    with context.at(shape, "from"):
        target, table = context.table(shape.from_)
        if not table.rows or not (shape.at or table.shape.dice):
            needs = "'at', the number to look up" if table.rows else "a table whose rows have a 'range'"
            raise FormulaError(f"{target.name} can't be thrown on. This step needs {needs}.", "step")
        with context.at(shape, "at"):
            step = table_step(context, naming, target.id, scope.formula(shape.at, NUMBER) if shape.at else None)
            return {**step, "quiet": shape.quiet}, table.type
    return None


def _let(shape: CaseShape, naming: NamingStep, scope: Scope) -> tuple[LetStep, Type] | None:
    with scope.shared.context.at(shape, "be"):
        typed = scope.typed(shape.be)
        step: LetStep = {
            **naming,
            "kind": "let",
            "value": typed.formula,
            "modifiers": [],
            "of_dice": typed.type == DICE,
            "quiet": shape.quiet,
        }
        if shape.modifiers:
            typed.as_type(DICE)
            step["modifiers"] = compile_modifiers(shape.modifiers, scope, typed.type)
        return step, typed.type
    return None
