"""The steps that name a value: roll, table, let and choose."""

from collections.abc import Callable
from functools import partial

from fightbook.engine.names import label_from, option_for
from fightbook.engine.program.definition import (
    ChooseStep,
    LetStep,
    Name,
    NamingStep,
    RollStep,
    Step,
    TableStep,
    let_step,
)
from fightbook.engine.program.formulas import Formula, combine, reference
from fightbook.engine.program.rewriting import constant_of, public_name
from fightbook.engine.program.text import in_sentence, with_article
from fightbook.rules import limits
from fightbook.rules.compile.context import labelled
from fightbook.rules.compile.types import DICE, NUMBER, YES_NO, FormulaError, Type, Typed, common_type
from fightbook.rules.problems import AlreadyReportedError
from fightbook.rules.schema.rolls import CaseShape, KeptShape

from .follow_ups import FollowUps, naming_step, table_step
from .modifiers import compile_modifiers
from .scope import Scope, column_of
from .state import Binding, Reach
from .throws import compile_roll, detail_of

_YES_NO = {"no": "No", "yes": "Yes"}


def words_for(shape: CaseShape | KeptShape, name: str, kind: Type, scope: Scope) -> Name:
    if scope.context.odds_only:
        return kind.named(name, name)
    label = scope.label(shape.label) or label_from(public_name(name))
    called = scope.label(shape.called) or (in_sentence(label) if kind == YES_NO else with_article(label))
    if isinstance(shape, KeptShape):
        return kind.named(label, called)
    opposite = scope.label(shape.opposite)
    if shape.let and shape.quiet and not shape.called:
        called = ""
    if shape.choose and kind == YES_NO and not shape.called:
        called, opposite = f"you said yes to “{label}”", opposite or f"you said no to “{label}”"
    return kind.named(label, called, opposite, shape.unit)


def compile_value(shape: CaseShape, name: str, when: Formula, scope: Scope, reach: Reach) -> list[Step]:
    """The step, and any that its table's rows call for."""
    context, roll, naming = scope.context, scope.roll, naming_step(name, when, DICE.zero)
    compiled: tuple[RollStep | TableStep | LetStep | ChooseStep, Type] | None = None
    if shape.roll:
        compiled = compile_roll(shape, naming, scope), NUMBER
    else:
        with context.at(shape, "from" if shape.table or shape.from_ else "options" if shape.choose else "be"):
            compiled = (_table if shape.table else _choose if shape.choose else _let)(shape, naming, scope)
    if compiled is None:
        roll.bind(name, Binding(None, ruled_out=not reach.possible))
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
    value = reference(name) if reach.possible else step["otherwise"]
    if reach.certain and (step["kind"] == "let" or step["kind"] == "table"):
        value = value if (constant := constant_of(step)) is None else constant
    typed, follow_ups = Typed(value, kind), FollowUps(context)
    detail: Callable[[str], Typed] | None = None
    if step["kind"] == "roll":
        detail = partial(detail_of, shape, step, bool(shape.wild or context.system.dice_options.wild), reach.possible)
    if step["kind"] == "table":
        with context.at(shape, "from"):
            results = follow_ups.follow(name, context.table(shape.from_)[1]).results
            detail = partial(_cell_or_throw, typed, results, reach.possible)
    if roll.bind(name, binding := Binding(typed, detail, ruled_out=not reach.possible)):
        roll.words.update({name: words_for(shape, name, kind, scope), **follow_ups.words})
        if step["kind"] == "roll":
            roll.throws[name] = binding, step
    return [step, *follow_ups.steps]


def _cell_or_throw(row: Typed, called_for: dict[str, Typed], possible: bool, column: str) -> Typed:
    """A row's cell or, where that calls for a throw, what was thrown."""
    if not (thrown := called_for.get(column)):
        return column_of(row, column)
    return thrown if possible else Typed(thrown.type.zero, thrown.type)


def _table(shape: CaseShape, naming: NamingStep, scope: Scope) -> tuple[TableStep, Type]:
    target, table = scope.context.table(shape.from_)
    if not table.rows or not (shape.at or table.shape.dice):
        needs = "'at', the number to look up" if table.rows else "a table whose rows have a 'range'"
        raise FormulaError(f"{target.name} can't be thrown on. This step needs {needs}.", "step")
    with scope.context.at(shape, "at"):
        step = table_step(scope.context, naming, target.id, scope.formula(shape.at, NUMBER) if shape.at else None)
        return {**step, "quiet": shape.quiet}, table.type
    raise AlreadyReportedError


def _let(shape: CaseShape, naming: NamingStep, scope: Scope) -> tuple[LetStep, Type]:
    typed = scope.typed(shape.be)
    step: LetStep = {**let_step(naming["name"], typed.formula), "when": naming["when"]}
    step["of_dice"], step["quiet"] = typed.type == DICE, shape.quiet
    if shape.modifiers:
        typed.as_type(DICE)  # Refuses all but numbers and dice.
        step["modifiers"] = compile_modifiers(shape.modifiers, scope, typed.type)
    return step, typed.type


def _choose(shape: CaseShape, naming: NamingStep, scope: Scope) -> tuple[ChooseStep, Type]:
    context = scope.context
    choice = context.table(shape.from_)[1].type if shape.from_ else Type("choice", labelled(shape.options) or _YES_NO)
    labels = choice.options
    if not 2 <= len(labels) <= limits.CHOICE_OPTIONS:
        raise FormulaError(f"A question has 2 to {limits.CHOICE_OPTIONS} options, not {len(labels)}.", "limit")
    kind = YES_NO if labels.keys() == _YES_NO.keys() else choice

    def default(text: str) -> Formula:
        if kind is choice and (lone := option_for(labels, text)):
            return lone  # YAML strips the quotes from a lone option.
        typed = scope.typed(text)
        formula = typed.as_type(kind)
        for option in typed.type.options:
            if option not in labels:
                raise FormulaError(f"The default can be '{option}', which is not one of {', '.join(labels)}.")
        return formula

    first: Formula = kind.start
    step: ChooseStep = {
        **naming,
        "kind": "choose",
        "by": scope.side(shape.by),
        "ask": [] if context.odds_only else context.read(shape, "ask", scope.parts, []),
        "value": context.read(shape, "default", default, first),
        "options": choice.listed,
        "yes_no": kind is YES_NO,
    }
    return step, kind
