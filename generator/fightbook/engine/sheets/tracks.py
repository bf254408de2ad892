"""A game's condition as boxes to tick."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import TypedDict

from fightbook.engine.fighters.fighting import YOU
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.definition import Plain
from fightbook.engine.program.formulas import Formula, names_in

from .means import ME, Means

_MOST_BOXES = 60
_SPARE_BOXES = 10
_HIGHEST_LIMIT = 1000


class Track(TypedDict):
    """What runs out, or leads out of the fight."""

    label: str
    boxes: int | None  # None where they are named, or not known.
    rises: bool  # It counts up to that number.
    groups: list[list[str]]  # The boxes as they are drawn, each with its name or "". Too many are a line to write on.
    ticked: list[int]  # By their places.


def tracks_of(means: Means, names: Iterable[str]) -> Iterator[tuple[str, Track]]:
    """A tally that shows only in another's badge, as the temporary part of damage does, gets as many boxes."""
    conditions = means.conditions
    for name in names:
        if found := _track(means, name):
            yield name, found
            quoted = names_in(*(part["formula"] for part in conditions[name]["shown"] if "formula" in part))
            for other in dict.fromkeys(each.removeprefix(f"{YOU}.") for each in quoted):
                part = conditions.get(other)
                if found["rises"] and part and part["hidden"] and other in means.changes:
                    yield other, {**found, "label": part["field"]["label"]}


def _track(means: Means, name: str) -> Track | None:
    """None unless the condition runs out, leads out of the fight, or is a choice among what the fighter holds."""
    scene, condition = means.scene, means.conditions[name]
    if condition["worked_out"] or condition["per_round"]:
        return None
    field, start = scene.field(ME, name), scene.default(ME, name)
    if field["type"] == "number" and isinstance(start, int):
        if "account" in condition or (start > 0 and (names_in(field["default"]) or field.get("min") == 0)):
            return counted(field["label"], start)
        limit = _first_to_tell(means, name)
        return counted(field["label"], limit, rises=True) if limit else None
    # The usual state needs no box, but each weapon that may be in hand does.
    options = [each for each in field.get("options", ()) if each["id"] != start or "among" in field]
    leads_out = len(options) > 2 and _tells(means, name, options[-1]["id"], [scene.fighting["out"]])
    if leads_out or ("among" in field and len(options) > 1):
        groups = [[each["label"]] for each in options]
        return ticked({**counted(field["label"], None), "groups": groups}, scene, ME, name)
    return None


def ticked(fresh: Track, scene: Scene, who: str, name: str) -> Track:
    """The same track, for a fighter as they are now."""
    value = scene.value(who, name)
    if fresh["boxes"] is not None:
        return {**fresh, "ticked": list(range(value if fresh["rises"] else fresh["boxes"] - value))}
    label = [each["label"] for each in scene.field(who, name)["options"] if each["id"] == value]
    return {**fresh, "ticked": [place for place, group in enumerate(fresh["groups"]) if group == label]}


def counted(label: str, count: int | None, rises: bool = False) -> Track:
    """What starts at nothing is gained in play, and needs boxes all the same."""
    drawn = max(count or 0, 0) or _SPARE_BOXES
    groups = [[""] * min(5, drawn - first) for first in range(0, drawn, 5)] if drawn <= _MOST_BOXES else []
    return {"label": label, "boxes": count, "rises": rises, "groups": groups, "ticked": []}


def _first_to_tell(means: Means, name: str) -> int:
    """The tally at which the fighter is out, or another value changes. 0 if there is none."""
    scene, fighting = means.scene, means.fighting
    tests = [fighting["out"], *(each["when"] for each in fighting["consequences"] if each["condition"] != name)]
    limits = [test for test in tests if name in means.conditions_read(test) and not scene.holds(test, ME)]
    tallies = range(scene.field(ME, name).get("max", _HIGHEST_LIMIT) + 1)
    first = bisect_left(tallies, True, key=lambda tally: _tells(means, name, tally, limits))
    return first if first in tallies else 0


def at_the_end(means: Means, name: str, drawn: Track) -> str:
    """What happens when the last box is ticked."""
    if not drawn["boxes"]:
        return ""
    end = drawn["boxes"] if drawn["rises"] else 0
    scene = means.having(name, end)
    scene.follow_consequences(means.scene)
    if scene.is_defeated(ME):
        return f"At {end} you are out of the fight."
    changed = [scene.conditions[each]["field"]["label"] for each in scene.combatants[ME].layers if each != name]
    return f"At {end}: {', '.join(changed)}." if changed else ""


def _tells(means: Means, name: str, value: Plain, tests: list[Formula]) -> bool:
    scene = means.having(name, value)
    return any(scene.holds(test, ME) for test in tests)
