"""Odds that carry one more value through a roll: a number for the state in which its effects leave the fighters."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import count
from typing import cast

from fightbook.engine.program.choices import Choices
from fightbook.engine.program.definition import Effect, Kept, OutcomeStep, Program, Step, let_step
from fightbook.engine.program.formulas import Formula, Value, combine, is_constant, names_in, operands, reference
from fightbook.engine.program.rewriting import rewritten_effect

from .exact import endings_of
from .planning import answerer, as_tuple, bare, call, plan

# Gives the state after an effect, whose formulas read the names that come with it.
Apply = Callable[[int, Effect, Mapping[str, Value]], int]


def endings_and_states(
    program: Program,
    values: Mapping[str, Value],
    choose: Mapping[str, object] | None,
    matters: Callable[[Effect], bool],
    apply: Apply,
) -> dict[tuple[str, bool, int], float]:
    """The chance of each outcome, with its success and state. From state 0, it follows the effects that matter."""
    choices = Choices(program, choose)
    choices.refuse_lists()
    threading = _Threading(program, matters, apply)
    steps, _ = threading.through(bare(program["steps"], answerer(choices), keeps=matters), 0)
    found: dict[tuple[str, bool, int], float] = {}
    for (ending, success), chance in endings_of(plan(steps, values)).items():
        outcome, state = cast(tuple[str, int], ending)
        key = outcome, program["outcomes"][outcome]["success"] if success is None else success, state
        found[key] = found.get(key, 0.0) + chance
    return found


class _Threading:
    """Turns each effect into a calculation of the next state from the last."""

    def __init__(self, program: Program, matters: Callable[[Effect], bool], apply: Apply) -> None:
        self._outcomes, self._matters, self._apply = program["outcomes"], matters, apply
        self._names = (f"state {number}" for number in count())

    def through(self, steps: list[Step], state: Formula) -> tuple[list[Step], Formula]:
        result: list[Step] = []
        for step in steps:
            if step["kind"] == "effect":
                state = self._changed(result, state, step["effect"], step["when"])
            elif step["kind"] == "outcome":
                self._end(result, state, step)
            elif step["kind"] == "repeat":
                name = next(self._names)
                inner, last = self.through(step["steps"], reference(name))
                kept: Kept = {"name": name, "start": state, "next": last, "reads": []}
                result.append({**step, "steps": inner, "keep": [*step["keep"], kept]})
                state = reference(name)
            else:
                result.append(step)
        return result, state

    def _end(self, result: list[Step], state: Formula, step: OutcomeStep) -> None:
        for key, outcome in self._outcomes.items():
            for effect in filter(self._matters, outcome["effects"]):
                state = self._changed(
                    result, state, effect, combine("and", step["when"], combine("==", step["value"], key))
                )
        result.append({**step, "value": call(as_tuple, step["value"], state)})

    def _changed(self, result: list[Step], state: Formula, effect: Effect, when: Formula) -> Formula:
        """What reads no fighter is worked out by the walker, so that paths which agree on it are merged."""
        for condition in _conjuncts(effect["when"]):
            if not _reads_fighters(condition):
                when = combine("and", when, condition)
        if when is False:
            return state
        lifted: list[Formula] = []
        effect = rewritten_effect(effect, partial(_lift, lifted))

        @cache
        def apply(before: int, *values: Value) -> int:
            return self._apply(before, effect, {str(number): value for number, value in enumerate(values)})

        name = next(self._names)
        result.append({**let_step(name, call(apply, state, *lifted)), "when": when, "otherwise": state})
        return reference(name)


def _conjuncts(formula: Formula) -> list[Formula]:
    parts = operands(formula, "and")
    return [each for part in parts for each in _conjuncts(part)] if parts else [formula]


def _reads_fighters(formula: Formula) -> bool:
    return any(name.startswith("@") for name in names_in(formula))


def _lift(lifted: list[Formula], formula: Formula) -> Formula:
    """Moves each largest part that reads only the roll into `lifted`, and leaves its number as a name."""
    if is_constant(formula) or not names_in(formula):
        return formula
    if not _reads_fighters(formula):
        lifted.append(formula)
        return reference(str(len(lifted) - 1))
    assert isinstance(formula, dict)
    if formula["op"] == "name":
        return formula
    return cast(Formula, {**formula, "of": [_lift(lifted, part) for part in formula["of"]]})
