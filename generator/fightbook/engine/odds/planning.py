"""Prepares steps for exact odds: only what decides the outcome is left, and values die as early as they can."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import cast

from fightbook.engine.program.definition import ByIdentity, Formula, Program, Step
from fightbook.engine.program.formulas import COMPARISONS, combine, depth, is_constant, names_in, simplify
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import modified_value, names_read, names_set, rewritten, specialized, walk

_FOR_SHOW = ("modifiers", "against", "text", "show", "reads", "if_reads", "if_no_dice")


@dataclass
class Planned:
    step: Step
    live: set[str]  # What later steps read.
    reads: set[str]
    # For a roll that only matters by how far it is from another number: (that number, the roll's side of it).
    # The roll's name then holds the difference, which keeps pairs of totals from being enumerated.
    difference: tuple[Formula, Formula] | None = None
    only_compared: bool = False  # Then the difference's sign is enough.
    body: list["Planned"] = field(default_factory=list)
    body_reads: set[str] = field(default_factory=set)
    body_gives: set[str] = field(default_factory=set)

    def essence(self) -> object:
        """What its effect on the odds follows from. The rest is worked out from this."""
        return self.step, self.difference, self.only_compared


def plan(program: Program, inputs: Mapping[str, object]) -> list[Planned]:
    known = resolve(program["inputs"], inputs, program["die"])
    return _planned(specialized(_essentials(ByIdentity(program)), known), set())[0]


@lru_cache(maxsize=1024)
def _essentials(program: ByIdentity) -> list[Step]:
    """The steps that can bear on the outcome, whatever the inputs."""
    kept: list[Step] = []
    read: set[str] = set()
    for step in reversed(_bare(program.held["steps"], True)):
        if step["kind"] in ("outcome", "repeat") or not read.isdisjoint(names_set(step)):
            kept.append(step)
            read.update(*map(names_read, walk([step])))
    return kept[::-1]


def details_needed(program: Program, inputs: Mapping[str, object]) -> set[str]:
    """Names such as "attack.natural" that the outcome depends on."""

    def read_by(steps: list[Planned]) -> set[str]:
        return {name for planned in steps for name in planned.live | read_by(planned.body) if "." in name}

    return read_by(plan(program, inputs))


def _bare(steps: list[Step], condition: Formula) -> list[Step]:
    """Without groups, modifiers or anything that is only for show."""
    result: list[Step] = []
    for step in steps:
        kind, when = step["kind"], combine("and", condition, step["when"])
        if kind == "group":
            if not is_constant(when):
                name = f"group {id(step)}"
                result.append({"kind": "let", "name": name, "when": True, "value": when, "otherwise": False})
                when = ["name", name]
            result += _bare(step["steps"], when)
        elif kind != "note":
            bare = cast(Step, {key: value for key, value in step.items() if key not in _FOR_SHOW})
            bare.update({"when": when, "value": modified_value(step)})
            if kind == "repeat":
                bare["steps"] = _bare(step["steps"], True)
                bare["keep"] = [{**kept, "reads": []} for kept in step["keep"]]
            if "if_no_dice" in step:
                empty = combine("and", when, combine("<", combine("count", bare["value"]), 1))
                if empty is not False:
                    result.append({"kind": "outcome", "when": empty, "value": step["if_no_dice"]})
            result.append(bare)
    return result


def _planned(steps: list[Step], wanted: set[str]) -> tuple[list[Planned], set[str]]:
    """Works backwards. Gives the plan, and the names that it needs from before."""
    later: list[Planned] = []
    live = wanted
    for step in reversed(steps):
        if step["kind"] == "repeat":
            planned = _planned_loop(step, live)
        elif step["kind"] != "outcome" and live.isdisjoint(names_set(step)):
            continue
        elif later and _fits_into(step, later[0]):
            known = {step["name"]: step["value"]}
            step = rewritten(later[0].step, lambda formula: simplify(formula, known))  # noqa: B023 - called at once
            planned = Planned(step, later.pop(0).live, set(names_read(step)))
        else:
            planned = Planned(step, live, set(names_read(step)))
            if step["kind"] == "roll" and step["name"] not in wanted:
                _keep_only_difference(planned, later, wanted)
        later.insert(0, planned)
        live = _needed_before(planned)
    return later, live


def _needed_before(planned: Planned) -> set[str]:
    return planned.live.difference(names_set(planned.step)) | planned.reads


def _fits_into(step: Step, following: Planned) -> bool:
    """Whether it is a calculation that only the next step reads, once."""
    return (
        step["kind"] == "let"
        and step["when"] is True
        and step["name"] not in following.live
        and following.step["kind"] in ("let", "table", "outcome")
        and names_read(following.step).count(step["name"]) == 1
        and depth(following.step["value"]) + depth(following.step["when"]) < 20
    )


def _planned_loop(original: Step, live: set[str]) -> Planned:
    needed = live | set(names_in(original["until"]))
    while True:
        step = original.copy()
        step["keep"] = [kept for kept in original["keep"] if kept["name"] in needed]
        after_pass = {*names_in(step["until"]), *(name for kept in step["keep"] for name in names_in(kept["next"]))}
        gives = after_pass & {name for inner in step["steps"] for name in names_set(inner)}
        body, body_reads = _planned(step["steps"], gives)
        if after_pass | body_reads <= needed:
            break
        needed |= after_pass | body_reads
    reads = (set(names_read(step)) | body_reads) - gives - {step["counter"], *names_set(step)}
    return Planned(step, live, reads, body=body, body_reads=body_reads, body_gives=gives)


def _keep_only_difference(roll: Planned, later: list[Planned], wanted: set[str]) -> None:
    name, details = roll.step["name"], names_set(roll.step)[1:]
    readers = [planned for planned in later if name in planned.reads]
    if not roll.live.isdisjoint(details) or any(each.step["kind"] == "repeat" or each.difference for each in readers):
        return
    earlier = roll.live - {name}
    pairs: list[tuple[Formula, Formula] | None] = []
    uses: set[str] = set()

    def as_difference(formula: Formula) -> Formula:
        if name not in names_in(formula):
            return formula
        head = formula[0]
        if head == "name":
            pairs.append(None)
            return formula
        if head == "-" or head in COMPARISONS:
            for other, own, flipped in ((formula[1], formula[2], False), (formula[2], formula[1], True)):
                if _is_number_from(own, name) and set() < set(names_in(other)) <= earlier:
                    pairs.append((other, own))
                    uses.add(head)
                    return combine(head, 0, ["name", name]) if flipped else combine(head, ["name", name], 0)
        return [head, *map(as_difference, formula[1:])]

    changed = [rewritten(reader.step, as_difference) for reader in readers]
    if not pairs or pairs[0] is None or any(pair != pairs[0] for pair in pairs):
        return
    for reader, step in zip(readers, changed, strict=True):
        reader.step, reader.reads = step, set(names_read(step))
    live = wanted
    for planned in reversed(later):
        planned.live = live
        live = _needed_before(planned)
    roll.live, roll.difference, roll.only_compared = live, pairs[0], "-" not in uses
    roll.reads |= set(names_in(pairs[0][0]))


def _is_number_from(formula: Formula, name: str) -> bool:
    """Whether it is plain arithmetic on this one name."""
    if is_constant(formula):
        return False
    if formula[0] == "name":
        return bool(formula[1] == name)
    operands = [part for part in formula[1:] if type(part) is not int]
    arithmetic = formula[0] in ("+", "-", "*", "/", "divide_up", "neg", "min", "max", "abs")
    return arithmetic and bool(operands) and all(_is_number_from(part, name) for part in operands)
