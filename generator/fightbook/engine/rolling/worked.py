"""A roll worked out as far as it goes before any die is thrown."""

from collections.abc import Iterator, Mapping

from fightbook.engine.dice.codes import Dice, shown
from fightbook.engine.program.definition import LetStep, Program, RollStep, Step, TableStep
from fightbook.engine.program.formulas import combine, is_constant, names_in
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import names_set, specialized, throws, walk
from fightbook.engine.program.text import shown_value


def headline(program: Program, inputs: Mapping[str, object]) -> str:
    """The first few throws in a line: "Attack 6D against 5 · Damage 4D+1". Not those that are a choice."""
    phrases = []
    optional = _after_a_choice(program)
    for step, value in settled(program, possible_steps(program, inputs)):
        if throws(step) and step["name"] not in optional:
            target = step["against"] if step["kind"] == "roll" else None
            against = f" against {shown(target)}" if isinstance(target, int) else ""
            phrases.append(f"{program['names'][step['name']]['label']} {value}{against}")
    return " · ".join(phrases[:3])


def _after_a_choice(program: Program) -> set[str]:
    """The names that are set only if the player says so."""
    steps = walk(program["steps"])
    choices = {step["name"] for step in steps if step["kind"] == "choose"}
    chosen = [step for step in steps if choices and not choices.isdisjoint(names_in(step["when"]))]
    return {name for step in walk(chosen) for name in names_set(step)}


def possible_steps(program: Program, inputs: Mapping[str, object]) -> list[Step]:
    """Those that can still happen with these inputs, nested ones included."""
    return walk(specialized(program["steps"], {**resolve(program["inputs"], inputs, program["die"])}))


def settled(program: Program, steps: list[Step]) -> Iterator[tuple[RollStep | TableStep | LetStep, str]]:
    """Steps whose value is known in advance. Modifiers that hang on a throw, such as a critical's, are left out."""
    die = program["die"]
    for step in steps:
        if step["kind"] != "roll" and step["kind"] != "table" and step["kind"] != "let":
            continue
        value = step["value"]
        for modifier in () if step["kind"] == "table" else step["modifiers"]:
            if modifier["when"] is True and is_constant(modifier["add"]):
                value = combine("+", value, modifier["add"])
        if not is_constant(value):
            continue
        if step["kind"] == "let":
            yield step, shown_value(value, die, program["names"][step["name"]])
        elif isinstance(value, Dice):
            yield step, shown(value, die) if value.groups or not value.terms else "no dice"
