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
    conditions, fighting = means.conditions, means.fighting
    for name, condition in conditions.items():
        if condition["hidden"] or not means.varies(name) or (condition["worked_out"] and not condition["shown"]):
            continue
        if means.settled(condition.get("shown_when", True)) is False:
            continue
        causes = {change.cause for change in means.changes.get(name, [])}
        # A foe's roll may record a defense total, or give the fighter a hold or points, and none of that is harm.
        is_own = condition["per_round"] or "account" in condition or _is_kept_by_own_moves(means, name)
        is_hold = condition["holds_fighter"]
        if name == fighting["counter"]:
            found[name] = "attacked"
        elif condition["worked_out"]:
            is_from_hurt = "hurt" in map(found.get, means.sources(name))
            found[name] = "attacked" if is_final_number(means, name) else "hurt" if is_from_hurt else "turn"
        elif name == fighting["harm"] or (not is_own and (is_hold or "harm" in causes or causes == {"fight"})):
            found[name] = "hurt"
        else:
            only_answers = "answer" in causes and "move" not in causes and "account" not in condition
            found[name] = "attacked" if only_answers else "turn"
    return found


def is_final_number(means: Means, name: str) -> bool:
    """Whether the game works it out and always shows it, such as an AC with every bonus counted. Harm has its track."""
    condition = means.conditions[name]
    is_shown = condition["worked_out"] and condition.get("shown_when") is True and bool(condition["shown"])
    return is_shown and means.fighting["harm"] not in means.sources(name)


def _is_kept_by_own_moves(means: Means, name: str) -> bool:
    condition, changes = means.conditions[name], means.changes.get(name, [])
    own = [change for change in changes if change.cause in ("move", "answer")]
    if condition["holds_fighter"]:
        escapes = [rules["offered"] for rules in means.known.values()]
        return bool(own) and name not in means.conditions_read(*escapes)
    is_total = bool(own) and all(change.cause == "answer" and not change.effect["adds"] for change in own)
    is_spent = any(change.effect["adds"] for change in own) and bool(means.scene.value(ME, name))
    return condition["field"]["type"] == "number" and (is_total or is_spent)


def to_tick(means: Means, name: str) -> list[str]:
    """The names of a condition's boxes. A number or a fighter has none, and is written down."""
    field, start = means.conditions[name]["field"], means.scene.value(ME, name)
    if means.conditions[name]["holds_fighter"] or "options" not in field:
        return [""] * isinstance(start, bool)
    values = [change.effect["value"] for change in means.changes.get(name, [])]
    is_any = not all(map(is_constant, values))
    return [each["label"] for each in field["options"] if each["id"] != start and (is_any or each["id"] in values)]


def explanation(means: Means, name: str) -> str:
    """The author's help or else what the condition forbids, which numbers it changes, and what ends it."""
    if written := means.conditions[name]["field"]["help"]:
        return written
    if (value := _sample(means, name)) is None:
        return ""
    trials, scene = Trials(means), means.having(name, value)
    if scene.is_out(ME):
        limit = "You are out of the fight." if scene.is_defeated(ME) else "You can neither act nor answer."
    else:
        limits = trials.limits(scene)
        refused = list(dict.fromkeys([*limits.refused, *limits.answers_lost]))
        limit = f"You can't use {listed(refused, 'or')}." * bool(refused)
    return f"{limit} {trials.effects(name, scene)}".strip()


def _sample(means: Means, name: str) -> Value | None:
    condition, start = means.conditions[name], means.scene.value(ME, name)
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
