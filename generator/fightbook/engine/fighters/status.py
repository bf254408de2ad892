"""A fighter's condition as a page shows it: badges at a glance, and fields to overrule."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NotRequired, TypedDict

from fightbook.engine.program.definition import Option, Part, Plain
from fightbook.engine.program.formulas import Formula, Value
from fightbook.engine.program.inputs import plain
from fightbook.engine.program.several import labels_of
from fightbook.engine.program.text import capitalized, filled, flat, in_sentence, shown_value

from .clocks import duration
from .combatant import NotKnownError
from .fighting import NOBODY, Account
from .scene import Scene


class Field(TypedDict):
    name: str
    label: str
    help: str
    type: str
    value: Plain
    clocks: str
    bookkeeping: bool  # The rules keep it by themselves, so a GM seldom needs it.
    rounds: int  # How long a change by hand lasts unless the GM says otherwise. 0 is for good.
    account: NotRequired[Account]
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
    defeated: bool
    actions: list[Button]  # Those without dice that apply now.
    fields: list[Field]
    faults: list[str]
    unusable: list[str]


def conditions(scene: Scene, only: Iterable[str] | None = None, fields: bool = False) -> dict[str, Status]:
    return {who: _status(scene, who, fields) for who in (scene.combatants if only is None else only)}


def badges(scene: Scene, who: str, only: list[str] | None = None) -> list[str]:
    found = []
    for name in scene.conditions if only is None else only:
        with suppress(NotKnownError):
            found.append(badge(scene, who, name))
    return list(filter(None, found))


def faults(scene: Scene, who: str) -> list[str]:
    """What is stored for the fighter, and can't be used under the rules as they are now."""
    profile, syllabus = scene.profile(who), scene.game["syllabus"]
    known = {*profile.stats, *(spec["name"] for spec in [*syllabus["inputs"], *syllabus["roll_stats"]])}
    if profile.fighter.get("unnamed"):
        return [fault for name, fault in profile.faults.items() if name not in known]
    unknown = [name for name, value in profile.fighter["stats"].items() if name not in known and value != ""]
    found = [f"{fault} The default stands in." if name in known else fault for name, fault in profile.faults.items()]
    return found + [f"The rules have no stat '{name}', so its stored value is not used." for name in unknown]


def unusable(scene: Scene, who: str) -> list[str]:
    """The fighter's stored conditions that the rules no longer have, or whose values they no longer allow."""
    profile = scene.profile(who)
    return [name for name in profile.fighter["condition"] if name in profile.faults]


def worded(scene: Scene, parts: list[Part], you: str, foe: str = "", names: Mapping[str, Value] | None = None) -> str:
    """An author's text, with its formulas filled in and fighters by name."""

    def described(formula: Formula) -> str:
        value = scene.evaluate(formula, you, foe, {} if names is None else names)
        return scene.name(str(value)) if value in scene.combatants else shown_value(value, scene.die)

    return flat(filled(parts, described))


def shown_condition(scene: Scene, name: str, value: Value) -> str:
    condition = scene.conditions[name]
    if condition["holds_fighter"]:
        return scene.name(str(value))
    labels = {option["id"]: in_sentence(option["label"]) for option in condition["field"].get("options", ())}
    if condition["field"]["type"] == "several":
        return labels_of(value, labels)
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
        "out": scene.is_out(who),
        "defeated": scene.is_defeated(who),
        "actions": [
            {"id": key, "label": action["name"], "rest": action["rest"]}
            for key, action in fighting["actions"].items()
            if scene.holds(action["offered"], who)
        ],
        "fields": fields,
        "faults": faults(scene, who),
        "unusable": unusable(scene, who),
    }


def badge(scene: Scene, who: str, name: str) -> str:
    condition = scene.conditions[name]
    if condition["hidden"]:
        return ""
    if "shown_when" in condition:
        showing = scene.holds(condition["shown_when"], who)
    elif condition["worked_out"]:
        showing = bool(condition["shown"]) and scene.value(who, name) not in (0, NOBODY)
    else:
        showing = name in scene.combatants[who].layers and scene.value(who, name) != scene.default(who, name)
    if not showing:
        return ""
    if condition["shown"]:
        return capitalized(worded(scene, condition["shown"], who))
    label, value = condition["field"]["label"], scene.value(who, name)
    if isinstance(value, bool):
        return label if value else f"Not {in_sentence(label)}"
    text = shown_condition(scene, name, value)
    return capitalized(text) if "options" in condition["field"] else f"{label} {text}"


def _field(scene: Scene, who: str, name: str) -> Field:
    condition = scene.conditions[name]
    spec, clocks = scene.field(who, name), scene.layers(who, name).clocks
    field: Field = {
        "name": name,
        "label": spec["label"],
        "help": spec["help"],
        "type": spec["type"],
        "value": plain(scene.value(who, name), scene.die),
        "clocks": "; ".join(duration(clock, scene.fighting["round"], scene.name) for clock in clocks),
        "bookkeeping": condition["hidden"],
        "rounds": condition.get("rounds", 0),
    }
    if condition["holds_fighter"]:
        others = [(other, scene.name(other)) for other in scene.combatants if other != who]
        field["options"] = [{"id": key, "label": label} for key, label in [(NOBODY, "Nobody"), *others]]
    elif "options" in spec:
        field["options"] = spec["options"]
    if "account" in condition:
        field["account"] = condition["account"]
    if "min" in spec:
        field["min"] = spec["min"]
    if "max" in spec:
        field["max"] = spec["max"]
    return field
