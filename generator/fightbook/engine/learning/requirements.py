"""What a maneuver can require. Each kind is plain JSON, tagged with its "kind"."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NotRequired, TypedDict, assert_never

from fightbook.engine.program.definition import Plain


class NeedsManeuver(TypedDict):
    kind: Literal["maneuver"]
    maneuver: str
    times: NotRequired[int]  # Left out for once, as rules.json and projects' templates expect. See `times_needed`.


class NeedsStat(TypedDict):
    kind: Literal["stat"]
    stat: str
    at_least: Plain


class NeedsOther(TypedDict):
    """Something from outside the book."""

    kind: Literal["other"]
    other: str


class NeedsAny(TypedDict):
    kind: Literal["any"]
    any: list["Requirement"]


class NeedsAll(TypedDict):
    kind: Literal["all"]
    all: list["Requirement"]


class NeedsAtLeast(TypedDict):
    kind: Literal["at_least"]
    at_least: int
    of: list["Requirement"]
    tag: NotRequired[str]  # If `of` is the maneuvers that have this tag.
    more: NotRequired[bool]  # It is what a character still lacks of a longer list.


NeedsNot = TypedDict("NeedsNot", {"kind": Literal["not"], "not": "Requirement"})

Leaf = NeedsManeuver | NeedsStat | NeedsOther
Group = NeedsAny | NeedsAll | NeedsAtLeast
Requirement = Leaf | Group | NeedsNot


class Again(TypedDict):
    """A second or later purchase of a maneuver."""

    cost: float | None  # None if it costs what the one before did.
    requires: list[Requirement]  # On top of what the earlier ones need.


def needs_maneuver(maneuver: str, times: int = 1) -> NeedsManeuver:
    once: NeedsManeuver = {"kind": "maneuver", "maneuver": maneuver}
    return {**once, "times": times} if times > 1 else once


def times_needed(requirement: NeedsManeuver) -> int:
    return requirement.get("times", 1)


def members(group: Group) -> list[Requirement]:
    return group["any"] if group["kind"] == "any" else group["all"] if group["kind"] == "all" else group["of"]


def enough(group: Group) -> int:
    """How many of its members must hold."""
    return 1 if group["kind"] == "any" else len(group["all"]) if group["kind"] == "all" else group["at_least"]


def alternatives(requirement: Requirement) -> list[Requirement]:
    """The members of an either/or, or else the requirement alone."""
    if requirement["kind"] == "any" or (requirement["kind"] == "at_least" and requirement["at_least"] == 1):
        return members(requirement)
    return [requirement]


def purchases(first: Iterable[Requirement], again: Iterable[Again], times: int) -> list[list[Requirement]]:
    """What each of so many purchases needs beyond the one before it."""
    listed = [list(first), *(each["requires"] for each in again)][:times]
    return listed + [[]] * (times - len(listed))


def holds(requirement: Requirement, met: Callable[[Leaf], bool], *, waives_not: bool = False) -> bool:
    match requirement["kind"]:
        case "maneuver" | "stat" | "other":
            return met(requirement)
        case "not":
            return waives_not or not holds(requirement["not"], met)
        case _:
            return sum(holds(each, met, waives_not=waives_not) for each in members(requirement)) >= enough(requirement)


def walk(requirements: Iterable[Requirement], *, into_not: bool = True) -> Iterator[Requirement]:
    for each in requirements:
        yield each
        if each["kind"] == "not":
            yield from walk([each["not"]] if into_not else [])
        elif each["kind"] != "maneuver" and each["kind"] != "stat" and each["kind"] != "other":
            yield from walk(members(each), into_not=into_not)


def leaves(requirements: Iterable[Requirement]) -> Iterator[Leaf]:
    """Every maneuver, stat and outside requirement that is named, at any depth."""
    for each in walk(requirements):
        if each["kind"] == "maneuver" or each["kind"] == "stat" or each["kind"] == "other":
            yield each


def maneuvers_in(requirements: Iterable[Requirement]) -> list[str]:
    """The ids of the maneuvers that help to meet the requirements, which those under a "not" don't."""
    return [each["maneuver"] for each in walk(requirements, into_not=False) if each["kind"] == "maneuver"]


def certain_needs(requirements: Iterable[Requirement]) -> Iterator[Requirement]:
    """The requirements, with each group that leaves no choice replaced by its members."""
    for each in requirements:
        if each["kind"] == "all" or (each["kind"] == "any" and len(each["any"]) == 1):
            yield from certain_needs(members(each))
        else:
            yield each


def as_written(requirement: Requirement) -> dict[str, Any]:
    """As rules files and rules.json have it, without "kind"."""
    match requirement["kind"]:
        case "maneuver" | "stat" | "other":
            return {key: value for key, value in requirement.items() if key != "kind"}
        case "any" | "all":
            return {requirement["kind"]: [as_written(member) for member in members(requirement)]}
        case "at_least":
            tag = {"tag": requirement["tag"]} if "tag" in requirement else {}
            return {"at_least": requirement["at_least"], "of": list(map(as_written, requirement["of"])), **tag}
        case "not":
            return {"not": as_written(requirement["not"])}
        case _:
            assert_never(requirement)
