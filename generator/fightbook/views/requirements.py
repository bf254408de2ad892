"""What a maneuver needs and what it unlocks, as phrases with links."""

from collections.abc import Iterable
from graphlib import TopologicalSorter

from fightbook.engine.addresses import entry_url
from fightbook.engine.learning.assessment import wording
from fightbook.engine.learning.requirements import maneuvers_in
from fightbook.engine.program.definition import Part
from fightbook.rules.model import Maneuver, System


def needs(system: System, maneuver: Maneuver, gates: bool = True) -> list[Part]:
    """Such as "Brawl 5D, Dexterity 5D, Jump". Leave out `gates` where the maneuver's stats are shown beside it."""
    parts = wording(system.syllabus, [*(maneuver.gates if gates else ()), *maneuver.requires])
    return [link(system.maneuvers[part["ref"]]) if "ref" in part else part for part in parts]


def unlocks(system: System, maneuver: Maneuver) -> list[Part]:
    return links(system.maneuvers[unlocked] for unlocked in maneuver.unlocks)


def prerequisites(maneuver: Maneuver) -> list[str]:
    """The ids of the maneuvers that it names, alternatives included. A free maneuver needs none."""
    return [] if maneuver.free else list(dict.fromkeys(maneuvers_in(maneuver.requires)))


def learning_order(system: System) -> list[Maneuver]:
    """Every maneuver, each after all its prerequisites."""
    sorter = TopologicalSorter({maneuver.id: prerequisites(maneuver) for maneuver in system.maneuvers.values()})
    return [system.maneuvers[maneuver] for maneuver in sorter.static_order()]


def link(maneuver: Maneuver) -> Part:
    return {"text": maneuver.name, "url": entry_url(maneuver.ref), "ref": maneuver.ref}


def links(maneuvers: Iterable[Maneuver]) -> list[Part]:
    comma: Part = {"text": ", "}
    return [part for maneuver in maneuvers for part in (comma, link(maneuver))][1:]
