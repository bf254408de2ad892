"""`resources` were boxes to tick on a handout. Each becomes a condition, which gets boxes and is tracked in fights."""

import re

from fightbook.engine.names import fold, key_name, label_from
from fightbook.rules.house_rules.edits import ACTIONS, edits_in
from fightbook.rules.reading.nodes import Map, Node, child, maps_in, section, text_of, written_key

from .draft import Draft, mapping, pairs_in, target_of
from .rewriting import with_names


def resources_to_conditions(draft: Draft, game: str) -> None:
    system = draft.system(game)
    for entry in draft.own_entries(game):
        if entry.category == "system" and (key := written_key(entry.node, "resources")):
            resources = maps_in(entry.node[key])
            if all(text_of(each, "label") and text_of(each, "boxes") for each in resources):
                del entry.node[key]
                _declare(draft, resources, entry.node, system)
    for rule in draft.house_rules(game):
        if "/" not in target_of(rule) and (taken := _taken_from(draft, rule)) is not None:
            _declare(draft, taken, section(rule, "set"), system)
            for key in [key for key, value in rule.items() if value == {}]:
                del rule[key]
            if not any(written_key(rule, action) for action in ACTIONS):
                draft.replace_rule(rule, [])


def _taken_from(draft: Draft, rule: Map) -> list[Map] | None:
    """Deletes a house rule's changes to resources, and returns those with boxes. None if it changed none."""
    found = None
    for action in ACTIONS:
        changes = mapping(rule, action)
        for key in [key for key in changes if fold(key.split(".")[0]) == "resources"]:
            found = found or []
            only = Map().at(changes.place)
            only.take(changes, key)
            del changes[key]
            draft.note(only.key_places[key], f"'{key}' is deleted: a handout's boxes now come from the conditions.")
            for edit in edits_in(action, only) if action != "remove" else ():
                found += [each for each in maps_in(edit.value) if text_of(each, "label") and text_of(each, "boxes")]
                if edit.path[2:] == ("boxes",) and isinstance(edit.value, str):
                    found.append(Map({"label": label_from(edit.path[1]), "boxes": edit.value}).at(edit.place))
    return found


def _declare(draft: Draft, resources: list[Map], target: Map, system: Node) -> None:
    for resource in resources:
        label, start = text_of(resource, "label"), _as_fighters_formula(text_of(resource, "boxes"), system)
        if _is_tracked(label if target is system else "", start, system):
            draft.note(resource.place, f"The resource '{label}' is dropped: a condition has the same boxes.")
            continue
        name = key_name(label) if key_name(label).isidentifier() else f"boxes_{key_name(label)}"
        while any(
            written_key(child(each, part), name) for each in (system, target) for part in ("inputs", "condition")
        ):
            name += "_left"
        condition = section(target, "condition", name)
        for written, value in (("label", label), ("default" if start.isdecimal() else "default_from", start)):
            condition.put(written, value)
        condition.put("min", "0")
        draft.note(resource.place, f"The resource '{label}' is now the condition '{name}'.")


def _as_fighters_formula(boxes: str, system: Node) -> str:
    """A condition reads a fighter's stats. Any other input had its default on a handout."""

    def read(path: list[str]) -> list[str]:
        declared = child(system, "inputs", path[0])
        if declared is None:
            return path
        if fold(text_of(declared, "whose")) == "you":
            return ["you", *path]
        default = text_of(declared, "default") or "0"
        return [f"'{default}'" if child(declared, "options") else f"({default})"]

    return with_names(boxes, ("boxes",), read)


def _is_tracked(label: str, start: str, system: Node) -> bool:
    conditions = pairs_in(system, "condition")
    if label and any(fold(label) in (fold(name), fold(text_of(each, "label"))) for name, each in conditions):
        return True
    written = repr([child(system, "condition"), child(system, "fight")]).replace(" ", "")
    return "you." in start and bool(re.search(rf"{re.escape(start.replace(' ', ''))}(?![\w+*/])", written))
