"""A fighter's condition as a page shows it: badges at a glance, fields to overrule, and what they can do now."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NotRequired, TypedDict

from fightbook.engine.program.definition import Option, Plain
from fightbook.engine.program.formulas import Formula, Value, is_constant
from fightbook.engine.program.inputs import plain
from fightbook.engine.program.text import capitalized, filled, flat, in_sentence, shown_value

from .clocks import duration
from .fighting import NOBODY
from .scene import NotKnownError, Scene


class Field(TypedDict):
    name: str
    label: str
    help: str
    type: str
    value: Plain
    clocks: str
    options: NotRequired[list[Option]]
    min: NotRequired[int]
    max: NotRequired[int]


class Button(TypedDict):
    id: str
    label: str
    rest: bool


class Status(TypedDict):
    badges: list[str]
    out: bool
    due: list[str]
    timed: bool  # Something will wear off.
    actions: list[Button]
    fields: list[Field]
    faults: list[str]


class Offer(TypedDict):
    id: str
    urgent: bool


def conditions(scene: Scene, only: Iterable[str] | None = None, fields: bool = False) -> dict[str, Status]:
    return {who: _status(scene, who, fields) for who in (scene.fighters if only is None else only)}


def offers(scene: Scene, by: str, at: str | None = None) -> list[Offer]:
    """Those that the moment calls for, such as an escape from a hold, come first. Then what the fighter has learned."""
    if due := rolls_due(scene, by):
        return [{"id": roll, "urgent": True} for roll in due]
    lessons, fighter = scene.game["syllabus"]["maneuvers"], scene.fighter(by)
    found: list[Offer] = [
        {"id": roll, "urgent": not is_constant(offered)}
        for roll, offered in scene.fighting["offered"].items()
        if (roll not in lessons or lessons[roll]["free"] or roll in fighter["maneuvers"])
        and scene.holds(offered, by, at or "")
    ]
    return sorted(found, key=lambda offer: (not offer["urgent"], offer["id"] not in fighter["maneuvers"]))


def rolls_due(scene: Scene, who: str) -> list[str]:
    """What one who can't act must still roll, such as to stay alive."""
    fighting = scene.fighting
    offered = [roll for roll in fighting["rolls_when_out"] if scene.holds(fighting["offered"][roll], who)]
    return offered if offered and scene.holds(fighting["out"], who) else []


def badges(scene: Scene, who: str) -> list[str]:
    found = []
    for name in scene.fighting["conditions"]:
        with suppress(NotKnownError):
            found.append(_badge(scene, who, name))
    return [badge for badge in found if badge]


def shown_condition(scene: Scene, name: str, value: Value) -> str:
    condition = scene.fighting["conditions"][name]
    if condition["holds_fighter"]:
        return scene.fighter(str(value))["name"]
    labels = {option["id"]: in_sentence(option["label"]) for option in condition["field"].get("options", ())}
    return labels.get(value, value) if isinstance(value, str) else shown_value(value, scene.die)


def _status(scene: Scene, who: str, with_fields: bool) -> Status:
    fighting = scene.fighting
    stored = [name for name, condition in fighting["conditions"].items() if not condition["worked_out"]]
    fields = []
    for name in stored if with_fields else ():
        with suppress(NotKnownError):
            fields.append(_field(scene, who, name))
    return {
        "badges": badges(scene, who),
        "out": scene.holds(fighting["out"], who),
        "due": rolls_due(scene, who),
        "timed": any(scene.layers(who, name).clocks for name in scene.fighter(who)["condition"]),
        "actions": [
            {"id": key, "label": action["label"], "rest": action["rest"]}
            for key, action in fighting["actions"].items()
            if scene.holds(action["when"], who)
        ],
        "fields": fields,
        "faults": list(scene.faults.get(who, {}).values()),
    }


def _badge(scene: Scene, who: str, name: str) -> str:
    condition = scene.fighting["conditions"][name]
    if condition["hidden"]:
        return ""
    if "shown_when" in condition:
        showing = scene.holds(condition["shown_when"], who)
    elif condition["worked_out"]:
        showing = bool(condition["shown"]) and scene.condition(who, name) not in (0, NOBODY)
    else:
        is_set = name in scene.fighter(who)["condition"] or name in scene.changed.get(who, ())
        showing = is_set and scene.condition(who, name) != scene.default(who, name)
    if not showing:
        return ""

    def described(formula: Formula) -> str:
        value = scene.evaluate(formula, who)
        return scene.fighters[value]["name"] if value in scene.fighters else shown_value(value, scene.die)

    if condition["shown"]:
        return capitalized(flat(filled(condition["shown"], described)))
    label, value = condition["field"]["label"], scene.condition(who, name)
    if isinstance(value, bool):
        return label if value else f"Not {in_sentence(label)}"
    text = shown_condition(scene, name, value)
    return capitalized(text) if "options" in condition["field"] else f"{label} {text}"


def _field(scene: Scene, who: str, name: str) -> Field:
    condition = scene.fighting["conditions"][name]
    spec, clocks = condition["field"], scene.layers(who, name).clocks
    field: Field = {
        "name": name,
        "label": spec["label"],
        "help": spec["help"],
        "type": spec["type"],
        "value": plain(scene.condition(who, name), scene.die),
        "clocks": "; ".join(duration(clock, scene.fighting["round"]) for clock in clocks),
    }
    if condition["holds_fighter"]:
        others = [(other, each["name"]) for other, each in scene.fighters.items() if other != who]
        field["options"] = [{"id": key, "label": label} for key, label in [(NOBODY, "Nobody"), *others]]
    elif "options" in spec:
        field["options"] = spec["options"]
    if "min" in spec:
        field["min"] = spec["min"]
    if "max" in spec:
        field["max"] = spec["max"]
    return field
