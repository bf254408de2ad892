"""Two scenes in, what changed between them out, in words."""

from contextlib import suppress
from typing import TypedDict

from fightbook.engine.program.formulas import names_in
from fightbook.engine.program.text import in_sentence

from .clocks import Clock, Layers, duration
from .combatant import NotKnownError
from .fighting import NOBODY, YOU
from .scene import Scene
from .status import badge, shown_condition


class Change(TypedDict):
    fighter: str
    name: str
    text: str


def changes(before: Scene, after: Scene, bookkeeping: bool = False, *, by_time: bool = False) -> list[Change]:
    """A line for each fighter. A condition that has no badge is told only with `bookkeeping`.

    Of what changes `by_time`, as turns pass, refills are left out, and of the defeated only their harm is told.
    """
    found: list[Change] = []
    for who in after.changed_since(before):
        said, ended, touched = [], [], after.touched_since(before, who)
        has_lost = after.is_defeated(who) and not bookkeeping
        for name in filter(touched.__contains__, after.conditions):
            condition = after.conditions[name]
            is_shown = condition["shown"] or (not condition["worked_out"] and (bookkeeping or not condition["hidden"]))
            if not is_shown or (condition["per_round"] and (by_time or has_lost)):
                continue
            with suppress(NotKnownError):
                if name == after.fighting["harm"] and _is_told_as_points_left(before, after, who, name):
                    continue
                if by_time and has_lost and before.is_defeated(who) and not _measures_harm(after, name):
                    continue
                if not (text := _change(before, after, who, name)):
                    continue
                if by_time and not badge(after, who, name) and (old_badge := badge(before, who, name)):
                    ended.append(condition["field"]["label"] if condition["field"]["type"] == "yes-no" else old_badge)
                else:
                    said.append(text)
        if ended and not has_lost:
            said.append(f"Ended: {', '.join(ended)}")
        if after.is_defeated(who) and not before.is_defeated(who):
            said.append("Defeated")
        if said:
            found.append({"fighter": who, "name": after.name(who), "text": " · ".join(said)})
    return found


def _measures_harm(scene: Scene, name: str) -> bool:
    """Whether it is the game's harm, or is worked out from that, as hit points are."""
    harm = scene.fighting["harm"]
    return name == harm or f"{YOU}.{harm}" in names_in(scene.conditions[name]["field"]["default"])


def _is_told_as_points_left(before: Scene, after: Scene, who: str, harm: str) -> bool:
    """Whether a badge that is worked out from the harm, such as hit points, falls by as much or runs out."""
    for name, condition in after.conditions.items():
        if condition["worked_out"] and condition["shown"] and _measures_harm(after, name):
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
    is_new = old == 0 and (fresh or condition["shown"]) and not badge(before, who, name)
    if is_new and (new_badge := badge(after, who, name)):
        return f"{new_badge}{lasts}"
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
