"""What a maneuver can require. Each kind is plain JSON, tagged with its "kind"."""

from collections.abc import Iterable, Iterator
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


Leaf = NeedsManeuver | NeedsStat | NeedsOther
Requirement = Leaf | NeedsAny | NeedsAll


def needs_maneuver(maneuver: str, times: int = 1) -> NeedsManeuver:
    once: NeedsManeuver = {"kind": "maneuver", "maneuver": maneuver}
    return {**once, "times": times} if times > 1 else once


def times_needed(requirement: NeedsManeuver) -> int:
    return requirement.get("times", 1)


def members(group: NeedsAny | NeedsAll) -> list[Requirement]:
    return group["any"] if group["kind"] == "any" else group["all"]


def leaves(requirements: Iterable[Requirement]) -> Iterator[Leaf]:
    """Every maneuver, stat and outside requirement that is named, at any depth."""
    for requirement in requirements:
        match requirement["kind"]:
            case "maneuver" | "stat" | "other":
                yield requirement
            case "any" | "all":
                yield from leaves(members(requirement))
            case _:
                assert_never(requirement)


def maneuvers_in(requirements: Iterable[Requirement]) -> list[str]:
    return [leaf["maneuver"] for leaf in leaves(requirements) if leaf["kind"] == "maneuver"]


def certain_needs(requirements: Iterable[Requirement]) -> Iterator[Leaf]:
    """The requirements that no either/or gets round."""
    for requirement in requirements:
        match requirement["kind"]:
            case "maneuver" | "stat" | "other":
                yield requirement
            case "all":
                yield from certain_needs(requirement["all"])
            case "any":
                pass
            case _:
                assert_never(requirement)


def as_written(requirement: Requirement) -> dict[str, Any]:
    """As rules files and rules.json have it, without the tag."""
    match requirement["kind"]:
        case "maneuver" | "stat" | "other":
            return {key: value for key, value in requirement.items() if key != "kind"}
        case "any" | "all":
            return {requirement["kind"]: [as_written(member) for member in members(requirement)]}
        case _:
            assert_never(requirement)
