"""Reading and rewriting lists of steps, for the odds, the wording and the worked numbers."""

from collections.abc import Callable, Iterable
from typing import TypeVar, assert_never

from fightbook.engine import limits
from fightbook.engine.dice.codes import NO_DICE
from fightbook.engine.errors import RollError

from .definition import Effect, Kept, LetStep, Modifier, Part, RollStep, Row, Step, TableStep, let_step
from .formulas import Formula, Value, combine, is_constant, name_of, names_in, simplify, size

CASE_MARK = "#case"  # In the name of one case's value. A later step gathers them under the name itself.
AGAIN_MARK = f"{CASE_MARK} again"  # Ends the name of a roll's second throw.
STANDS_MARK = "#stands"  # Ends the name of a rerolled total, which a result lists in place of the first throw.
Change = Callable[[Formula], Formula]
_Words = TypeVar("_Words", list[Part], list[Part] | None)


def public_name(name: str) -> str:
    """A name as its author wrote it. What follows "#" keeps it apart from others that were written the same."""
    return name.partition("#")[0]


def inner_steps(step: Step) -> list[Step]:
    match step["kind"]:
        case "group" | "repeat":
            return step["steps"]
        case "roll" | "table" | "let" | "choose" | "note" | "effect" | "outcome":
            return []
        case _:
            assert_never(step)


def walk(steps: Iterable[Step]) -> list[Step]:
    """Each step, followed by those inside it."""
    found = []
    for step in steps:
        found.append(step)
        if "steps" in step:
            found += walk(inner_steps(step))
    return found


def throws(step: Step) -> bool:
    return step["kind"] == "roll" or (step["kind"] == "table" and step["thrown"])


def rewritten(original: Step, change: Change, when: Formula | None = None) -> Step:
    """A copy with each of its own formulas changed, but `when` if that is given. Nested steps are left as they are."""
    step = original.copy()
    step["when"] = change(step["when"]) if when is None else when
    if step["reads"] or step["if_reads"]:
        step["reads"], step["if_reads"] = _reworded(step["reads"], change), _reworded(step["if_reads"], change)
    match step["kind"]:
        case "roll":
            step["value"], step["otherwise"] = change(step["value"]), change(step["otherwise"])
            step["modifiers"] = [_rewritten_modifier(modifier, change) for modifier in step["modifiers"]]
            step["options"] = {option: change(formula) for option, formula in step["options"].items()}
            if step["against"] is not None:
                step["against"] = change(step["against"])
        case "let":
            step["value"], step["otherwise"] = change(step["value"]), change(step["otherwise"])
            step["modifiers"] = [_rewritten_modifier(modifier, change) for modifier in step["modifiers"]]
        case "table":
            step["value"], step["otherwise"] = change(step["value"]), change(step["otherwise"])
        case "choose":
            step["value"], step["otherwise"] = change(step["value"]), change(step["otherwise"])
            step["ask"] = _reworded(step["ask"], change)
        case "note":
            step["text"] = _reworded(step["text"], change)
        case "effect":
            step["effect"] = rewritten_effect(step["effect"], change)
        case "outcome":
            step["value"], step["text"] = change(step["value"]), _reworded(step["text"], change)
        case "repeat":
            step["value"], step["until"] = change(step["value"]), change(step["until"])
            step["keep"] = [_rewritten_kept(kept, change) for kept in step["keep"]]
        case "group":
            pass
        case _:
            assert_never(step)
    return step


def _rewritten_modifier(modifier: Modifier, change: Change) -> Modifier:
    add, when, reads = change(modifier["add"]), change(modifier["when"]), _reworded(modifier["reads"], change)
    return {"add": add, "label": modifier["label"], "when": when, "reads": reads}


def rewritten_effect(effect: Effect, change: Change) -> Effect:
    if lasts := effect["lasts"]:
        lasts = {**lasts, "length": change(lasts["length"]), "after": change(lasts["after"])}
    return {**effect, "when": change(effect["when"]), "value": change(effect["value"]), "lasts": lasts}


def formulas_of_effect(effect: Effect) -> list[Formula]:
    lasts = effect["lasts"]
    return [effect["when"], effect["value"], *((lasts["length"], lasts["after"]) if lasts else ())]


def _rewritten_kept(kept: Kept, change: Change) -> Kept:
    start, following, reads = change(kept["start"]), change(kept["next"]), _reworded(kept["reads"], change)
    return {"name": kept["name"], "start": start, "next": following, "reads": reads}


def _reworded(parts: _Words, change: Change) -> _Words:
    if not parts:
        return parts
    return [{**part, "formula": change(part["formula"])} if "formula" in part else part for part in parts]


def formulas_of(step: Step) -> list[Formula]:
    """The step's own formulas, those in its sentences included: all that `rewritten` changes."""
    found, texts = [step["when"]], [step["reads"], step["if_reads"]]
    match step["kind"]:
        case "roll" | "let":
            found += step["value"], step["otherwise"]
            for modifier in step["modifiers"]:
                found += modifier["add"], modifier["when"]
                texts.append(modifier["reads"])
            if step["kind"] == "roll":
                found += [*step["options"].values(), *([] if step["against"] is None else [step["against"]])]
        case "table":
            found += step["value"], step["otherwise"]
        case "choose":
            found += step["value"], step["otherwise"]
            texts.append(step["ask"])
        case "note":
            texts.append(step["text"])
        case "effect":
            found += formulas_of_effect(step["effect"])
        case "outcome":
            found.append(step["value"])
            texts.append(step["text"])
        case "repeat":
            found += step["value"], step["until"]
            for kept in step["keep"]:
                found += kept["start"], kept["next"]
                texts.append(kept["reads"])
        case "group":
            pass
        case _:
            assert_never(step)
    if any(texts):
        found += [part["formula"] for text in texts for part in text or () if "formula" in part]
    return found


