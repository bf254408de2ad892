"""Two scenes in, what changed between them out, in words."""

from contextlib import suppress
from typing import TypedDict

from fightbook.engine.program.formulas import names_in
from fightbook.engine.program.text import in_sentence

from .clocks import Clock, Layers, duration
from .combatant import NotKnownError
from .fighting import NOBODY, YOU
from .scene import Scene
from .status import shown_condition


class Change(TypedDict):
    fighter: str
    name: str
    text: str


def changes(before: Scene, after: Scene, bookkeeping: bool = False, *, refills: bool = True) -> list[Change]:
    """A line for each fighter.

    A condition that has no badge is told only with `bookkeeping`, and a `per_round` one only with `refills`.
    """
    found: list[Change] = []
    for who in after.changed_since(before):
        said = []
        for name, condition in after.conditions.items():
            if condition["per_round"] and not refills:
                continue
            if condition["shown"] or (not condition["worked_out"] and (bookkeeping or not condition["hidden"])):
                with suppress(NotKnownError):
                    if name != after.fighting["harm"] or not _is_told_as_points_left(before, after, who, name):
                        said.append(_change(before, after, who, name))
        if after.is_defeated(who) and not before.is_defeated(who):
            said.append("Defeated")
        if text := " · ".join(filter(None, said)):
            found.append({"fighter": who, "name": after.name(who), "text": text})
    return found


def _is_told_as_points_left(before: Scene, after: Scene, who: str, harm: str) -> bool:
    """Whether a badge that is worked out from the harm, such as hit points, falls by as much or runs out."""
    for name, condition in after.conditions.items():
        if (
            condition["worked_out"]
            and condition["shown"]
            and f"{YOU}.{harm}" in names_in(condition["field"]["default"])
        ):
            with suppress(NotKnownError):
                had, has, old, new = (scene.value(who, each) for each in (name, harm) for scene in (before, after))
                if type(has) is type(new) is int and had != has and (has == 0 or had - has == new - old):
                    return True
    return False


def _change(before: Scene, after: Scene, who: str, name: str) -> str:
    condition = after.conditions[name]
    label, old, new = condition["field"]["label"], before.value(who, name), after.value(who, name)
    fresh = _fresh_clock(before.layers(who, name), after.layers(who, name))
    lasts = f" ({duration(fresh, after.fighting['round'], after.name)})" if fresh else ""
    if fresh and fresh.after:
        return f"{label}{lasts}"
    if old == new and not fresh:
        return ""
    old_text, new_text = shown_condition(before, name, old), shown_condition(after, name, new)
    if condition["holds_fighter"]:
        return f"No longer {in_sentence(label)} {old_text}" if new == NOBODY else f"{label} {new_text}{lasts}"
    if isinstance(new, bool):
        return f"{label}{lasts}" if new else f"No longer {in_sentence(label)}"
    return f"{label}: {'' if old == new else f'{old_text} → '}{new_text}{lasts}"


def _fresh_clock(old: Layers, new: Layers) -> Clock | None:
    """A clock that has just been started, as against one that has only run down."""
    if not new.clocks:
        return None
    last = new.clocks[-1]
    has_run_down = any(
        each._replace(length=last.length, after=last.after) == last
        and (each.after, each.length) >= (last.after, last.length)
        for each in old.clocks
    )
    return last if len(new.clocks) > len(old.clocks) or not has_run_down else None
