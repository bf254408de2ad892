"""Cuts a roll into parts that can be worked out apart, so that rolls, and changes of a stat, share the work."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import TypedDict

from fightbook.engine.program.definition import Program, Step
from fightbook.engine.program.formulas import Value, is_constant, to_json
from fightbook.engine.program.rewriting import names_read, names_set, specialized, walk

from .planning import Planned, bare, bears_on_outcome, planned_steps


@dataclass(frozen=True)
class Stage:
    """Planned steps that read nothing from those before them, such as damage against resistance after a hit."""

    spelled: str
    steps: list[Planned] = field(compare=False)


class Stretch(TypedDict):
    """Steps that read only inputs and one another."""

    steps: list[Step]
    inputs: list[str]
    spelled: str  # Equal for equal steps.


@dataclass(frozen=True)
class _Roll:
    """A program's steps, with values for some of its inputs. Holding the steps keeps their id from being reused."""

    identity: int
    fixed: tuple[tuple[str, Value], ...]
    steps: list[Step] = field(compare=False)


@dataclass(frozen=True)
class _Case:
    """A stretch, with values for its inputs."""

    spelled: str
    values: tuple[Value, ...]
    stretch: Stretch = field(compare=False)


def stages_of(steps: list[Planned]) -> Iterator[Stage]:
    start = 0
    for end, planned in enumerate(steps, 1):
        if not planned.live:
            yield Stage(repr([each.essence() for each in steps[start:end]]), steps[start:end])
            start = end


def default_stages(program: Program, values: Mapping[str, Value]) -> Iterator[Stage]:
    """With each question at its default. A change of one stat leaves most stretches as they were planned."""
    for stretch in _deciding(program, values):
        yield from _planned(_Case(stretch["spelled"], tuple([values[name] for name in stretch["inputs"]]), stretch))


@lru_cache(maxsize=512)
def _planned(case: _Case) -> list[Stage]:
    steps = specialized(case.stretch["steps"], dict(zip(case.stretch["inputs"], case.values, strict=True)))
    return list(stages_of(planned_steps(steps, set())[0]))


def _deciding(program: Program, values: Mapping[str, Value]) -> list[Stretch]:
    """Most inputs are switches that stay as they are, so the steps for that case are kept too."""
    switches = [spec for spec in program["inputs"] if is_constant(spec["default"]) and not spec["main"]]
    usual = {spec["name"]: spec["default"] for spec in switches}
    fixed = tuple([(name, values[name]) for name in usual]) if usual.items() <= values.items() else ()
    return _cut(_Roll(id(program["steps"]), fixed, program["steps"]))


@lru_cache(maxsize=1024)
def _cut(roll: _Roll) -> list[Stretch]:
    return list(_stretches(specialized(bare(roll.steps, itemgetter("value")), dict(roll.fixed))))[::-1]


def _stretches(steps: list[Step]) -> Iterator[Stretch]:
    """From the last to the first, without the steps that can't bear on the outcome."""
    made = {name for step in steps for name in names_set(step)}
    kept: list[Step] = []
    read: set[str] = set()
    for step in reversed(steps):
        if bears_on_outcome(step, read):
            inside = list(walk([step]))
            kept.insert(0, to_json(step))
            counters = [each["counter"] for each in inside if each["kind"] == "repeat"]
            read = read.union(*map(names_read, inside)).difference(counters, *map(names_set, inside))
        if kept and (read.isdisjoint(made) or step is steps[0]):
            yield {"steps": kept, "inputs": sorted(read), "spelled": repr(kept)}
            kept, read = [], set()
