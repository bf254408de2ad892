"""Lists of steps: conditions, outcomes, loops, and procedures filled in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from fightbook.engine import limits as engine_limits
from fightbook.engine.names import key_name, slug
from fightbook.engine.program.definition import Kept, OutcomeStep, Part, RepeatStep, Step, outcome_step, unworded
from fightbook.engine.program.formulas import Formula, combine, is_constant, name_of, operands, reference, size, to_json
from fightbook.engine.program.rewriting import CASE_MARK, always_ends, public_name, rewritten, walk, weight
from fightbook.rules import limits
from fightbook.rules.catalog import UnknownError, unknown
from fightbook.rules.compile.types import DICE, NONE, NUMBER, YES_NO, FormulaError, Type, Typed, common_type
from fightbook.rules.problems import AlreadyReportedError, Problem, Report
from fightbook.rules.schema.rolls import NAMING_KINDS, CaseShape, KeptShape, ProcedureShape, StepShape

from .cases import first_that_holds, joined
from .effects import compile_effect
from .formulas import added, extreme
from .modifiers import listed_in
from .never_run import is_house_rules_step
from .rerolls import compile_reroll
from .scope import Scope
from .shared import Binding, Shared
from .values import claim, compile_value, words_for

_HAS_TAG = re.compile(r"""['"]([^'"]+)['"]\s+in\s+tags""")


class _Reach(NamedTuple):
    """Whether a roll can get to a list of steps, whether it must, and how deep the list is nested."""

    possible: bool = True
    certain: bool = True
    depth: int = 0
    loops: int = 0

    def under(self, when: Formula) -> "_Reach":
        return _Reach(self.possible and when is not False, self.certain and when is True, self.depth + 1, self.loops)


class StepCompiler:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._context = shared.context
        self._standard_uses = count()

    def compile(self, shapes: list[StepShape]) -> list[Step]:
        return self._steps(shapes, Scope(self._shared), _Reach())

    def _steps(self, shapes: list[StepShape], scope: Scope, reach: _Reach) -> list[Step]:
        if reach.depth > limits.STEP_DEPTH:
            raise FormulaError(f"Steps are nested past the limit of {limits.STEP_DEPTH} levels.", "limit")
        steps: list[Step] = []
        for shape in shapes:
            self._shared.spend(1)
            if is_house_rules_step(shape.node):
                reached = self._context.house_steps_reached
                reached[shape.place()] = reach.possible or reached.get(shape.place(), False)
            with self._context.at(shape):
                made = self._step(shape, scope, reach)
                steps += made
                if always_ends(made):
                    reach = reach._replace(possible=False, certain=False)
        return steps

    def _step(self, shape: StepShape, scope: Scope, reach: _Reach) -> list[Step]:
        if shape.cases:
            return self._cases(shape, scope, reach)
        # An effect's `when` may read fighters, so it stays inside it.
        return self._one(shape, True if shape.effect else self._when(shape, scope), scope, reach)

    def _when(self, shape: CaseShape, scope: Scope) -> Formula:
        if not shape.when:
            return True
        with self._context.at(shape, "when"):
            return scope.condition(shape.when)
        return reference("faulty")

    def _one(self, shape: CaseShape, when: Formula, scope: Scope, reach: _Reach, mark: str = "") -> list[Step]:
        """Compiles one step or case, to nothing if this roll can't reach it. `mark` is a suffix for its name."""
        kind = shape.kind
        if self._context.odds_only and kind in ("note", "effect"):
            return []
        stale, was_possible, reach = self._shared.stale, reach.possible, reach.under(when)
        start = stale.start()
        if self._context.watch_step:
            self._context.watch_step(shape.place(), scope.step_names())
        if kind in NAMING_KINDS:
            name = scope.new_name(getattr(shape, kind)) + mark
            step, *following = compile_value(
                shape, name, unworded(when), scope, possible=reach.possible, certain=reach.certain
            )
            if step["kind"] == "roll" and shape.if_no_dice:
                with self._context.at(shape, "if_no_dice"):
                    step["if_no_dice"] = self._outcome_id(shape.if_no_dice, scope, reach)
        elif shape.reroll:
            step, *following = compile_reroll(shape, when, scope, possible=reach.possible)
        else:
            step, following = self._unnamed(shape, when, scope, reach), []
        if shape.reads:
            with self._context.at(shape, "reads"):
                step["reads"] = scope.wording(shape.reads)
        if shape.if_reads:
            with self._context.at(shape, "if_reads"):
                step["if_reads"] = scope.wording(shape.if_reads)
        if step["kind"] in ("note", "outcome") and scope.procedures and self._follows_from_a_term(shape):
            step["of_tag"] = True
        if not reach.possible:
            stale.rewind(start)
            if was_possible:
                stale.note_ruled_out(step, shape.node)
            return []
        if not self._context.odds_only:  # Steps for odds alone are never written as JSON.
            step, following = rewritten(step, to_json), [rewritten(each, to_json) for each in following]
        stale.note_step(step, shape.node, start)
        if step["kind"] == "group" and (not step["steps"] or (when is True and step["reads"] is None)):
            return step["steps"]
        return [step, *following]

    def _follows_from_a_term(self, shape: CaseShape) -> bool:
        tags = self._shared.tags.intersection(map(slug, _HAS_TAG.findall(shape.when)))
        return any(self._context.catalog.exact(self._context.id, "term", tag) for tag in tags)

    def _cases(self, shape: StepShape, scope: Scope, reach: _Reach) -> list[Step]:
        cases, common = shape.each_case, self._when(shape, scope)
        ends = [case.kind in ("outcome", "outcome_of") for case in cases]
        narrowed = first_that_holds([self._when(case, scope) for case in cases], ends)
        conditions = [combine("and", common, when) for when in narrowed]
        self._shared.spend(sum(map(size, conditions)))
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
                steps += self._one(case if gathers else shape.with_otherwise(case), when, scope, reach, mark)
            marked[name + mark] = when
        return [*steps, self._gathered(shape, name, marked, scope)] if gathers else steps

    def _gathered(self, shape: StepShape, name: str, marked: dict[str, Formula], scope: Scope) -> Step:
        bindings = {key: self._shared.bindings.pop(key, Binding(None)) for key in marked}
        live = [key for key, when in marked.items() if when is not False]
        try:
            otherwise = scope.typed(shape.otherwise) if shape.otherwise else None
            step, binding = joined(name, [(marked[key], bindings[key]) for key in live], otherwise)
        except (FormulaError, AlreadyReportedError):
            claim(scope, name, Binding(None))
            raise
        claim(scope, name, binding)
        words = self._shared.words[live[0]].copy()
        if binding.typed and binding.typed.type.options:
            words["options"] = binding.typed.type.options
        self._shared.words[name] = words
        return rewritten(step, to_json)

    def _unnamed(self, shape: CaseShape, when: Formula, scope: Scope, reach: _Reach) -> Step:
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
            return self._repeat(shape, when, scope, reach)
        if kind == "use":
            steps = self._use(shape, scope, reach)
        elif kind == "insert":
            if (argument := scope.parameters.get(key_name(shape.insert))) is None:
                raise unknown("parameter", shape.insert, scope.parameters)
            steps = self._steps(listed_in(argument, "steps").steps, argument.scope, reach)
        else:
            steps = self._steps(shape.steps, scope, reach)
        return {**start, "kind": "group", "steps": steps}

    def _outcome_id(self, written: str, scope: Scope, reach: _Reach) -> str:
        argument = scope.parameters.get(key_name(written))
        if argument and isinstance(argument.node, str):
            return self._outcome_id(argument.node, argument.scope, reach)
        return self._ending(slug(written), reach)

    def _ending(self, outcome: str, reach: _Reach) -> str:
        if outcome not in self._shared.outcomes:
            error = unknown("outcome", outcome, self._shared.outcomes)
            raise UnknownError(f"{error} Outcomes are declared under 'outcomes'.")
        if reach.possible:
            self._shared.endings.add(outcome)
        return outcome

    def _outcome(self, shape: CaseShape, when: Formula, scope: Scope, reach: _Reach) -> OutcomeStep:
        step = outcome_step(NONE, when)
        with self._context.at(shape, shape.kind):
            if shape.outcome:
                step["value"] = self._outcome_id(shape.outcome, scope, reach)
            else:
                typed = scope.typed(shape.outcome_of)
                step["value"] = typed.as_type(Type("choice"))
                for outcome in self._options_of(typed.formula, typed.type):
                    self._ending(outcome, reach)
        if shape.say and not self._context.odds_only:
            with self._context.at(shape, "say"):
                step["text"] = scope.parts(shape.say)
        for index, written in enumerate(shape.show):
            with self._context.at(shape, "show", index):
                scope.look_up(key_name(written))
                name = scope.full_name(key_name(written))
                binding = self._shared.bindings.get(name)
                if (binding and not binding.ruled_out) or name in self._shared.inputs.specs:
                    step["show"].append(name)
        step["success"] = shape.success
        return step

    def _options_of(self, formula: Formula, kind: Type) -> list[str]:
        if is_constant(formula):
            return [] if formula == NONE else [str(formula)]
        if branches := operands(formula, "if"):
            return self._options_of(branches[1], kind) + self._options_of(branches[2], kind)
        words = self._shared.words.get(name_of(formula))
        named = words.get("options") if words else None
        return [option for option in named or kind.options if option != NONE]

    def _use(self, shape: CaseShape, scope: Scope, reach: _Reach) -> list[Step]:
        target = self._context.find(shape.use, "procedure")
        if target.id in scope.procedures:
            raise FormulaError(f"A procedure uses itself: {' → '.join([*scope.procedures, target.id])}.", "step")
        if (procedure := self._context.procedures.get(target.id)) is None:
            raise AlreadyReportedError
        self._shared.uses[target.ref] = reach.possible or self._shared.uses.get(target.ref, False)
        prefixes = (f"{public_name(scope.new_name(shape.as_))}_", *scope.prefixes) if shape.as_ else scope.prefixes
        within, procedures, swapped = scope.within, (*scope.procedures, target.id), scope.swapped != shape.swapped
        if procedure.given("gives"):
            names = frozenset(prefixes[0] + key_name(written) for written in procedure.gives)
            within = (self._shared.add_giver(target.id, names), *within)
        inner = Scope(self._shared, {}, prefixes, procedures, within, swapped=swapped)
        given = self._context.by_name(shape, "with", {written: written for written in shape.with_})
        declared = self._context.by_name(procedure, "parameters", {each: each for each in procedure.parameters})
        self._shared.spend(len(declared))
        for name in given.keys() - declared.keys():
            with self._context.at(shape, "with", given[name]):
                raise unknown("parameter", given[name], declared)
        for name, written in declared.items():
            if name in given:
                argument = scope.argument(shape.with_[given[name]], shape, "with", given[name])
            elif str(procedure.parameters[written] or "").lower() == "required":
                raise FormulaError(f"The procedure '{target.id}' needs '{name}' under 'with'.", "step")
            else:
                argument = inner.argument(procedure.parameters[written], procedure, "parameters", written)
            parameters = inner.parameters | {name: argument}  # A default reads only the parameters before it.
            inner = Scope(self._shared, parameters, prefixes, procedures, within, swapped=swapped)
        errors = self._context.report.error_count
        steps = self._steps(procedure.steps, inner, reach)
        self._shared.stale.note_contents(steps, procedure.node)
        if procedure.standard:
            use = f"{target.id}#{next(self._standard_uses)}"
            for step in steps:
                step["uses"] = [use, *step.get("uses", [])]
        if self._context.report.error_count == errors:
            self._check_gives(procedure, inner)
        return steps

    def _check_gives(self, procedure: ProcedureShape, inner: Scope) -> None:
        self._shared.spend(len(procedure.gives))
        for index, written in enumerate(procedure.gives):
            with self._context.at(procedure, "gives", index):
                if inner.new_name(written) not in self._shared.bindings:
                    message = f"The procedure gives '{written}', but no step of it sets that."
                    self._context.report_unless_house_ruled(Problem(self._context.place, "error", "name", message))

    def _repeat(self, shape: CaseShape, when: Formula, scope: Scope, reach: _Reach) -> RepeatStep:
        if reach.loops >= limits.LOOP_DEPTH:
            raise FormulaError(f"Loops are nested past the limit of {limits.LOOP_DEPTH}.", "limit")
        step: RepeatStep = {
            **unworded(when),
            "kind": "repeat",
            "value": 1,
            "steps": [],
            "counter": "",
            "keep": [],
            "until": False,
            "weight": 0,
        }
        with self._context.at(shape, "repeat"):
            step["value"] = scope.formula(shape.repeat, NUMBER)
            if isinstance(step["value"], int) and step["value"] > engine_limits.REPEATS:
                raise FormulaError(f"A loop runs at most {engine_limits.REPEATS} times.", "limit")
        inside = _Reach(reach.possible, reach.possible, reach.depth, reach.loops + 1)
        keeps = {scope.new_name(written): kept for written, kept in shape.keep.items()}
        starts: dict[str, Typed] = {}
        for name, kept in keeps.items():
            with self._context.at(kept, "start"):
                starts[name] = scope.typed(kept.start) if kept.start else Typed(0, NUMBER)
        if len(starts) < len(keeps):
            raise AlreadyReportedError
        types = {key: starts[key].type for key in keeps}
        if not self._keeps_numbers(shape, step, scope, inside, types):
            # A kept value's type depends on the steps, which may read it. A trial run finds the types.
            with self._trial(checks_options=False):
                types = self._pass(shape, step, scope, inside._replace(possible=False), types)
            types = self._pass(shape, step, scope, inside, types)
        for kept_step, (name, kept) in zip(step["keep"], keeps.items(), strict=True):
            kind = types[name]
            with self._context.at(kept):
                kept_step["start"] = starts[name].as_type(kind) if kept.start else kind.zero
            if kept_step["start"] != kind.zero and not kept.reads:
                start = Part(text="…", formula=kept_step["start"])
                kept_step["reads"] += [Part(text=" It starts at "), start, Part(text=".")]
            value = reference(name) if reach.possible else kept_step["start"]
            if claim(scope, name, Binding(Typed(value, kind), ruled_out=not reach.possible)):
                self._shared.words[name] = words_for(kept, name, kind, scope)
        step["weight"] = sum(map(weight, walk([step])))
        return step

    def _keeps_numbers(
        self, shape: CaseShape, step: RepeatStep, scope: Scope, reach: _Reach, types: dict[str, Type]
    ) -> bool:
        """Compiles the usual loop, which is sound and keeps only numbers, in one pass. False for any other."""
        if any(kind != NUMBER for kind in types.values()):
            return False
        shared = self._shared
        spent, changes = shared.size, shared.stale.start()
        with self._trial(checks_options=shared.checks_options) as report:
            found = self._pass(shape, step, scope, reach, types)
        if found == types and not report.problems:
            return True
        shared.size = spent
        shared.stale.rewind(changes)
        return False

    @contextmanager
    def _trial(self, *, checks_options: bool) -> Iterator[Report]:
        report, checks = self._context.report, self._shared.checks_options
        self._context.report, self._shared.checks_options = Report(), checks_options
        try:
            yield self._context.report
        finally:
            self._context.report, self._shared.checks_options = report, checks

    def _pass(
        self, shape: CaseShape, step: RepeatStep, scope: Scope, reach: _Reach, types: dict[str, Type]
    ) -> dict[str, Type]:
        """Compiles a loop's inside, and gives the types that the kept values come out with."""
        outer = dict(self._shared.bindings)
        counter = step["counter"] = scope.new_name(shape.counter) if shape.counter else f"pass {reach.loops}"
        self._shared.words[counter] = {"label": "Pass", "called": "the number of the pass"}
        for name, kind in {counter: NUMBER, **types}.items():
            claim(scope, name, Binding(Typed(reference(name), kind), ruled_out=not reach.possible))
        step.update({"steps": self._steps(shape.steps, scope, reach), "keep": []})
        found = dict(types)
        for name, kept in zip(types, shape.keep.values(), strict=True):
            compiled: Kept = {"name": name, "start": 0, "next": 0, "reads": []}
            step["keep"].append(compiled)
            with self._context.at(kept):
                found[name] = self._kept(kept, compiled, Typed(reference(name), types[name]), counter, scope)
        with self._context.at(shape, "until"):
            if shape.until:
                step["until"] = scope.condition(shape.until)
        self._shared.bindings = outer
        return found

    def _kept(self, kept: KeptShape, compiled: Kept, before: Typed, counter: str, scope: Scope) -> Type:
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
                after = Typed(
                    combine("if", combine("==", reference(counter), 1), value.formula, after.formula), after.type
                )
        else:
            kind = common_type(before.type, value.type)
            words, after = (
                [name, Part(text=" becomes "), said],
                Typed(value.as_type(kind), replace(kind, written=False)),
            )
        # Sums aren't checked against the limit as products are, and only a loop can make them grow without end.
        grows = not kept.highest and after.type in (NUMBER, DICE)
        compiled["next"] = combine("bounded", after.formula) if grows else after.formula
        compiled["reads"] = [*words, Part(text=".")]
        if kept.reads and (written := scope.wording(kept.reads)) is not None:
            compiled["reads"] = written
        return after.type
