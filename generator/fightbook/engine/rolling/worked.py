"""A character's own numbers for a roll, worked out as far as they go before any die is thrown."""

from collections.abc import Iterator, Mapping, Sequence

from fightbook.engine.dice.codes import Dice, shown
from fightbook.engine.program.definition import Formula, Input, Program, Step
from fightbook.engine.program.formulas import evaluate, is_constant
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import specialized, walk
from fightbook.engine.program.text import shown_value
from fightbook.engine.results import Amount


def worked_numbers(program: Program, inputs: Mapping[str, object]) -> list[Amount]:
    """The steps marked `worked`: "Attack" "6D", "Damage" "4D+1"."""
    found = {step["worked"]: value for step, value in _settled(program, inputs) if "worked" in step}
    return [{"label": label, "value": value} for label, value in found.items()]


def headline(program: Program, inputs: Mapping[str, object]) -> str:
    """The first few throws in a line: "Attack 6D against 5 · Damage 4D+1"."""
    throws = []
    for step, value in _settled(program, inputs):
        if step["kind"] == "roll" or step.get("thrown"):
            target = step.get("against")
            against = f" against {shown(target)}" if isinstance(target, int) else ""
            throws.append(f"{program['names'][step['name']]['label']} {value}{against}")
    return " · ".join(throws[:3])


def worked_out(formula: Formula, specs: Sequence[Input], inputs: Mapping[str, object], die: int) -> int:
    return int(evaluate(formula, resolve(specs, inputs, die)))


def _settled(program: Program, inputs: Mapping[str, object]) -> Iterator[tuple[Step, str]]:
    """Steps whose value is known in advance. Modifiers that hang on a throw, such as a critical's, are left out."""
    die = program["die"]
    for step in walk(specialized(program["steps"], resolve(program["inputs"], inputs, die))):
        if "name" not in step or not is_constant(value := step["value"]):
            continue
        for modifier in step.get("modifiers", ()):
            if modifier["when"] is True and is_constant(modifier["add"]):
                value += modifier["add"]
        if step["kind"] == "let":
            yield step, shown_value(value, die, program["names"][step["name"]])
        elif isinstance(value, Dice):
            yield step, shown(value, die) if value.count > 0 or not value.groups else "no dice"
