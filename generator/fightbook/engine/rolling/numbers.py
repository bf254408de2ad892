"""A fighter's own numbers for a roll, as a sheet gives them: what to throw, and what it must beat."""

from collections.abc import Iterator, Mapping
from itertools import islice, product

from fightbook.engine.dice.codes import MINUS, Dice, shown
from fightbook.engine.program.definition import LetStep, Program, RollStep, Step, TableStep
from fightbook.engine.program.formulas import (
    Formula,
    combine,
    is_constant,
    name_of,
    names_in,
    operands,
    rebuilt,
    simplify,
)
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import modified_value, names_read, public_name, specialized, walk
from fightbook.engine.program.text import in_sentence
from fightbook.engine.results import Amount
from fightbook.engine.wording.phrases import Phrases

from .worked import possible_steps, settled

_MOST_TERMS = 40
_MOST_CASES = 3


class OwnNumber(Amount):
    name: str  # Its step's.
    thrown: bool


def own_numbers(program: Program, inputs: Mapping[str, object]) -> list[OwnNumber]:
    """In the order of the steps: "Attack" "6D", "Damage" "4D+1"."""
    steps = possible_steps(program, inputs)
    labels = {step["name"]: _label(program, step) for step in shown_steps(program)}
    found: dict[str, OwnNumber] = {}
    values = {step["name"]: value for step, value in settled(program, steps)}
    for step in steps:
        if step["kind"] != "roll" and step["kind"] != "table" and step["kind"] != "let":
            continue
        label = labels.get(step["name"], "")
        if value := label and (
            values.get(step["name"]) or (step["kind"] == "roll" and _open_throw(program, step, steps))
        ):
            name, thrown = step["name"], step["kind"] == "roll"
            text = _scaled(value, name, steps) if thrown else value
            if label not in found or not thrown:  # Of several tries, the first is the one that is sure to be made.
                found[label] = {"label": label, "value": text, "name": public_name(name), "thrown": thrown}
    return list(found.values())


def shown_steps(program: Program) -> list[RollStep | TableStep | LetStep]:
    """Those marked `worked` or, in a roll that marks none, the fighter's own throws."""
    steps = walk(program["steps"])
    marked = [
        step
        for step in steps
        if (step["kind"] == "roll" or step["kind"] == "table" or step["kind"] == "let") and step["worked"]
        if step.get("by") != "foe"  # A procedure that is used `swapped` gives its marked throw to the foe.
    ]
    return marked or [step for step in steps if step["kind"] == "roll" and step["by"] == "you"]


def target(program: Program, inputs: Mapping[str, object]) -> str:
    """What the first of those throws is set against: "15", "13 − foe's AC", "foe's block"."""
    values = resolve(program["inputs"], inputs, program["die"])
    # A sheet serves against any foe, so their numbers stay names. Their other circumstances are the usual ones.
    known: dict[str, Formula] = {
        spec["name"]: values[spec["name"]]
        for spec in program["inputs"]
        if spec["whose"] != "foe"
        or spec["type"] in ("yes-no", "choice", "several")
        or not (spec["main"] or values[spec["name"]])
    }
    steps = walk(specialized(program["steps"], known))
    wanted = {step["name"] for step in shown_steps(program)}
    throws = [step for step in steps if step["kind"] == "roll"]
    first = next((step for step in throws if step["name"] in wanted), None)
    if not first:
        return ""
    found = [] if first["against"] is None else [_sum_in_words(program, first["against"], steps)]
    place = throws.index(first)
    beside = throws[place + 1 : place + 2] + throws[max(place - 1, 0) : place]
    rivals = [step for step in beside if step["by"] == "foe" and _are_compared(first, step, steps)]
    found += [_called(program, step["name"]) for step in rivals[:1]]
    found = [each for each in dict.fromkeys(found) if each]
    return "both " * (len(found) > 1) + " and ".join(found)


