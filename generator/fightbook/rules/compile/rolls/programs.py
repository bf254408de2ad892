"""Puts one entry's inputs, outcomes and steps together as a program for the engine."""

from dataclasses import dataclass
from functools import partial

from fightbook.engine.errors import RollError
from fightbook.engine.names import label_from, slug
from fightbook.engine.program.definition import Input, Outcome, Part, Program, Step, outcome_step
from fightbook.engine.program.formulas import names_in, to_json
from fightbook.engine.program.inputs import read_option
from fightbook.engine.program.rewriting import (
    always_ends,
    formulas_of_effect,
    names_read,
    names_set,
    rewritten,
    throws,
    walk,
)
from fightbook.engine.program.text import NO_DICE_NEEDED
from fightbook.rules import limits
from fightbook.rules.compile.conditions import FighterNames
from fightbook.rules.compile.context import Context, labelled, one_of
from fightbook.rules.compile.stats import Stats
from fightbook.rules.compile.types import NONE, Type, Typed
from fightbook.rules.schema.entries import RollShape
from fightbook.rules.schema.rolls import OutcomeShape

from .effects import compile_effects
from .fighting import FightingCompiler
from .inputs import Declaration, Inputs
from .scope import Scope
from .state import RollState, TooLargeError
from .steps import StepCompiler

_MAIN_INPUTS = 3
_NO_ROLL: Outcome = {"label": NO_DICE_NEEDED, "short": "Done", "success": True, "text": [], "effects": []}


@dataclass(frozen=True)
class Compiled:
    program: Program
    links: list[str]  # The entries that it names, as refs.
    depends_on: set[str]  # The refs of all that a house rule could change the program through.


