"""A shipped game may gain an id that a project already uses. The project keeps it, and the game's entry moves aside."""

import re

from fightbook.engine.names import slug
from fightbook.rules.catalog import CATEGORIES

from .markdown import LINK
from .nodes import Map, Node, Seq

_LOOK_UP = re.compile(r"(?<=look_up\(')[^']+")
# The keys that name an entry by its id alone. A step's `roll` is a name of its own, and is told apart by its dice.
_NAMING = {"use": "procedure", "from": "table", "roll": "roll", "known": "maneuver", "maneuver": "maneuver"}


def clashes(own: str, shipped: str) -> bool:
    """Whether entries of these two categories would fight over an id, in addresses or in links."""
    return own == shipped or (own in CATEGORIES and shipped in CATEGORIES)


def repoint(node: Node, category: str, old: str, new: str, *, bare_links: bool) -> None:
    """Changes a shipped game's references to an entry. `bare_links`: also those that don't give its category."""

    # Wording quotes a procedure as "@id.", and in the same way a step of that name.
    quotes_it = category == "procedure" and not _has_step(node, old)

    def link(found: re.Match[str]) -> str:
        kind, _, name = found[2].rpartition(":")
        is_meant = slug(name) == old and (slug(kind) == category if kind else bare_links)
        return found[0].replace(found[2], f"{category}:{new}", 1) if is_meant else found[0]

    def changed(key: str, value: Node, holder: Map | Seq) -> Node:
        if not isinstance(value, str):
            visit(value)
            return value
        if _NAMING.get(key) == category and slug(value) == old and not (key == "roll" and "dice" in holder):
            return new
        if category == "table":
            value = _LOOK_UP.sub(lambda found: new if slug(found[0]) == old else found[0], value)
        return LINK.sub(link, value.replace(f"@{old}.", f"@{new}.") if quotes_it else value)

    def visit(inner: Node) -> None:
        if isinstance(inner, Map):
            inner.update({key: changed(key, value, inner) for key, value in inner.items()})
        elif isinstance(inner, Seq):
            inner[:] = [changed("", item, inner) for item in inner]

    visit(node)


def _has_step(node: Node, name: str) -> bool:
    if isinstance(node, Map):
        names = (node.get(key) for key in ("id", "roll", "table", "let", "choose", "outcome"))
        return any(isinstance(each, str) and slug(each) == name for each in names) or any(
            _has_step(each, name) for each in node.values()
        )
    return isinstance(node, Seq) and any(_has_step(item, name) for item in node)
