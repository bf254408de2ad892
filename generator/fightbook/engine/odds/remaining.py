"""The plan for what is left of a roll that has stopped to ask."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from fightbook.engine.program.definition import RepeatStep, Step
from fightbook.engine.program.formulas import Formula, Value
from fightbook.engine.program.rewriting import names_set, specialized, walk

from .loops import rest_of_loop
from .planning import Answerer, Planned, bare, planned_steps


class OpenLoop(NamedTuple):
    """A loop whose pass has yet to end."""

    step: RepeatStep
    number: int
    passes: int


# What a stopped roll has still to do, innermost first: the rest of each list of steps, and the loops around them.
Unfinished = Sequence[list[Step] | OpenLoop]


def plan_remaining(unfinished: Unfinished, values: Mapping[str, Value], answer: Answerer) -> list[Planned]:
    known: dict[str, Formula] = dict(values)
    steps: list[Step] = []
    for level, part in enumerate(unfinished):
        if isinstance(part, OpenLoop):
            loop = cast(RepeatStep, bare([part.step], answer, path=f"level {level}")[0])
            rest = rest_of_loop(loop, part.number, part.passes, known)
            _forget([loop], known)
            steps += specialized(rest, known)
        else:
            _forget(part, known)
            steps += specialized(bare(part, answer, path=f"level {level}"), known)
    return planned_steps(steps, set())[0]


def _forget(steps: list[Step], known: dict[str, Formula]) -> None:
    """Drops what an earlier pass left in the names that these steps will set again."""
    for step in walk(steps):
        for name in [*names_set(step), *([step["counter"]] if step["kind"] == "repeat" else [])]:
            known.pop(name, None)
