"""Replays the worked examples of a roll."""

from collections.abc import Collection

from fightbook.engine.dice.codes import parse_dice
from fightbook.engine.errors import RollError
from fightbook.engine.names import fold, slug
from fightbook.engine.program.definition import Plain, Program
from fightbook.engine.program.inputs import plain, read_number, read_yes_no
from fightbook.engine.results import RollResult
from fightbook.engine.rolling.run import roll
from fightbook.rules.model import Example
from fightbook.rules.schema.entries import RollShape
from fightbook.rules.schema.rolls import ExampleShape

from .context import Context, one_of


def replayed_examples(
    context: Context, entry: RollShape, program: Program, inputs: Collection[str]
) -> tuple[Example, ...]:
    examples = []
    for shape in entry.examples:
        with context.at(shape, rule="example"):
            given = given_inputs(context, shape, inputs)
            result = roll(program, given, dice=shape.dice, choose=shape.choose)
            check_result(shape, result, program["die"])
            examples.append(Example(shape.text, given, result))
    return tuple(examples)


def given_inputs(context: Context, shape: ExampleShape, inputs: Collection[str]) -> dict[str, str]:
    return {one_of("input", inputs, name): value for name, value in context.by_name(shape, "set", shape.set).items()}


def check_result(shape: ExampleShape, result: RollResult, die: int) -> None:
    if result["outcome"] != slug(shape.outcome):
        raise RollError(f"The example ends in '{result['outcome']}', not '{shape.outcome}'.")
    for written, expected in shape.values.items():
        name = one_of("value in this roll named", result["values"], written)
        if not _same(result["values"][name], expected, die):
            raise RollError(f"In the example, {name} comes to {result['values'][name]}, not {expected}.")


def _same(actual: Plain, expected: str, die: int) -> bool:
    if isinstance(actual, bool):
        return actual == read_yes_no(expected)
    if isinstance(actual, int):
        return actual == read_number(expected)
    try:
        return actual == plain(parse_dice(expected, die), die)
    except RollError:
        return fold(actual) == fold(expected)
