"""The order in which a student meets a system's maneuvers."""

from fightbook.engine.learning.order import possible_purchases
from fightbook.engine.learning.requirements import maneuvers_in
from fightbook.rules.model import Maneuver, System

from .entries import KindGroup, by_kind


def in_learning_order(system: System) -> list[KindGroup]:
    """Within each kind: the free ones, then by rank and by cost, but never before a prerequisite."""

    def ease(maneuver: Maneuver) -> tuple[bool, bool, tuple[float, ...], float]:
        rung = maneuver.stats.get(system.ladder)
        return not maneuver.free, maneuver.foes_only, (rung and rung.order) or (float("inf"),), maneuver.cost

    # A place is that of the latest prerequisite, or else its own, and then the steps taken from there.
    places = {each.id: (place, 0) for place, each in enumerate(sorted(system.maneuvers.values(), key=ease))}
    first_purchases = {key: each.purchases[:1] for key, each in system.maneuvers.items()}
    learned: set[str] = set()
    for key in possible_purchases(first_purchases):
        needed = (places[each] for each in maneuvers_in(first_purchases[key][0]) if each in learned)
        places[key] = max([places[key], *((place, steps + 1) for place, steps in needed)])
        learned.add(key)
    return [
        group._replace(maneuvers=sorted(group.maneuvers, key=lambda each: places[each.id])) for group in by_kind(system)
    ]
