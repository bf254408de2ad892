"""Prepares steps for exact odds: only what decides the outcome is left, and values die as early as they can."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, assert_never, cast

from fightbook.engine.program.choices import Choices, value_of
from fightbook.engine.program.definition import (
    ChooseStep,
    Effect,
    GroupStep,
    LetStep,
    Program,
    RepeatStep,
    Step,
    let_step,
    outcome_step,
    unworded,
)
from fightbook.engine.program.formulas import (
    COMPARISONS,
    Formula,
    combine,
    depth,
    is_constant,
    name_of,
    names_in,
    operands,
    rebuilt,
    reference,
    simplify,
)
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import (
    formulas_of,
    modified_value,
    names_read,
    names_set,
    rewritten,
    specialized,
    walk,
    weight,
)

from .loops import opened

Answerer = Callable[[ChooseStep], Formula]
PASSES_LEFT = "passes left"
PASS_END = "end of the pass"  # A tuple: whether the loop stops, and then each value that it keeps.


@dataclass(eq=False)
class Planned:
    step: Step
    live: set[str]  # What later steps read.
    reads: set[str]
    # For a roll that only matters by how far it is from another number: (that number, the roll's side of it).
    # The roll's name then holds the difference, which keeps pairs of totals from being enumerated.
    difference: tuple[Formula, Formula] | None = None
    only_compared: bool = False  # Then the difference's sign is enough.
    body: list["Planned"] = field(default_factory=list)  # A loop's pass, or a group's steps.

    @cached_property
    def weight(self) -> int:
        return weight(self.step)

    @cached_property
    def group_inputs(self) -> list[Formula]:
        """A group's largest formulas that read only earlier names, such as `min(2, left - spent)`.

        States that agree on these go through the group alike.
        """
        found: list[Formula] = []

        def gather(formula: Formula) -> None:
            if not isinstance(formula, dict) or self.reads.isdisjoint(names_in(formula)):
                return
            if _never_fails(formula) and self.reads.issuperset(names_in(formula)):
                found.append(formula)
            elif formula["op"] != "name":
                for part in formula["of"]:
                    gather(part)

        for step in walk([self.step]):
            for formula in formulas_of(step):
                gather(formula)
        return found


def answerer(choices: Choices) -> Answerer:
    """Gives each question its standing answer, or else its default."""

    def answer(step: ChooseStep) -> Formula:
        option = choices.standing(step)
        return step["value"] if option is None else value_of(step, option)

    return answer


def plan(steps: list[Step], values: Mapping[str, Formula]) -> list[Planned]:
    """For steps that are `bare`."""
    return planned_steps(specialized(steps, dict(values)), set())[0]


def names_needed(steps: list[Planned]) -> set[str]:
    """All that a plan reads."""
    return {name for planned in steps for name in planned.reads | names_needed(planned.body)}


def details_needed(program: Program, inputs: Mapping[str, object]) -> set[str]:
    """Names such as "attack.natural" that the outcome depends on."""
    steps = bare(program["steps"], lambda _: reference("any answer"))
    return {
        name for name in names_needed(plan(steps, resolve(program["inputs"], inputs, program["die"]))) if "." in name
    }


def bare(
    steps: list[Step],
    answer: Answerer,
    condition: Formula = True,
    path: str = "group",
    keeps: Callable[[Effect], bool] = lambda _: False,
) -> list[Step]:
    """Without groups, modifiers, questions, anything that is only for show, or effects other than those it `keeps`."""
    result: list[Step] = []
    for position, original in enumerate(steps):
        step = original.copy()
        when = step["when"] = combine("and", condition, step["when"])
        step["reads"] = step["if_reads"] = None
        match step["kind"]:
            case "note":
                pass
            case "effect":
                result += [step] * keeps(step["effect"])
            case "outcome":
                result.append({**step, "text": [], "show": []})
            case "let":
                result.append({**step, "value": modified_value(step), "modifiers": []})
            case "choose":
                # An answer that is the same as not being asked is a constant, so what hangs on it drops out.
                value, otherwise = answer(step), step["otherwise"]
                asked = True if is_constant(value) and value == otherwise else when
                result.append({**let_step(step["name"], value), "when": asked, "otherwise": otherwise})
            case "table":
                result.append(step)
            case "roll":
                dice = modified_value(step)
                if step["if_no_dice"]:
                    empty = combine("and", when, combine("<", combine("count", dice), 1))
                    result.append(outcome_step(step["if_no_dice"], empty))
                result.append({**step, "value": dice, "modifiers": [], "against": None, "if_no_dice": ""})
            case "group":
                name = f"{path} {position}"
                if not is_constant(when):
                    result.append(let_step(name, when))
                    when = reference(name)
                result += bare(step["steps"], answer, when, name, keeps)
            case "repeat":
                step["steps"] = bare(step["steps"], answer, True, f"{path} {position}", keeps)
                result.append({**step, "keep": [{**kept, "reads": []} for kept in step["keep"]]})
            case _:
                assert_never(step)
    return result


def planned_steps(steps: list[Step], wanted: set[str]) -> tuple[list[Planned], set[str]]:
    """Works backwards. Gives the plan, and the names that it needs from before."""
    later: list[Planned] = []
    live = wanted
    for step in reversed(list(opened(steps))):
        if not bears_on_outcome(step, live):
            continue
        if step["kind"] == "repeat":
            planned = _planned_loop(step, live)
        elif step["kind"] == "let" and later and _fits_into(step, later[0]):
            known = {step["name"]: step["value"]}
            step = rewritten(later[0].step, lambda formula: _plainer(simplify(formula, known)))  # noqa: B023 - called at once
            planned = Planned(step, later.pop(0).live, set(names_read(step)))
        else:
            planned = Planned(step, live, set(names_read(step)))
            if step["kind"] == "roll" and step["name"] not in wanted:
                _keep_only_difference(planned, later, wanted, shifts=True)
        later.insert(0, planned)
        live = _needed_before(planned)
    return later, live


def bears_on_outcome(step: Step, read_later: set[str]) -> bool:
    return not read_later.isdisjoint(names_set(step)) or any(each["kind"] == "outcome" for each in walk([step]))


def _needed_before(planned: Planned) -> set[str]:
    return planned.live.difference(names_set(planned.step)) | planned.reads


def _fits_into(step: LetStep, following: Planned) -> bool:
    """Whether only the next step reads the calculation, once."""
    reader = following.step
    return (
        step["when"] is True
        and step["name"] not in following.live
        and (reader["kind"] == "let" or reader["kind"] == "table" or reader["kind"] == "outcome")
        and names_read(reader).count(step["name"]) == 1
        and depth(reader["value"]) + depth(reader["when"]) < 20
    )


def _plainer(formula: Formula) -> Formula:
    """Turns `-(a - b) > 0` into `b > a`, because comparing two totals takes less work than finding their difference."""
    if not isinstance(formula, dict) or formula["op"] == "name":
        return formula
    parts = [_plainer(part) for part in formula["of"]]
    if sides := operands(parts[0], "-"):
        if formula["op"] == "neg":
            return combine("-", sides[1], sides[0])
        if formula["op"] in COMPARISONS and type(parts[1]) is int and parts[1] == 0:
            return rebuilt(formula, sides)
    return rebuilt(formula, parts)


def _planned_loop(original: RepeatStep, live: set[str]) -> Planned:
    """Its body is one pass, which ends by setting PASS_END."""
    needed = live | set(names_in(original["until"]))
    while True:
        loop = original.copy()
        loop["keep"] = [kept for kept in original["keep"] if kept["name"] in needed]
        nexts = {kept["name"]: kept["next"] for kept in loop["keep"]}
        end = let_step(PASS_END, call(as_tuple, simplify(loop["until"], nexts), *nexts.values()))
        inner = {name for step in loop["steps"] for name in names_set(step)}
        gives = inner.intersection(names_read(end))
        body, body_reads = planned_steps(loop["steps"], gives)
        each_pass = body_reads.union(names_read(end)) - gives
        if each_pass <= needed:
            break
        needed |= each_pass
    own = {loop["counter"], *nexts}
    carried = (live | each_pass) - own | {loop["counter"], PASSES_LEFT, PASS_END}
    reads = each_pass - own | set(names_in(loop["when"], loop["value"], *(kept["start"] for kept in loop["keep"])))
    # A lone die that is added to a kept total is added to all the totals at once.
    if sum(each.step["kind"] != "let" for each in body) == 1:
        one_pass = planned_steps([*loop["steps"], end], carried)[0]
        if any(each.difference and each.live.isdisjoint(names_in(each.difference[0])) for each in one_pass):
            return Planned(loop, live, reads, body=one_pass)
    last = Planned(end, carried, set(names_read(end)))
    group: GroupStep = {**unworded(), "kind": "group", "steps": loop["steps"]}
    return Planned(loop, live, reads, body=[Planned(group, _needed_before(last), body_reads, body=body), last])


def call(function: Callable[..., Any], *arguments: Formula) -> Formula:
    return {"op": "call", "of": [cast(Formula, function), *arguments]}


def as_tuple(*values: object) -> tuple[object, ...]:
    return values


def _keep_only_difference(roll: Planned, later: list[Planned], wanted: set[str], *, shifts: bool) -> None:
    """If later steps only set the roll against one earlier number, rewrites them to read the difference.

    `shifts` reads `a - b > 2` as `a > b + 2`, which fails where a margin is set against several numbers.
    """
    name, *details = names_set(roll.step)
    readers = [planned for planned in later if name in planned.reads]
    if not roll.live.isdisjoint(details) or any(each.step["kind"] == "repeat" or each.difference for each in readers):
        return
    earlier = roll.live - {name}
    pairs: list[tuple[Formula, Formula] | None] = []
    uses: set[str] = set()

    def as_difference(formula: Formula) -> Formula:
        if not isinstance(formula, dict) or name not in names_in(formula):
            return formula
        if formula["op"] == "name":
            pairs.append(None)
            return formula
        # A margin that is only compared with one number is a comparison of its two sides.
        sides = operands(formula, *COMPARISONS)
        if sides and type(sides[1]) is int and (shifts or not sides[1]) and (margin := operands(sides[0], "-")):
            return as_difference(rebuilt(formula, [margin[0], combine("+", margin[1], sides[1])]))
        if sides := operands(formula, "+", "-", *COMPARISONS):
            for other, own, flipped in ((sides[0], sides[1], False), (sides[1], sides[0], True)):
                if _is_number_from(own, name) and set() < set(names_in(other)) <= earlier:
                    if formula["op"] == "+":
                        return as_difference(combine("-", other, combine("neg", own)))
                    pairs.append((other, own))
                    uses.add(formula["op"])
                    return rebuilt(formula, [0, reference(name)] if flipped else [reference(name), 0])
        return rebuilt(formula, [as_difference(part) for part in formula["of"]])

    changed = [rewritten(reader.step, as_difference) for reader in readers]
    if not pairs or pairs[0] is None or any(pair != pairs[0] for pair in pairs):
        if shifts:
            _keep_only_difference(roll, later, wanted, shifts=False)
        return
    for reader, step in zip(readers, changed, strict=True):
        reader.step, reader.reads = step, set(names_read(step))
    live = wanted
    for planned in reversed(later):
        planned.live = live
        live = _needed_before(planned)
    roll.live, roll.difference, roll.only_compared = live, pairs[0], "-" not in uses
    roll.reads |= set(names_in(pairs[0][0]))


def _never_fails(formula: Formula) -> bool:
    """Such a formula may be worked out even where the roll would have skipped it."""
    parts = operands(formula, "+", "-", "min", "max", "if", "and", "or", "not", *COMPARISONS)
    return is_constant(formula) or bool(name_of(formula) or (parts and all(map(_never_fails, parts))))


def _is_number_from(formula: Formula, name: str) -> bool:
    """Whether it is plain arithmetic on this one name."""
    parts = operands(formula, "+", "-", "*", "/", "divide_up", "neg", "min", "max", "abs")
    varying = [part for part in parts if type(part) is not int]
    return name_of(formula) == name or (bool(varying) and all(_is_number_from(part, name) for part in varying))