def names_read(step: Step) -> list[str]:
    """Each use of a name by the step itself, repeats included."""
    found = names_in(*formulas_of(step))
    return step["show"] + found if step["kind"] == "outcome" else found


def weight(step: Step) -> int:
    """How many ordinary steps it counts as against the limits on work. Long formulas and tables make it more."""
    rows = len(step["rows"]) if step["kind"] == "table" else 0
    return 1 + (rows + sum(map(size, formulas_of(step)))) // limits.STEP_TERMS


def names_set(step: Step) -> list[str]:
    match step["kind"]:
        case "roll":
            return [step["name"], *[f"{step['name']}.{detail}" for detail in ("natural", *step["details"])]]
        case "let" | "table" | "choose":
            return [step["name"]]
        case "repeat":
            return [kept["name"] for kept in step["keep"]]
        case "note" | "effect" | "outcome" | "group":
            return []
        case _:
            assert_never(step)


def skipped_values(step: Step) -> list[tuple[str, Formula]]:
    """What the names of a step, and of those grouped under it, hold if it is skipped."""
    match step["kind"]:
        case "note" | "effect" | "outcome":
            return []
        case "let" | "table" | "choose":
            return [(step["name"], step["otherwise"])]
        case "roll":
            return [(name, step["otherwise"] if name == step["name"] else 0) for name in names_set(step)]
        case "group":
            return [pair for inner in step["steps"] for pair in skipped_values(inner)]
        case "repeat":
            return [(kept["name"], kept["start"]) for kept in step["keep"]]
        case _:
            assert_never(step)


def modified_value(step: RollStep | LetStep) -> Formula:
    """The step's value with its modifiers, as one formula."""
    value = step["value"]
    zero = NO_DICE if step["kind"] == "roll" or step["of_dice"] else 0
    for modifier in step["modifiers"]:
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


def row_or_error(step: TableStep, number: int) -> str:
    row = row_for(step["rows"], number)
    if row is None:
        raise RollError(f"{step['table']['text']} has no row for {number}.")
    return row


def specialized(steps: list[Step], known: dict[str, Formula], *, certain: bool = True) -> list[Step]:
    """The steps that can still happen once `known` is put in. Constants found on the way are added to it.

    Effects bear on no odds or numbers, so only those with a sentence of their own are kept.
    """
    result: list[Step] = []
    ended = False  # Steps past an ending count as skipped: if their group is skipped too, their names are still read.

    def simpler(formula: Formula) -> Formula:
        return simplify(formula, known) if type(formula) is dict else formula

    for original in steps:
        if original["kind"] == "effect" and not original["reads"]:
            continue
        when = not ended and simpler(original["when"])
        if when is False or (original["kind"] == "repeat" and _has_no_pass(simpler(original["value"]))):
            for name, formula in skipped_values(original):
                value = simplify(formula, known)
                if is_constant(value) or name_of(value):
                    known[name] = value
                else:  # Putting whole formulas into one another could double their size at every step.
                    unsaid = ended or original["reads"] == []
                    result.append({**let_step(name, value), "otherwise": value, "reads": [] if unsaid else None})
                    result[-1]["uses"] = original.get("uses", [])
            continue
        step = rewritten(original, simpler, when)
        always = when is True
        if step["kind"] == "roll" or step["kind"] == "let":
            step["modifiers"] = [modifier for modifier in step["modifiers"] if modifier["add"] and modifier["when"]]
        match step["kind"]:
            case "let" | "table":
                if always and certain and (constant := constant_of(step)) is not None:
                    known[step["name"]] = constant
            case "group":
                step["steps"] = specialized(step["steps"], known, certain=certain and always)
            case "repeat":
                inside = dict(known)
                step["steps"] = specialized(step["steps"], inside)
                step = rewritten(step, lambda formula: simplify(formula, inside))  # noqa: B023 - called at once
            case "roll" | "choose" | "note" | "effect" | "outcome":
                pass
            case _:
                assert_never(step)
        result.append(step)
        ended = _always_ends(step)
    return result


def _has_no_pass(count: Formula) -> bool:
    return isinstance(count, int) and count < 1


def always_ends(steps: list[Step]) -> bool:
    return any(map(_always_ends, steps))


def _always_ends(step: Step) -> bool:
    if step["when"] is not True:
        return False
    return step["kind"] == "outcome" or (step["kind"] == "group" and always_ends(step["steps"]))


def constant_of(step: LetStep | TableStep) -> Value | None:
    if step["kind"] == "let":
        value = modified_value(step)
        return value if is_constant(value) else None
    return row_for(step["rows"], step["value"]) if not step["thrown"] and isinstance(step["value"], int) else None
