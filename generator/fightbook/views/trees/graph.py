"""A system's requirements as the nodes and links that a tree draws."""

from dataclasses import replace
from typing import assert_never

from fightbook.engine.learning.assessment import in_style, phrase, price, price_text
from fightbook.engine.learning.requirements import NeedsNot, NeedsStat, Requirement, members, times_needed
from fightbook.engine.names import fold
from fightbook.engine.program.text import capitalized, flat
from fightbook.rules.model import Maneuver, Style, System
from fightbook.views.requirements import later_purchases

from .layout import Link, Node

_MOST_DRAWN = 8  # A tag that stands for more maneuvers than this is one box.


class Graph:
    """The links into one maneuver are its family. A stat that it always needs is a note in its box instead.

    `rank` is each maneuver's place in the learning order. A link that would run against it, round a circle, starts from
    a second box of its source.
    """

    def __init__(self, system: System, style: Style | None, rank: dict[str, int]) -> None:
        self._rank = rank
        self._system, self._syllabus, self._style = system, system.syllabus, style
        self._all_free = all(maneuver.free for maneuver in system.maneuvers.values())
        self._costs_differ = len({each.cost for each in system.maneuvers.values() if each.is_bought}) > 1
        self._nodes: dict[str, Node] = {}
        self._outside: dict[str, Node] = {}
        self._families: dict[str, tuple[Link, ...]] = {}

    def node(self, name: str) -> Node:
        if name not in self._nodes:
            maneuver = self._system.maneuvers[name]
            gates, drawn = _split(maneuver)
            notes = (
                *self._price_notes(maneuver),
                *(self._text(gate) for gate in gates),
                *map(flat, later_purchases(self._system, maneuver)),
            )
            either = len(drawn) == 1 and drawn[0]["kind"] == "any"
            self._nodes[name] = Node("maneuver", maneuver.name, notes, maneuver, either)
        return self._nodes[name]

    def links_into(self, name: str) -> tuple[Link, ...]:
        if name not in self._families:
            node, (_, drawn) = self.node(name), _split(self._system.maneuvers[name])
            sources = drawn[0]["any"] if node.either and drawn[0]["kind"] == "any" else drawn
            self._families[name] = tuple(
                dict.fromkeys(link for each in sources for link in self._links(each, node, name))
            )
        return self._families[name]

    def _text(self, requirement: Requirement) -> str:
        text = phrase(self._syllabus, [requirement])
        return text if requirement["kind"] == "stat" else capitalized(text)

    def _links(self, requirement: Requirement, target: Node, family: str) -> list[Link]:
        match requirement["kind"]:
            case "other":
                text = requirement["other"]
                return [Link(self._outside.setdefault(fold(text), Node("outside", text)), target)]
            case "stat" | "not":
                return [Link(Node("stat", self._text(requirement)), target)]
            case "at_least":
                if "tag" in requirement and len(requirement["of"]) > _MOST_DRAWN:
                    return [Link(Node("stat", self._text(requirement)), target)]
                joint = Node("joint", f"{requirement['at_least']} of", either=True, counts=True)
                found = [link for member in requirement["of"] for link in self._links(member, joint, family)]
                return [*found, Link(joint, target)]
            case "maneuver":
                source, times = self.node(requirement["maneuver"]), times_needed(requirement)
                if self._rank[requirement["maneuver"]] >= self._rank[family]:
                    source = replace(source, either=False)
                count = Node("joint", f"{times} ×")
                return [Link(source, target)] if times == 1 else [Link(source, count), Link(count, target)]
            case "any" | "all":
                either, joint = requirement["kind"] == "any", target
                if len(members(requirement)) > 1 and (either != target.either or target.counts):
                    joint = Node("joint", "or" if either else "and", either=either)
                found = [link for member in members(requirement) for link in self._links(member, joint, family)]
                return found if joint is target else [*found, Link(joint, target)]
            case _:
                assert_never(requirement)

    def _price_notes(self, maneuver: Maneuver) -> list[str]:
        if maneuver.foes_only:
            return ["Foes only"]
        if maneuver.free:
            return [] if self._all_free else ["Free"]
        style = self._style.id if self._style else ""
        notes = []
        # Where everything costs the same, saying so in every box is noise.
        if self._costs_differ or style:
            notes.append(price_text(self._syllabus, price(self._syllabus, style, maneuver.id)))
        if self._style and maneuver.id not in self._style.prices:
            notes.append("Not in package" if in_style(self._syllabus, style, maneuver.id) else "Outside style")
        return [note for note in notes if note]


def has_links(system: System) -> bool:
    return any(_split(maneuver)[1] for maneuver in system.maneuvers.values())


def _split(maneuver: Maneuver) -> tuple[list[NeedsStat | NeedsNot], list[Requirement]]:
    """The stats that a maneuver always needs and what rules it out, and the rest of its requirements."""
    pending: list[Requirement] = [] if maneuver.free else [*maneuver.gates, *maneuver.requires]
    gates: list[NeedsStat | NeedsNot] = []
    drawn: list[Requirement] = []
    while pending:
        item = pending.pop(0)
        if item["kind"] == "all" or (item["kind"] == "any" and len(item["any"]) == 1):
            pending[:0] = members(item)
        elif item["kind"] == "stat" or item["kind"] == "not":
            gates.append(item)
        else:
            drawn.append(item)
    return gates, drawn


def connected(families: list[tuple[Link, ...]]) -> list[list[tuple[Link, ...]]]:
    """Families that are joined to each other, the largest group first."""
    parents: dict[Node, Node] = {}

    def root(node: Node) -> Node:
        while (parent := parents.setdefault(node, node)) is not node:
            parents[node] = parents[parent]
            node = parent
        return node

    for source, target in (link for family in families for link in family):
        parents[root(target)] = root(source)
    groups: dict[Node, list[tuple[Link, ...]]] = {}
    for family in families:
        groups.setdefault(root(family[0].source), []).append(family)
    return sorted(groups.values(), key=len, reverse=True)
