"""Who may learn what. One walk over a requirement both decides it and says what is missing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypedDict, assert_never

from fightbook.engine.names import fold
from fightbook.engine.program.definition import Input, Part, Plain
from fightbook.engine.program.inputs import defaults, plain, read_value
from fightbook.engine.program.several import held_in
from fightbook.engine.program.text import capitalized, flat, shown_input

from .amounts import tidy, total
from .order import possible_purchases
from .requirements import (
    Again,
    Leaf,
    NeedsAll,
    NeedsAtLeast,
    NeedsStat,
    Requirement,
    alternatives,
    leaves,
    members,
    purchases,
    times_needed,
    walk,
)


class Lesson(TypedDict):
    """What learning needs to know about a maneuver."""

    name: str
    aliases: list[str]
    cost: float
    free: bool
    foes_only: bool
    max_times: int
    requires: list[Requirement]  # Its gates, then what is written.
    again: list[Again]


class StylePrices(TypedDict):
    """What learning needs to know about a style."""

    name: str
    aliases: list[str]
    prices: dict[str, float]
    also_allows: list[str]


class Ban(TypedDict):
    name: str
    reason: str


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
    banned: dict[str, Ban]  # The maneuvers and styles that house rules took away, by id.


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
    price: float  # Of the next purchase, or of the last if there can be no more.
    paid: float  # For those held.
    in_style: bool
    reason: str  # "Needs Jump", or empty.
    again: str  # What stands in the way of one more purchase of a known maneuver, or empty.


class Objection(TypedDict):
    maneuver: str
    rule: str  # "illegal-pick" or "outside-style".
    message: str


class Assessment(TypedDict):
    known: list[str]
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
    cost = total(standings[maneuver]["paid"] for maneuver in bought)
    buyable = [key for key, lesson in lessons.items() if not lesson["free"] and learner.can_buy(key)]
    # An input may still ask after a maneuver that is banned.
    held = {spec["name"]: _known_value(spec, learner.times.get(spec["known"], 0)) for spec in syllabus["known_inputs"]}
    warnings = [
        Objection(maneuver=key, rule=rule, message=text) for key in bought for rule, text in learner.faults(key)
    ]
    return {
        "known": known_maneuvers(syllabus, character),
        "standings": standings,
        "warnings": warnings,
        "cost": cost,
        "cost_text": price_text(syllabus, cost),
        "next": sorted(buyable, key=lambda maneuver: not standings[maneuver]["in_style"]),
        "inputs": held | character["stats"],
    }


def known_maneuvers(syllabus: Syllabus, character: Character) -> list[str]:
    """What was bought, then what is free."""
    free = (key for key, lesson in syllabus["maneuvers"].items() if lesson["free"])
    return list(dict.fromkeys([*character["maneuvers"], *free]))


def price(syllabus: Syllabus, style: str, maneuver: str, purchase: int = 1) -> float:
    """What one purchase costs a student of `style`, which may be empty."""
    lesson = syllabus["maneuvers"][maneuver]
    prices = syllabus["styles"][style]["prices"] if style else {}
    later = [each["cost"] for each in lesson["again"][: purchase - 1] if each["cost"] is not None]
    return 0 if lesson["free"] else later[-1] if later else prices.get(maneuver, lesson["cost"])


def all_requirements(lesson: Lesson, times: int | None = None) -> list[Requirement]:
    """What so many purchases need between them, or else every purchase."""
    later = lesson["again"] if times is None else lesson["again"][: times - 1]
    return [*lesson["requires"], *(need for each in later for need in each["requires"])]


def price_text(syllabus: Syllabus, amount: float) -> str:
    return f"{tidy(amount)} {syllabus['unit' if amount == 1 else 'units']}" if syllabus["unit"] else ""


def in_style(syllabus: Syllabus, style: str, maneuver: str) -> bool:
    if not style or syllabus["maneuvers"][maneuver]["free"] or syllabus["maneuvers"][maneuver]["foes_only"]:
        return True
    package = syllabus["styles"][style]
    return maneuver in package["prices"] or maneuver in package["also_allows"]


def _stat_input(syllabus: Syllabus, name: str) -> Input:
    return next(spec for spec in syllabus["inputs"] if spec["name"] == name)


def reaches(syllabus: Syllabus, name: str, held: Plain, needed: Plain) -> bool:
    """Whether one value of a stat is at least another: dice in dice order, and options in the order declared."""
    spec = _stat_input(syllabus, name)
    own, least = (read_value(spec, each, syllabus["die"]) for each in (held, needed))
    if spec["type"] == "several":
        return set(held_in(own)) >= set(held_in(least))
    if spec["type"] == "choice":
        options = [option["id"] for option in spec["options"]]
        return options.index(str(own)) >= options.index(str(least))
    return bool(own >= least)  # type: ignore[operator]


def gate_text(syllabus: Syllabus, gate: NeedsStat) -> str:
    """Such as "Brawl 5D" or "Mastery rank"."""
    spec = _stat_input(syllabus, gate["stat"])
    value = plain(read_value(spec, gate["at_least"], syllabus["die"]), syllabus["die"])
    label = spec["label"]
    if spec["type"] == "yes-no":
        return label
    if label.startswith("Your "):  # How a form speaks to the player; a requirement is about anyone.
        label = capitalized(label.removeprefix("Your "))
    if spec["type"] == "several":
        return f"{label}: {shown_input(spec, value)}"
    if spec["type"] == "choice":
        return f"{shown_input(spec, value)} {label.lower() if label[1:].islower() else label}"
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
            case "at_least":
                parts += _counted(syllabus, item)
            case "not":
                parts += _refused(syllabus, item["not"])
            case _:
                assert_never(item)
    return parts


def phrase(syllabus: Syllabus, requirements: Iterable[Requirement]) -> str:
    return flat(wording(syllabus, requirements))


def _counted(syllabus: Syllabus, group: NeedsAtLeast) -> list[Part]:
    count = f"{group['at_least']} more" if group.get("more") else str(group["at_least"])
    if "tag" in group:
        return [{"text": f"{'' if group.get('more') else 'any '}{count} tagged {group['tag']}"}]
    return [{"text": f"{count} of ("}, *wording(syllabus, group["of"]), {"text": ")"}]


def _refused(syllabus: Syllabus, refused: Requirement) -> list[Part]:
    if refused["kind"] == "at_least" and refused["at_least"] == 1 and "tag" in refused:
        return [{"text": f"nothing tagged {refused['tag']}"}]
    if refused["kind"] == "at_least":
        fewer, *rest = _counted(syllabus, refused)
        return [{"text": f"fewer than {fewer['text'].removeprefix('any ')}"}, *rest]
    words = wording(syllabus, [refused])
    if refused["kind"] == "any" or refused["kind"] == "all":
        return [{"text": "not ("}, *words, {"text": ")"}]
    return [{"text": "not "}, *words]


def _known_value(spec: Input, times: int) -> Plain:
    return times > 0 if spec["type"] == "yes-no" else min(times, spec.get("max", times))


class _Learner:
    def __init__(self, syllabus: Syllabus, character: Character) -> None:
        self._syllabus = syllabus
        self._character = character
        self._stats = defaults(syllabus["inputs"], character["stats"], syllabus["die"])
        self._has = {fold(text) for text in character["has"]}
        self.times = {key: int(each["free"]) for key, each in syllabus["maneuvers"].items()} | character["maneuvers"]
        # By maneuver: what its purchases so far lack or, if it is not held, what the first would.
        self._lacks = {key: self._unmet(self._needs(key, max(n, 1)), self.times) for key, n in self.times.items()}
        self._find_circles()
        self._ruled_out = self._find_ruled_out()

    def _needs(self, maneuver: str, times: int) -> list[Requirement]:
        lesson = self._syllabus["maneuvers"][maneuver]
        return [] if lesson["free"] else all_requirements(lesson, times)  # A free one's requirements are advice.

    def _find_circles(self) -> None:
        """Two maneuvers can't each be the other's way in."""
        lessons = self._syllabus["maneuvers"]
        # A pick that already lacks something counts as made, so that its fault is not repeated for what follows.
        made = {
            maneuver: purchases((), (), times)
            if self._lacks[maneuver] or lessons[maneuver]["free"]
            else purchases(lessons[maneuver]["requires"], lessons[maneuver]["again"], times)
            for maneuver, times in self.times.items()
            if times
        }
        reached = Counter(possible_purchases(made, lambda leaf: self._met(leaf, self.times)))
        for maneuver in made:
            if reached[maneuver] < self.times[maneuver]:
                self._lacks[maneuver] = self._unmet(self._needs(maneuver, reached[maneuver] + 1), reached)

    def _find_ruled_out(self) -> dict[str, list[str]]:
        """By maneuver: the names of the held maneuvers that have a "not" which one more purchase would break."""
        found: dict[str, list[str]] = {}
        for held, times in self._character["maneuvers"].items():
            needs = [] if self._lacks[held] else self._needs(held, times)
            refused = leaves(each["not"] for each in walk(needs) if each["kind"] == "not")
            for other in {leaf["maneuver"] for leaf in refused if leaf["kind"] == "maneuver"}:
                if self._unmet(needs, {**self.times, other: self.times[other] + 1}):
                    found.setdefault(other, []).append(self._syllabus["maneuvers"][held]["name"])
        return found

    def can_buy(self, maneuver: str) -> bool:
        return self.times[maneuver] < self._syllabus["maneuvers"][maneuver]["max_times"] and not self._bars(maneuver)

    def _bars(self, maneuver: str) -> list[str]:
        """What stands in the way of one more purchase."""
        times, lacks = self.times[maneuver], self._lacks[maneuver]
        if times and not lacks:
            lacks = self._unmet(self._needs(maneuver, times + 1), self.times)
        bars = [self._lacking(lacks)] if lacks else []
        if self._syllabus["maneuvers"][maneuver]["foes_only"]:
            bars = ["Only foes have it"]
        if maneuver in self._ruled_out:
            bars.append(f"Ruled out by {', '.join(self._ruled_out[maneuver])}")
        return bars

    def _lacking(self, lacks: list[Requirement]) -> str:
        needed = [each for each in lacks if each["kind"] != "not"]
        refused = [each["not"] for each in lacks if each["kind"] == "not"]
        said = [f"Needs {phrase(self._syllabus, needed)}"] if needed else []
        return ". ".join(said + ([f"Ruled out by {phrase(self._syllabus, refused)}"] if refused else []))

    def standing(self, maneuver: str) -> Standing:
        style, times, lacks = self._character["style"], self.times[maneuver], self._lacks[maneuver]
        taught = in_style(self._syllabus, style, maneuver)
        most = self._syllabus["maneuvers"][maneuver]["max_times"]
        bars = self._bars(maneuver) if times < most else []
        reasons = list(bars) if not times else [self._lacking(lacks)] if lacks else []
        if not taught:
            reasons.append(f"Outside {self._syllabus['styles'][style]['name']}")
        return {
            "state": "known" if times else "locked" if bars else "available",
            "times": times,
            "price": price(self._syllabus, style, maneuver, min(times + 1, most)),
            "paid": total(price(self._syllabus, style, maneuver, purchase + 1) for purchase in range(times)),
            "in_style": taught,
            "reason": ". ".join(reasons),
            "again": ". ".join(bars) if times and not lacks else "",
        }

    def faults(self, maneuver: str) -> Iterator[tuple[str, str]]:
        """Each rule that holding the maneuver breaks, with a message."""
        lesson, style = self._syllabus["maneuvers"][maneuver], self._character["style"]
        name, limit, times = lesson["name"], lesson["max_times"], self.times[maneuver]
        if lacks := self._lacks[maneuver]:
            said = self._lacking(lacks).replace(". Ruled out", ", and is ruled out")
            yield "illegal-pick", f"{name} {'is ' * said.startswith('Ruled')}{said[0].lower()}{said[1:]}."
        if times > limit:
            often = "once" if limit == 1 else f"{limit} times"
            yield "illegal-pick", f"{name} can be learned only {often}, not {times} times."
        if not in_style(self._syllabus, style, maneuver):
            yield "outside-style", f"{name} is outside the {self._syllabus['styles'][style]['name']} style."

    def _unmet(self, requirements: list[Requirement], times: Mapping[str, int]) -> list[Requirement]:
        """What is left of requirements that must all hold. Maneuvers come first: they say most about the cure."""
        left = [rest for requirement in requirements for rest in self._left_of(requirement, times)]
        return sorted(left, key=lambda requirement: requirement["kind"] == "stat")

    def _left_of(self, requirement: Requirement, times: Mapping[str, int]) -> list[Requirement]:
        match requirement["kind"]:
            case "all":
                return self._unmet(requirement["all"], times)
            case "any" | "at_least":
                routes = [self._left_of(option, times) for option in members(requirement)]
                left = [rest[0] if len(rest) == 1 else NeedsAll(kind="all", all=rest) for rest in routes if rest]
                if requirement["kind"] == "any":
                    return [{"kind": "any", "any": left}] if all(routes) else []
                missing = requirement["at_least"] - (len(routes) - len(left))
                more = missing < requirement["at_least"]
                return [{**requirement, "at_least": missing, "of": left, "more": more}] if missing > 0 else []
            case "not":
                refused = alternatives(requirement["not"])
                return [{"kind": "not", "not": each} for each in refused if not self._left_of(each, times)]
            case _:
                return [] if self._met(requirement, times) else [requirement]

    def _met(self, leaf: Leaf, times: Mapping[str, int]) -> bool:
        if leaf["kind"] == "maneuver":
            return times.get(leaf["maneuver"], 0) >= times_needed(leaf)
        if leaf["kind"] == "stat":
            return reaches(self._syllabus, leaf["stat"], self._stats[leaf["stat"]], leaf["at_least"])
        return fold(leaf["other"]) in self._has
