"""The plan for what is left of a roll that has stopped to ask."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fightbook.engine.program.definition import RepeatStep, Step, let_step
from fightbook.engine.program.formulas import Formula, Value, combine, reference, simplify
from fightbook.engine.program.rewriting import names_set, specialized, walk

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
        tag = f"level {level}"
        if isinstance(part, OpenLoop):
            ending, later = _split(part, tag)
            steps += specialized(ending, known)
            _forget([part.step], known)
            known[part.step["counter"]] = combine("+", reference(later["counter"]), part.number)
            steps += specialized(bare([later], answer, path=tag), known)
        else:
            _forget(part, known)
            steps += specialized(bare(part, answer, path=tag), known)
    return planned_steps(steps, set())[0]


def _split(loop: OpenLoop, tag: str) -> tuple[list[Step], RepeatStep]:
    """The steps that end this pass, and a loop of the later passes, which starts from what they give."""
    keep = loop.step["keep"]
    after = {kept["name"]: reference(f"{kept['name']} after {tag}") for kept in keep}
    ending: list[Step] = [let_step(after[kept["name"]]["name"], kept["next"]) for kept in keep]
    goes_on = let_step(f"{tag} goes on", combine("not", simplify(loop.step["until"], after)))
    return [*ending, goes_on], {
        **loop.step,
        "when": reference(goes_on["name"]),
        "value": loop.passes - loop.number,
        "counter": f"pass of {tag}",
        "keep": [{**kept, "start": after[kept["name"]]} for kept in keep],
    }


def _forget(steps: list[Step], known: dict[str, Formula]) -> None:
    """Drops what an earlier pass left in the names that these steps will set again."""
    for step in walk(steps):
        for name in [*names_set(step), *([step["counter"]] if step["kind"] == "repeat" else [])]:
            known.pop(name, None)
