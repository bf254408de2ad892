"""What a user typed in, checked values out."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import cast

from fightbook.engine import limits
from fightbook.engine.dice.codes import NO_DICE, Dice, parse_dice, plain_signs, shown, some_dice
from fightbook.engine.errors import RollError, did_you_mean
from fightbook.engine.names import option_for

from .definition import Input, Option, Plain
from .formulas import Value, evaluate
from .several import NONE_HELD, held_in, holding

_YES_NO = {"yes": True, "true": True, "on": True, "1": True, "no": False, "false": False, "off": False, "0": False}


def resolve(specs: Sequence[Input], given: Mapping[str, object], die: int) -> dict[str, Value]:
    """A value for each input. One that is missing or blank takes its default."""
    values: dict[str, Value] = {}
    for spec in specs:
        raw = given.get(spec["name"])
        if raw is None or (isinstance(raw, str) and not raw.strip()):
            default = spec["default"]
            values[spec["name"]] = evaluate(default, values) if isinstance(default, dict) else default
        else:
            values[spec["name"]] = read_value(spec, raw, die)
    return values


def defaults(specs: Sequence[Input], given: Mapping[str, object], die: int) -> dict[str, Plain]:
    """What each field of a form holds, given the ones that are set."""
    return {name: plain(value, die) for name, value in resolve(specs, given, die).items()}


def plain(value: Value, die: int) -> Plain:
    return _typed(value, die) if isinstance(value, Dice) else value


@lru_cache(maxsize=256)
def _typed(dice: Dice, die: int) -> str:
    if any(count < 0 and each != die for each, count, _ in dice.terms):  # A bare "-1d10" would be thrown.
        return f"pool({dice.code(die)})"
    return dice.code(die) if dice else "none"


def read_value(spec: Input, raw: object, die: int) -> Value:
    if _needs_no_reading(spec, raw):
        return cast(Value, raw)
    text = raw.code(die) if isinstance(raw, Dice) else str(raw).strip()
    try:
        if spec["type"] == "several":
            return _read_several({option["id"]: option["label"] for option in spec["options"]}, raw)
        if spec["type"] == "dice":
            return _read_dice(spec, text, die)
        if spec["type"] == "choice":
            return read_option({option["id"]: option["label"] for option in spec["options"]}, text)
        if spec["type"] == "yes-no":
            return read_yes_no(text)
        return read_number(text, spec.get("min", -limits.INPUT_NUMBER), spec.get("max", limits.INPUT_NUMBER))
    except RollError as error:
        raise RollError(f"{spec['label']}: {error.message}", spec["name"]) from None


def _needs_no_reading(spec: Input, raw: object) -> bool:
    """True of most that a fight has stored, and a fight of forty reads hundreds of those at each tap."""
    if type(raw) is int and spec["type"] == "number":
        return fitted(spec, raw, 0) == raw
    if spec["type"] == "choice":
        return any(option["id"] == raw for option in spec["options"])
    return type(raw) is bool and spec["type"] == "yes-no"


def fitted(spec: Input, value: Value, die: int) -> Value:
    """The nearest value that could have been typed. A fighter's numbers may run past what an input allows."""
    if spec["type"] == "yes-no":
        return bool(value)
    if isinstance(value, int):
        return max(spec.get("min", -limits.INPUT_NUMBER), min(value, spec.get("max", limits.INPUT_NUMBER)))
    if isinstance(value, Dice) and not value.groups and (value.terms or not spec.get("or_total") or not value):
        return NO_DICE if spec.get("or_none") else some_dice(1, value.sides or die or 6, die)
    return read_value(spec, value, die) if isinstance(value, str) else value


def read_number(text: str, low: int = -limits.INPUT_NUMBER, high: int = limits.INPUT_NUMBER) -> int:
    found = re.fullmatch(r"([+-]?)\s*(\d{1,30})(?:\.0{1,2})?", plain_signs(text).strip())
    if not found:
        raise RollError(f"'{text[:60]}' is not a whole number.")
    number = int(found[1] + found[2])
    if number < low:
        raise RollError(f"{shown(number)} is too low. The lowest is {shown(low)}.")
    if number > high:
        raise RollError(f"{shown(number)} is too high. The limit is {shown(high)}.")
    return number


def read_yes_no(text: str) -> bool:
    if text.lower() not in _YES_NO:
        raise RollError(f"'{text[:60]}' is neither yes nor no.")
    return _YES_NO[text.lower()]


def read_option(options: Mapping[str, str], text: str) -> str:
    if (option := option_for(options, text)) is not None:
        return option
    raise RollError(f"'{text[:60]}' is not one of {', '.join(options)}.{did_you_mean(text, options)}")


def _read_several(options: Mapping[str, str], raw: object) -> str:
    """From a list, or from text with commas: "Fire, cold"."""
    if isinstance(raw, list | tuple):
        names = [str(each).strip() for each in raw]
    elif option_for(options, text := str(raw).strip()):  # A label may have a comma of its own.
        names = [text]
    else:
        names = [each.strip() for each in re.split("[,;]", text.strip("[]"))]
    return holding(read_option(options, name) for name in names if name and name.lower() != NONE_HELD)


def narrowed(spec: Input, held: object, present: object) -> list[Option]:
    """The options of a choice that is made `among` those `held`. Its present value is always one of them."""
    offered = {*held_in(held), spec["among"]["always"], present}
    return [option for option in spec["options"] if option["id"] in offered]


def _read_dice(spec: Input, text: str, die: int) -> Dice:
    if spec.get("or_none") and text.lower() == "none":
        return NO_DICE
    dice = parse_dice(text, die)
    if len(dice.terms) == 1 and dice.terms[0][0] == die and 0 < dice.count <= limits.INPUT_DICE > abs(dice.pips):
        return dice  # The usual case.
    if sum(abs(count) for _, count, _ in dice.terms) > limits.INPUT_DICE:
        raise RollError(f"{text} is too many dice. The limit is {limits.INPUT_DICE}.")
    if abs(dice.pips) > limits.INPUT_NUMBER:
        raise RollError(f"The bonus in {text} is past the limit of {limits.INPUT_NUMBER:,}.")
    if any(count < 0 for _, count, _ in dice.terms):
        raise RollError(f"{text} is less than no dice.")
    if spec.get("own_die") and (sides := next((sides for sides, _, _ in dice.groups if sides != die), 0)):
        raise RollError(f"{text} has {sides}-sided dice, but this takes only d{die}. Write it like 4D+2.")
    if not dice.groups and not spec.get("or_total" if dice else "or_none"):
        count = dice.pips if 0 < dice.pips <= limits.INPUT_DICE else 3
        raise RollError(f"{text} has no dice. Write it like {some_dice(count, die or 6, die).code(die)}.")
    return dice
