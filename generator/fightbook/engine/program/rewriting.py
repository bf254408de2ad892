"""Reading and rewriting lists of steps, for the odds, the wording and the worked numbers."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

from fightbook.engine import limits
from fightbook.engine.dice.codes import NO_DICE
from fightbook.engine.errors import RollError

from .definition import Formula, Row, Step
from .formulas import combine, is_constant, names_in, simplify, size

ROLL_DETAILS = ("natural", "wild", "ones")
_FORMULAS = ("when", "otherwise", "value", "against", "until")
_TEXTS = ("text", "reads", "if_reads")


def walk(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.get("steps", []))


def rewritten(step: Step, change: Callable[[Formula], Formula]) -> Step:
    """A copy with each of its own formulas changed. Nested steps are left as they are."""

    copy = _changed(step, _FORMULAS, change)
    if "modifiers" in step:
        copy["modifiers"] = [_changed(modifier, ("add", "when"), change) for modifier in step["modifiers"]]
    if "options" in step:
        copy["options"] = {option: change(formula) for option, formula in step["options"].items()}
    if "keep" in step:
        copy["keep"] = [_changed(kept, ("start", "next"), change) for kept in step["keep"]]
    return cast(Step, copy)


def _changed(holder: Mapping[str, Any], keys: tuple[str, ...], change: Callable[[Formula], Formula]) -> dict[str, Any]:
    copy = dict(holder)
    for key in keys:
        if key in copy:
            copy[key] = change(copy[key])
    for key in _TEXTS:
        if key in copy:
            copy[key] = [_changed(part, ("formula",), change) if "formula" in part else part for part in copy[key]]
    return copy


def names_read(step: Step) -> list[str]:
    """Each use of a name by the step itself, repeats included."""
    found = list(step.get("show", ()))
    rewritten(step, lambda formula: found.extend(names_in(formula)))
    return found


def weight(step: Step) -> int:
    """How many ordinary steps it counts as against the limits on work. Long formulas and tables make it more."""
    sizes = [len(step.get("rows", ()))]
    rewritten(step, lambda formula: sizes.append(size(formula)))
    return 1 + sum(sizes) // limits.STEP_TERMS


def names_set(step: Step) -> list[str]:
    if step["kind"] == "roll":
        return [step["name"], *(f"{step['name']}.{detail}" for detail in ROLL_DETAILS)]
    if step["kind"] == "repeat":
        return [kept["name"] for kept in step["keep"]]
    return [step["name"]] if "name" in step else []


def skipped_values(step: Step) -> Iterator[tuple[str, Formula]]:
    """What the names of a step, and of those grouped under it, hold if it is skipped."""
    if step["kind"] == "group":
        for inner in step["steps"]:
            yield from skipped_values(inner)
    elif step["kind"] == "repeat":
        yield from ((kept["name"], kept["start"]) for kept in step["keep"])
    else:
        yield from ((name, step["otherwise"] if name == step["name"] else 0) for name in names_set(step))


def modified_value(step: Step) -> Formula:
    """The step's value with its modifiers, as one formula."""
    value = step["value"]
    zero = NO_DICE if step.get("of_dice") else 0
    for modifier in step.get("modifiers", ()):
        value = combine("+", value, combine("if", modifier["when"], modifier["add"], zero))
    return value


def row_for(rows: list[Row], number: int) -> str | None:
    for row in rows:
        if (row["low"] is None or row["low"] <= number) and (row["high"] is None or number <= row["high"]):
            return row["id"]
    return None


def passes(count: int) -> int:
    if count > limits.REPEATS:
        raise RollError(f"Repeating {count} times is past the limit of {limits.REPEATS}.")
    return count


def row_or_error(step: Step, number: int) -> str:
    row = row_for(step["rows"], number)
    if row is None:
        raise RollError(f"{step['table']['text']} has no row for {number}.")
    return row


def specialized(steps: list[Step], known: dict[str, Formula], *, certain: bool = True) -> list[Step]:
    """The steps that can still happen once `known` is put in. Constants found on the way are added to it."""
    result: list[Step] = []
    ended = False  # Steps past an ending count as skipped: if their group is skipped too, their names are still read.
    for original in steps:
        if ended or simplify(original["when"], known) is False:
            for name, formula in skipped_values(original):
                value = simplify(formula, known)
                if is_constant(value) or value[0] == "name":
                    known[name] = value
                else:  # Putting whole formulas into one another could double their size at every step.
                    let: Step = {"kind": "let", "name": name, "when": True, "value": value, "otherwise": value}
                    result.append({**let, "reads": []} if ended else let)
            continue
        step = rewritten(original, lambda formula: simplify(formula, known))
        always = step["when"] is True
        if "modifiers" in step:
            step["modifiers"] = [modifier for modifier in step["modifiers"] if modifier["add"] and modifier["when"]]
        if step["kind"] == "group":
            step["steps"] = specialized(step["steps"], known, certain=certain and always)
        elif step["kind"] == "repeat":
            inside = dict(known)
            step["steps"] = specialized(step["steps"], inside)
            step = rewritten(step, lambda formula: simplify(formula, inside))  # noqa: B023 - called at once
        elif always and certain and (constant := constant_of(step)) is not None:
            known[step["name"]] = constant
        result.append(step)
        ended = always_ends([step])
    return result


def always_ends(steps: list[Step]) -> bool:
    return any(
        step["when"] is True and (step["kind"] == "outcome" or (step["kind"] == "group" and always_ends(step["steps"])))
        for step in steps
    )


def constant_of(step: Step) -> Formula | None:
    if step["kind"] == "let":
        value = modified_value(step)
        return value if is_constant(value) else None
    if step["kind"] == "table" and not step["thrown"] and is_constant(step["value"]):
        return row_for(step["rows"], step["value"])
    return None
