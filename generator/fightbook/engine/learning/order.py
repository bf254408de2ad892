"""Which purchases can be made one after another, when prerequisites may go round in a circle."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence

from .requirements import Leaf, Requirement, holds, maneuvers_in, times_needed

# For each maneuver, what each of its purchases needs.
Purchases = Mapping[str, Sequence[Sequence[Requirement]]]


def possible_purchases(purchases: Purchases, given: Callable[[Leaf], bool] = lambda _: True) -> list[str]:
    """A maneuver's id for each purchase that can be made, after those that it needs.

    `given` decides on stats, outside requirements and maneuvers that are not listed. Every "not" counts as met.
    """
    times = dict.fromkeys(purchases, 0)
    waiting: dict[str, list[str]] = {}
    for maneuver, each in purchases.items():
        for needed in dict.fromkeys(maneuvers_in([need for needs in each for need in needs])):
            waiting.setdefault(needed, []).append(maneuver)

    def met(leaf: Leaf) -> bool:
        if leaf["kind"] == "maneuver" and leaf["maneuver"] in times:
            return times[leaf["maneuver"]] >= times_needed(leaf)
        return given(leaf)

    made: list[str] = []
    queue, queued = deque(purchases), set(purchases)
    while queue:
        queued.remove(maneuver := queue.popleft())
        before = times[maneuver]
        for needs in purchases[maneuver][before:]:
            if not all(holds(need, met, waives_not=True) for need in needs):
                break
            times[maneuver] += 1
            made.append(maneuver)
        if times[maneuver] > before:
            woken = [other for other in waiting.get(maneuver, ()) if other not in queued]
            queue += woken
            queued.update(woken)
    return made
