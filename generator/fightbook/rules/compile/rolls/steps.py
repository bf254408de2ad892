"""Lists of steps: conditions, cases, outcomes, and procedures filled in."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import count

from fightbook.engine.names import key_name, slug
from fightbook.engine.program.definition import OutcomeStep, Step, outcome_step, unworded
from fightbook.engine.program.formulas import Formula, combine, is_constant, name_of, operands, reference, size
from fightbook.engine.program.rewriting import CASE_MARK, always_ends, public_name
from fightbook.rules import limits
from fightbook.rules.catalog import UnknownError, unknown
from fightbook.rules.compile.context import one_of
from fightbook.rules.compile.types import NONE, FormulaError, Type
from fightbook.rules.problems import AlreadyReportedError, Problem
from fightbook.rules.schema.rolls import NAMING_KINDS, CaseShape, ProcedureShape, StepShape

from .cases import first_that_holds, joined
from .effects import compile_effect
from .loops import compile_loop
from .modifiers import listed_in
from .never_run import is_house_rules_step
from .scope import Scope
from .state import Binding, Gives, Reach, RollState
from .throws import compile_reroll
from .values import compile_value

_HAS_TAG = re.compile(r"""['"]([^'"]+)['"]\s+in\s+tags""")
_UNDECIDED = reference("faulty")  # Stands for a faulty condition, so that the step under it is still checked.


class StepCompiler:
    def __init__(self, roll: RollState) -> None:
        self._roll = roll
        self._context = roll.context
        self._standard_uses = count()

    def compile(self, shapes: Sequence[StepShape]) -> list[Step]:
        return self._steps(shapes, Scope(self._roll), Reach())

    def _steps(self, shapes: Sequence[StepShape], scope: Scope, reach: Reach) -> list[Step]:
        if reach.depth > limits.STEP_DEPTH:
            raise FormulaError(f"Steps are nested past the limit of {limits.STEP_DEPTH} levels.", "limit")
        steps: list[Step] = []
        for shape in shapes:
            self._roll.spend(1)
            if is_house_rules_step(shape.node):
                reached = self._context.house_steps_reached
                reached[shape.place()] = reach.possible or reached.get(shape.place(), False)
            with self._context.at(shape):
                made = self._step(shape, scope, reach)
                steps += made
                if always_ends(made):
                    reach = reach._replace(possible=False, certain=False)
        return steps

    def _step(self, shape: StepShape, scope: Scope, reach: Reach) -> list[Step]:
        if shape.cases:
            return self._cases(shape, scope, reach)
        if self._is_left_out(shape):
            return []
        # An effect's `when` may read fighters, so it stays inside the effect.
        return self._one(shape, True if shape.effect else scope.condition_at(shape, "when", _UNDECIDED), scope, reach)

    def _is_left_out(self, shape: CaseShape) -> bool:
        return self._context.odds_only and shape.kind in ("note", "effect")

    def _one(self, shape: CaseShape, when: Formula, scope: Scope, reach: Reach, mark: str = "") -> list[Step]:
        """Compiles one step or case, to nothing if this roll can't reach it. `mark` is a suffix for its name."""
        kind, node = shape.kind, shape.node
        stale, was_possible, reach = self._roll.stale, reach.possible, reach.under(when)
        start = stale.start()
        if self._context.watch_step:
            self._context.watch_step(shape.place(), scope.step_names())
        if kind in NAMING_KINDS:
            name = scope.new_name(getattr(shape, kind)) + mark
            step, *following = compile_value(shape, name, when, scope, reach)
            if step["kind"] == "roll" and shape.if_no_dice:
                step["if_no_dice"] = self._context.read(shape, "if_no_dice", partial(self._ending, scope, reach), "")
        elif shape.reroll:
            step, *following = compile_reroll(shape, when, scope, possible=reach.possible)
        else:
            step, following = self._unnamed(shape, when, scope, reach), []
        if shape.reads:
            step["reads"] = self._context.read(shape, "reads", scope.wording, None)
        if shape.if_reads:
            step["if_reads"] = self._context.read(shape, "if_reads", scope.wording, None)
        if step["kind"] in ("note", "outcome") and scope.procedures and self._follows_from_a_term(shape):
            step["of_tag"] = True
        if not reach.possible:
            stale.rewind(start)
            if was_possible:
                stale.note_ruled_out(step, node)
            return []
        stale.note_step(step, node, start)
        if step["kind"] == "group" and (not step["steps"] or (when is True and step["reads"] is None)):
            return step["steps"]
        return [step, *following]

    def _follows_from_a_term(self, shape: CaseShape) -> bool:
        tags = self._roll.tags & set(map(slug, _HAS_TAG.findall(shape.when)))
        return any(self._context.catalog.exact(self._context.id, "term", tag) for tag in tags)

    def _cases(self, shape: StepShape, scope: Scope, reach: Reach) -> list[Step]:
        cases, common = shape.each_case, scope.condition_at(shape, "when", _UNDECIDED)
        ends = [case.kind in ("outcome", "outcome_of") for case in cases]
        narrowed = first_that_holds([scope.condition_at(case, "when", _UNDECIDED) for case in cases], ends)
        conditions = [combine("and", common, when) for when in narrowed]
        self._roll.spend(sum(map(size, conditions)))
        name = scope.new_name(getattr(shape, shape.kind)) if shape.kind in NAMING_KINDS else ""
        # Cases that the roll itself decides between each set a name of their own, and one more step gathers them.
        gathers = name and reach.possible and sum(when is not False for when in conditions) > 1
        steps: list[Step] = []
        marked: dict[str, Formula] = {}
        for number, (case, when) in enumerate(zip(cases, conditions, strict=True)):
            mark = f"{CASE_MARK}{number}" if gathers else ""
            with self._context.at(case):
                if name and (case.kind != shape.kind or getattr(case, case.kind) != getattr(shape, shape.kind)):
                    raise FormulaError(f"Each case sets '{public_name(name)}', as the step does.", "step")
                if not self._is_left_out(case):
                    steps += self._one(case if gathers else shape.with_otherwise(case), when, scope, reach, mark)
            marked[name + mark] = when
        return [*steps, self._gathered(shape, name, marked, scope)] if gathers else steps

    def _gathered(self, shape: StepShape, name: str, marked: dict[str, Formula], scope: Scope) -> Step:
        bindings = {key: self._roll.bindings.pop(key, Binding(None)) for key in marked}
        live = [key for key, when in marked.items() if when is not False]
        try:
            otherwise = scope.typed(shape.otherwise) if shape.otherwise else None
            step, binding = joined(name, [(marked[key], bindings[key]) for key in live], otherwise)
        except (FormulaError, AlreadyReportedError):
            self._roll.bind(name, Binding(None))
            raise
        self._roll.bind(name, binding)
        self._roll.words[name] = words = self._roll.words[live[0]].copy()
        if binding.typed and binding.typed.type.options:
            words["options"] = binding.typed.type.options
        return step

    def _unnamed(self, shape: CaseShape, when: Formula, scope: Scope, reach: Reach) -> Step:
        kind, start = shape.kind, unworded(when)
        if kind == "effect":
            if (effect := compile_effect(shape, scope))["when"] is False:
                return {**start, "kind": "group", "steps": []}
            return {**start, "kind": "effect", "effect": effect}
        if kind == "note":
            return {**start, "kind": "note", "text": scope.parts(shape.note)}
        if kind in ("outcome", "outcome_of"):
            return self._outcome(shape, when, scope, reach)
        if kind == "repeat":
            return compile_loop(shape, when, scope, reach, self._steps)
        if kind == "use":
            steps = self._use(shape, scope, reach)
        elif kind == "insert":
            argument = scope.parameters[one_of("parameter", scope.parameters, shape.insert)]
            steps = self._steps(listed_in(argument, "steps").steps, argument.scope, reach)
        else:
            steps = self._steps(shape.steps, scope, reach)
        return {**start, "kind": "group", "steps": steps}

    def _ending(self, scope: Scope, reach: Reach, written: str) -> str:
        """The id of an outcome that a step names, which is noted as a way in which the roll can end."""
        outcome = slug(scope.passed(written)[0])
        if outcome not in self._roll.outcomes:
            error = unknown("outcome", outcome, self._roll.outcomes)
            raise UnknownError(f"{error} Outcomes are declared under 'outcomes'.")
        if reach.possible:
            self._roll.endings.add(outcome)
        return outcome

    def _outcome(self, shape: CaseShape, when: Formula, scope: Scope, reach: Reach) -> OutcomeStep:
        step = outcome_step(NONE, when)
        with self._context.at(shape, shape.kind):
            if shape.outcome:
                step["value"] = self._ending(scope, reach, shape.outcome)
            else:
                typed = scope.typed(shape.outcome_of)
                step["value"] = typed.as_type(Type("choice"))
                for outcome in self._options_of(typed.formula, typed.type):
                    self._ending(Scope(self._roll), reach, outcome)  # An option is never a parameter.
        step["text"] = [] if self._context.odds_only else self._context.read(shape, "say", scope.parts, [])
        for index, written in enumerate(shape.show):
            with self._context.at(shape, "show", index):
                scope.look_up(key_name(written))
                name = scope.full_name(key_name(written))
                binding = self._roll.bindings.get(name)
                if (binding and not binding.ruled_out) or name in self._roll.inputs.specs:
                    step["show"].append(name)
        step["success"] = shape.success
        return step

    def _options_of(self, formula: Formula, kind: Type) -> list[str]:
        if is_constant(formula):
            return [] if formula == NONE else [str(formula)]
        if branches := operands(formula, "if"):
            return self._options_of(branches[1], kind) + self._options_of(branches[2], kind)
        words = self._roll.words.get(name_of(formula))
        named = words.get("options") if words else None
        return [option for option in named or kind.options if option != NONE]

    def _use(self, shape: CaseShape, scope: Scope, reach: Reach) -> list[Step]:
        target = self._context.find(shape.use, "procedure")
        if target.id in scope.procedures:
            raise FormulaError(f"A procedure uses itself: {' → '.join([*scope.procedures, target.id])}.", "step")
        if (procedure := self._context.procedures.get(target.id)) is None:
            raise AlreadyReportedError
        self._roll.uses[target.ref] = reach.possible or self._roll.uses.get(target.ref, False)
        prefixes = (f"{public_name(scope.new_name(shape.as_))}_", *scope.prefixes) if shape.as_ else scope.prefixes
        within, procedures, swapped = scope.within, (*scope.procedures, target.id), scope.swapped != shape.swapped
        if procedure.given("gives"):
            names = frozenset(prefixes[0] + key_name(written) for written in procedure.gives)
            self._roll.givers.append(gives := Gives(target.id, names, f"#{len(self._roll.givers)}"))
            within = (gives, *within)
        inner = Scope(self._roll, {}, prefixes, procedures, within, swapped=swapped)
        self._pass_arguments(shape, scope, procedure, inner)
        errors = self._context.report.error_count
        steps = self._steps(procedure.steps, inner, reach)
        self._roll.stale.note_contents(steps, procedure.node)
        if procedure.standard:
            use = f"{target.id}#{next(self._standard_uses)}"
            for step in steps:
                step["uses"] = [use, *step.get("uses", [])]
        if self._context.report.error_count == errors:
            self._check_gives(procedure, inner)
        return steps

    def _pass_arguments(self, shape: CaseShape, scope: Scope, procedure: ProcedureShape, inner: Scope) -> None:
        """Fills in the parameters of `inner`, the procedure's own scope."""
        given = self._context.by_name(shape, "with", {written: written for written in shape.with_})
        declared = self._context.by_name(procedure, "parameters", {each: each for each in procedure.parameters})
        self._roll.spend(len(declared))
        for name in given.keys() - declared.keys():
            with self._context.at(shape, "with", given[name]):
                raise unknown("parameter", given[name], declared)
        for name, written in declared.items():
            if name in given:
                argument = scope.argument(shape.with_[given[name]], shape, "with", given[name])
            elif str(procedure.parameters[written] or "").lower() == "required":
                raise FormulaError(f"The procedure '{inner.procedures[-1]}' needs '{name}' under 'with'.", "step")
            else:  # A default reads only the parameters before it.
                argument = inner.so_far().argument(procedure.parameters[written], procedure, "parameters", written)
            inner.parameters[name] = argument

    def _check_gives(self, procedure: ProcedureShape, inner: Scope) -> None:
        self._roll.spend(len(procedure.gives))
        for index, written in enumerate(procedure.gives):
            with self._context.at(procedure, "gives", index):
                if inner.new_name(written) not in self._roll.bindings:
                    message = f"The procedure gives '{written}', but no step of it sets that."
                    self._context.report_unless_house_ruled(Problem(self._context.place, "error", "name", message))
