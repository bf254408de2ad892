"""A roller's form: what its empty fields mean, what is wrong in the others, and what it would throw."""

from collections.abc import Mapping
from typing import TypedDict

from fightbook.engine.dice.codes import Dice, some_dice
from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Option, Plain, Program
from fightbook.engine.program.formulas import Value, evaluate
from fightbook.engine.program.inputs import narrowed, plain, read_value, resolve

from .worked import headline

_MOST_LIKELY_DICE = 12


class Form(TypedDict):
    defaults: dict[str, Plain]  # What each field means if it is left empty.
    errors: dict[str, str]  # By input.
    options: dict[str, list[Option]]  # By input, where fewer are on offer than it has.
    headline: str
    totals: dict[str, str]  # By input, a total called in place of the foe's dice: the dice perhaps meant, or "".


def form(program: Program, inputs: Mapping[str, object]) -> Form:
    """Checks every field, where a roll would stop at the first that is wrong."""
    specs, die = program["inputs"], program["die"]
    errors: dict[str, str] = {}
    for spec in specs:
        if str(typed := inputs.get(spec["name"], "")).strip():
            try:
                read_value(spec, typed, die)
            except RollError as error:
                errors[spec["name"]] = error.message
    sound = {name: typed for name, typed in inputs.items() if name not in errors}
    values = resolve(specs, sound, die)
    return {
        "defaults": {spec["name"]: plain(evaluate(spec["default"], values), die) for spec in specs},
        "errors": errors,
        "options": {
            spec["name"]: narrowed(spec, values[spec["among"]["stat"]], values[spec["name"]])
            for spec in specs
            if "among" in spec and spec["among"]["stat"] in inputs
        },
        "headline": "" if errors else headline(program, inputs),
        "totals": _called_totals(program, values),
    }


def _called_totals(program: Program, values: Mapping[str, Value]) -> dict[str, str]:
    """Armor of 2 is no called total: only an input that has dice by default stands for a throw."""
    totals, die = {}, program["die"]
    for spec in program["inputs"]:
        if spec["whose"] == "foe" and isinstance(value := values[spec["name"]], Dice):
            usual = evaluate(spec["default"], values)
            if value and not value.groups and usual.groups:
                may_be_dice = die and 0 < value.pips <= _MOST_LIKELY_DICE
                totals[spec["name"]] = some_dice(value.pips, die, die).code(die) if may_be_dice else ""
    return totals
