"""Takes out of a loop what can stand before it. There, two rolls can be kept as their difference."""

from collections.abc import Iterator
from typing import Any

from fightbook.engine import limits
from fightbook.engine.program.definition import RepeatStep, Step, let_step
from fightbook.engine.program.formulas import Formula, combine, names_in, reference, simplify
from fightbook.engine.program.rewriting import names_read, specialized, walk


def opened(steps: list[Step]) -> Iterator[Step]:
    """The same steps, with the first pass of a loop written out if it is the only one, or differs from the rest."""
    for step in steps:
        if step["kind"] != "repeat":
            yield step
        elif (
            step["when"] is True
            and isinstance(count := step["value"], int)
            and 1 <= count <= limits.REPEATS
            and (count == 1 or _first_pass_differs(step))
        ):
            known: dict[str, Formula] = {step["counter"]: 1, **{kept["name"]: kept["start"] for kept in step["keep"]}}
            yield from opened(specialized(step["steps"], known))
            yield from rest_of_loop(step, 1, count, known)
        else:
            yield from _with_starts_before(step)


def rest_of_loop(loop: RepeatStep, done: int, count: int, known: dict[str, Formula]) -> list[Step]:
    """What follows the steps of pass number `done`, whose names are `known`: its end, and a loop of later passes."""
    if done == count:
        return [let_step(kept["name"], simplify(kept["next"], known)) for kept in loop["keep"]]
    tag = f"pass {done} of {loop['counter']}"
    after = {kept["name"]: reference(f"{kept['name']} after {tag}") for kept in loop["keep"]}
    ending = [let_step(after[kept["name"]]["name"], simplify(kept["next"], known)) for kept in loop["keep"]]
    later: RepeatStep = _past_first_pass(loop, loop["counter"])
    later["when"], later["value"], later["counter"] = True, count - done, f"passes since {tag}"
    later["keep"] = [{**kept, "start": after[kept["name"]]} for kept in later["keep"]]
    [rest] = specialized([later], {loop["counter"]: combine("+", reference(later["counter"]), done)})
    rest["when"] = combine("not", simplify(loop["until"], known | after))
    return [*ending, rest]


def _first_pass_differs(loop: RepeatStep) -> bool:
    readers = [step for step in walk(loop["steps"]) if loop["counter"] in names_read(step)]
    return readers != list(_past_first_pass(readers, loop["counter"]))


def _past_first_pass(part: Any, counter: str) -> Any:
    """A copy of steps, or of any part of one, in which `counter == 1` is false."""
    if isinstance(part, list):
        return [_past_first_pass(each, counter) for each in part]
    if not isinstance(part, dict):
        return part
    if part.get("op") == "==" and part["of"] == [reference(counter), 1]:
        return False
    return {key: _past_first_pass(each, counter) for key, each in part.items()}


def _with_starts_before(step: RepeatStep) -> list[Step]:
    starts: list[Step] = []
    keep = [kept.copy() for kept in step["keep"]]
    for kept in keep:
        if len(names_in(kept["start"])) > 1:
            starts.append(let_step(name := f"start of {kept['name']}", kept["start"]))
            kept["start"] = reference(name)
    return [*starts, {**step, "keep": keep}]
