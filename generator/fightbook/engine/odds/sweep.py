"""A roll's odds at each value in a range of one input."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict

from fightbook.engine import limits
from fightbook.engine.dice.codes import POOLED, Dice, shown, some_dice
from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.program.definition import Input, Plain, Program
from fightbook.engine.program.formulas import Value
from fightbook.engine.program.inputs import plain, read_value
from fightbook.engine.results import Odds

from .exact import odds

USUAL_LENGTH = 10


class Point(Odds):
    value: Plain


class Sweep(TypedDict):
    sweep: list[Point]


def sweep(
    program: Program,
    name: str,
    ends: tuple[object, object],
    inputs_with: Callable[[dict[str, object]], Mapping[str, object]],
    choose: Mapping[str, object] | None = None,
) -> Sweep:
    """`inputs_with` gives all the inputs that go with one value, since a fighter's other numbers may follow it."""
    values = values_between(swept_input([program], name), *ends, program["die"])
    return {"sweep": [{"value": value, **odds(program, inputs_with({name: value}), choose)} for value in values]}


def swept_input(programs: Sequence[Program], name: str) -> Input:
    specs = {spec["name"]: spec for program in reversed(programs) for spec in program["inputs"]}
    if name not in specs:
        others = [each for each, spec in specs.items() if spec["type"] not in ("yes-no", "several")]
        hint = did_you_mean(name, others) or (f" Try one of {', '.join(others)}." if others else "")
        raise RollError(f"{programs[0]['name']} has no input '{name[:60]}' to sweep.{hint}")
    if specs[name]["type"] == "yes-no":
        raise RollError(f"{specs[name]['label']} is yes or no, so it has no range.")
    if specs[name]["type"] == "several":
        raise RollError(f"{specs[name]['label']} holds several options, so it has no range.")
    return specs[name]


def values_between(spec: Input, low: object, high: object, die: int) -> list[Plain]:
    """Both ends and all between: dice by whole dice, numbers by one, and a choice in the order of its options."""
    first, last = read_value(spec, low, die), read_value(spec, high, die)
    written = [plain(first, die), plain(last, die)]
    value_at: Callable[[int], Plain]
    if isinstance(first, Dice) and isinstance(last, Dice):
        gap = last.pooled() - first.pooled()
        if (
            len(gap.terms) > 1
            or any(factor != POOLED for _, _, factor in gap.terms)
            or (gap.pips and (first.groups or last.groups))
        ):
            raise RollError(
                f"{spec['label']}: whole dice don't lead from {written[0]} to {written[1]}. "
                "Give both ends the same dice and the same bonus."
            )
        # A total called in place of dice goes up by one.
        step = Dice.of([(gap.terms[0][0], 1, POOLED)]) if gap.terms else Dice.of(pips=1)
        steps, value_at = gap.count or gap.pips, lambda at: plain(first + step.times(at), die)
    elif isinstance(first, int) and isinstance(last, int):
        steps, value_at = last - first, lambda at: first + at
    else:
        options = [option["id"] for option in spec["options"]]
        start = options.index(str(first))
        steps, value_at = options.index(str(last)) - start, lambda at: options[start + at]
    if steps < 0:
        raise RollError(f"{spec['label']}: the range runs backwards. Go from {written[1]} to {written[0]}.")
    if steps >= limits.SWEEP_VALUES:
        raise RollError(
            f"{spec['label']}: {written[0]} to {written[1]} is {shown(steps + 1)} values. "
            f"The limit is {limits.SWEEP_VALUES}."
        )
    return [value_at(at) for at in range(steps + 1)]


def ends_around(spec: Input, value: Value, die: int) -> tuple[Plain, Plain]:
    """A range to start from, which holds the present value."""
    if isinstance(value, str):
        options = [option["id"] for option in spec["options"]]
        low, high = _window(options.index(value), 0, len(options) - 1)
        return options[low], options[high]
    if not isinstance(value, Dice):
        return _window(value, spec.get("min", -limits.INPUT_NUMBER), spec.get("max", limits.INPUT_NUMBER))
    if value.pips and not value.groups:
        return _window(value.pips, min(value.pips, 1), limits.INPUT_NUMBER)
    sides, count, _ = next((group for group in value.groups if group[2] == 1), (die or 6, 0, 1))
    first, last = (value + some_dice(end - count, sides, die) for end in _window(count, 1, limits.INPUT_DICE))
    return first.code(die), last.code(die)


def _window(middle: int, least: int, most: int) -> tuple[int, int]:
    low = max(least, min(middle - USUAL_LENGTH // 2, most - USUAL_LENGTH + 1))
    return low, min(most, low + USUAL_LENGTH - 1)
