"""A fighter's own numbers for a roll, as a sheet gives them: what to throw, and what it must beat."""

from collections.abc import Mapping

from fightbook.engine.dice.codes import MINUS, shown
from fightbook.engine.program.definition import LetStep, Program, RollStep, Step, TableStep
from fightbook.engine.program.formulas import Formula, name_of, names_in, operands
from fightbook.engine.program.inputs import resolve
from fightbook.engine.program.rewriting import modified_value, names_read, public_name, specialized, walk
from fightbook.engine.program.text import in_sentence
from fightbook.engine.results import Amount

from .worked import possible_steps, settled

_MOST_TERMS = 40


class OwnNumber(Amount):
    name: str  # Its step's.
    thrown: bool


def own_numbers(program: Program, inputs: Mapping[str, object]) -> list[OwnNumber]:
    """In the order of the steps: "Attack" "6D", "Damage" "4D+1"."""
    steps = possible_steps(program, inputs)
    labels = {step["name"]: _label(program, step) for step in shown_steps(program)}
    found: dict[str, OwnNumber] = {}
    for step, value in settled(program, steps):
        if label := labels.get(step["name"]):
            name, thrown = step["name"], step["kind"] == "roll"
            text = _scaled(value, name, steps) if thrown else value
            if label not in found or not thrown:  # Of several tries, the first is the one that is sure to be made.
                found[label] = {"label": label, "value": text, "name": public_name(name), "thrown": thrown}
    return list(found.values())


def shown_steps(program: Program) -> list[RollStep | TableStep | LetStep]:
    """Those marked `worked` or, in a roll that marks none, the fighter's own throws."""
    steps = list(walk(program["steps"]))
    marked = [
        step
        for step in steps
        if (step["kind"] == "roll" or step["kind"] == "table" or step["kind"] == "let") and step["worked"]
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
    steps = list(walk(specialized(program["steps"], known)))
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
    return ", ".join(filter(None, dict.fromkeys(found)))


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
