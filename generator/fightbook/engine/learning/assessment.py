"""Who may learn what. One walk over a requirement both decides it and says what is missing."""

from collections.abc import Iterable
from typing import Literal, TypedDict, assert_never

from fightbook.engine.names import fold
from fightbook.engine.program.definition import Input, Part, Plain
from fightbook.engine.program.inputs import plain, read_value, resolve

from .amounts import tidy, total
from .requirements import NeedsAll, NeedsStat, Requirement, members, times_needed


class Lesson(TypedDict):
    """What learning needs to know about a maneuver."""

    name: str
    aliases: list[str]
    cost: float
    free: bool
    max_times: int
    requires: list[Requirement]  # Its gates, then what is written.


class StylePrices(TypedDict):
    """What learning needs to know about a style."""

    name: str
    aliases: list[str]
    prices: dict[str, float]
    also_allows: list[str]


class Syllabus(TypedDict):
    """A system's rules of learning. It is plain JSON, so the site can hand it to the engine in the browser."""

    system: str
    name: str
    aliases: list[str]
    die: int
    unit: str  # Empty if learning costs nothing.
    units: str
    inputs: list[Input]  # The system's own.
    roll_stats: list[Input]  # A character's stats that only some roll declares.
    known_inputs: list[Input]  # Those of any roll that follow from holding a maneuver.
    maneuvers: dict[str, Lesson]
    styles: dict[str, StylePrices]


class Character(TypedDict):
    name: str
    system: str
    style: str  # An id, or empty.
    stats: dict[str, Plain]  # Only those that were given.
    maneuvers: dict[str, int]  # How often each is held, by id. Free ones are not listed.
    has: list[str]


class Standing(TypedDict):
    state: Literal["known", "available", "locked"]
    times: int
    price: float
    in_style: bool
    reason: str  # "Needs Jump", or empty.


class Objection(TypedDict):
    maneuver: str
    rule: Literal["illegal-pick", "outside-style"]
    message: str


class Assessment(TypedDict):
    known: list[str]  # What was bought, then what is free.
    standings: dict[str, Standing]
    warnings: list[Objection]
    cost: float
    cost_text: str
    next: list[str]  # What can be bought now, the style's own first.
    inputs: dict[str, Plain]  # For rolls.


def assess(syllabus: Syllabus, character: Character) -> Assessment:
    learner = _Learner(syllabus, character)
    lessons, bought = syllabus["maneuvers"], character["maneuvers"]
    standings = {maneuver: learner.standing(maneuver) for maneuver in lessons}
    cost = total(standings[maneuver]["price"] * times for maneuver, times in bought.items())
    buyable = [
        maneuver
        for maneuver, lesson in lessons.items()
        if not lesson["free"] and learner.times(maneuver) < lesson["max_times"] and not learner.lacks[maneuver]
    ]
    return {
        "known": [*bought, *(maneuver for maneuver in lessons if lessons[maneuver]["free"] and maneuver not in bought)],
        "standings": standings,
        "warnings": [objection for maneuver in bought for objection in learner.objections(maneuver)],
        "cost": cost,
        "cost_text": price_text(syllabus, cost),
        "next": sorted(buyable, key=lambda maneuver: not standings[maneuver]["in_style"]),
        "inputs": {
            **{spec["name"]: _known_value(spec, learner.times(spec["known"])) for spec in syllabus["known_inputs"]},
            **character["stats"],
        },
    }


def price(syllabus: Syllabus, style: str, maneuver: str) -> float:
    """What one purchase costs a student of `style`, which may be empty."""
    lesson = syllabus["maneuvers"][maneuver]
    prices = syllabus["styles"][style]["prices"] if style else {}
    return 0 if lesson["free"] else prices.get(maneuver, lesson["cost"])


def price_text(syllabus: Syllabus, amount: float) -> str:
    return f"{tidy(amount)} {syllabus['unit' if amount == 1 else 'units']}" if syllabus["unit"] else ""


def in_style(syllabus: Syllabus, style: str, maneuver: str) -> bool:
    if not style or syllabus["maneuvers"][maneuver]["free"]:
        return True
    package = syllabus["styles"][style]
    return maneuver in package["prices"] or maneuver in package["also_allows"]


def stat_input(syllabus: Syllabus, name: str) -> Input:
    return next(spec for spec in syllabus["inputs"] if spec["name"] == name)


def stat_level(syllabus: Syllabus, name: str, raw: Plain) -> object:
    """A value that compares with others of its stat: dice in dice order, and options in the order declared."""
    spec = stat_input(syllabus, name)
    value = read_value(spec, raw, syllabus["die"])
    return [option["id"] for option in spec["options"]].index(str(value)) if spec["type"] == "choice" else value


def reaches(syllabus: Syllabus, name: str, held: Plain, needed: Plain) -> bool:
    return bool(stat_level(syllabus, name, held) >= stat_level(syllabus, name, needed))  # type: ignore[operator]