class Programs:
    """Compiles the rolls of one system."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._fighters = FighterNames(context)
        system = context.system
        self.stats = Stats(context)
        self.kinds: dict[str, str] = {}
        with context.at(system, "kinds"):
            self.kinds = labelled(system.kinds)
        self.outcomes = context.by_name(system, "outcomes", system.outcomes, ids=True)
        self._usual_inputs: dict[str, Declaration] = {}
        self.fighting = FightingCompiler(self._state_of(None))
        scope = self.scope_of(None)
        self._usual_inputs = scope.roll.inputs.declarations
        self.inputs = scope.roll.inputs.ordered(self._fighters.inputs)
        for outcome, shape in self.outcomes.items():
            with context.at(shape, "text"):
                if "{" not in shape.text:
                    self._outcome(outcome, shape.model_copy(update={"effects": []}), scope)

    def scope_of(self, entry: RollShape | None) -> Scope:
        """For formulas outside any step. The entry's own inputs are checked; without an entry, the system's."""
        scope = Scope(self._state_of(entry))
        inputs = scope.roll.inputs
        for name in inputs.own if entry else self._fighters.inputs:
            with self._context.at(inputs.declared[name]):
                scope.new_name(name)
                inputs.typed(name, scope)
        return scope

    def _state_of(self, entry: RollShape | None) -> RollState:
        context = self._context
        own = context.by_name(entry, "inputs", entry.inputs) if entry else {}
        inputs = Inputs(context, self._fighters, own, self._usual_inputs)
        roll = RollState(context, self._fighters, inputs, self.stats.of(entry), Typed(NONE, Type("choice", self.kinds)))
        if entry:
            roll.tags, roll.written = set(map(slug, entry.tags)), entry.steps or context.system.steps
            with context.at(entry, "kind", rule="unknown-reference"):
                if entry.kind and not self.kinds:
                    raise RollError("This system has no 'kinds'. Declare them in system.yaml.")
                roll.kind.formula = read_option(self.kinds, entry.kind) if entry.kind else NONE
        return roll

    def compile(self, entry_id: str, entry: RollShape, scope: Scope, *, must_end: bool = True) -> Compiled | None:
        """None if it has errors."""
        with self._context.report.within_roll(entry.name):
            return self._compiled(entry_id, entry, scope, must_end)

    def outline(self, entry_id: str, entry: RollShape, scope: Scope) -> Compiled:
        """For a roll that won't be made: no steps, but its own inputs, which a character may list as stats."""
        compiled = self._assembled(entry_id, entry.model_copy(update={"main": []}), scope.roll, [], {})
        compiled.program["inputs"] = scope.roll.inputs.ordered(scope.roll.inputs.own)
        return compiled

    def _compiled(self, entry_id: str, entry: RollShape, scope: Scope, must_end: bool) -> Compiled | None:
        context, roll = self._context, scope.roll
        errors = context.report.error_count
        declared = dict(self.outcomes)
        for outcome, shape in context.by_name(entry, "outcomes", entry.outcomes, ids=True).items():
            declared[outcome] = declared[outcome].model_copy(update=shape.written) if outcome in declared else shape
        roll.outcomes, roll.entry, roll.in_steps = list(declared), entry, True
        try:
            steps = StepCompiler(roll).compile(roll.written)
            if len(walk(steps)) > limits.ROLL_STEPS:
                raise TooLargeError(f"The roll is past the limit of {limits.ROLL_STEPS} steps.")
        except TooLargeError as error:
            context.report.error(entry.place("steps"), "limit", str(error))
            return None
        finally:
            roll.in_steps, roll.size = False, 0
        outcomes: dict[str, Outcome] = {}
        for outcome in sorted(filter(roll.endings.__contains__, declared), key=lambda key: declared[key].success):
            with context.at(entry if outcome in entry.outcomes else context.system, "outcomes", outcome):
                roll.outcome = outcome
                outcomes[outcome] = self._outcome(outcome, declared[outcome], scope)
        roll.entry = None
        if not roll.written:
            steps, outcomes = [outcome_step("done")], {"done": _NO_ROLL}
        if must_end and context.report.error_count == errors and not always_ends(steps):
            message = "The steps can run out without an outcome. End them with an 'outcome' that has no 'when'."
            context.report.error(roll.written[-1].place(), "no-outcome", message)
        if context.report.error_count > errors:
            return None
        roll.stale.note_contents(steps, entry.node if entry.steps else context.system.node)
        inputs = roll.inputs.declared.items()
        new_options = [name for name, shape in inputs if "default" in shape.node.amended and not shape.by_hand]
        roll.stale.mend(steps, roll.words, new_options)
        return self._assembled(entry_id, entry, roll, steps, outcomes)

    def _outcome(self, outcome: str, shape: OutcomeShape, scope: Scope) -> Outcome:
        label = scope.label(shape.label) or label_from(outcome)
        short = scope.label(shape.short) or label
        compiled: Outcome = {"label": label, "short": short, "success": shape.success, "text": [], "effects": []}
        if not self._context.odds_only:
            compiled["text"], compiled["effects"] = scope.parts(shape.text), compile_effects(shape.effects, scope)
        return compiled

    def _assembled(
        self, entry_id: str, entry: RollShape, roll: RollState, steps: list[Step], outcomes: dict[str, Outcome]
    ) -> Compiled:
        context = self._context
        every_step = walk(steps)
        verdicts = [part for outcome in outcomes.values() for part in outcome["text"]]
        read = {name for step in every_step for name in names_read(step)}
        read.update(names_in(*(part["formula"] for part in verdicts if "formula" in part)))
        effects = (effect for outcome in outcomes.values() for effect in outcome["effects"])
        read.update(names_in(*(formula for effect in effects for formula in formulas_of_effect(effect))))
        inputs = roll.inputs.ordered(read)
        self._choose_main(entry, inputs, roll)
        named = {name for step in every_step for name in names_set(step)}
        named |= {step["counter"] for step in every_step if step["kind"] == "repeat"}
        words = {name: each for name, each in roll.words.items() if name in named}
        dotted = [name.rpartition(".") for name in sorted(read) if "." in name]
        for step in every_step:
            if step["kind"] == "roll":  # Reading "attack.wild" anywhere makes the throw work it out.
                step["details"] = [detail for name, _, detail in dotted if name == step["name"] and detail != "natural"]
        program: Program = {
            "address": f"{context.id}/{entry_id}",
            "name": entry.name,
            "die": context.system.die,
            "throws": any(map(throws, every_step)),
            "inputs": inputs,
            "names": {spec["name"]: roll.inputs.words[spec["name"]] for spec in inputs} | words,
            "outcomes": to_json(outcomes),
            "steps": steps if context.odds_only else _as_json(steps),  # Odds alone need no JSON.
        }
        parts = [*(part for step in every_step for part in _sentences(step)), *verdicts]
        parts += [step["table"] for step in every_step if step["kind"] == "table" and not step["quiet"]]
        typed_inputs = (roll.inputs.compiled[spec["name"]] for spec in inputs)
        tables = {step["table"]["ref"] for step in every_step if step["kind"] == "table"}
        tables |= {f"{context.id}/table:{each.type.table}" for each in typed_inputs if each}
        depends_on = {ref for ref, is_reached in roll.uses.items() if is_reached} | tables
        depends_on |= {f"{context.id}/input:{spec['name']}" for spec in inputs}
        depends_on |= {f"{context.id}/outcome:{outcome}" for outcome in outcomes}
        if not entry.steps:
            depends_on.add(context.id)
        return Compiled(program, [part["ref"] for part in parts if "ref" in part], depends_on)

    def _choose_main(self, entry: RollShape, inputs: list[Input], roll: RollState) -> None:
        chosen = self._context.read_each(entry, "main", partial(one_of, "input", roll.inputs.declared))
        shown = [spec for spec in inputs if not spec["hidden"]]
        marked = [spec["name"] for spec in shown if spec["main"]] or [spec["name"] for spec in shown]
        main = chosen or marked[:_MAIN_INPUTS]
        for spec in inputs:
            spec["main"] = spec["name"] in main and not spec["hidden"]


def _as_json(steps: list[Step]) -> list[Step]:
    """Only formulas can hold dice, and going through a step's other keys would be slower."""
    copies = [rewritten(step, to_json) for step in steps]
    for step in copies:
        if step["kind"] == "group" or step["kind"] == "repeat":
            step["steps"] = _as_json(step["steps"])
    return copies


def _sentences(step: Step) -> list[Part]:
    said = step["text"] if step["kind"] == "note" or step["kind"] == "outcome" else []
    asked = step["ask"] if step["kind"] == "choose" else []
    return [*said, *asked, *(step["reads"] or ()), *(step["if_reads"] or ())]
