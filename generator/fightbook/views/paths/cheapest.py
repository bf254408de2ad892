"""The cheapest way to learn a maneuver: the order, the total cost and the highest stats on the way."""

from collections import Counter
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from fightbook.engine.fighters.characters import outside_requirements
from fightbook.engine.learning.amounts import HUNDREDTHS, total
from fightbook.engine.learning.assessment import gate_text, in_style, phrase, price, price_text, reaches
from fightbook.engine.learning.order import possible_purchases
from fightbook.engine.learning.requirements import (
    Leaf,
    NeedsStat,
    Requirement,
    members,
    needs_maneuver,
    times_needed,
    walk,
)
from fightbook.engine.names import fold
from fightbook.engine.program.definition import Part
from fightbook.rules.model import Maneuver, Style, System
from fightbook.views.requirements import before_circles, link, prerequisites

from .goals import Search
from .routes import Route, RouteSearch

# Partial routes that may be tried for each requirement, and on top of that when one path is asked for thoroughly.
BUDGET = 3_000
THOROUGH_BUDGET = 200_000
_MOVES_PER_PURCHASE = 40  # What `RouteSearch` gets on top, so that a long chain can be followed to its end.

BLOCKED = "Some of these rule one another out, and no way round that was found."

# One number ranks routes: by outside requirements, then cost, then picks outside the style, then length.
_STEP = 1
_OUT_OF_STYLE = 1 << 20
_COST = 1 << 40
_OUTSIDE = 1 << 100


class Step(NamedTuple):
    maneuver: Maneuver
    times: int
    cost: float  # Of all those times.
    cost_text: str
    in_style: bool


class Path(NamedTuple):
    steps: tuple[Step, ...]  # In an order in which they can be learned, the goal last.
    cost: float
    cost_text: str  # Empty if learning costs nothing in this game.
    gates: tuple[NeedsStat, ...]  # The highest of each stat.
    stats: tuple[str, ...]  # The same in words: "Brawl 6D".
    outside: tuple[str, ...]  # Requirements from outside the book.
    exact: bool  # False if the search ran out of budget before it could rule out a cheaper way.
    without: tuple[str, ...] = ()  # What would rule out one of its steps.
    blocked: bool = False  # No way was found round what its steps rule out, so that is ignored.
    shortcut: "Path | None" = None  # A cheaper way for those who meet more outside requirements.


class Paths:
    """The paths of one system, at a style's prices if one is given. They share their work.

    The book can't price what lies outside it, so a path leans on as few outside requirements as it can.
    """

    def __init__(self, system: System, style: Style | None = None) -> None:
        self._within_book = _Routes(system, style.id if style else "", _OUTSIDE)
        has_outside = bool(outside_requirements(system.syllabus))
        self._any_route = _Routes(system, style.id if style else "", _STEP) if has_outside else None

    def to(self, maneuver: Maneuver, thorough: bool = False) -> Path:
        path = self._within_book.path(maneuver, thorough)
        if self._any_route and (shortcut := self._any_route.path(maneuver, thorough)).cost < path.cost:
            return path._replace(shortcut=shortcut)
        return path


def path_parts(path: Path) -> list[Part]:
    """Such as "Joint Lock, then Joint Break, then Neckbreaker: 13 XP in all, with Brawl 6D."."""
    parts: list[Part] = []
    for step in path.steps:
        lead = (", then " if parts else "") + (f"{step.times} × " if step.times > 1 else "")
        parts += [{"text": lead}, link(step.maneuver)]
    total = f": {path.cost_text} in all" if path.cost_text else ""
    conditions = ", ".join([*path.stats, *path.outside])
    ending = f"{total}, with {conditions}" if conditions else total
    if path.without:
        ending += f"{' and' if conditions else ','} without {' or '.join(path.without)}"
    return [*parts, {"text": f"{ending}. {BLOCKED}" if path.blocked else f"{ending}."}]


def _key(leaf: Leaf) -> tuple[object, ...]:
    if leaf["kind"] == "maneuver":
        return "maneuver", leaf["maneuver"], times_needed(leaf)
    return ("stat", leaf["stat"], leaf["at_least"]) if leaf["kind"] == "stat" else ("other", fold(leaf["other"]))


