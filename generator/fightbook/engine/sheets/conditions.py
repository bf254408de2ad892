"""What each condition means for one fighter: the author's `help`, or else what trying it on them shows."""

from collections.abc import Iterator
from typing import Literal

from fightbook.engine.dice.codes import Dice
from fightbook.engine.fight.legality import Referee, rules_of
from fightbook.engine.fighters.clocks import Layers
from fightbook.engine.fighters.fighting import NOBODY
from fightbook.engine.fighters.filling import Filling
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.definition import Duration
from fightbook.engine.program.formulas import Value, is_constant
from fightbook.engine.program.text import in_sentence, shown_value
from fightbook.engine.wording.phrases import listed

from .means import ME, TWIN, Means
from .notes import impersonal

Part = Literal["turn", "attacked", "hurt"]


def parts_of_conditions(means: Means) -> dict[str, Part]:
    """The part of the sheet that explains each condition that the fighter may see change."""
    found: dict[str, Part] = {}
    conditions, fighting = means.scene.conditions, means.fighting
    for name, condition in conditions.items():
        if condition["hidden"] or not means.varies(name) or (condition["worked_out"] and not condition["shown"]):
            continue
        changes = means.changes.get(name, [])
        causes = {change.cause for change in changes}
        is_always_shown = condition.get("shown_when") is True
        # A foe's roll may record a defense total, or give the fighter a hold or points, and none of that is harm.
        is_own = condition["per_round"] or "account" in condition or _is_kept_by_own_moves(means, name)
        if name == fighting["counter"]:
            found[name] = "attacked"
        elif condition["worked_out"]:
            sources = {found.get(each) for each in means.conditions_read(condition["field"]["default"])}
            is_harm = fighting["harm"] in means.conditions_read(condition["field"]["default"])
            found[name] = "attacked" if is_always_shown and not is_harm else "hurt" if "hurt" in sources else "turn"
        elif name == fighting["harm"] or (not is_own and ("harm" in causes or causes == {"fight"})):
            found[name] = "hurt"
        elif causes & {"move", "answer"}:
            found[name] = "turn" if "move" in causes or "account" in condition else "attacked"
        else:
            found[name] = "hurt" if condition["holds_fighter"] else "turn"
    return found


def _is_kept_by_own_moves(means: Means, name: str) -> bool:
    condition, changes = means.scene.conditions[name], means.changes.get(name, [])
    own = [change for change in changes if change.cause in ("move", "answer")]
    if condition["holds_fighter"]:
        escapes = [means.fighting["rolls"][key]["offered"] for key in means.known]
        return bool(own) and name not in means.conditions_read(*escapes)
    is_total = bool(own) and all(change.cause == "answer" and not change.effect["adds"] for change in own)
    is_spent = any(change.effect["adds"] for change in own) and bool(means.scene.value(ME, name))
    return condition["field"]["type"] == "number" and (is_total or is_spent)


def to_tick(means: Means, name: str) -> list[str]:
    """The names of its boxes. A number or a fighter has none, and is written down."""
    condition, start = means.scene.conditions[name], means.scene.value(ME, name)
    if condition["holds_fighter"] or "options" not in condition["field"]:
        return [""] * isinstance(start, bool)
    values = [change.effect["value"] for change in means.changes.get(name, [])]
    is_any = not all(map(is_constant, values))
    return [
        each["label"]
        for each in condition["field"]["options"]
        if each["id"] != start and (is_any or each["id"] in values)
    ]


def worked_out_text(means: Means, name: str) -> str:
    """What the condition forbids, which numbers it changes, and what ends it."""
    if (value := _sample(means, name)) is None:
        return ""
    scene = means.scene.copy()
    scene.put(ME, name, Layers(value))
    if scene.is_out(ME):
        sentences = ["You are out of the fight." if scene.is_defeated(ME) else "You can neither act nor answer."]
    elif name == means.fighting["counter"]:
        allowed = [move for move, refusal in _refusals(means, scene).items() if not refusal]
        sentences = [f"You may attack that foe at once, out of turn, with {listed(allowed, 'or')}."] * bool(allowed)
    else:
        before, after = _refusals(means, means.scene), _refusals(means, scene)
        refused = [move for move, refusal in after.items() if refusal and not before.get(move)]
        each = "With 1 of it, " if type(value) is int else ""
        sentences = [f"You can't use {listed(refused, 'or')}."] * bool(refused)
        sentences += [f"{each}{'your' if each else 'Your'} {said}." for said in _numbers_changed(means, scene)]
    return " ".join([*sentences, *dict.fromkeys(_endings(means, name))])


def _sample(means: Means, name: str) -> Value | None:
    condition, start = means.scene.conditions[name], means.scene.value(ME, name)
    if condition["worked_out"] or "among" in condition["field"]:
        return None
    if condition["holds_fighter"]:
        return TWIN
    if isinstance(start, bool):
        return not start
    if isinstance(start, int):
        return None if start else 1
    values = (change.effect["value"] for change in means.changes.get(name, []))
    return next((value for value in values if is_constant(value) and not isinstance(value, Dice)), None)


def _refusals(means: Means, scene: Scene) -> dict[str, str]:
    """By the name of each move and answer."""
    referee = Referee(scene, None)
    found = {rules_of(scene, each.move)["name"]: each.refusal for each in referee.options(ME, TWIN)}
    if (attack := means.attack()) and not referee.countering(ME):
        for key in filter(means.may_answer, means.known):
            found.setdefault(means.fighting["rolls"][key]["name"], referee.answer(attack, key).refusal)
    return found


def _numbers_changed(means: Means, scene: Scene) -> Iterator[str]:
    if not (attack := means.attack()):
        return
    program = means.programs[attack.what]
    for by, at in ((ME, TWIN), (TWIN, ME)):
        before, after = (Filling(each, program, by, at).whole() for each in (means.scene, scene))
        for spec in program["inputs"]:
            if spec["type"] in ("number", "dice") and (value := after[spec["name"]]) != before[spec["name"]]:
                yield f"{impersonal(spec['label'])} counts as {shown_value(value, scene.die)}"


def _endings(means: Means, name: str) -> Iterator[str]:
    fighting, start = means.fighting, means.scene.value(ME, name)
    round_noun = in_sentence(fighting["round"])
    for change in means.changes.get(name, []):
        if lasts := change.effect["lasts"]:
            yield f"It lasts {_length(lasts, round_noun)}."
    moments = [
        (fighting["turn_start"], "It ends when your next turn starts."),
        (fighting["round_end"], f"It ends with the {round_noun}."),
        *((each["effects"], f"{each['name']} ends it.") for each in fighting["actions"].values()),
    ]
    for effects, sentence in moments:
        if any(each["condition"] == name and not each["adds"] and each["value"] in (start, NOBODY) for each in effects):
            yield sentence


def _length(lasts: Duration, round_noun: str) -> str:
    length = lasts["length"]
    if "of" in lasts:
        return f"until the next turn of whoever caused it {'starts' if 'until' in lasts else 'ends'}"
    if not isinstance(length, int):
        return "as long as the move says"
    if lasts["unit"] == "turns":
        return "until your next turn ends" if length == 1 else f"for {length} of your turns"
    if lasts["after"]:
        return f"for {length} later {round_noun}{'s' * (length != 1)}"
    return f"until the {round_noun} ends" if length == 1 else f"for {length} {round_noun}s, counting this one"
