"""The clauses that say how a roll step's dice are thrown and read."""

from fightbook.engine.dice.codes import Dice, shown
from fightbook.engine.dice.faces import D66, D666, FATE
from fightbook.engine.program.definition import RollStep
from fightbook.engine.program.formulas import Formula, is_constant, operands

from .phrases import Phrases, listed

_WILD_ADDS = ", with one wild die that is thrown again and added on its highest face"
_WILD = {"add": _WILD_ADDS, "cancel": f"{_WILD_ADDS}, and on a first 1 cancels itself and the highest other die"}


def option_clauses(step: RollStep, phrases: Phrases, *, explains_wild: bool) -> str:
    """In the order in which they are done: ", rerolling each 1 once, keeping the highest 3"."""
    options = step["options"]
    counts, keeps = options.get("count_from"), options.get("keep_highest") or options.get("keep_lowest")
    then = "then " if keeps and options.get("explode") else ""
    lowest = options.get("explode_from", 0)
    branches = operands(lowest, "if")
    is_optional = bool(branches) and branches[2] == 0 and "explode_kept" not in options
    face = f"face of {phrases.value(branches[1] if is_optional else lowest)} or more" if lowest else "highest face"
    wordings = {
        "reroll_up_to": ", rerolling once each die that shows {} or less",
        "explode": f", throwing each {face} again and adding it" + (" to its die" if keeps else ""),
        "keep_highest": f", {then}keeping the highest {{}}",
        "keep_lowest": f", {then}keeping the lowest {{}}",
        "explode_kept": f", then throwing each kept {face} again and adding it",
        "count_from": ", counting each die that shows {} or more",
    }
    if counts and not keeps:
        del wordings["explode"]
        wordings["explode"] = f", with an extra die for each {face}"
    clauses = []
    for option, wording in wordings.items():
        value, condition = options.get(option, 0), ""
        if option == "explode" and operands(value, "!=") == [lowest, 0]:  # `explode_from` stands alone.
            value = branches[0] if is_optional else True
        if option.startswith("explode"):
            clauses += [wording if is_constant(value) else f"{wording} {phrases.opening(value)}"] * bool(value)
            continue
        if (cases := operands(value, "if")) and not cases[2]:
            value, condition = cases[1], f" {phrases.opening(cases[0])}"
        # Only a die with listed faces can show 0 or less.
        if value or (option == "reroll_up_to" and option in options and _listed_dice(step["value"])):
            if option.startswith("keep") and not is_constant(value):
                wording = wording.replace("keeping the", "keeping as many of the").replace("{}", "as {}")
            amount = "die" if option.startswith("keep") and value == 1 else phrases.value(value)
            clauses.append(wording.format(amount) + condition)
    if counts and any(map(_has_plain_bonus, [step["value"], *(each["add"] for each in step["modifiers"])])):
        clauses.append(", and adding any plain bonus to that count")
    if explains_wild and (wild := options.get("wild", "off")) != "off":
        clauses.append(_WILD[wild] if isinstance(wild, str) else f", with a wild die as {phrases.value(wild)} says")
    return "".join(clauses)


def _has_plain_bonus(formula: Formula) -> bool:
    if isinstance(formula, Dice):
        return bool(formula.pips)
    if parts := operands(formula, "pool"):
        return bool(parts[0])
    inner = operands(formula, "+", "-", "neg", "times", "repeated", "pooled", "if")
    return bool(operands(formula, "as_dice")) or any(map(_has_plain_bonus, inner))


def dice_explained(formula: Formula) -> str:
    """Says in brackets what any unusual dice in the formula are."""
    notes = [_explained(die) for die in dict.fromkeys(_listed_dice(formula))]
    return f" ({'; '.join(notes)})" if notes else ""


def _listed_dice(formula: Formula) -> list[tuple[int, ...]]:
    if isinstance(formula, Dice):
        return [die for die, _, _ in formula.terms if not isinstance(die, int)]
    if isinstance(formula, dict) and formula["op"] != "name":
        return [die for part in formula["of"] for die in _listed_dice(part)]
    return []


def _explained(faces: tuple[int, ...]) -> str:
    if faces == FATE:
        return f"a Fate die counts {shown(-1)}, 0 or +1"
    if faces == D66:
        return "one d6 for the tens and another for the units"
    if faces == D666:
        return "one d6 each for the hundreds, the tens and the units"
    if len(faces) > 3 and faces == tuple(range(faces[0], faces[-1] + 1)):
        return f"the faces run from {shown(faces[0])} to {shown(faces[-1])}"
    return f"the faces are {listed([shown(face) for face in faces], 'and')}"
