"""A scene that effects have changed in; an event that says what changed, and can be applied and undone, out."""

from collections.abc import Iterable
from contextlib import suppress

from fightbook.engine.errors import RollError
from fightbook.engine.program.inputs import plain
from fightbook.engine.program.text import in_sentence

from .clocks import Layers, duration
from .fighting import NOBODY, Clock, Event
from .scene import NotKnownError, Scene
from .status import shown_condition


def event_from(scene: Scene, label: str) -> Event:
    """The game's consequences follow first."""
    before = Scene(scene.game, scene.fighters.values())
    _follow_consequences(before, scene)
    event: Event = {"label": label, "changes": [], "set": {}, "before": {}}
    for who, fighter in scene.fighters.items():
        for name, layers in scene.changed.get(who, {}).items():
            if layers != before.layers(who, name):
                event["set"].setdefault(who, {})[name] = layers.stored()
                event["before"].setdefault(who, {})[name] = fighter["condition"].get(name)
        if who in event["set"] and (text := described(before, scene, who)):
            event["changes"].append({"fighter": who, "name": fighter["name"], "text": text})
    return event


def overrule(scene: Scene, by: str, name: str, value: object, rounds: int = 0) -> Event:
    condition = scene.fighting["conditions"].get(name)
    if not condition or condition["worked_out"]:
        raise RollError(f"There is no condition '{name}' to set.")
    if value is None or value == "":
        scene.put(by, name, Layers(None))
    elif rounds > 0:
        scene.put(by, name, Layers(scene.layers(by, name).lasting))
        scene.add_clock(by, name, {"to": plain(scene.read(name, value), scene.die), "rounds": rounds})
    else:
        scene.set_lasting(by, name, scene.read(name, value))
    return event_from(scene, "Set by hand")


def act(scene: Scene, who: Iterable[str], action: str) -> Event:
    chosen = scene.fighting["actions"][action]
    for fighter in who:
        if scene.holds(chosen["when"], fighter):
            for name in scene.fighting["conditions"] if chosen["rest"] else ():
                scene.put(fighter, name, Layers(scene.layers(fighter, name).lasting))
            for effect in chosen["effects"]:
                scene.apply(effect, fighter)
    return event_from(scene, chosen["label"])


def refresh(scene: Scene, who: Iterable[str]) -> Event:
    for fighter in who:
        for name in scene.fighter(fighter)["condition"]:
            scene.put(fighter, name, Layers(None))
    return event_from(scene, "Good as new")


def _follow_consequences(before: Scene, scene: Scene) -> None:
    """Each follows once, and only when its `when` becomes true, so that the GM can overrule it afterwards."""
    # A change to one fighter can matter only to them and to those whose condition names someone.
    links = [name for name, condition in scene.fighting["conditions"].items() if condition["holds_fighter"]]
    linked = [who for who, fighter in scene.fighters.items() if not fighter["condition"].keys().isdisjoint(links)]
    followed: set[tuple[str, int]] = set()
    while due := [
        (who, number)
        for who in dict.fromkeys([*scene.changed, *linked])
        for number, effect in enumerate(scene.fighting["consequences"])
        if (who, number) not in followed and scene.holds(effect["when"], who) and not before.holds(effect["when"], who)
    ]:
        followed.update(due)
        for who, number in due:
            scene.apply({**scene.fighting["consequences"][number], "when": True}, who)


def described(before: Scene, after: Scene, who: str, bookkeeping: bool = True) -> str:
    """Bookkeeping that has no badge is mentioned only if nothing else has changed."""
    said: dict[bool, list[str]] = {False: [], True: []}
    for name, condition in after.fighting["conditions"].items():
        with suppress(NotKnownError):
            if (condition["shown"] or not condition["worked_out"]) and (text := _change(before, after, who, name)):
                said[condition["hidden"]].append(text)
    return " · ".join(said[False] or (said[True] if bookkeeping else []))


def _change(before: Scene, after: Scene, who: str, name: str) -> str:
    condition = after.fighting["conditions"][name]
    label, old, new = condition["field"]["label"], before.condition(who, name), after.condition(who, name)
    fresh = _fresh_clock(before.layers(who, name), after.layers(who, name))
    lasts = f" ({duration(fresh, after.fighting['round'])})" if fresh else ""
    if fresh and fresh.get("after"):
        return f"{label}{lasts}"
    if old == new and not fresh:
        return ""
    old_text, new_text = shown_condition(after, name, old), shown_condition(after, name, new)
    if condition["holds_fighter"]:
        return f"No longer {in_sentence(label)} {old_text}" if new == NOBODY else f"{label} {new_text}{lasts}"
    if isinstance(new, bool):
        return f"{label}{lasts}" if new else f"No longer {in_sentence(label)}"
    return f"{label}: {'' if old == new else f'{old_text} → '}{new_text}{lasts}"


def _fresh_clock(old: Layers, new: Layers) -> Clock | None:
    """One that has just been started, as against one that has only run down."""
    known = [*old.clocks, *old.after_round().clocks, *old.at_turn_start().clocks]
    known += old.after_round().at_turn_start().clocks
    is_fresh = len(new.clocks) > len(old.clocks) or (new.clocks and new.clocks[-1] not in known)
    return new.clocks[-1] if is_fresh else None
