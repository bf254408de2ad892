"""Cuts a roll into parts that can be worked out apart, so that rolls, and changes of a stat, share the work."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import Generic, TypeVar

from fightbook.engine.program.definition import Program, Step
from fightbook.engine.program.formulas import Value, is_constant
from fightbook.engine.program.rewriting import names_read, names_set, specialized, walk

from .planning import Planned, bare, bears_on_outcome, plan

_T = TypeVar("_T")
_Inputs = tuple[tuple[str, Value], ...]


@dataclass(frozen=True)
class Keyed(Generic[_T]):
    """Lets a list be the argument of a cached function. Equal keys must mean equal values."""

    key: Hashable
    value: _T = field(compare=False)


Stage = Keyed[list[Planned]]  # Steps that read nothing from those before them, such as damage after a hit.
_Stretch = tuple[Keyed[list[Step]], list[str]]  # Steps that read only one another and these inputs.


def stages_of(steps: list[Planned]) -> Iterator[Stage]:
    start = 0
    for end, planned in enumerate(steps, 1):
        if not planned.live:
            stage = steps[start:end]
            yield Keyed(repr([(each.step, each.difference, each.only_compared) for each in stage]), stage)
            start = end


def default_stages(program: Program, values: Mapping[str, Value]) -> Iterator[Stage]:
    """With each question at its default. A change of one stat leaves most stretches as they were planned."""
    # Most inputs are switches that stay at their defaults, and putting those in first leaves fewer steps to plan.
    switches = [spec for spec in program["inputs"] if is_constant(spec["default"]) and not spec["main"]]
    are_usual = all(values[spec["name"]] == spec["default"] for spec in switches)
    fixed = tuple([(spec["name"], values[spec["name"]]) for spec in switches]) if are_usual else ()
    # The cache holds the steps, so their id can't be reused.
    for steps, inputs in _stretches(Keyed(id(program["steps"]), program["steps"]), fixed):
        yield from _planned(steps, tuple([(name, values[name]) for name in inputs]))


@lru_cache(maxsize=512)
def _planned(steps: Keyed[list[Step]], inputs: _Inputs) -> list[Stage]:
    return list(stages_of(plan(steps.value, dict(inputs))))


@lru_cache(maxsize=1024)
def _stretches(roll: Keyed[list[Step]], fixed: _Inputs) -> list[_Stretch]:
    """Without the steps that can't bear on the outcome."""
    steps = specialized(bare(roll.value, itemgetter("value")), dict(fixed))
    made = {name for step in steps for name in names_set(step)}
    stretches: list[_Stretch] = []
    kept: list[Step] = []
    read: set[str] = set()
    for step in reversed(steps):
        if bears_on_outcome(step, read):
            inside = walk([step])
            kept.insert(0, step)
            counters = [each["counter"] for each in inside if each["kind"] == "repeat"]
            read = read.union(*map(names_read, inside)).difference(counters, *map(names_set, inside))
        if kept and (read.isdisjoint(made) or step is steps[0]):
            stretches.insert(0, (Keyed(repr(kept), kept), sorted(read)))
            kept, read = [], set()
    return stretches
