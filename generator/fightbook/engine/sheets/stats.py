"""The stats at the head of a sheet, and what its numbers take for granted."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from fightbook.engine.collecting import reached
from fightbook.engine.dice.codes import Dice, shown
from fightbook.engine.fighters.fighting import FOE, YOU
from fightbook.engine.program.definition import Input, Plain, Program, Step
from fightbook.engine.program.formulas import name_of, names_in, simplify
from fightbook.engine.program.inputs import plain, resolve
from fightbook.engine.program.rewriting import modified_value, names_read, specialized, walk
from fightbook.engine.program.text import in_sentence, shown_input, shown_value
from fightbook.engine.results import Amount
from fightbook.engine.rolling.numbers import own_numbers, shown_steps
from fightbook.engine.rolling.worked import possible_steps
from fightbook.engine.wording.phrases import listed

from .conditions import is_final_number
from .means import ME, Means
from .notes import impersonal
from .tracks import Track


def stats(means: Means, rolls: list[str], tracks: Mapping[str, Track]) -> tuple[list[Amount], list[Amount]]:
    """The stats that were given or follow from others, and then the game's defaults that a player can't do without.

    A default that only goes into the sheet's own numbers is left out, unless it is one of the game's main stats.
    """
    scene, syllabus, given = means.scene, means.syllabus, means.fighter["stats"]
    values = given | {name: plain(value, scene.die) for name, value in scene.profile(ME).stats.items()}
    counted_in = {name for key in rolls for name in _read_by(means, means.programs[key])}
    # What is worked out with no dice and is no move, such as how far one walks, rests on a stat that all need.
    sums = [means.programs[key] for key in means.known if not (key in rolls or means.lacks(key))]
    needed = {name for program in sums if not program["throws"] for name in _read_by(means, program)}
    needed |= {name for name in means.conditions_read(means.fighting["defeated"]) if type(values.get(name)) is int}
    met = set(_met_by_attacks(means))
    tracked = {name_of(scene.conditions[name]["field"]["default"]).removeprefix(f"{YOU}.") for name in tracks}
    final = [_final_number(means, name) for name in means.conditions if is_final_number(means, name)]

    def stands_in(spec: Input) -> bool:
        name = spec["name"]
        if spec["whose"] != "you" or spec["type"] not in ("number", "dice") or "known" in spec or name not in values:
            return False
        if name in met:
            return spec["by_hand"] and values[name] != "none"
        is_needed = name in needed and spec["by_hand"] and not names_in(spec["default"])
        return (is_needed or (spec["main"] and name in counted_in | needed)) and values[name] not in (0, "none", "")

    found: dict[bool, list[Amount]] = {True: [], False: []}
    for name, spec in {spec["name"]: spec for spec in [*syllabus["inputs"], *syllabus["roll_stats"]]}.items():
        label = impersonal(spec["label"])
        has_final = any(f" {label}".endswith(f" {each['label']}") for each in final)  # "AC 5", not "Base AC 7".
        if (name in given or stands_in(spec)) and (spec["main"] or name not in tracked) and not has_final:
            value = shown_input(spec, values[name])
            is_own = name in given or bool(names_in(spec["default"]))
            found[is_own].append({"label": label, "value": "" if (spec["type"], value) == ("yes-no", "Yes") else value})
    return found[True] + final, found[False]


def assumptions(means: Means, program: Program, inputs: Mapping[str, object]) -> Iterator[str]:
    """The choices of the moment that are counted into a roll's numbers, and any stat that another stands in for."""
    asked = [spec for spec in program["inputs"] if spec["whose"] == "moment" and _is_chosen(spec)]
    values = resolve(program["inputs"], inputs, program["die"]) if asked else {}
    chosen = [
        _choice_made(spec, program["names"][spec["name"]]["called"], plain(values[spec["name"]], program["die"]))
        for spec in asked
        if values[spec["name"]] and spec["name"] in _behind_numbers(program) and _moves_numbers(program, inputs, spec)
    ]
    if chosen:
        yield f"Assumes that {listed(chosen, 'and')}."
    specs = {spec["name"]: spec for spec in means.syllabus["inputs"] if spec["whose"] == "you"}
    for step in shown_steps(program):
        spec = specs.get(name_of(step["value"]))
        is_default = spec and not spec["main"] and spec["name"] not in means.fighter["stats"]
        if spec and is_default and (copied := name_of(spec["default"])) in specs and step["kind"] == "roll":
            yield f"{spec['label']} is not given, so {in_sentence(specs[copied]['label'])} stands in."


def rests_on_the_moment(program: Program) -> bool:
    """Whether a roll's numbers need an input that is typed each time, as a check needs the skill that it tests."""
    asked = (spec for spec in program["inputs"] if spec["whose"] == "moment" and spec["main"])
    typed = {spec["name"] for spec in asked if spec["type"] in ("number", "dice") and "fill" not in spec}
    return bool(typed and typed & _behind_numbers(program))


