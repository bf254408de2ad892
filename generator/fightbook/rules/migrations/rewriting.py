"""Finds and replaces names in nodes: in keys, in formulas, and in the braces of wording."""

import re
from collections.abc import Callable, Iterator

from fightbook.engine.names import key_name
from fightbook.rules.problems import Place
from fightbook.rules.reading.nodes import Map, Node, Seq, inside

from .draft import Draft

Keys = tuple[str, ...]  # The keys that lead to a value, as formulas spell them. A house rule's paths are split.
ChangeText = Callable[[str, Keys, Place], str]
ChangeKey = Callable[[str, Keys], str]

# Format 1's keys whose value is a formula, or the name of an input or a step.
FORMULA_KEYS = {
    *("when", "to", "add", "rounds", "turns", "after", "dice", "be", "at", "against", "otherwise", "outcome_of"),
    *("repeat", "until", "wild", "explode", "explode_kept", "reroll_up_to", "keep_highest", "keep_lowest"),
    *("count_from", "default_from", "fill", "sum", "highest", "start", "next", "shown_when", "offered", "out"),
    *("passes", "by_side", "cost", "boxes", "effect", "show", "reroll", "main", "input", "stat", "gate", "gives"),
}
_NAME = re.compile(r"""'[^']*'|"[^"]*"|@[\w.-]+|(?<![\w.])(?P<name>[^\W\d]\w*+(?>(?:\.\w++)*))(?!\s*\()""")
_BRACES = re.compile(r"\{[^{}]+\}")


def with_names(text: str, keys: Keys, change: Callable[[list[str]], list[str]]) -> str:
    """Passes each name that the text reads through `change`, with its attributes: ["foe", "wound"]."""

    def name(found: re.Match[str]) -> str:
        path = (found["name"] or "").lower().split(".")
        return found[0] if not found["name"] or (new := change(path)) == path else ".".join(new)

    is_argument = keys[-2:-1] in (("with",), ("parameters",))
    is_answer = keys[-1:] == ("default",) and "steps" in keys
    if is_argument or is_answer or (keys and keys[-1] in FORMULA_KEYS):
        return _NAME.sub(name, text)
    return _BRACES.sub(lambda braces: _NAME.sub(name, braces[0]), text)


def rewrite(draft: Draft, node: Node, text: ChangeText, key: ChangeKey | None = None, keys: Keys = ()) -> None:
    """Passes every value, and every part of every key, through these functions, and notes what they change."""
    if not isinstance(node, Map | Seq):
        return
    for slot, value in inside(node):
        inner = keys
        if isinstance(node, Map):
            parts = []
            for part in slot.split("."):
                parts.append(key(part, inner) if key else part)
                inner += (key_name(part),)
            if (new_key := ".".join(parts)) != slot:
                rename_key(draft, node, slot, new_key)
                slot = new_key
        if isinstance(value, str) and (new := text(value, inner, node.place_of(slot))) != value:
            node[slot] = new
            draft.note(node.place_of(slot), _difference(value, new))
        rewrite(draft, value, text, key, inner)


def texts_in(node: Node, keys: Keys, place: Place) -> Iterator[tuple[str, Keys, Place]]:
    """Each text in a node, with the keys that lead to it and its place."""
    if isinstance(node, str):
        yield node, keys, place
    elif node:
        for slot, value in inside(node):
            yield from texts_in(value, (*keys, key_name(slot)) if isinstance(node, Map) else keys, node.place_of(slot))


def rename_key(draft: Draft, node: Map, old: str, new: str) -> None:
    before = node.clone()
    node.clear()
    for key in before:
        node.take(before, key, new if key == old else key)
    draft.note(node.key_places[new], f"'{old}' is now '{new}'.")


def _difference(old: str, new: str) -> str:
    changed = [pair for pair in zip(old.split(), new.split(), strict=False) if pair[0] != pair[1]]
    was, now = changed[0] if len(old) > 60 and changed else (old, new)
    return f"'{was}' is now '{now}'."
