"""The lightest route to a purchase whose requirements have circles, "not" or "two of these".

`goals.py` needs goals that only ever draw on earlier ones. This search has no such order: it goes back from the
purchase depth first, tries the likeliest way first, and drops a route as soon as it can't beat the best one so far.
Nothing recurses along a chain of maneuvers.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fightbook.engine.learning.requirements import Leaf, Requirement, enough, members

from .goals import bits_of


class Want(NamedTuple):
    """A demand that `needed` of the options hold. A number is a leaf, and ~number is that leaf not holding."""

    needed: int
    options: tuple["Want | int", ...]


class _Finish(NamedTuple):
    leaf: int


_Agenda = tuple[Want | _Finish | int, "_Agenda"] | None


class _Partial(NamedTuple):
    agenda: _Agenda
    weight: int
    started: int  # Sets of leaves are bit masks.
    finished: int
    refused: int  # Leaves that must not hold.
    order: tuple[int, ...]


class Route(NamedTuple):
    met: list[Leaf]  # Each after those that it needs.
    refused: list[Leaf]
    exact: bool


class RouteSearch:
    """`describe` gives a leaf's key, weight and needs. `implies` says if holding one leaf means holding another."""

    def __init__(
        self,
        order: Iterable[Leaf],
        describe: Callable[[Leaf], tuple[object, int, Sequence[Requirement]]],
        implies: Callable[[Leaf, Leaf], bool],
        held_by_all: Callable[[Leaf], bool],
        waives_not: bool,
    ) -> None:
        """`order` is every purchase, each after some way of meeting its needs."""
        self._describe, self._implies, self._waives_not = describe, implies, waives_not
        self._held_by_all = held_by_all
        self._numbers: dict[object, int] = {}
        self._leaves: list[Leaf] = []
        self._weights: list[int] = []
        self._needs: dict[int, Want] = {}
        self._guesses: dict[int, int] = {}
        for leaf in order:
            needs = self._all(describe(leaf)[2])
            number = self._number(leaf)
            self._needs[number], self._guesses[number] = needs, self._weights[number] + self._guess(needs)
        self._needs = {number: self._sorted(needs) for number, needs in self._needs.items()}

    def lightest(self, goal: Leaf, budget: int) -> Route | None:
        """None if no route respects every "not", or none was found within the budget."""
        best: _Partial | None = None
        stack = [_Partial((self._number(goal), None), 0, 0, 0, 0, ())]
        while stack and budget > 0:
            partial = stack.pop()
            if best and partial.weight >= best.weight:
                continue
            if partial.agenda is None:
                best = partial
                continue
            task, rest = partial.agenda
            budget -= 1
            if isinstance(task, Want):
                budget -= len(task.options) // 8
                if not best or partial.weight + self._at_least(task, partial.started) < best.weight:
                    stack += [partial._replace(agenda=way) for way in self._ways(task, rest, partial.finished)]
            elif following := self._after(task, partial._replace(agenda=rest)):
                stack.append(following)
        if best is None:
            return None
        refused = [leaf for number, leaf in enumerate(self._leaves) if best.refused >> number & 1]
        return Route([self._leaves[number] for number in best.order], refused, not stack)

    def _after(self, task: _Finish | int, at: _Partial) -> _Partial | None:
        if isinstance(task, _Finish):
            return at._replace(finished=at.finished | 1 << task.leaf, order=(*at.order, task.leaf))
        if task < 0:
            leaf = self._leaves[~task]
            clash = self._held_by_all(leaf) or any(self._implies(held, leaf) for held in self._among(at.started))
            return None if clash else at._replace(refused=at.refused | 1 << ~task)
        if at.started >> task & 1:
            return at if at.finished >> task & 1 else None  # Unfinished, it would be needed for itself.
        if any(self._implies(self._leaves[task], refused) for refused in self._among(at.refused)):
            return None
        agenda: _Agenda = (self._needs.get(task, _NOTHING), (_Finish(task), at.agenda))
        return at._replace(agenda=agenda, weight=at.weight + self._weights[task], started=at.started | 1 << task)

    def _ways(self, want: Want, rest: _Agenda, finished: int) -> list[_Agenda]:
        """The one to try first comes last."""
        left = [each for each in want.options if not (isinstance(each, int) and each >= 0 and finished >> each & 1)]
        count = want.needed - (len(want.options) - len(left))
        if count <= 0:
            return [rest]
        if count >= len(left):
            for option in reversed(left):
                rest = (option, rest)
            return [rest] if count == len(left) else []
        others = tuple(left[1:])
        return [(Want(count, others), rest), (left[0], (Want(count - 1, others), rest))]

    def _at_least(self, want: Want, started: int) -> int:
        own = {each: self._weights[each] for each in want.options if isinstance(each, int) and each >= 0}
        weights = sorted(weight for number, weight in own.items() if not started >> number & 1)
        return sum(weights[: max(want.needed - (len(want.options) - len(weights)), 0)])

    def _among(self, mask: int) -> Iterable[Leaf]:
        return map(self._leaves.__getitem__, bits_of(mask))

    def _number(self, leaf: Leaf) -> int:
        key, weight, _ = self._describe(leaf)
        if key not in self._numbers:
            number = self._numbers[key] = len(self._leaves)
            self._leaves.append(leaf)
            self._weights.append(weight)
            self._guesses[number] = _UNKNOWN if leaf["kind"] == "maneuver" else weight
        return self._numbers[key]

    def _all(self, requirements: Sequence[Requirement]) -> Want:
        return Want(len(requirements), tuple(self._want(each, True) for each in requirements))

    def _want(self, requirement: Requirement, wanted: bool) -> Want | int:
        match requirement["kind"]:
            case "maneuver" | "stat" | "other":
                return self._number(requirement) if wanted else ~self._number(requirement)
            case "not":
                return _NOTHING if self._waives_not else self._want(requirement["not"], not wanted)
            case _:
                options = tuple(self._want(member, wanted) for member in members(requirement))
                return Want(enough(requirement) if wanted else len(options) - enough(requirement) + 1, options)

    def _guess(self, want: Want | int) -> int:
        """The want's weight if nothing were shared, by a way that has no circle."""
        if isinstance(want, int):
            return 0 if want < 0 else self._guesses[want]
        return sum(sorted(map(self._guess, want.options))[: want.needed])

    def _sorted(self, want: Want) -> Want:
        """The want with its likeliest options first, where there is a choice."""
        options = [each if isinstance(each, int) else self._sorted(each) for each in want.options]
        return Want(want.needed, tuple(sorted(options, key=self._guess) if want.needed < len(options) else options))


_NOTHING = Want(0, ())
_UNKNOWN = 1 << 400  # The guess for a purchase that comes later in the order.
