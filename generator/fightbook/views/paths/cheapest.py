"""The cheapest way to learn a maneuver: the order, the total cost and the highest stats on the way."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import assert_never

from fightbook.engine.learning.amounts import HUNDREDTHS, tidy, total
from fightbook.engine.learning.assessment import gate_text, in_style, price, price_text, reaches
from fightbook.engine.learning.requirements import (
    Leaf,
    NeedsStat,
    Requirement,
    leaves,
    members,
    needs_maneuver,
    times_needed,
)
from fightbook.engine.names import fold
from fightbook.engine.program.definition import Part
from fightbook.rules.model import Maneuver, Style, System
from fightbook.views.requirements import learning_order, link

from .goals import Search

# Partial routes that may be tried for each requirement, and on top of that when one path is asked for thoroughly.
BUDGET = 3_000
THOROUGH_BUDGET = 200_000

# One number ranks routes: by outside requirements, then cost, then picks outside the style, then length.
_STEP = 1
_OUT_OF_STYLE = 1 << 20
_COST = 1 << 40
_OUTSIDE = 1 << 100


@dataclass(frozen=True)
class Step:
    maneuver: Maneuver
    times: int
    cost: float  # Of all those times.
    cost_text: str
    in_style: bool


@dataclass(frozen=True)
class Path:
    steps: tuple[Step, ...]  # In an order in which they can be learned, the goal last.
    cost: float
    cost_text: str  # Empty if learning costs nothing in this game.
    gates: tuple[NeedsStat, ...]  # The highest of each stat.
    stats: tuple[str, ...]  # The same in words: "Brawl 6D".
    outside: tuple[str, ...]  # Requirements from outside the book.
    exact: bool  # False if the search ran out of budget before it could rule out a cheaper way.
    shortcut: "Path | None" = None  # A cheaper way for those who meet more outside requirements.


class Paths:
    """The paths of one system, at a style's prices if one is given. They share their work.

    The book can't price what lies outside it, so a path leans on as few outside requirements as it can.
    """

    def __init__(self, system: System, style: Style | None = None) -> None:
        self._system = system
        self._style = style.id if style else ""

    def to(self, maneuver: Maneuver, thorough: bool = False) -> Path:
        path = self._within_book.path(maneuver, thorough)
        if self._any_route and (shortcut := self._any_route.path(maneuver, thorough)).cost < path.cost:
            return replace(path, shortcut=shortcut)
        return path

    @cached_property
    def _within_book(self) -> "_Routes":
        return _Routes(self._system, self._style, _OUTSIDE)

    @cached_property
    def _any_route(self) -> "_Routes | None":
        named = (leaf for maneuver in self._system.maneuvers.values() for leaf in leaves(maneuver.requires))
        return _Routes(self._system, self._style, _STEP) if any(leaf["kind"] == "other" for leaf in named) else None


def path_parts(path: Path) -> list[Part]:
    """Such as "Joint Lock, then Joint Break, then Neckbreaker: 13 XP in all, with Brawl 6D."."""
    parts: list[Part] = []
    for step in path.steps:
        lead = (", then " if parts else "") + (f"{step.times} × " if step.times > 1 else "")
        parts += [{"text": lead}, link(step.maneuver)]
    total = f": {path.cost_text} in all" if path.cost_text else ""
    conditions = ", ".join([*path.stats, *path.outside])
    return [*parts, {"text": f"{total}, with {conditions}." if conditions else f"{total}."}]


class _Routes:
    """Turns a system's requirements into the search's goals, and a set of goals back into a path."""

    def __init__(self, system: System, style: str, outside_weight: int) -> None:
        self._system, self._style, self._outside_weight = system, style, outside_weight
        self._syllabus = system.syllabus
        self._search = Search(BUDGET)
        self._goals: dict[tuple[object, ...], int] = {}
        self._meanings: dict[int, Leaf] = {}
        for maneuver in learning_order(system):
            self._goal(needs_maneuver(maneuver.id))

    def path(self, maneuver: Maneuver, thorough: bool) -> Path:
        goal = self._goal(needs_maneuver(maneuver.id))
        if thorough:
            self._search.improve(goal, THOROUGH_BUDGET)
        met = [self._meanings[number] for number in self._search.lightest(goal) if number in self._meanings]
        bought = Counter(item["maneuver"] for item in met if item["kind"] == "maneuver")
        steps = [
            self._step(self._system.maneuvers[name], times)
            for name, times in bought.items()
            if name == maneuver.id or times > 1 or not self._system.maneuvers[name].free
        ]
        highest: dict[str, NeedsStat] = {}
        for gate in (item for item in met if item["kind"] == "stat"):
            name = gate["stat"]
            if name not in highest or reaches(self._syllabus, name, gate["at_least"], highest[name]["at_least"]):
                highest[name] = gate
        gates = [highest[spec["name"]] for spec in self._system.inputs if spec["name"] in highest]
        cost = total(step.cost for step in steps)
        return Path(
            steps=tuple(steps),
            cost=cost,
            cost_text=price_text(self._syllabus, cost),
            gates=tuple(gates),
            stats=tuple(gate_text(self._syllabus, gate) for gate in gates),
            outside=tuple(item["other"] for item in met if item["kind"] == "other"),
            exact=self._search.is_exact(goal),
        )

    def _step(self, maneuver: Maneuver, times: int) -> Step:
        cost = tidy(price(self._syllabus, self._style, maneuver.id) * times)
        cost_text = "free" if maneuver.free else price_text(self._syllabus, cost)
        return Step(maneuver, times, cost, cost_text, in_style(self._syllabus, self._style, maneuver.id))

    def _goal(self, requirement: Requirement) -> int:
        match requirement["kind"]:
            case "maneuver":
                return self._purchases(self._system.maneuvers[requirement["maneuver"]], times_needed(requirement))
            case "stat":
                return self._add(("stat", requirement["stat"], requirement["at_least"]), 0, [], requirement)
            case "other":
                return self._add(("other", fold(requirement["other"])), self._outside_weight, [], requirement)
            case "any" | "all":
                goals = [self._goal(member) for member in members(requirement)]
                return self._add((requirement["kind"], *goals), 0, goals)
            case _:
                assert_never(requirement)

    def _purchases(self, maneuver: Maneuver, times: int) -> int:
        """Each purchase is a goal that needs the one before, so 2 × and 3 × of one maneuver share their cost."""
        if (key := ("maneuver", maneuver.id, times)) in self._goals:
            return self._goals[key]
        weight = _STEP + _COST * round(HUNDREDTHS * price(self._syllabus, self._style, maneuver.id))
        if not in_style(self._syllabus, self._style, maneuver.id):
            weight += _OUT_OF_STYLE
        needs = [] if maneuver.free else [self._goal(item) for item in (*maneuver.gates, *maneuver.requires)]
        for count in range(1, times + 1):
            meaning = needs_maneuver(maneuver.id)
            needs = [self._add(("maneuver", maneuver.id, count), 0 if maneuver.free else weight, needs, meaning)]
        return needs[0]

    def _add(self, key: tuple[object, ...], weight: int, needs: list[int], meaning: Leaf | None = None) -> int:
        if key not in self._goals:
            self._goals[key] = self._search.add(weight, needs, any_one=key[0] == "any")
            if meaning:
                self._meanings[self._goals[key]] = meaning
        return self._goals[key]
