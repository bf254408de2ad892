"""What a maneuver needs and what it unlocks, as phrases with links."""

from collections.abc import Iterable
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from fightbook.engine.learning.assessment import price_text, wording
from fightbook.engine.learning.order import possible_purchases
from fightbook.engine.learning.requirements import maneuvers_in
from fightbook.engine.program.definition import Part
from fightbook.rules.model import Maneuver, System


def needs(system: System, maneuver: Maneuver, gates: bool = True) -> list[Part]:
    """Such as "Brawl 5D, Dexterity 5D, Jump". Leave out `gates` where the maneuver's stats are shown beside it."""
    parts = wording(system.syllabus, [*(maneuver.gates if gates else ()), *maneuver.requires])
    for later in later_purchases(system, maneuver):
        parts += [{"text": "; "}, *later] if parts else later
    return [link(system.maneuvers[part["ref"]]) if "ref" in part else part for part in parts]


def later_purchases(system: System, maneuver: Maneuver) -> list[list[Part]]:
    """Such as "4 XP and Jump for the 2nd purchase", for each purchase that differs from the one before."""
    found = []
    for number, each in enumerate(maneuver.again, 2):
        ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
        is_onward = number - 1 == len(maneuver.again) and number < maneuver.max_times
        cost = "" if each["cost"] is None else price_text(system.syllabus, each["cost"])
        needed = wording(system.syllabus, each["requires"])
        if cost or needed:
            price = [Part(text=f"{cost} and " if needed else cost)] if cost else []
            when = f" from the {number}{ending} purchase on" if is_onward else f" for the {number}{ending} purchase"
            found.append([*price, *needed, Part(text=when)])
    return found


def unlocks(system: System, maneuver: Maneuver) -> list[Part]:
    return links(system.maneuvers[unlocked] for unlocked in maneuver.unlocks)


def prerequisites(maneuver: Maneuver) -> list[str]:
    """The ids of the maneuvers that it names, alternatives included. A free maneuver needs none."""
    return [] if maneuver.free else list(dict.fromkeys(maneuvers_in(maneuver.requires)))


def learning_order(system: System) -> list[Maneuver]:
    """Every maneuver, each after all its prerequisites or, from a circle onward, after those of one way in."""
    order = before_circles(system)
    if len(order) < len(system.maneuvers):
        order += possible_purchases({key: maneuver.purchases for key, maneuver in system.maneuvers.items()})
    return [system.maneuvers[maneuver] for maneuver in dict.fromkeys(order)]


def before_circles(system: System) -> list[str]:
    """The maneuvers that no circle leads to, each after all its prerequisites."""
    sorter = TopologicalSorter({maneuver.id: prerequisites(maneuver) for maneuver in system.maneuvers.values()})
    with suppress(CycleError):  # It still gives all that it can.
        sorter.prepare()
    order: list[str] = []
    while ready := sorter.get_ready():
        order += ready
        sorter.done(*ready)
    return order


def link(maneuver: Maneuver) -> Part:
    return {"text": maneuver.name, "ref": maneuver.ref}


def links(maneuvers: Iterable[Maneuver]) -> list[Part]:
    comma: Part = {"text": ", "}
    return [part for maneuver in maneuvers for part in (comma, link(maneuver))][1:]
