"""A roller's form: what its empty fields mean, what is wrong in the others, and what it would throw."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from fightbook.engine.errors import RollError
from fightbook.engine.program.definition import Input, Plain, Program
from fightbook.engine.program.formulas import evaluate
from fightbook.engine.program.inputs import plain, read_value, resolve

from .worked import headline


class Fields(TypedDict):
    defaults: dict[str, Plain]  # What each field means if it is left empty.
    errors: dict[str, str]  # By input.


class Form(Fields):
    headline: str


def fields(specs: Sequence[Input], inputs: Mapping[str, Plain], die: int) -> Fields:
    """Checks every field, where a roll would stop at the first that is wrong."""
    errors: dict[str, str] = {}
    for spec in specs:
        if str(typed := inputs.get(spec["name"], "")).strip():
            try:
                read_value(spec, typed, die)
            except RollError as error:
                errors[spec["name"]] = error.message
    values = resolve(specs, {name: typed for name, typed in inputs.items() if name not in errors}, die)
    defaults = {spec["name"]: plain(evaluate(spec["default"], values), die) for spec in specs}
    return {"defaults": defaults, "errors": errors}


def form(program: Program, inputs: Mapping[str, Plain]) -> Form:
    checked = fields(program["inputs"], inputs, program["die"])
    return {**checked, "headline": "" if checked["errors"] else headline(program, inputs)}
