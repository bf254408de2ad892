"""What each condition means for one fighter: the author's `help`, or else what trying it on them shows."""

from typing import Literal

from fightbook.engine.dice.codes import Dice
from fightbook.engine.program.formulas import Value, is_constant
from fightbook.engine.wording.phrases import listed

from .means import ME, TWIN, Means
from .trials import Trials

Part = Literal["turn", "attacked", "hurt"]


def parts_of_conditions(means: Means) -> dict[str, Part]:
    """The part of the sheet that explains each condition that the fighter may see change."""
    found: dict[str, Part] = {}
    conditions, fighting = means.scene.conditions, means.fighting
    for name, condition in conditions.items():
        if condition["hidden"] or not means.varies(name) or (condition["worked_out"] and not condition["shown"]):
            continue
        if means.settled(condition.get("shown_when", True)) is False:
            continue
        changes = means.changes.get(name, [])
        causes = {change.cause for change in changes}
        is_always_shown = condition.get("shown_when") is True
        # A foe's roll may record a defense total, or give the fighter a hold or points, and none of that is harm.
        is_own = condition["per_round"] or "account" in condition or _is_kept_by_own_moves(means, name)
        is_hold = condition["holds_fighter"]
        if name == fighting["counter"]:
            found[name] = "attacked"
        elif condition["worked_out"]:
            sources = {found.get(each) for each in means.conditions_read(condition["field"]["default"])}
            is_harm = fighting["harm"] in means.conditions_read(condition["field"]["default"])
            found[name] = "attacked" if is_always_shown and not is_harm else "hurt" if "hurt" in sources else "turn"
        elif name == fighting["harm"] or (not is_own and (is_hold or "harm" in causes or causes == {"fight"})):
            found[name] = "hurt"
        elif causes & {"move", "answer"}:
            found[name] = "turn" if "move" in causes or "account" in condition else "attacked"
        else:
            found[name] = "turn"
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
    trials = Trials(means)
    scene = trials.having(name, value)
    if scene.is_out(ME):
        limit = "You are out of the fight." if scene.is_defeated(ME) else "You can neither act nor answer."
    else:
        limits = trials.limits(scene)
        refused = list(dict.fromkeys([*limits.refused, *limits.answers_lost]))
        limit = f"You can't use {listed(refused, 'or')}." * bool(refused)
    return f"{limit} {trials.effects(name, scene)}".strip()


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
