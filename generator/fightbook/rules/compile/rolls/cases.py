"""`cases`: one step written several ways, of which the first that applies is run."""

from functools import partial, reduce

from fightbook.engine.program.definition import LetStep, let_step
from fightbook.engine.program.formulas import Formula, combine, is_constant, operands, reference
from fightbook.rules.compile.types import DICE, Typed, common_type
from fightbook.rules.problems import AlreadyReportedError

from .state import Binding


def first_that_holds(conditions: list[Formula], ends: list[bool]) -> list[Formula]:
    """Each condition, narrowed to where no earlier one holds. A case that `ends` the roll needs no ruling out."""
    narrowed = []
    for position, own in enumerate(conditions):
        earlier = [each for each, final in zip(conditions[:position], ends, strict=False) if each is True or not final]
        rivals = [each for each in earlier if not _excludes(each, own)]
        narrowed.append(reduce(partial(combine, "and"), [*map(_negated, rivals), own]))
    return narrowed


def joined(name: str, cases: list[tuple[Formula, Binding]], otherwise: Typed | None) -> tuple[LetStep, Binding]:
    """One name for the value of whichever case has run. Each comes with its condition and its own binding."""
    values = [binding.typed for _, binding in cases if binding.typed]
    if len(values) < len(cases):
        raise AlreadyReportedError
    details = [binding.detail for _, binding in cases if binding.detail]

    def whichever(each: list[Typed], failing_all: Typed | None = None) -> Typed:
        kind = reduce(common_type, [typed.type for typed in (*each, failing_all) if typed])
        formula = failing_all.as_type(kind) if failing_all else kind.zero
        for (when, _), typed in reversed(list(zip(cases, each, strict=True))):
            formula = combine("if", when, typed.as_type(kind), formula)
        return Typed(formula, kind)

    def detail(key: str) -> Typed:
        return whichever([of_case(key) for of_case in details])

    value = whichever(values, otherwise)
    kind = value.type
    step: LetStep = {**let_step(name, value.formula), "otherwise": kind.zero, "of_dice": kind == DICE, "quiet": True}
    return step, Binding(Typed(reference(name), kind), detail if details else None)


def _negated(condition: Formula) -> Formula:
    return next(iter(operands(condition, "not")), combine("not", condition))


def _excludes(first: Formula, second: Formula) -> bool:
    """Whether the two conditions set one value equal to two constants. Such a rival is left out of the text."""
    left, right = operands(first, "=="), operands(second, "==")
    if not (left and right and left[0] == right[0]):
        return False
    return is_constant(left[1]) and is_constant(right[1]) and left[1] != right[1]
