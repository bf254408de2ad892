"""`repeat`: a loop, and the values that it keeps from one pass to the next."""

from collections.abc import Callable
from dataclasses import replace

from fightbook.engine.limits import REPEATS
from fightbook.engine.program.definition import Kept, Part, RepeatStep, Step, unworded
from fightbook.engine.program.formulas import Formula, combine, reference
from fightbook.engine.program.rewriting import walk, weight
from fightbook.rules import limits
from fightbook.rules.compile.types import DICE, NUMBER, YES_NO, FormulaError, Type, Typed, common_type
from fightbook.rules.problems import AlreadyReportedError, Report
from fightbook.rules.schema.rolls import CaseShape, KeptShape, StepShape

from .formulas import added, extreme
from .scope import Scope
from .state import Binding, Reach
from .values import words_for

_CompileSteps = Callable[[list[StepShape], Scope, Reach], list[Step]]


def compile_loop(
    shape: CaseShape, when: Formula, scope: Scope, reach: Reach, compile_steps: _CompileSteps
) -> RepeatStep:
    context, roll = scope.context, scope.roll
    if reach.loops >= limits.LOOP_DEPTH:
        raise FormulaError(f"Loops are nested past the limit of {limits.LOOP_DEPTH}.", "limit")
    passes = scope.formula_at(shape, "repeat", NUMBER, 1)
    if isinstance(passes, int) and passes > REPEATS:
        context.report.error(shape.place("repeat"), "limit", f"A loop runs at most {REPEATS} times.")
    keeps = {scope.new_name(written): kept for written, kept in shape.keep.items()}
    errors = context.report.error_count
    starts = {name: context.read(kept, "start", scope.typed, Typed(0, NUMBER)) for name, kept in keeps.items()}
    if context.report.error_count > errors:
        raise AlreadyReportedError
    counter = scope.new_name(shape.counter) if shape.counter else f"pass {reach.loops + 1}"
    roll.words[counter] = {"label": "Pass", "called": "the number of the pass"}

    def inside(types: dict[str, Type]) -> tuple[RepeatStep, dict[str, Type]]:
        """The loop if its kept values have these types, and the types that they have after a pass."""
        outer, found = dict(roll.bindings), dict(types)
        for name, kind in {counter: NUMBER, **types}.items():
            roll.bind(name, Binding(Typed(reference(name), kind), ruled_out=not reach.possible))
        steps = compile_steps(shape.steps, scope, reach._replace(certain=reach.possible, loops=reach.loops + 1))
        keep = [Kept(name=name, start=0, next=0, reads=[]) for name in keeps]
        for compiled, (name, kept) in zip(keep, keeps.items(), strict=True):
            with context.at(kept):
                found[name] = _kept(kept, compiled, Typed(reference(name), types[name]), counter, scope)
        step: RepeatStep = {
            **unworded(when),
            "kind": "repeat",
            "value": passes,
            "steps": steps,
            "counter": counter,
            "keep": keep,
            "until": bool(shape.until) and scope.condition_at(shape, "until"),
            "weight": 0,
        }
        roll.bindings = outer
        return step, found

    # A kept value's type depends on the steps, which may read the value. So a trial, whose problems go unreported,
    # finds the types. The usual loop is sound and keeps only numbers, and then the trial stands.
    report, spent, changes, checks_options = context.report, roll.size, roll.stale.start(), roll.checks_options
    keeps_numbers = all(start.type == NUMBER for start in starts.values())
    context.report, roll.checks_options = (trial := Report()), checks_options and keeps_numbers
    try:
        step, types = inside({name: start.type for name, start in starts.items()})
    finally:
        context.report, roll.checks_options = report, checks_options
    if trial.problems or not keeps_numbers or any(kind != NUMBER for kind in types.values()):
        roll.size = spent
        roll.stale.rewind(changes)
        step, types = inside(types)
    for compiled, (name, kept) in zip(step["keep"], keeps.items(), strict=True):
        kind = types[name]
        with context.at(kept):
            compiled["start"] = starts[name].as_type(kind) if kept.start else kind.zero
        if compiled["start"] != kind.zero and not kept.reads:
            compiled["reads"] += [
                Part(text=" It starts at "),
                Part(text="…", formula=compiled["start"]),
                Part(text="."),
            ]
        value = reference(name) if reach.possible else compiled["start"]
        if roll.bind(name, Binding(Typed(value, kind), ruled_out=not reach.possible)):
            roll.words[name] = words_for(kept, name, kind, scope)
    step["weight"] = sum(map(weight, walk([step])))
    return step


def _kept(kept: KeptShape, compiled: Kept, before: Typed, counter: str, scope: Scope) -> Type:
    value = scope.typed(kept.sum or kept.highest or kept.next)
    said, name = Part(text="…", formula=value.formula), Part(text="…", formula=before.formula)
    if kept.sum and value.type == YES_NO:
        words = [name, Part(text=" goes up by 1 if "), said]
        after = added("+", before, Typed(combine("if", value.formula, 1, 0), NUMBER))
    elif kept.sum:
        words, after = [Part(text="add "), said, Part(text=" to "), name], added("+", before, value)
    elif kept.highest:
        words = [name, Part(text=" is the highest so far of "), said]
        after = extreme("max", before if kept.start else Typed(before.formula, value.type), value)
        if not kept.start:
            is_first = combine("==", reference(counter), 1)
            after = Typed(combine("if", is_first, value.formula, after.formula), after.type)
    else:
        kind = common_type(before.type, value.type)
        words = [name, Part(text=" becomes "), said]
        after = Typed(value.as_type(kind), replace(kind, written=False))
    # Sums aren't checked against the limit as products are, and only a loop can make them grow without end.
    grows = not kept.highest and after.type in (NUMBER, DICE)
    compiled["next"] = combine("bounded", after.formula) if grows else after.formula
    compiled["reads"] = [*words, Part(text=".")]
    if kept.reads and (written := scope.wording(kept.reads)) is not None:
        compiled["reads"] = written
    return after.type
