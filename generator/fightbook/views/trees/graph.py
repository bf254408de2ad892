"""A system's requirements as the nodes and links that a tree draws."""

from dataclasses import replace
from functools import cache
from typing import assert_never

from fightbook.engine.collecting import grouped, reached
from fightbook.engine.learning.assessment import in_style, phrase, price, price_text
from fightbook.engine.learning.requirements import Requirement, certain_needs, members, times_needed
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
        self._outside: dict[str, Node] = {}
        # Nodes are equal only to themselves, so each must be made just once.
        self.node, self.links_into = cache(self._node), cache(self._links_into)

    def _node(self, name: str) -> Node:
        maneuver = self._system.maneuvers[name]
        noted, drawn = _split(maneuver)
        later = map(flat, later_purchases(self._system, maneuver))
        notes = (*self._price_notes(maneuver), *map(self._text, noted), *later)
        return Node("maneuver", maneuver.name, notes, maneuver, either=len(drawn) == 1 and drawn[0]["kind"] == "any")

    def _links_into(self, name: str) -> tuple[Link, ...]:
        _, drawn = _split(self._system.maneuvers[name])
        return tuple(dict.fromkeys(link for each in drawn for link in self._links(each, self.node(name), name)))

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


def _split(maneuver: Maneuver) -> tuple[list[Requirement], list[Requirement]]:
    """What is noted in a maneuver's box (the stats that it always needs, and what rules it out), and what is drawn."""
    needs = list(certain_needs(maneuver.purchases[0]))
    noted: list[Requirement] = [each for each in needs if each["kind"] in ("stat", "not")]
    return noted, [each for each in needs if each not in noted]


def connected(families: list[tuple[Link, ...]]) -> list[list[tuple[Link, ...]]]:
    """Families that are joined to each other, the largest group first."""
    links = (link for family in families for link in family)
    neighbours = grouped(pair for source, target in links for pair in ((source, target), (target, source)))
    roots: dict[Node, Node] = {}
    for family in families:
        if (start := family[0].source) not in roots:
            roots |= dict.fromkeys(reached([start], neighbours.__getitem__), start)
    return sorted(grouped((roots[family[0].source], family) for family in families).values(), key=len, reverse=True)