class _Routes:
    """Turns a system's requirements into the search's goals, and a set of goals back into a path."""

    def __init__(self, system: System, style: str, outside_weight: int) -> None:
        self._system, self._style, self._outside_weight = system, style, outside_weight
        self._syllabus = system.syllabus
        self._search = Search(BUDGET)
        self._route_search = cache(self._new_route_search)
        self._goals: dict[tuple[object, ...], int] = {}
        self._meanings: dict[int, Leaf] = {}
        self._plain: set[str] = set()  # The maneuvers that `Search`, which is far quicker, can take.
        for maneuver in map(system.maneuvers.__getitem__, before_circles(system)):
            first, *later = maneuver.purchases
            kinds = {each["kind"] for each in walk(first)}
            if self._plain.issuperset(prerequisites(maneuver)) and not any(later) and not kinds & {"not", "at_least"}:
                self._plain.add(maneuver.id)
                self._goal(needs_maneuver(maneuver.id))

    def path(self, maneuver: Maneuver, thorough: bool) -> Path:
        wanted = needs_maneuver(maneuver.id)
        if maneuver.id in self._plain:
            goal = self._goal(wanted)
            if thorough:
                self._search.improve(goal, THOROUGH_BUDGET)
            met = [self._meanings[number] for number in self._search.lightest(goal) if number in self._meanings]
            # No later purchase has needs of its own, so each can follow the first at once.
            firsts = dict.fromkeys(leaf["maneuver"] for leaf in met if leaf["kind"] == "maneuver")
            place = {name: number for number, name in enumerate(firsts)}
            met.sort(key=lambda leaf: place[leaf["maneuver"]] if leaf["kind"] == "maneuver" else -1)
            return self._path(maneuver, Route(met, [], self._search.is_exact(goal)))
        budget = (THOROUGH_BUDGET if thorough else BUDGET) + _MOVES_PER_PURCHASE * len(self._purchase_order)
        if route := self._route_search(waives_not=False).lightest(wanted, budget):
            return self._path(maneuver, route)
        route = self._route_search(waives_not=True).lightest(wanted, budget) or Route([wanted], [], exact=False)
        return self._path(maneuver, route)._replace(blocked=True, exact=False)

    @cached_property
    def _purchase_order(self) -> list[Leaf]:
        times: Counter[str] = Counter()
        order: list[Leaf] = []
        for name in possible_purchases({key: each.purchases for key, each in self._system.maneuvers.items()}):
            times[name] += 1
            order.append(needs_maneuver(name, times[name]))
        return order

    def _new_route_search(self, *, waives_not: bool) -> RouteSearch:
        return RouteSearch(self._purchase_order, self._described, self._implies, self._held_by_all, waives_not)

    def _held_by_all(self, leaf: Leaf) -> bool:
        return leaf["kind"] == "maneuver" and times_needed(leaf) == 1 and self._system.maneuvers[leaf["maneuver"]].free

    def _implies(self, held: Leaf, other: Leaf) -> bool:
        if held["kind"] == "stat" and other["kind"] == "stat" and held["stat"] == other["stat"]:
            return reaches(self._syllabus, held["stat"], held["at_least"], other["at_least"])
        return _key(held) == _key(other)

    def _described(self, leaf: Leaf) -> tuple[object, int, list[Requirement]]:
        """A leaf's key, weight and needs. A purchase needs the one before, so 2 × and 3 × share their cost."""
        if leaf["kind"] != "maneuver":
            return _key(leaf), self._outside_weight if leaf["kind"] == "other" else 0, []
        maneuver, times = self._system.maneuvers[leaf["maneuver"]], times_needed(leaf)
        weight = _STEP + _COST * round(HUNDREDTHS * price(self._syllabus, self._style, maneuver.id, times))
        if not in_style(self._syllabus, self._style, maneuver.id):
            weight += _OUT_OF_STYLE
        before: list[Requirement] = [needs_maneuver(maneuver.id, times - 1)] if times > 1 else []
        own = [need for needs in maneuver.purchases[times - 1 : times] for need in needs]
        return _key(leaf), 0 if maneuver.free else weight, before + own

    def _path(self, goal: Maneuver, route: Route) -> Path:
        met, steps = route.met, []
        purchases = (leaf for leaf in met if leaf["kind"] == "maneuver")
        for name, bought in groupby(purchases, lambda leaf: leaf["maneuver"]):
            maneuver, numbers = self._system.maneuvers[name], list(map(times_needed, bought))
            if name == goal.id or numbers[-1] > 1 or not maneuver.free:
                steps.append(self._step(maneuver, numbers))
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
            exact=route.exact,
            without=tuple(phrase(self._syllabus, [leaf]) for leaf in route.refused),
        )

    def _step(self, maneuver: Maneuver, purchases: list[int]) -> Step:
        cost, times = total(price(self._syllabus, self._style, maneuver.id, each) for each in purchases), len(purchases)
        cost_text = "free" if maneuver.free else price_text(self._syllabus, cost)
        return Step(maneuver, times, cost, cost_text, in_style(self._syllabus, self._style, maneuver.id))

    def _goal(self, need: Requirement) -> int:
        """A requirement's number in the search. A new requirement is added."""
        if need["kind"] == "any" or need["kind"] == "all":
            goals = [self._goal(member) for member in members(need)]
            if (group := (need["kind"], *goals)) not in self._goals:
                self._goals[group] = self._search.add(0, goals, any_one=need["kind"] == "any")
            return self._goals[group]
        assert need["kind"] == "maneuver" or need["kind"] == "stat" or need["kind"] == "other"
        if (key := _key(need)) not in self._goals:
            _, weight, needs = self._described(need)
            self._goals[key] = self._search.add(weight, [self._goal(each) for each in needs])
            self._meanings[self._goals[key]] = need
        return self._goals[key]
