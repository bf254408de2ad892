"""A game's condition as boxes to tick."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import TypedDict

from fightbook.engine.fighters.clocks import Layers
from fightbook.engine.fighters.fighting import YOU, Condition
from fightbook.engine.fighters.scene import Scene
from fightbook.engine.program.definition import Plain
from fightbook.engine.program.formulas import Formula, names_in

_MOST_BOXES = 60
_SPARE_BOXES = 10
_HIGHEST_LIMIT = 1000


class Track(TypedDict):
    """What runs out, or leads out of the fight."""

    label: str
    boxes: int | None  # None where they are named, or not known.
    rises: bool  # It counts up to that number.
    groups: list[list[str]]  # The boxes as they are drawn, each with its name or "". Too many are a line to write on.


class Mark(TypedDict):
    """Any other part of the condition."""

    label: str
    options: list[str]  # A box for each. With none, the label itself is ticked, or else written after.
    written: bool


def tracks(scene: Scene, who: str) -> tuple[list[Track], list[Mark], set[str]]:
    """For a fresh fighter. Last come the stats that the tracks already give."""
    found: list[Track] = []
    marks: list[Mark] = []
    given: set[str] = set()
    for name, condition in scene.fighting["conditions"].items():
        if condition["worked_out"] or condition["hidden"]:
            continue
        field, start = scene.field(who, name), scene.default(who, name)
        label, counts_down = field["label"], bool(names_in(field["default"])) or _only_falls(scene, name)
        if field["type"] == "number":
            limits = [field["default"]] if counts_down else _limits(scene, name)
            count = int(start) if counts_down and isinstance(start, int) else _first_to_tell(scene, who, name)
            stats = stats_behind(scene, limits)
            if count:
                found.append(counted(label, count, rises=not counts_down))
                given |= (
                    stats
                    if counts_down and len(stats) == 1 and scene.profile(who).stats[min(stats)] == count
                    else set()
                )
            if count or counts_down:
                continue
        # The usual state needs no box, but each weapon that may be in hand does.
        options = [each for each in field.get("options", ()) if each["id"] != start or "among" in field]
        if "among" in field and len(options) < 2:
            continue
        labels = [each["label"] for each in options]
        if len(options) > 2 and _tells(scene, who, name, options[-1]["id"], [scene.fighting["out"]]):
            found.append({"label": label, "boxes": None, "rises": False, "groups": [[each] for each in labels]})
        else:
            marks.append({"label": label, "options": labels, "written": _is_written(condition)})
    return found, sorted(marks, key=lambda mark: (mark["written"], bool(mark["options"]))), given


def counted(label: str, count: int | None, rises: bool = False) -> Track:
    """What starts at nothing is gained in play, and needs boxes all the same."""
    drawn = max(count or 0, 0) or _SPARE_BOXES
    groups = [[""] * min(5, drawn - first) for first in range(0, drawn, 5)] if drawn <= _MOST_BOXES else []
    return {"label": label, "boxes": count, "rises": rises, "groups": groups}


def stats_behind(scene: Scene, formulas: Iterable[Formula]) -> set[str]:
    """The fighter's stats that these read, directly or through the condition."""
    return {name for name in _read(scene, formulas) if name not in scene.fighting["conditions"]}


def _read(scene: Scene, formulas: Iterable[Formula]) -> Iterator[str]:
    conditions, seen, pending = scene.fighting["conditions"], set(), names_in(*formulas)
    while pending:
        subject, _, path = pending.pop().partition(".")
        if subject == YOU and (name := path.partition(".")[0]) not in seen:
            seen.add(name)
            yield name
            pending += names_in(conditions[name]["field"]["default"]) if name in conditions else []


def _only_falls(scene: Scene, name: str) -> bool:
    """A fixed supply, such as three arrows: it starts above zero, and may run down to zero."""
    field = scene.fighting["conditions"][name]["field"]
    return field.get("min") == 0 and isinstance(field["default"], int) and field["default"] > 0


def _is_written(condition: Condition) -> bool:
    return condition["holds_fighter"] or condition["field"]["type"] in ("number", "dice")


def _limits(scene: Scene, name: str) -> list[Formula]:
    """What a rising tally can make true: that the fighter is out, or a consequence for another value."""
    fighting = scene.fighting
    tests = [fighting["out"], *(each["when"] for each in fighting["consequences"] if each["condition"] != name)]
    return [test for test in tests if name in _read(scene, [test])]


def _first_to_tell(scene: Scene, who: str, name: str) -> int:
    """The tally at which something happens, or 0 if nothing ever does."""
    field, limits = scene.field(who, name), _limits(scene, name)
    tallies = range(field.get("max", _HIGHEST_LIMIT) + 1)
    limits = [test for test in limits if not scene.holds(test, who)]
    first = bisect_left(tallies, True, key=lambda tally: _tells(scene, who, name, tally, limits))
    return first if first in tallies else 0


def _tells(scene: Scene, who: str, name: str, value: Plain, tests: list[Formula]) -> bool:
    changed = scene.copy()
    changed.put(who, name, Layers(value))
    return any(changed.holds(test, who) for test in tests)
