"""A maneuver's chances as a comparison table shows them. The build and the browser share this code."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from fightbook.engine.program.definition import Plain, Program
from fightbook.engine.program.formulas import Value, evaluate
from fightbook.engine.program.inputs import plain, resolve
from fightbook.engine.results import Odds

from .bar import can_succeed_or_fail, percent
from .exact import odds_for


class Chance(TypedDict):
    text: str
    order: float


class StatsUsed(TypedDict):
    values: dict[str, Plain]  # Of every input.
    changed: list[str]  # The inputs that are not at their defaults. Given only these, the chances are the same.


class TableRow(StatsUsed):
    chances: list[Chance | None]


def table_row(program: Program, inputs: Mapping[str, Plain], columns: Sequence[Sequence[str]]) -> TableRow:
    """The chances, with the stats behind them. A column is the outcomes to add up, or none of them for success."""
    values = resolve(program["inputs"], inputs, program["die"])
    found = odds_for(program, values)
    return {"chances": [chance_in(program, found, outcomes) for outcomes in columns], **_used(program, inputs, values)}


def stats_used(program: Program, inputs: Mapping[str, object]) -> StatsUsed:
    return _used(program, inputs, resolve(program["inputs"], inputs, program["die"]))


def _used(program: Program, inputs: Mapping[str, object], values: Mapping[str, Value]) -> StatsUsed:
    specs = program["inputs"]
    given = [spec for spec in specs if spec["name"] in inputs]
    return {
        "values": {name: plain(value, program["die"]) for name, value in values.items()},
        "changed": [spec["name"] for spec in given if values[spec["name"]] != evaluate(spec["default"], values)],
    }


def chance_in(program: Program, found: Odds | None, outcomes: Sequence[str]) -> Chance | None:
    """None where the question doesn't apply, which is not the same as a chance of 0%."""
    if not (found and program["throws"]):
        return None
    applies = not program["outcomes"].keys().isdisjoint(outcomes) if outcomes else can_succeed_or_fail(program, found)
    if not applies:
        return None
    chance = sum(found["outcomes"].get(outcome, 0) for outcome in outcomes) if outcomes else found["success"]
    return {"text": percent(chance), "order": round(chance, 9)}