def against_any_foe(program: Program, inputs: Mapping[str, object], is_action: bool) -> tuple[Program, list[str]]:
    """The roll without the modifiers that hold only against some foes, and a sentence for each of those.

    An answer keeps those for the kind of attack that it is made to meet.
    """
    kinds = ("yes-no", "choice") if is_action else ("yes-no",)
    of_foe = {
        spec["name"]
        for spec in program["inputs"]
        if spec["type"] in kinds and any(name.startswith(FOE) for name in names_in(spec.get("fill", 0)))
    }
    doubtful = [
        (step, modifier["label"])
        for step in shown_steps(program)
        if step["kind"] != "table"
        for modifier in step["modifiers"]
        if of_foe.intersection(names_in(modifier["when"]))
    ]
    applied = {
        (step["name"], modifier["label"]): modifier["add"]
        for step in (possible_steps(program, inputs) if doubtful else ())
        if step["kind"] == "roll" or step["kind"] == "let"
        for modifier in step["modifiers"]
        if modifier["when"] is True
    }
    left_out, by_reason = set(), defaultdict(list)
    for step, reason in doubtful:
        if isinstance(amount := applied.get((step["name"], reason)), int | Dice):
            left_out.add((step["name"], reason))
            label = in_sentence(step["worked"] or program["names"][step["name"]]["label"])
            by_reason[reason].append(f"{shown(amount, program['die'], signed=True)} to {label}")

    def without_them(original: Step) -> Step:
        step = original.copy()
        if step["kind"] == "roll" or step["kind"] == "let":
            step["modifiers"] = [each for each in step["modifiers"] if (step["name"], each["label"]) not in left_out]
        elif step["kind"] == "group" or step["kind"] == "repeat":
            step["steps"] = [*map(without_them, step["steps"])]
        return step

    if left_out:
        program = {**program, "steps": [*map(without_them, program["steps"])]}
    return program, [f"{reason}: add {' and '.join(added)}." for reason, added in by_reason.items()]


def _moves_numbers(program: Program, inputs: Mapping[str, object], spec: Input) -> bool:
    tried = (own_numbers(program, {**inputs, spec["name"]: each["id"]}) for each in spec.get("options", ()))
    first = next(tried, None)
    return first is None or any(each != first for each in tried)


def _choice_made(spec: Input, called: str, value: Plain) -> str:
    """ "The attack is a kick". What is called "the limbs that you use" gives "you use 2 limbs"."""
    said = in_sentence(shown_input(spec, value))
    if not (match := re.fullmatch(r"the (\w+?)(s?) that (you .+)", called)):
        return f"{called} is {said}"
    noun, plural, clause = match.groups()
    counted = f" {noun}{plural * (value != 1)}" if plural and spec["type"] == "number" else ""
    return f"{clause} {said}{counted}"


def _is_chosen(spec: Input) -> bool:
    """Whether the player sets the input as they make the move, and not their stats or condition."""
    is_asked = spec["main"] or (spec["by_hand"] and spec["type"] == "number")
    return is_asked and spec["type"] in ("number", "choice") and not name_of(spec.get("fill")) and "among" not in spec


def _final_number(means: Means, name: str) -> Amount:
    """The label is the word before the number on the condition's badge, if there is one."""
    badge, field = means.conditions[name]["shown"], means.conditions[name]["field"]
    label = badge[0]["text"].strip() if len(badge) == 2 else ""
    return {"label": label or field["label"], "value": shown_value(means.scene.value(ME, name), means.scene.die)}


def _read_by(means: Means, program: Program) -> set[str]:
    """The stats that the roll reads for this fighter, directly or through the inputs that they fill."""
    amounts = {spec["name"] for spec in program["inputs"] if spec["type"] in ("number", "dice")}
    fixed = {name: value for name, value in means.fixed_inputs(program).items() if name not in amounts}
    read = {name for step in walk(specialized(program["steps"], fixed)) for name in names_read(step)}
    fills = [spec["fill"] for spec in program["inputs"] if spec["name"] in read and "fill" in spec]
    return read | {name.removeprefix(f"{YOU}.") for name in names_in(*fills)}


def _met_by_attacks(means: Means) -> Iterator[str]:
    """The fighter's stats that fill a foe's roll against them. Even a zero among those must be shown."""
    attacks = (means.programs[key] for key, rules in means.known.items() if rules["role"] == "action")
    for spec in (spec for program in attacks for spec in program["inputs"]):
        if spec["whose"] == "foe" and "fill" in spec and (spec["by_hand"] or "foe_stat" in spec):
            yield spec.get("foe_stat", "")
            fixed = means.as_foe(names_in(spec["fill"]))
            fill = simplify(spec["fill"], {key: value for key, value in fixed.items() if isinstance(value, bool | str)})
            yield from (name.split(".")[1] for name in names_in(fill) if name.startswith(f"{FOE}."))


def _behind_numbers(program: Program) -> set[str]:
    """Every name that goes into a roll's numbers."""
    defaults = {spec["name"]: spec["default"] for spec in program["inputs"]}
    steps = {step["name"]: step for step in walk(program["steps"]) if step["kind"] == "roll" or step["kind"] == "let"}

    def sources(name: str) -> list[str]:
        return names_in(modified_value(steps[name]) if name in steps else defaults.get(name, 0))

    return set(reached([step["name"] for step in shown_steps(program)], sources))
