"""A sweep of one or more rolls, as the site draws it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict

from fightbook.engine.program.definition import Plain, Program
from fightbook.engine.program.inputs import resolve

from .columns import Chance, StatsUsed, chance_in, stats_used
from .exact import odds
from .sweep import ends_around, swept_input, values_between


class Curve(StatsUsed):
    """Its stats are those that stay the same all along it."""

    chances: list[Chance | None]
    moving: list[str]  # The swept input, if the roll has it, and those that follow it.


class Curves(TypedDict):
    values: list[Plain]
    present: Plain  # What the swept input is otherwise.
    curves: dict[str, Curve]


def curves(
    programs: Mapping[str, Program],
    inputs: Mapping[str, Mapping[str, object]],
    name: str,
    outcomes: Sequence[str] = (),
    low: str = "",
    high: str = "",
    filled: Callable[[Program, Mapping[str, object]], Mapping[str, object]] = lambda _, typed: typed,
) -> Curves:
    """`inputs` is by program. An end that is left out is chosen to suit the input's present value."""
    spec = swept_input(list(programs.values()), name)
    key, reader = next((key, program) for key, program in programs.items() if spec in program["inputs"])
    die, given = reader["die"], filled(reader, inputs[key])
    usual = ends_around(spec, resolve(reader["inputs"], given, die)[name], die)
    values = values_between(spec, low.strip() or usual[0], high.strip() or usual[1], die)
    return {
        "values": values,
        "present": stats_used(reader, given)["values"][name],
        "curves": {
            key: _curve(program, name, [filled(program, {**inputs[key], name: value}) for value in values], outcomes)
            for key, program in programs.items()
        },
    }


def _curve(program: Program, name: str, points: list[Mapping[str, object]], outcomes: Sequence[str]) -> Curve:
    used = [stats_used(program, inputs) for inputs in points]
    first = used[0]["values"]
    moving = [key for key in first if key == name or any(each["values"][key] != first[key] for each in used)]
    still = {key: value for key, value in first.items() if key not in moving}
    return {
        "chances": [chance_in(program, odds(program, inputs), outcomes) for inputs in points],
        "values": still,
        "changed": [key for key in still if any(key in each["changed"] for each in used)],
        "moving": moving,
    }
