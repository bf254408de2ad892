"""A project's files while a migration edits them, and the list of changes made."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from fightbook.engine.names import slug
from fightbook.rules.house_rules.edits import listed_rules, with_rule_replaced
from fightbook.rules.problems import Place, Report
from fightbook.rules.reading.files import COLLECTIONS, HOUSE_RULES, QUESTIONS, RulesFile
from fightbook.rules.reading.nodes import Map, Node, child, maps_in, text_of

_EMPTY = Map().at(Place(""))


class Moved(NamedTuple):
    """One change, in words for the project's author."""

    place: Place
    what: str


class Entry(NamedTuple):
    """A maneuver, roll, table, procedure and so on. system.yaml has the category "system" and an empty id."""

    category: str
    id: str
    node: Map
    file: RulesFile

    @property
    def ref(self) -> str:
        return f"{self.category}:{self.id}" if self.id else self.category


@dataclass
class Draft:
    """A migration edits the nodes of `own` in place. These are copies, in which YAML aliases share no node.

    Nothing has been checked yet, so any node may have the wrong shape. Leave such a node for the checks to report.
    """

    own: list[RulesFile]
    shipped: list[RulesFile]  # Of the games that the project builds on. They are in the present format already.
    report: Report
    moved: list[Moved] = field(default_factory=list)
    targets: dict[Place, str] = field(default_factory=dict)  # By a house rule's place: its target as released.

    @cached_property
    def suffix(self) -> str:
        """A word that makes a new name of any name in the project: `level` becomes `level_own`."""
        written = repr([(file.path.stem, file.node) for file in self.own]).lower()
        words = (f"own{number if number > 1 else ''}" for number in count(1))
        return next(word for word in words if not re.search(rf"[_-]{word}(?![\w-])", written))

    def note(self, place: Place, what: str) -> None:
        self.moved.append(Moved(place, what))

    def drop(self, place: Place, what: str) -> None:
        self.note(place, f"Deleted, as the rules no longer have {what}.")
        self.report.warn(place, "house-rule-outdated", f"The rules no longer have {what}, so this does nothing.")

    def replace_rule(self, old: Map, new: list[Map]) -> None:
        for file in self.own:
            if file.holds == HOUSE_RULES and any(rule is old for rule in listed_rules(file.node)):
                file.node = with_rule_replaced(file.node, old, new)

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(file.system for file in (*self.shipped, *self.own) if file.system))

    def own_entries(self, game: str) -> list[Entry]:
        return list(_entries(self.own, game))

    def shipped_entries(self, game: str) -> list[Entry]:
        return list(_entries(self.shipped, game))

    def own_nodes(self, game: str) -> list[Map]:
        """All that the project has written for this game: its entries, and then its house rules."""
        return [*(entry.node for entry in self.own_entries(game)), *self.house_rules(game)]

    def system(self, game: str) -> Map | None:
        """The game's system.yaml, whether shipped or the project's."""
        entries = _entries([*self.shipped, *self.own], game)
        return next((entry.node for entry in entries if entry.category == "system"), None)

    def house_rules(self, game: str) -> list[Map]:
        """The rules that change or ban something of this game, in the order in which they are written."""
        rules = (rule for file in self.own if file.holds == HOUSE_RULES for rule in maps_in(listed_rules(file.node)))
        return [rule for rule in rules if slug(target_of(rule).partition("/")[0]) == game]


def _entries(files: list[RulesFile], game: str) -> Iterator[Entry]:
    for file in files:
        if file.system != game or file.holds in (HOUSE_RULES, QUESTIONS) or not isinstance(file.node, Map):
            continue
        if file.holds in COLLECTIONS.values():
            yield from (Entry(file.holds, slug(key), node, file) for key, node in pairs_in(file.node))
        else:
            yield Entry(file.holds, "" if file.holds == "system" else slug(file.path.stem), file.node, file)


def target_of(rule: Map) -> str:
    return text_of(rule, "change") or text_of(rule, "ban")


def mapping(node: Node, *names: str) -> Map:
    """The mapping under these keys. If something else is there, an empty mapping that must stay empty."""
    return found if isinstance(found := child(node, *names), Map) else _EMPTY


def pairs_in(node: Node, *names: str) -> list[tuple[str, Map]]:
    return [(key, value) for key, value in mapping(node, *names).items() if isinstance(value, Map)]