def gate_text(syllabus: Syllabus, gate: NeedsStat) -> str:
    """Such as "Brawl 5D" or "Mastery rank"."""
    spec = stat_input(syllabus, gate["stat"])
    value = plain(read_value(spec, gate["at_least"], syllabus["die"]), syllabus["die"])
    label = spec["label"]
    if spec["type"] == "yes-no":
        return label
    if label.startswith("Your "):  # How a form speaks to the player; a requirement is about anyone.
        label = label[5:6].upper() + label[6:]
    if spec["type"] == "choice":
        option = next(option["label"] for option in spec["options"] if option["id"] == value)
        return f"{option} {label.lower() if label[1:].islower() else label}"
    return f"{label} {value}"


def wording(syllabus: Syllabus, requirements: Iterable[Requirement], joint: str = ", ") -> list[Part]:
    """Requirements as a phrase: "Brawl 5D, 3 × Atemi, (Fall or Leap)". A maneuver's part has its id as `ref`."""
    items = list(requirements)
    parts: list[Part] = []
    for item in items:
        if parts:
            parts.append({"text": joint})
        match item["kind"]:
            case "maneuver":
                if times_needed(item) > 1:
                    parts.append({"text": f"{times_needed(item)} × "})
                parts.append({"text": syllabus["maneuvers"][item["maneuver"]]["name"], "ref": item["maneuver"]})
            case "stat":
                parts.append({"text": gate_text(syllabus, item)})
            case "other":
                parts.append({"text": item["other"]})
            case "any" | "all":
                inner = wording(syllabus, members(item), " or " if item["kind"] == "any" else " and ")
                parts += [{"text": "("}, *inner, {"text": ")"}] if len(items) > 1 and len(members(item)) > 1 else inner
            case _:
                assert_never(item)
    return parts


def _known_value(spec: Input, times: int) -> Plain:
    return times > 0 if spec["type"] == "yes-no" else min(times, spec.get("max", times))


class _Learner:
    def __init__(self, syllabus: Syllabus, character: Character) -> None:
        self._syllabus = syllabus
        self._character = character
        die = syllabus["die"]
        values = resolve(syllabus["inputs"], character["stats"], die)
        self._stats = {name: plain(value, die) for name, value in values.items()}
        self._has = {fold(text) for text in character["has"]}
        # A free maneuver's requirements are advice.
        self.lacks = {
            maneuver: [] if lesson["free"] else self._unmet(lesson["requires"])
            for maneuver, lesson in syllabus["maneuvers"].items()
        }

    def times(self, maneuver: str) -> int:
        lesson = self._syllabus["maneuvers"].get(maneuver)  # An input may still ask after one that is banned.
        return self._character["maneuvers"].get(maneuver, 1 if lesson and lesson["free"] else 0)

    def standing(self, maneuver: str) -> Standing:
        style, times, lacks = self._character["style"], self.times(maneuver), self.lacks[maneuver]
        taught = in_style(self._syllabus, style, maneuver)
        reasons = [f"Needs {self._phrase(lacks)}"] if lacks else []
        if not taught:
            reasons.append(f"Outside {self._syllabus['styles'][style]['name']}")
        return {
            "state": "known" if times else "locked" if lacks else "available",
            "times": times,
            "price": price(self._syllabus, style, maneuver),
            "in_style": taught,
            "reason": ". ".join(reasons),
        }

    def objections(self, maneuver: str) -> list[Objection]:
        lesson, style = self._syllabus["maneuvers"][maneuver], self._character["style"]
        name, limit, times = lesson["name"], lesson["max_times"], self.times(maneuver)
        found: list[Objection] = []
        if lacks := self.lacks[maneuver]:
            message = f"{name} needs {self._phrase(lacks)}."
            found.append({"maneuver": maneuver, "rule": "illegal-pick", "message": message})
        if times > limit:
            message = f"{name} can be learned only {'once' if limit == 1 else f'{limit} times'}, not {times} times."
            found.append({"maneuver": maneuver, "rule": "illegal-pick", "message": message})
        if not in_style(self._syllabus, style, maneuver):
            message = f"{name} is outside the {self._syllabus['styles'][style]['name']} style."
            found.append({"maneuver": maneuver, "rule": "outside-style", "message": message})
        return found

    def _phrase(self, requirements: list[Requirement]) -> str:
        return "".join(part["text"] for part in wording(self._syllabus, requirements))

    def _unmet(self, requirements: list[Requirement]) -> list[Requirement]:
        """What is left of requirements that must all hold. Maneuvers come first: they say most about the cure."""
        left = [rest for requirement in requirements for rest in self._left_of(requirement)]
        return sorted(left, key=lambda requirement: requirement["kind"] == "stat")

    def _left_of(self, requirement: Requirement) -> list[Requirement]:
        match requirement["kind"]:
            case "all":
                return self._unmet(requirement["all"])
            case "any":
                routes = [self._left_of(option) for option in requirement["any"]]
                left = [rest[0] if len(rest) == 1 else NeedsAll(kind="all", all=rest) for rest in routes]
                return [{"kind": "any", "any": left}] if all(routes) else []
            case "maneuver":
                met = self.times(requirement["maneuver"]) >= times_needed(requirement)
            case "stat":
                name = requirement["stat"]
                met = reaches(self._syllabus, name, self._stats[name], requirement["at_least"])
            case "other":
                met = fold(requirement["other"]) in self._has
            case _:
                assert_never(requirement)
        return [] if met else [requirement]