def _open_throw(program: Program, step: RollStep, steps: list[Step]) -> str:
    """Dice that rest on an earlier throw: "1d8+3 or 2d8+3", "2d6 at first" in a loop, or else the rule in words."""
    if is_constant(step["value"]):
        return ""  # It is a total that the GM calls out, and no throw.
    dice = step["value"]
    for modifier in step["modifiers"]:
        if modifier["when"] is True:
            dice = combine("+", dice, modifier["add"])
    at_first: dict[str, Formula] = {}
    for loop in steps:
        if loop["kind"] == "repeat" and any(each is step for each in walk(loop["steps"])):
            at_first |= {loop["counter"]: 1} | {kept["name"]: kept["start"] for kept in loop["keep"]}
    sums = {each["name"]: modified_value(each) for each in steps if each["kind"] == "let" and each["when"] is True}
    for formula, suffix in (
        (dice, ""),
        (simplify(dice, sums), ""),
        (simplify(simplify(dice, sums), at_first), " at first"),
    ):
        cases = list(islice(_cases(formula), _MOST_CASES + 1))
        if len(cases) <= _MOST_CASES and all(isinstance(case, Dice) for case in cases):
            return (
                " or ".join(
                    dict.fromkeys(shown(case, program["die"]) for case in cases if isinstance(case, Dice) and case)
                )
                + suffix
            )
    return Phrases(program["names"], program["die"]).value(dice)


def _cases(formula: Formula) -> Iterator[Formula]:
    """What the formula comes to for each way that its tests can go, the one where none holds first."""
    if parts := operands(formula, "if"):
        yield from _cases(parts[2])
        yield from _cases(parts[1])
    elif isinstance(formula, dict) and formula["op"] != "name" and formula["op"] != "cell":
        ways = [list(islice(_cases(part), _MOST_CASES + 1)) for part in formula["of"]]
        yield from (rebuilt(formula, list(each)) for each in product(*ways))
    else:
        yield formula


def _label(program: Program, step: RollStep | TableStep | LetStep) -> str:
    return step["worked"] or program["names"][step["name"]]["label"]


def _called(program: Program, name: str) -> str:
    label = program["names"][name]["label"]
    return label.replace("Foe", "foe", 1) if label.startswith("Foe") else in_sentence(label)


def _are_compared(own: RollStep, rival: RollStep, steps: list[Step]) -> bool:
    both = {own["name"], rival["name"]}
    if name_of(rival["against"]) in both or name_of(own["against"]) in both:
        return True
    return any(
        both <= {*names_in(step["value"], step["when"])}
        for step in steps
        if step["kind"] == "let" or step["kind"] == "outcome"
    )


def _scaled(pool: str, name: str, steps: list[Step]) -> str:
    """A throw that is used only once halved or multiplied is given so."""
    readers = [step for step in steps if step["kind"] != "effect" and name in names_read(step)]
    if len(readers) != 1 or (reader := readers[0])["kind"] != "let" or reader["when"] is not True:
        return pool
    divided, multiplied = operands(reader["value"], "/", "divide_up"), operands(reader["value"], "*")
    for sign, parts in (("÷", divided), ("×", multiplied), ("×", multiplied[::-1])):
        if parts and name_of(parts[0]) == name and isinstance(parts[1], int):
            return f"{f'({pool})' if '+' in pool or MINUS in pool else pool} {sign} {parts[1]}"
    return pool


def _sum_in_words(program: Program, formula: Formula, steps: list[Step]) -> str:
    """Empty if it is more than a sum of numbers, inputs and throws."""
    sums = {step["name"]: modified_value(step) for step in steps if step["kind"] == "let" and step["when"] is True}
    terms: list[str] = []
    number, pending = 0, [(1, formula)]
    for _ in range(_MOST_TERMS):
        if not pending:
            words = " ".join(([shown(number)] if number or not terms else []) + terms)
            return words.removeprefix("+ ")
        sign, part = pending.pop()
        name = name_of(part)
        if isinstance(part, int):
            number += sign * part
        elif name in sums:
            pending.append((sign, sums[name]))
        elif name in program["names"]:
            terms.append(f"{'+' if sign > 0 else MINUS} {_called(program, name)}")
        elif parts := operands(part, "+", "-", "neg"):
            pending.append((sign if operands(part, "+") else -sign, parts[-1]))
            pending += [(sign, each) for each in parts[:-1]]
        else:
            break
    return ""
