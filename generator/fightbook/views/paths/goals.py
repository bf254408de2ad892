"""The lightest set of goals that reaches a goal, where a goal needs all, or any one, of some earlier goals.

A shared prerequisite is paid for once, which makes the problem NP-hard. So each goal first gets a good set and a
lower bound from the goals before it. They nearly always agree; where they don't, an A* search closes the gap,
within a budget. Sets are bit masks, and nothing recurses.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass
class _Goal:
    weight: int
    needs: tuple[int, ...]
    any_one: bool
    best: int  # The lightest set known to reach it, itself included.
    upper: int  # That set's weight.
    lower: int  # No set weighs less.
    below: int  # Every goal that it could draw on, itself included.
    forced: int  # The goals that are in every set that reaches it.


class Search:
    def __init__(self, budget: int) -> None:
        """`budget` is how many partial sets may be looked at for each goal."""
        self._budget = budget
        self._goals: list[_Goal] = []
        self._by_weight: dict[int, int] = {}

    def add(self, weight: int, needs: Sequence[int] = (), any_one: bool = False) -> int:
        """Adds a goal and solves it. Its number is higher than those of the goals that it needs."""
        number = len(self._goals)
        bit = 1 << number
        if weight:
            self._by_weight[weight] = self._by_weight.get(weight, 0) | bit
        members = [self._goals[need] for need in needs]
        best = below = 0
        forced = members[0].forced if members else 0
        for member in members:
            best |= member.best
            below |= member.below
            forced = forced & member.forced if any_one else forced | member.forced
        if any_one:
            best = min(members, key=lambda member: member.upper).best
            lower = min(member.lower for member in members)
        else:
            lower = max(self._at_least(_mask(needs)), self._weigh(forced))
        goal = _Goal(weight, tuple(needs), any_one, best | bit, 0, lower + weight, below | bit, forced | bit)
        goal.upper = self._weigh(goal.best)
        self._goals.append(goal)
        # A search that failed for one of its needs would fail here too.
        if all(member.lower == member.upper for member in members):
            self.improve(number, self._budget)
        return number

    def lightest(self, number: int) -> list[int]:
        """The goals to reach, each after those that it needs."""
        return sorted(bits_of(self._goals[number].best))

    def is_exact(self, number: int) -> bool:
        return self._goals[number].lower == self._goals[number].upper

    def improve(self, number: int, budget: int) -> None:
        """Always settles the highest open goal next, so nothing settled can be needed again.

        What is left to pay then depends only on the open goals, and partial sets with the same ones merge.
        """
        goal = self._goals[number]
        queue = [(goal.lower, 0, 1 << number, 0)]
        cheapest = {1 << number: 0}
        while queue and queue[0][0] < goal.upper:
            if budget <= 0:
                goal.lower = queue[0][0]
                return
            bound, negative_paid, still_open, settled = heapq.heappop(queue)
            if -negative_paid > cheapest[still_open]:
                continue
            top = still_open.bit_length() - 1
            current, rest = self._goals[top], still_open ^ (1 << top)
            paid, settled = current.weight - negative_paid, settled | (1 << top)
            for added in self._ways(current, rest):
                budget -= 1
                now_open = rest | added
                if paid >= cheapest.get(now_open, goal.upper):
                    continue
                cheapest[now_open] = paid
                finished = settled
                for member in bits_of(now_open):
                    finished |= self._goals[member].best
                if (weight := self._weigh(finished)) < goal.upper:
                    goal.best = self._used(number, finished)
                    goal.upper = min(weight, self._weigh(goal.best))
                if now_open:
                    heapq.heappush(queue, (max(bound, paid + self._at_least(now_open)), -paid, now_open, settled))
        goal.lower = goal.upper

    def _ways(self, goal: _Goal, still_open: int) -> list[int]:
        if not goal.any_one:
            return [_mask(goal.needs)]
        return [0] if _mask(goal.needs) & still_open else [1 << need for need in goal.needs]

    def _used(self, number: int, reached: int) -> int:
        """Drops the goals of a set that the last one doesn't draw on."""
        used = 1 << number
        for member in bits_of(reached):
            goal = self._goals[member]
            if used >> member & 1 and not (goal.any_one and _mask(goal.needs) & used):
                options = [need for need in goal.needs if reached >> need & 1]
                used |= _mask(options[:1] if goal.any_one else options)
        return used

    def _at_least(self, wanted: int) -> int:
        """A lower bound on reaching all of these. Goals that draw on nothing in common are paid for separately."""
        members = sorted((self._goals[member] for member in bits_of(wanted)), key=lambda goal: -goal.lower)
        total = counted = forced = 0
        for member in members:
            forced |= member.forced
            if not member.below & counted:
                total += member.lower
                counted |= member.below
        return total + self._weigh(forced & ~counted)

    def _weigh(self, goals: int) -> int:
        return sum(weight * (goals & mask).bit_count() for weight, mask in self._by_weight.items())


def _mask(numbers: Sequence[int]) -> int:
    return sum(1 << number for number in set(numbers))


def bits_of(mask: int) -> Iterator[int]:
    """The numbers in a set, highest first."""
    while mask:
        top = mask.bit_length() - 1
        yield top
        mask ^= 1 << top
